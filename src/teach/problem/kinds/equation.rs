//! Solve a ⊕ x = b.

use super::nim_sum::{check_in_decimal, check_nim_sum, differs_from_all, pictured};
use super::{Goal, WholeSum};
use crate::figure::words;
use crate::rules::piles;
use crate::solve::{Solved, Solver};
use crate::teach::problem::marking::{Checked, slip};
use crate::teach::problem::{Entries, Form, Input, Mistake, Problem, ProblemKind, WorkedSolution};

/// `known` ⊕ x = `sum`.
#[derive(Debug, PartialEq)]
pub(crate) struct Equation {
    pub(crate) known: u64,
    pub(crate) sum: u64,
}

impl Equation {
    fn check_number(&self, given: u64) -> Checked {
        let Self { known, sum } = *self;
        if given == known ^ sum {
            Ok(())
        } else if given == known.abs_diff(sum) {
            let column = (known.min(sum) & !known.max(sum)).trailing_zeros();
            let diagnosis = Mistake::Carried.at(format!(
                "That is the ordinary difference, which borrows in the {}s column. With ⊕ the columns \
                 never mix, and subtracting is the same as adding.",
                words::power_of_two(column)
            ));
            Err(pictured(diagnosis, &[known, sum], given, column))
        } else if given == known + sum {
            check_nim_sum(&[known, sum], given)
        } else {
            slip(format!("Put it back in: {known} ⊕ {given} = {}, not {sum}.", known ^ given))
        }
    }
}

impl ProblemKind for Equation {
    fn question(&self) -> String {
        format!("Solve {} ⊕ x = {}.", self.known, self.sum)
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        Ok(Form::default().with_field("x", Input::Text))
    }

    fn check(&self, _: &Form, entries: &Entries, _: &mut Solver) -> Checked {
        check_in_decimal(entries.text(0), |given| self.check_number(given))
    }

    fn hints(&self) -> [String; 2] {
        [
            "Any number cancels itself. What would cancel the number beside x?".into(),
            "Add that number to both sides, without carrying. So x is the nim-sum of the two."
                .into(),
        ]
    }

    fn solution(&self, _: &mut Solver) -> Solved<WorkedSolution> {
        let Self { known, sum } = *self;
        let lead = format!(
            "Add {known} to both sides, without carrying. It cancels on the left, so x = {known} ⊕ {sum}."
        );
        Ok(WorkedSolution::adding(&[known, sum], &lead, "x"))
    }

    fn working(&self, _: bool) -> Option<Problem> {
        WholeSum::pose(&piles([self.known, self.sum]), Goal::NimSum).ok()
    }

    fn is_telling(&self, _: &mut Solver) -> Solved<bool> {
        let Self { known, sum } = *self;
        Ok(differs_from_all(known ^ sum, [known + sum, known.abs_diff(sum)]))
    }
}
