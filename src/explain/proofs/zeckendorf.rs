//! Fibonacci Nim is decided by the smallest term of the pile's Zeckendorf sum.

use itertools::Itertools;

use super::script::{Script, leads_to, letter, move_to, numbers};
use super::{Misfit, Proof, lone_part, within};
use crate::draw::{CellRows, Diagram};
use crate::explain::{Fact, Slide};
use crate::figure::{Ink, rich};
use crate::game::{Move, Outcome, Position};
use crate::rules::{fibonacci, zeckendorf};
use crate::solve::Solved;
use crate::syntax::NamedSet;

pub(super) const PROOF: Proof = Proof {
    name: "zeckendorf",
    title: "Fibonacci Nim",
    statement: "Let the last move win. A move may take up to a limit, which is twice the last take. \
        Write the pile as a sum of different Fibonacci numbers, no two of them neighbours. It is *N* \
        exactly when the *smallest* of them may be taken.",
    outline: &[
        "There is just one sum",
        "Taking its least term",
        "Taking less",
        "So that term decides",
    ],
    rests_on: &["labelling"],
    example: "fibonacci(29)",
    subject: |position, _| Ok(subject(position)),
    script,
};

const LARGEST: u64 = 100;

fn subject(position: &Position) -> Result<Position, Misfit> {
    let part = lone_part(position, "one pile of Fibonacci Nim", |part| part.rules == fibonacci())?;
    let has_room = part.state[0] <= LARGEST;
    within(part, has_room, &format!("a pile of {LARGEST}"))
}

/// The least term of the sum for a pile that is not empty.
fn z(pile: u64) -> u64 {
    zeckendorf(pile).pop().unwrap_or(0)
}

fn written(pile: u64) -> String {
    match &zeckendorf(pile)[..] {
        [_] => format!("{pile} is a Fibonacci number itself"),
        terms => format!("{pile} = {}", terms.iter().join(" + ")),
    }
}

fn taking(pile: u64, taken: u64) -> Move {
    move_to([pile - taken, (2 * taken).min(pile - taken)])
}

/// Each named number's terms under the Fibonacci numbers, with the least picked out.
fn sums(rows: &[(&str, u64)]) -> Diagram {
    let largest = rows.iter().map(|row| row.1).fold(8, u64::max);
    let terms = NamedSet::Fibonacci.members().take_while(|&term| term <= largest).collect_vec();
    let mut table = CellRows::headed("Fibonacci", terms.iter().rev());
    for (row, &(name, number)) in (1..).zip(rows) {
        let own = zeckendorf(number);
        let cells = terms
            .iter()
            .rev()
            .map(|term| if own.contains(term) { term.to_string() } else { "·".into() });
        let least = terms.iter().rev().position(|&term| term == z(number));
        table = table
            .row(format!("{name} {number}"), cells)
            .picking(least.map(|at| [row, at]), Ink::Accent);
    }
    Diagram::Rows(table)
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let (pile, limit) = (numbers(position)[0], numbers(position)[1]);
    let with = |pile: u64, limit: u64| position.after(&move_to([pile, limit]));
    script.show(
        Slide::new("Every pile is such a sum", sums(&[("Pile", pile)]))
            .general(
                "The Fibonacci numbers are 1, 2, 3, 5, 8, …, each the sum of the two before. Take the \
                 largest that fits, \
                 and repeat with what is left.",
            )
            .general("What is left is less than the neighbour below, or the neighbour above would \
                have fitted. So *no two terms are neighbours*.")
            .here(written(pile) + "."),
    );
    script.show(
        Slide::new("There is no other such sum", sums(&[("Pile", pile)]))
            .general(
                "Different terms below a Fibonacci number F, with no two neighbours, *add up to less \
                 than F*. To see that, call the two before it D and E. The largest term is at most E. \
                 The rest are below D, so by induction they add up to less than D. And D + E = F.",
            )
            .general("So any such sum must use the largest number that fits, and so on down. For a \
                pile of n, call the least term *z(n)*.")
            .here(format!("So z({pile}) = {}.", z(pile))),
    );

    script.next_part();
    let (able, rest) = (with(pile, limit.max(z(pile))), pile - z(pile));
    let lead = if limit < z(pile) {
        format!("For an example, let the limit be {}. ", z(pile))
    } else {
        String::new()
    };
    let result = match rest {
        0 => "That is the whole pile.".into(),
        _ => format!("The reply may be at most {}, but z({rest}) = {}.", 2 * z(pile), z(rest)),
    };
    script.show(
        Slide::new(
            "Take z(n), and the other player cannot",
            sums(&[("Pile", pile), ("Left", rest)]),
        )
        .general(
            "Taking z(n) empties the pile, or leaves the other terms. The least of those is at \
                 least two places further \
                 on, so it is *more than twice z(n)*. The other player may not take it.",
        )
        .here(format!("{lead}Take {}. {result}", z(pile)))
        .stating(leads_to(&able, &taking(pile, z(pile)), Outcome::P)),
    );

    script.next_part();
    let stuck = match (rest, z(pile)) {
        (_, 3..) => with(pile, limit.min(z(pile) - 1)),
        (0, _) => with(13, 12),
        _ => able.after(&taking(pile, z(pile))),
    };
    take_less(script, &stuck);

    script.next_part();
    let outcome = script.outcome(position)?;
    script.show(
        Slide::new("So the least term decides", sums(&[("Pile", pile)]))
            .general(
                "A player who may take z(n) takes it. Then the pile is empty, or the other player \
                 must take less than the new least \
                 term, which lets the first do it again. Play must end, so the first player moves last.",
            )
            .general("So it is *N* if z(n) may be taken. If not, every move leads to such an N, so it is *P*. ∎")
            .here(rich![format!("z({pile}) = {}, and the limit is {limit}. So it is ", z(pile)), letter(outcome), "."])
            .stating([Fact::Outcome(position.clone(), outcome)]),
    );
    Ok(())
}

fn take_less(script: &mut Script<'_>, stuck: &Position) {
    let (pile, limit) = (numbers(stuck)[0], numbers(stuck)[1]);
    let slide = Slide::new("Now suppose that z(n) is too much", Diagram::table(stuck))
        .general("Then any move takes some k that is less than z(n).")
        .here(format!(
            "For an example, take a pile of {pile} with a limit of {limit}, which is less than z({pile}) = {}.",
            z(pile)
        ))
        .stating([Fact::Outcome(stuck.clone(), Outcome::P)]);
    let mv = script.ask_move(
        slide,
        "Take any number that is allowed.",
        stuck,
        taking(pile, limit.div_ceil(2)),
    );
    let (left, taken) = (mv.leaves[0][0], pile - mv.leaves[0][0]);
    script.show(
        Slide::new(
            "Take less, and the other player can",
            sums(&[("Pile", pile), ("Left", left), ("Taken", taken)]),
        )
        .general(
            "The sum for z(n) − k has only terms below z(n). With the other terms of n, it makes \
                 the sum for n − k. Call \
                 its least term w. We claim that *w is at most 2k*, so that it may be taken.",
        )
        .general(
            "Suppose not. Then k is under half of w, and so under the neighbour below w, which is at \
             least half of it. So the \
                 sums for z(n) − k and for k \
                 join up with no neighbours, as *a second sum for z(n)*. But there is only one.",
        )
        .here(format!(
            "Taking {taken} leaves {left}, and z({left}) = {}. The reply may be up to 2 \
                × {taken} = {}.",
            z(left),
            2 * taken
        ))
        .stating(leads_to(stuck, &mv, Outcome::N))
        .stating(leads_to(&stuck.after(&mv), &taking(left, z(left)), Outcome::P)),
    );
}
