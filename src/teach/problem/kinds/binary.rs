//! Write a number in binary.

use super::{Bundles, Posed, nim_sizes};
use crate::draw::Diagram;
use crate::explain::Block;
use crate::game::Position;
use crate::rules::piles;
use crate::solve::{Solved, Solver};
use crate::syntax::parse_number;
use crate::teach::problem::marking::{Checked, slip, unfinished};
use crate::teach::problem::solution::{bundles, columns, text};
use crate::teach::problem::{Entries, Form, Input, Problem, ProblemKind, Room, WorkedSolution};

#[derive(Debug, PartialEq)]
pub(crate) struct Binary(pub(crate) u64);

impl Binary {
    pub(crate) fn pose(position: &Position) -> Posed {
        let sizes = nim_sizes(position, 1..=1, u64::MAX).ok_or("one Nim pile")?;
        Ok(Problem::new(Self(sizes[0])))
    }

    fn is_reversed_in(&self, digits: &str) -> bool {
        digits.chars().rev().eq(format!("{:b}", self.0).chars())
    }
}

impl ProblemKind for Binary {
    fn question(&self) -> String {
        format!("Write {} in binary.", self.0)
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        Ok(Form::default().with_field("In binary", Input::Text))
    }

    fn check(&self, _: &Form, entries: &Entries, _: &mut Solver) -> Checked {
        let typed = entries.text(0);
        let digits = typed.replace(char::is_whitespace, "");
        // Such as 0b101 and 101₂.
        let is_marked_as_binary = typed.contains(['b', 'B', '_', '₂']);
        let given = match (u64::from_str_radix(&digits, 2), parse_number(typed)) {
            (Ok(given), _) => given,
            (_, Ok(given)) if is_marked_as_binary => given,
            _ => return Err(unfinished("Binary uses only the digits 0 and 1.")),
        };

        if given == self.0 {
            Ok(())
        } else if self.is_reversed_in(&digits) {
            slip("Your digits are in reverse. The 1s column goes on the right.")
        } else if given.count_ones() > 1 {
            slip(format!("{given:b} stands for {}, which is {given}.", bundles(given)))
        } else {
            slip(format!("{given:b} stands for {given}."))
        }
    }

    fn hints(&self) -> [String; 2] {
        let method = "Take it away, and repeat with what is left. Then write 1 for each size that you \
            used and 0 for each that you skipped, down to the 1s.";
        ["Which is the largest of 1, 2, 4, 8, 16, … that fits?".into(), method.into()]
    }

    fn solution(&self, _: &mut Solver) -> Solved<WorkedSolution> {
        let number = self.0;
        let method = "Keep taking the largest power of two that fits. Write 1 for each that you use, \
            and 0 for each that you skip.";
        let sum = Block::Formula(format!("{number} = {}", bundles(number)).into());
        let solution = WorkedSolution::typed(format!("{number:b}"), vec![text(method), sum]);
        Ok(solution.pictured(Diagram::Bits(columns(&[number], ""))))
    }

    fn working(&self, _: bool) -> Option<Problem> {
        Bundles::pose(&piles([self.0])).ok()
    }

    fn is_telling(&self, _: &mut Solver) -> Solved<bool> {
        Ok(!self.is_reversed_in(&format!("{:b}", self.0)))
    }

    fn room_on_paper(&self) -> Room {
        Room::lines(1)
    }
}
