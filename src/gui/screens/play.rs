//! The Play screen: a match from the position in the bar.

use eframe::egui::Ui;

use crate::gui::context::ViewContext;
use crate::gui::panels::PlayView;
use crate::teach::{Change, Match, MatchEvent, SavedMatch};

#[derive(Default)]
pub(crate) struct Play {
    /// It begins when the screen is first shown to a learner.
    pub(super) game: Option<Match>,
    view: PlayView,
    /// What was last put on record of it, to come back to.
    recorded: Option<SavedMatch>,
}

impl Play {
    pub(super) fn show(&mut self, ui: &mut Ui, is_presented: bool, cx: &mut ViewContext<'_>) {
        let game =
            self.game.get_or_insert_with(|| Match::for_learner(cx.position, cx.progress.learner()));
        game.apply(MatchEvent::StartFrom(cx.position.clone()), ui.input(|input| input.time));
        if is_presented {
            self.view.present(ui, game, cx);
        } else {
            self.view.show(ui, game, cx);
        }

        if game.underway() != self.recorded {
            self.recorded = game.underway();
            let with_its_start = |saved| (game.start().to_string(), saved);
            cx.record([Change::Playing(self.recorded.clone().map(with_its_start))]);
        }
    }
}
