//! The step for a position that a proved pattern decides.

use super::Slide;
use crate::analysis::{UsedPattern, ground_in_words};
use crate::discover::{Sought, Wording, letters};
use crate::figure::{Rich, rich, words};
use crate::game::Position;
use crate::solve::Patterned;

pub(super) fn patterned(position: &Position, patterned: &Patterned, used: &[UsedPattern]) -> Slide {
    let mut step = Slide::default().here(
        "This is too large to work through move by move. But \
        there is a pattern, which holds at every size.",
    );
    for UsedPattern { part, proof, wording, numbers } in used {
        let sought = if proof.values().is_some() { Sought::Values } else { Sought::Outcomes };
        let subject = part
            .filter(|_| position.parts().len() > 1)
            .map_or("this position".into(), |part| position.place(part));
        let result = match part.map(|part| patterned.values[part]) {
            Some(Some(value)) => format!("is worth {value}"),
            Some(None) => "is N".into(),
            None => format!("is {}", patterned.outcome),
        };
        let given = letters(numbers.len())
            .iter()
            .zip(numbers)
            .map(|(name, number)| format!("{name} = {number}"));
        let pattern = wording
            .as_ref()
            .map_or("The pattern has no short description.".into(), Wording::in_words);
        step = step
            .here(rich![
                pattern,
                " Here ",
                words::list(given, "and"),
                ", so ",
                subject,
                " ",
                Rich::strong(result),
                "."
            ])
            .items(ground_in_words(&proof.ground, sought));
    }
    step.here(Rich::inked(format!("{}.", patterned.outcome.verdict()), patterned.outcome.ink()))
}
