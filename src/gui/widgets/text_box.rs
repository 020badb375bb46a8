//! A box for a paragraph or two.

use eframe::egui::{Frame, Id, Margin, RichText, TextEdit, Ui};

use super::Prose;
use crate::figure::{Ink, Rich};
use crate::gui::theme::{BODY, CORNER, Inks, font};
use crate::syntax::MAX_TEXT;

/// It grows with its text. Returns the text if it has been changed.
pub(crate) fn text_box(
    ui: &mut Ui,
    id: Id,
    (name, hint): (&str, &str),
    shown: &str,
    rows: usize,
) -> Option<String> {
    let outline = if ui.memory(|memory| memory.has_focus(id)) {
        ui.stroke(1.0, Ink::Accent)
    } else {
        ui.stroke(1.0, Ink::Line)
    };
    let frame = Frame::NONE
        .fill(ui.ink(Ink::Card))
        .stroke(outline)
        .corner_radius(CORNER)
        .inner_margin(Margin::symmetric(10, 6));
    let mut text = shown.to_owned();
    let edit = TextEdit::multiline(&mut text)
        .id(id)
        .frame(frame)
        .hint_text(RichText::new(hint).size(BODY))
        .font(font(BODY, false))
        .text_color(ui.ink(Ink::Text))
        .desired_width(f32::INFINITY)
        .desired_rows(rows);
    let is_changed = ui.add(edit).accessible_name(name).changed();
    let is_refused = ui.data_mut(|data| {
        let is_refused = data.get_temp_mut_or_default::<bool>(id.with("refused"));
        *is_refused = if is_changed { text.len() > MAX_TEXT.max(shown.len()) } else { *is_refused };
        *is_refused
    });
    if is_refused {
        Prose::caption(Rich::inked(
            "That was not put in: it would pass the limit of 64 KiB.",
            Ink::N,
        ))
        .show(ui);
    }
    (is_changed && !is_refused).then_some(text)
}
