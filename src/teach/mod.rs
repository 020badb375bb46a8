//! Learning by doing: guesses to test, games to play, exercises and lessons.

mod guess;

pub(crate) use guess::{Arena, Breach, Guess, Refutation, Trial, parse_guess};
