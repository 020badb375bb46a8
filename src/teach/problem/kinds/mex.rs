//! Find the mex of a list.

use itertools::Itertools;

use super::{Posed, nim_sizes};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::syntax::parse_number;
use crate::teach::problem::marking::Checked;
use crate::teach::problem::mistakes::{mex_of, misread_mexes, singled_out};
use crate::teach::problem::solution::text;
use crate::teach::problem::{
    Entries, Form, Input, Mistake, Problem, ProblemKind, Room, WorkedSolution,
};

#[derive(Debug, PartialEq)]
pub(crate) struct Mex(pub(crate) Vec<u64>);

impl Mex {
    pub(crate) fn pose(position: &Position) -> Posed {
        let sizes = nim_sizes(position, 1..=20, u64::MAX).ok_or("up to twenty Nim piles")?;
        Ok(Problem::new(Self(sizes)))
    }
}

impl ProblemKind for Mex {
    fn question(&self) -> String {
        format!("Find mex{{{}}}.", self.0.iter().join(", "))
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        Ok(Form::default().with_field("Mex", Input::Text))
    }

    fn check(&self, _: &Form, entries: &Entries, _: &mut Solver) -> Checked {
        let given = parse_number(entries.text(0))?;
        if given == mex_of(&self.0) {
            return Ok(());
        }
        let why = if self.0.contains(&given) {
            format!("The list has {given} in it, and the mex must be missing.")
        } else {
            format!(
                "The list has no {given}, but a smaller number is missing too. Count up from 0."
            )
        };
        Err(singled_out(misread_mexes(&self.0), given).at(why).into())
    }

    fn hints(&self) -> [String; 2] {
        [
            "Is 0 in the list?".into(),
            "Try 0, 1, 2, … in turn. Stop at the first that is not there.".into(),
        ]
    }

    fn solution(&self, _: &mut Solver) -> Solved<WorkedSolution> {
        let mex = mex_of(&self.0);
        let reason = match mex {
            0 => "Count up from 0. It is missing already.".into(),
            1 => "Count up from 0, which is there. But 1 is not.".into(),
            _ => format!(
                "Count up from 0. Every number up to {} is there, but {mex} is not.",
                mex - 1
            ),
        };
        Ok(WorkedSolution::typed(mex, vec![text(reason)]))
    }

    /// Starting from 1 goes wrong only where 0 is missing, and most lists should have a 0.
    fn is_telling(&self, _: &mut Solver) -> Solved<bool> {
        let right = mex_of(&self.0);
        Ok(misread_mexes(&self.0)
            .all(|(mistake, answer)| mistake == Mistake::ForgotZero || answer != right))
    }

    fn room_on_paper(&self) -> Room {
        Room::lines(0)
    }
}
