//! What stands in for an answer that is not there yet.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use super::{Button, Cut, Prose, text_width};
use crate::figure::Ink;
use crate::gui::engine::{Decision, NoAnswer, Pending};
use crate::gui::theme::{CAPTION, GAP, Inks};
use crate::platform::Crashed;
use crate::solve::Stop;

/// One line: progress with Cancel, or why the work stopped with a way to go on.
pub(crate) fn pending(ui: &Ui, what: &str, mut rect: Rect, pending: &Pending) -> Option<Decision> {
    let mut decision = None;
    let id = ui.scope_id().with(what);
    let offer = |text: &str, rect: &mut Rect| {
        let button = Button::new(text).small().named(format!("{text}: {what}"));
        let place = rect.cut_right(button.width(ui));
        rect.cut_right(GAP);
        button
            .at(
                ui,
                id.with("offer"),
                place.shrink2(vec2(0.0, (place.height() - 28.0).max(0.0) / 2.0)),
            )
            .clicked()
    };
    match &pending.progress {
        Ok(done) => {
            if offer("Cancel", &mut rect) {
                decision = Some(Decision::Cancel(pending.clone()));
            }
            let text = format!("Finding {what}…");
            let words = rect.cut_left(text_width(ui, &text, CAPTION, false) + GAP);
            Prose::caption(text.as_str()).at(ui, id, words);
            let bar = Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0));
            ui.painter().rect_filled(bar, 3.0, ui.ink(Ink::Line));
            ui.painter().rect_filled(
                bar.with_max_x(bar.left() + bar.width() * done.min(1.0)),
                3.0,
                ui.ink(Ink::Accent),
            );
            let info = || WidgetInfo {
                value: Some(f64::from(*done)),
                ..WidgetInfo::labeled(Role::ProgressIndicator, true, what)
            };
            ui.interact(bar, id.with("bar"), Sense::hover()).widget_info(info);
        }
        Err(NoAnswer::Crashed) => drop(Prose::caption(Crashed.to_string()).at(ui, id, rect)),
        Err(NoAnswer::Stopped(stop)) => {
            let text = match stop {
                Stop::OverBudget => {
                    format!("Finding {what} needs more work than the budget allows.")
                }
                Stop::Cancelled => format!("Finding {what} was cancelled."),
                Stop::PastLimit(why) | Stop::Fault(why) => why.clone(),
            };
            if matches!(stop, Stop::OverBudget | Stop::Cancelled) && offer("Keep going", &mut rect)
            {
                decision = Some(Decision::KeepGoing(pending.clone()));
            }
            Prose::caption(text).at(ui, id, rect);
        }
    }
    decision
}

/// A quiet line in the middle of a view that has nothing to show.
pub(crate) fn placeholder(ui: &Ui, rect: Rect, text: &str) {
    let width = (text_width(ui, text, CAPTION, false) + 2.0).min(rect.width());
    Prose::caption(text).at(
        ui,
        ui.scope_id().with("placeholder"),
        Rect::from_center_size(rect.center(), vec2(width, 52.0)),
    );
}
