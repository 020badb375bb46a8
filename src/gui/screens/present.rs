//! The full screen: one figure and one step, in type that reads from the back of a room.

use eframe::egui::{FocusDirection, Key, Rect, Ui, vec2};

use super::bar::position_field;
use crate::explain::diagram::{Diagram, Tabletop};
use crate::explain::{Claim, Slide};
use crate::figure::{Ink, Rich};
use crate::game::Position;
use crate::gui::commands::Command;
use crate::gui::desk::Desk;
use crate::gui::engine::Question;
use crate::gui::theme::{BODY, GAP};
use crate::gui::views::{Lecture, Progress, Showing, SlideView, Steps, stepper};
use crate::gui::widgets::{Button, Cut, Icon, Look, Prose, card, pending, pressed};
use crate::solve::{Budget, Solved, Solver};

#[derive(Clone, PartialEq)]
struct SlideOf(Position, Claim);

impl Question for SlideOf {
    type Answer = Slide;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Slide> {
        self.1.slide(&self.0, solver, budget)
    }
}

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

/// The regions of the screen, and how much larger than usual its type is.
pub(super) struct Stage {
    pub(super) cards: [Rect; 2],
    pub(super) scale: f32,
    footer: Rect,
}

impl Stage {
    /// Draws the headings.
    pub(super) fn new(
        ui: &Ui,
        window: Rect,
        eyebrow: &str,
        progress: &Progress,
        desk: &mut Desk<'_>,
    ) -> Self {
        let unit = (window.width() / 1280.0)
            .max(window.height() / 900.0)
            .min(window.height() / 800.0)
            .min(window.width() / 1100.0);
        let mut area = window.shrink2(vec2(40.0, 24.0) * unit);
        let mut top = area.cut_top(34.0 * unit);
        let hide = Button::icon(Icon::Eye, Command::HideAnswers.name());
        let corner = [
            (Command::Leave, Button::icon(Icon::Close, "Leave the full screen")),
            (
                Command::HideAnswers,
                if desk.cover.is_on() { hide.look(Look::Switch(true)) } else { hide },
            ),
        ];
        for (command, button) in corner {
            let place = Rect::from_center_size(top.cut_right(34.0).center(), vec2(30.0, 30.0));
            if button.at(ui, ui.scope_id().with(command.name()), place).clicked() {
                desk.run(command);
            }
        }
        let (eyebrow, ink) = desk.notice.map_or((eyebrow, Ink::Quiet), |notice| (notice, Ink::N));
        Prose::new(eyebrow).ink(ink).size(20.0 * unit).at(ui, ui.scope_id().with("eyebrow"), top);
        Prose::new(Rich::strong(&progress.title)).size(36.0 * unit).at(
            ui,
            ui.scope_id().with("title"),
            area.cut_top(50.0 * unit),
        );
        area.cut_top(16.0 * unit);
        let footer = area.cut_bottom(44.0 * unit);
        area.cut_bottom(18.0 * unit);
        let words = area.cut_right((area.width() * 0.46).round());
        area.cut_right(14.0 * unit);
        Self { cards: [area, words], scale: (1.45 * unit).max(1.0), footer }
    }

    pub(super) fn finish(mut self, ui: &mut Ui, progress: &Progress, desk: &mut Desk<'_>) {
        let field = self.footer.cut_left(self.footer.width() * 0.36);
        position_field(ui, field, BODY * self.scale * 0.92, desk);
        self.footer.cut_left(GAP);
        stepper(ui, self.footer, progress, self.scale, desk);
    }
}

impl Presenter {
    pub(crate) fn proof(
        &mut self,
        ui: &mut Ui,
        window: Rect,
        lecture: &mut Lecture,
        desk: &mut Desk<'_>,
    ) {
        let (progress, proof) = (lecture.prepare(desk), lecture.proof);
        let part = progress.part.map(|part| {
            format!(" · Part {} of {}: {}", part + 1, proof.outline.len(), proof.outline[part])
        });
        let stage = Stage::new(
            ui,
            window,
            &format!("{}{}", proof.title, part.unwrap_or_default()),
            &progress,
            desk,
        );
        lecture.show(ui, stage.cards, stage.scale, desk);
        stage.finish(ui, &progress, desk);
    }

    pub(crate) fn steps(
        &mut self,
        ui: &mut Ui,
        window: Rect,
        steps: &mut Steps,
        desk: &mut Desk<'_>,
    ) {
        steps.prepare(desk);
        let progress = steps.progress(desk);
        let stage = Stage::new(ui, window, "Step by step", &progress, desk);
        let slide = steps
            .claim()
            .map(|claim| desk.engine.ask(SlideOf(desk.position.clone(), claim.clone())));
        match slide {
            Some(Ok(slide)) => {
                let plain = Diagram::Table(Tabletop::new(desk.position));
                let showing =
                    Showing { slide: &slide, covered_by: steps.is_covered().then_some(&plain) };
                if self.view.show(ui, stage.cards, showing, stage.scale).is_some() {
                    desk.run(Command::NextStep);
                }
            }
            slide => {
                let all = stage.cards[0].union(stage.cards[1]);
                let waiting =
                    slide.and_then(Result::err).or(desk.solution.clone().err()).or(steps.waiting());
                let (ui, line) = (
                    &card(ui, "Argument", all),
                    Rect::from_center_size(all.center(), vec2(all.width().min(520.0), 48.0)),
                );
                waiting
                    .iter()
                    .for_each(|waiting| pending(ui, "the steps", line, waiting, desk.engine));
            }
        }
        stage.finish(ui, &progress, desk);
    }
}
