//! What a game is: rules, states, moves, positions and their values.

mod canvas;
mod disguise;
mod gesture;
mod nimber;
mod position;
mod ruleset;
mod sketch;
mod state;
mod theorem;

pub(crate) use canvas::{Canvas, Piece};
pub(crate) use disguise::Disguise;
pub(crate) use gesture::{Gesture, Place};
pub use nimber::Outcome;
pub(crate) use nimber::{Nimber, mex, mex_of_set};
pub use position::Position;
pub(crate) use position::{Ending, MAX_PARTS, Move, Part};
pub(crate) use ruleset::{Kind, MoveWords, Moves, Recurrence, Rows, Rules, Ruleset};
pub(crate) use sketch::{Sketch, Sketched, Stroke};
pub(crate) use state::{Leaves, State};
pub(crate) use theorem::{Citation, Repeat, Theorem};
