//! Homework: the copy of a lesson that is sent out, the files that come back, and their marks.

mod admission;
mod collection;
mod credit;
mod hand_in;
mod identity;
mod marks;
mod spreadsheet;
mod standings;

use std::sync::Arc;

pub(crate) use admission::Admission;
pub(crate) use collection::{Collection, MOST_HAND_INS, Received, Submission, one_pupils_latest};
pub(crate) use credit::{Credit, MarkedAnswer};
pub(crate) use hand_in::{HandIn, Handed, MAX_HAND_IN, pupil_name};
pub(super) use identity::lasting_hash;
pub(crate) use marks::{Marks, MarksFor, PRACTICE_ONLY, Pupil};
pub(crate) use spreadsheet::{SheetCell, Spreadsheet};
pub(crate) use standings::StandingsOf;

use super::{Lesson, Page, Text};

impl Lesson {
    /// The pages that set something to do, with their places in the lesson.
    pub(crate) fn questions(&self) -> impl Iterator<Item = (usize, &Page)> {
        self.pages.iter().enumerate().filter(|(_, page)| page.activity.is_task())
    }

    /// The copy for pupils, which has no private notes and no model answers.
    pub(crate) fn as_homework(&self) -> Self {
        let page = |page: &Page| {
            let then = if page.is_free_question() { Text::default() } else { page.then.clone() };
            Page { notes: Text::default(), then, ..page.clone() }
        };
        Self { is_homework: true, pages: self.pages.iter().map(page).collect(), ..self.clone() }
    }
}

/// A lesson that has been set, as a pupil has it.
#[derive(Clone, PartialEq)]
pub(crate) struct Homework {
    sent: Arc<Lesson>,
    /// The same, with each question's page named as a book knows it.
    lesson: Arc<Lesson>,
    /// The identity of each question.
    questions: Vec<String>,
}

impl Homework {
    pub(crate) fn new(lesson: &Lesson) -> Self {
        let sent = lesson.as_homework();
        let questions = sent.identities();
        let mut names = identity::names_in_a_book(&questions).into_iter();

        let mut lesson = sent.clone();
        for page in &mut lesson.pages {
            let name = if page.activity.is_task() { names.next() } else { None };
            page.name = name.unwrap_or_default();
            page.is_side_trip = false;
        }
        Self { sent: Arc::new(sent), lesson: Arc::new(lesson), questions }
    }

    pub(crate) fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    /// What a book keeps each answer under.
    fn names(&self) -> impl Iterator<Item = &String> {
        self.lesson.questions().map(|(_, page)| &page.name)
    }
}
