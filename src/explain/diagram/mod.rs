//! The diagrams, each a [`Figure`](crate::figure::Figure) made from the solver's answers.

mod counters;
mod graph;
mod graph_layout;
mod number_line;
mod reach;
mod sketch;
mod square_table;
mod thumbnail;
mod value_table;

pub(crate) use counters::{Counters, PILE_HINT, Pile, counters_caption};
pub(crate) use graph::GraphDrawing;
pub(crate) use number_line::NumberLine;
pub(crate) use reach::Reach;
pub(crate) use sketch::{SketchDrawing, SketchLook};
pub(crate) use square_table::SquareTable;
pub(crate) use thumbnail::thumbnail;
pub(crate) use value_table::{TableLook, ValueTable};
