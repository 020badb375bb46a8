//! What the learners at one machine have done, as data. The window keeps it in a file.

mod format_1;
mod format_2;
mod learner;
mod saved_work;
mod versions;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub(in crate::teach) use format_2::WorkBag;
pub(crate) use learner::{Learner, LessonRecord, Receipt, TopicRecord, Underway};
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
pub(crate) const MOST_GAMES: usize = 100;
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
    /// Invented games by their names, each as a position in the notation.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) games: BTreeMap<String, String>,
    /// The name of whoever is learning now. The guest's is empty.
    pub(crate) current: String,
    pub(crate) learners: BTreeMap<String, Learner>,
}

/// Changes are kept apart from the whole, so that two windows can each add theirs to one file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Position(String),
    Greeted,
    Used(String),
    Keep {
        name: String,
        position: String,
    },
    /// Forgets the game of this name.
    Discard(String),
    /// The lesson that is on screen, if one is.
    Reading(Option<String>),
    Opened {
        lesson: String,
        page: String,
    },
    Worked {
        lesson: String,
        page: String,
        work: Box<Version<SavedWork>>,
    },
    /// The file with the answers to this homework has been saved.
    HandedIn {
        lesson: String,
        receipt: Receipt,
    },
    Done {
        lesson: String,
        page: String,
    },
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
    /// Adds what these learners have done to what they have done here.
    Bring(BTreeMap<String, Learner>),
    /// Forgets the learner.
    Reset,
}

impl Change {
    pub(crate) fn beat(start: &Position, opponent: Opponent) -> Self {
        Self::Beat { game: learner::game_of(start), opponent }
    }

    /// Says who made it and when, if it is work that has versions.
    pub(crate) fn sign(&mut self, stamp: &Stamp) {
        if let Self::Worked { work, .. } = self {
            work.sign(stamp);
        }
    }

    /// Whether it leaves no trace of an earlier change, which then need not be saved.
    pub(crate) fn outdates(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Position(_), Self::Position(_))
            | (Self::Playing(_), Self::Playing(_))
            | (Self::Puzzling(_), Self::Puzzling(_))
            | (Self::Practising(_), Self::Practising(_)) => true,
            (
                Self::Worked { lesson, page, work },
                Self::Worked { lesson: old_lesson, page: old_page, work: old },
            ) => lesson == old_lesson && page == old_page && work.replaces(old),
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

/// The name of a game as it is kept.
pub(crate) fn game_name(typed: &str) -> String {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    name.chars().filter(|c| !c.is_control()).take(2 * LONGEST_NAME).collect()
}

impl Progress {
    /// What the game of a position was named when it was kept, whatever its state then.
    pub(crate) fn name_of_game(&self, position: &Position) -> Option<&str> {
        let start = format!("{}(", learner::game_of(position));
        self.games.iter().find(|(_, kept)| kept.starts_with(&start)).map(|(name, _)| name.as_str())
    }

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

    /// That learner alone, to be taken to another machine.
    pub(crate) fn to_take_along(&self) -> Self {
        let learner = Learner { underway: Underway::default(), ..self.learner().clone() };
        let learners = [(self.current.clone(), learner)].into();
        Self { current: self.current.clone(), learners, ..Self::default() }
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

    /// The change that brings in a file's learners. One with no name there gets `nameless`.
    pub(crate) fn bringing(&self, other: Self, nameless: &str) -> Result<Change, String> {
        let mut all = BTreeMap::<String, Learner>::new();
        for (name, learner) in other.learners {
            let name = self.name_for(if name.is_empty() { nameless } else { &name });
            all.entry(name).or_default().take_in(learner);
        }
        let new = all.keys().filter(|name| !self.learners.contains_key(*name)).count();
        match all.len() {
            0 => Err("has no learner in it".into()),
            _ if self.learners.len() + new > MOST_LEARNERS => {
                Err(format!("would make more learners than the limit of {MOST_LEARNERS}"))
            }
            _ => Ok(Change::Bring(all)),
        }
    }

    /// Whether a change puts someone else at the keyboard, who must not inherit a game or a round.
    pub(crate) fn changes_learner(&self, change: &Change) -> bool {
        match change {
            Change::Switch(name) => *name != self.current,
            Change::Bring(learners) => learners.keys().next_back() != Some(&self.current),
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
            Change::Keep { name, position } => {
                self.games.insert(name, position);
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
                self.learners.entry(name.clone()).or_default().take_in(learner);
                self.current = name;
            }
            Change::Bring(learners) => {
                for (name, learner) in learners {
                    self.learners.entry(name.clone()).or_default().take_in(learner);
                    self.current = name;
                }
            }
            Change::Reset => {
                self.learners.remove(&std::mem::take(&mut self.current));
            }
            own => {
                self.greeted |= matches!(own, Change::Greeted | Change::Opened { .. });
                self.learners.entry(self.current.clone()).or_default().apply(own);
            }
        }
    }
}
