//! What a game is: rules, states, moves, positions and their values.

mod nimber;
mod position;
mod ruleset;
mod state;

pub use nimber::Outcome;
pub(crate) use nimber::{Nimber, mex, mex_of_set};
pub use position::Position;
pub(crate) use position::{MAX_PARTS, Move, Part};
pub(crate) use ruleset::{MoveWords, Moves, Recurrence, Rules, Ruleset, Theorem};
pub(crate) use state::{Leaves, State};
