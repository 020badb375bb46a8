//! The mathematics of a game.

use super::{Budget, Leaves, Solved, State, Theorem};
use crate::syntax::{Code, Invention, NumberSet};

/// Moves are made as they are asked for, since a pile may have 10^18 of them.
pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Leaves> + 'a>;

/// Moves that may take work to find, or turn out to make no sense. Nothing follows an error.
pub(crate) type FoundMoves<'a> = Box<dyn Iterator<Item = Solved<Leaves>> + 'a>;

/// For rules that come by each move at once.
pub(crate) fn unfailing<'a>(moves: impl Iterator<Item = Leaves> + 'a) -> FoundMoves<'a> {
    Box::new(moves.map(Ok))
}

/// An impartial game. The defaults are those of a game of piles.
pub(crate) trait Ruleset: Send + Sync {
    /// What each move from `state` leaves. Moves that leave the same are listed once.
    /// Whoever takes the moves pays for them, and the rules pay for any work between them.
    fn moves<'a>(&'a self, state: &'a State, budget: &'a Budget) -> FoundMoves<'a>;

    /// Whether some move from `state` leaves `leaves`, which are in order. Games whose states may
    /// have too many moves to go through say so directly.
    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        let alike =
            self.theorem().and_then(|theorem| theorem.moves_to(state, theorem.value(&leaves[0])?));
        let budget = Budget::new(Budget::DEFAULT);
        let moves = alike.map_or_else(|| self.moves(state, &budget), unfailing);
        moves.map_while(Result::ok).any(|found| *found == *leaves)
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

    /// Whether play is sure to end. If not, the solver looks out for cycles and endless growth.
    fn always_ends(&self) -> bool {
        true
    }

    /// Where numbers can grow, the largest that the rules name, which is often where they stop.
    fn horizon(&self) -> u64 {
        0
    }

    /// Whether the rules say for themselves who wins or loses, which leaves no sense to misère play.
    fn has_endings(&self) -> bool {
        false
    }

    /// Whether no move may leave this state, so that a plot or a guess has nothing to say of it.
    fn is_barred(&self, _state: &State) -> bool {
        false
    }

    /// The least that a number of a position may be: 1 where 0 makes no position of the game.
    fn least_number(&self) -> u64 {
        0
    }

    /// Does any long work that the theorem needs before it can value `state` at once.
    fn prepare(&self, _state: &State, _budget: &Budget) -> Solved<()> {
        Ok(())
    }

    /// Makes a state of some numbers, or says why they are not one.
    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        Ok(numbers.iter().copied().collect())
    }
}

/// What a state is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One pile, from which every move leaves smaller piles. A bracket holds several.
    Pile,
    /// One number, which a move may also raise or split. A bracket holds several.
    Number,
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
    /// A typed rule on a few numbers, which may have a fault.
    Rule(&'a Invention),
    /// A take-and-break code.
    Code(&'a Code),
    /// The game has a quick way to fill in its own table.
    Square(Rows),
    /// A state is some [`Squares`](super::Squares), and a move covers two that lie side by side.
    Dominoes,
    General,
}
