//! What stands in for an answer that is not there yet.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use super::{Button, Needs, Prose, fill, middle, split, strip, text_width};
use crate::figure::Ink;
use crate::gui::engine::{Decision, NoAnswer, Pending};
use crate::gui::theme::{CAPTION, Inks};
use crate::platform::Crashed;
use crate::solve::Stop;

/// One line: progress with Cancel, or why the work stopped with a way to go on.
pub(crate) fn pending(ui: &mut Ui, what: &str, pending: &Pending) -> Option<Decision> {
    let (text, can_go_on) = match &pending.progress {
        Ok(_) => (format!("Finding {what}…"), false),
        Err(NoAnswer::Crashed) => (Crashed.to_string(), false),
        Err(NoAnswer::Stopped(Stop::OverBudget)) => {
            (format!("Finding {what} needs more work than the budget allows."), true)
        }
        Err(NoAnswer::Stopped(Stop::Cancelled)) => (format!("Finding {what} was cancelled."), true),
        Err(NoAnswer::Stopped(stop)) => (stop.to_string(), false),
    };
    split(ui, what, 110.0, |start, end| {
        let mut offer = |text: &str| {
            Button::new(text).small().named(format!("{text}: {what}")).show(end).clicked()
        };
        let Ok(done) = pending.progress else {
            Prose::caption(text).show(start);
            return (can_go_on && offer("Keep going"))
                .then(|| Decision::KeepGoing(pending.clone()));
        };
        start.spacing_mut().item_spacing.y = 3.0;
        Prose::caption(text).show(start);
        let bar = strip(start, 5.0);
        progress_bar(start, bar, done, Ink::Accent);
        let info = || WidgetInfo {
            value: Some(f64::from(done)),
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, what)
        };
        start.interact(bar, start.scope_id().with("bar"), Sense::hover()).widget_info(info);
        offer("Cancel").then(|| Decision::Cancel(pending.clone()))
    })
}

pub(crate) fn progress_bar(ui: &Ui, bar: Rect, done: f32, ink: Ink) {
    ui.painter().rect_filled(bar, 3.0, ui.ink(Ink::Line));
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * done.min(1.0)),
        3.0,
        ui.ink(ink),
    );
}

/// A quiet line in the middle of a view that has nothing to show.
pub(crate) fn placeholder(ui: &mut Ui, text: &str) {
    let rect = fill(ui, Needs::new(Prose::caption(text).height(ui, ui.available_width()), 80.0));
    placeholder_at(ui, rect, text);
}

pub(crate) fn placeholder_at(ui: &Ui, rect: Rect, text: &str) {
    let place = middle(rect, text_width(ui, text, CAPTION, false) + 4.0);
    Prose::caption(text).at(ui, ui.scope_id().with("placeholder"), place);
}

/// A bar in pieces, one for each ink, along the middle of `line`.
pub(crate) fn segmented_bar(ui: &Ui, line: Rect, name: &str, inks: &[Ink]) {
    let response = ui.interact(line, ui.scope_id().with("segmented bar"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    let pitch = line.width() / inks.len() as f32;
    let gap = (pitch * 0.2).min(4.0);
    for (index, &ink) in inks.iter().enumerate() {
        let centre = line.left_center() + vec2((index as f32 + 0.5) * pitch, 0.0);
        ui.painter().rect_filled(
            Rect::from_center_size(centre, vec2(pitch - gap, 6.0)),
            3.0,
            ui.ink(ink),
        );
    }
}
