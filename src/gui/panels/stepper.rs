//! Back, Next, and a row of dots for how far things have got.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::figure::Ink;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::theme::{GAP, Inks};
use crate::gui::widgets::{Button, Look, label, split, strip};
use crate::teach::Pace;

/// The buttons at the end of a line, and the dots in the middle of what is left.
pub(crate) fn stepper(ui: &mut Ui, pace: Option<&Pace>, scale: f32, cx: &mut ViewContext<'_>) {
    split(ui, "stepper", 90.0, |start, end| {
        let line = strip(start, 16.0 * scale);
        if let Some(pace) = pace {
            dots(start, line, pace, scale);
        }
        let pace = pace.cloned().unwrap_or_default();
        end.spacing_mut().item_spacing.x = GAP;
        let controls = [
            (Command::PreviousStep, Button::new("← Back").enabled(pace.can_go_back)),
            (Command::NextStep, Button::new("Next →").look(Look::Primary).enabled(pace.can_go_on)),
        ];
        for (command, button) in controls {
            let (id, rect) = end.allocate_space(vec2(96.0, 34.0) * scale);
            if button.named(command.name()).scaled(scale).at(end, id, rect).clicked() {
                cx.run(command);
            }
        }
    });
}

pub(crate) fn dots(ui: &Ui, line: Rect, pace: &Pace, scale: f32) {
    let count = pace.count.unwrap_or(pace.index + 1);
    let pitch = (16.0 * scale).min(line.width() / count as f32);
    let all = Rect::from_center_size(line.center(), vec2(pitch * count as f32, 12.0 * scale));
    let name = format!(
        "Step {}{}",
        pace.index + 1,
        pace.count.map_or(String::new(), |count| format!(" of {count}"))
    );
    ui.interact(all, ui.scope_id().with("dots"), Sense::hover())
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
