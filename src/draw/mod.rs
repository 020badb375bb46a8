//! The diagrams, each a [`Figure`](crate::figure::Figure) made from the solver's answers.

mod bit_grid;
mod bits;
mod counters;
mod diagram;
mod folded;
mod graph;
mod graph_layout;
mod ladder;
mod layouts;
mod mark_table;
mod number_line;
mod pile_row;
mod players;
pub(crate) mod plot;
mod reach;
mod replay;
mod sheet;
mod size_table;
mod sketch;
mod square_table;
mod tabletop;
mod thumbnail;
mod value_table;
mod windows;

pub(crate) use bit_grid::{BitGrid, BitRow};
pub(crate) use bits::BitColumns;
pub(crate) use counters::{Counters, Grouping};
pub(crate) use diagram::Diagram;
pub(crate) use folded::FoldOf;
pub(crate) use graph::GraphDrawing;
pub(crate) use ladder::Ladder;
pub(crate) use layouts::{Layouts, Places};
pub(crate) use mark_table::mark_table;
pub(crate) use number_line::NumberLine;

pub(crate) use pile_row::hue_of;
pub(crate) use players::{Avatar, Haul, confetti, tray};
pub(crate) use replay::{Replay, Stage, position_card};
pub(crate) use sheet::{Entry, Sheet};
pub(crate) use size_table::SizeTable;
pub(crate) use sketch::{SketchDrawing, SketchLook};
pub(crate) use square_table::{SquareTable, SquareTableOf};
pub(crate) use tabletop::{Spread, TableInput, Tabletop, panels};
pub(crate) use thumbnail::{glimpse, thumbnail};
pub(crate) use value_table::{TableLook, ValueTable, ValueTableOf};
pub(crate) use windows::Windows;
