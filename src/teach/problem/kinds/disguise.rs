//! Find the Nim piles that a board hides, and say who wins.

use itertools::Itertools;

use super::winning_moves::{Claimed, check_claims};
use super::{Posed, needs_normal_play, typed_nim_sizes};
use crate::draw::{BitGrid, Diagram};
use crate::explain::{Block, equation};
use crate::game::{Nimber, Part, Position};
use crate::rules::piles;
use crate::solve::{Solved, Solver};
use crate::teach::problem::marking::{Checked, slip};
use crate::teach::problem::solution::text;
use crate::teach::problem::{Entries, Entry, Form, Input, Problem, ProblemKind, WorkedSolution};

const PILES: usize = 0;
const WINNER: usize = 1;

#[derive(Debug, PartialEq)]
pub(crate) struct Disguise {
    pub(crate) board: Part,
    hidden: Vec<u64>,
    /// How those are read off the board.
    mapping: &'static str,
}

impl Disguise {
    pub(crate) fn pose(position: &Position) -> Posed {
        needs_normal_play(position)?;
        if let [board] = position.parts()
            && let Some(theorem) = board.rules.theorem()
            && let Some(found) = theorem.disguise(&board.state)
        {
            return Ok(Problem::new(Self {
                board: board.clone(),
                hidden: found.piles,
                mapping: found.mapping,
            }));
        }
        Err("one board of Nimble, Staircase Nim, sliding coins or Turning Turtles".into())
    }
}

/// Neither the order of piles nor an empty one makes any difference.
fn standing(sizes: &[u64]) -> Vec<u64> {
    sizes.iter().copied().filter(|&size| size > 0).sorted().collect()
}

impl ProblemKind for Disguise {
    fn question(&self) -> String {
        "Which Nim piles does this board hide, and who wins?".into()
    }

    fn form(&self, _: &mut Solver) -> Solved<Form> {
        let position = Position::new([self.board.clone()]);
        let form = Form::on_board(&position).with_field("Nim piles", Input::Text);
        Ok(form.with_field("P or N", Input::outcome_of(&position)))
    }

    fn check(&self, _: &Form, entries: &Entries, solver: &mut Solver) -> Checked {
        let given = standing(&typed_nim_sizes(entries.text(PILES))?);
        if given != standing(&self.hidden) {
            return slip(format!("Those are not the piles. {}", self.mapping));
        }
        check_claims(
            &piles(given),
            Claimed { outcome: entries.outcome(WINNER), moves: None },
            solver,
        )
    }

    fn hints(&self) -> [String; 2] {
        let nudge =
            "Look for numbers of which a move changes just one, as a move in Nim changes one pile.";
        let method = "They may be places, gaps between pairs of coins, or the coins on odd steps. \
            Their nim-sum says who wins.";
        [nudge.into(), method.into()]
    }

    fn solution(&self, solver: &mut Solver) -> Solved<WorkedSolution> {
        let nim = piles(self.hidden.iter().copied());
        let values = solver.values(&nim)?;
        let sum: Nimber = values.iter().copied().sum();

        let listed = self.hidden.iter().join(", ");
        let (typed, found) = match self.hidden.is_empty() {
            true => ("0".into(), "There are no piles".into()),
            false => (listed.clone(), format!("The piles are {listed}")),
        };
        Ok(WorkedSolution {
            entries: Entries::from_iter([Entry::Text(typed), Entry::Outcome(sum.outcome())]),
            result: format!("{found}, so it is {}.", sum.outcome()),
            details: Vec::new(),
            blocks: vec![text(self.mapping), Block::Formula(equation(&values, sum))],
            diagram: Some(Diagram::Bits(BitGrid::new(&nim, &values))),
        })
    }

    fn position(&self) -> Option<Position> {
        Some(Position::new([self.board.clone()]))
    }
}
