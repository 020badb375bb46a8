//! Say who wins, and perhaps give every winning move.

use super::labelling::table_to_find_a_pattern;
use super::solving::{Wanted, hints_for_a_sum, solve_by_hand};
use super::winning_moves::{Claimed, check_claims};
use super::{Goal, Labelling, WholeSum, is_mirror, only_pile, work_backwards};
use crate::analysis::Labels;
use crate::game::{Ending, Part, Position, Recurrence};
use crate::solve::{Solved, Solver};
use crate::teach::problem::marking::Checked;
use crate::teach::problem::{Entries, Form, Input, Problem, ProblemKind, WorkedSolution};

const WINNER: usize = 0;
const MOVES: usize = 1;

#[derive(Debug, PartialEq)]
pub(crate) struct WhoWins {
    pub(crate) position: Position,
    pub(crate) with_moves: bool,
}

impl WhoWins {
    pub(crate) fn alone(position: &Position) -> Problem {
        Problem::new(Self { position: position.clone(), with_moves: false })
    }

    pub(crate) fn and_how(position: &Position) -> Problem {
        Problem::new(Self { position: position.clone(), with_moves: true })
    }
}

fn is_take_away(part: &Part) -> bool {
    part.rules.value_is_size() || matches!(part.rules.recurrence(), Recurrence::Subtraction(_))
}

impl ProblemKind for WhoWins {
    fn question(&self) -> String {
        match self.with_moves {
            true => "Who wins? Give all the winning moves, if there are any.".into(),
            false => "Who wins?".into(),
        }
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        let form =
            Form::on_board(&self.position).with_field("P or N", Input::outcome_of(&self.position));
        if !self.with_moves {
            return Ok(form);
        }
        Ok(form.with_field("Winning moves", Input::Moves(self.position.clone())))
    }

    fn check(&self, _: &Form, entries: &Entries, solver: &mut Solver) -> Checked {
        let moves = self.with_moves.then(|| entries.moves(MOVES));
        check_claims(&self.position, Claimed { outcome: entries.outcome(WINNER), moves }, solver)
    }

    fn hints(&self) -> [String; 2] {
        let position = &self.position;
        let backwards = work_backwards(position);
        let (is_sum, is_misere) = (position.parts().len() > 1, position.is_misere());
        let hints = if !position.must_end() && is_sum && !is_misere {
            hints_for_a_sum(position)
        } else if !position.must_end() {
            ["Which positions have no move? Which lead to those?", &backwards]
        } else if is_sum && is_misere && position.is_nim() {
            [
                "How many piles have more than one counter?",
                "With two or more such piles, aim for a nim-sum of 0. Otherwise, aim to leave an odd \
                 number of single counters.",
            ]
        } else if is_sum && is_misere && position.parts().iter().all(is_take_away) {
            [
                "Find the value of each pile, as if the last move won. How many are above 1?",
                "Leave a nim-sum of 0 with some value above 1, or else only 0s and an odd number of 1s.",
            ]
        } else if only_pile(position).is_some() {
            [
                "Label the small sizes first. If the labels repeat, use that to reach this size.",
                &backwards,
            ]
        } else if is_mirror(position) {
            [
                "What could the second player do if the two piles were equal?",
                "Equal piles are P, since every move can be copied. Can you leave equal piles?",
            ]
        } else if is_misere || position.parts().len() == 1 {
            ["Which small positions would you hate to be left with? Can you leave one?", &backwards]
        } else if position.is_nim() {
            [
                "Write each pile in binary, and find the nim-sum.",
                "A nim-sum of 0 is P. Otherwise, flip a pile's bit in every odd column. If that makes \
                 the pile smaller, it is a winning move.",
            ]
        } else {
            hints_for_a_sum(position)
        };
        hints.map(String::from)
    }

    fn solution(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        solve_by_hand(&self.position, Wanted::Outcome, self.with_moves, solver)
    }

    fn position(&self) -> Option<Position> {
        Some(self.position.clone())
    }

    fn working(&self, _: bool) -> Option<Problem> {
        let position = &self.position;
        if only_pile(position).is_some() {
            table_to_find_a_pattern(position)
        } else if is_mirror(position) {
            None
        } else if position.is_misere() {
            Labelling::pose_graph_in_order(position, Labels::Outcomes).ok()
        } else {
            WholeSum::pose(position, Goal::Solve).ok()
        }
    }

    /// Playing as if the last move won must give other moves.
    fn is_telling(&self, solver: &mut Solver) -> Solved<bool> {
        if !self.with_moves || !self.position.is_misere() {
            return Ok(true);
        }
        let normal = solver.solve(&self.position.with_ending(Ending::Normal))?;
        Ok(normal.winning_moves != solver.solve(&self.position)?.winning_moves)
    }
}
