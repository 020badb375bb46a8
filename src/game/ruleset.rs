//! The one trait that a game implements.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::{Canvas, Gesture, Leaves, Piece, Place, Sketched, State, Theorem};
use crate::figure::words;
use crate::syntax::{Code, Condition, Number, NumberSet, ParseError, Parsed, Reader};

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

    /// Whether some move from `state` leaves `leaves`, which are in order. Games whose states may
    /// have too many moves to go through say so directly.
    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        let alike =
            self.theorem().and_then(|theorem| theorem.moves_to(state, theorem.value(&leaves[0])?));
        alike.unwrap_or_else(|| self.moves(state)).any(|found| *found == *leaves)
    }

    fn kind(&self) -> Kind {
        Kind::Pile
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

    /// Makes a state of some numbers, or says why they are not one.
    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        Ok(numbers.iter().copied().collect())
    }

    /// Reads the bracket that follows the rules, as the states of its parts.
    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let start = reader.here().start;
        let numbers = reader.numbers()?;
        if self.kind() == Kind::Pile {
            let pile =
                |number: &Number| self.checked(&[number.value]).map_err(|why| number.fault(why));
            return numbers.iter().map(pile).collect();
        }
        match self.checked(&numbers.iter().map(|number| number.value).collect_vec()) {
            Ok(state) => Ok(vec![state]),
            // A game that has no empty state still has an empty bracket, which holds no part.
            Err(_) if numbers.is_empty() => Ok(Vec::new()),
            Err(why) => Err(ParseError::new(reader.since(start), why)),
        }
    }

    fn write_state(&self, state: &State) -> String {
        state.iter().join(",")
    }

    /// The name of a board's number, such as "row 2", if it is a quantity that can be varied.
    fn dial(&self, _slot: usize) -> Option<String> {
        None
    }

    /// Puts a move into words. `place` names a pile, as in "pile 2"; boards have no need of it.
    fn describe(&self, from: &State, leaves: &[State], place: &str) -> MoveWords {
        let taken = from.size() - leaves.iter().map(State::size).sum::<u64>();
        let left = words::list(leaves.iter().map(State::size), "and");
        match taken {
            0 => MoveWords::new("Split", format!(" {place} into {left}")),
            _ => MoveWords::new(format!("Take {taken}"), format!(" from {place}, leaving {left}")),
        }
    }

    /// What a pile is made of.
    fn piece(&self) -> Piece {
        Piece::Counter
    }

    /// Draws a board, with spots that edit it. Piles and sketches are drawn for their games.
    fn draw(&self, _state: &State, _canvas: &mut Canvas<'_>) {}

    /// What clicking on these places of a board does, or `None` if no move starts that way.
    /// In a sketch, a place is the number of an edge.
    fn gesture(&self, _state: &State, _places: &[Place]) -> Option<Gesture> {
        None
    }

    /// For a game that is drawn as dots and lines.
    fn sketched(&self) -> Option<&dyn Sketched> {
        None
    }
}

/// What a state is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One pile, from which every move leaves smaller piles. A bracket holds several.
    Pile,
    /// One token on a board that the rules hold. A bracket holds several.
    Token,
    /// A whole board, which fills its bracket.
    Board,
}

/// The rows of a square table of a two-number game's values, given its side.
pub(crate) type Rows = fn(usize) -> Box<dyn Iterator<Item = Vec<u16>>>;

/// How values follow from those of smaller states, where the solver can make use of it.
#[derive(Clone, Copy)]
pub(crate) enum Recurrence<'a> {
    /// g(n) is the mex of g(n − s) for s in the set.
    Subtraction(&'a NumberSet),
    /// g(n) is the mex of g(n − k) for each k that meets the condition, which may have a fault.
    Condition(&'a Condition),
    /// A take-and-break code.
    Code(&'a Code),
    /// The game has a quick way to fill in its own table.
    Square(Rows),
    General,
}

pub(crate) struct MoveWords {
    /// For a button: "Take 4".
    pub(crate) brief: String,
    /// "Take 4 from pile 1, leaving 8".
    pub(crate) sentence: String,
}

impl MoveWords {
    /// The sentence is `brief` and then `rest`.
    pub(crate) fn new(brief: impl Into<String>, rest: impl fmt::Display) -> Self {
        let brief = brief.into();
        Self { sentence: format!("{brief}{rest}"), brief }
    }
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

    pub(crate) fn is_pile(&self) -> bool {
        self.kind() == Kind::Pile
    }

    /// A pile game's rule in words, and then some of its moves.
    pub(crate) fn echo(&self) -> String {
        if !self.is_pile()
            || matches!(self.recurrence(), Recurrence::Subtraction(_))
            || self.value_is_size()
        {
            return self.in_words();
        }
        let has_moves = |size: &u64| {
            self.checked(&[*size]).is_ok_and(|pile| self.moves(&pile).next().is_some())
        };
        let Some(size) = (6..=12).find(has_moves) else { return self.in_words() };
        let left =
            self.moves(&State::pile(size)).map(|leaves| self.write_leaves(&leaves)).collect_vec();
        format!(
            "{} From {size} you can leave {}.",
            self.in_words(),
            words::list(words::shortened(left, 8), "or")
        )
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
