//! What has been done so far on one page, so that it is there when the learner comes back.

use serde::{Deserialize, Serialize};

use crate::game::{Move, Outcome, Position};
use crate::solve::Budget;
use crate::teach::Attempt;

/// The most moves of a position that are looked through for a saved one.
const MOVES: usize = 5000;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SavedWork {
    /// What the page asked. If a later course asks something else there, the work is not used.
    pub(crate) about: String,
    /// The boxes of the working that are right.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) filled: Vec<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) texts: [String; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) says_p: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) says_drawn: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) cells: Vec<Option<u64>>,
    /// Each is a part, counted from 0, and the states that it leaves.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) moves: Vec<(usize, Vec<Vec<u64>>)>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) goes_second: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_checked: bool,
    /// The first try that was checked and found wrong.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) first_wrong: Option<Box<SavedWork>>,
}

fn stored(mv: &Move) -> (usize, Vec<Vec<u64>>) {
    (mv.part, mv.leaves.iter().map(|state| state.to_vec()).collect())
}

impl SavedWork {
    pub(crate) fn is_attempted(&self) -> bool {
        self.texts.iter().any(|text| !text.trim().is_empty())
            || self.says_p.is_some()
            || self.cells.iter().any(Option::is_some)
            || !(self.moves.is_empty() && self.filled.is_empty())
    }

    pub(crate) fn of_moves<'a>(moves: impl IntoIterator<Item = &'a Move>) -> Self {
        Self { moves: moves.into_iter().map(stored).collect(), ..Self::default() }
    }

    pub(crate) fn of_attempt(attempt: &Attempt) -> Self {
        Self {
            texts: attempt.texts.clone(),
            says_p: attempt.outcome.map(Outcome::is_p),
            says_drawn: attempt.outcome.is_some_and(Outcome::is_drawn),
            cells: attempt.cells.clone(),
            ..Self::of_moves(&attempt.moves)
        }
    }

    /// The saved move with this number, if it can be made here. A file may say anything.
    pub(crate) fn move_in(&self, index: usize, position: &Position) -> Option<Move> {
        let (saved, all) =
            (self.moves.get(index)?, position.first_moves(MOVES, &Budget::glance()).ok()?);
        let mirrored = (saved.0, saved.1.iter().rev().cloned().collect());
        let mv = all.into_iter().find(|mv| [saved, &mirrored].contains(&&stored(mv)))?;
        Some(if stored(&mv) == *saved {
            mv
        } else {
            Move { leaves: mv.leaves.into_iter().rev().collect(), ..mv }
        })
    }

    /// `position` is the one that its moves are in.
    pub(crate) fn attempt(&self, position: Option<&Position>) -> Attempt {
        Attempt {
            texts: self.texts.clone(),
            outcome: self.says_p.map(|is_p| match (is_p, self.says_drawn) {
                (true, _) => Outcome::P,
                (_, true) => Outcome::D,
                _ => Outcome::N,
            }),
            moves: (0..self.moves.len().min(40))
                .filter_map(|index| self.move_in(index, position?))
                .collect(),
            cells: self.cells.clone(),
        }
    }
}
