//! Values, outcomes and winning moves.
//!
//! For each part the solver tries a theorem, then a table with its proved period, then a search.

mod budget;
mod packed;
mod period;
mod search;
mod solution;
mod solver;
mod subtraction;
mod table;

pub(crate) use budget::{Budget, Solved, Stop, Watch};
pub(crate) use period::Period;
pub(crate) use solution::{MAX_LISTED, Options, Solution};
pub(crate) use solver::{Method, PileValues, Solver};
pub(crate) use table::MAX_TABLE;
