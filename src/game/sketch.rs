//! Games that are drawn as dots and lines.

use super::{Part, State};

/// Dots and lines, without a layout.
pub(crate) struct Sketch {
    /// The name of each vertex.
    pub(crate) vertices: Vec<String>,
    pub(crate) edges: Vec<(usize, usize)>,
    pub(crate) style: SketchStyle,
    /// The vertices that hold tokens, once for each token.
    pub(crate) tokens: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SketchStyle {
    /// Vertex 0 is the ground that the rest stands on, and a move cuts an edge.
    Grounded,
    /// A move follows an edge, which is an arrow.
    Arrows,
    /// A move is made at a vertex. The game knows each by one of these numbers.
    Plain(Vec<u64>),
}

impl Sketch {
    pub(crate) fn is_grounded(&self) -> bool {
        self.style == SketchStyle::Grounded
    }

    pub(crate) fn is_plain(&self) -> bool {
        matches!(self.style, SketchStyle::Plain(_))
    }
}

/// One change to a sketch. Vertices and edges are numbered as in the [`Sketch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// A line to another vertex, or to a new one.
    Join(usize, Option<usize>),
    /// A new vertex with no line, which only a plain sketch may have.
    Vertex,
    EraseEdge(usize),
    EraseVertex(usize),
    /// Puts a token on a vertex, or takes one off it. In a plain sketch, makes the move there.
    Token(usize),
}

/// The states are those of the parts that share one picture: a board, or the tokens of a bracket.
pub(crate) trait Sketched {
    fn sketch(&self, states: &[State]) -> Sketch;

    /// The parts after a stroke, or why it cannot be made.
    fn edited(&self, states: &[State], stroke: Stroke) -> Result<Vec<Part>, String>;
}
