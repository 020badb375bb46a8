//! What is said of a game whose numbers may grow for ever.

use itertools::Itertools;

use super::{Budget, Solved, Stop};
use crate::figure::words;

/// The longest line of play that is followed in such a game.
const LONGEST_PLAY: usize = 2_000_000;

fn name(state: &[u64]) -> String {
    match state {
        [number] => number.to_string(),
        _ => words::both_ends(&format!("({})", state.iter().format(", ")), 40),
    }
}

pub(super) fn check_length(moves: usize) -> Solved<()> {
    let message = "This needs a game longer than the limit of two million moves.";
    if moves > LONGEST_PLAY { Err(Stop::PastLimit(message.into())) } else { Ok(()) }
}

/// Why a search from `start` stopped at `reached`. If that is far larger, the game may have no bound.
pub(super) fn stopped(
    stop: Stop,
    [start, reached]: [&[u64]; 2],
    ending: &str,
    budget: &Budget,
) -> Stop {
    let size = |state: &[u64]| state.iter().fold(0u64, |sum, &number| sum.saturating_add(number));
    let has_grown = size(reached) / 8 > size(start) + 16;
    let is_final = match stop {
        Stop::PastLimit(_) => true,
        // A small budget gives way to a larger one.
        Stop::OverBudget => budget.spent() > Budget::DEFAULT / 32,
        Stop::Fault(_) | Stop::Cycle | Stop::Cancelled => false,
    };
    match has_grown && is_final {
        true => Stop::PastLimit(format!(
            "From {}, play reached {} and was still growing. If the game should stop, give it an \
             ending, such as “lose if {ending} > 100”.",
            name(start),
            name(reached)
        )),
        false => stop,
    }
}
