//! How the computer chooses its moves.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::game::{Move, Outcome, Position};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::Dice;

/// How many moves are weighed against each other, and how many replies to each are counted.
const WEIGHED: usize = 40;
const COUNTED: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opponent {
    #[default]
    Perfect,
    /// One time in three it plays a move without thinking.
    Careless,
    /// A second person, who makes their own moves.
    Friend,
}

impl Opponent {
    /// The computer's move, if the game is not over.
    pub(crate) fn choose(
        self,
        position: &Position,
        dice: &mut Dice,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Solved<Option<Move>> {
        let each = (WEIGHED / position.parts().len().max(1)).max(1);
        let of_part = |index: usize| {
            let part = &position.parts()[index];
            part.moves(budget).take(each).map_ok(move |leaves| Move { part: index, leaves })
        };
        let candidates: Vec<Move> =
            (0..position.parts().len()).flat_map(of_part).take(WEIGHED).try_collect()?;
        if candidates.is_empty() {
            return Ok(None);
        } else if self == Self::Careless && dice.one_in(3) {
            return Ok(Some(dice.pick(&candidates)));
        }
        let solution = solver.solve(position, budget)?;
        match solution.outcome() {
            Outcome::N => return Ok(Some(dice.pick(&solution.winning_moves))),
            Outcome::P => {}
        }
        // When lost, it leaves the fewest right answers among the most wrong ones.
        let mut hardest: Option<(f64, Move)> = None;
        for mv in candidates {
            let after = position.after(&mv);
            let (right, all) = (
                solver.solve(&after, budget)?.winning_moves.len(),
                after.first_moves(COUNTED, budget)?.len(),
            );
            let ease = if all == 0 { f64::MAX } else { (right as f64 + 0.01) / all as f64 };
            if hardest.as_ref().is_none_or(|(least, _)| ease < *least) {
                hardest = Some((ease, mv));
            }
        }
        Ok(hardest.map(|(_, mv)| mv))
    }
}
