//! Problems: a question, with typed blanks to fill in.
//!
//! A [`Problem`] holds no answer and no state. An [`Attempt`] is one learner's go at it.

mod attempt;
mod dealing;
mod entry;
mod form;
pub(crate) mod kinds;
mod marking;
mod mistakes;
mod reasons;
mod recipes;
mod solution;
mod topics;

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

pub(crate) use attempt::{Assignment, Attempt, AttemptEvent, Checking, Feedback, HINTS, Keystroke};
pub(crate) use entry::{Entries, Entry, Input};
pub(crate) use form::Form;
use itertools::Itertools;
pub(crate) use marking::{Checked, Marking};
pub(crate) use mistakes::{Diagnosis, Mistake};
pub(crate) use recipes::{QUESTIONS, Recipe, WORKINGS};
pub(crate) use solution::WorkedSolution;
pub(crate) use topics::{Level, Seeded, Topic};

use super::comparable::Comparable;
use crate::explain::{Block, rules_by_part};
use crate::figure::{Rich, rich};
use crate::game::{Position, TabledGame};
use crate::solve::{Solved, Solver};

/// One kind of problem. Only the question and the form must be given, if every blank has a reason.
pub(crate) trait ProblemKind: Comparable + fmt::Debug + Send + Sync {
    fn question(&self) -> String;

    /// The blanks, and the pictures that they stand in.
    fn form(&self, solver: &mut Solver) -> Solved<Form>;

    /// Checks a whole answer, in which every field has something.
    fn check(&self, form: &Form, entries: &Entries, _solver: &mut Solver) -> Checked {
        marking::box_by_box(form, entries)
    }

    /// A nudge, and then a method. The third hint is the answer.
    fn hints(&self) -> [String; 2] {
        ["Start with the first box.", "Each box follows from those before it."].map(String::from)
    }

    fn solution(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        Ok(WorkedSolution::filling_in(&self.form(solver)?))
    }

    /// The position that it is about, if it is about one.
    fn position(&self) -> Option<Position> {
        None
    }

    /// What must be said under the question for it to be answered.
    fn rules(&self) -> Vec<Block> {
        self.position().map(|position| rules_in_words(&position)).unwrap_or_default()
    }

    /// A problem whose boxes lead to the answer, to be filled in beside this one.
    /// `has_example` says that the first boxes will be given.
    fn working(&self, _has_example: bool) -> Option<Problem> {
        None
    }

    /// Whether it makes sense only for a game that is sure to end.
    fn needs_an_end(&self) -> bool {
        false
    }

    /// Whether the usual mistakes all give a wrong answer. Practice deals only such problems.
    fn is_telling(&self, _solver: &mut Solver) -> Solved<bool> {
        Ok(true)
    }

    /// The game whose table of sizes answers it. A worksheet avoids two problems on one table.
    fn table(&self) -> Option<TabledGame> {
        None
    }

    fn room_on_paper(&self) -> Room {
        Room::lines(4)
    }
}

/// What a worksheet leaves free under a problem, for working by hand.
pub(crate) struct Room {
    pub(crate) lines: u8,
    pub(crate) has_empty_table: bool,
}

impl Room {
    pub(crate) fn lines(lines: u8) -> Self {
        Self { lines, has_empty_table: false }
    }

    const EMPTY_TABLE: Self = Self { lines: 1, has_empty_table: true };
}

/// A problem of any kind.
#[derive(Clone)]
pub(crate) struct Problem(Arc<dyn ProblemKind>);

impl Problem {
    pub(crate) fn new(kind: impl ProblemKind) -> Self {
        Self(Arc::new(kind))
    }

    /// Its numbers, if it is of this kind.
    pub(crate) fn of_kind<Kind: ProblemKind>(&self) -> Option<&Kind> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(crate) fn headline(&self) -> Block {
        Block::Text(Rich::strong(self.question()))
    }

    /// The question, and the rules under it.
    pub(crate) fn as_put(&self) -> Vec<Block> {
        [vec![self.headline()], self.rules()].concat()
    }
}

impl Deref for Problem {
    type Target = dyn ProblemKind;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn ending_in_words(position: &Position) -> Rich {
    if position.is_misere() {
        rich!["The last move ", Rich::strong("loses"), "."]
    } else {
        "The last move wins.".into()
    }
}

/// The rules of each part, and the ending.
fn rules_in_words(position: &Position) -> Vec<Block> {
    let ending = ending_in_words(position);
    if let Ok(rules) = position.parts().iter().map(|part| &part.rules).all_equal_value() {
        return vec![Block::Text(rich![rules.in_words(), " ", ending])];
    }
    // A question has nothing for the numbers of the parts to link to.
    let unlinked = |line: Rich| Block::Item(line.to_string().into());
    rules_by_part(position).map(unlinked).chain([Block::Text(ending)]).collect()
}
