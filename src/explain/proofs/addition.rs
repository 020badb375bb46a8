//! Nim piles together play like one pile: their sum without carries.

use itertools::Itertools;

use super::script::{Script, grid, named, nim_sum, piles, sizes};
use super::{Misfit, Proof, nim_piles};
use crate::draw::{BitGrid, BitRow, Diagram};
use crate::explain::wording::equation;
use crate::explain::{Choice, Fact, Others, Prompt, Slide};
use crate::figure::{Rich, Tag, rich, words};
use crate::game::{Nimber, Outcome, Position};
use crate::solve::{Solved, Solver};

pub(super) const PROOF: Proof = Proof {
    name: "addition",
    title: "Nim addition",
    statement: "When the last move wins, any Nim piles in a sum of impartial games can be replaced \
        by *one pile*, the size of their nim-sum, without changing who wins.",
    outline: &[
        "Adding a P changes nothing",
        "The replacement lemma",
        "Break into bundles",
        "Cancel the pairs",
        "One pile is left",
    ],
    rests_on: &["labelling", "mirroring", "bouton"],
    example: "nim(3,5,7)",
    subject,
    script,
};

/// How many pairs Next cancels one at a time before it does the rest at once.
const ONE_BY_ONE: usize = 3;

const CANCELLING: &str = "Two equal bundles are *P*, by mirroring. Adding a P changes nothing, so \
     neither does taking one away. So equal bundles *cancel*.";

fn subject(position: &Position, _: &mut Solver) -> Solved<Result<Position, Misfit>> {
    let enough = |position: Position| match position.parts().len() {
        1 => Err("It takes at least two piles to add.".into()),
        _ => Ok(position),
    };
    Ok(nim_piles(position).and_then(enough))
}

fn powers(value: Nimber) -> impl Iterator<Item = u64> + Clone {
    value.ones().map(|column| 1 << column)
}

fn written_out(value: Nimber) -> Rich {
    Rich::join(words::abridged(powers(value), 6, "smaller bundle"), " + ")
}

fn script(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let (rows, sum) = (sizes(position), nim_sum(position));
    let largest = rows.iter().copied().max().unwrap_or_default();
    lemmas(script, position)?;

    script.next_part();
    let mut bundles = BitGrid { as_bundles: true, ..grid(position).without_sum() };
    let together = piles(powers(largest).chain([largest.0]));
    script.show(
        Slide::new("Break each pile into bundles", Diagram::Bits(bundles.clone()))
            .general("Binary splits a pile into *bundles*: different powers of two. Set those \
                 beside the pile, as piles of their own. Each of its 1s now appears twice, so \
                 the nim-sum is 0.")
            .general("By Bouton's theorem that is *P*. So by the lemma, the bundles can replace the pile.")
            .here(match largest.0.count_ones() {
                1 => rich![format!("The pile of {largest} is one bundle already.")],
                _ => rich![format!("{largest} = "), written_out(largest), format!(", and {} is P.", named(&together))],
            })
            .stating([Fact::Outcome(together, Outcome::P)]),
    );

    script.next_part();
    cancel(script, &mut bundles);

    script.next_part();
    bundles.totals = vec![BitRow::new("One pile", sum)];
    script.show(
        Slide::new("What is left is one pile", Diagram::Bits(bundles))
            .general(
                "A power of two is left exactly when its column was odd. Those left all \
                 differ, so they are the bundles of one pile, and it can replace them.",
            )
            .general(
                "Its size is the sum without carries: the *nim-sum*. No step changed who \
                 wins, whatever else is in the sum. ∎",
            )
            .here(match sum {
                Nimber::ZERO => rich![format!(
                    "Nothing is left, so {} plays like an empty pile.",
                    named(position)
                )],
                _ => rich![
                    format!("What is left of {} is ", named(position)),
                    written_out(sum),
                    format!(". It plays like one pile of {sum}.")
                ],
            })
            .formula(equation(&rows, sum))
            .stating([
                Fact::Value(position.clone(), sum),
                Fact::Outcome(position.plus(piles([sum.0]).parts().to_vec()), Outcome::P),
            ]),
    );
    Ok(())
}

fn lemmas(script: &mut Script<'_>, position: &Position) -> Solved<()> {
    let (outcome, pair) = (script.outcome(position)?, piles([2, 2]));
    let both = position.plus(pair.parts().to_vec());
    script.show(
        Slide::new(
            "Adding a P changes nothing",
            Diagram::Across(vec![
                ("Z, which is P".into(), Diagram::table(&pair)),
                ("X".into(), Diagram::table(position)),
            ]),
        )
        .general("In a *sum* X + Z, a move is made in either game. Let Z be P.")
        .general(
            "If X is P too, answer each move in the game where it was made, making that \
                 game P again. You always have an answer and play must end, so X + Z is *P*. If \
                 X is N, move in X to a P. That leaves two Ps, so X + Z is *N*.",
        )
        .here(format!(
            "{} is {outcome}. With the P-position (2, 2) beside it, it is still \
                 {outcome}.",
            named(position)
        ))
        .stating([
            Fact::Outcome(pair, Outcome::P),
            Fact::Outcome(position.clone(), outcome),
            Fact::Outcome(both, outcome),
        ]),
    );

    script.next_part();
    let (g, h) = (piles([3]), piles([1, 2]));
    let panel = |name: &str, position: &Position| (name.to_owned(), Diagram::table(position));
    let diagram = Diagram::Down(vec![
        (String::new(), Diagram::Across(vec![panel("G", &g), panel("H", &h)])),
        (String::new(), Diagram::Across(vec![panel("H again", &h), panel("X", position)])),
    ]);
    let [with_g, with_h] = [&g, &h].map(|added| position.plus(added.parts().to_vec()));
    let outcome = script.outcome(&with_g)?;
    script.show(
        Slide::new("If G + H is P, either can replace the other", diagram)
            .general("Let G + H be P, and let X be any game. Look at G + H + H + X in two ways.")
            .general(
                "G + H is P, so the whole has the winner of H + X. But H + H is P too, by \
                 mirroring, so the whole has the winner of G + X. So *G + X and H + X have the \
                 same winner*.",
            )
            .here(format!(
                "Take G = (3) and H = (1, 2). Their nim-sum is 0, so G + H is P. With X = \
                 {}, both G + X and H + X are {outcome}.",
                named(position)
            ))
            .stating([
                Fact::Outcome(g.plus(h.parts().to_vec()), Outcome::P),
                Fact::Outcome(with_g, outcome),
                Fact::Outcome(with_h, outcome),
            ]),
    );
    Ok(())
}

/// Lets the class cancel pairs until none is left.
fn cancel(script: &mut Script<'_>, grid: &mut BitGrid) {
    let standing = |grid: &BitGrid| {
        let of_row = |(part, row): (usize, &BitRow)| {
            (row.value ^ row.cancelled).ones().map(move |column| (part, column))
        };
        grid.rows
            .iter()
            .enumerate()
            .flat_map(of_row)
            .sorted_by_key(|&(_, column)| std::cmp::Reverse(column))
            .collect_vec()
    };
    let partner = |grid: &BitGrid, (part, column): (usize, u32)| {
        standing(grid).into_iter().find(|&other| other.1 == column && other.0 != part)
    };
    let next_pair =
        |grid: &BitGrid| standing(grid).into_iter().tuple_windows().find(|(a, b)| a.1 == b.1);
    let strike = |grid: &mut BitGrid, (part, column): (usize, u32)| {
        grid.rows[part].cancelled.0 |= 1 << column
    };
    let tag = |(part, column): (usize, u32)| Tag::Bit { part, column };
    let slide = |title: &str, grid: &BitGrid| {
        // What still stands is worth what the piles were.
        let left = piles(grid.rows.iter().map(|row| (row.value ^ row.cancelled).0));
        let fact = Fact::Value(left, grid.rows.iter().map(|row| row.value).sum());
        Slide::new(title, Diagram::Bits(grid.clone())).general(CANCELLING).stating([fact])
    };
    let mut shown = slide("Equal bundles cancel", grid).here(if next_pair(grid).is_some() {
        "Look for two bundles of one size."
    } else {
        "No two bundles are equal, so there is nothing to cancel."
    });
    let mut by_default = 0;
    while let Some((default, _)) = next_pair(grid) {
        let ask = Prompt::new(
            "Choose a bundle to cancel it with its twin.",
            Others::Things(standing(grid).into_iter().map(tag).collect()),
        );
        let bundle = match script.ask(shown, ask) {
            Some(Choice::Thing(Tag::Bit { part, column })) => (part, column),
            _ if by_default >= ONE_BY_ONE => {
                for column in 0..u64::BITS {
                    let twins =
                        standing(grid).into_iter().filter(|bundle| bundle.1 == column).tuples();
                    for bundle in twins.flat_map(|(a, b)| [a, b]) {
                        strike(grid, bundle);
                    }
                }
                return script.show(
                    slide("And so on", grid).here("The other pairs cancel in the same way."),
                );
            }
            _ => {
                by_default += 1;
                default
            }
        };
        let size = words::power_of_two(bundle.1);
        let link = |bundle: (usize, u32)| Rich::link(format!("pile {}", bundle.0 + 1), tag(bundle));
        shown = match partner(grid, bundle) {
            Some(twin) => {
                for bundle in [bundle, twin] {
                    strike(grid, bundle);
                }
                slide("Equal bundles cancel", grid)
                    .here(rich![
                        format!("The {size}s of "),
                        link(bundle),
                        " and ",
                        link(twin),
                        " cancel."
                    ])
                    .marking([bundle, twin].map(tag))
                    .stating([Fact::Outcome(piles([1 << bundle.1; 2]), Outcome::P)])
            }
            None => slide("A bundle alone cannot cancel", grid)
                .here(rich![
                    format!("The {size} of "),
                    link(bundle),
                    " has no twin left. Alone it is N, so taking it away could change who wins."
                ])
                .marking([tag(bundle)])
                .stating([Fact::Outcome(piles([1 << bundle.1]), Outcome::N)]),
        };
    }
    script.show(shown);
}
