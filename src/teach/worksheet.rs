//! Worksheets: which exercises a seed gives, and what goes on the sheet and in its key.

use itertools::Itertools;
use kurbo::Size;

use super::{Attempt, Dice, Level, Task, Topic};
use crate::draw::{Diagram, Entry, Sheet, TableInput};
use crate::explain::Block;
use crate::figure::{Figure, Ink, Rich, rich, words};
use crate::solve::{Budget, Solved, Solver, Stop};

/// How often another exercise is tried in place of one that the sheet already has.
const TRIES: usize = 40;
/// The streams below this one are those that single exercises use.
const STREAM: u64 = 1 << 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Worksheet {
    pub(crate) title: String,
    /// With none, it has them all.
    pub(crate) topics: Vec<Topic>,
    pub(crate) level: Level,
    pub(crate) count: u64,
    pub(crate) seed: u64,
    pub(crate) versions: u64,
}

/// One version of a sheet, or of its key.
#[derive(Debug)]
pub(crate) struct Handout {
    pub(crate) title: String,
    pub(crate) version: Option<String>,
    pub(crate) is_key: bool,
    /// What it takes to make the sheet again.
    pub(crate) origin: String,
    pub(crate) exercises: Vec<Exercise>,
}

#[derive(Debug)]
pub(crate) struct Exercise {
    pub(crate) blocks: Vec<Block>,
    pub(crate) figure: Option<Figure>,
    /// How many lines are left free for working, and the names of the blanks under them.
    pub(crate) room: u8,
    pub(crate) blanks: Vec<&'static str>,
}

impl Handout {
    /// Whether it is the key, and which version.
    pub(crate) fn subtitle(&self) -> String {
        self.is_key
            .then_some("Key with working")
            .into_iter()
            .chain(self.version.as_deref())
            .join(". ")
    }
}

impl Default for Worksheet {
    fn default() -> Self {
        let title = "Nim and other games".into();
        Self { title, topics: Vec::new(), level: Level::One, count: 10, seed: 1, versions: 1 }
    }
}

impl Worksheet {
    pub(crate) const MOST_EXERCISES: u64 = 200;
    pub(crate) const MOST_VERSIONS: u64 = 26;
    pub(crate) const LONGEST_TITLE: usize = 200;

    /// Every version has the same topics in the same order, that of the course.
    pub(crate) fn tasks(&self, version: u64) -> Vec<Task> {
        let dice = &mut Dice::new(self.seed, STREAM);
        let chosen = Topic::ALL
            .into_iter()
            .filter(|topic| self.topics.is_empty() || self.topics.contains(topic));
        let shuffled =
            chosen.sorted_by_cached_key(|_| dice.roll(0..=u32::MAX.into())).collect_vec();
        let (dice, mut tasks) =
            (&mut Dice::new(self.seed, STREAM + 1 + version), Vec::<Task>::new());
        for &topic in shuffled.iter().cycle().take(self.count as usize).sorted() {
            let tries =
                std::iter::repeat_with(|| topic.task(self.level, dice.roll(0..=u32::MAX.into())))
                    .take(TRIES);
            // A small topic runs out of fresh games, and then at least the one before is avoided.
            let is_fresh = |(tried, task): &(usize, Task)| {
                let recent =
                    if *tried < TRIES / 2 { tasks.len() } else { usize::from(tried + 1 < TRIES) };
                !tasks.iter().rev().take(recent).any(|other| gives_away(other, task))
            };
            let fresh = tries.enumerate().find(is_fresh);
            tasks.extend(fresh.map(|(_, task)| task));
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
            let handout = |is_key: bool, exercises: Vec<Exercise>| Handout {
                title: self.title.clone(),
                version: (self.versions > 1).then(|| format!("Version {letter}")),
                is_key,
                origin: format!(
                    "Nimlab, level {}, seed {}, {}",
                    u8::from(self.level),
                    self.seed,
                    words::count(tasks.len(), "exercise")
                ),
                exercises,
            };
            sheets.push(handout(
                false,
                tasks.iter().map(|task| set(task, budget)).collect::<Solved<_>>()?,
            ));
            keys.push(handout(
                true,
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

/// A diagram at the size that suits paper.
fn printed(diagram: &Diagram) -> Figure {
    let room = match diagram {
        Diagram::Table(table) => {
            let parts = table.position().parts();
            if parts.iter().all(|part| part.rules.is_pile()) {
                Size::new(600.0, 36.0 * parts.len() as f64)
            } else {
                Size::new(560.0, 150.0)
            }
        }
        Diagram::Sheet(Sheet { graph: None, entries, .. }) => {
            Size::new(660.0, 74.0 * entries.len().div_ceil(20) as f64)
        }
        Diagram::Bits(grid) => {
            Size::new(660.0, 42.0 + 27.0 * (grid.rows.len() + grid.totals.len()) as f64)
        }
        Diagram::Windows(windows) => {
            Size::new(660.0, 66.0 * windows.cells.len().div_ceil(17) as f64)
        }
        _ => Size::new(640.0, 250.0),
    };
    diagram.figure(room, &TableInput::default()).trimmed(1.0)
}

fn set(task: &Task, budget: &Budget) -> Solved<Exercise> {
    let table = |cells: usize| {
        Diagram::Sheet(Sheet { entries: vec![Entry::default(); cells], ..Sheet::default() })
    };
    let (diagram, form) = match task {
        Task::Period(_) | Task::Guess(_, 1) => (Some(table(32)), task.form()),
        _ => (task.diagram(&Attempt::default(), &[], budget)?, task.form()),
    };
    let room = match task {
        Task::Table(..) | Task::Graph(..) | Task::Mex(_) => 0,
        Task::Binary(_) | Task::Period(_) | Task::Guess(_, 1) => 1,
        Task::NimSum(numbers) => numbers.len() as u8 + 1,
        Task::Sum(_) | Task::Guess(..) => 6,
        _ => 4,
    };
    let rest = [form.outcome.then_some("P or N"), form.moves.map(|_| "Winning moves")];
    let blanks = form.boxes.iter().copied().chain(rest.into_iter().flatten()).collect();
    Ok(Exercise { blocks: task.question(), figure: diagram.as_ref().map(printed), room, blanks })
}

fn worked(task: &Task, solver: &mut Solver, budget: &Budget) -> Solved<Exercise> {
    let (worked, mut blocks) = (task.worked(solver, budget)?, task.question());
    if let Task::Moves(_) | Task::Sum(_) | Task::Disguise(_) = task {
        blocks.splice(
            1..,
            task.position()
                .map(|position| Block::Text(format!("The position is {position}.").into())),
        );
    }
    // A table or a graph that has been filled in is its own answer.
    if task.form().cells.is_none() {
        blocks.push(Block::Text(rich![
            Rich::strong("Answer: "),
            Rich::inked(&worked.result, Ink::Accent)
        ]));
    }
    blocks.extend(worked.blocks);
    Ok(Exercise {
        blocks,
        figure: worked.diagram.as_ref().map(printed),
        room: 0,
        blanks: Vec::new(),
    })
}
