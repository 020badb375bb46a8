//! Guessing a game's pattern, and putting a pattern into words.
//!
//! Nothing here is trusted. Whatever it comes up with goes to the prover, or is shown as observed.

mod cases;
mod condition;
mod feature;
mod learn;
mod quantity;
mod sample;
mod search;
mod sieve;
mod strategy;
mod stretches;
mod table;
mod tidy;
mod words;

pub(crate) use search::{Found, Sought, discover};
pub(crate) use strategy::strategy;
pub(crate) use table::{Point, Table, point};
pub(crate) use tidy::change_in;
pub(crate) use words::{WORDING, Wording, letters};
