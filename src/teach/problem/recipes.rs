//! The problems that a lesson's page can set about its position, by the names that files give them.

use std::fmt;

use super::Checking;
use super::kinds::{
    Binary, Bundles, Digits, Disguise, FindThePeriod, FindTheValue, Goal, GuessTheRule, Labelling,
    Mex, NimSum, Posed, WhoWins, WholeSum,
};
use crate::analysis::Labels::{Outcomes, Values};
use crate::game::Position;
use crate::solve::Budget;

/// How to make a problem of a position.
pub(crate) struct Recipe {
    /// Lesson files, saved work and hand-ins know it by this, so it must not change.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) checking: Checking,
    pose: fn(&Position) -> Posed,
}

/// What `ask` may name.
#[rustfmt::skip]
pub(crate) static QUESTIONS: &[Recipe] = &[
    Recipe::question("winner", "Who wins?", |position| Ok(WhoWins::alone(position))),
    Recipe::question("value", "The value", |position| FindTheValue::pose(position, false)),
    Recipe::question("moves", "All winning moves", |position| Ok(WhoWins::and_how(position))),
    Recipe::question("sum", "Value and moves", |position| FindTheValue::pose(position, true)),
    Recipe::question("outcomes", "A table of P and N", |position| Labelling::pose_table(position, Outcomes)),
    Recipe::question("values", "A table of values", |position| Labelling::pose_table(position, Values)),
    Recipe::question("graph", "Label the graph", Labelling::pose_graph),
    Recipe::question("period", "The period", FindThePeriod::pose),
    Recipe::question("guess", "Guess the P-positions", GuessTheRule::pose),
    Recipe::question("disguise", "Unmask the disguise", Disguise::pose),
    Recipe::question("binary", "The size in binary", Binary::pose),
    Recipe::question("nim-sum", "The nim-sum of the sizes", NimSum::pose),
    Recipe::question("mex", "The mex of the sizes", Mex::pose),
];

/// What `work` may name. Every blank of these must be a box with a reason.
#[rustfmt::skip]
pub(crate) static WORKINGS: &[Recipe] = &[
    Recipe::working("outcomes", "A table of P and N", |position| Labelling::pose_table(position, Outcomes)),
    Recipe::working("values", "A table of values", |position| Labelling::pose_table(position, Values)),
    Recipe::working("graph", "A graph of P and N", |position| Labelling::pose_graph_in_order(position, Outcomes)),
    Recipe::working("graph-values", "A graph of values", |position| Labelling::pose_graph_in_order(position, Values)),
    Recipe::working("digits", "Base ten without carrying", Digits::pose),
    Recipe::working("bundles", "Bundles", Bundles::pose),
    Recipe::working("counting", "Counting in binary", Bundles::pose_counting),
    Recipe::working("nim-sum", "The nim-sum", |position| WholeSum::pose(position, Goal::NimSum)),
    Recipe::working("solve", "Solve it", |position| WholeSum::pose(position, Goal::Solve)),
    Recipe::working("win", "Solve it and win", |position| WholeSum::pose(position, Goal::Win)),
];

impl Recipe {
    pub(crate) const fn question(
        name: &'static str,
        title: &'static str,
        pose: fn(&Position) -> Posed,
    ) -> Self {
        Self { name, title, checking: Checking::AtTheEnd, pose }
    }

    const fn working(
        name: &'static str,
        title: &'static str,
        pose: fn(&Position) -> Posed,
    ) -> Self {
        Self { name, title, checking: Checking::BoxByBox, pose }
    }

    /// The problem, or a sentence that says what the position lacks for it.
    pub(crate) fn pose(&self, position: &Position) -> Posed {
        let posed = match position.can_move(&Budget::glance()) {
            Ok(_) => (self.pose)(position),
            Err(_) => Err("a smaller pile".into()),
        };
        posed.map_err(|needs| match self.checking {
            Checking::AtTheEnd => format!("This question needs {needs}."),
            Checking::BoxByBox => format!("This work needs {needs}."),
        })
    }
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.checking == other.checking
    }
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
