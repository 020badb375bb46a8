//! How a game looks, and how it is played by clicking.

use super::{Canvas, Gesture, Piece, Place, Sketched, State};

/// A game's picture. The defaults draw a pile of counters.
pub(crate) trait RuleBoard {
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
