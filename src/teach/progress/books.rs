//! Homework, which belongs to a pupil and not to a learner: anyone may choose any learner.
//!
//! A pupil's answers to one homework are a *book*, which opens to their name and a code that they chose.
//! That keeps out a classmate at the same screen. It is no defence against someone who reads the storage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::LessonRecord;
use crate::teach::homework::lasting_hash;

pub(crate) const SHORTEST_CODE: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Book {
    /// The homework's title, as titles are compared.
    pub(in crate::teach) title: String,
    pub(crate) name: String,
    /// A random name that its hand-ins carry. A book that was begun from one has the same as that.
    pub(in crate::teach) pupil: String,
    /// See [`lock`].
    pub(in crate::teach) lock: String,
    /// What each question was when the book was last opened.
    pub(in crate::teach) questions: Vec<String>,
    pub(crate) record: LessonRecord,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Books {
    /// Each has a random id.
    pub(in crate::teach) by_id: BTreeMap<String, Book>,
    /// The lesson file of each title that has a book, so that a pupil can find it again.
    pub(in crate::teach) lessons: BTreeMap<String, BegunLesson>,
    /// Answers from format 2, which had no codes. Each is under a digest of its questions and a name.
    pub(in crate::teach) unclaimed: BTreeMap<String, LessonRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BegunLesson {
    pub(crate) title: String,
    /// The text of its lesson file.
    pub(crate) file: String,
}

/// A pupil opens their book, which may be new.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Enrolment {
    pub(crate) id: String,
    /// Its record is added to whatever the book has already.
    pub(in crate::teach) book: Book,
    pub(in crate::teach) lesson: Option<BegunLesson>,
    /// The unclaimed answers that become theirs, and the new name of each question in turn.
    pub(in crate::teach) claim: Option<(String, Vec<String>)>,
}

/// A code is compared without its capitals and spaces, as a phone's keyboard adds both.
fn plain_code(code: &str) -> String {
    code.nfkc().filter(|letter| !letter.is_whitespace()).collect::<String>().to_lowercase()
}

pub(crate) fn is_long_enough(code: &str) -> bool {
    plain_code(code).chars().count() >= SHORTEST_CODE
}

/// What is stored in place of a pupil's code.
pub(in crate::teach) fn lock(id: &str, code: &str) -> String {
    format!("{:016x}", lasting_hash(format!("{id} {}", plain_code(code)).into_bytes()))
}

impl Books {
    pub(crate) fn get(&self, id: &str) -> Option<&Book> {
        self.by_id.get(id)
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The lesson files of the homework that has been begun here.
    pub(crate) fn lessons(&self) -> &BTreeMap<String, BegunLesson> {
        &self.lessons
    }

    pub(super) fn enrol(&mut self, enrolment: Enrolment) {
        let Enrolment { id, mut book, lesson, claim } = enrolment;
        if let Some((key, names)) = claim
            && let Some(old) = self.unclaimed.remove(&key)
        {
            book.record.take_in(renumbered(old, &names));
        }
        if let Some(lesson) = lesson {
            self.lessons.insert(book.title.clone(), lesson);
        }
        if let Some(earlier) = self.by_id.remove(&id) {
            book.record.take_in(earlier.record);
        }
        self.by_id.insert(id, book);
    }

    pub(super) fn remove(&mut self, id: &str) {
        self.by_id.remove(id);
        self.lessons.retain(|title, _| self.by_id.values().any(|book| book.title == *title));
    }

    /// A book that is here already keeps its code.
    pub(super) fn take_in(&mut self, other: Self) {
        for (id, book) in other.by_id {
            let record = book.record.clone();
            self.by_id.entry(id).or_insert(book).record.take_in(record);
        }
        for (title, lesson) in other.lessons {
            self.lessons.entry(title).or_insert(lesson);
        }
        for (key, record) in other.unclaimed {
            self.unclaimed.entry(key).or_default().take_in(record);
        }
    }
}

/// Format 2 knew a question by its number, from 1.
fn renumbered(old: LessonRecord, names: &[String]) -> LessonRecord {
    let renamed = |number: String| {
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.and_then(|index| names.get(index)).cloned().unwrap_or(number)
    };
    LessonRecord {
        page: renamed(old.page),
        done: old.done.into_iter().map(renamed).collect(),
        work: old.work.into_iter().map(|(number, work)| (renamed(number), work)).collect(),
        ..old
    }
}
