//! The buttons under a slide. They never move, and are large enough for a finger on a whiteboard.

use eframe::egui::{Rect, Ui, pos2, vec2};

use crate::export::SlideScale;
use crate::game::Position;
use crate::gui::commands::Command;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::panels::dots;
use crate::gui::screens::bar::position_field;
use crate::gui::screens::presented::Standing;
use crate::gui::theme::{BODY, GAP};
use crate::gui::widgets::{Button, Look, across, down, side_by_side, to_size};

/// The widths of the buttons, from Hide answers to Next, where the bar is 48 high.
const WIDTHS: [f32; 8] = [130.0, 68.0, 58.0, 70.0, 72.0, 90.0, 100.0, 112.0];

#[derive(Clone, Copy)]
pub(super) enum ControlPress {
    Try,
    Pen,
    Wipe,
    Blank,
    Pages,
}

pub(super) struct Controls {
    pub(super) standing: Standing,
    /// In a lesson, the page and how many there are.
    pub(super) place: Option<(usize, usize)>,
    /// The position to put back, if it has been changed.
    pub(super) home: Option<Position>,
    /// The page's own position, if the class sees it.
    pub(super) subject: Option<Position>,
    pub(super) has_pen: bool,
    pub(super) has_strokes: bool,
    pub(super) is_jumping: bool,
}

pub(super) struct ControlBar {
    field: Rect,
    buttons: [Rect; 8],
    /// How much larger than usual their type is.
    scale: f32,
}

impl ControlBar {
    pub(super) fn new(window: Rect) -> Self {
        let slide = SlideScale::new(to_size(window.size() * vec2(1.0, 0.9)));
        let (unit, margin) = ((slide.unit as f32).max(0.75), slide.margin() as f32);
        let (height, bottom) = ((48.0 * unit).round(), window.bottom() - (14.0 * unit).round());
        let lines = |count: f32| {
            let top = bottom - count * (height + GAP) + GAP;
            Rect::from_min_max(
                pos2(window.left() + margin, top),
                pos2(window.right() - margin, bottom),
            )
        };
        // Every length goes by the window, so that nothing moves when a game changes the zoom.
        let (widths, gap) = (WIDTHS.map(|width| width * unit), GAP * unit);
        let (line, taken) = (lines(1.0), widths.iter().sum::<f32>() + 8.0 * gap);
        if line.width() - taken >= 170.0 {
            let (field, rest) = line.split_left_right_at_x(line.right() - taken + gap);
            return Self {
                field: field.with_max_x(field.right() - gap),
                buttons: across(rest, widths, gap),
                scale: 1.2 * unit,
            };
        }
        let [upper, lower] = down(lines(2.0), [height; 2], GAP);
        let [field, a, b] = side_by_side(upper, [0.46, 0.36, 0.18], GAP / 2.0);
        let [c, d, e, f, g, h] = side_by_side(lower, [0.7, 0.9, 0.9, 1.15, 1.15, 1.15], GAP / 2.0);
        Self {
            field,
            buttons: [a, b, c, d, e, f, g, h],
            scale: if line.width() < 500.0 { 0.9 } else { 1.0 },
        }
    }

    pub(super) fn top(&self) -> f32 {
        self.field.top() - 4.0
    }

    fn clicked(&self, ui: &Ui, button: Button, name: &str, rect: Rect) -> bool {
        let button = button.named(name).padding(2.0).scaled(self.scale);
        button.at(ui, ui.scope_id().with(("presenter", name)), rect).clicked()
    }

    pub(super) fn show(
        &self,
        ui: &mut Ui,
        controls: &Controls,
        cx: &mut ViewContext<'_>,
    ) -> Option<ControlPress> {
        self.position(ui, controls, cx);
        let Controls { standing, place, .. } = controls;
        if standing.pace.count != Some(1) && !controls.is_jumping {
            let line = ui
                .content_rect()
                .shrink2(vec2(40.0, 0.0))
                .with_min_y(self.top() - 12.0)
                .with_max_y(self.top());
            dots(ui, line, &standing.pace, 0.75);
        }
        let [hide, try_it, pen, blank, leave, pages, back, next] = self.buttons;
        let switch = |text: &str, is_on: bool| Button::new(text).look(Look::Switch(is_on));
        let page = place.map(|(index, count)| format!("{} of {count}", index + 1));
        let page_name = page.as_ref().map_or("Pages".into(), |page| format!("Page {page}"));
        let trial =
            switch("Try it", standing.is_tried == Some(true)).enabled(standing.is_tried.is_some());
        let jump = switch(page.as_deref().unwrap_or("Pages"), controls.is_jumping)
            .enabled(place.is_some());
        let own = [
            (
                ControlPress::Try,
                trial.tip("Swap the picture for its controls, or answer the question here"),
                "Try it",
                try_it,
            ),
            (ControlPress::Pen, switch("Pen", controls.has_pen), "Pen", pen),
            (
                ControlPress::Blank,
                Button::new("Blank").tip("Black out the screen (B or the full stop)"),
                "Blank",
                blank,
            ),
            (ControlPress::Pages, jump.tip("Go to any page (J)"), &page_name, pages),
        ];
        let wipe = controls.has_strokes.then(|| {
            let place = pen.union(blank).size();
            let place = Rect::from_min_size(
                pos2(next.right() - place.x, ui.content_rect().top() + GAP),
                place,
            );
            (
                ControlPress::Wipe,
                Button::new("Wipe").look(Look::Switch(true)),
                "Wipe the drawing",
                place,
            )
        });
        let forward = Button::new("Next →").look(Look::Primary);
        let shared = [
            (
                Command::HideAnswers,
                switch("Hide answers", cx.is_hiding()),
                Command::HideAnswers.name(),
                hide,
            ),
            (Command::Present, Button::new("Leave"), "Leave the full screen", leave),
            (
                Command::PreviousStep,
                Button::new("← Back").enabled(standing.pace.can_go_back),
                Command::PreviousStep.name(),
                back,
            ),
            (
                Command::NextStep,
                forward.enabled(standing.pace.can_go_on),
                Command::NextStep.name(),
                next,
            ),
        ];
        for (command, button, name, rect) in shared {
            if self.clicked(ui, button, name, rect) {
                cx.run(command);
            }
        }
        let pressed =
            |(press, button, name, rect)| self.clicked(ui, button, name, rect).then_some(press);
        own.into_iter().chain(wipe).map(pressed).fold(None, Option::or)
    }

    fn position(&self, ui: &mut Ui, controls: &Controls, cx: &mut ViewContext<'_>) {
        let width = if controls.home.is_some() { 76.0 * self.scale } else { -GAP / 2.0 };
        let [field, button] =
            across(self.field, [self.field.width() - width - GAP / 2.0, width.max(0.0)], GAP / 2.0);
        let is_seen = controls.subject.is_some() || controls.home.is_some();
        let text = if is_seen { cx.position.to_string() } else { String::new() };
        position_field(ui, Some(field), (text, BODY * self.scale), controls.subject.as_ref(), cx);
        if let Some(home) = &controls.home
            && self.clicked(
                ui,
                Button::new("Put back").look(Look::Switch(true)),
                "Put the position back",
                button,
            )
        {
            cx.edit(home.clone(), Cause::Fresh);
        }
    }
}
