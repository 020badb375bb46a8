//! A file for each family of games, and the one catalog that lists them.

mod all_but;
mod catalog;
mod chomp;
mod code;
mod coins;
mod fibonacci;
mod graph;
mod hackenbush;
mod lasker;
mod moore;
mod nim;
mod nimble;
mod props;
mod range;
mod sliding;
mod staircase;
mod subtraction;
mod take;
mod wythoff;

pub(crate) use catalog::{CATALOG, Family, Parameter, samples};
pub(crate) use chomp::{bitten_square, chomp};
pub(crate) use code::{code, with_code};
pub(crate) use nim::{nim, piles};
#[cfg(test)]
pub(crate) use range::TakeRange;
pub(crate) use subtraction::subtraction;
pub(crate) use take::{at_condition, take};
