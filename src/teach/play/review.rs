//! A finished game, move by move.

use super::hints::reason;
use super::{Game, Seat};
use crate::game::{Move, Outcome};
use crate::solve::{Budget, Solved, Solver};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// What each move left.
    pub(crate) outcomes: Vec<Outcome>,
    /// For each move that gave a won game away, one that would have kept it, and why.
    pub(crate) better: Vec<Option<(Move, String)>>,
    /// The loser's last such move. There is none if the loser never had a chance.
    pub(crate) turning_point: Option<usize>,
}

impl Review {
    pub(crate) fn new(game: &Game, solver: &mut Solver, budget: &Budget) -> Solved<Self> {
        let (mut outcomes, mut better) = (Vec::new(), Vec::new());
        for index in 0..game.moves().len() {
            let left = solver.judge(game.after(index + 1), budget)?.outcome();
            outcomes.push(left);
            better.push(match left {
                Outcome::P => None,
                Outcome::N => {
                    let solution = solver.solve(game.after(index), budget)?;
                    let why = |mv: &Move| reason(game.after(index), &solution.verdict, mv);
                    solution.winning_moves.first().map(|mv| (mv.clone(), why(mv)))
                }
            });
        }
        let turning_point = (0..better.len())
            .rfind(|&index| better[index].is_some() && Some(Seat::after(index)) != game.winner());
        Ok(Self { outcomes, better, turning_point })
    }
}
