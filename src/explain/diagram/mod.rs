//! The diagrams, each a [`Figure`](crate::figure::Figure) made from the solver's answers.

mod bit_grid;
mod counters;
mod folded;
mod graph;
mod graph_layout;
mod ladder;
mod layouts;
mod mark_table;
mod number_line;
mod reach;
mod sheet;
mod sketch;
mod sketch_layout;
mod square_table;
mod stage;
mod tabletop;
mod thumbnail;
mod value_table;
mod windows;

pub(crate) use bit_grid::{BitGrid, BitRow};
pub(crate) use counters::{Counters, PILE_HINT, Pile, counters_caption};
pub(crate) use folded::Folded;
pub(crate) use graph::GraphDrawing;
pub(crate) use ladder::Ladder;
pub(crate) use layouts::{Layouts, Places};
pub(crate) use mark_table::mark_table;
pub(crate) use number_line::NumberLine;
pub(crate) use reach::Reach;
pub(crate) use sheet::{Entry, Sheet};
pub(crate) use sketch::{SketchDrawing, SketchLook};
pub(crate) use square_table::SquareTable;
pub(crate) use stage::Diagram;
pub(crate) use tabletop::{Hand, Tabletop, panels};
pub(crate) use thumbnail::{glimpse, thumbnail};
pub(crate) use value_table::{TableLook, ValueTable};
pub(crate) use windows::Windows;
