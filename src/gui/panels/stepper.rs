//! Back, Next, and a row of dots for how far things have got.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Sense, Ui, WidgetInfo, vec2};

use super::StepCount;
use crate::figure::Ink;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::theme::{GAP, Inks};
use crate::gui::widgets::{Button, Cut, Look, label};

/// Puts the buttons at the right end of `line`, and the dots in the middle of what is left.
pub(crate) fn stepper(
    ui: &Ui,
    mut line: Rect,
    pace: &StepCount,
    scale: f32,
    cx: &mut ViewContext<'_>,
) {
    let next = line.cut_right(96.0 * scale);
    line.cut_right(GAP);
    let back = line.cut_right(96.0 * scale);
    let controls = [
        (Command::PreviousStep, Button::new("← Back").enabled(pace.index > 0), back),
        (
            Command::NextStep,
            Button::new("Next →").look(Look::Primary).enabled(pace.can_go_on),
            next,
        ),
    ];
    for (command, button, rect) in controls {
        if button
            .named(command.name())
            .scaled(scale)
            .at(ui, ui.scope_id().with(command.name()), rect)
            .clicked()
        {
            cx.run(command);
        }
    }
    dots(ui, line.shrink2(vec2(GAP, 0.0)), pace, scale, "Step");
}

/// `noun` says what each dot stands for.
pub(crate) fn dots(ui: &Ui, line: Rect, pace: &StepCount, scale: f32, noun: &str) {
    let count = pace.count.unwrap_or(pace.index + 1);
    if count == 0 || (pace.title.is_empty() && pace.count.is_none()) {
        return;
    }
    let pitch = (16.0 * scale).min(line.width() / count as f32);
    let all = Rect::from_center_size(line.center(), vec2(pitch * count as f32, 12.0 * scale));
    let name = format!(
        "{noun} {}{}",
        pace.index + 1,
        pace.count.map_or(String::new(), |count| format!(" of {count}"))
    );
    ui.interact(all, ui.scope_id().with(("dots", noun)), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    if pitch < 5.0 {
        return label(ui, line, Align2::CENTER_CENTER, name, Ink::Quiet);
    }
    for dot in 0..count {
        let ink = if dot <= pace.index { Ink::Accent } else { Ink::Line };
        ui.painter().circle_filled(
            all.left_center() + vec2((dot as f32 + 0.5) * pitch, 0.0),
            pitch * 0.3,
            ui.ink(ink),
        );
    }
}
