//! A strip over the foot of the window, where it moves nothing: how a request is going, or went.

use std::time::Duration;

use eframe::egui::{Area, Frame, Id, Margin, Order, Ui, vec2};

use crate::figure::Ink;
use crate::gui::action::Action;
use crate::gui::engine::Pending;
use crate::gui::theme::{Inks, LABEL, is_narrow};
use crate::gui::widgets::{Button, Icon, Prose, column, needs, pending, split, text_width};

const COLUMN: &str = "Message";
/// How long good news stays, in seconds. Trouble stays until it is dismissed.
const NEWS: f64 = 5.0;

pub(super) struct Report {
    text: String,
    is_trouble: bool,
    pub(super) is_about_lesson: bool,
    since: Option<f64>,
}

impl Report {
    pub(super) fn new(result: Result<String, String>) -> Self {
        Self {
            is_trouble: result.is_err(),
            text: result.unwrap_or_else(|why| why),
            is_about_lesson: false,
            since: None,
        }
    }

    /// Adds an offer to go there.
    pub(super) fn about_the_lesson(self) -> Self {
        Self { is_about_lesson: true, ..self }
    }

    /// Returns whether it is done with.
    pub(super) fn show(&mut self, ui: &Ui, actions: &mut Vec<Action>) -> bool {
        let now = ui.input(|input| input.time);
        let left = *self.since.get_or_insert(now) + NEWS - now;
        let offer = Button::new("Go to my lesson").small();
        let (words, extra) = (
            text_width(ui, &self.text, LABEL, false),
            if self.is_about_lesson { offer.width(ui) } else { 0.0 },
        );

        let ink = if self.is_trouble { Ink::N } else { Ink::Accent };
        let is_done = toast(ui, words + extra + 48.0, ink, |start, end| {
            Prose::new(self.text.as_str()).size(LABEL).show(start);
            let is_taken = self.is_about_lesson && offer.show(end).clicked();
            actions.extend(is_taken.then_some(Action::GoToLesson));
            dismissed(end) || is_taken
        }) || (left <= 0.0 && !self.is_trouble);
        if is_done || !self.is_trouble {
            ui.request_repaint_after(Duration::from_secs_f64(if is_done { 0.0 } else { left }));
        }
        is_done
    }
}

/// Shows a job's progress, or why it stopped. Returns whether it has been given up.
pub(super) fn under_way(ui: &Ui, what: &str, waiting: &Pending, actions: &mut Vec<Action>) -> bool {
    toast(ui, 560.0, Ink::Accent, |start, end| {
        actions.extend(pending(start, what, waiting).map(Action::Decide));
        waiting.progress.is_err() && dismissed(end)
    })
}

fn dismissed(ui: &mut Ui) -> bool {
    Button::icon(Icon::Close, "Dismiss the message").show(ui).clicked()
}

/// A message `width` wide, or as wide as the window allows.
fn toast<T>(ui: &Ui, width: f32, ink: Ink, contents: impl FnOnce(&mut Ui, &mut Ui) -> T) -> T {
    let area =
        Area::new(Id::unique("message")).order(Order::Foreground).fade_in(false).constrain(false);
    let margin = Margin { left: 14, ..Margin::same(8) };
    let frame =
        Frame::popup(ui.style()).stroke(ui.stroke(1.5, ink)).corner_radius(10).inner_margin(margin);
    let size =
        vec2(width.min(ui.content_rect().width() - 48.0).min(760.0), needs(ui, COLUMN).wanted);
    // A pivot would go by the size of the message before. A phone has its screens along the bottom.
    let (outside, lift) =
        (size + frame.total_margin().sum(), if is_narrow(ui) { 52.0 } else { 24.0 });
    let area =
        area.fixed_pos(ui.content_rect().center_bottom() - vec2(outside.x / 2.0, outside.y + lift));
    let inside = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(size);
        column(ui, COLUMN, rect, |ui| split(ui, "message", (width - 48.0).min(160.0), contents))
    };
    area.show(ui, |ui| frame.show(ui, inside)).inner.inner
}
