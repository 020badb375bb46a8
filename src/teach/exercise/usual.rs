//! The answers that the usual mistakes give, and exercises in which none of them is right.

use itertools::Itertools;

use super::marking::usual_values;
use super::mistakes::{mex_of, misread_mexes};
use super::{Level, Mistake, Task, Topic};
use crate::game::Ending;
use crate::solve::{Solved, Solver};
use crate::teach::Dice;

const SEEDS: u64 = 99_999;
/// Some topics have so few exercises that a search for a fresh one must end.
const TRIES: usize = 60;

impl Task {
    /// Whether no usual mistake gives the right answer, or its bits.
    pub(crate) fn is_telling(&self, solver: &mut Solver) -> Solved<bool> {
        let (right, usual) = match self {
            Self::Binary(number) => {
                return Ok(!format!("{number:b}").chars().rev().eq(format!("{number:b}").chars()));
            }
            Self::NimSum(terms) => {
                let sum = terms.iter().fold(0, |sum: u64, term| sum.saturating_add(*term));
                (terms.iter().fold(0, |sum, term| sum ^ term), vec![sum])
            }
            Self::Equation { known, sum } => (known ^ sum, vec![known + sum, known.abs_diff(*sum)]),
            // Starting from 1 goes wrong only where 0 is missing, and most lists should have a 0.
            Self::Mex(list) => {
                let ideas = misread_mexes(list).filter(|(idea, _)| *idea != Mistake::ForgotZero);
                return Ok(ideas.into_iter().all(|(_, answer)| answer != mex_of(list)));
            }
            Self::Value(position) | Self::Sum(position) if position.parts().len() > 1 => {
                let values = solver.values(position)?.iter().map(|value| value.0).collect_vec();
                let usual = usual_values(position, &values).into_iter().map(|(_, answer)| answer);
                (values.iter().fold(0, |sum, value| sum ^ value), usual.collect())
            }
            Self::Moves(position) if position.is_misere() => {
                let normal = solver.solve(&position.with_ending(Ending::Normal))?;
                return Ok(normal.winning_moves != solver.solve(position)?.winning_moves);
            }
            _ => return Ok(true),
        };
        Ok(usual
            .iter()
            .all(|&answer| answer != right && answer.to_string() != format!("{right:b}")))
    }
}

impl Topic {
    /// The seed of a telling exercise that is none of those `seen`, if one can be found.
    pub(crate) fn fresh_seed(
        self,
        level: Level,
        seen: &[Task],
        dice: &mut Dice,
        solver: &mut Solver,
    ) -> Solved<u64> {
        let mut best = (false, 1);
        for seed in std::iter::repeat_with(|| dice.roll(1..=SEEDS)).take(TRIES) {
            let task = self.task(level, seed);
            match task.is_telling(solver)? {
                true if !seen.contains(&task) => return Ok(seed),
                is_telling => best = best.max((is_telling, seed)),
            }
        }
        Ok(best.1)
    }
}
