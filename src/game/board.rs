//! How a game looks, and how it is played by clicking.

use std::ops::Range;

use kurbo::Size;

use super::{Canvas, Gesture, Leaves, Piece, Place, Sketched, State};

/// A game's picture. The defaults draw a pile of counters.
pub(crate) trait RuleBoard {
    /// What a pile is made of.
    fn piece(&self) -> Piece {
        Piece::Counter
    }

    /// Whether a pile is a row, which a move may part. Its pieces then have neighbours.
    fn is_row(&self) -> bool {
        false
    }

    /// The pieces that go when this one of a row is chosen, where the rule itself says so.
    fn taken_with(&self, _piece: u64, _size: u64) -> Option<Range<u64>> {
        None
    }

    /// The least room in which a board can be made out and played on.
    fn least_room(&self, _state: &State) -> Size {
        Size::new(240.0, 120.0)
    }

    /// Draws a board, with spots that edit it. Piles and sketches are drawn for their games.
    fn draw(&self, _state: &State, _canvas: &mut Canvas<'_>) {}

    /// What clicking on these places of a board does, or `None` if no move starts that way.
    /// In a sketch, a place is the number of an edge.
    fn gesture(&self, _state: &State, _places: &[Place]) -> Option<Gesture> {
        None
    }

    /// For a board that falls apart where it lies, the one board that these parts make together.
    fn joined(&self, _parts: &[State]) -> Option<State> {
        None
    }

    /// The parts of such a board that no longer touch, which can be valued apart.
    fn regions(&self, state: &State) -> Leaves {
        state.clone().alone()
    }

    /// For a game that is drawn as dots and lines.
    fn sketched(&self) -> Option<&dyn Sketched> {
        None
    }
}
