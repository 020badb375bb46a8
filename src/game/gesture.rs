//! Making a move by clicking on a board.

use super::{Leaves, State};

/// Somewhere on a board. What its numbers mean is up to the game.
pub(crate) type Place = [u64; 2];

/// What the places clicked so far add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gesture {
    /// The move that they make, if they make one yet.
    pub(crate) leaves: Option<Leaves>,
    /// Whether another click could make a different move.
    pub(crate) can_go_on: bool,
}

impl Gesture {
    pub(crate) const BEGUN: Self = Self { leaves: None, can_go_on: true };

    pub(crate) fn finished(state: State) -> Self {
        Self::so_far(state, false)
    }

    pub(crate) fn so_far(state: State, can_go_on: bool) -> Self {
        Self { leaves: Some(state.alone()), can_go_on }
    }
}
