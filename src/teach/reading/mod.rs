//! Going through a lesson: the page in hand, when Next may leave it, and what is put on record.

mod open_page;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use open_page::{Detour, OpenPage, Visit};

use super::page_kinds::PracticePage;
use super::{
    Change, DeckEvent, Effort, Extent, Idea, Insight, Lesson, Lineage, Page, Progress,
    RecordChange, RecordKey, SavedWork, Seeded, Turn, Version, lesson_named,
};

/// Where a lesson comes from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    Course(&'static str),
    /// With the id of the pupil's book.
    Homework(String),
    /// The lesson in the editor.
    Own,
    /// A file or a link that was opened to be read.
    Sent,
}

impl Origin {
    /// Where the work on it is kept, if it is.
    pub(crate) fn record(&self) -> Option<RecordKey> {
        match self {
            Self::Course(name) => Some(RecordKey::Course((*name).into())),
            Self::Homework(pupil) => Some(RecordKey::Homework(pupil.clone())),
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
    /// Takes up the other answer to this page, where two windows or machines each have their own.
    TakeRival,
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
        progress: &Progress,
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
        reading.open(index, progress);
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

    fn put_on_record(&mut self, change: RecordChange) {
        self.unrecorded.extend(self.origin.record().map(|key| Change::InLesson(key, change)));
    }

    /// The versions of the work on a page that answer what it now asks, the latest first.
    fn versions<'a>(&self, index: usize, progress: &'a Progress) -> Vec<&'a Version<SavedWork>> {
        let page = &self.lesson.pages[index];
        let record = self.origin.record().and_then(|key| progress.record(&key));
        let Some(all) = record.and_then(|record| record.work.get(&page.name)) else {
            return Vec::new();
        };
        all.newest_first().filter(|version| page.is_answered_by(&version.work)).collect()
    }

    fn open(&mut self, index: usize, progress: &Progress) {
        self.index = index;
        let page = self.page().name.clone();
        self.put_on_record(RecordChange::Opened { page, time: 0 });
        if !self.opened.contains_key(&index) {
            self.take_up(self.versions(index, progress).first().copied(), progress);
        }
    }

    /// Opens the page in hand afresh, with this work on it.
    fn take_up(&mut self, version: Option<&Version<SavedWork>>, progress: &Progress) {
        let work = version.map(as_worked_on).unwrap_or_default();
        let opened = Opened {
            page: OpenPage::new(self.page().clone(), &work, self.insight_on(self.index)),
            recorded: work,
            lineage: version.map(|version| version.lineage.clone()).unwrap_or_default(),
            has_been_done: self.has_been_done(self.index, progress),
        };
        self.opened.insert(self.index, opened);
    }

    /// Takes in what another window has done. Returns the pages that have been opened afresh.
    pub(crate) fn catch_up(&mut self, progress: &Progress) -> Vec<usize> {
        let is_behind = |index: &usize| {
            let latest = self.versions(*index, progress).first().copied();
            latest.is_some_and(|latest| as_worked_on(latest) != self.opened[index].recorded)
        };
        let behind: Vec<usize> = self.opened.keys().copied().filter(is_behind).collect();
        self.opened.retain(|index, _| !behind.contains(index));
        if behind.contains(&self.index) {
            self.take_up(self.versions(self.index, progress).first().copied(), progress);
        }
        behind
    }

    /// An answer to the page in hand that was given elsewhere, and differs. Taking the oldest each time
    /// goes round them all.
    pub(crate) fn rival<'a>(&self, progress: &'a Progress) -> Option<&'a Version<SavedWork>> {
        let versions = self.versions(self.index, progress);
        let (latest, others) = versions.split_first()?;
        let differs = |other: &&&Version<SavedWork>| {
            other.work.is_attempted() && as_worked_on(other) != as_worked_on(latest)
        };
        others.iter().rfind(differs).copied()
    }

    /// It is put on record again, so that it is now the latest, and the one that is handed in.
    fn take_rival(&mut self, progress: &Progress) {
        if let Some(rival) = self.rival(progress) {
            self.take_up(Some(rival), progress);
            self.record_work();
        }
    }

    fn record_work(&mut self) {
        let Opened { recorded, lineage, .. } = &self.opened[&self.index];
        let work = SavedWork { about: Some(self.page().question_key()), ..recorded.clone() };
        let work = Box::new(Version::after(lineage.clone(), work));
        self.put_on_record(RecordChange::Worked { page: self.page().name.clone(), work });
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

    pub(crate) fn has_been_done(&self, index: usize, progress: &Progress) -> bool {
        match (self.opened.get(&index), self.origin.record()) {
            (Some(opened), _) => opened.has_been_done,
            (None, Some(key)) => progress
                .record(&key)
                .is_some_and(|record| record.done.contains(&self.lesson.pages[index].name)),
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
            ReadingEvent::TakeRival => self.has_task(),
        }
    }

    pub(crate) fn apply(&mut self, event: ReadingEvent, progress: &Progress) {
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
            ReadingEvent::TakeRival => return self.take_rival(progress),
        };
        match target {
            Some(index) => self.open(index, progress),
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
            self.in_hand_mut().recorded = work;
            self.record_work();
        }
        if is_done {
            self.note_done();
        }
    }

    /// A page of practice counts towards the learner's topic, unless its author or a pupil is doing it.
    fn note_first_try(&mut self, work: &SavedWork) {
        let is_the_learners = matches!(self.origin, Origin::Course(_) | Origin::Sent);
        if is_the_learners
            && self.opened[&self.index].recorded.first_try.is_none()
            && let Some(was_right) = work.first_try
            && let Some(practice) = self.page().activity.of_kind::<PracticePage>()
        {
            let Seeded { topic, level, .. } = practice.seeded;
            self.unrecorded.push(Change::Tried { topic, level, was_right });
        }
    }

    fn note_done(&mut self) {
        let was_done = std::mem::replace(&mut self.in_hand_mut().has_been_done, true);
        if !was_done {
            self.put_on_record(RecordChange::Done { page: self.page().name.clone() });
        }
    }
}

fn as_worked_on(version: &Version<SavedWork>) -> SavedWork {
    SavedWork { about: None, ..version.work.clone() }
}
