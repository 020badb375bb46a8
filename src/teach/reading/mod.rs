//! Going through a lesson: the page in hand, when Next may leave it, and what is put on record.

mod open_page;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use open_page::{Detour, OpenPage, Visit};

use super::page_kinds::PracticePage;
use super::{
    Change, DeckEvent, Effort, Extent, Idea, Insight, Learner, Lesson, Lineage, Page, SavedWork,
    Seeded, Turn, Version, lesson_named,
};

/// Where a lesson comes from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    /// These two have a name that the work on them is kept under.
    Course(&'static str),
    Homework(String),
    /// The lesson in the editor.
    Own,
    /// A file or a link that was opened to be read.
    Sent,
}

impl Origin {
    pub(crate) fn record(&self) -> Option<&str> {
        match self {
            Self::Course(name) => Some(name),
            Self::Homework(name) => Some(name),
            Self::Own | Self::Sent => None,
        }
    }
}

/// One that is not allowed as things stand is ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReadingEvent {
    /// Through the steps of any argument, and then to another page.
    Turn(Turn),
    /// Leaves out the rest of the page.
    Skip,
    GoTo(usize),
}

/// A page that has been opened, and what is on record of it.
struct Opened {
    page: OpenPage,
    /// Its work as it was last put on record, and the version that this reading started from.
    recorded: SavedWork,
    lineage: Lineage,
    has_been_done: bool,
}

pub(crate) struct Reading {
    lesson: Arc<Lesson>,
    origin: Origin,
    index: usize,
    /// The page in hand is always among them.
    opened: BTreeMap<usize, Opened>,
    unrecorded: Vec<Change>,
    is_finished: bool,
    /// Answers that were hidden by hand stay so from page to page, until they are shown by hand.
    keeps_hiding: bool,
}

impl Reading {
    /// The lesson must have a page.
    pub(crate) fn new(
        lesson: Arc<Lesson>,
        origin: Origin,
        index: usize,
        learner: &Learner,
    ) -> Self {
        let index = index.min(lesson.pages.len() - 1);
        let mut reading = Self {
            lesson,
            origin,
            index,
            opened: BTreeMap::new(),
            unrecorded: Vec::new(),
            is_finished: false,
            keeps_hiding: false,
        };
        reading.open(index, learner);
        reading
    }

    pub(crate) fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Its name in the course, if it is of the course.
    pub(crate) fn name_in_course(&self) -> Option<&'static str> {
        if let Origin::Course(name) = self.origin { Some(name) } else { None }
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }

    pub(crate) fn open_page(&self) -> &OpenPage {
        &self.opened[&self.index].page
    }

    pub(crate) fn open_page_mut(&mut self) -> &mut OpenPage {
        &mut self.in_hand_mut().page
    }

    fn in_hand_mut(&mut self) -> &mut Opened {
        self.opened.get_mut(&self.index).expect("the page in hand has been opened")
    }

    /// Whether Next has been pressed on the last page.
    pub(crate) fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Readies the page in hand to be shown, and returns it with what is to be hidden on it.
    pub(crate) fn arrive(&mut self) -> Page {
        for opened in self.opened.values_mut() {
            if let Some(is_hiding) = opened.page.switched_hiding.take() {
                self.keeps_hiding = is_hiding;
            }
        }
        let must_hide = self.keeps_hiding;
        self.open_page_mut().come_home(must_hide)
    }

    /// A class sees every slide of a page. Someone alone has its words beside its argument.
    pub(crate) fn set_presented(&mut self, is_presented: bool) {
        let extent = if is_presented { Extent::Page } else { Extent::Argument };
        self.open_page_mut().home_mut().deck.set_extent(extent);
    }

    /// A course lets a game show nothing that has not yet been taught.
    fn insight_on(&self, index: usize) -> Insight {
        let Some(lesson) = self.name_in_course().and_then(lesson_named) else {
            return Insight::All;
        };
        if Idea::Value.is_taught_by(lesson, index) {
            Insight::All
        } else if Idea::NimSum.is_taught_by(lesson, index)
            && self.lesson.pages[index].position.is_nim()
        {
            Insight::Grid
        } else {
            Insight::None
        }
    }

    fn open(&mut self, index: usize, learner: &Learner) {
        self.index = index;
        let page = &self.lesson.pages[index];
        if let Some(lesson) = self.origin.record() {
            self.unrecorded.push(Change::Opened { lesson: lesson.into(), page: page.name.clone() });
        }
        if self.opened.contains_key(&index) {
            return;
        }

        let record = self.origin.record().and_then(|name| learner.lessons.get(name));
        let version = record.and_then(|record| record.latest(&page.name));
        let work = match version {
            Some(version) if page.is_answered_by(&version.work) => {
                SavedWork { about: None, ..version.work.clone() }
            }
            _ => SavedWork::default(),
        };
        let opened = Opened {
            page: OpenPage::new(page.clone(), &work, self.insight_on(index)),
            recorded: work,
            lineage: version.map(|version| version.lineage.clone()).unwrap_or_default(),
            has_been_done: record.is_some_and(|record| record.done.contains(&page.name)),
        };
        self.opened.insert(index, opened);
    }

    pub(crate) fn has_task(&self) -> bool {
        self.open_page().home().effort.is_some()
    }

    /// In homework that goes by the answer as it stands, which is what the teacher will get.
    /// Elsewhere a page stays done.
    pub(crate) fn is_done(&self) -> bool {
        match (&self.origin, &self.open_page().home().effort) {
            (Origin::Homework(_), Some(effort)) => effort.is_done(),
            _ => self.opened[&self.index].has_been_done,
        }
    }

    pub(crate) fn has_been_done(&self, index: usize, learner: &Learner) -> bool {
        match (self.opened.get(&index), self.origin.record()) {
            (Some(opened), _) => opened.has_been_done,
            (None, Some(name)) => learner.has_done(name, &self.lesson.pages[index].name),
            (None, None) => false,
        }
    }

    /// Whether the page's afterword and its side trips may be seen.
    pub(crate) fn shows_afterword(&self) -> bool {
        self.is_done() || !(self.has_task() || self.page().has_argument())
    }

    /// Whether this turn would stay on the page, for another step of its argument.
    pub(crate) fn has_step(&self, turn: Turn) -> bool {
        self.page().has_argument() && self.open_page().visit().deck.can_turn(turn)
    }

    /// Whether Next would pass over something. Homework may be handed in with a wrong answer, or none.
    pub(crate) fn awaits_an_answer(&self) -> bool {
        self.has_task() && !self.is_done() && !matches!(self.origin, Origin::Homework(_))
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.lesson.after(self.index).is_none() && !self.has_step(Turn::Next)
    }

    /// What a key or a clicker means. In the course it never skips a task. A teacher's must be able
    /// to, but one click too many must not end the show.
    pub(crate) fn meaning_of_key(&self, turn: Turn) -> Option<ReadingEvent> {
        if turn == Turn::Back || self.name_in_course().is_some() {
            Some(ReadingEvent::Turn(turn))
        } else if self.is_at_end() {
            None
        } else if self.awaits_an_answer() {
            Some(ReadingEvent::Skip)
        } else {
            Some(ReadingEvent::Turn(turn))
        }
    }

    pub(crate) fn allows(&self, event: ReadingEvent) -> bool {
        match event {
            ReadingEvent::Turn(Turn::Back) => {
                self.has_step(Turn::Back) || self.lesson.before(self.index).is_some()
            }
            ReadingEvent::Turn(Turn::Next) => !self.awaits_an_answer(),
            ReadingEvent::Skip => self.awaits_an_answer() || self.has_step(Turn::Next),
            ReadingEvent::GoTo(index) => index < self.lesson.pages.len(),
        }
    }

    pub(crate) fn apply(&mut self, event: ReadingEvent, learner: &Learner) {
        self.note_work();
        if !self.allows(event) {
            return;
        }
        let target = match event {
            ReadingEvent::Turn(turn) if self.has_step(turn) => {
                return self.open_page_mut().visit_mut().deck.apply(DeckEvent::Turn(turn));
            }
            ReadingEvent::Turn(Turn::Back) => self.lesson.before(self.index),
            ReadingEvent::Turn(Turn::Next) | ReadingEvent::Skip => {
                if !self.has_task() && !self.page().has_argument() {
                    self.note_done();
                }
                self.lesson.after(self.index)
            }
            ReadingEvent::GoTo(index) => Some(index),
        };
        match target {
            Some(index) => self.open(index, learner),
            None => self.is_finished = true,
        }
    }

    /// What has been done since this was last called, for the learner's progress.
    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        self.note_work();
        std::mem::take(&mut self.unrecorded)
    }

    fn note_work(&mut self) {
        let open = self.open_page();
        let work = open.home().effort.as_ref().map(Effort::saved);
        let is_done = open.home().effort.as_ref().is_some_and(Effort::is_done)
            || open.visit().deck.is_concluded();

        if let Some(work) = work
            && work != self.opened[&self.index].recorded
        {
            self.note_first_try(&work);
            self.in_hand_mut().recorded = work.clone();
            if let Some(lesson) = self.origin.record() {
                let work = SavedWork { about: Some(self.page().question_key()), ..work };
                let version = Version::after(self.opened[&self.index].lineage.clone(), work);
                let page = self.page().name.clone();
                self.unrecorded.push(Change::Worked {
                    lesson: lesson.into(),
                    page,
                    work: Box::new(version),
                });
            }
        }
        if is_done {
            self.note_done();
        }
    }

    /// A page of practice counts towards its topic, unless its own author is trying it.
    fn note_first_try(&mut self, work: &SavedWork) {
        let is_new =
            self.opened[&self.index].recorded.first_try.is_none() && self.origin != Origin::Own;
        if is_new
            && let Some(was_right) = work.first_try
            && let Some(practice) = self.page().activity.of_kind::<PracticePage>()
        {
            let Seeded { topic, level, .. } = practice.seeded;
            self.unrecorded.push(Change::Tried { topic, level, was_right });
        }
    }

    fn note_done(&mut self) {
        let was_done = std::mem::replace(&mut self.in_hand_mut().has_been_done, true);
        if !was_done && let Some(lesson) = self.origin.record() {
            self.unrecorded
                .push(Change::Done { lesson: lesson.into(), page: self.page().name.clone() });
        }
    }
}
