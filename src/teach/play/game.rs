//! The moves of one game, and who has won it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::draw::Spread;
use crate::game::{Outcome, Played, Position};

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

    pub(crate) fn other(self) -> Self {
        Self::after(self as usize + 1)
    }

    /// Who can force a win from a position that this player is to move in.
    pub(crate) fn winner(self, outcome: Outcome) -> Option<Self> {
        match outcome {
            Outcome::N => Some(self),
            Outcome::P => Some(self.other()),
            Outcome::D => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// The start, and then what each move left.
    spreads: Vec<Arc<Spread>>,
    moves: Vec<Played>,
    /// Whether the same player has met the same position for the third time.
    is_drawn: bool,
}

impl Game {
    pub(crate) fn new(start: &Position) -> Self {
        Self { spreads: vec![Arc::new(Spread::new(start))], moves: Vec::new(), is_drawn: false }
    }

    pub(crate) fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// The position after this many moves.
    pub(crate) fn after(&self, moves: usize) -> &Position {
        &self.spreads[moves].now
    }

    /// How it lies on the table.
    pub(crate) fn spread(&self, moves: usize) -> &Arc<Spread> {
        &self.spreads[moves]
    }

    pub(crate) fn now(&self) -> &Position {
        self.after(self.moves.len())
    }

    pub(crate) fn to_move(&self) -> Seat {
        Seat::after(self.moves.len())
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        if !self.now().is_over() {
            return None;
        }
        self.to_move().winner(self.now().ending().at_the_end())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_drawn || self.now().is_over()
    }

    pub(crate) fn play(&mut self, played: Played) {
        self.spreads.push(Arc::new(self.spreads[self.moves.len()].after(&played)));
        self.moves.push(played);
        let own_turns = self.spreads.iter().rev().step_by(2);
        self.is_drawn = own_turns.filter(|spread| spread.now == *self.now()).count() >= 3;
    }

    /// Takes back all but the first `moves` moves.
    pub(crate) fn rewind(&mut self, moves: usize) {
        self.is_drawn &= moves >= self.moves.len();
        self.spreads.truncate(moves + 1);
        self.moves.truncate(moves);
    }
}
