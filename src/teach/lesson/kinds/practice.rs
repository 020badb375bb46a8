//! A problem with random numbers, from a topic, a level and a seed.

use std::sync::OnceLock;

use super::{Activity, Category, PageKind, Read, Setting};
use crate::game::Position;
use crate::teach::lesson::Page;
use crate::teach::lesson::keys::{PageKeys, key, plain};
use crate::teach::{Assignment, Checking, Level, Problem, Seeded, Task, Topic};

pub(super) static CATEGORY: Category = Category {
    name: "Practice",
    purpose: "With random numbers",
    sets_a_task: true,
    choices: |_| {
        Topic::ALL
            .map(|topic| {
                Activity::new(PracticePage::new(Seeded { topic, level: Level::One, seed: 1 }))
            })
            .into()
    },
    read,
};

#[derive(Debug)]
pub(crate) struct PracticePage {
    pub(crate) seeded: Seeded,
    given: usize,
    /// Making it takes some solving, which must not hold up the reading of a long file.
    problem: OnceLock<Problem>,
}

impl PracticePage {
    pub(crate) fn new(seeded: Seeded) -> Self {
        Self { seeded, given: 0, problem: OnceLock::new() }
    }
}

impl PartialEq for PracticePage {
    fn eq(&self, other: &Self) -> bool {
        self.seeded == other.seeded && self.given == other.given
    }
}

fn read(keys: &PageKeys, _: &Position) -> Read {
    let Some(topic) = plain(&keys.practice) else { return Ok(None) };
    let seeded = Seeded {
        topic,
        level: plain(&keys.level).unwrap_or_default(),
        seed: plain(&keys.seed).unwrap_or(1),
    };
    Ok(Some(Activity::new(PracticePage { given: keys.boxes_given(), ..PracticePage::new(seeded) })))
}

impl PageKind for PracticePage {
    fn category(&self) -> &'static Category {
        &CATEGORY
    }

    fn detail(&self) -> Option<String> {
        Some(self.seeded.topic.title().into())
    }

    fn title(&self) -> String {
        format!("Practice: {}", self.seeded.topic.title())
    }

    fn write(&self, keys: &mut PageKeys) {
        keys.practice = key(self.seeded.topic);
        keys.level = key(self.seeded.level);
        keys.seed = key(self.seeded.seed);
        keys.give_boxes(self.given);
    }

    fn settings(&self) -> Vec<Setting> {
        let seeded = self.seeded;
        let label = |level: Level| format!("Level {}", u8::from(level));
        let next = Seeded { seed: seeded.seed % 1_000_000 + 1, ..seeded };
        vec![
            Setting::menu("Level", seeded.level, Level::ALL, label, |level| {
                Self::new(Seeded { level, ..seeded })
            }),
            Setting::Button { name: "Other numbers", pressed: Activity::new(Self::new(next)) },
        ]
    }

    /// It has a position of its own.
    fn shows_position(&self) -> bool {
        false
    }

    fn has_picture(&self) -> bool {
        true
    }

    fn task(&self, _: &Page) -> Option<Task> {
        let problem = self.problem.get_or_init(|| self.seeded.problem());
        Some(Task::Solve(Assignment {
            given: self.given,
            ..Assignment::new(problem.clone(), Checking::AtTheEnd)
        }))
    }

    fn question_key(&self, _: &str) -> Option<String> {
        let Seeded { topic, level, seed } = self.seeded;
        Some(format!("practice {} {} {seed}", topic.names()[0], u8::from(level)))
    }
}
