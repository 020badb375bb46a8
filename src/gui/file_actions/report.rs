//! A strip over the foot of the window, where it moves nothing: how a request is going, or went.

use std::time::Duration;

use eframe::egui::{Area, Frame, Id, Order, Rect, Ui, vec2};

use crate::figure::Ink;
use crate::gui::action::Action;
use crate::gui::engine::Pending;
use crate::gui::theme::{GAP, Inks, LABEL};
use crate::gui::widgets::{Button, Cut, Icon, Prose, pending, text_width};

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
        let room = (ui.content_rect().width() - 48.0).min(760.0);
        let height = (18.0 * (words * 1.1 / (room - 56.0 - extra)).ceil()).clamp(30.0, 110.0);
        let ink = if self.is_trouble { Ink::N } else { Ink::Accent };
        let is_done = strip(ui, (words + extra + 56.0).min(room), height, ink, |ui, mut line| {
            let is_dismissed = dismissed(ui, &mut line);
            let place = Rect::from_center_size(line.cut_right(extra).center(), vec2(extra, 28.0));
            let is_taken =
                self.is_about_lesson && offer.at(ui, ui.scope_id().with("offer"), place).clicked();
            actions.extend(is_taken.then_some(Action::GoToLesson));
            Prose::new(self.text.as_str()).size(LABEL).at(ui, ui.scope_id().with("report"), line);
            is_dismissed || is_taken
        }) || (left <= 0.0 && !self.is_trouble);
        if is_done || !self.is_trouble {
            ui.request_repaint_after(Duration::from_secs_f64(if is_done { 0.0 } else { left }));
        }
        is_done
    }
}

/// Shows a job's progress, or why it stopped. Returns whether it has been given up.
pub(super) fn under_way(ui: &Ui, what: &str, waiting: &Pending, actions: &mut Vec<Action>) -> bool {
    strip(ui, 560.0, 36.0, Ink::Accent, |ui, mut line| {
        let is_dismissed = waiting.progress.is_err() && dismissed(ui, &mut line);
        actions.extend(pending(ui, what, line, waiting).map(Action::Decide));
        is_dismissed
    })
}

fn dismissed(ui: &Ui, line: &mut Rect) -> bool {
    let place = Rect::from_center_size(line.cut_right(32.0).center(), vec2(28.0, 28.0));
    Button::icon(Icon::Close, "Dismiss the message")
        .at(ui, ui.scope_id().with("dismiss"), place)
        .clicked()
}

/// `contents` is given its inside.
fn strip<T>(
    ui: &Ui,
    width: f32,
    height: f32,
    ink: Ink,
    contents: impl FnOnce(&mut Ui, Rect) -> T,
) -> T {
    let area =
        Area::new(Id::unique("strip")).order(Order::Foreground).fade_in(false).constrain(false);
    let frame =
        Frame::popup(ui.style()).stroke(ui.stroke(1.5, ink)).corner_radius(10).inner_margin(GAP);
    let size = vec2(width.min(ui.content_rect().width() - 48.0), height);
    // A pivot would go by the size of the message before.
    let outside = size + frame.total_margin().sum();
    let shown = area
        .fixed_pos(ui.content_rect().center_bottom() - vec2(outside.x / 2.0, outside.y + 24.0))
        .show(ui, |ui| {
            frame.show(ui, |ui| {
                let (_, inside) = ui.allocate_space(size);
                contents(ui, inside.with_min_x(inside.left() + 6.0))
            })
        });
    shown.inner.inner
}
