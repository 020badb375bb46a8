//! Games that are Nim in disguise.

/// How a board hides some Nim piles, and the reasons that a proof needs.
pub(crate) struct Disguise {
    pub(crate) piles: Vec<u64>,
    /// Which piles they are.
    pub(crate) mapping: &'static str,
    /// Why any of them can be made any smaller size by a move on the board.
    pub(crate) shrinking: &'static str,
    /// What the moves on the board do to the piles.
    pub(crate) moving: &'static str,
    /// How a move that adds to a pile is undone, if there are such moves.
    pub(crate) undoing: Option<&'static str>,
    /// Why play ends.
    pub(crate) ending: &'static str,
}
