//! One lesson, a page at a time.

mod body;
mod presented;
mod presenting;
mod text;
mod written_answer;

use std::collections::BTreeMap;
use std::sync::Arc;

use body::PageBody;
use eframe::egui::Ui;
use text::Press;

use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::mode::Mode;
use crate::gui::panels::{Insight, StepCount};
use crate::gui::theme::gutter;
use crate::gui::widgets::{
    Needs, bring_into_view, card, column, fill, fill_column, point_down, side_by_side,
    start_at_top, whole_card,
};
use crate::teach::{Activity, Change, Idea, Learner, Lesson, Page, SavedWork, lesson_named};
use crate::view::PositionView;

pub(super) use presented::{Live, PagePlace, PresentedPage, Standing};

/// With less room than this, a lesson's text goes above its body in one scrolling column.
const SIDE_BY_SIDE: f32 = 908.0;
/// If no page has more bytes of text than this, it goes in a strip and the body has the whole width.
const BRIEF: usize = 200;

/// Where a lesson comes from.
#[derive(Clone, PartialEq)]
pub(super) enum Origin {
    /// These two have a name that the work on them is kept under.
    Course(&'static str),
    Homework(String),
    /// The lesson in the editor.
    Own,
    /// A file that was opened to be read.
    Sent,
}

impl Origin {
    fn record(&self) -> Option<&str> {
        match self {
            Self::Course(name) => Some(name),
            Self::Homework(name) => Some(name),
            Self::Own | Self::Sent => None,
        }
    }
}

pub(crate) struct LessonReader {
    lesson: Arc<Lesson>,
    pub(super) origin: Origin,
    /// How each page stands in the presenter, and the position and the hidden answers that it was left with.
    presented: BTreeMap<usize, (PresentedPage, Option<PositionView>)>,
    index: usize,
    body: PageBody,
    /// The other pages that have been opened, as they were left, and whether each was done.
    left: BTreeMap<usize, (PageBody, bool)>,
    /// The page's work as it was last put on record.
    saved: Option<SavedWork>,
    /// Whether the page's position has been set, and whether its task has been done.
    is_set: bool,
    is_done: bool,
    /// How far a proof or the steps have got.
    inner: Option<StepCount>,
    /// A step that a key has asked for.
    turn: isize,
}

/// The lesson has been closed, or finished.
struct Exit;

/// A page as the learner last had it, and whether it has ever been done.
fn opened(
    lesson: &Lesson,
    name: Option<&str>,
    index: usize,
    learner: &Learner,
) -> (PageBody, bool) {
    let page = &lesson.pages[index];
    let insight = match name.and_then(lesson_named) {
        Some(number) if !Idea::Value.is_taught_by(number, index) => {
            let has_grid = page.position.is_nim() && Idea::NimSum.is_taught_by(number, index);
            if has_grid { Insight::Grid } else { Insight::None }
        }
        _ => Insight::All,
    };
    let saved = name.and_then(|name| learner.lessons.get(name)?.work.get(&page.name));
    (
        PageBody::new(page, saved, insight),
        name.is_some_and(|name| learner.has_done(name, &page.name)),
    )
}

impl LessonReader {
    /// A lesson of which no record is kept.
    pub(super) fn new(lesson: Arc<Lesson>, origin: Origin, index: usize) -> Self {
        Self::for_learner(lesson, origin, index, &Learner::default())
    }

    pub(super) fn for_learner(
        lesson: Arc<Lesson>,
        origin: Origin,
        index: usize,
        learner: &Learner,
    ) -> Self {
        let index = index.min(lesson.pages.len() - 1);
        let ((body, is_done), (left, presented, is_set, inner, turn)) =
            (opened(&lesson, origin.record(), index, learner), Default::default());
        let saved = body.saved(&lesson.pages[index]);
        Self { lesson, origin, presented, index, body, left, saved, is_set, is_done, inner, turn }
    }

    /// Its name in the course, if it is of the course.
    pub(crate) fn name(&self) -> Option<&'static str> {
        if let Origin::Course(name) = self.origin { Some(name) } else { None }
    }

    pub(super) fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    pub(super) fn go_to(&mut self, index: usize, learner: &Learner) {
        if index == self.index {
            return self.resume();
        }
        let (body, is_done) = self
            .left
            .remove(&index)
            .unwrap_or_else(|| opened(&self.lesson, self.origin.record(), index, learner));
        self.saved = body.saved(&self.lesson.pages[index]);
        self.left.insert(self.index, (std::mem::replace(&mut self.body, body), self.is_done));
        (self.index, self.is_done, self.is_set, self.inner) = (index, is_done, false, None);
    }

    /// Sets the page's position again, after it may have been changed on another screen.
    pub(crate) fn resume(&mut self) {
        self.is_set = false;
    }

    pub(crate) fn drag(&mut self, ui: &Ui, position: &Position) -> Vec<Action> {
        if let PageBody::View(panels, _) = &mut self.body {
            panels.piles.drag(ui, position)
        } else {
            Vec::new()
        }
    }

    /// A key goes first to a table or a graph that is being filled in. In the course it never skips
    /// a task. A teacher's clicker must be able to, but one click too many must not end the show.
    pub(crate) fn turn(&mut self, by: isize) {
        let is_taken = match &mut self.body {
            PageBody::View(panels, view) => panels.turn(view.kind(), by),
            body => {
                by > 0
                    && body.is_task()
                    && !self.is_done
                    && matches!(self.origin, Origin::Course(_))
            }
        };
        let is_past_end = by > 0 && self.name().is_none() && self.is_at_end();
        self.turn = if is_taken || is_past_end { 0 } else { by };
    }

    fn has_steps(&self) -> bool {
        self.inner.as_ref().is_some_and(|pace| pace.can_go_on)
    }

    fn is_at_end(&self) -> bool {
        self.lesson.after(self.index).is_none() && !self.has_steps()
    }

    fn record(&self, cx: &mut ViewContext<'_>, change: impl FnOnce(String, String) -> Change) {
        let page = self.lesson.pages[self.index].name.clone();
        cx.actions
            .extend(self.origin.record().map(|name| Action::Record(change(name.into(), page))));
    }

    fn finish_page(&mut self, cx: &mut ViewContext<'_>) {
        if !std::mem::replace(&mut self.is_done, true) {
            self.record(cx, |lesson, page| Change::Done { lesson, page });
        }
    }

    /// Returns whether the lesson has been closed, or finished.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool {
        let lesson = Arc::clone(&self.lesson);
        let page = &lesson.pages[self.index];
        if !std::mem::replace(&mut self.is_set, true) {
            // Explore would give away the answer to a task of the course.
            let is_task = self.origin.record().is_some() && self.body.is_task();
            let position = if is_task { cx.position } else { &page.position }.clone();
            cx.actions.push(Action::OpenPage(Box::new(Page { position, ..page.clone() })));
            self.record(cx, |lesson, page| Change::Opened { lesson, page });
            return false;
        }
        let state = |reader: &Self| {
            (reader.is_done, reader.inner.as_ref().map(|pace| (pace.index, pace.can_go_on)))
        };
        let before = state(self);
        let (press, turn) = (self.page(ui, page, cx), std::mem::take(&mut self.turn));
        if press.is_some() || turn != 0 || before != state(self) {
            ui.request_repaint();
        }
        let exit = match press.or((turn != 0).then_some(Press::Turn(turn))) {
            Some(Press::Close) => Some(Exit),
            Some(Press::Turn(by)) => self.step(by, false, cx),
            Some(Press::Skip) => self.step(1, true, cx),
            Some(Press::Trip(index)) => {
                self.go_to(index, cx.progress.learner());
                None
            }
            None => None,
        };
        cx.actions.extend(exit.as_ref().map(|_| Action::CloseLesson));
        exit.is_some()
    }

    pub(crate) fn mode(&self) -> Mode {
        Mode::Reading { shows_position: self.shows_position() }
    }

    fn shows_position(&self) -> bool {
        matches!(self.body, PageBody::View(..) | PageBody::Steps(_) | PageBody::Proof(_))
    }

    pub(super) fn index(&self) -> usize {
        self.index
    }

    /// The text comes first for the Tab key, but it says how the body stood a frame ago.
    fn page(&mut self, ui: &mut Ui, page: &Page, cx: &mut ViewContext<'_>) -> Option<Press> {
        let is_brief = |page: &Page| {
            page.activity == Activity::Text
                || page.text.source().len() + page.then.source().len() <= BRIEF
        };
        if ui.available_width() < SIDE_BY_SIDE {
            let (closed, mut trip) = (self.header(ui, cx), None);
            fill_column(ui, "Page of the lesson", |ui| {
                // The slides of a proof need the room, once the page's words have been read.
                let slide = self.inner.as_ref().map_or(0, |pace| pace.index);
                start_at_top(ui, (self.index, slide));
                point_down(ui);
                if slide == 0 {
                    whole_card(ui, "Lesson", |ui| self.opening(ui, true, page, cx));
                }
                self.body(ui, page, false, cx);
                // Above, it would push down what has just been done.
                let top = ui.cursor().top();
                if self.has_afterwards(page) {
                    trip = whole_card(ui, "Afterwards", |ui| self.afterwards(ui, page, cx));
                }
                let is_news = self.is_done && self.inner.is_none() && self.has_afterwards(page);
                bring_into_view(
                    ui,
                    "afterwards",
                    is_news.then_some(self.index),
                    ui.min_rect().with_min_y(top),
                );
            });
            return self.buttons(ui).or(closed).or(trip);
        }
        let is_strip = self.lesson.pages.iter().all(is_brief);
        let (press, body) = if is_strip {
            (
                whole_card(ui, "Lesson", |ui| self.text_strip(ui, page, cx)),
                fill(ui, Needs::new(300.0, 300.0)),
            )
        } else {
            let area = fill(ui, Needs::default());
            let width = (area.width() * 0.29).clamp(296.0, 480.0);
            let [text, body] = side_by_side(area, [width, area.width() - width], gutter(ui));
            (card(ui, "Lesson", text, |ui| self.text_column(ui, page, cx)), body)
        };
        column(ui, "Body of the page", body, |ui| {
            start_at_top(ui, self.index);
            self.body(ui, page, !is_strip, cx);
        });
        press
    }

    fn step(&mut self, by: isize, skips: bool, cx: &mut ViewContext<'_>) -> Option<Exit> {
        let is_inside = !skips
            && self
                .inner
                .as_ref()
                .is_some_and(|pace| if by > 0 { pace.can_go_on } else { pace.index > 0 });
        match &mut self.body {
            PageBody::Proof(proof_view) if is_inside => proof_view.turn(by),
            PageBody::Steps(steps) if is_inside => steps.0.turn(by),
            body => {
                if by > 0 && matches!(body, PageBody::View(..) | PageBody::Text) {
                    self.finish_page(cx);
                }
                match if by > 0 {
                    self.lesson.after(self.index)
                } else {
                    self.lesson.before(self.index)
                } {
                    Some(index) => self.go_to(index, cx.progress.learner()),
                    None => return (by > 0).then_some(Exit),
                }
            }
        }
        None
    }

    fn body(&mut self, ui: &mut Ui, page: &Page, hinted_beside: bool, cx: &mut ViewContext<'_>) {
        let state = self.body.show(ui, page, hinted_beside, cx);
        (self.inner, self.turn) = (state.inner, self.turn + isize::from(state.is_left));
        self.keep_work(page, cx);
        if state.is_done {
            self.finish_page(cx);
        }
    }

    fn keep_work(&mut self, page: &Page, cx: &mut ViewContext<'_>) {
        if let Some(work) = self.body.saved(page).filter(|work| Some(work) != self.saved.as_ref()) {
            self.saved = Some(work.clone());
            self.record(cx, |lesson, page| Change::Worked { lesson, page, work: Box::new(work) });
        }
    }
}
