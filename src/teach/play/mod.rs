//! A game between two players, with an opponent, hints and a review.

mod hints;
mod opponent;
mod review;

pub(crate) use hints::hints;
pub(crate) use opponent::Opponent;
pub(crate) use review::Review;
use serde::{Deserialize, Serialize};

use crate::game::{Move, Outcome, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    /// Whose turn it is after this many moves.
    pub(crate) fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// Who can force a win from a position that this player is to move in.
    pub(crate) fn winner(self, outcome: Outcome) -> Self {
        match outcome {
            Outcome::N => self,
            Outcome::P => Self::after(self as usize + 1),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// The start, and then what each move left.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Game {
    pub(crate) fn new(start: &Position) -> Self {
        Self { positions: vec![start.clone()], moves: Vec::new() }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after this many moves.
    pub(crate) fn after(&self, moves: usize) -> &Position {
        &self.positions[moves]
    }

    pub(crate) fn now(&self) -> &Position {
        self.after(self.moves.len())
    }

    pub(crate) fn to_move(&self) -> Seat {
        Seat::after(self.moves.len())
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        self.now().is_over().then(|| self.to_move().winner(self.now().ending().at_the_end()))
    }

    pub(crate) fn play(&mut self, mv: Move) {
        self.positions.push(self.now().after(&mv));
        self.moves.push(mv);
    }

    /// Takes back all but the first `moves` moves.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.positions.truncate(moves + 1);
        self.moves.truncate(moves);
    }
}
