//! The file that a pupil hands in. It holds answers, and no marks.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{in_full, lasting_hash};
use crate::teach::progress::{Receipt, WorkBag};
use crate::teach::{Change, Learner, Lesson, SavedWork};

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
    /// One for each question, which its `about` names.
    pub(super) answers: Vec<SavedWork>,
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
        HandIn { hand_in: FORMAT, lesson: self.lesson, name: self.name, answers }
    }
}

/// Whether the file that was last saved has the answers as they now stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handed<'a> {
    Never,
    /// With the file's path.
    AsItStands(&'a str),
    BeforeAChange,
    /// By an earlier release, whose record cannot tell.
    AtSomeTime(&'a str),
}

impl HandIn {
    /// What `learner` has on record of this pupil's homework.
    pub(crate) fn new(lesson: &Lesson, name: &str, learner: &Learner) -> Self {
        let record = learner.lessons.get(&(lesson.homework_prefix() + name));
        let answers = (1usize..).zip(lesson.questions()).map(|(number, (_, page))| {
            let work = record.and_then(|record| record.latest(&number.to_string()));
            let work = work.map(|version| version.work.for_handing_in()).unwrap_or_default();
            SavedWork { about: Some(page.question_key()), ..work }
        });
        Self {
            hand_in: FORMAT,
            lesson: lesson.title.clone(),
            name: name.into(),
            answers: answers.collect(),
        }
    }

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

    fn digest(&self) -> String {
        format!("{:016x}", lasting_hash(self.written().into_bytes()))
    }

    /// What notes, under the name that the answers are kept under, that it has been saved to `path`.
    pub(crate) fn receipt(&self, record: &str, path: &str) -> Change {
        let receipt = Receipt { path: path.into(), digest: Some(self.digest()) };
        Change::HandedIn { lesson: record.into(), receipt }
    }

    pub(crate) fn last_saved<'a>(&self, record: &str, learner: &'a Learner) -> Handed<'a> {
        match learner.lessons.get(record).and_then(|record| record.receipt.as_ref()) {
            None => Handed::Never,
            Some(Receipt { path, digest: None }) => Handed::AtSomeTime(path),
            Some(Receipt { path, digest: Some(digest) }) if *digest == self.digest() => {
                Handed::AsItStands(path)
            }
            Some(_) => Handed::BeforeAChange,
        }
    }

    /// Its answers in the order of the lesson's questions, if it answers just those.
    pub(crate) fn answers_to(&self, lesson: &Lesson) -> Option<Vec<&SavedWork>> {
        let mut left = self.answers.iter().collect_vec();
        let mut take = |key: String| {
            let place =
                left.iter().position(|work| work.about.as_ref() == Some(&key)).or_else(|| {
                    let key = in_full(&key);
                    left.iter()
                        .position(|work| work.about.as_deref().map(in_full).as_ref() == Some(&key))
                });
            Some(left.remove(place?))
        };
        let answers =
            lesson.questions().map(|(_, page)| take(page.question_key())).collect::<Option<_>>()?;
        (left.is_empty() && self.has_title_of(lesson)).then_some(answers)
    }

    pub(super) fn has_title_of(&self, lesson: &Lesson) -> bool {
        let [own, theirs] = [&self.lesson, &lesson.title]
            .map(|title| title.split_whitespace().join(" ").to_lowercase());
        own == theirs
    }
}
