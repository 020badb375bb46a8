//! What a lesson or a puzzle asks of a game: limits on its help, its stars, and keeping its moves.

use super::{Adjustable, PlayView};
use crate::analysis::{HidesNothing, Question};
use crate::game::{Move, Played, Position};
use crate::solve::{Solved, Solver};
use crate::teach::{SavedWork, Seat};

/// The most moves of a saved game that are made again.
const RESUMED: usize = 400;
/// The most losing moves that are handed back in one game.
const HANDED_BACK: u8 = 2;

/// What "Look inside" may show. A course offers nothing that it has not yet taught.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Insight {
    None,
    Grid,
    All,
}

#[derive(Clone, PartialEq)]
pub(super) struct WinningMoves(pub(super) Position);

impl HidesNothing for WinningMoves {}

impl Question for WinningMoves {
    type Answer = Vec<Move>;

    fn answer(&self, solver: &mut Solver) -> Solved<Vec<Move>> {
        Ok(solver.solve(&self.0)?.winning_moves)
    }
}

impl PlayView {
    pub(crate) fn with_insight(self, insight: Insight) -> Self {
        Self { insight, ..self }
    }

    pub(crate) fn coached(self) -> Self {
        Self { is_coached: true, ..self }
    }

    /// Why a move is handed back, if it is none of those that win.
    pub(super) fn refusal(&self, mv: &Move, winning: &[Move]) -> Option<String> {
        let is_refused = !winning.is_empty() && !winning.iter().any(|other| other.is_like(mv));
        (is_refused && self.handed_back < HANDED_BACK).then(|| {
            let (label, part) = (self.now().label(mv), &self.now().parts()[mv.part]);
            let advice = match part.size().filter(|_| !part.rules.value_is_size()) {
                Some(_) => " A size is not a value: look up what that leaves in its table.",
                None => "",
            };
            let warning = if self.handed_back + 1 == HANDED_BACK {
                " Your next move will stand."
            } else {
                ""
            };
            format!("“{label}” does not leave a nim-sum of 0.{advice}{warning}")
        })
    }

    pub(crate) fn is_looked_into(&self) -> bool {
        self.inside.is_some() && !self.has_ended()
    }

    pub(crate) fn now(&self) -> &Position {
        self.game().now()
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.game().moves().len()
    }

    /// One for a win, one for no hints, and one for no move taken back.
    pub(crate) fn stars(&self) -> u8 {
        1 + u8::from(!self.was_hinted) + u8::from(!self.was_undone)
    }

    pub(crate) fn saved(&self) -> SavedWork {
        let moves = SavedWork::of_moves(self.game().moves().iter().map(|played| &played.mv));
        SavedWork { goes_second: self.seat == Seat::Second, ..moves }
    }

    pub(crate) fn resumed(mut self, saved: &SavedWork) -> Self {
        if saved.goes_second && self.adjustable != Adjustable::None {
            self.seat = Seat::Second;
        }
        for index in 0..RESUMED {
            let Some(mv) = saved.move_in(index, self.now()) else { break };
            self.record(Played::new(self.now(), mv));
        }
        self
    }
}
