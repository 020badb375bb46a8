//! Keyboard use of painted controls.

use eframe::egui::{EventFilter, Key, Modifiers, Rect, Response, StrokeKind, Ui};

use crate::figure::Ink;
use crate::gui::theme::Inks;

/// Rings `rect` if `response` has the keyboard, and scrolls to it when it gets it.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, rect: Rect, radius: f32) {
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand(6.0), None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(
            rect.expand(1.0),
            radius + 1.0,
            ui.stroke(2.0, Ink::Accent),
            StrokeKind::Outside,
        );
    }
}

/// Keeps the arrow keys from moving the focus off `response`. Returns whether it has the focus.
pub(crate) fn claim_arrows(ui: &Ui, response: &Response) -> bool {
    if response.has_focus() {
        let filter =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    }
    response.has_focus()
}

/// Takes the presses of `key` out of the input, and counts them.
pub(crate) fn pressed(ui: &Ui, key: Key) -> i64 {
    ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as i64
}

/// Makes `count` painted things one stop for the Tab key, with the arrow keys moving among them.
/// Returns the one that has the keyboard, and whether Enter or Space chose it.
pub(crate) fn roving(ui: &Ui, group: &Response, count: usize) -> Option<(usize, bool)> {
    let last = count.checked_sub(1).filter(|_| claim_arrows(ui, group))?;
    let forward = pressed(ui, Key::ArrowRight)
        + pressed(ui, Key::ArrowDown)
        + pressed(ui, Key::End) * count as i64;
    let back = pressed(ui, Key::ArrowLeft)
        + pressed(ui, Key::ArrowUp)
        + pressed(ui, Key::Home) * count as i64;
    let index = ui.data_mut(|data| {
        let index: &mut usize = data.get_temp_mut_or_default(group.id);
        *index = (*index as i64 + forward - back).clamp(0, last as i64) as usize;
        *index
    });
    Some((index, pressed(ui, Key::Enter) + pressed(ui, Key::Space) > 0))
}
