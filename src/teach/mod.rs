//! Learning by doing: guesses to test, games to play, exercises, lessons, and a record of them.

mod dice;
mod exercise;
mod glossary;
mod guess;
mod lesson;
mod play;
mod progress;
mod worksheet;

pub(crate) use dice::Dice;
#[cfg(test)]
pub(crate) use exercise::Mistake;
pub(crate) use exercise::{Attempt, Level, Marking, Task, Topic, Worked};
pub(crate) use glossary::{GLOSSARY, glossed};
pub(crate) use guess::{Arena, Breach, Guess, Refutation, Trial, parse_guess};
pub(crate) use lesson::{Activity, Ask, Lesson, MAX_LESSON, Page, Text, course};
pub(crate) use play::{
    Game, Hints, Opponent, Quiz, Review, Seat, deal, hints, lone_pile, short_name, strategy,
};
pub(crate) use progress::{Change, Progress};
pub(crate) use worksheet::{Exercise, Handout, Worksheet};
