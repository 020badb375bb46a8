//! Worksheets: which exercises a seed gives, and what goes on the sheet and in its key.

use itertools::Itertools;

use super::handout::{labels_explained, set, worked};
use super::{Activity, Dice, Exercise, Handout, Lesson, Level, Page, Readers, Task, Topic};
use crate::figure::words;
use crate::rules::piles;
use crate::solve::{Budget, Solved, Solver, Stop};

/// How often another exercise is tried in place of one that the sheet already has.
const TRIES: usize = 40;
/// The streams below this one are those that single exercises use.
const STREAM: u64 = 1 << 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Worksheet {
    pub(crate) title: String,
    /// With none, it has the usual ones.
    pub(crate) topics: Vec<Topic>,
    /// Whether they come in the order of that list, and not in the usual one.
    pub(crate) keeps_order: bool,
    pub(crate) level: Level,
    pub(crate) count: u64,
    pub(crate) seed: u64,
    pub(crate) versions: u64,
}

impl Default for Worksheet {
    fn default() -> Self {
        let title = "Nim and other games".into();
        Self {
            title,
            topics: Vec::new(),
            keeps_order: false,
            level: Level::One,
            count: 10,
            seed: 1,
            versions: 1,
        }
    }
}

impl Worksheet {
    pub(crate) const MOST_EXERCISES: u64 = 200;
    pub(crate) const MOST_VERSIONS: u64 = 26;
    pub(crate) const LONGEST_TITLE: usize = 200;

    pub(crate) fn tasks(&self, version: u64) -> Vec<Task> {
        self.exercises(version).into_iter().map(|(.., task)| task).collect()
    }

    /// Its first version, with a page for each exercise.
    pub(crate) fn as_lesson(&self) -> Lesson {
        let page = |(topic, seed, task): (Topic, u64, Task)| {
            let position = task.position().unwrap_or_else(|| piles([3, 5, 7]));
            Page::new(position, Activity::Practice(topic, self.level, seed))
        };
        let pages = self.exercises(0).into_iter().map(page).collect();
        Lesson { title: self.title.clone(), pages, ..Lesson::default() }
    }

    /// Each with the seed that makes it. Every version has the same topics in the same order.
    fn exercises(&self, version: u64) -> Vec<(Topic, u64, Task)> {
        let dice = &mut Dice::new(self.seed, STREAM);
        let chosen = Topic::ALL.into_iter().filter(|topic| {
            (self.topics.is_empty() && topic.is_usual()) || self.topics.contains(topic)
        });
        let shuffled =
            chosen.sorted_by_cached_key(|_| dice.roll(0..=u32::MAX.into())).collect_vec();
        let (dice, mut tasks) =
            (&mut Dice::new(self.seed, STREAM + 1 + version), Vec::<(Topic, u64, Task)>::new());
        for &topic in shuffled.iter().cycle().take(self.count as usize).sorted() {
            let seeds = std::iter::repeat_with(|| dice.roll(0..=u32::MAX.into())).take(TRIES);
            let tries = seeds.map(|seed| (topic, seed, topic.task(self.level, seed)));
            // A small topic runs out of fresh games, and then at least the one before is avoided.
            let is_fresh = |(tried, (.., task)): &(usize, (Topic, u64, Task))| {
                let recent =
                    if *tried < TRIES / 2 { tasks.len() } else { usize::from(tried + 1 < TRIES) };
                !tasks.iter().rev().take(recent).any(|(.., other)| gives_away(other, task))
            };
            let fresh = tries.enumerate().find(is_fresh);
            tasks.extend(fresh.map(|(_, task)| task));
        }
        if self.keeps_order {
            tasks.sort_by_key(|(topic, ..)| self.topics.iter().position(|listed| listed == topic));
        }
        tasks
    }

    /// The versions of the sheet, and then those of its key.
    pub(crate) fn handouts(
        &self,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Solved<[Vec<Handout>; 2]> {
        let limits = [
            (self.count, Self::MOST_EXERCISES, "exercises"),
            (self.versions, Self::MOST_VERSIONS, "versions"),
            (
                self.title.chars().count() as u64,
                Self::LONGEST_TITLE as u64,
                "characters in its title",
            ),
        ];
        if let Some((_, most, what)) = limits.into_iter().find(|(number, most, _)| number > most) {
            return Err(Stop::PastLimit(format!(
                "A worksheet may not pass the limit of {most} {what}."
            )));
        }
        let (mut sheets, mut keys) = (Vec::new(), Vec::new());
        for version in 0..self.versions {
            // Making a task takes solving that no budget sees.
            budget.spend(self.count * 1_000_000)?;
            let (tasks, letter) = (self.tasks(version), char::from(b'A' + version as u8));
            let handout = |readers: Readers, exercises: Vec<Exercise>| Handout {
                title: self.title.clone(),
                version: (self.versions > 1).then(|| format!("Version {letter}")),
                readers,
                preface: labels_explained(&tasks),
                origin: format!(
                    "Nimlab, level {}, seed {}, {}",
                    u8::from(self.level),
                    self.seed,
                    words::count(tasks.len(), "exercise")
                ),
                exercises,
            };
            sheets.push(handout(
                Readers::Solvers,
                tasks.iter().map(|task| set(task, budget)).collect::<Solved<_>>()?,
            ));
            keys.push(handout(
                Readers::Markers,
                tasks.iter().map(|task| worked(task, solver, budget)).collect::<Solved<_>>()?,
            ));
        }
        Ok([sheets, keys])
    }
}

/// Two exercises on one game's table have the same answer.
fn gives_away(earlier: &Task, task: &Task) -> bool {
    let table = |task: &Task| match task {
        Task::Table(..) | Task::Period(_) | Task::Guess(..) => {
            task.position().map(|position| (position.ending(), position.parts()[0].rules.clone()))
        }
        _ => None,
    };
    earlier == task || table(earlier).is_some_and(|rules| Some(rules) == table(task))
}
