//! Which answers are hidden, so that a class can predict them.

use rustc_hash::FxHashSet;

use crate::game::{Part, Position, Rules, State};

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cover {
    /// What has been uncovered, or `None` if nothing is hidden.
    lifted: Option<FxHashSet<Secret>>,
}

impl Cover {
    pub(crate) const OFF: Self = Self { lifted: None };

    pub(crate) fn new(is_on: bool) -> Self {
        Self { lifted: is_on.then(FxHashSet::default) }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.lifted.is_some()
    }

    pub(crate) fn lift(&mut self, secret: Secret) {
        if let Some(lifted) = &mut self.lifted {
            lifted.insert(secret);
        }
    }

    /// Covers again whatever was about the position that has just been left.
    pub(crate) fn move_on(&mut self) {
        use Secret::*;
        if let Some(lifted) = &mut self.lifted {
            lifted.retain(|secret| !matches!(secret, Sum | Column(_) | Moves(_) | Step(_)));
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

    pub(crate) fn hides_value(&self, part: &Part) -> bool {
        self.is_on() && self.hides(&Secret::Value(part.clone()))
    }

    /// Whether any of what a move leaves of `part` has a hidden value.
    pub(crate) fn hides_option(&self, part: &Part, leaves: &[State]) -> bool {
        self.is_on() && leaves.iter().any(|state| self.hides_value(&part.at(state.clone())))
    }

    /// The positions whose outcomes have been uncovered one by one.
    pub(crate) fn outcomes_lifted(&self) -> impl Iterator<Item = &Position> {
        self.lifted.iter().flatten().filter_map(|secret| match secret {
            Secret::Outcome(position) => Some(position),
            _ => None,
        })
    }
}
