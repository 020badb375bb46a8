//! What a learner has done, as data. The window keeps it in a file.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Activity, Dice, Opponent, Topic, course};
use crate::game::Position;

/// Format 2 adds `beaten`. A file without that is written as format 1, for older versions to read.
const FORMAT: u32 = 2;
/// A miss adds two to a topic's debt, up to this, and a right answer takes one off.
const MOST_DEBT: u32 = 6;
const RECENT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// The last position, in the notation.
    pub(crate) position: Option<String>,
    /// Whether the offer of the course has been taken up or turned down.
    pub(crate) greeted: bool,
    /// Whether a page has been done since the offer to carry on was last turned down.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) studying: bool,
    /// By the name of each lesson's file.
    pub(crate) lessons: BTreeMap<String, LessonRecord>,
    pub(crate) topics: BTreeMap<Topic, TopicRecord>,
    /// The paths of the lesson files last used, latest first.
    pub(crate) recent: Vec<String>,
    /// The opponents that have been beaten at each game, by its ending and its rules.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) beaten: BTreeMap<String, BTreeSet<Opponent>>,
}

/// Pages are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LessonRecord {
    pub(crate) page: usize,
    pub(crate) done: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TopicRecord {
    pub(crate) right: u32,
    pub(crate) missed: u32,
    pub(crate) debt: u32,
}

/// Changes are kept apart from the whole, so that two windows can each add theirs to one file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Position(String),
    Greeted,
    Used(String),
    Opened { lesson: String, page: usize },
    Done { lesson: String, page: usize },
    Tried { topic: Topic, was_right: bool },
    Beat { game: String, opponent: Opponent },
    Reset,
}

/// "misere kayles + nim". Sizes and order make no difference.
fn game_of(position: &Position) -> String {
    let rules = position.rules().map(ToString::to_string);
    format!("{}{}", if position.is_misere() { "misere " } else { "" }, rules.sorted().join(" + "))
}

impl Change {
    pub(crate) fn beat(start: &Position, opponent: Opponent) -> Self {
        Self::Beat { game: game_of(start), opponent }
    }
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    format: u32,
    progress: T,
}

impl Progress {
    /// Reads a file's bytes, or says what is wrong with them: "is damaged".
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, String> {
        let damaged = |error: serde_json::Error| format!("is damaged at line {}", error.line());
        match serde_json::from_slice::<ProgressVersion>(bytes).map_err(damaged)?.format {
            1..=FORMAT => {
                Ok(serde_json::from_slice::<File<Self>>(bytes).map_err(damaged)?.progress)
            }
            0 => Err("is damaged".into()),
            _ => Err("is from a newer Nimlab".into()),
        }
    }

    pub(crate) fn written(&self) -> String {
        let format = if self.beaten.is_empty() { 1 } else { FORMAT };
        serde_json::to_string_pretty(&File { format, progress: self })
            .expect("the keys are all text")
            + "\n"
    }

    pub(crate) fn apply(&mut self, change: &Change) {
        match change.clone() {
            Change::Position(text) => self.position = Some(text),
            Change::Greeted => (self.greeted, self.studying) = (true, false),
            Change::Used(path) => {
                self.recent.retain(|other| *other != path);
                self.recent.insert(0, path);
                self.recent.truncate(RECENT);
            }
            Change::Opened { lesson, page } => {
                (self.lessons.entry(lesson).or_default().page, self.greeted) = (page, true)
            }
            Change::Done { lesson, page } => {
                self.lessons.entry(lesson).or_default().done.insert(page);
                self.studying = true;
            }
            Change::Tried { topic, was_right } => {
                let record = self.topics.entry(topic).or_default();
                let (count, debt) = if was_right {
                    (&mut record.right, record.debt.saturating_sub(1))
                } else {
                    (&mut record.missed, record.debt.saturating_add(2))
                };
                *count = count.saturating_add(1);
                record.debt = debt.min(MOST_DEBT);
            }
            Change::Beat { game, opponent } => {
                self.beaten.entry(game).or_default().extend([opponent])
            }
            Change::Reset => {
                (self.lessons, self.topics, self.beaten, self.studying) = Default::default()
            }
        }
    }

    pub(crate) fn has_beaten(&self, start: &Position, opponent: Opponent) -> bool {
        !self.beaten.is_empty()
            && self.beaten.get(&game_of(start)).is_some_and(|beaten| beaten.contains(&opponent))
    }

    pub(crate) fn topic(&self, topic: Topic) -> TopicRecord {
        self.topics.get(&topic).copied().unwrap_or_default()
    }

    /// How many pages of a lesson of the course have been done.
    pub(crate) fn pages_done(&self, index: usize) -> usize {
        let (name, lesson) = &course()[index];
        self.lessons.get(*name).map_or(0, |record| record.done.range(..lesson.pages.len()).count())
    }

    /// The first lesson of the course that is not finished.
    pub(crate) fn next_lesson(&self) -> Option<usize> {
        (0..course().len()).find(|&index| self.pages_done(index) < course()[index].1.pages.len())
    }

    /// Part way through the course, the topics met so far. Otherwise all of them.
    fn topics_met(&self) -> Vec<Topic> {
        let opened = course().iter().filter(|(name, _)| self.lessons.contains_key(*name));
        let taught: Vec<Topic> = opened
            .flat_map(|(_, lesson)| &lesson.pages)
            .filter_map(|page| match page.activity {
                Activity::Practice(topic, ..) => Some(topic),
                _ => None,
            })
            .collect();
        let is_open = taught.is_empty() || self.next_lesson().is_none();
        let is_met =
            |topic: &Topic| is_open || taught.contains(topic) || self.topics.contains_key(topic);
        Topic::ALL.into_iter().filter(is_met).collect()
    }

    /// A topic for mixed practice. Those that were missed come up more often.
    pub(crate) fn next_topic(&self, dice: &mut Dice) -> Topic {
        let tickets = |topic: Topic| {
            std::iter::repeat_n(topic, 1 + 2 * self.topic(topic).debt.min(MOST_DEBT) as usize)
        };
        dice.pick(&self.topics_met().into_iter().flat_map(tickets).collect::<Vec<_>>())
    }
}

#[derive(Deserialize)]
struct ProgressVersion {
    format: u32,
}
