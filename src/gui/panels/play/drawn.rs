//! What is said of a game that went round in a cycle until it was drawn.

use super::PlayView;
use crate::analysis::{HidesNothing, Question};
use crate::game::Position;
use crate::solve::{Solved, Solver};
use crate::teach::Review;

/// Can play from here go round in a cycle?
#[derive(Clone, PartialEq)]
pub(super) struct CyclesIn(pub(super) Position);

impl HidesNothing for CyclesIn {}

impl Question for CyclesIn {
    type Answer = bool;

    fn answer(&self, solver: &mut Solver) -> Solved<bool> {
        solver.has_cycles(&self.0)
    }
}

/// The headline, and a sentence under it.
pub(super) const ANNOUNCEMENT: [&str; 2] =
    ["A draw", "One player met the same position three times, so the game could go on for ever."];

impl PlayView {
    /// What to say in place of a turning point, unless a slip explains the draw.
    pub(super) fn why_drawn(&self, review: &Review) -> Option<String> {
        let last = review.outcomes.last().copied()?;
        match self.game().to_move().winner(last) {
            Some(seat) => Some(format!(
                "To the very end, {} could have forced a win. That takes moves that bring the end nearer.",
                self.player(self.side(seat)).called()
            )),
            None => review
                .slips
                .is_empty()
                .then(|| "There was none. With best play this game is a draw.".into()),
        }
    }
}
