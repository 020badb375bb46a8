//! Which answers are hidden, so that a class can predict them.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::game::{Part, Position, Rules, State};
use crate::notation::{parse_stored, parse_stored_game};
use crate::syntax::{parse_number, parse_values};

/// An answer that can be uncovered by itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Secret {
    /// Who wins a position: the verdict, a node's label, a dot in the plot.
    Outcome(Position),
    /// The value of one state, wherever it is shown.
    Value(Part),
    /// What is known of a whole table: its period or its theorem.
    Pattern(Rules),
    /// Every value in a table, and every mark in the plot or the graph.
    Table(Rules),
    Plot,
    Graph,
    /// The mex of a typed list, which is given as it prints.
    Mex(String),
    /// The answers in one of the passages of a lesson's page.
    Text(usize),
    /// These are about the position on screen: its nim-sum, one bit of that, the winning moves in
    /// one part, and a step of its explanation.
    Sum,
    Column(u32),
    Moves(usize),
    Step(usize),
}

/// As a lesson file has it. Parts, steps and passages are counted from 1, and columns by their worth.
impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outcome(position) => write!(f, "outcome {position}"),
            Self::Value(part) => write!(f, "value {part}"),
            Self::Pattern(rules) => write!(f, "pattern {rules}"),
            Self::Table(rules) => write!(f, "table {rules}"),
            Self::Plot => f.write_str("plot"),
            Self::Graph => f.write_str("graph"),
            Self::Mex(list) => write!(f, "mex {list}"),
            Self::Text(passage) => write!(f, "text {}", passage + 1),
            Self::Sum => f.write_str("sum"),
            Self::Column(column) => write!(f, "column {}", 1u64 << column),
            Self::Moves(part) => write!(f, "moves {}", part + 1),
            Self::Step(step) => write!(f, "step {}", step + 1),
        }
    }
}

impl Secret {
    /// Reads what [`Display`](fmt::Display) writes, on a page about `position`.
    pub(crate) fn read(text: &str, position: &Position) -> Option<Self> {
        let (name, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let own = position
            .parts()
            .iter()
            .map(|part| &part.rules)
            .dedup()
            .find(|rules| rules.to_string() == rest);
        let rules = || own.cloned().or_else(|| parse_stored_game(rest).ok().map(|game| game.rules));
        let index = || usize::try_from(parse_number(rest).ok()?.checked_sub(1)?).ok();
        Some(match (name.to_lowercase().as_str(), rest) {
            ("plot", "") => Self::Plot,
            ("graph", "") => Self::Graph,
            ("sum", "") => Self::Sum,
            ("outcome", "") => Self::Outcome(position.clone()),
            ("outcome", _) => Self::Outcome(parse_stored(rest).ok()?),
            ("value", _) => {
                Self::Value(parse_stored(rest).ok()?.parts().iter().exactly_one().ok()?.clone())
            }
            ("pattern", _) => Self::Pattern(rules()?),
            ("table", _) => Self::Table(rules()?),
            ("mex", _) => Self::Mex(parse_values(rest).ok()?.to_string()),
            ("text", _) => Self::Text(index()?),
            ("column", _) => Self::Column(
                parse_number(rest).ok().filter(|worth| worth.is_power_of_two())?.ilog2(),
            ),
            ("moves", _) => Self::Moves(index()?),
            ("step", _) => Self::Step(index()?),
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cover {
    /// What has been uncovered, or `None` if nothing is hidden.
    lifted: Option<Arc<FxHashSet<Secret>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CoverChange {
    Lift(Secret),
    Lower(Secret),
    /// Hides just what was hidden before.
    Restore(Cover),
}

impl Cover {
    pub(crate) const OFF: Self = Self { lifted: None };

    pub(crate) fn new(is_on: bool) -> Self {
        Self { lifted: is_on.then(Arc::default) }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.lifted.is_some()
    }

    pub(crate) fn lift(&mut self, secret: Secret) {
        if let Some(lifted) = &mut self.lifted {
            Arc::make_mut(lifted).insert(secret);
        }
    }

    pub(crate) fn lower(&mut self, secret: &Secret) {
        if let Some(lifted) = &mut self.lifted {
            Arc::make_mut(lifted).remove(secret);
        }
    }

    pub(crate) fn apply(&mut self, change: CoverChange) {
        match change {
            CoverChange::Lift(secret) => self.lift(secret),
            CoverChange::Lower(secret) => self.lower(&secret),
            CoverChange::Restore(earlier) => *self = earlier,
        }
    }

    /// Covers again whatever was about the position that has just been left.
    pub(crate) fn move_on(&mut self) {
        use Secret::*;
        if let Some(lifted) = &mut self.lifted {
            Arc::make_mut(lifted)
                .retain(|secret| !matches!(secret, Sum | Column(_) | Moves(_) | Step(_)));
        }
    }

    pub(crate) fn hides(&self, secret: &Secret) -> bool {
        let Some(lifted) = &self.lifted else { return false };
        let whole = match secret {
            Secret::Value(part) => Some(Secret::Table(part.rules.clone())),
            Secret::Column(_) => Some(Secret::Sum),
            _ => None,
        };
        !lifted.contains(secret) && whole.is_none_or(|whole| !lifted.contains(&whole))
    }

    pub(crate) fn hides_outcome(&self, position: &Position) -> bool {
        self.is_on() && self.hides(&Secret::Outcome(position.clone()))
    }

    pub(super) fn hides_value(&self, part: &Part) -> bool {
        self.is_on() && self.hides(&Secret::Value(part.clone()))
    }

    /// Whether any of what a move leaves of `part` has a hidden value.
    pub(super) fn hides_option(&self, part: &Part, leaves: &[State]) -> bool {
        self.is_on() && leaves.iter().any(|state| self.hides_value(&part.at(state.clone())))
    }

    pub(crate) fn lifted(&self) -> impl Iterator<Item = &Secret> {
        self.lifted.iter().flat_map(|lifted| lifted.iter())
    }

    /// The positions whose outcomes have been uncovered one by one.
    pub(super) fn outcomes_lifted(&self) -> impl Iterator<Item = &Position> {
        self.lifted().filter_map(|secret| match secret {
            Secret::Outcome(position) => Some(position),
            _ => None,
        })
    }
}
