//! Keyboard use of painted controls.

use eframe::egui::{
    Event, EventFilter, Id, Key, Modifiers, Popup, Pos2, Rect, Response, StrokeKind, Ui,
    WidgetRect, vec2,
};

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

/// Makes `count` painted things one stop for the Tab key. Left and Right go through them in order,
/// and Up and Down by where their `centre`s are. Returns the one that has the keyboard, and whether
/// Enter or Space chose it.
pub(crate) fn roving(
    ui: &Ui,
    group: &Response,
    count: usize,
    centre: impl Fn(usize) -> Pos2,
) -> Option<(usize, bool)> {
    let last = count.checked_sub(1).filter(|_| claim_arrows(ui, group))?;
    let along = pressed(ui, Key::ArrowRight) - pressed(ui, Key::ArrowLeft)
        + (pressed(ui, Key::End) - pressed(ui, Key::Home)) * count as i64;
    let down = pressed(ui, Key::ArrowDown) - pressed(ui, Key::ArrowUp);
    let before: usize = ui.data(|data| data.get_temp(group.id)).unwrap_or(0);
    let mut index = (before as i64 + along).clamp(0, last as i64) as usize;
    for _ in 0..down.abs() {
        let from = centre(index);
        let offset = |other: usize| (centre(other) - from) * vec2(1.0, down.signum() as f32);
        // Rows of different lengths must not be jumped over, so the nearest row comes first.
        let distance =
            |&other: &usize| ((offset(other).y / 8.0) as u32, offset(other).x.abs() as u32);
        index =
            (0..count).filter(|&other| offset(other).y > 4.0).min_by_key(distance).unwrap_or(index);
    }
    ui.data_mut(|data| data.insert_temp(group.id, index));
    Some((index, pressed(ui, Key::Enter) + pressed(ui, Key::Space) > 0))
}

/// Lets the keys scroll the page of text that `ui` is the inside of.
pub(crate) fn scroll_by_keys(ui: &Ui) {
    let is_free = ui.memory(|memory| memory.focused().is_none());
    let lines = if is_free { pressed(ui, Key::ArrowUp) - pressed(ui, Key::ArrowDown) } else { 0 };
    let pages = pressed(ui, Key::PageUp) - pressed(ui, Key::PageDown);
    if (lines, pages) != (0, 0) {
        let page = ui.clip_rect().height() * 0.85;
        ui.scroll_with_delta(vec2(0.0, lines as f32 * 48.0 + pages as f32 * page));
    }
}

/// A control that is pressed from the keyboard may vanish, as a winning move does once it is played.
/// This hands the focus to the nearest control, so that Tab does not start again from the top.
/// For the same reason, it gives the focus back when a dialog closes.
#[derive(Default)]
pub(crate) struct FocusKeeper {
    /// The control that Enter or Space went to, if nothing has been pressed since.
    pressed: Option<(Id, Pos2)>,
    /// The last control outside any menu or dialog to have had the keyboard.
    last: Option<Id>,
    was_covered: bool,
}

impl FocusKeeper {
    pub(crate) fn begin_frame(&mut self, ui: &Ui) {
        self.return_from_dialog(ui);
        self.replace_vanished(ui);
    }

    fn return_from_dialog(&mut self, ui: &Ui) {
        let (focused, is_covered) =
            ui.memory(|memory| (memory.focused(), memory.top_modal_layer().is_some()));
        let was_covered = std::mem::replace(&mut self.was_covered, is_covered);
        if is_covered || Popup::is_any_open(ui) {
            return;
        }
        let is_on_page = |&id: &Id| {
            let layer = ui.viewport(|viewport| Some(viewport.prev_pass.widgets.get(id)?.layer_id));
            layer == Some(ui.layer_id())
        };
        let last = self.last.filter(|_| was_covered);
        self.last = focused.filter(is_on_page).or(last.filter(is_on_page));
        if let Some(id) = self.last.filter(|&id| Some(id) != focused) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
    }

    fn replace_vanished(&mut self, ui: &Ui) {
        let focused = ui.memory(|memory| memory.focused());
        let is_press = |event: &Event| {
            matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { .. })
        };
        let (is_new, is_chosen) = ui.input(|input| {
            (
                input.events.iter().any(is_press),
                input.key_pressed(Key::Enter) || input.key_pressed(Key::Space),
            )
        });
        let is_live = |widget: &&WidgetRect| widget.enabled && widget.sense.is_focusable();
        let heir = ui.viewport(|viewport| {
            let widgets = &viewport.prev_pass.widgets;
            if is_new {
                let control = focused.filter(|_| is_chosen).and_then(|id| widgets.get(id));
                // What lies under a dialog has nothing to do with it.
                let control = control.filter(|control| control.layer_id == ui.layer_id());
                self.pressed = control.map(|control| (control.id, control.rect.center()));
                return None;
            }
            let (_, place) = self.pressed.take_if(|(id, _)| {
                focused.is_none() && widgets.get(*id).filter(is_live).is_none()
            })?;
            let controls = widgets.get_layer(ui.layer_id()).filter(is_live);
            controls
                .min_by_key(|widget| widget.rect.center().distance(place) as u32)
                .map(|widget| widget.id)
        });
        if let Some(id) = heir {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
    }
}
