//! A finished game, move by move.

use super::{Game, Seat};
use crate::game::Outcome;
use crate::solve::{Solved, Solver};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// The moves that gave away a win or a draw.
    pub(crate) slips: Vec<usize>,
    /// Of the start, and of what each move left.
    pub(crate) outcomes: Vec<Outcome>,
}

impl Review {
    pub(crate) fn new(game: &Game, solver: &mut Solver) -> Solved<Self> {
        let outcome = |moves: usize| Ok(solver.judge(game.after(moves))?.outcome());
        let outcomes: Vec<Outcome> =
            (0..=game.moves().len()).map(outcome).collect::<Solved<_>>()?;
        let is_slip = |&index: &usize| outcomes[index].is_better_than(outcomes[index + 1].other());
        Ok(Self { slips: (0..game.moves().len()).filter(is_slip).collect(), outcomes })
    }

    /// The last slip, which in a game that was won is the loser's. There is none if the loser never had a chance.
    pub(crate) fn turning_point(&self) -> Option<usize> {
        self.slips.last().copied()
    }

    pub(crate) fn last_slip_of(&self, seat: Seat) -> Option<usize> {
        self.slips.iter().copied().rfind(|&index| Seat::after(index) == seat)
    }
}
