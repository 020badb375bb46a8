//! A lesson in the presenter. It shares its pages, and the work on them, with the reader.

use std::sync::Arc;

use eframe::egui::{Rect, Ui};

use super::{LessonReader, PageBody, PagePlace, PresentedPage, Standing};
use crate::export::eyebrow;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::panels::StepCount;
use crate::teach::Page;
use crate::view::{View, ViewKind};

impl LessonReader {
    pub(crate) fn presented(&mut self) -> &mut PresentedPage {
        &mut self.presented.entry(self.index).or_default().0
    }

    /// Forgets what was done and shown, as after a rehearsal, and goes to the first page.
    pub(crate) fn start_afresh(&mut self) {
        *self = Self::new(Arc::clone(&self.lesson), self.origin.clone(), 0);
    }

    /// Whether someone from the class may be at the controls.
    pub(crate) fn needs_large_controls(&self) -> bool {
        let is_tried = self.presented.get(&self.index).is_some_and(|(page, _)| page.is_tried);
        match &self.body {
            PageBody::Play(_) => true,
            PageBody::Work(_) | PageBody::Exercise(_) => is_tried,
            PageBody::View(_, view) => is_tried && *view == View::default(),
            _ => false,
        }
    }

    /// The reader leaves the position alone on a page with a task, and the presenter needs it.
    pub(crate) fn begin_presenting(&mut self) {
        self.is_set &= self.shows_position();
    }

    /// Uses up `turn`, unless the page cannot yet say what its steps are and nobody `is_hurried`.
    /// Returns nothing in a pass in which it only sets the page's position.
    pub(crate) fn present(
        &mut self,
        ui: &mut Ui,
        slide: Rect,
        (turn, is_hurried): (&mut isize, bool),
        cx: &mut ViewContext<'_>,
    ) -> Option<Standing> {
        let lesson = Arc::clone(&self.lesson);
        let page = &lesson.pages[self.index];
        let (presented, left) = self.presented.entry(self.index).or_default();
        if !std::mem::replace(&mut self.is_set, true) {
            let page = left.clone().map_or_else(|| page.clone(), Page::from);
            cx.actions.push(Action::OpenPage(Box::new(page)));
            return None;
        }
        *left = Some(cx.view(ViewKind::Board));
        let eyebrow = eyebrow(&lesson.title, self.index, lesson.pages.len());
        let place = PagePlace { page, slide, eyebrow, is_lesson: true };
        let standing = presented.show(ui, place, self.body.live(), turn, cx);
        self.keep_work(page, cx);
        let [before, after] = [lesson.before(self.index), lesson.after(self.index)];
        if *turn != 0
            && (!standing.is_waiting || is_hurried)
            && let Some(index) = if std::mem::take(turn) > 0 { after } else { before }
        {
            self.go_to(index, cx.progress.learner());
        }
        let is_away = *cx.position != page.position;
        let can_go_on = standing.pace.can_go_on || after.is_some() || is_away;
        let can_go_back = standing.can_go_back || before.is_some() || is_away;
        Some(Standing { pace: StepCount { can_go_on, ..standing.pace }, can_go_back, ..standing })
    }
}
