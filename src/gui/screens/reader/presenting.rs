//! A lesson in the presenter. It shares its pages, and the work on them, with the reader.

use std::sync::Arc;

use eframe::egui::{Pos2, Rect, Ui};

use super::LessonReader;
use super::body::Setting;
use crate::export::eyebrow;
use crate::gui::context::ViewContext;
use crate::gui::history::Cause;
use crate::gui::screens::presented::{Framed, Standing};
use crate::gui::widgets::column;
use crate::teach::{Detour, Effort, Progress, ReadingEvent, Turn};
use crate::view::View;

impl LessonReader {
    pub(crate) fn strokes(&mut self) -> &mut Vec<Vec<Pos2>> {
        self.view().deck.strokes()
    }

    pub(crate) fn set_tried(&mut self, is_tried: bool) {
        self.reading.open_page_mut().visit_mut().set_tried(is_tried);
    }

    /// Forgets what was done and shown, as after a rehearsal, and goes to the first page.
    pub(crate) fn start_afresh(&mut self) {
        *self = Self::new(
            Arc::clone(self.reading.lesson()),
            self.reading.origin().clone(),
            0,
            &Progress::default(),
        );
    }

    /// Whether someone from the class may be at the controls.
    pub(crate) fn needs_large_controls(&self) -> bool {
        let visit = self.reading.open_page().visit();
        let is_a_board = visit.deck.page().activity.view(None) == Some(View::default());
        match visit.effort {
            Some(Effort::Playing(_)) => true,
            Some(_) => visit.deck.is_tried(),
            None => visit.deck.is_tried() && is_a_board,
        }
    }

    /// The reader leaves the position alone on a page with a task, and the presenter needs it.
    pub(crate) fn begin_presenting(&mut self) {
        if !self.shows_position() {
            self.resume();
        }
    }

    /// Returns nothing in a pass in which it only sets the page's position.
    pub(crate) fn present(
        &mut self,
        ui: &mut Ui,
        screen: Rect,
        cx: &mut ViewContext<'_>,
    ) -> Option<Standing> {
        if self.stage(false, cx) {
            return None;
        }
        self.reading.set_presented(true);
        cx.follow(self.reading.open_page_mut(), Detour::WhatIf);

        let (lesson, index) = (Arc::clone(self.reading.lesson()), self.reading.index());
        let is_away = self.reading.open_page().is_away();
        let view = self.views.entry(index).or_default();
        let visit = self.reading.open_page_mut().visit_mut();
        let framed = Framed {
            screen,
            in_lesson: Some(eyebrow(&lesson.title, index, lesson.pages.len())),
            is_crowded: matches!(&visit.effort, Some(Effort::Playing(game)) if game.is_looking_inside()),
        };

        let shown = view.deck.show(ui, &mut visit.deck, &framed, cx);
        if let Some(place) = shown.controls {
            cx.beside(visit.deck.is_past_hiding(), |cx| {
                column(ui, "Presented controls", place, |ui| {
                    view.show(ui, visit, Setting::Presented, Ok(()), cx)
                });
            });
        }
        if shown.is_touched {
            visit.set_tried(true);
            cx.redraw();
        }

        let mut standing = shown.standing;
        standing.pace.can_go_on =
            visit.can_turn(Turn::Next) || lesson.after(index).is_some() || is_away;
        standing.pace.can_go_back =
            visit.can_turn(Turn::Back) || lesson.before(index).is_some() || is_away;
        cx.record(self.reading.take_changes());
        Some(standing)
    }

    /// To another slide, or else back to the page's own position, or else to another page.
    pub(crate) fn turn_presented(&mut self, turn: Turn, now: f64, cx: &mut ViewContext<'_>) {
        if self.reading.open_page_mut().visit_mut().turn(turn, now) {
            return;
        }
        // With a clicker, this is the only way back to the slide that was left.
        if self.reading.open_page().is_away() {
            return cx.edit(self.reading.page().position.clone(), Cause::Fresh);
        }

        let (lesson, index) = (self.reading.lesson(), self.reading.index());
        let other = if turn == Turn::Next { lesson.after(index) } else { lesson.before(index) };
        if let Some(other) = other {
            self.reading.apply(ReadingEvent::GoTo(other), cx.progress);
        }
    }
}
