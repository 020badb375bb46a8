//! Find the value of a position, and perhaps give every winning move.

use super::nim_sum::{check_in_decimal, check_nim_sum, differs_from_all, nim_sum, ordinary_sum};
use super::solving::{Wanted, hints_for_a_sum, solve_by_hand};
use super::winning_moves::{Claimed, check_claims, sizes_for_values, sum_of_sizes};
use super::{Goal, Labelling, MEX_METHOD, Posed, WholeSum, needs_normal_play, only_pile};
use crate::analysis::Labels;
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::syntax::parse_number;
use crate::teach::problem::marking::{Checked, slip};
use crate::teach::problem::mistakes::singled_out;
use crate::teach::problem::reasons::{Reason, ValueFromOptions};
use crate::teach::problem::{
    Entries, Entry, Form, Input, Mistake, Problem, ProblemKind, Room, WorkedSolution,
};

const VALUE: usize = 0;
const MOVES: usize = 1;

#[derive(Debug, PartialEq)]
pub(crate) struct FindTheValue {
    pub(crate) position: Position,
    pub(crate) with_moves: bool,
}

impl FindTheValue {
    pub(crate) fn pose(position: &Position, with_moves: bool) -> Posed {
        needs_normal_play(position)?;
        Ok(Problem::new(Self { position: position.clone(), with_moves }))
    }

    fn is_sum(&self) -> bool {
        self.position.parts().len() > 1
    }

    fn values(&self, solver: &mut Solver) -> Solved<Vec<u64>> {
        Ok(solver.values(&self.position)?.into_iter().map(|value| value.0).collect())
    }

    /// What the usual mistakes make of a sum whose parts have these values.
    fn mistaken_values(&self, values: &[u64]) -> Vec<(Mistake, u64)> {
        let carried = ordinary_sum(values).map(|sum| (Mistake::Carried, sum));
        let of_sizes = sum_of_sizes(&self.position).map(|sum| (Mistake::SizesForValues, sum));
        carried.into_iter().chain(of_sizes).collect()
    }

    fn check_value(&self, given: u64, solver: &mut Solver) -> Checked {
        let values = self.values(solver)?;
        if given == nim_sum(&values) {
            return Ok(());
        }
        if values.len() == 1 {
            let reason = ValueFromOptions::of(&self.position, solver)?;
            return Err(reason.diagnosis(&Entry::Number(given)).into());
        }

        let mistake = singled_out(self.mistaken_values(&values).into_iter(), given);
        if self.position.is_nim() || mistake == Mistake::Carried {
            check_nim_sum(&values, given)
        } else if mistake == Mistake::SizesForValues {
            Err(sizes_for_values(&self.position, solver)?.into())
        } else {
            let noun = self.position.noun();
            slip(format!("Check the value of each {noun} first. The first is worth {}.", values[0]))
        }
    }
}

impl ProblemKind for FindTheValue {
    fn question(&self) -> String {
        match self.with_moves {
            true => {
                "Find the value of this sum, and all its winning moves, if there are any.".into()
            }
            false => "Find the value of this position.".into(),
        }
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        let form = Form::on_board(&self.position).with_field("Value", Input::Text);
        if !self.with_moves {
            return Ok(form);
        }
        Ok(form.with_field("Winning moves", Input::Moves(self.position.clone())))
    }

    fn check(&self, _: &Form, entries: &Entries, solver: &mut Solver) -> Checked {
        let typed = entries.text(VALUE);
        if self.is_sum() {
            check_in_decimal(typed, |given| self.check_value(given, solver))?;
        } else {
            self.check_value(parse_number(typed)?, solver)?;
        }
        let moves = self.with_moves.then(|| entries.moves(MOVES));
        check_claims(&self.position, Claimed { outcome: None, moves }, solver)
    }

    fn hints(&self) -> [String; 2] {
        if self.is_sum() {
            return hints_for_a_sum(&self.position).map(String::from);
        }
        [
            "Start with the smallest positions, or the smallest pieces of it.".into(),
            MEX_METHOD.into(),
        ]
    }

    fn solution(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        solve_by_hand(&self.position, Wanted::Value, self.with_moves, solver)
    }

    fn position(&self) -> Option<Position> {
        Some(self.position.clone())
    }

    fn working(&self, _: bool) -> Option<Problem> {
        if only_pile(&self.position).is_some() {
            return Labelling::pose_table(&self.position, Labels::Values).ok();
        }
        WholeSum::pose(&self.position, if self.with_moves { Goal::Solve } else { Goal::NimSum })
            .ok()
    }

    fn needs_an_end(&self) -> bool {
        true
    }

    fn is_telling(&self, solver: &mut Solver) -> Solved<bool> {
        if !self.is_sum() {
            return Ok(true);
        }
        let values = self.values(solver)?;
        let mistaken = self.mistaken_values(&values).into_iter().map(|(_, answer)| answer);
        Ok(differs_from_all(nim_sum(&values), mistaken))
    }

    fn room_on_paper(&self) -> Room {
        Room::lines(if self.with_moves { 6 } else { 4 })
    }
}
