//! A slider over whole numbers. egui's own goes through `f64`, which cannot hold a pile of 10^18.

use eframe::egui::accesskit::{Action, ActionData};
use eframe::egui::{CursorIcon, Id, Key, Rangef, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::{claim_arrows, focus_ring, pressed};
use crate::figure::Ink;
use crate::gui::theme::{EASE, Inks};
use crate::syntax::MAX_PILE;

const KNOB: f32 = 9.0;

pub(crate) struct Slider<'a> {
    pub(crate) id: Id,
    pub(crate) name: &'a str,
    pub(crate) value: u64,
    /// The right end. The keyboard may go past it.
    pub(crate) end: u64,
    /// A value to hint at, such as the one that a move would leave.
    pub(crate) ghost: Option<u64>,
    pub(crate) is_held: bool,
}

/// A slider as it was when it was taken hold of. It turns the pointer into a value before anything
/// is drawn, so that the whole frame shows that value.
#[derive(Clone, Copy)]
pub(crate) struct Grip {
    track: Rangef,
    end: u64,
    /// Where the knob itself was grabbed, with the exact value that it had there.
    grabbed: Option<(f32, u64)>,
}

impl Grip {
    fn x_of(self, value: u64) -> f32 {
        self.track.min + self.track.span() * (value as f64 / self.end as f64).min(1.0) as f32
    }

    pub(crate) fn value_at(self, x: f32) -> u64 {
        let x = match self.grabbed {
            Some((start, value)) if start == x => return value,
            Some((start, value)) => x - start + self.x_of(value),
            None => x,
        };
        let share = f64::from((x - self.track.min) / self.track.span()).clamp(0.0, 1.0);
        ((share * self.end as f64).round() as u64).min(self.end)
    }
}

#[derive(Default)]
pub(crate) struct Slid {
    /// A new value from a click, a key or a screen reader.
    pub(crate) value: Option<u64>,
    /// The start of a drag.
    pub(crate) grip: Option<Grip>,
}

impl Slider<'_> {
    pub(crate) fn at(self, ui: &Ui, rect: Rect) -> Slid {
        let response = ui
            .interact(rect, self.id, Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::slider(true, self.value as f64, self.name));
        ui.accesskit_node_builder(self.id, |node| {
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(self.end as f64);
            for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                node.add_action(action);
            }
        });

        let mut grip = Grip { track: rect.x_range().shrink(KNOB), end: self.end, grabbed: None };
        let mut slid = Slid::default();
        let is_pressed =
            response.is_pointer_button_down_on() && ui.input(|input| input.pointer.primary_down());
        if let Some(pointer) = response
            .interact_pointer_pos()
            .filter(|_| !self.is_held && (is_pressed || response.clicked()))
        {
            let start = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer).x;
            grip.grabbed =
                ((start - grip.x_of(self.value)).abs() <= KNOB).then_some((start, self.value));
            slid = Slid { value: Some(grip.value_at(pointer.x)), grip: is_pressed.then_some(grip) };
        }
        slid.value = slid
            .value
            .or(Some(self.stepped(ui, claim_arrows(ui, &response))))
            .filter(|&value| value != self.value);

        let share = (grip.x_of(self.value) - grip.track.min) / grip.track.span();
        let share =
            ui.animate_value_with_time(self.id, share, if self.is_held { 0.0 } else { EASE });
        let knob = pos2(grip.track.min + share * grip.track.span(), rect.center().y);
        let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 4.0, 6.0));
        let painter = ui.painter();
        painter.rect_filled(track, 3.0, ui.ink(Ink::Line));
        painter.rect_filled(track.with_max_x(knob.x), 3.0, ui.ink(Ink::Accent));
        if let Some(ghost) = self.ghost {
            painter.circle(
                pos2(grip.x_of(ghost), knob.y),
                5.0,
                ui.ink(Ink::Accent),
                ui.stroke(2.0, Ink::Card),
            );
        }
        let radius = if response.hovered() || self.is_held { KNOB - 1.0 } else { KNOB - 2.0 };
        painter.circle(knob, radius, ui.ink(Ink::Card), ui.stroke(2.0, Ink::Accent));
        focus_ring(ui, &response, Rect::from_center_size(knob, vec2(22.0, 22.0)), 11.0);
        slid
    }

    /// The value after this frame's keys and screen-reader requests.
    fn stepped(&self, ui: &Ui, has_focus: bool) -> u64 {
        let (mut step, mut value) = (0, self.value);
        ui.input(|input| {
            step += input.num_accesskit_action_requests(self.id, Action::Increment) as i64;
            step -= input.num_accesskit_action_requests(self.id, Action::Decrement) as i64;
            for request in input.accesskit_action_requests(self.id, Action::SetValue) {
                if let Some(ActionData::NumericValue(wanted)) = request.data {
                    value = wanted.round() as u64;
                }
            }
        });
        if has_focus {
            step += pressed(ui, Key::ArrowRight) + pressed(ui, Key::ArrowUp)
                - pressed(ui, Key::ArrowLeft)
                - pressed(ui, Key::ArrowDown);
            step += (pressed(ui, Key::PageUp) - pressed(ui, Key::PageDown)).signum()
                * (self.end / 8 + 1) as i64;
            if pressed(ui, Key::Home) > 0 {
                value = 0;
            } else if pressed(ui, Key::End) > 0 {
                value = self.end;
            }
        }
        value.saturating_add_signed(step).min(MAX_PILE)
    }
}
