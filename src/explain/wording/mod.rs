//! The words for each claim. They use nothing but the claim and the position.

mod columns;
mod counters;
mod cycles;
mod graph;

mod lone_pile;
mod misere;
mod moves;
mod patterned;
mod period;
mod principles;
mod quotient;
mod summary;
mod tame;
mod twins;
mod values;

pub(crate) use columns::{column_name, column_names, equation};
pub(crate) use counters::{PILE_HINT, counters_caption};

pub(crate) use moves::{change, change_in_reply, listed};
pub(crate) use period::{pattern_sentence, period_sentence};
pub(crate) use principles::rules_by_part;
pub(crate) use quotient::{class_table, quotient_sentence, relation_lines};
pub(crate) use summary::summary;

use super::Slide;
use crate::analysis::{Claim, Why};
use crate::figure::{Rich, Tag, rich, words};
use crate::game::{Outcome, Position};
use crate::notation::g_of;

/// The most parts that a step goes through one by one.
const PARTS_SHOWN: usize = 8;
const RELATIONS: &str = "How do classes multiply?";

impl Claim {
    pub(crate) fn title(&self, position: &Position) -> String {
        let noun = position.noun();
        match self {
            Self::Rules | Self::CyclicRules => "Start from the rules".into(),
            Self::OneNimPile(_) | Self::LoneVerdict(..) | Self::Twins(..) => "See who wins".into(),
            Self::Backwards(_) => "Work back from the end".into(),
            Self::LabelsRepeat(_) => "Name the pattern".into(),
            Self::Copying => "Look for equal pairs".into(),
            Self::Parts if position.parts().len() == 1 => "Give it a value".into(),
            Self::Parts => format!("Treat each {noun} as its own game"),
            Self::Sizes { .. } => "Find the value of each pile".into(),
            Self::Value(working) => format!("Find the value of {}", position.place(working.part)),
            Self::OtherValues { values, .. } if values.len() == 2 => "Find the other value".into(),
            Self::OtherValues { .. } => "Find the other values".into(),
            Self::Binary { .. } if position.is_misere() && position.is_nim() => {
                "Write the piles in binary".into()
            }
            Self::Binary { values } if values.len() == 1 => "Write the value in binary".into(),
            Self::Binary { .. } => "Write the values in binary".into(),
            Self::Columns { .. } => "Add without carrying".into(),
            Self::Verdict { .. } => "See who wins".into(),
            Self::Choice { .. } => format!("Choose a {noun} to move in"),
            Self::Win { .. } => "Make every column even".into(),
            Self::Cited { part } => {
                let name = position.parts()[*part]
                    .rules
                    .theorem()
                    .map_or("the theorem", |theorem| theorem.citation().name);
                format!("Use {name}")
            }
            Self::Rest { .. } => "Set the rest aside".into(),
            Self::Patterned(..) => "Use a proved pattern".into(),
            Self::NoValues => "Put the values aside".into(),
            Self::MisereRule(_) => "Use Bouton's misère rule".into(),
            Self::MisereVerdict(_) | Self::TameVerdict(_) | Self::CyclicVerdict(_) => {
                "See who wins".into()
            }
            Self::Genera(..) => format!("Give each {noun} two numbers"),
            Self::TameRule(_) => "Play it like misère Nim".into(),
            Self::Wild(_) => "See why the nim-sum fails".into(),
            Self::Classes(_) => "Find the class of each pile".into(),
            Self::Product(_) => "Multiply the classes".into(),
            Self::Relations(_) => RELATIONS.into(),
            Self::GeneralValues(_) => format!("Give each {noun} a value, or ∞"),
            Self::Holding(_) => "Hold the draw".into(),
            Self::Tried { .. } => "Work back from the end".into(),
            Self::Moves(_) => "Move to a P-position".into(),
            Self::Refuted { .. } => "See why every move fails".into(),
            Self::Period { .. } => "Prove the period".into(),
            Self::Principle(principle) => principle.question().into(),
        }
    }

    pub(crate) fn step(&self, position: &Position) -> Slide {
        match self {
            Self::Rules => principles::rules(position, false),
            Self::CyclicRules => principles::rules(position, true),
            Self::Genera(genera, kinds) => tame::genera(position, genera, kinds),
            Self::TameRule(genera) => tame::rule(position, genera),
            Self::TameVerdict(genera) => tame::verdict(position, genera),
            Self::Wild(exception) => quotient::wild(exception.as_ref()),
            Self::Classes(sum) => quotient::classes(position, sum),
            Self::Product(sum) => quotient::product(sum),
            Self::Relations(relations) => quotient::relations(relations),
            Self::GeneralValues(sum) => cycles::values(position, sum),
            Self::CyclicVerdict(sum) => cycles::verdict(position, sum),
            Self::Holding(solution) => cycles::holding(position, solution),
            Self::OneNimPile(solution) => lone_pile::nim_pile(position, solution),
            Self::Backwards(pile) => lone_pile::backwards(position, pile),
            Self::LabelsRepeat(pile) => lone_pile::repeat(pile),
            Self::LoneVerdict(pile, solution) => lone_pile::who_wins(position, pile, solution),
            Self::Copying => twins::copying(position),
            Self::Twins(twins, solution) => twins::who_wins(position, twins, solution),
            Self::Parts => values::parts(position),
            Self::Sizes { values } => values::sizes(position, values),
            Self::Value(working) => values::value(position, working),
            Self::OtherValues { values, except, tables } => {
                values::others(position, values, *except, tables)
            }
            Self::Binary { values } => columns::binary(position, values),
            Self::Columns { values, sum } => columns::add(values, *sum),
            Self::Verdict { sum, can_move } => columns::verdict(position, *sum, *can_move),
            Self::Choice { sum, column, parts } => moves::choice(position, *sum, *column, parts),
            Self::Win { chosen, from, options, solution } => {
                moves::win(position, chosen, *from, options, solution)
            }
            Self::Refuted { skipped, refutations, all_listed } => {
                moves::refuted(position, *skipped, refutations, *all_listed)
            }
            Self::Cited { part } => values::cited(position, *part),
            Self::Rest { values, except } => values::rest(position, values, *except),
            Self::Patterned(patterned, used) => patterned::patterned(position, patterned, used),
            Self::NoValues => misere::no_values(),
            Self::MisereRule(nim) => misere::rule(nim),
            Self::MisereVerdict(nim) => misere::verdict(nim),
            Self::Tried { moves, all_listed, outcome, has_cycles } => {
                let method =
                    if *has_cycles { cycles::backwards(position) } else { misere::backwards() };
                misere::tried(method, position, moves, *all_listed, *outcome)
            }
            Self::Moves(solution) => moves::to_p(position, solution),
            Self::Period { period, repeated } => period::proof(*period, repeated),
            Self::Principle(principle) => principle.step(position),
        }
    }
}

/// "this is a P-position. The player to move loses."
fn conclusion(outcome: Outcome) -> Rich {
    rich![
        format!("this is {}. ", outcome.position()),
        Rich::inked(format!("{}.", outcome.verdict()), outcome.ink())
    ]
}

/// A line for each of the first parts, from what is said after its name.
fn each_part(position: &Position, said: impl Fn(usize) -> Rich) -> impl Iterator<Item = Rich> {
    let count = position.parts().len();
    let line = move |part: usize| {
        rich![Rich::link(words::capitalised(&position.place(part)), Tag::Part(part)), said(part)]
    };
    (0..count.min(PARTS_SHOWN)).map(line).chain((count > PARTS_SHOWN).then(|| "and so on".into()))
}

/// "pile 2", lighting up its row.
fn place(position: &Position, part: usize) -> Rich {
    Rich::link(position.place(part), Tag::Part(part))
}

impl Why {
    pub(crate) fn question(&self, position: &Position) -> String {
        match self {
            Self::Value { part, state, value } => {
                format!("Why is {} = {value}?", g_of(&position.parts()[*part].at(state.clone())))
            }
            Self::Period { .. } => "Why do they repeat for ever?".into(),
            Self::Relations => RELATIONS.into(),
            Self::OtherMoves { .. } => "And the other moves?".into(),
            Self::Principle(principle) => principle.question().into(),
        }
    }
}
