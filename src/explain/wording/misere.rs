//! Words for when the last move loses.

use super::conclusion;
use super::moves::linked;
use crate::analysis::{Principle, Why};
use crate::explain::Slide;
use crate::figure::{Rich, Tag, rich, words};
use crate::game::{Ending, Move, Outcome, Position};
use crate::solve::MisereNim;

pub(super) fn no_values() -> Slide {
    Slide::default()
        .here("When the last move wins, each part has a value, and their nim-sum says who wins.")
        .here(
            "That fails when the last move loses. Two copies of a game always have \
             nim-sum 0, yet copying can now make you the one who moves last. So the nim-sum \
             of the values no longer says who wins.",
        )
        .here("We must look at the position as a whole.")
}

pub(super) fn rule(nim: &MisereNim) -> Slide {
    let here = match nim.large {
        0 => "Here no pile is above 1, so we count.".to_owned(),
        large => format!(
            "Here {} {} above 1, so we need the nim-sum.",
            words::count(large, "pile"),
            words::one_or_many(large, "is", "are")
        ),
    };
    Slide::default()
        .here("Nim has a rule of its own for this ending:")
        .items([
            "While some pile has more than one counter, P means a nim-sum of 0, as in ordinary Nim.".into(),
            "Once none has, P means an odd number of single counters.".into(),
        ])
        .here(here)
        .marking((0..nim.sizes.len()).filter(|&pile| nim.sizes[pile].0 > 1).map(Tag::Part))
        .whys([Why::Principle(Principle::MisereNim)])
}

pub(super) fn verdict(nim: &MisereNim) -> Slide {
    let reason = match nim.large {
        0 => {
            let parity = if nim.single % 2 == 1 { "odd" } else { "even" };
            format!("The number of single counters is {}, which is {parity}, so ", nim.single)
        }
        _ => format!("A pile is above 1 and the nim-sum is {}, so ", nim.sum()),
    };
    Slide::default().here(rich![reason, conclusion(nim.outcome())]).marking([Tag::Sum])
}

pub(super) fn backwards() -> Slide {
    Slide::default()
        .here(Ending::Misere.labelling_rule())
        .whys([Why::Principle(Principle::SomeoneWins)])
}

/// Goes on from a `step` that gives the method.
pub(super) fn tried(
    step: Slide,
    position: &Position,
    moves: &[(Move, Outcome)],
    all_listed: bool,
    outcome: Outcome,
) -> Slide {
    if moves.is_empty() {
        return step.here(rich!["Here there is no move, so ", conclusion(outcome)]);
    }
    let line = |(mv, then): &(Move, Outcome)| {
        rich![linked(position, mv), ": ", Rich::inked(then, then.ink())]
    };
    let found = match outcome {
        Outcome::P => "Every move leads to an N, so ",
        Outcome::D => "No move leads to a P, but not all lead to an N, so ",
        Outcome::N => "Some move leads to a P, so ",
    };
    step.here("Labelling every position within reach in that way gives:")
        .items(moves.iter().map(line))
        .items((!all_listed).then(|| "and more".into()))
        .here(rich![found, conclusion(outcome)])
}
