//! The tinted box that hints and feedback stand in.

use eframe::egui::{Frame, Margin, Ui};

use crate::figure::Ink;
use crate::gui::theme::{CORNER, Inks};

pub(super) fn note(ui: &mut Ui, wash: Ink, add: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.fill(ui.ink(wash)).corner_radius(CORNER + 2.0);
    frame.inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        add(ui);
    });
}
