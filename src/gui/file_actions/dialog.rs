//! A question that must be answered before anything else is done.

use eframe::egui::{Frame, Id, Modal, Ui};

use crate::figure::Rich;
use crate::gui::theme::{CARD_CORNER, HEADING, PADDING};
use crate::gui::widgets::{Button, Look, Prose};

/// `contents` returns the number of the choice that is made. Escape makes the choice `cancel`.
pub(super) fn dialog(
    ui: &Ui,
    heading: &str,
    cancel: usize,
    contents: impl FnOnce(&mut Ui) -> Option<usize>,
) -> Option<usize> {
    let frame = Frame::popup(ui.style()).corner_radius(CARD_CORNER).inner_margin(PADDING + 4.0);
    let width = (ui.content_rect().width() - 60.0).min(540.0);
    let modal = Modal::new(Id::unique(("dialog", heading))).frame(frame).show(ui, |ui| {
        ui.set_width(width);
        Prose::new(Rich::strong(heading)).size(HEADING).show(ui);
        contents(ui)
    });
    modal.inner.or(modal.should_close().then_some(cancel))
}

/// A row of buttons, of which the first is the likely one.
pub(super) fn choice(ui: &mut Ui, names: &[&str]) -> Option<usize> {
    let button = |ui: &mut Ui, index: usize| {
        Button::new(names[index])
            .padding(16.0)
            .look(if index == 0 { Look::Primary } else { Look::Plain })
            .show(ui)
            .clicked()
    };
    ui.horizontal_wrapped(|ui| (0..names.len()).filter(|&index| button(ui, index)).last()).inner
}
