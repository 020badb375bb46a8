//! Hints that open one after another, and the tinted box that they and feedback stand in.

use eframe::egui::{Frame, Margin, Ui};

use crate::figure::{Ink, Rich};
use crate::gui::theme::{CORNER, Inks, LABEL};
use crate::gui::widgets::{Button, Prose, bring_end_into_view};

pub(super) fn note(ui: &mut Ui, wash: Ink, add: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.fill(ui.ink(wash)).corner_radius(CORNER + 2.0);
    frame.inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        add(ui);
    });
}

pub(super) struct HintBox<'a> {
    /// The last gives the answer.
    pub(super) hints: &'a [Rich],
    /// How many have been asked for.
    pub(super) open: &'a mut usize,
}

impl HintBox<'_> {
    pub(super) fn show(self, ui: &mut Ui) {
        let (count, top) = (self.hints.len(), ui.cursor().top());
        if *self.open > 0 {
            note(ui, Ink::AccentWash, |ui| {
                Prose::heading(format!("Hint {} of {count}", self.open), LABEL).show(ui);
                // An earlier hint may hold the numbers that a later one speaks of.
                for hint in self.hints.iter().take(*self.open) {
                    Prose::new(hint.clone()).size(LABEL).show(ui);
                }
            });
        }
        let text = match *self.open {
            0 => "Hint",
            open if open + 1 < count => "Another hint",
            _ => "Show the answer",
        };
        if *self.open < count && Button::new(text).padding(16.0).show(ui).clicked() {
            *self.open += 1;
            ui.request_repaint();
        }
        bring_end_into_view(ui, "hint", Some(*self.open).filter(|&open| open > 0), top);
    }
}
