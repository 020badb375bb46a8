//! A file for each family of games, and the one catalog that lists them.

mod catalog;
mod nim;
mod subtraction;

pub(crate) use catalog::{CATALOG, Family, Parameter};
pub(crate) use nim::nim;
pub(crate) use subtraction::subtraction;
