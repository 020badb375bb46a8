//! What is known of one position, as a table or a plot shows it.

use std::fmt;

use itertools::Itertools;

use crate::game::{Genus, Nimber, Outcome, Part, Position};
use crate::solve::{ClassName, Solved, Solver, Stop, Verdict};

/// A game's table shows each genus if its piles are tame as far as this.
const TAME_TO: u64 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Value(Nimber),
    Outcome(Outcome),
    /// The last move wins, but there is no finite value.
    Infinite(Outcome),
    Genus(Genus),
    Class(ClassName, Outcome),
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::Outcome(outcome) => outcome.fmt(f),
            Self::Infinite(_) => f.write_str("∞"),
            Self::Genus(genus) => genus.fmt(f),
            Self::Class(name, _) => name.fmt(f),
        }
    }
}

impl From<&Verdict> for Cell {
    fn from(verdict: &Verdict) -> Self {
        match (verdict.value(), verdict) {
            (Some(value), _) => Self::Value(value),
            (None, Verdict::Cyclic(_)) => Self::Infinite(verdict.outcome()),
            (None, _) => Self::Outcome(verdict.outcome()),
        }
    }
}

impl Cell {
    /// A position's value, or its outcome if the last move loses.
    pub(crate) fn of(position: &Position, solver: &mut Solver) -> Solved<Self> {
        match (!position.is_misere()).then(|| solver.values(position)) {
            None | Some(Err(Stop::Cycle)) => Ok(Self::from(&solver.judge(position)?)),
            Some(values) => Ok(Self::Value(values?.into_iter().sum())),
        }
    }

    /// The same, but piles of a tame game have their genus.
    pub(crate) fn in_table(position: &Position, solver: &mut Solver) -> Solved<Self> {
        let piles =
            position.parts().first().filter(|part| position.is_misere() && part.rules.is_pile());
        let Some(Part { rules, .. }) = piles else { return Self::of(position, solver) };
        for size in 0..=TAME_TO {
            if solver.genus(&Part::pile(rules, size))?.is_none() {
                return Self::of(position, solver);
            }
        }
        let genera = position.parts().iter().map(|part| solver.genus(part));
        let genus: Option<Genus> = genera.process_results(|all| all.sum())?;
        genus.map_or_else(|| Self::of(position, solver), |genus| Ok(Self::Genus(genus)))
    }

    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::Value(value) => value.outcome(),
            Self::Genus(genus) => genus.outcome(),
            Self::Outcome(outcome) | Self::Infinite(outcome) | Self::Class(_, outcome) => outcome,
        }
    }

    pub(crate) fn value(self) -> Option<Nimber> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// What kind of thing it is.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Value(_) | Self::Infinite(_) => "value",
            Self::Outcome(_) => "label",
            Self::Genus(_) => "genus",
            Self::Class(..) => "class",
        }
    }

    /// How high to plot it. What has no place on a scale of values stands on the axis.
    pub(crate) fn height(self) -> u64 {
        match self {
            Self::Value(value) => value.0,
            Self::Infinite(_) => 0,
            _ => self.outcome().height(),
        }
    }
}
