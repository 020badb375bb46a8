//! Games that are drawn as dots and lines.

use super::{Part, State};

/// Dots and lines, without a layout.
pub(crate) struct Sketch {
    /// The name of each vertex.
    pub(crate) vertices: Vec<String>,
    pub(crate) edges: Vec<(usize, usize)>,
    /// Whether vertex 0 is the ground that the rest stands on. If not, the edges are arrows.
    pub(crate) is_grounded: bool,
    /// The vertices that hold tokens, once for each token.
    pub(crate) tokens: Vec<usize>,
}

/// One change to a sketch. Vertices and edges are numbered as in the [`Sketch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// A line to another vertex, or to a new one.
    Join(usize, Option<usize>),
    EraseEdge(usize),
    EraseVertex(usize),
    /// Puts a token on a vertex, or takes one off it.
    Token(usize),
}

/// The states are those of the parts that share one picture: a board, or the tokens of a bracket.
pub(crate) trait Sketched {
    fn sketch(&self, states: &[State]) -> Sketch;

    /// The parts after a stroke, or why it cannot be made.
    fn edited(&self, states: &[State], stroke: Stroke) -> Result<Vec<Part>, String>;
}
