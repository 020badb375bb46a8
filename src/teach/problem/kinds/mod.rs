//! A file for each kind of problem, with its question, its marking, its hints and its worked answer.

mod binary;
mod bundles;
mod design;
mod digits;
mod disguise;
mod equation;
mod guess;
mod labelling;
mod mex;
mod nim_sum;
mod period;
mod value;
mod who_wins;
mod whole_sum;
// These two serve both `value` and `who_wins`.
mod solving;
mod winning_moves;

use std::ops::RangeInclusive;

pub(crate) use binary::Binary;
pub(crate) use bundles::Bundles;
pub(crate) use design::Design;
pub(crate) use digits::Digits;
pub(crate) use disguise::Disguise;
pub(crate) use equation::Equation;
pub(crate) use guess::GuessTheRule;
pub(crate) use labelling::{Labelling, Over};
pub(crate) use mex::Mex;
pub(crate) use nim_sum::NimSum;
pub(crate) use period::FindThePeriod;
pub(crate) use value::FindTheValue;
pub(crate) use who_wins::WhoWins;
pub(crate) use whole_sum::{Goal, WholeSum};

use super::marking::{Checked, unfinished};
use crate::game::{Part, Position};

/// A problem about a position, or else what it needs of one: "one Nim pile".
pub(crate) type Posed = Result<super::Problem, String>;

/// The limits of what can be filled in by hand.
const MOST_SIZES: u64 = 40;
const MOST_ROWS: usize = 6;
const LARGEST: u64 = 255;

const MEX_METHOD: &str = "List the values that one move can leave, and take the first of 0, 1, 2, … \
    that is missing.";

fn work_backwards(position: &Position) -> String {
    let draws = if position.must_end() { "" } else { " What never gets a label is a draw." };
    format!("Work back from the end of the game. {}{draws}", position.ending().labelling_rule())
}

/// A course meets two Nim piles before it meets the nim-sum.
fn is_mirror(position: &Position) -> bool {
    position.is_nim() && !position.is_misere() && position.parts().len() == 2
}

fn needs_normal_play(position: &Position) -> Result<(), String> {
    if position.is_misere() { Err("a game in which the last move wins".into()) } else { Ok(()) }
}

fn only_pile(position: &Position) -> Option<&Part> {
    match position.parts() {
        [pile] if pile.rules.is_pile() => Some(pile),
        _ => None,
    }
}

/// The sizes, if it is so many Nim piles with none above `largest`.
fn nim_sizes(position: &Position, count: RangeInclusive<usize>, largest: u64) -> Option<Vec<u64>> {
    let sizes: Vec<u64> = position.parts().iter().filter_map(Part::size).collect();
    let fits = count.contains(&sizes.len()) && sizes.iter().all(|&size| size <= largest);
    (position.is_nim() && fits).then_some(sizes)
}

/// The sizes that an answer gives.
fn typed_nim_sizes(text: &str) -> Checked<Vec<u64>> {
    let position: Position = text.parse()?;
    if !position.is_nim() || position.is_misere() {
        return Err(unfinished("Give the sizes of some Nim piles, such as 3, 5, 7."));
    }
    Ok(position.parts().iter().map(|part| part.state.size()).collect())
}

/// How many digits the longest of some numbers has.
fn width(numbers: &[u64], base: u64) -> u32 {
    numbers.iter().map(|number| number.max(&1).ilog(base) + 1).max().unwrap_or(1)
}
