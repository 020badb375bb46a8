//! The line under the verdict.

use super::columns::equation;
use super::{cycles, tame};
use crate::analysis::adds_up;
use crate::figure::{Rich, rich, words};
use crate::game::{Nimber, Outcome, Position};
use crate::solve::{Solution, Verdict};

/// The reason for the verdict, in a line.
pub(crate) fn summary(position: &Position, solution: &Solution) -> Rich {
    let Solution { verdict, winning_moves, all_listed, .. } = solution;
    if position.is_over() {
        let result = if position.is_misere() { "lost" } else { "won" };
        return format!("There is no move to make, so the other player has {result}.").into();
    }
    let not_zero = match verdict.outcome() {
        Outcome::N => ", not 0",
        Outcome::P | Outcome::D => "",
    };
    let nim_sum = |values: &[Nimber]| {
        let sum: Nimber = values.iter().copied().sum();
        let is_short =
            (2..=5).contains(&values.len()) && values.iter().all(|value| value.0 < 10_000);
        rich![if is_short { equation(values, sum) } else { sum.into() }, not_zero]
    };
    let reason = match verdict {
        Verdict::Values(values) if values.len() == 1 => rich!["The value is ", nim_sum(values)],
        Verdict::Values(values) => rich!["The nim-sum is ", nim_sum(values)],
        Verdict::Unvalued { part, .. } => {
            rich![
                "By ",
                position.parts()[*part]
                    .rules
                    .theorem()
                    .map_or("a theorem", |theorem| theorem.citation().name)
            ]
        }
        Verdict::MisereNim(nim) if nim.large > 0 => {
            rich!["A pile is above 1, and the nim-sum is ", nim_sum(&nim.sizes)]
        }
        Verdict::MisereNim(nim) => format!(
            "Only single counters are left, an {} number of them",
            if nim.single % 2 == 1 { "odd" } else { "even" }
        )
        .into(),
        Verdict::Tame(genera) => tame::reason(position, genera).into(),
        Verdict::Classes(sum) => {
            let is = if sum.outcome().is_p() { ", which is P" } else { ", which is not P" };
            rich![
                if adds_up(position) {
                    "The classes multiply to the class "
                } else {
                    "Its class is "
                },
                Rich::inked(sum.name(sum.product()), sum.outcome().ink()),
                is
            ]
        }
        Verdict::Patterned(_) => match verdict.rows().as_deref() {
            Some(values @ [_]) => rich!["By a proved pattern, the value is ", nim_sum(values)],
            Some(values) => rich!["By proved patterns, the nim-sum is ", nim_sum(values)],
            None => "By a proved pattern".into(),
        },
        Verdict::Cyclic(sum) => cycles::reason(position, sum),
        Verdict::Searched(_) | Verdict::Labelled(_) => "Found by searching the whole game".into(),
    };
    if verdict.outcome().is_drawn() {
        return rich![reason, ". It is a draw: with best play the game never ends."];
    }
    let Some(first) = winning_moves.first() else {
        return rich![
            reason,
            if !verdict.outcome().is_p() {
                ". Each winning move leaves a number that is too large to list."
            } else if position.is_misere() {
                ". Every move leaves an N-position."
            } else {
                ". Every move can be answered."
            }
        ];
    };
    let verb = words::one_or_many(winning_moves.len(), "is", "are");
    let at_least = if *all_listed { "" } else { "at least " };
    let moves =
        format!(". There {verb} {at_least}{}", words::count(winning_moves.len(), "winning move"));
    // With many parts, the rows that hold the moves may be out of view.
    let start = if position.parts().len() > 5 {
        rich![", the first in ", super::place(position, first.part)]
    } else {
        Rich::default()
    };
    rich![reason, moves, start, "."]
}
