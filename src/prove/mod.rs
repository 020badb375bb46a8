//! Deciding, for numbers of every size, whether a claim about a game is true.
//!
//! The rules become automata, and so does the claim. It is true of the P-positions if play ends, no
//! move stays among them, and from anywhere else some move enters them. Nothing here guesses: a
//! claim may come from anywhere, and a poor one costs only time.

mod bracket;
mod choice;
mod claims;
mod compiled;
mod formula;
mod number;
mod progress;
mod prover;
mod rounding;
mod rule;
mod setting;
mod statement;
mod translator;
mod truth;
mod values;

pub(crate) use claims::Claim;
pub(crate) use compiled::{Aim, Reached};
pub(crate) use progress::{Measure, Progress};
pub(crate) use prover::{Certificate, Obstacle, Prover};
pub(crate) use setting::{MOST_NUMBERS, Setting, Source, Way};
#[cfg(test)]
pub(crate) use statement::bracketed;
pub(crate) use statement::{MoveCase, stated, stated_values};
pub(crate) use translator::Doubt;
pub(crate) use values::{Scale, Values};

use crate::automata::Track;

/// The track of a position's value.
pub(crate) const VALUE: Track = Track(3);
/// The tracks from here on are for numbers that are hidden again.
const FIRST_HIDDEN: u32 = 64;

/// The tracks of a position's numbers.
pub(crate) fn position_tracks(count: usize) -> Vec<Track> {
    (0..count as u32).map(Track).collect()
}

pub(crate) fn is_of_position(track: Track) -> bool {
    track < VALUE
}

/// Where a number of a position stands when it is one of the parts that a move leaves.
fn left_in(part: usize, track: Track) -> Track {
    Track(VALUE.0 + 1 + (MOST_NUMBERS * part) as u32 + track.0)
}
