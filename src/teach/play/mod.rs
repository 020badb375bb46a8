//! Playing: a game, an opponent, and a match that keeps the score, the help and the prizes.

mod deal;
mod game;
mod hints;
mod inside;
mod matches;
mod opponent;
mod quiz;
mod review;
mod strategy;

pub(crate) use deal::DealOf;
#[cfg(test)]
pub(crate) use deal::deal;
pub(crate) use game::{Game, Seat};
pub(crate) use hints::{Hints, hints};
pub(crate) use inside::grid_note;
pub(crate) use matches::{HelpUsed, Insight, Match, MatchEvent, SecretStage, Side, Terms};
pub(crate) use opponent::Opponent;
pub(crate) use quiz::{Quiz, lone_pile, short_name};
pub(crate) use review::Review;
pub(crate) use strategy::strategy;
