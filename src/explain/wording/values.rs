//! Words for how a part gets its value.

use itertools::Itertools;

use super::{PARTS_SHOWN, period_sentence, place};
use crate::analysis::{Basis, Cell, FirstValues, Principle, Why, Working, adds_up};
use crate::draw::SizeTable;
use crate::explain::Slide;
use crate::figure::{Ink, Rich, Tag, rich, words};
use crate::game::{Leaves, Move, Nimber, Outcome, Part, Position, State};
use crate::notation::{STATE_SHOWN, g_of, mex_formula, option_formula};
use crate::solve::Options;

/// The most values that a step offers to justify.
const WHYS_OFFERED: usize = 5;

fn why_value(position: &Position, part: usize, value: Nimber) -> Why {
    Why::Value { part, state: position.parts()[part].state.clone(), value }
}

impl FirstValues {
    /// With the piles that have these rules picked out, where `is_meant` says so of their part.
    pub(crate) fn table(&self, position: &Position, is_meant: impl Fn(usize) -> bool) -> SizeTable {
        let parts = position.parts();
        let alike = (0..parts.len())
            .filter(|&part| parts[part].rules == parts[self.part].rules && is_meant(part));
        SizeTable {
            cells: self.values.iter().copied().map(Cell::Value).collect(),
            chosen: alike.map(|part| parts[part].state.size()).collect(),
            period: None,
        }
    }
}

pub(super) fn parts(position: &Position) -> Slide {
    let noun = if adds_up(position) { position.noun() } else { "position" };
    let mut step = Slide::default();
    if position.parts().len() > 1 {
        step = step
            .here(format!("A move changes only one {noun}, so we can study each {noun} alone."))
            .whys([Why::Principle(Principle::OneAtATime)]);
    }
    step.here(rich![
        format!(
            "Every {noun} plays just like some pile in Nim, where you may take any \
             number. The size of that Nim pile is its "
        ),
        Rich::strong("value"),
        if adds_up(position) {
            ", written g. It is also called its nimber or Grundy value."
        } else {
            ", written g."
        }
    ])
    .here(rich![
        "To find it, list the values that one move can leave, and take the smallest \
         of 0, 1, 2, … that is missing. That number is called the ",
        Rich::strong("mex"),
        "."
    ])
    .marking((0..position.parts().len()).map(Tag::Part))
    .whys([Why::Principle(Principle::SmallestMissing)])
}

pub(super) fn sizes(position: &Position, values: &[Nimber]) -> Slide {
    let linked = values.iter().enumerate().map(|(part, value)| Rich::link(value, Tag::Part(part)));
    Slide::default()
        .here(rich![
            "Each pile gets a number called its ",
            Rich::strong("value"),
            ", written g. In Nim it is simply the pile's size."
        ])
        .here(rich![
            words::one_or_many(values.len(), "So the value is ", "So the values are "),
            words::list(words::shortened(linked, PARTS_SHOWN), "and"),
            "."
        ])
        .marking((0..values.len()).map(Tag::Part))
        .whys([why_value(position, 0, values[0])])
}

pub(super) fn others(
    position: &Position,
    values: &[Nimber],
    except: usize,
    tables: &[FirstValues],
) -> Slide {
    let others = || (0..values.len()).filter(move |&part| part != except);
    let line = |index: usize| {
        let part = &position.parts()[index];
        let value = Rich::strong(values[index]);
        match part.rules.value_is_size() {
            true => rich![place(position, index), " is Nim, so it is worth its size, ", value],
            false => {
                let theorem =
                    part.rules.theorem().filter(|theorem| theorem.value(&part.state).is_some());
                let by = theorem.map(|theorem| rich![", by ", theorem.citation().in_words()]);
                rich![
                    place(position, index),
                    format!(" has {} = ", g_of(part)),
                    value,
                    by.unwrap_or_default()
                ]
            }
        }
    };
    let mut step = Slide::default();
    for values in tables {
        let title = position.parts()[values.part].rules.title();
        step = step
            .here(format!("The table for “{title}”:"))
            .table(values.table(position, |part| part != except));
    }
    let lead = if tables.is_empty() { "In the same way:" } else { "Read off each value:" };
    step = step.here(lead).items(others().take(PARTS_SHOWN).map(line));
    if values.len() > PARTS_SHOWN + 1 {
        step = step.here(format!(
            "And so on for the other {}.",
            words::count(values.len() - PARTS_SHOWN - 1, position.noun())
        ));
    }
    let asked = others().unique_by(|&part| &position.parts()[part]).take(WHYS_OFFERED);
    step.here("From here on only the values matter.")
        .marking(others().map(Tag::Part))
        .whys(asked.map(|part| why_value(position, part, values[part])))
}

pub(super) fn value(position: &Position, working: &Working) -> Slide {
    let Working { part: index, state, value, basis, table } = working;
    let part = position.parts()[*index].at(state.clone());
    let mut step = Slide::default().marking([Tag::Part(*index)]);
    if let Some(values) = table {
        step = step
            .here("Build a table up from size 0. Each value is the mex of those that its moves leave.")
            .table(values.table(position, |part| part == *index));
    }
    match basis {
        Basis::Theorem if part.rules.is_pile() => by_theorem(step, &part),
        Basis::Theorem => by_theorem(step, &part).formula(rich![
            g_of(&part),
            " = ",
            Rich::inked(value, Ink::Accent)
        ]),
        Basis::Mex { options, pieces } => {
            from_options(step, *index, &part, *value, options, pieces)
        }
        Basis::Witnesses(witnesses) => from_witnesses(step, *index, &part, *value, witnesses),
        Basis::Period(period) => {
            let (n, small) = (state.size(), period.reduce(state.size()));
            let (turns, base) =
                ((n - small) / period.period, Nimber(value.0 - period.raise(n, Nimber::ZERO).0));
            let (more, rise) = match period.saltus {
                0 => ("the same as".into(), String::new()),
                saltus => {
                    (format!("{turns} × {saltus} more than"), format!(" + {}", turns * saltus))
                }
            };
            step.here(period_sentence(*period))
    .here(format!("{n} = {turns} × {} + {small}, so a pile of {n} is worth {more} a pile of {small}.", period.period))
    .formula(rich![format!("g({n}) = g({small}){rise} = "), Rich::inked(value, Ink::Accent)])
    .whys([
        Why::Value { part: *index, state: State::pile(small), value: base },
        Why::Period { rules: part.rules, period: *period },
                ])
        }
    }
}

fn by_theorem(mut step: Slide, part: &Part) -> Slide {
    let Some(theorem) = part.rules.theorem() else { return step };
    if !part.rules.value_is_size() {
        step = step.here(rich!["The idea to use: ", theorem.citation().in_words(), "."]);
    }
    let working = theorem.working(&part.state);
    let adds = working.iter().any(|paragraph| paragraph.to_string().contains('⊕'));
    working
        .into_iter()
        .fold(step, Slide::here)
        .whys(adds.then_some(Why::Principle(Principle::NimSum)))
}

pub(super) fn cited(position: &Position, part: usize) -> Slide {
    by_theorem(Slide::default(), &position.parts()[part]).marking([Tag::Part(part)])
}

pub(super) fn rest(position: &Position, values: &[Nimber], except: usize) -> Slide {
    let listed = words::list(words::shortened(values.iter().copied(), PARTS_SHOWN), "and");
    let worth =
        words::one_or_many(values.len(), "The other part is worth ", "The other parts are worth ");
    Slide::default()
        .here(rich![
            words::capitalised(&position.place(except)),
            " is too large for its value to be worked out, but we do not need it."
        ])
        .here(rich![
            worth,
            listed,
            ", with a nim-sum of 0. So the rest is a P-position, and adding one never \
             changes who wins."
        ])
        .here(Rich::inked(format!("{}.", Outcome::N.verdict()), Ink::N))
        .marking((0..position.parts().len()).filter(|&part| part != except).map(Tag::Part))
        .whys([Why::Principle(Principle::AddingP)])
}

fn from_options(
    step: Slide,
    index: usize,
    part: &Part,
    value: Nimber,
    options: &Options,
    pieces: &[Vec<Nimber>],
) -> Slide {
    let listed = &options.listed;
    let from = Rich::strong(words::both_ends(&part.name(), STATE_SHOWN + 8));
    let result = rich![
        Rich::link(value, Tag::Number(value.0)),
        format!(", so it plays like a Nim pile of {value}.")
    ];
    if listed.is_empty() {
        return step.here(rich![
            "From ",
            from,
            " there is no move, so no value is within reach. The smallest one missing is ",
            result
        ]);
    }
    let tag = |leaves: &Leaves| Move { part: index, leaves: leaves.clone() }.tag();
    let splits = listed.iter().any(|(leaves, _)| leaves.len() > 1);
    let is_plain = part.rules.is_pile() && !splits;
    let step = if is_plain {
        let targets = listed
            .iter()
            .map(|(leaves, _)| Rich::link(part.rules.name_leaves(leaves), tag(leaves)));
        let values =
            listed.iter().map(|(_, value)| Rich::from(*value).tagged(Tag::Number(value.0)));
        let their = words::one_or_many(listed.len(), ". Its value is ", ". Their values are ");
        step.here(rich![
            "From ",
            from,
            " you can move to ",
            words::list(targets, "or"),
            their,
            words::list(values, "and"),
            "."
        ])
    } else {
        let line = |((leaves, value), pieces): (&(Leaves, Nimber), &Vec<Nimber>)| {
            let worked = if pieces.len() > 1 {
                format!("{} = {value}", pieces.iter().join(" ⊕ "))
            } else {
                value.to_string()
            };
            Rich::from(option_formula(part, leaves, worked)).tagged(tag(leaves))
        };
        let note = match splits {
            true => format!(
                " A split leaves several {}, which together are worth the nim-sum ⊕ of their \
                 values.",
                if part.rules.is_pile() { "piles" } else { "parts" }
            ),
            false => String::new(),
        };
        step.here(rich!["List what each move from ", from, " leaves.", note])
            .items(listed.iter().zip(pieces).map(line))
    };
    let unsplit = listed.iter().filter(|(leaves, _)| leaves.len() == 1).take(if is_plain {
        WHYS_OFFERED
    } else {
        2
    });
    step.here(rich!["The smallest number missing from the list is ", result])
        .formula(mex_formula(part, value, options))
        .whys(splits.then_some(Why::Principle(Principle::NimSum)))
        .whys(unsplit.map(|(leaves, value)| Why::Value {
            part: index,
            state: leaves[0].clone(),
            value: *value,
        }))
}

fn from_witnesses(
    mut step: Slide,
    index: usize,
    part: &Part,
    value: Nimber,
    witnesses: &[(Leaves, Nimber)],
) -> Slide {
    let line = |(leaves, value): &(Leaves, Nimber)| {
        Rich::from(option_formula(part, leaves, value))
            .tagged(Move { part: index, leaves: leaves.clone() }.tag())
    };
    step = step.here("The solver has gone through every move. Here is what matters.");
    if value != Nimber::ZERO {
        step = step
            .here(match value.0 {
                1 => "The value 0 can be reached:".into(),
                _ => format!("Each value below {value} can be reached:"),
            })
            .items(witnesses.iter().map(line))
            .items(
                (value.0 > witnesses.len() as u64)
                    .then(|| format!("and so on, up to {}", value.0 - 1).into()),
            );
    }
    let splits = witnesses.iter().any(|(leaves, _)| leaves.len() > 1);
    let unsplit = witnesses.iter().filter(|(leaves, _)| leaves.len() == 1).take(2);
    step.here(format!("No move leaves the value {value}, so that is the smallest one missing."))
        .formula(rich![g_of(part), " = ", Rich::link(value, Tag::Number(value.0))])
        .whys(splits.then_some(Why::Principle(Principle::NimSum)))
        .whys(unsplit.map(|(leaves, value)| Why::Value {
            part: index,
            state: leaves[0].clone(),
            value: *value,
        }))
}
