//! Who wins a whole position, and with which moves.

use super::{Budget, Solved, Solver};
use crate::game::{Leaves, Move, Nimber, Outcome, Part, Position};

/// The most winning moves that are listed.
pub(crate) const MAX_LISTED: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    /// The value of each part.
    pub(crate) values: Vec<Nimber>,
    pub(crate) sum: Nimber,
    /// Part by part.
    pub(crate) winning_moves: Vec<Move>,
    pub(crate) all_listed: bool,
}

impl Solution {
    pub(crate) fn outcome(&self) -> Outcome {
        self.sum.outcome()
    }

    pub(crate) fn winning_moves_in(&self, part: usize) -> &[Move] {
        let start = self.winning_moves.partition_point(|mv| mv.part < part);
        let end = self.winning_moves.partition_point(|mv| mv.part <= part);
        &self.winning_moves[start..end]
    }
}

/// The first moves from a state, each with the value that it leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub(crate) listed: Vec<(Leaves, Nimber)>,
    pub(crate) all_listed: bool,
}

impl Solver {
    pub(crate) fn solve(&mut self, position: &Position, budget: &Budget) -> Solved<Solution> {
        let values = self.values(position, budget)?;
        let sum: Nimber = values.iter().copied().sum();
        let mut winning_moves = Vec::new();
        // No move keeps a part's value, so from nim-sum 0 there is nothing to look for.
        if sum != Nimber::ZERO {
            for (index, (part, &value)) in position.parts().iter().zip(&values).enumerate() {
                let room = MAX_LISTED + 1 - winning_moves.len();
                let found = self.moves_to(part, value ^ sum, room, budget)?;
                winning_moves.extend(found.into_iter().map(|leaves| Move { part: index, leaves }));
            }
        }
        let all_listed = winning_moves.len() <= MAX_LISTED;
        winning_moves.truncate(MAX_LISTED);
        Ok(Solution { values, sum, winning_moves, all_listed })
    }

    /// Up to `most` of the moves that leave `part` worth `target`, which may be more than it is now.
    pub(crate) fn moves_to(
        &mut self,
        part: &Part,
        target: Nimber,
        most: usize,
        budget: &Budget,
    ) -> Solved<Vec<Leaves>> {
        if let Some(theorem) = part.rules.theorem() {
            return Ok(theorem.moves_to(&part.state, target).take(most).collect());
        }
        let reaches = |leaves: Leaves| match self.value_left(&part.rules, &leaves, budget) {
            Ok(value) => (value == target).then_some(Ok(leaves)),
            Err(stop) => Some(Err(stop)),
        };
        part.rules.moves(&part.state).filter_map(reaches).take(most).collect()
    }

    pub(crate) fn options(&mut self, part: &Part, most: usize, budget: &Budget) -> Solved<Options> {
        let mut moves = part.rules.moves(&part.state);
        let mut listed = Vec::new();
        for leaves in moves.by_ref().take(most) {
            let value = self.value_left(&part.rules, &leaves, budget)?;
            listed.push((leaves, value));
        }
        Ok(Options { listed, all_listed: moves.next().is_none() })
    }
}
