//! One lesson, a page at a time.

use std::sync::Arc;

use eframe::egui::{Rect, ScrollArea, Ui, vec2};

use crate::explain::{Block, Secret, View};
use crate::figure::{Ink, Rich, words};
use crate::game::Position;
use crate::gui::desk::{Action, Desk};
use crate::gui::document::Cause;
use crate::gui::engine::Question;
use crate::gui::theme::{BODY, GAP, HEADING, TITLE};
use crate::gui::views::{
    ExerciseView, Freedom, Lecture, Live, Pace, PlayView, SlideView, Steps, dots,
};
use crate::gui::widgets::{Button, Cut, Look, Prose, card, pending, within};
use crate::solve::{Budget, Solved, Solver};
use crate::teach::{Activity, Change, Lesson, Page, Seat, Text, Topic, glossed};

/// With less room than this, a lesson's text goes above its stage in one scrolling column.
const SIDE_BY_SIDE: [f32; 2] = [940.0, 520.0];

#[derive(Clone, PartialEq)]
struct Answered(Text);

impl Question for Answered {
    type Answer = Vec<Block>;

    fn answer(&self, solver: &mut Solver, budget: &Budget) -> Solved<Vec<Block>> {
        self.0.answered(solver, budget)
    }
}

/// What fills the room beside the text.
enum Stage {
    Live(Box<Live>),
    Steps(Box<(Steps, SlideView)>),
    Proof(Box<Lecture>),
    Play(Box<PlayView>),
    Exercise(Box<ExerciseView>, Option<Topic>),
}

impl Stage {
    fn new(page: &Page) -> Self {
        match page.activity {
            Activity::View(View::Steps) => Self::Steps(Box::default()),
            Activity::View(view) => Self::Live(Box::new(Live::new(view))),
            Activity::Proof(proof, first) => {
                Self::Proof(Box::new(Lecture::new(proof).starting_at(first, &page.cover)))
            }
            Activity::Play { seat, opponent, .. } => {
                let freedom = if seat.is_some() { Freedom::None } else { Freedom::Seat };
                Self::Play(Box::new(PlayView::new(
                    &page.position,
                    seat.unwrap_or(Seat::First),
                    opponent,
                    freedom,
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

pub(crate) struct Reader {
    lesson: Arc<Lesson>,
    /// The name that progress is kept under. A lesson from a file has none.
    name: Option<&'static str>,
    index: usize,
    stage: Stage,
    /// Whether the page's position has been set, and then its view, and whether its task has been done.
    is_set: bool,
    is_arranged: bool,
    is_done: bool,
    /// How far a proof or the steps have got.
    inner: Option<Pace>,
    /// A step that a key has asked for.
    turn: isize,
}

/// The lesson has been closed, or finished.
struct Exit;

impl Reader {
    pub(super) fn new(lesson: Arc<Lesson>, name: Option<&'static str>, index: usize) -> Self {
        let index = index.min(lesson.pages.len() - 1);
        Self {
            stage: Stage::new(&lesson.pages[index]),
            lesson,
            name,
            index,
            is_set: false,
            is_arranged: false,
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
        if let Stage::Live(live) = &mut self.stage { live.drag(ui, position) } else { Vec::new() }
    }

    /// A key goes first to a table or a graph that is being filled in. In the course it never skips
    /// a task, but a teacher's clicker must be able to.
    pub(crate) fn turn(&mut self, by: isize) {
        let is_taken = match &mut self.stage {
            Stage::Live(live) => live.turn(by),
            Stage::Play(_) | Stage::Exercise(..) => by > 0 && !self.is_done && self.name.is_some(),
            Stage::Steps(_) | Stage::Proof(_) => false,
        };
        self.turn = if is_taken { 0 } else { by };
    }

    fn record(&self, desk: &mut Desk<'_>, change: impl FnOnce(String, usize) -> Change) {
        desk.actions.extend(self.name.map(|name| Action::Record(change(name.into(), self.index))));
    }

    fn finish_page(&mut self, desk: &mut Desk<'_>) {
        if !std::mem::replace(&mut self.is_done, true) {
            self.record(desk, |lesson, page| Change::Done { lesson, page });
        }
    }

    /// Returns whether the lesson has been closed, or finished.
    pub(super) fn show(&mut self, ui: &mut Ui, mut area: Rect, desk: &mut Desk<'_>) -> bool {
        let mut exit = None;
        if area.width() >= SIDE_BY_SIDE[0] && area.height() >= SIDE_BY_SIDE[1] {
            let text = area.cut_left((area.width() * 0.29).clamp(296.0, 480.0).round());
            exit = self.page(ui, [text, area.with_min_x(area.left() + 12.0)], desk);
        } else {
            ScrollArea::vertical().auto_shrink(false).show(&mut within(ui, "stack", area), |ui| {
                let heights = [340.0, if area.width() < 600.0 { 800.0 } else { 500.0 }];
                let places = heights.map(|height| ui.allocate_space(vec2(area.width(), height)).1);
                exit = self.page(ui, places, desk);
            });
        }
        desk.actions.extend(exit.as_ref().map(|_| Action::Unstage));
        exit.is_some()
    }

    /// A game or an exercise has a position of its own.
    pub(crate) fn shows_position(&self) -> bool {
        matches!(self.stage, Stage::Live(_) | Stage::Steps(_) | Stage::Proof(_))
    }

    pub(super) fn index(&self) -> usize {
        self.index
    }

    fn page(&mut self, ui: &mut Ui, [text, stage]: [Rect; 2], desk: &mut Desk<'_>) -> Option<Exit> {
        let lesson = Arc::clone(&self.lesson);
        let page = &lesson.pages[self.index];
        if !std::mem::replace(&mut self.is_set, true) {
            desk.actions.push(Action::Stage(Box::new(page.clone())));
            self.record(desk, |lesson, page| Change::Opened { lesson, page });
            return None;
        }
        match &mut self.stage {
            _ if std::mem::replace(&mut self.is_arranged, true) => {}
            Stage::Live(live) => live.set(&page.setting, desk),
            Stage::Steps(steps) => steps.0.go_to(page.setting.step),
            _ => {}
        }
        // The text comes first for the Tab key, but it says how the stage stood a frame ago.
        let (exit, by, skips) = self.text(&mut card(ui, "Lesson", text), page, desk);
        let before = (self.is_done, self.inner.clone().map(|pace| (pace.index, pace.can_go_on)));
        self.stage(ui, stage, page, desk);
        let by = by + std::mem::take(&mut self.turn);
        if by != 0
            || exit.is_some()
            || before != (self.is_done, self.inner.clone().map(|pace| (pace.index, pace.can_go_on)))
        {
            ui.request_repaint();
        }
        exit.or_else(|| (by != 0).then(|| self.step(by, skips, desk)).flatten())
    }

    fn step(&mut self, by: isize, skips: bool, desk: &mut Desk<'_>) -> Option<Exit> {
        let is_inside = !skips
            && self
                .inner
                .as_ref()
                .is_some_and(|pace| if by > 0 { pace.can_go_on } else { pace.index > 0 });
        match &mut self.stage {
            Stage::Proof(lecture) if is_inside => lecture.turn(by),
            Stage::Steps(steps) if is_inside => steps.0.turn(by),
            stage => {
                if by > 0 && matches!(stage, Stage::Live(_)) {
                    self.finish_page(desk);
                }
                match self.index.checked_add_signed(by)? {
                    index if index == self.lesson.pages.len() => return Some(Exit),
                    index => *self = Self::new(Arc::clone(&self.lesson), self.name, index),
                }
            }
        }
        None
    }

    fn stage(&mut self, ui: &mut Ui, mut area: Rect, page: &Page, desk: &mut Desk<'_>) {
        let mut slide = |ui: &Ui, pace: &Pace| {
            let mut heading = area.cut_top(40.0).shrink2(vec2(4.0, 0.0));
            dots(ui, heading.cut_right(heading.width() * 0.25), pace, 0.8, "Step");
            Prose::new(Rich::strong(&pace.title)).size(HEADING).at(
                ui,
                ui.scope_id().with("slide title"),
                heading,
            );
            match area.width() >= 600.0 {
                true => [
                    area.cut_left((area.width() * 0.52).round()),
                    area.with_min_x(area.left() + 12.0),
                ],
                false => [area.cut_top(area.height() * 0.45), area.with_min_y(area.top() + 12.0)],
            }
        };
        let is_done =
            match &mut self.stage {
                Stage::Live(live) => return live.show(ui, area, desk),
                Stage::Steps(steps) => {
                    steps.0.prepare(desk);
                    let pace = self.inner.insert(steps.0.pace(desk));
                    let cards = slide(ui, pace);
                    steps.1.step(ui, cards, &steps.0, 1.0, desk);
                    !pace.title.is_empty() && !pace.can_go_on
                }
                Stage::Proof(lecture) => {
                    let pace = self.inner.insert(lecture.prepare(desk));
                    let cards = slide(ui, pace);
                    lecture.show(ui, cards, 1.0, desk);
                    !pace.title.is_empty() && !pace.can_go_on
                }
                Stage::Play(play) => {
                    play.show(ui, area, &page.position, desk);
                    play.result().is_some_and(|has_won| {
                        has_won || !matches!(page.activity, Activity::Play { must_win: true, .. })
                    })
                }
                Stage::Exercise(exercise, topic) => {
                    let tried = exercise.show(ui, area, desk).zip(*topic);
                    desk.actions.extend(tried.map(|(was_right, topic)| {
                        Action::Record(Change::Tried { topic, was_right })
                    }));
                    exercise.is_solved()
                }
            };
        if is_done {
            self.finish_page(desk);
        }
    }

    /// Returns whether the lesson is closed, which way a button turns, and whether it skips the rest of the page.
    fn text(
        &mut self,
        ui: &mut Ui,
        page: &Page,
        desk: &mut Desk<'_>,
    ) -> (Option<Exit>, isize, bool) {
        let mut body = ui.max_rect();
        let mut header = body.cut_top(30.0);
        let list = if self.name.is_some() { "lessons" } else { "pages" };
        let close = Button::new(format!("← {}", words::capitalised(list)))
            .named(format!("Back to the {list}"))
            .small()
            .look(Look::Tab(false));
        let is_closed = {
            let place = header.cut_left(close.width(ui));
            close.at(ui, ui.scope_id().with("close"), place.translate(vec2(-8.0, 0.0))).clicked()
        };
        let pace = Pace {
            title: page.title.clone(),
            part: None,
            index: self.index,
            count: Some(self.lesson.pages.len()),
            can_go_on: true,
        };
        dots(ui, header, &pace, 0.85, "Page");
        let mut buttons = body.cut_bottom(34.0);
        body.cut_bottom(GAP);
        ScrollArea::vertical().id_salt(self.index).auto_shrink(false).show(
            &mut within(ui, "text", body),
            |ui| {
                ui.add_space(4.0);
                Prose::caption(Rich::inked(&self.lesson.title, Ink::Accent)).show(ui);
                if !page.title.is_empty() {
                    ui.add_space(-6.0);
                    Prose::new(Rich::strong(&page.title)).size(TITLE).show(ui);
                }
                ui.spacing_mut().item_spacing.y = 10.0;
                self.passage(ui, &page.text, Secret::Text(0), desk);
                let is_open = self.is_done || matches!(self.stage, Stage::Live(_));
                if is_open && !page.then.source().is_empty() {
                    ui.separator();
                    self.passage(ui, &page.then, Secret::Text(1), desk);
                }
                if self.shows_position()
                    && *desk.position != page.position
                    && Button::new("Put the position back").small().show(ui).clicked()
                {
                    desk.edit(page.position.clone(), Cause::Fresh);
                }
            },
        );
        let has_steps = self.inner.as_ref().is_some_and(|pace| pace.can_go_on);
        let is_waiting = has_steps
            || (!self.is_done && matches!(self.stage, Stage::Play(_) | Stage::Exercise(..)));
        let is_last = self.index + 1 == self.lesson.pages.len() && !has_steps;
        let width = (buttons.width() - 2.0 * GAP) / 3.0;
        let controls = [
            (
                -1,
                false,
                "Previous step",
                Button::new("← Back").enabled(
                    self.index > 0 || self.inner.as_ref().is_some_and(|pace| pace.index > 0),
                ),
            ),
            (1, true, "Skip this page", Button::new("Skip").look(Look::Tab(false))),
            (
                1,
                false,
                "Next step",
                Button::new(if is_last { "Finish" } else { "Next →" })
                    .look(Look::Primary)
                    .enabled(has_steps || !is_waiting),
            ),
        ];
        let mut turn = (0, false);
        for (by, skips, name, button) in controls {
            let place = buttons.cut_left(width + GAP).cut_left(width);
            if (is_waiting || !skips)
                && button.padding(4.0).named(name).at(ui, ui.scope_id().with(name), place).clicked()
            {
                turn = (by, skips);
            }
        }
        (is_closed.then_some(Exit), turn.0, turn.1)
    }

    fn passage(&self, ui: &mut Ui, text: &Text, secret: Secret, desk: &mut Desk<'_>) {
        let is_hidden = text.has_answers() && desk.cover.hides(&secret);
        let reply =
            (text.has_answers() && !is_hidden).then(|| desk.engine.ask(Answered(text.clone())));
        let blocks = reply
            .clone()
            .and_then(Result::ok)
            .map_or_else(|| text.covered(), |blocks| blocks.to_vec());
        desk.recite(
            ui,
            &glossed(blocks),
            if ui.available_width() > 310.0 { BODY + 1.0 } else { BODY },
        );
        if is_hidden || matches!(reply, Some(Err(_))) {
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), 40.0));
            match reply.and_then(Result::err) {
                Some(waiting) => pending(ui, "the answers", line, &waiting, desk.engine),
                None => desk.curtain(
                    ui,
                    line,
                    if secret == Secret::Text(0) { "the answers above" } else { "these answers" },
                    [secret],
                ),
            }
        }
    }
}
