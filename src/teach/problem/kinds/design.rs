//! Design a Nim position with exactly three winning moves.

use itertools::Itertools;

use super::nim_sum::nim_sum;
use super::typed_nim_sizes;
use crate::draw::{BitGrid, Diagram};
use crate::figure::words;
use crate::game::Nimber;
use crate::rules::piles;
use crate::solve::{Solved, Solver};
use crate::teach::problem::marking::{Checked, slip, unfinished};
use crate::teach::problem::solution::text;
use crate::teach::problem::{Entries, Form, Input, ProblemKind, WorkedSolution};

#[derive(Debug, PartialEq)]
pub(crate) struct Design {
    pub(crate) piles: usize,
    pub(crate) all_differ: bool,
    /// The nim-sum that it must have, if that is set.
    pub(crate) sum: Option<u64>,
}

impl Design {
    /// "four piles, none empty and all different".
    fn conditions(&self) -> String {
        let different = if self.all_differ { " and all different" } else { "" };
        format!("{}, none empty{different}", words::count(self.piles, "pile"))
    }

    fn allows(&self, sizes: &[u64]) -> bool {
        sizes.len() == self.piles
            && !sizes.contains(&0)
            && (!self.all_differ || sizes.iter().all_unique())
    }

    fn example(&self) -> Vec<u64> {
        let sum = self.sum.unwrap_or(1);
        for mut sizes in (1..32).combinations(self.piles - 1) {
            // The last pile is whatever makes the nim-sum right.
            sizes.push(nim_sum(&sizes) ^ sum);
            let winning_moves = sizes.iter().filter(|&&size| size ^ sum < size).count();
            if winning_moves == 3 && self.allows(&sizes) {
                return sizes;
            }
        }
        Vec::new()
    }
}

impl ProblemKind for Design {
    fn question(&self) -> String {
        let sum = self.sum.map_or(String::new(), |sum| format!(", with a nim-sum of {sum}"));
        format!(
            "Design a Nim position with exactly three winning moves. Use {}{sum}.",
            self.conditions()
        )
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        Ok(Form::default().with_field("Piles", Input::Text))
    }

    fn check(&self, _: &Form, entries: &Entries, solver: &mut Solver) -> Checked {
        let sizes = typed_nim_sizes(entries.text(0))?;
        if !self.allows(&sizes) {
            return Err(unfinished(format!("Use {}.", self.conditions())));
        }
        let found = nim_sum(&sizes);
        if self.sum.is_some_and(|sum| sum != found) {
            return slip(format!("The nim-sum of your piles is {found}."));
        }

        let winning_moves = solver.solve(&piles(sizes))?.winning_moves.len();
        match Nimber(found).ones().next() {
            _ if winning_moves == 3 => Ok(()),
            None => slip("Your piles have a nim-sum of 0, so no move wins."),
            Some(column) => slip(format!(
                "Your piles have {}: one for each pile with a 1 in the leftmost odd column, the {}s.",
                words::count(winning_moves, "winning move"),
                words::power_of_two(column)
            )),
        }
    }

    fn hints(&self) -> [String; 2] {
        [
            "A pile has a winning move when it has a 1 in the leftmost odd column.".into(),
            "Give just three piles a 1 there, and keep every column to its left even.".into(),
        ]
    }

    fn solution(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        let method = "A pile has a winning move exactly when it has a 1 in the leftmost odd column. So \
            give three piles a 1 there, and make every column to its left even. Many answers work.";
        let sizes = self.example();
        let position = piles(sizes.iter().copied());
        let grid = BitGrid::new(&position, &solver.values(&position)?);
        Ok(WorkedSolution::typed(sizes.iter().join(", "), vec![text(method)])
            .pictured(Diagram::Bits(grid)))
    }
}
