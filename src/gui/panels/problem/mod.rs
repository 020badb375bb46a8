//! A problem of any kind. It draws an [`Attempt`], and sends that what the learner does.

mod feedback;
mod fields;
mod keys;
mod question;
mod rule_builder;
mod stages;

use eframe::egui::Ui;

use super::PlayView;
use super::pane::DiagramPane;
use crate::game::Move;
use crate::gui::context::ViewContext;
use crate::gui::widgets::{fill_card, whole_card};
use crate::teach::{Attempt, AttemptEvent, Checking};

#[derive(Default)]
pub(crate) struct ProblemView {
    fields: fields::Fields,
    pane: DiagramPane,
    /// The move on show on the board, as the attempt was last told.
    considered: Option<Move>,
    stages: stages::StagesView,
    play: PlayView,
}

/// Where the hints stand, for boxes that are checked one by one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HintsPlace {
    UnderTheKeys,
    /// In the card beside it, whose owner calls [`hints_beside`].
    WithTheWords,
}

fn send(attempt: &mut Attempt, events: Vec<AttemptEvent>, cx: &mut ViewContext<'_>) {
    for event in events {
        attempt.apply(event);
        cx.redraw();
    }
}

/// The hints for boxes that are checked one by one, where they stand with a page's words.
pub(crate) fn hints_beside(ui: &mut Ui, attempt: &mut Attempt, cx: &mut ViewContext<'_>) {
    if attempt.checking() == Checking::BoxByBox {
        let events = Vec::from_iter(feedback::hints(ui, attempt));
        send(attempt, events, cx);
    }
}

impl ProblemView {
    /// A new problem takes the keyboard, unless it is told not to.
    pub(crate) fn take_keyboard(&mut self, takes: bool) {
        self.fields.take_keyboard(takes);
    }

    /// Returns whether Enter has been pressed once more on a right answer, to go on.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        attempt: &mut Attempt,
        hints: HintsPlace,
        cx: &mut ViewContext<'_>,
    ) -> bool {
        let was_set_out = attempt.form().is_some();
        let consulted = cx.consult(attempt);
        let Some(form) = attempt.form().cloned() else {
            if let Err(waiting) = consulted {
                cx.pending_card(ui, "the question", &waiting);
            }
            return false;
        };
        if !was_set_out {
            // What was drawn before it in this pass has yet to hear of it.
            cx.redraw();
        }

        if attempt.checking() == Checking::AtTheEnd {
            return self.question(ui, attempt, &form, consulted.err(), cx);
        }
        if attempt.game().is_some() {
            self.closing_game(ui, attempt, cx);
        } else {
            self.boxes(ui, attempt, hints, cx);
        }
        false
    }

    fn boxes(
        &mut self,
        ui: &mut Ui,
        attempt: &mut Attempt,
        hints: HintsPlace,
        cx: &mut ViewContext<'_>,
    ) {
        let is_beside_words = hints == HintsPlace::WithTheWords;
        // Where the words are above it, the two must scroll as one.
        let card = if is_beside_words { fill_card } else { whole_card };
        let events =
            card(ui, "Working", |ui: &mut Ui| self.stages.show(ui, attempt, is_beside_words));
        send(attempt, events, cx);
    }

    fn closing_game(&mut self, ui: &mut Ui, attempt: &mut Attempt, cx: &mut ViewContext<'_>) {
        whole_card(ui, "Your working", |ui| self.stages.summary(ui, attempt));
        if let Some(game) = attempt.game_mut() {
            self.play.show(ui, game, cx);
        }
    }
}
