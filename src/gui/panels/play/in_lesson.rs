//! What a lesson or a puzzle asks of a game: limits on its help, its stars, and keeping its moves.

use super::PlayView;
use crate::game::{Move, Played};
use crate::gui::history::Cause;
use crate::teach::{SavedWork, Seat};

/// The most moves of a saved game that are made again.
const RESUMED: usize = 400;

/// What "Look inside" may show. A course offers nothing that it has not yet taught.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Insight {
    None,
    Grid,
    All,
}

impl PlayView {
    pub(crate) fn with_insight(self, insight: Insight) -> Self {
        Self { insight, ..self }
    }

    /// Any other first move is handed back, so that it can be thought over.
    pub(crate) fn opening_with(self, openings: Vec<Move>) -> Self {
        Self { openings, ..self }
    }

    pub(super) fn refusal(&self, mv: &Move) -> Option<String> {
        let is_refused = self.moves_made() == 0
            && !self.openings.is_empty()
            && !self.openings.iter().any(|opening| opening.is_like(mv));
        is_refused.then(|| {
            let (label, place) = (self.start().label(mv), self.start().place(mv.part));
            match self.openings.iter().any(|opening| opening.part == mv.part) {
                true => {
                    format!("Not “{label}”. You can win in {place}, but it needs something else.")
                }
                false => {
                    format!("Not “{label}”. No move gives {place} what it needs, so try another.")
                }
            }
        })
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
        if saved.goes_second && self.adjustable != super::Adjustable::None {
            self.seat = Seat::Second;
        }
        for index in 0..RESUMED {
            let (mut game, is_person) = (self.game().clone(), self.is_person(self.to_move()));
            let Some(mv) = saved.move_in(index, game.now()) else { break };
            game.play(Played::new(game.now(), mv));
            if is_person {
                self.history.edit(game, Cause::Nudge);
            } else {
                *self.history.amend() = game;
            }
        }
        self
    }
}
