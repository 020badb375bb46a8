//! What takes the place of the table once a game is over.

use std::sync::Arc;

use eframe::egui::Ui;

use super::Playing;
use super::result::RESULT;
use crate::gui::context::ViewContext;
use crate::gui::theme::GAP;
use crate::gui::widgets::{Button, Needs, centred_line, column, fill, needs};
use crate::teach::{Review, SecretStage};

const SECRET: &str = "The secret";
const HEIGHT_OF_A_REPLAYED_MOVE: f32 = 240.0;

impl Playing<'_> {
    /// There is none while it is hidden, or being worked out.
    fn review(&self, cx: &mut ViewContext<'_>) -> Option<Arc<Review>> {
        cx.ask(self.game.review()?).ok()?.open()
    }

    pub(super) fn ending(&mut self, ui: &mut Ui, is_alone: bool, cx: &mut ViewContext<'_>) {
        let review = self.review(cx);
        let shows_secret = *self.game.secret_stage() != SecretStage::Offered;
        let least = match self.view.turn.reviewed {
            Some(_) => HEIGHT_OF_A_REPLAYED_MOVE,
            None => needs(ui, if shows_secret { SECRET } else { RESULT }).least + 2.0 * GAP,
        };
        let rect = fill(ui, Needs::new(least, least + 40.0));
        match self.view.turn.reviewed {
            Some(index) => self.replayed(ui, rect, index, cx),
            None if shows_secret => column(ui, SECRET, rect, |ui| self.secret(ui, cx)),
            None => self.announcement(ui, rect, review.as_deref(), cx),
        }

        if self.game.moves_made() > 0 {
            self.how_it_went(ui, review.as_deref().and_then(Review::turning_point));
            if self.game.is_free()
                && !shows_secret
                && let (Some(review), Some(winner)) = (&review, self.game.winner())
            {
                self.nudge(ui, review, winner);
            }
            if is_alone {
                self.turning_point(ui, cx);
            }
        }
        if is_alone && self.game.is_free() {
            self.score_line(ui);
            centred_line(ui, "settings", |ui| {
                self.settings_button(ui, Button::new("Change the opponent or the rule"))
            });
        }
    }
}
