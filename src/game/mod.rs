//! What a game is: rules, states, moves, positions and their values.

mod board;
mod budget;
mod canvas;
mod disguise;
mod gesture;
mod nimber;
mod piece;
mod pile_layout;
mod position;
mod rules;
mod ruleset;
mod sketch;
mod state;
mod tabled;
mod theorem;
mod words;

pub(crate) use board::RuleBoard;
pub(crate) use budget::{Budget, Solved, Stop, Watch};
pub(crate) use canvas::Canvas;
pub(crate) use disguise::Disguise;
pub(crate) use gesture::{Gesture, Place, Played};
pub use nimber::Outcome;
pub(crate) use nimber::{Nimber, mex, mex_of_set};
pub(crate) use piece::{Piece, coin, coin_on_edge, queen};
pub(crate) use pile_layout::{PileLayout, Pitches};
pub use position::Position;
pub(crate) use position::{Edit, Ending, MAX_PARTS, Move, Part};
pub(crate) use rules::Rules;
pub(crate) use ruleset::{FoundMoves, Kind, Moves, Recurrence, Rows, Ruleset, unfailing};
pub(crate) use sketch::{Sketch, Sketched, Stroke};
pub(crate) use state::{Leaves, State};
pub(crate) use tabled::{MOST_COINS, TableShape, TabledGame};
pub(crate) use theorem::{Citation, Finding, Repeat, Theorem};
pub(crate) use words::{MoveWords, RuleWords, read_numbers};
