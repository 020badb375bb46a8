//! Words for games that need not end.

use super::moves::linked;
use super::{conclusion, each_part, place};
use crate::analysis::{Principle, Why};
use crate::explain::Slide;
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{GeneralValue, Outcome, Position};
use crate::solve::{CyclicSum, Solution};

const OTHERS_SHOWN: usize = 4;

pub(super) fn backwards(position: &Position) -> Slide {
    Slide::default()
        .here(rich![
            "A position with no move is ",
            position.ending().at_the_end().letter(),
            ". Then use two rules, again and again:"
        ])
        .items(
            ["a move to a *P* makes a position *N*", "moves only to *N* make it *P*"]
                .map(Rich::stressed),
        )
        .here(Rich::stressed("When neither rule fits any more, all that is left is drawn: *D*."))
        .whys([Why::Principle(Principle::LeftOver)])
}

pub(super) fn values(position: &Position, sum: &CyclicSum) -> Slide {
    let worth = |part: usize| {
        let name = words::both_ends(&position.parts()[part].name(), 24);
        rich![format!(", at {name}, is worth "), Rich::strong(&sum.0[part])]
    };
    Slide::default()
        .here(
            "Give out the value 0 until no more positions can get it, then 1, and so on. A position \
             gets a value when it has moves to all \
             smaller values and none to that one, as with a mex. But each option that has no value yet \
             must already have a move to that value, so that running into a cycle can be answered.",
        )
        .here(Rich::stressed(
            "What never gets a number is worth *∞*. In brackets go the numbers that one move can leave.",
        ))
        .items(each_part(position, worth))
        .marking(sum.infinite().into_iter().map(Tag::Part))
}

/// "Part 2 is worth ∞, and cannot move to 3, the nim-sum of the rest".
pub(super) fn reason(position: &Position, sum: &CyclicSum) -> Rich {
    let (noun, rest) = (position.noun(), sum.finite_sum());
    match sum.infinite()[..] {
        [] if sum.0.len() == 1 => {
            format!("Play can go round in a cycle, but the value is {rest}").into()
        }
        [] => format!("Play can go round in a cycle, but the nim-sum is {rest}").into(),
        [part] => {
            let (worth, can) =
                (&sum.0[part], if sum.outcome().is_drawn() { "cannot" } else { "can" });
            match sum.0.len() {
                1 => format!("The value is {worth}, and it {can} move to value 0").into(),
                count => {
                    let others = if count == 2 {
                        "the value of the other"
                    } else {
                        "the nim-sum of the rest"
                    };
                    rich![
                        "Only ",
                        place(position, part),
                        format!(" is worth ∞. It {can} move to {rest}, {others}")
                    ]
                }
            }
        }
        ref several => format!(
            "{} are worth ∞, and one move cannot change them all",
            words::capitalised(&words::count(several.len(), noun))
        )
        .into(),
    }
}

pub(super) fn verdict(position: &Position, sum: &CyclicSum) -> Slide {
    let noun = position.noun();
    let is_finite = sum.0.iter().all(|value| matches!(value, GeneralValue::Finite(_)));
    Slide::default()
        .here("A sum is P just when every value is a number and their nim-sum is 0. So:")
        .items([
            "With no ∞, the nim-sum decides, as usual.".into(),
            format!(
                "With one ∞, it is N if that {noun} can move to the nim-sum of the rest. \
                Otherwise it is drawn."
            )
            .into(),
            "With two or more, it is drawn.".into(),
        ])
        .here(rich![reason(position, sum), ", so ", conclusion(sum.outcome())])
        .marking(is_finite.then_some(Tag::Sum))
        .whys([Why::Principle(Principle::GeneralSums)])
}

pub(super) fn holding(position: &Position, solution: &Solution) -> Slide {
    let step = Slide::default().here(rich![
        "No move wins, and a move to an ",
        Outcome::N.letter(),
        " would lose. So move to another draw, and keep doing so."
    ]);
    let Some((first, others)) = solution.holding_moves.split_first() else { return step };
    let step = step.here(
        Rich::inked(format!("{}.", position.describe(first).sentence), Ink::D).tagged(first.tag()),
    );
    let step =
        if others.is_empty() { step } else { step.here("Among the others that keep the draw:") };
    step.items(others.iter().take(OTHERS_SHOWN).map(|mv| linked(position, mv)))
        .marking([Tag::Part(first.part), first.tag()])
}

pub(super) fn left_over(step: Slide) -> Slide {
    step.here(
        "From an N, the winner can move to a P that was labelled earlier. From a P, every move leads \
         to an N that was labelled earlier. So play gets to the end, and the labels are right.",
    )
    .here(
        "From a position that is left over, no move leads to a P, and some move leads to another that is \
         left over. Any other move loses. So both players keep to those positions, and play never ends.",
    )
}

pub(super) fn sums(step: Slide) -> Slide {
    step.here(
        "From nim-sum 0, a move that lowers a value is answered as in Nim. Any other can be answered in the \
         same part, by moving to the old value at a position that got it earlier. A move and its \
         answer together lower the total of the values, or else keep it and put one part on a \
         position that got its value earlier. That cannot go on for ever, so \
         the player who answers moves last.",
    )
    .here(
        "The other half, that no other sum is P and that the rest are drawn, is quoted here from \
         Smith, and from Fraenkel and Perl.",
    )
}
