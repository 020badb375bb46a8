//! The P-positions of Wythoff's game.

use itertools::Itertools;

use super::script::{Script, leads_to, move_to, numbers};
use super::{Misfit, Proof, lone_part, within};
use crate::draw::{CellRows, Diagram};
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Ink, Rich, rich};
use crate::game::{Outcome, Part, Position};
use crate::rules::{times_phi as a, wythoff};
use crate::solve::Solved;

pub(super) const PROOF: Proof = Proof {
    name: "wythoff",
    title: "Wythoff's game",
    statement: "Let the last move win. Take from one of two piles, or equally from both. Piles that \
        differ by n are *P* exactly when the smaller is n × φ rounded down, where φ = 1.618… is the \
        golden ratio.",
    outline: &[
        "Build some pairs",
        "No move joins two",
        "The rest can reach one",
        "The golden ratio",
    ],
    rests_on: &["labelling"],
    example: "wythoff(9,12)",
    subject: |position, _| Ok(subject(position)),
    script,
};

const LARGEST: u64 = 24;

fn subject(position: &Position) -> Result<Position, Misfit> {
    let part = lone_part(position, "Wythoff's game", |part| part.rules == wythoff())?;
    let has_room = part.state.iter().all(|&pile| pile <= LARGEST);
    within(part, has_room, &format!("piles of {LARGEST}"))
}

fn b(n: u64) -> u64 {
    a(n) + n
}

fn at(piles: [u64; 2]) -> Position {
    Position::new([Part { rules: wythoff(), state: piles.into_iter().collect() }])
}

/// The smaller pile, and then the larger.
fn sorted(position: &Position) -> [u64; 2] {
    let piles = numbers(position);
    [piles[0].min(piles[1]), piles[0].max(piles[1])]
}

/// Which pair a number is in.
fn pair_of(number: u64) -> u64 {
    (0..number).find(|&n| a(n) == number || b(n) == number).unwrap_or(number)
}

fn pairs(last: u64) -> CellRows {
    CellRows::headed("n", 0..=last).row("a(n)", (0..=last).map(a)).row("b(n)", (0..=last).map(b))
}

fn column(n: u64) -> [[usize; 2]; 2] {
    [1, 2].map(|row| [row, n as usize])
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let last = (pair_of(sorted(position)[0]) + 1).max(7);
    let used = (0..3).flat_map(|n| [a(n), b(n)]).sorted().dedup().join(", ");
    script.show(
        Slide::new("Build a list of pairs", Diagram::Rows(pairs(last).picking(column(3), Ink::Accent)))
            .general(
                "For n = 0, 1, 2, …, let *a(n)* be the smallest number that no earlier pair has used, \
                 and let *b(n) = a(n) + n*.",
            )
            .general(
                "The a(n) go up, so each b(n) is above all that came before. No number is skipped or \
                 used again, so *each is in just one pair*. And *only pair n has the difference n*.",
            )
            .here(format!("Pairs 0 to 2 use {used}. So a(3) = {}, and b(3) = {0} + 3 = {}.", a(3), b(3))),
    );

    script.next_part();
    let n = pair_of(sorted(position)[0]).clamp(2, 9);
    let pair = at([a(n), b(n)]);
    let slide = Slide::new("Try to leave another pair", Diagram::table(&pair))
        .general(
            "We will show that these pairs, either way round, are the P-positions. First, no \
            move leads from one to another.",
        )
        .here(format!("For an example, start from pair {n}, which is ({}, {}).", a(n), b(n)))
        .stating([Fact::Outcome(pair.clone(), Outcome::P)]);
    let mv = script.ask_move(slide, "Make any move.", &pair, move_to([a(n) - 1, b(n) - 1]));
    let left = pair.after(&mv);
    let kept = match [numbers(&left)[0], numbers(&left)[1]] {
        [x, _] if x == a(n) => format!("the pile of {x}"),
        [_, y] if y == b(n) => format!("the pile of {y}"),
        _ => format!("the difference of {n}"),
    };
    script.show(
        Slide::new("No move joins two pairs", Diagram::moving(&pair, &mv))
            .general(
                "A move in one pile *keeps the other pile*. A move in both *keeps the difference*. \
                 Only the pair that we started from has that pile, or that difference, and we now \
                 have fewer counters. So this is no pair.",
            )
            .here(format!(
                "The move to ({}, {}) keeps {kept}, which only pair {n} \
                has.",
                numbers(&left)[0],
                numbers(&left)[1]
            ))
            .stating(leads_to(&pair, &mv, Outcome::N)),
    );

    script.next_part();
    let (mut now, mut remark) =
        (if is_pair(position) { left } else { position.clone() }, String::new());
    script.show(way_in("Any other position has a move to a pair", &now, "")
        .general("Call the piles x and y, with x ≤ y. The number x is in some pair n.")
        .general("If *x = b(n)*, then y is above a(n), since this is no pair: lower y to a(n). If *x \
            = a(n) and y is above b(n)*, lower y to b(n).")
        .general(
            "Otherwise *x = a(n) and y is below b(n)*. Then the difference d is less than n, so a(d) is less \
             than x. Take equally from both piles, down to pair d.",
        )
);
    loop {
        let offered = [[7, 9], [3, 9], [6, 8]]
            .map(|[x, y]| (format!("({x}, {y})"), Choice::Position(at([x, y]))));
        let ask = Prompt::new("Try another position, or go on.", Others::Position).buttons(offered);
        let slide = way_in("Try it from anywhere", &now, &remark)
            .general("One of those three cases always applies.");
        let Some(Choice::Position(chosen)) = script.ask(slide, ask) else { break };
        // Two bare numbers are read as Nim piles, and here they mean these.
        let chosen = match chosen.parts() {
            [x, y] if chosen.is_nim() => at([x.state.size(), y.state.size()]),
            _ => chosen,
        };
        remark = match subject(&chosen) {
            Ok(chosen) if is_pair(&chosen) => "That is a pair already. ".into(),
            Ok(chosen) => {
                now = chosen;
                String::new()
            }
            Err(why) => why + " ",
        };
    }
    script.show(
        Slide::new("So the pairs are the P-positions", Diagram::Rows(pairs(last)))
            .general(
                "Play must end, and the end, (0, 0), is a pair. Whoever leaves a pair can leave one again \
                 after any reply, and so moves last. So the pairs are *P*, and all the rest are *N*.",
            )
            .here(format!("({}, {}) is \
                {}.", numbers(position)[0], numbers(position)[1], if is_pair(position) { "a pair" } else { "no pair" }))
            .stating((0..=last.min(9)).map(|n| Fact::Outcome(at([a(n), b(n)]), Outcome::P))),
    );

    script.next_part();
    golden_ratio(script);
    Ok(())
}

fn is_pair(position: &Position) -> bool {
    let [x, y] = sorted(position);
    x == a(y - x)
}

fn way_in(title: &str, position: &Position, remark: &str) -> Slide {
    let [x, y] = sorted(position);
    let n = pair_of(x);
    let (reason, [low, high]) = match () {
        () if x == b(n) => {
            (format!("{x} is b({n}), so lower the {y} to a({n}) = {}.", a(n)), [x, a(n)])
        }
        () if y > b(n) => {
            (format!("{x} is a({n}), and {y} is above b({n}). So lower it to {}.", b(n)), [x, b(n)])
        }
        () => (
            format!(
                "{x} is a({n}), and {y} is below b({n}) = {}. The difference is {}, so take {} from both.",
                b(n),
                y - x,
                x - a(y - x)
            ),
            [a(y - x), b(y - x)],
        ),
    };
    let mv = move_to(if numbers(position)[0] == x { [low, high] } else { [high, low] });
    Slide::new(title, Diagram::moving(position, &mv))
        .here(rich![
            Rich::inked(remark, Ink::N),
            format!(
                "From ({x}, {y}): {reason} That leaves ({}, \
            {}).",
                low.min(high),
                low.max(high)
            )
        ])
        .stating(leads_to(position, &mv, Outcome::P))
}

fn golden_ratio(script: &mut Script<'_>) {
    const BOUND: u64 = 12;
    let phi = f64::midpoint(1.0, 5f64.sqrt());
    let multiples = |factor: f64| (1..=8).map(move |n| format!("{:.2}", f64::from(n) * factor));
    let table = CellRows::headed("n", 1..=8)
        .row("n × φ", multiples(phi))
        .row("n × φ²", multiples(phi + 1.0));
    let [lower, upper] = [a, b].map(|rounded| (1..).take_while(|&n| rounded(n) < BOUND).count());
    let below = (0..lower).map(|at| [1, at]).chain((0..upper).map(|at| [2, at]));
    script.show(
        Slide::new(
            "Count the multiples of φ and φ²",
            Diagram::Rows(table.clone().picking(below, Ink::Accent)),
        )
        .general("The golden ratio is irrational, and φ² = φ + 1. So *1/φ + 1/φ² = 1*.")
        .general(
            "Take a whole number K from 1 up. To count the positive multiples of φ below K, round \
                 K/φ down. For φ², round K/φ² down. Those two fractions add up to K and neither is \
                 whole, so rounding loses exactly 1: *K − 1 multiples lie below K*.",
        )
        .here(format!(
            "Below {BOUND} lie {lower} multiples of φ and {upper} of φ². That makes {}.",
            lower + upper
        )),
    );
    let rounded = table.row("a(n)", (1..=8).map(a)).row("b(n)", (1..=8).map(b));
    script.show(
        Slide::new("Rounded down, they are the \
            pairs", Diagram::Rows(rounded.picking([1, 3].map(|row| [row, 3]), Ink::P)))
            .general(
                "So just one multiple lies between K and K + 1. Rounded down, the multiples give *every whole \
                 number from 1 up exactly once*.",
            )
            .general(
                "Both lists rise, and the first is the lower. So n × φ rounds down to the smallest \
                 number that pairs 0 to n − 1 have not used. And n × φ² = n × φ + n. That is just how \
                 we built a(n) and b(n). ∎",
            )
            .here(format!("For example, 4 × φ = {:.2}…, which rounds down to a(4) = \
                {}.", (400.0 * phi).floor() / 100.0, a(4))),
    );
}
