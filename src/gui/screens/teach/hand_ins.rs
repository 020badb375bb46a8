//! Beside the marks: which of a pupil's hand-ins counts, and those that have been removed.

use eframe::egui::Ui;

use crate::figure::{Ink, Rich, rich, words};
use crate::gui::theme::{HEADING, LABEL};
use crate::gui::widgets::{Button, Prose, line};
use crate::teach::{Collection, Submission};

/// Each is about the file with this number.
pub(super) enum Ruling {
    Count(usize),
    Remove(usize),
    PutBack(usize),
}

pub(super) fn of_a_pupil(ui: &mut Ui, hand_ins: &[Submission]) -> Option<Ruling> {
    let mut ruling = None;
    for Submission { number, file, made, is_counted } in hand_ins {
        let made = made.as_ref().map_or(String::new(), |made| format!(", made {made}"));
        let counts = if *is_counted && hand_ins.len() > 1 { " This one counts." } else { "" };
        let text =
            rich![format!("{}{made}.", words::both_ends(file, 60)), Rich::inked(counts, Ink::P)];
        Prose::new(text).size(LABEL).show(ui);
        line(ui, &format!("hand-in {number}"), |ui| {
            // It comes first, so that it never moves under the pointer when the other button goes.
            let remove = Button::new("Remove").named(format!("Remove {file}")).small();
            if remove
                .tip("It can be put back, and the file itself is left alone")
                .show(ui)
                .clicked()
            {
                ruling = Some(Ruling::Remove(*number));
            }
            let count = Button::new("Count this one").named(format!("Count {file}")).small();
            if !is_counted && count.show(ui).clicked() {
                ruling = Some(Ruling::Count(*number));
            }
        });
    }
    ruling
}

pub(super) fn removed(ui: &mut Ui, files: &Collection) -> Option<Ruling> {
    let mut ruling = None;
    for (place, (number, file)) in files.removed().enumerate() {
        if place == 0 {
            Prose::heading("Removed", HEADING).show(ui);
        }
        let put_back = Button::new(format!("Put back {}", words::both_ends(file, 28))).small();
        if put_back.show(ui).clicked() {
            ruling = Some(Ruling::PutBack(number));
        }
    }
    ruling
}
