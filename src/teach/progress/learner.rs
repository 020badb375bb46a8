//! What one learner has done, and what follows from it.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Change, LessonRecord, RecordChange, RecordKey, SavedMatch, Versions};
use crate::game::Position;
use crate::teach::{Dice, Level, Opponent, SavedRound, Topic, course, lesson_named};

/// A miss adds two to a topic's debt, up to this, and a right answer takes one off.
const MOST_DEBT: u32 = 6;
/// So many right in a row go up a level.
pub(super) const RUN: u32 = 3;
const MASTERY: u32 = 3 * RUN;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Learner {
    /// A random name from each machine whose work is in here.
    pub(crate) ids: BTreeSet<String>,
    /// Whether their name is one that Nimlab made up, which says nothing of who they are.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_unnamed: bool,
    /// The lesson that was on screen when the window last closed.
    pub(crate) reading: Option<String>,
    /// Whether a page has been done since the offer to carry on was last turned down.
    pub(crate) studying: bool,
    /// By the name of each lesson's file.
    pub(crate) lessons: BTreeMap<String, LessonRecord>,
    pub(crate) topics: BTreeMap<Topic, TopicRecord>,
    /// The opponents that have been beaten at each game, by its ending and its rules.
    pub(crate) beaten: BTreeMap<String, BTreeSet<Opponent>>,
    /// The most stars that each puzzle has earned.
    pub(crate) puzzles: BTreeMap<String, u8>,
    /// Invented games by their names, each as a position in the notation.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) games: BTreeMap<String, Versions<Option<String>>>,
    #[serde(skip_serializing_if = "Underway::is_empty")]
    pub(crate) underway: Underway,
}

/// What a learner is in the middle of, outside any lesson. It stays at the machine.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Underway {
    /// Under Play, with its start in the notation.
    pub(crate) game: Option<(String, SavedMatch)>,
    /// With the puzzle's key.
    pub(crate) puzzle: Option<(String, SavedMatch)>,
    pub(crate) round: Option<SavedRound>,
}

impl Underway {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TopicRecord {
    pub(crate) right: u32,
    pub(crate) missed: u32,
    pub(crate) debt: u32,
    /// A full run for each level that has been passed, and then the run so far.
    pub(crate) climbed: u32,
}

impl TopicRecord {
    pub(crate) fn level(self) -> Level {
        Level::ALL[(self.climbed / RUN).min(2) as usize]
    }

    pub(crate) fn is_mastered(self) -> bool {
        self.climbed >= MASTERY
    }

    /// From 0 to 1.
    pub(crate) fn share(self) -> f32 {
        self.climbed.min(MASTERY) as f32 / MASTERY as f32
    }

    pub(crate) fn tries(self) -> u64 {
        u64::from(self.right) + u64::from(self.missed)
    }

    /// A miss ends a run, but never loses a level.
    fn note(&mut self, level: Level, was_right: bool) {
        if was_right {
            self.right = self.right.saturating_add(1);
            self.debt = self.debt.saturating_sub(1);
            if level as u8 >= self.level() as u8 && !self.is_mastered() {
                self.climbed += 1;
            }
        } else {
            self.missed = self.missed.saturating_add(1);
            self.debt = self.debt.saturating_add(2).min(MOST_DEBT);
            if level == self.level() {
                self.climbed -= self.climbed % RUN;
            }
        }
    }
}

/// "misere kayles + nim". Sizes and order make no difference.
pub(super) fn game_of(position: &Position) -> String {
    let rules = position.rules().map(ToString::to_string);
    format!("{}{}", if position.is_misere() { "misere " } else { "" }, rules.sorted().join(" + "))
}

impl Learner {
    pub(super) fn apply(&mut self, change: Change) {
        match change {
            Change::Greeted => self.studying = false,
            Change::Reading(lesson) => self.reading = lesson,
            Change::InLesson(RecordKey::Course(lesson), change) => {
                self.studying |= matches!(change, RecordChange::Done { .. });
                self.lessons.entry(lesson.clone()).or_default().apply(change);
                self.note_if_finished(&lesson);
            }
            Change::Keep { name, game } => self.games.entry(name).or_default().add(*game),
            Change::Identify(id) => self.ids.extend([id]),
            Change::Tried { topic, level, was_right } => self.note_try(topic, level, was_right),
            Change::Beat { game, opponent } => {
                self.beaten.entry(game).or_default().extend([opponent])
            }
            Change::Solved { puzzle, stars } => self.earn(puzzle, stars),
            Change::Playing(game) => self.underway.game = game,
            Change::Puzzling(puzzle) => self.underway.puzzle = puzzle,
            Change::Practising(round) => self.underway.round = round.map(|round| *round),
            Change::Position(_)
            | Change::Used(_)
            | Change::InLesson(RecordKey::Homework(_), _)
            | Change::Enrol(_)
            | Change::RemoveBook(_)
            | Change::Discard(_)
            | Change::Switch(_)
            | Change::Rename(_)
            | Change::Bring(_)
            | Change::Reset => {}
        }
    }

    pub(in crate::teach) fn note_try(&mut self, topic: Topic, level: Level, was_right: bool) {
        self.topics.entry(topic).or_default().note(level, was_right);
    }

    fn earn(&mut self, puzzle: String, stars: u8) {
        let best = self.puzzles.entry(puzzle).or_default();
        *best = stars.max(*best);
    }

    fn note_if_finished(&mut self, name: &str) {
        if let (Some(index), Some(record)) = (lesson_named(name), self.lessons.get_mut(name)) {
            record.finished |=
                course()[index].1.path().all(|page| record.done.contains(&page.name));
        }
    }

    /// Keeps the better of each record, so that taking in the same one twice changes nothing.
    pub(super) fn take_in(&mut self, other: Self) {
        self.studying |= other.studying;
        if self.underway.is_empty() {
            self.underway = other.underway;
        }
        self.ids.extend(other.ids);
        for (name, theirs) in other.lessons {
            self.lessons.entry(name.clone()).or_default().take_in(theirs);
            self.note_if_finished(&name);
        }
        for (name, versions) in other.games {
            self.games.entry(name).or_default().merge(versions);
        }
        for (topic, theirs) in other.topics {
            let own = self.topics.entry(topic).or_default();
            let longer = std::cmp::max_by_key(*own, theirs, |it| (it.tries(), it.right, it.debt));
            *own = TopicRecord { climbed: own.climbed.max(theirs.climbed), ..longer };
        }
        for (game, opponents) in other.beaten {
            self.beaten.entry(game).or_default().extend(opponents);
        }
        other.puzzles.into_iter().for_each(|(puzzle, stars)| self.earn(puzzle, stars));
    }

    pub(crate) fn has_beaten(&self, start: &Position, opponent: Opponent) -> bool {
        !self.beaten.is_empty()
            && self.beaten.get(&game_of(start)).is_some_and(|beaten| beaten.contains(&opponent))
    }

    pub(crate) fn topic(&self, topic: Topic) -> TopicRecord {
        self.topics.get(&topic).copied().unwrap_or_default()
    }

    pub(crate) fn stars(&self, puzzle: &str) -> u8 {
        self.puzzles.get(puzzle).map_or(0, |stars| (*stars).min(3))
    }

    pub(crate) fn has_done(&self, lesson: &str, page: &str) -> bool {
        self.lessons.get(lesson).is_some_and(|record| record.done.contains(page))
    }

    pub(crate) fn has_finished(&self, index: usize) -> bool {
        self.lessons.get(course()[index].0).is_some_and(|record| record.finished)
    }

    /// How many pages of a lesson of the course have been done. Side trips do not count.
    pub(crate) fn pages_done(&self, index: usize) -> usize {
        let (name, lesson) = &course()[index];
        lesson
            .path()
            .filter(|page| self.has_finished(index) || self.has_done(name, &page.name))
            .count()
    }

    /// The first lesson of the course that is not finished.
    pub(crate) fn next_lesson(&self) -> Option<usize> {
        (0..course().len()).find(|&index| !self.has_finished(index))
    }

    /// The page at which a lesson was left or, if it was left at its end, the first still to do.
    pub(crate) fn place_in(&self, index: usize) -> usize {
        let (name, lesson) = &course()[index];
        let left = self.lessons.get(*name).and_then(|record| lesson.page_named(&record.page));
        let undone = lesson.path().find(|page| !self.has_done(name, &page.name));
        if let Some(left) = left
            && (self.reading.as_deref() == Some(name) || lesson.after(left).is_some())
        {
            return left;
        }
        match undone {
            Some(page) if !self.has_finished(index) => lesson.page_named(&page.name).unwrap_or(0),
            _ => 0,
        }
    }

    fn has_passed(&self, (lesson, page): (&str, &str)) -> bool {
        self.has_done(lesson, page)
            || lesson_named(lesson).is_some_and(|index| self.has_finished(index))
    }

    /// The level to practise at. For someone on the course, it waits for what it needs to be taught.
    pub(crate) fn level(&self, topic: Topic) -> Level {
        let level = self.topic(topic).level();
        let is_early =
            self.has_passed(topic.taught_on()) && !self.has_passed(topic.level_taught_on(level));
        if is_early { Level::Two } else { level }
    }

    /// The topics that have been taught or tried. Before any has, that is the first.
    pub(crate) fn topics_met(&self) -> Vec<Topic> {
        let is_met =
            |topic: &Topic| self.topics.contains_key(topic) || self.has_passed(topic.taught_on());
        let met = Topic::in_course_order().filter(is_met).collect_vec();
        if met.is_empty() { Topic::in_course_order().take(1).collect() } else { met }
    }

    /// A topic for mixed practice. Those that were missed come up more often.
    pub(crate) fn next_topic(&self, dice: &mut Dice) -> Topic {
        let tickets = |topic: Topic| {
            std::iter::repeat_n(topic, 1 + 2 * self.topic(topic).debt.min(MOST_DEBT) as usize)
        };
        dice.pick(&self.topics_met().into_iter().flat_map(tickets).collect::<Vec<_>>())
    }
}
