//! Values, outcomes and winning moves.
//!
//! For each part the solver tries a theorem, then a table with its proved period, then a search. Where
//! a part is too large for those, it looks for a pattern that can be proved.

mod cells;
mod cycles;
mod dominoes;
mod endless;
mod huge;
mod knowledge;
mod misere;
mod octal;
mod packed;
mod patterned;
mod period;
mod proofs;
mod quotient;
mod rule_search;
mod search;
mod shared;
mod solution;
mod solver;
mod square;
mod store;
mod subtraction;
mod table;

pub(crate) use cycles::CyclicSum;
pub(crate) use knowledge::Knowledge;
pub(crate) use misere::{MisereNim, Tameness};
pub(crate) use patterned::{Patterned, numbers_of};
pub(crate) use period::{Argument, Period};
pub(crate) use proofs::{Effort, Ground, Proof, Proving};
pub(crate) use quotient::{Class, ClassName, ClassSum, Quotient, open_problem};
pub(crate) use solution::{MAX_LISTED, Options, Solution, Verdict};
pub(crate) use solver::{Method, Pattern, PileValues, Solver};
pub(crate) use square::MAX_SIDE;
pub(crate) use table::MAX_TABLE;
#[cfg(test)]
pub(crate) use table::tuned_values;

pub(crate) use crate::game::{Budget, Solved, Stop, Watch};
