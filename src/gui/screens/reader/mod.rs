//! One lesson, a page at a time.

mod text;

use std::sync::Arc;

use eframe::egui::{Ui, vec2};
use text::{Press, afterwards};

use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::mode::Mode;
use crate::gui::panels::{
    Adjustable, ExerciseView, Panels, PlayView, ProofView, SlideView, StepCount, Steps, dots,
};
use crate::gui::theme::{CONTROL, HEADING, gutter};
use crate::gui::widgets::{
    Needs, Prose, bring_into_view, card, column, fill, fill_column, point_down, side_by_side,
    split, start_at_top, whole_card,
};
use crate::teach::{Activity, Change, Lesson, Page, Seat, Topic};
use crate::view::View;

pub(super) use text::Answered;

/// With less room than this, a lesson's text goes above its body in one scrolling column.
const SIDE_BY_SIDE: f32 = 908.0;
/// If no page has more bytes of text than this, it goes in a strip and the body has the whole width.
const BRIEF: usize = 200;

/// What fills the room beside the text.
enum PageBody {
    View(Box<Panels>, View),
    Steps(Box<(Steps, SlideView)>),
    Proof(Box<ProofView>),
    Play(Box<PlayView>),
    Exercise(Box<ExerciseView>, Option<Topic>),
}

impl PageBody {
    fn new(page: &Page) -> Self {
        match page.activity {
            Activity::View(View::Steps(ref settings)) => {
                let steps = Steps::new(settings);
                Self::Steps(Box::new((steps, SlideView::default())))
            }
            Activity::View(ref view) => {
                let mut panels = Panels::default();
                panels.set(view, &page.position);
                Self::View(Box::new(panels), view.clone())
            }
            Activity::Proof(proof, first) => {
                Self::Proof(Box::new(ProofView::new(proof).starting_at(first, page)))
            }
            Activity::Play { seat, opponent, .. } => {
                let adjustable = if seat.is_some() { Adjustable::None } else { Adjustable::Seat };
                Self::Play(Box::new(PlayView::new(
                    &page.position,
                    seat.unwrap_or(Seat::First),
                    Some(opponent),
                    adjustable,
                )))
            }
            Activity::Ask(_, ref task) => {
                Self::Exercise(Box::new(ExerciseView::new(task.clone())), None)
            }
            Activity::Practice(topic, level, seed) => {
                Self::Exercise(Box::new(ExerciseView::new(topic.task(level, seed))), Some(topic))
            }
        }
    }
}

pub(crate) struct LessonReader {
    lesson: Arc<Lesson>,
    /// The name that progress is kept under. A lesson from a file has none.
    name: Option<&'static str>,
    index: usize,
    body: PageBody,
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

impl LessonReader {
    pub(super) fn new(lesson: Arc<Lesson>, name: Option<&'static str>, index: usize) -> Self {
        let index = index.min(lesson.pages.len() - 1);
        Self {
            body: PageBody::new(&lesson.pages[index]),
            lesson,
            name,
            index,
            is_set: false,

            is_done: false,
            inner: None,
            turn: 0,
        }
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
            PageBody::Play(_) | PageBody::Exercise(..) => {
                by > 0 && !self.is_done && self.name.is_some()
            }
            PageBody::Steps(_) | PageBody::Proof(_) => false,
        };
        let is_past_end = by > 0 && self.name.is_none() && self.is_at_end();
        self.turn = if is_taken || is_past_end { 0 } else { by };
    }

    fn has_steps(&self) -> bool {
        self.inner.as_ref().is_some_and(|pace| pace.can_go_on)
    }

    fn is_at_end(&self) -> bool {
        self.index + 1 == self.lesson.pages.len() && !self.has_steps()
    }

    fn record(&self, cx: &mut ViewContext<'_>, change: impl FnOnce(String, usize) -> Change) {
        cx.actions.extend(self.name.map(|name| Action::Record(change(name.into(), self.index))));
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
            cx.actions.push(Action::OpenPage(Box::new(page.clone())));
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
        let is_brief = |page: &Page| page.text.source().len() + page.then.source().len() <= BRIEF;
        if ui.available_width() < SIDE_BY_SIDE {
            let closed = self.header(ui, page);
            fill_column(ui, "Page of the lesson", |ui| {
                // The slides of a proof need the room, once the page's words have been read.
                let slide = self.inner.as_ref().map_or(0, |pace| pace.index);
                start_at_top(ui, (self.index, slide));
                point_down(ui);
                if slide == 0 {
                    whole_card(ui, "Lesson", |ui| self.opening(ui, true, page, cx));
                }
                self.body(ui, page, cx);
                // Above, it would push down what has just been done.
                let top = ui.cursor().top();
                if self.has_afterwards(page) {
                    whole_card(ui, "Afterwards", |ui| afterwards(ui, page, cx));
                }
                let is_news = self.is_done && self.inner.is_none() && self.has_afterwards(page);
                bring_into_view(
                    ui,
                    "afterwards",
                    is_news.then_some(self.index),
                    ui.min_rect().with_min_y(top),
                );
            });
            return self.buttons(ui).or(closed);
        }
        let (press, body) = if self.lesson.pages.iter().all(is_brief) {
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
            self.body(ui, page, cx);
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
                if by > 0 && matches!(body, PageBody::View(..)) {
                    self.finish_page(cx);
                }
                match self.index.checked_add_signed(by)? {
                    index if index == self.lesson.pages.len() => return Some(Exit),
                    index => *self = Self::new(Arc::clone(&self.lesson), self.name, index),
                }
            }
        }
        None
    }

    fn body(&mut self, ui: &mut Ui, page: &Page, cx: &mut ViewContext<'_>) {
        let heading = |ui: &mut Ui, pace: &StepCount| {
            let width = ui.available_width() * 0.25;
            split(ui, "slide title", 0.0, |start, end| {
                Prose::heading(&pace.title, HEADING).show(start);
                let (_, rect) = end.allocate_space(vec2(width.max(90.0), CONTROL));
                dots(end, rect, pace, 0.8, "Step");
            });
        };
        let is_done =
            match &mut self.body {
                PageBody::View(panels, view) => return panels.show_alone(ui, view, cx),
                PageBody::Steps(steps) => {
                    steps.0.prepare(cx);
                    let pace = self.inner.insert(steps.0.pace());
                    heading(ui, pace);
                    steps.1.step(ui, &steps.0, 1.0, cx);
                    !pace.title.is_empty() && !pace.can_go_on
                }
                PageBody::Proof(proof_view) => {
                    let pace = self.inner.insert(proof_view.prepare(cx));
                    heading(ui, pace);
                    proof_view.show(ui, 1.0, cx);
                    !pace.title.is_empty() && !pace.can_go_on
                }
                PageBody::Play(play) => {
                    play.show(ui, &page.position, cx);
                    play.result().is_some_and(|has_won| {
                        has_won || !matches!(page.activity, Activity::Play { must_win: true, .. })
                    })
                }
                PageBody::Exercise(exercise, topic) => {
                    let tried = exercise.show(ui, cx).zip(*topic);
                    cx.actions.extend(tried.map(|(was_right, topic)| {
                        Action::Record(Change::Tried { topic, was_right })
                    }));
                    self.turn += isize::from(exercise.is_left());
                    exercise.is_solved()
                }
            };
        if is_done {
            self.finish_page(cx);
        }
    }
}
