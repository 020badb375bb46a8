//! The full screen: one figure and one step, in type that reads from the back of a room.

use eframe::egui::{Context, FocusDirection, Key, Rect, Ui, vec2};

use super::bar::position_field;
use crate::figure::{Ink, Rich, rich};
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::panels::{ProofView, SlideView, StepCount, Steps, stepper};
use crate::gui::theme::{BODY, GAP};
use crate::gui::widgets::{Button, Cut, Icon, Look, Prose, pressed};

#[derive(Default)]
pub(crate) struct Presenter {
    view: SlideView,
    /// The zoom to go back to, if it has been changed.
    zoom: Option<f32>,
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

/// The regions of the screen, and how much larger than usual its type is.
pub(super) struct PresenterFrame {
    pub(super) cards: [Rect; 2],
    pub(super) scale: f32,
    footer: Rect,
}

impl PresenterFrame {
    /// Draws the headings.
    pub(super) fn new(
        ui: &Ui,
        window: Rect,
        eyebrow: Rich,
        pace: &StepCount,
        cx: &mut ViewContext<'_>,
    ) -> Self {
        let unit = (window.width() / 1280.0)
            .max(window.height() / 900.0)
            .min(window.height() / 800.0)
            .min(window.width() / 1100.0);
        let mut area = window.shrink2(vec2(40.0, 20.0) * unit);
        let mut top = area.cut_top(52.0 * unit);
        let hide = Button::icon(Icon::Eye, Command::HideAnswers.name());
        let corner = [
            (Command::Leave, Button::icon(Icon::Close, "Leave the full screen")),
            (
                Command::HideAnswers,
                if cx.is_hiding() { hide.look(Look::Switch(true)) } else { hide },
            ),
        ];
        for (command, button) in corner {
            let place = Rect::from_center_size(top.cut_right(34.0).center(), vec2(30.0, 30.0));
            if button.at(ui, ui.scope_id().with(command.name()), place).clicked() {
                cx.run(command);
            }
        }
        let eyebrow = cx.notice.map_or(eyebrow, |notice| Rich::inked(notice, Ink::N));
        Prose::new(eyebrow).ink(Ink::Quiet).size(20.0 * unit).at(
            ui,
            ui.scope_id().with("eyebrow"),
            top,
        );
        Prose::new(Rich::strong(&pace.title)).size(36.0 * unit).at(
            ui,
            ui.scope_id().with("title"),
            area.cut_top(50.0 * unit),
        );
        area.cut_top(12.0 * unit);
        let footer = area.cut_bottom(44.0 * unit);
        area.cut_bottom(18.0 * unit);
        let words = area.cut_right((area.width() * 0.46).round());
        area.cut_right(14.0 * unit);
        Self { cards: [area, words], scale: (1.45 * unit).max(1.0), footer }
    }

    pub(super) fn finish(mut self, ui: &mut Ui, pace: &StepCount, cx: &mut ViewContext<'_>) {
        let field = self.footer.cut_left(self.footer.width() * 0.36);
        position_field(ui, field, BODY * self.scale * 0.92, cx);
        self.footer.cut_left(GAP);
        stepper(ui, self.footer, pace, self.scale, cx);
    }
}

impl Presenter {
    /// Zooms a screen that is made of ordinary controls, until it just has the room that it needs.
    pub(crate) fn magnify(&mut self, ui: &Ui) {
        let (now, room) = (ui.zoom_factor(), ui.content_rect().size());
        let wanted = (now * (room.x / 1000.0).min(room.y / 600.0)).max(1.0);
        self.zoom.get_or_insert(now);
        if (wanted / now - 1.0).abs() > 0.02 {
            ui.set_zoom_factor(wanted);
        }
    }

    pub(crate) fn leave(self, ctx: &Context) {
        if let Some(zoom) = self.zoom {
            ctx.set_zoom_factor(zoom);
        }
    }

    pub(crate) fn proof(
        &mut self,
        ui: &mut Ui,
        window: Rect,
        proof_view: &mut ProofView,
        cx: &mut ViewContext<'_>,
    ) {
        let (pace, proof) = (proof_view.prepare(cx), proof_view.proof);
        let part = pace.part.map(|part| format!(", part {} of {}", part + 1, proof.outline.len()));
        let eyebrow = rich![
            Rich::inked(format!("{}{}.  ", proof.title, part.unwrap_or_default()), Ink::Accent),
            proof.statement()
        ];
        let stage = PresenterFrame::new(ui, window, eyebrow, &pace, cx);
        proof_view.show(ui, stage.cards, stage.scale, cx);
        stage.finish(ui, &pace, cx);
    }

    pub(crate) fn steps(
        &mut self,
        ui: &mut Ui,
        window: Rect,
        steps: &mut Steps,
        cx: &mut ViewContext<'_>,
    ) {
        steps.prepare(cx);
        let pace = steps.pace();
        let stage = PresenterFrame::new(ui, window, "Step by step".into(), &pace, cx);
        self.view.step(ui, stage.cards, steps, stage.scale, cx);
        stage.finish(ui, &pace, cx);
    }
}
