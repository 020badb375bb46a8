//! A file for each family of games, and the one catalog that lists them.

mod all_but;
mod catalog;
mod chomp;
mod clauses;
mod code;
mod coin_row;
mod coins;
mod cram;
mod fibonacci;
mod graph;
mod hackenbush;
mod invented;
mod lasker;
mod moore;
mod nim;
mod nim_product;
mod nimble;
mod node_kayles;
mod props;
mod range;
mod sliding;
mod staircase;
mod subtraction;
mod take;
mod wythoff;

pub(crate) use catalog::{CATALOG, Family, Group, MakeRules, Parameter, samples};
pub(crate) use chomp::{bitten_square, chomp};
pub(crate) use code::{code, with_code};
pub(crate) use fibonacci::{fibonacci, zeckendorf};
pub(crate) use hackenbush::hackenbush;
pub(crate) use invented::{CoinLine, clause_in_words, ending_in_words};
pub(crate) use moore::moore_with;
pub(crate) use nim::{nim, piles};
pub(crate) use nim_product::nim_product;
#[cfg(test)]
pub(crate) use range::TakeRange;
pub(crate) use subtraction::subtraction;
pub(crate) use take::take_in_words;
pub(crate) use wythoff::{times_phi, wythoff};
