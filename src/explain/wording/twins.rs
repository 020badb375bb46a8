//! Words for winning by copying.

use super::PARTS_SHOWN;
use super::moves::winning;
use crate::analysis::Twins;
use crate::explain::Slide;
use crate::figure::{Rich, Tag, rich, words};
use crate::game::{Kind, Part, Position};
use crate::solve::Solution;

pub(super) fn copying(position: &Position) -> Slide {
    let noun = position.noun();
    Slide::default()
        .here(format!(
            "Suppose that the {noun}s come in equal pairs. Whatever the player to move does in one \
             {noun}, the other player can do in its twin. Then they are in equal pairs again."
        ))
        .here(
            "The player who copies always has a move, and play must end. So that player makes the \
             last move.",
        )
        .here(Rich::stressed("So equal pairs are *P*."))
}

pub(super) fn who_wins(position: &Position, twins: &Twins, solution: &Solution) -> Slide {
    let pair = |part: &Part| {
        let name = words::both_ends(&part.name(), 40);
        match part.rules.kind() {
            Kind::Pile => format!("two piles of {name}"),
            Kind::Token => format!("two tokens on {name}"),
            Kind::Number | Kind::Board => format!("two copies of {name}"),
        }
    };
    let pairs = twins.pairs(position);
    let listed =
        words::list(words::abridged(pairs.iter().map(pair), PARTS_SHOWN, "more pair"), "and");
    let equal = rich![words::one_or_many(pairs.len(), "an equal pair: ", "equal pairs: "), listed];
    let outcome = solution.outcome();
    let verdict = rich![
        format!("So this is {}. ", outcome.position()),
        Rich::inked(format!("{}.", outcome.verdict()), outcome.ink())
    ];
    let Some(chosen) = &twins.made_by else {
        return Slide::default()
            .here(rich!["What is in play here is ", equal, "."])
            .here(verdict)
            .here("Whatever the first move is, copy it.")
            .marking((0..position.parts().len()).map(Tag::Part));
    };
    let step = Slide::default()
        .here(winning(position, chosen))
        .here(rich!["What is then in play is ", equal, ". From there, copy every move."])
        .here(verdict);
    step.marking([Tag::Part(chosen.part), chosen.tag()])
}
