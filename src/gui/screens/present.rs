//! The full screen: one figure and one step, in type that reads from the back of a room.

use eframe::egui::{FocusDirection, Key, Ui, vec2};

use super::bar::position_field;
use crate::figure::{Ink, Rich, rich};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::panels::{ProofView, SlideView, StepCount, Steps, stepper};
use crate::gui::theme::{BODY, GAP, is_narrow};
use crate::gui::widgets::{
    Button, Icon, Look, Prose, column, fill_column, point_down, pressed, row, side_by_side, split,
    start_at_top, strip, within,
};

#[derive(Default)]
pub(crate) struct Presenter {
    view: SlideView,
}

/// The keys that step only here, where there is no page to scroll. A focused control keeps them.
pub(crate) fn presenter_keys(ui: &Ui) -> Option<Command> {
    let is_free = ui.memory(|memory| memory.focused().is_none());
    let keys = [
        (Key::Space, Command::NextStep),
        (Key::ArrowDown, Command::NextStep),
        (Key::ArrowUp, Command::PreviousStep),
    ];
    let (_, command) = keys.into_iter().find(|&(key, _)| is_free && pressed(ui, key) > 0)?;
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(command)
}

/// Puts the headings over a `slide`, and the controls under it. `slide` is told how much larger
/// than usual its type is to be.
fn frame(
    ui: &mut Ui,
    eyebrow: Rich,
    pace: &StepCount,
    cx: &mut ViewContext<'_>,
    slide: impl FnOnce(&mut Ui, f32, &mut ViewContext<'_>),
) {
    let window = ui.content_rect();
    let unit = (window.width() / 1280.0)
        .max(window.height() / 900.0)
        .min(window.height() / 800.0)
        .min(window.width() / 1100.0);
    let (margin, scale, unit) = (vec2(40.0, 20.0) * unit, (1.45 * unit).max(1.0), unit.max(0.65));
    column(ui, "Presentation", window.shrink2(margin.round()), |ui| {
        ui.spacing_mut().item_spacing.y = (14.0 * unit).round();
        fill_column(ui, "Presented slide", |ui| {
            start_at_top(ui, pace.index);
            point_down(ui);
            split(ui, "eyebrow", 0.0, |start, end| {
                let eyebrow = cx.notice.map_or(eyebrow, |notice| Rich::inked(notice, Ink::N));
                Prose::caption(eyebrow).size(20.0 * unit).show(start);
                let hide = Button::icon(Icon::Eye, Command::HideAnswers.name());
                let corner = [
                    (
                        Command::HideAnswers,
                        if cx.is_hiding() { hide.look(Look::Switch(true)) } else { hide },
                    ),
                    (Command::Leave, Button::icon(Icon::Close, "Leave the full screen")),
                ];
                for (command, button) in corner {
                    if button.show(end).clicked() {
                        cx.run(command);
                    }
                }
            });
            Prose::heading(&pace.title, 36.0 * unit).show(ui);
            ui.spacing_mut().item_spacing.y = (14.0 * unit).round();
            slide(ui, scale, cx);
        });
        if is_narrow(ui) {
            position_field(ui, BODY, cx);
            return stepper(ui, pace, scale, cx);
        }
        let [field, rest] = side_by_side(strip(ui, (34.0 * scale).ceil()), [0.36, 0.64], GAP);
        position_field(&mut row(ui, "field", field), BODY * scale * 0.92, cx);
        stepper(&mut within(ui, "stepper", rest), pace, scale, cx);
    });
}

impl Presenter {
    pub(crate) fn proof(ui: &mut Ui, proof_view: &mut ProofView, cx: &mut ViewContext<'_>) {
        let (pace, proof) = (proof_view.prepare(cx), proof_view.proof);
        let part = pace.part.map(|part| format!(", part {} of {}", part + 1, proof.outline.len()));
        let eyebrow = rich![
            Rich::inked(format!("{}{}.  ", proof.title, part.unwrap_or_default()), Ink::Accent),
            proof.statement()
        ];
        frame(ui, eyebrow, &pace, cx, |ui, scale, cx| proof_view.show(ui, scale, cx));
    }

    pub(crate) fn steps(&mut self, ui: &mut Ui, steps: &mut Steps, cx: &mut ViewContext<'_>) {
        steps.prepare(cx);
        let pace = steps.pace();
        frame(ui, "Step by step".into(), &pace, cx, |ui, scale, cx| {
            self.view.step(ui, steps, scale, cx)
        });
    }
}
