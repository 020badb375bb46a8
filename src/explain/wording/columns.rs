//! Words for binary, the nim-sum and the verdict.

use super::PARTS_SHOWN;
use crate::analysis::{Principle, Why, adds_up};
use crate::explain::Slide;
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Nimber, Position};

/// The most powers of two that a sentence names.
const POWERS_SHOWN: usize = 6;

/// "4s", lighting up that column.
pub(crate) fn column_name(column: u32, ink: Ink) -> Rich {
    Rich::inked(format!("{}s", words::power_of_two(column)), ink).tagged(Tag::Column(column))
}

/// "4s and 1s".
pub(crate) fn column_names(sum: Nimber) -> Rich {
    words::list(
        words::abridged(
            sum.ones().map(|column| column_name(column, Ink::N)),
            POWERS_SHOWN,
            "smaller one",
        ),
        "and",
    )
}

/// "3 ⊕ 5 ⊕ 7 = 1".
pub(crate) fn equation(values: &[Nimber], sum: Nimber) -> Rich {
    let terms =
        values.iter().enumerate().map(|(part, &value)| Rich::from(value).tagged(Tag::Part(part)));
    let result = Rich::inked(sum, sum.outcome().ink()).tagged(Tag::Sum);
    if values.len() < 2 {
        return result;
    }
    rich![Rich::join(words::shortened(terms, PARTS_SHOWN), " ⊕ "), " = ", result]
}

pub(super) fn binary(position: &Position, values: &[Nimber]) -> Slide {
    let line = |(part, &value): (usize, &Nimber)| {
        let total = Rich::link(value, Tag::Part(part));
        let bundles = value.ones().map(|column| {
            Rich::from(words::power_of_two(column)).tagged(Tag::Bit { part, column })
        });
        match value.0.count_ones() {
            0 => rich![total, " needs no bundle"],
            _ if value.width() > 12 => {
                rich![
                    total,
                    " = ",
                    Rich::join(words::abridged(bundles, POWERS_SHOWN, "smaller bundle"), " + ")
                ]
            }
            1 => rich![total, format!(" is one bundle, written {:b}", value.0)],
            _ => {
                rich![total, " = ", Rich::join(bundles, " + "), format!(", written {:b}", value.0)]
            }
        }
    };
    let bits = values
        .iter()
        .enumerate()
        .flat_map(|(part, value)| value.ones().map(move |column| Tag::Bit { part, column }));
    let what = if position.is_misere() && position.is_nim() { "pile" } else { "value" };
    let mut step = Slide::default()
        .here(format!(
            "Break each {what} into bundles of 1, 2, 4, 8, …, using each bundle at most once."
        ))
        .items(values.iter().enumerate().take(PARTS_SHOWN).map(line));
    if values.len() > PARTS_SHOWN {
        step = step.here(format!(
            "And so on for the other {}.",
            words::count(values.len() - PARTS_SHOWN, position.noun())
        ));
    }
    step.here(rich![
        "That is ",
        Rich::strong("binary"),
        ": a column for each size of bundle, with a 1 where the bundle is used."
    ])
    .columns(values, false)
    // A screenful is all that can be seen at once.
    .marking(bits.take(400))
    .whys([Why::Principle(Principle::OneWayToBundle)])
}

pub(super) fn add(values: &[Nimber], sum: Nimber) -> Slide {
    let width = values.iter().map(|value| value.width()).max().unwrap_or(0);
    let line = |column: u32| {
        let ones = values.iter().filter(|value| value.bit(column)).count();
        let (ink, parity) =
            if sum.bit(column) { (Ink::N, "odd, so 1") } else { (Ink::Accent, "even, so 0") };
        rich![column_name(column, ink), format!(": {}, {parity}", words::count(ones, "bundle"))]
    };
    let step = Slide::default().here(
        "Equal bundles cancel in pairs. So write 1 under a column with an odd number \
         of 1s, and 0 under the rest.",
    );
    let step = match sum.0.count_ones() as usize {
        _ if (1..=POWERS_SHOWN as u32).contains(&width) => step.items((0..width).rev().map(line)),
        0 => step.here("Here every column is even."),
        odd => step.here(rich![
            words::one_or_many(odd, "The odd column is the ", "The odd columns are the "),
            column_names(sum),
            "."
        ]),
    };
    let step = step.columns(values, true);
    let step = match values.len() {
        1 => step.here(rich![
            "The result is the ",
            Rich::strong("nim-sum"),
            format!(". With one row it is just that row's value, {sum}.")
        ]),
        _ => step
            .here(rich!["The result is the ", Rich::strong("nim-sum"), ", written ⊕."])
            .formula(equation(values, sum)),
    };
    step.marking(sum.ones().map(Tag::Column).chain([Tag::Sum]))
        .whys([Why::Principle(Principle::NoCarrying)])
}

pub(super) fn verdict(position: &Position, sum: Nimber, can_move: bool) -> Slide {
    let adds = adds_up(position);
    let name = if adds { "nim-sum" } else { "value" };
    let outcome = sum.outcome();
    if position.parts().is_empty() {
        return Slide::default().here(format!(
            "There is no move to make, so this is {}. {}.",
            outcome.position(),
            outcome.verdict()
        ));
    }
    let total = Rich::inked(sum, outcome.ink()).tagged(Tag::Sum);
    let (not_zero, plan) = match (sum == Nimber::ZERO, can_move) {
        (false, _) => {
            (", not 0,", format!("The plan: always leave the other player a {name} of 0."))
        }
        (true, true) => {
            (",", "Any move spoils the 0, and the other player can always restore it.".into())
        }
        (true, false) => (",", "In fact the game is over: there is no move to make.".into()),
    };
    Slide::default()
        .here(format!("A position is P exactly when its {name} is 0."))
        .here(rich![
            "Here it is ",
            total,
            format!("{not_zero} so this is {}. ", outcome.position()),
            Rich::inked(format!("{}.", outcome.verdict()), outcome.ink())
        ])
        .here(plan)
        .marking([Tag::Sum])
        .whys([Why::Principle(if adds { Principle::ZeroLoses } else { Principle::ValueZeroLoses })])
}
