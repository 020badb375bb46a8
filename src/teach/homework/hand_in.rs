//! The file that a pupil hands in. It holds answers, and no marks.

use chrono::{DateTime, FixedOffset, TimeDelta};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::identity::folded;
use super::{Homework, lasting_hash};
use crate::figure::words;
use crate::teach::progress::{Book, Receipt, RecordChange, RecordKey, WorkBag};
use crate::teach::{Change, Lesson, Lineage, SavedWork, Version};

const FORMAT: u32 = 2;
const LONGEST_NAME: usize = 60;
pub(crate) const MAX_HAND_IN: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HandIn {
    /// The version of the format.
    hand_in: u32,
    /// The title of the lesson.
    pub(crate) lesson: String,
    pub(crate) name: String,
    /// A random name, which tells two pupils of one name apart. Format 1 has no such name, and no time.
    pub(super) pupil: Option<String>,
    pub(super) made: Option<DateTime<FixedOffset>>,
    /// It is 1 for a pupil's first.
    pub(crate) number: u32,
    /// One for each question, which its `about` names.
    answers: Vec<SavedWork>,
    /// Of each answer, so that carrying on from this file replaces no newer work.
    lineages: Vec<Lineage>,
}

#[derive(Deserialize)]
struct HandInVersion {
    hand_in: Option<u32>,
}

/// A name as it is kept: on one line, with single spaces.
pub(crate) fn pupil_name(typed: &str) -> String {
    let name = typed.split_whitespace().join(" ");
    name.nfc().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
}

/// Format 1.
#[derive(Deserialize)]
struct FirstHandIn {
    lesson: String,
    name: String,
    answers: Vec<WorkBag>,
}

impl FirstHandIn {
    fn migrated(self) -> HandIn {
        let answers = self.answers.into_iter().map(WorkBag::of_a_hand_in).collect();
        let Self { lesson, name, .. } = self;
        HandIn {
            hand_in: FORMAT,
            lesson,
            name,
            pupil: None,
            made: None,
            number: 1,
            answers,
            lineages: Vec::new(),
        }
    }
}

/// Whether the file that was last saved has the answers as they now stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handed<'a> {
    Never,
    /// With the file's path.
    AsItStands(&'a str),
    /// The pupil carried on from a file, and has changed nothing since.
    AsItWasOpened,
    BeforeAChange,
    /// By an earlier release, whose record cannot tell.
    AtSomeTime(&'a str),
}

fn digest(answers: &[SavedWork]) -> String {
    let mut each =
        answers.iter().map(|work| serde_json::to_string(work).unwrap_or_default()).collect_vec();
    // Putting the questions in another order changes no answer.
    each.sort();
    format!("{:016x}", lasting_hash(each.concat().into_bytes()))
}

impl Homework {
    fn answers_in(&self, book: &Book) -> (Vec<SavedWork>, Vec<Lineage>) {
        let answer = |(name, about): (&String, &String)| {
            let (work, lineage) = match book.record.latest(name) {
                Some(version) => (version.work.for_handing_in(), version.lineage.clone()),
                None => Default::default(),
            };
            (SavedWork { about: Some(about.clone()), ..work }, lineage)
        };
        self.names().zip(&self.questions).map(answer).unzip()
    }

    pub(crate) fn hand_in(&self, book: &Book, now: DateTime<FixedOffset>) -> HandIn {
        let (answers, lineages) = self.answers_in(book);
        let last = book.record.receipt.clone().unwrap_or_default();
        // A clock that is behind must not make this look older than the one before it.
        let after_the_last =
            last.made.and_then(|time| time.checked_add_signed(TimeDelta::seconds(1)));
        HandIn {
            hand_in: FORMAT,
            lesson: self.sent.title.clone(),
            name: book.name.clone(),
            pupil: Some(book.pupil.clone()),
            made: Some(now).max(after_the_last),
            number: last.number.saturating_add(1),
            answers,
            lineages,
        }
    }

    pub(crate) fn last_handed<'a>(&self, book: &'a Book) -> Handed<'a> {
        match &book.record.receipt {
            None => Handed::Never,
            Some(Receipt { path, digest: None, .. }) => Handed::AtSomeTime(path),
            Some(Receipt { path, digest: Some(then), .. })
                if *then == digest(&self.answers_in(book).0) =>
            {
                if path.is_empty() {
                    Handed::AsItWasOpened
                } else {
                    Handed::AsItStands(path)
                }
            }
            Some(_) => Handed::BeforeAChange,
        }
    }
}

impl HandIn {
    /// Reads a file's bytes, or says what is wrong with them: "is damaged".
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_HAND_IN {
            return Err("is larger than the limit of 1 MiB".into());
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if !text.trim_start().starts_with('{') {
            return Err(if text.trim().is_empty() { "is empty" } else { "is not a hand-in" }.into());
        }
        let damaged = |error: serde_json::Error| format!("is damaged at line {}", error.line());
        let file: Self =
            match serde_json::from_str::<HandInVersion>(&text).map_err(damaged)?.hand_in {
                None | Some(0) => return Err("is not a hand-in".into()),
                Some(1) => serde_json::from_str::<FirstHandIn>(&text).map_err(damaged)?.migrated(),
                Some(FORMAT) => serde_json::from_str(&text).map_err(damaged)?,
                Some(_) => return Err("is from a newer Nimlab".into()),
            };
        let name = pupil_name(&file.name);
        if name.is_empty() {
            return Err("has no name in it".into());
        }
        Ok(Self { name, ..file })
    }

    pub(crate) fn written(&self) -> String {
        serde_json::to_string_pretty(self).expect("the keys are all text") + "\n"
    }

    fn receipt(&self, path: &str) -> RecordChange {
        let (made, number, digest) = (self.made, self.number, Some(digest(&self.answers)));
        RecordChange::HandedIn(Receipt { made, number, path: path.into(), digest })
    }

    /// What notes, in the book with this id, that it has been saved to `path`.
    pub(crate) fn saved_to(&self, book: &str, path: &str) -> Change {
        Change::InLesson(RecordKey::Homework(book.into()), self.receipt(path))
    }

    /// What puts it back in a book, given the name there of each answer with its place here.
    pub(super) fn as_changes<'a>(
        &self,
        places: impl Iterator<Item = (&'a String, usize)>,
    ) -> Vec<RecordChange> {
        let time = self.made.map_or(0, |made| made.timestamp().unsigned_abs());
        let mut changes = vec![self.receipt("")];
        for (name, place) in places.filter(|&(_, place)| self.answers[place].is_attempted()) {
            let lineage = self.lineages.get(place).cloned().unwrap_or_default();
            let work = SavedWork { about: None, ..self.answers[place].clone() };
            let work = Box::new(Version::found(lineage, time, work));
            changes.push(RecordChange::Worked { page: name.clone(), work });
        }
        changes
    }

    /// Whether each answer in `other` is here too, or was replaced by one that is. It is not so when
    /// someone has carried on from an older file.
    pub(super) fn builds_on(&self, other: &Self) -> bool {
        let is_kept = |theirs: &Lineage| self.lineages.iter().any(|ours| ours.includes(theirs));
        self.lineages.is_empty() || other.lineages.iter().all(is_kept)
    }

    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        (&self.pupil, self.made, &self.answers) == (&other.pupil, other.made, &other.answers)
            && folded(&self.name) == folded(&other.name)
            && folded(&self.lesson) == folded(&other.lesson)
    }

    /// The place of its answer to each question, or why it does not answer just those.
    pub(super) fn places_in(&self, lesson: &Lesson) -> Result<Vec<usize>, String> {
        if folded(&self.lesson) != folded(&lesson.title) {
            let title = words::both_ends(&self.lesson.split_whitespace().join(" "), 60);
            return Err(format!("is for another lesson, “{title}”"));
        }
        let asked = self.answers.iter().map(|work| work.about.clone().unwrap_or_default());
        let places = lesson.places_among(&asked.collect_vec());
        places.ok_or("is for a lesson with this title and other questions".into())
    }

    /// Its answers in the order of the lesson's questions, or why it does not answer just those.
    pub(crate) fn answers_to(&self, lesson: &Lesson) -> Result<Vec<&SavedWork>, String> {
        Ok(self.places_in(lesson)?.into_iter().map(|place| &self.answers[place]).collect())
    }
}
