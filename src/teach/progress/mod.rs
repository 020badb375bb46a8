//! What the learners at one machine have done, as data. The window keeps it in a file.

mod books;
mod bringing;
mod format_1;
mod format_2;
mod games;
mod learner;
mod record;
mod saved_work;
mod versions;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub(in crate::teach) use books::lock;
pub(crate) use books::{BegunLesson, Book, Books, Enrolment, SHORTEST_CODE, is_long_enough};
pub(in crate::teach) use format_2::WorkBag;
pub(crate) use games::{KeptGame, MOST_GAMES, game_name};
pub(crate) use learner::{Learner, TopicRecord, Underway};
pub(crate) use record::{LessonRecord, Receipt, RecordChange, RecordKey};
pub(crate) use saved_work::{SavedAnswer, SavedGame, SavedMatch, SavedMove, SavedWork};
use serde::{Deserialize, Serialize};
pub(crate) use versions::{Lineage, Stamp, Version, Versions};

use super::{Level, Opponent, SavedRound, Topic};
use crate::game::Position;

const FORMAT: u32 = 3;
const RECENT: usize = 8;
/// What the learner with no name is called.
const GUEST: &str = "Guest";
const LONGEST_NAME: usize = 24;
pub(crate) const MOST_LEARNERS: usize = 60;
pub(crate) const MAX_PROGRESS: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// The last position, in the notation.
    pub(crate) position: Option<String>,
    /// Whether the offer of the course has been taken up or turned down.
    pub(crate) greeted: bool,
    /// The paths of the lesson files last used, latest first.
    pub(crate) recent: Vec<String>,
    /// The invented games of format 2, which are open to everyone, by their names.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) games: BTreeMap<String, String>,
    /// The name of whoever is learning now. The guest's is empty.
    pub(crate) current: String,
    pub(crate) learners: BTreeMap<String, Learner>,
    #[serde(rename = "homework", skip_serializing_if = "Books::is_empty")]
    pub(crate) books: Books,
}

/// Changes are kept apart from the whole, so that two windows can each add theirs to one file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Position(String),
    Greeted,
    Used(String),
    /// A version of one of the learner's invented games. With no text, it has been removed.
    Keep {
        name: String,
        game: Box<Version<Option<String>>>,
    },
    /// Forgets the shared game of this name.
    Discard(String),
    /// The lesson that is on screen, if one is.
    Reading(Option<String>),
    InLesson(RecordKey, RecordChange),
    Enrol(Box<Enrolment>),
    /// Forgets the book with this id.
    RemoveBook(String),
    /// Gives the learner a random name, by which they are known again at another machine.
    Identify(String),
    Tried {
        topic: Topic,
        level: Level,
        was_right: bool,
    },
    Beat {
        game: String,
        opponent: Opponent,
    },
    Solved {
        puzzle: String,
        stars: u8,
    },
    /// These three say what is under way, as [`Underway`] has it.
    Playing(Option<(String, SavedMatch)>),
    Puzzling(Option<(String, SavedMatch)>),
    Practising(Option<Box<SavedRound>>),
    /// Goes over to this learner, who may be new.
    Switch(String),
    Rename(String),
    /// Adds this to what is here. See [`Progress::bringing`].
    Bring(Box<Progress>),
    /// Forgets the learner.
    Reset,
}

impl Change {
    pub(crate) fn beat(start: &Position, opponent: Opponent) -> Self {
        Self::Beat { game: learner::game_of(start), opponent }
    }

    /// Says who made it and when, if it is work that has versions.
    pub(crate) fn sign(&mut self, stamp: &Stamp) {
        match self {
            Self::InLesson(_, change) => change.sign(stamp),
            Self::Keep { game, .. } => game.sign(stamp),
            _ => {}
        }
    }

    /// Whether it leaves no trace of an earlier change, which then need not be saved.
    pub(crate) fn outdates(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Position(_), Self::Position(_))
            | (Self::Playing(_), Self::Playing(_))
            | (Self::Puzzling(_), Self::Puzzling(_))
            | (Self::Practising(_), Self::Practising(_)) => true,
            (Self::InLesson(key, change), Self::InLesson(old_key, old)) => {
                key == old_key && change.outdates(old)
            }
            _ => false,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    format: u32,
    progress: T,
}

#[derive(Deserialize)]
struct ProgressVersion {
    format: u32,
}

pub(crate) fn called(name: &str) -> &str {
    if name.is_empty() { GUEST } else { name }
}

impl Progress {
    /// Reads a file's bytes, or says what is wrong with them: "is damaged".
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_PROGRESS {
            return Err("is larger than the limit of 16 MiB".into());
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let damaged = |error: serde_json::Error| format!("is damaged at line {}", error.line());
        match serde_json::from_str::<ProgressVersion>(&text).map_err(damaged)?.format {
            0 => Err("is damaged".into()),
            1 => serde_json::from_str::<File<format_1::FirstProgress>>(&text)
                .map(|file| file.progress.migrated())
                .map_err(damaged),
            2 => serde_json::from_str::<File<format_2::SecondProgress>>(&text)
                .map(|file| file.progress.migrated())
                .map_err(damaged),
            FORMAT => {
                serde_json::from_str::<File<Self>>(&text).map(|file| file.progress).map_err(damaged)
            }
            _ => Err("is from a newer Nimlab".into()),
        }
    }

    pub(crate) fn written(&self) -> String {
        serde_json::to_string_pretty(&File { format: FORMAT, progress: self })
            .expect("the keys are all text")
            + "\n"
    }

    /// Whoever is learning now.
    pub(crate) fn learner(&self) -> &Learner {
        static NEW: LazyLock<Learner> = LazyLock::new(Learner::default);
        self.learners.get(&self.current).unwrap_or(&NEW)
    }

    pub(crate) fn record(&self, key: &RecordKey) -> Option<&LessonRecord> {
        match key {
            RecordKey::Course(name) => self.learner().lessons.get(name),
            RecordKey::Homework(pupil) => Some(&self.books.get(pupil)?.record),
        }
    }

    /// A name as it is kept. One that differs from a known name only by capitals is that name.
    pub(crate) fn name_for(&self, typed: &str) -> String {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let name: String = name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
        let mut known = self.learners.keys().map(String::as_str).chain([""]);
        known
            .find(|known| called(known).to_lowercase() == name.to_lowercase())
            .map_or(name, str::to_owned)
    }

    /// Whether a change puts someone else at the keyboard, who must not inherit a game or a round.
    pub(crate) fn changes_learner(&self, change: &Change) -> bool {
        match change {
            Change::Switch(name) => *name != self.current,
            Change::Bring(brought) => {
                brought.sole_learner().is_some_and(|name| *name != self.current)
            }
            Change::Reset => true,
            _ => false,
        }
    }

    pub(crate) fn apply(&mut self, change: &Change) {
        match change.clone() {
            Change::Position(text) => self.position = Some(text),
            Change::Used(path) => {
                self.recent.retain(|other| *other != path);
                self.recent.insert(0, path);
                self.recent.truncate(RECENT);
            }
            Change::Enrol(enrolment) => self.books.enrol(*enrolment),
            Change::RemoveBook(pupil) => self.books.remove(&pupil),
            Change::InLesson(RecordKey::Homework(pupil), change) => {
                if let Some(book) = self.books.by_id.get_mut(&pupil) {
                    book.record.apply(change);
                }
            }
            Change::Discard(name) => {
                self.games.remove(&name);
            }
            Change::Switch(name) => {
                self.learners.entry(name.clone()).or_default();
                self.current = name;
            }
            Change::Rename(name) => {
                let learner = self.learners.remove(&self.current).unwrap_or_default();
                let renamed = self.learners.entry(name.clone()).or_default();
                renamed.reading.clone_from(&learner.reading);
                renamed.take_in(learner);
                self.current = name;
            }
            Change::Bring(brought) => self.take_in(*brought),
            Change::Reset => {
                self.learners.remove(&std::mem::take(&mut self.current));
            }
            own => {
                self.greeted |= matches!(own, Change::Greeted | Change::InLesson(..));
                self.learners.entry(self.current.clone()).or_default().apply(own);
            }
        }
    }
}
