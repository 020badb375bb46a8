//! One lesson, a page at a time. It draws a [`Reading`], and sends that what the reader does.

mod body;
mod controls;
mod presenting;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

use body::{PageView, Setting};
use controls::Press;
use eframe::egui::Ui;

use crate::game::Position;
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::engine::Awaited;
use crate::gui::mode::Mode;
use crate::gui::theme::gutter;
use crate::gui::widgets::{
    Needs, bring_into_view, card, column, fill, fill_column, point_down, side_by_side,
    start_at_top, whole_card,
};
use crate::teach::{Detour, Lesson, Match, Origin, Page, Progress, Reading, ReadingEvent, Turn};

/// With less room than this, a lesson's text goes above its body in one scrolling column.
const SIDE_BY_SIDE: f32 = 908.0;
/// If no page has more bytes of text than this, it goes in a strip and the body has the whole width.
const BRIEF: usize = 200;

pub(crate) struct LessonReader {
    reading: Reading,
    /// For each page that has been opened.
    views: BTreeMap<usize, Box<PageView>>,
    /// The page whose position and hidden answers the window has taken.
    staged: Option<usize>,
    /// What a key has asked for.
    key: Option<Turn>,
}

impl LessonReader {
    pub(super) fn new(
        lesson: Arc<Lesson>,
        origin: Origin,
        index: usize,
        progress: &Progress,
    ) -> Self {
        Self {
            reading: Reading::new(lesson, origin, index, progress),
            views: BTreeMap::new(),
            staged: None,
            key: None,
        }
    }

    pub(crate) fn reading(&self) -> &Reading {
        &self.reading
    }

    pub(super) fn game(&mut self) -> Option<&mut Match> {
        self.reading.open_page_mut().visit_mut().game_mut()
    }

    fn view(&mut self) -> &mut PageView {
        self.views.entry(self.reading.index()).or_default()
    }

    pub(super) fn go_to(&mut self, index: usize, progress: &Progress) {
        self.reading.apply(ReadingEvent::GoTo(index), progress);
        self.resume();
    }

    /// Takes in what another window has done.
    pub(crate) fn catch_up(&mut self, progress: &Progress) {
        for page in self.reading.catch_up(progress) {
            self.views.remove(&page);
        }
    }

    /// Sets the page's position again, after it may have been changed on another screen.
    pub(crate) fn resume(&mut self) {
        self.staged = None;
    }

    pub(crate) fn drag(&mut self, ui: &Ui, position: &Position) -> Vec<Action> {
        self.view().panels.piles.drag(ui, position)
    }

    /// A key goes first to a table or a graph that is being filled in.
    pub(crate) fn turn(&mut self, turn: Turn) {
        let view = self.reading.page().activity.view(None);
        if !view.is_some_and(|view| self.view().panels.turn(view.kind(), turn)) {
            self.key = Some(turn);
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        Mode::Reading { shows_position: self.shows_position() }
    }

    /// Whether the page is about the position in the bar. A task has one of its own.
    fn shows_position(&self) -> bool {
        !self.reading.has_task() && !body::has_words_for_a_body(self.reading.page())
    }

    /// Has the window take a page that has just been reached. Returns whether it has yet to.
    fn stage(&mut self, keeps_position: bool, cx: &mut ViewContext<'_>) -> bool {
        if self.staged.replace(self.reading.index()) == self.staged {
            return false;
        }
        let mut page = self.reading.arrive();
        if keeps_position {
            page.position = cx.position.clone();
        }
        cx.actions.push(Action::OpenPage(Box::new(page)));
        true
    }

    /// Returns whether the lesson has been closed, or finished.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) -> bool {
        // Explore would give away the answer to a task of the course, or of homework.
        let keeps_position = self.reading.origin().record().is_some() && self.reading.has_task();
        if self.stage(keeps_position, cx) {
            return false;
        }

        let consulted = self.prepare(cx);
        let was_done = self.reading.is_done();
        let pressed = self.page(ui, consulted, cx);
        let by_key = self.key.take().and_then(|turn| self.reading.meaning_of_key(turn));
        let press = pressed.or(by_key.map(Press::Send));

        if let Some(Press::Send(event)) = press {
            self.reading.apply(event, cx.progress);
            if event == ReadingEvent::TakeRival {
                self.views.remove(&self.reading.index());
            }
        }
        cx.record(self.reading.take_changes());
        if press.is_some() || was_done != self.reading.is_done() {
            cx.redraw();
        }

        let is_closed = press == Some(Press::Close) || self.reading.is_finished();
        if is_closed {
            cx.actions.push(Action::CloseLesson);
        }
        is_closed
    }

    /// An argument follows the position in the bar. A task comes back from wherever a class took it.
    fn prepare(&mut self, cx: &mut ViewContext<'_>) -> Awaited<()> {
        self.reading.set_presented(false);
        if !self.reading.page().has_argument() {
            if self.reading.open_page().is_away() {
                self.reading.arrive();
            }
            return Ok(());
        }
        cx.follow(self.reading.open_page_mut(), Detour::Along);
        cx.consult_deck(&mut self.reading.open_page_mut().visit_mut().deck)
    }

    /// The words are drawn first, so that they come first for the Tab key.
    fn page(
        &mut self,
        ui: &mut Ui,
        consulted: Awaited<()>,
        cx: &mut ViewContext<'_>,
    ) -> Option<Press> {
        if ui.available_width() < SIDE_BY_SIDE {
            return self.one_column(ui, consulted, cx);
        }

        let is_brief = |page: &Page| {
            page.is_words_alone() || page.text.source().len() + page.then.source().len() <= BRIEF
        };
        let (press, place, setting) = if self.reading.lesson().pages.iter().all(is_brief) {
            let press = whole_card(ui, "Lesson", |ui| self.text_strip(ui, cx));
            (press, fill(ui, Needs::new(300.0, 300.0)), Setting::UnderItsWords)
        } else {
            let area = fill(ui, Needs::default());
            let width = (area.width() * 0.29).clamp(296.0, 480.0);
            let [text, body] = side_by_side(area, [width, area.width() - width], gutter(ui));
            (card(ui, "Lesson", text, |ui| self.text_column(ui, cx)), body, Setting::BesideItsWords)
        };

        column(ui, "Body of the page", place, |ui| {
            start_at_top(ui, self.reading.index());
            self.body(ui, setting, consulted, cx);
        });
        press
    }

    fn one_column(
        &mut self,
        ui: &mut Ui,
        consulted: Awaited<()>,
        cx: &mut ViewContext<'_>,
    ) -> Option<Press> {
        let closed = self.header(ui, cx);
        let has_argument = self.reading.page().has_argument();
        let pace = self.reading.open_page().visit().deck.pace();
        let step = if has_argument { pace.map_or(0, |pace| pace.index) } else { 0 };

        let trip = fill_column(ui, "Page of the lesson", |ui| {
            start_at_top(ui, (self.reading.index(), step));
            point_down(ui);
            // The slides of an argument need the room, once the page's words have been read.
            if step == 0 {
                whole_card(ui, "Lesson", |ui| self.opening(ui, true, cx));
            }
            self.body(ui, Setting::UnderItsWords, consulted, cx);

            // Above the body, it would push down what has just been done.
            let top = ui.cursor().top();
            let has_afterword = self.has_afterword();
            let trip = if has_afterword {
                whole_card(ui, "Afterwards", |ui| self.afterword(ui, cx))
            } else {
                None
            };
            let is_news = has_afterword && self.reading.has_task();
            bring_into_view(
                ui,
                "afterwards",
                is_news.then(|| self.reading.index()),
                ui.min_rect().with_min_y(top),
            );
            trip
        });
        self.buttons(ui).or(closed).or(trip)
    }

    fn body(
        &mut self,
        ui: &mut Ui,
        setting: Setting,
        consulted: Awaited<()>,
        cx: &mut ViewContext<'_>,
    ) {
        let view = self.views.entry(self.reading.index()).or_default();
        if view.show(ui, self.reading.open_page_mut().visit_mut(), setting, consulted, cx) {
            self.key = Some(Turn::Next);
        }
    }
}
