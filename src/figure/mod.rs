//! Pictures and rich text as data, so that each is made once for every front end.

mod face;
mod formula;
mod ink;
mod motion;
mod paragraph;
mod picture;
mod pixels;
mod rich;
mod shape;
#[cfg(feature = "cli")]
mod tracing;
mod typeface;
pub(crate) mod words;

pub(crate) use face::{Face, FontFile, find_fonts_with};
pub(crate) use formula::Formula;
pub(crate) use ink::{Hue, Ink, Medium};
pub(crate) use paragraph::{fitting_type, lines, paragraph, places_of_words};
pub(crate) use picture::{Figure, Mark, Thing};
pub(crate) use pixels::Pixels;
pub(crate) use rich::{Phrase, Rich, rich};
pub(crate) use shape::{Anchor, Pen, Shape, Type};
#[cfg(feature = "cli")]
pub(crate) use tracing::{font, trace};
pub(crate) use typeface::{BASELINE, Glyph, glyphs};

/// Names the thing that a phrase or a shape stands for. Things with equal tags light up together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    /// A part of the position, counted from 0.
    Part(usize),
    /// One bit of a part's value, which is also one bundle of counters.
    Bit {
        part: usize,
        column: u32,
    },
    /// The bits worth 2 to this power.
    Column(u32),
    /// The nim-sum.
    Sum,
    /// The move in one part that leaves these states.
    Move {
        part: usize,
        leaves: Vec<Vec<u64>>,
    },
    /// The position with one part set to these states.
    Edit {
        part: usize,
        states: Vec<Vec<u64>>,
    },
    /// A pile size in a table of values.
    Cell(u64),
    /// A place in a table of two numbers.
    Square([u64; 2]),
    /// An option in a list of them.
    Option(usize),
    /// A place on a number line.
    Number(u64),
    /// A node of a game graph.
    Node(usize),
    /// Somewhere on a part's board that is chosen to make a move.
    Place {
        part: usize,
        at: [u64; 2],
    },
    /// A dot or a line in the sketch of a part.
    Vertex {
        part: usize,
        index: usize,
    },
    Edge {
        part: usize,
        index: usize,
    },
}
