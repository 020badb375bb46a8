//! The one trait that a game implements.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::{Leaves, Nimber, State};
use crate::figure::{Rich, words};
use crate::syntax::{NumberSet, Parsed, Reader};

/// Moves are made as they are asked for, since a pile may have 10^18 of them.
pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Leaves> + 'a>;

/// An impartial game in which play always ends. The defaults are those of a game of piles.
pub(crate) trait Ruleset: Send + Sync {
    /// The canonical notation, without a state: `sub{1,3,4}`. Equal notation means equal rules.
    fn notation(&self) -> String;

    /// The way that a person would type the rules alone: `1, 3, 4`.
    fn shorthand(&self) -> String {
        self.notation()
    }

    /// A few words for a button: "Take 1, 3 or 4".
    fn title(&self) -> String;

    /// The rule as a sentence.
    fn in_words(&self) -> String;

    /// What each move from `state` leaves. Moves that leave the same are listed once.
    fn moves<'a>(&'a self, state: &'a State) -> Moves<'a>;

    /// Whether a state is one pile, from which every move leaves smaller piles.
    fn is_pile(&self) -> bool {
        true
    }

    /// Whether a pile of n is worth n, so that its counters and its bits are the same thing.
    fn value_is_size(&self) -> bool {
        false
    }

    fn theorem(&self) -> Option<&dyn Theorem> {
        None
    }

    fn recurrence(&self) -> Recurrence<'_> {
        Recurrence::General
    }

    /// Reads the bracket that follows the rules, as the states of one or more parts.
    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        Ok(reader.numbers()?.iter().map(|number| State::pile(number.value)).collect())
    }

    fn write_state(&self, state: &State) -> String {
        state.iter().join(",")
    }

    /// Puts a move into words. `place` names the part, as in "pile 2".
    fn describe(&self, from: &State, leaves: &[State], place: &str) -> MoveWords {
        let taken = from.size() - leaves.iter().map(State::size).sum::<u64>();
        let left = words::list(leaves.iter().map(State::size), "and");
        MoveWords {
            brief: format!("Take {taken}"),
            sentence: format!("Take {taken} from {place}, leaving {left}"),
        }
    }
}

/// A way to solve states of any size without looking at their moves.
pub(crate) trait Theorem {
    fn value(&self, state: &State) -> Nimber;

    /// All the moves from `state` that leave the value `target`.
    fn moves_to<'a>(&'a self, state: &'a State, target: Nimber) -> Moves<'a>;

    /// The theorem in a line, for any state.
    fn statement(&self) -> Rich;

    /// Paragraphs that work out the value of `state`.
    fn working(&self, state: &State) -> Vec<Rich>;
}

/// How a pile's value follows from those of smaller piles, where the solver can make use of it.
#[derive(Clone, Copy)]
pub(crate) enum Recurrence<'a> {
    /// g(n) is the mex of g(n − s) for s in the set.
    Subtraction(&'a NumberSet),
    General,
}

pub(crate) struct MoveWords {
    /// For a button: "Take 4".
    pub(crate) brief: String,
    /// "Take 4 from pile 1, leaving 8".
    pub(crate) sentence: String,
}

/// A shared [`Ruleset`], compared by its notation.
#[derive(Clone)]
pub(crate) struct Rules(Arc<Named>);

struct Named {
    // First, so that unequal rules are told apart without reading long notation.
    hash: u64,
    notation: String,
    ruleset: Box<dyn Ruleset>,
}

impl Rules {
    pub(crate) fn new(ruleset: impl Ruleset + 'static) -> Self {
        let notation = ruleset.notation();
        let hash = FxBuildHasher.hash_one(&notation);
        Self(Arc::new(Named { hash, notation, ruleset: Box::new(ruleset) }))
    }

    /// What a move leaves, as short text: "8", or "2+5" for a split.
    pub(crate) fn write_leaves(&self, leaves: &[State]) -> String {
        leaves.iter().map(|state| self.write_state(state)).join("+")
    }
}

impl Deref for Rules {
    type Target = dyn Ruleset;

    fn deref(&self) -> &Self::Target {
        &*self.0.ruleset
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.hash, &self.0.notation) == (other.0.hash, &other.0.notation)
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.hash);
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.notation)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
