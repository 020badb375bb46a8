//! Back, Next, and a row of dots for how far things have got.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use super::Progress;
use crate::figure::Ink;
use crate::gui::commands::Command;
use crate::gui::desk::Desk;
use crate::gui::theme::{GAP, Inks};
use crate::gui::widgets::{Button, Cut, Look};

/// Puts the buttons at the right end of `line`, and the dots in the middle of what is left.
pub(crate) fn stepper(
    ui: &Ui,
    mut line: Rect,
    progress: &Progress,
    scale: f32,
    desk: &mut Desk<'_>,
) {
    let next = line.cut_right(96.0 * scale);
    line.cut_right(GAP);
    let back = line.cut_right(96.0 * scale);
    let controls = [
        (Command::PreviousStep, Button::new("← Back").enabled(progress.index > 0), back),
        (
            Command::NextStep,
            Button::new("Next →").look(Look::Primary).enabled(progress.can_go_on),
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
            desk.run(command);
        }
    }
    if progress.title.is_empty() {
        return;
    }
    let count = progress.count.unwrap_or(progress.index + 1);
    let pitch = (16.0 * scale).min((line.width() - 2.0 * GAP) / count as f32);
    let dots = Rect::from_center_size(line.center(), vec2(pitch * count as f32, 12.0 * scale));
    let of = progress.count.map_or(String::new(), |count| format!(" of {count}"));
    ui.interact(dots, ui.scope_id().with("dots"), Sense::hover()).widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("Step {}{of}", progress.index + 1))
    });
    for dot in 0..count {
        let ink = if dot <= progress.index { Ink::Accent } else { Ink::Line };
        ui.painter().circle_filled(
            dots.left_center() + vec2((dot as f32 + 0.5) * pitch, 0.0),
            pitch * 0.3,
            ui.ink(ink),
        );
    }
}
