//! Worksheets: which exercises a seed gives, and what goes on the sheet and in its key.

use itertools::Itertools;

use super::handout::{labels_explained, set, worked};
use super::lesson::kinds::PracticePage;
use super::problem::kinds::GuessTheRule;
use super::{
    Activity, Dice, Exercise, Handout, Lesson, Level, Page, Problem, Readers, Seeded, Topic,
};
use crate::figure::words;
use crate::rules::piles;
use crate::solve::{Budget, Solved, Solver, Stop};

/// How often another exercise is tried in place of one that the sheet already has.
const TRIES: usize = 40;
/// What making one exercise is charged to a budget.
const PROBLEM_COST: u64 = 1_000_000;
/// The streams below this one are those that single exercises use.
const STREAM: u64 = 1 << 32;
/// The stream that replaces an exercise which another version has. It is past those of the versions.
const SPARE_STREAM: u64 = 2 * STREAM;

/// An exercise, with the topic and the seed that make it.
struct Dealt {
    topic: Topic,
    seed: u64,
    problem: Problem,
}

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

    /// The exercises of each version. One that an earlier version has is replaced, until its topic
    /// runs out. No other is touched, since a seed must keep its sheet.
    pub(crate) fn problems(&self, budget: &Budget) -> Solved<Vec<Vec<Problem>>> {
        let mut sheets = Vec::new();
        for version in 0..self.versions {
            // Making a problem takes solving that no budget sees.
            budget.spend(self.count * PROBLEM_COST)?;
            sheets.push(self.version(version));
        }

        let mut run_out = Vec::new();
        for (version, place) in (1..sheets.len()).cartesian_product(0..sheets[0].len()) {
            let Dealt { topic, problem, .. } = &sheets[version][place];
            let mut earlier = sheets[..version].iter().flatten();
            if run_out.contains(topic) || !earlier.any(|other| repeats(&other.problem, problem)) {
                continue;
            }
            budget.spend(PROBLEM_COST)?;
            match self.spare(&sheets, version, place) {
                Some(spare) => sheets[version][place] = spare,
                None => run_out.push(*topic),
            }
        }
        let problems = |sheet: Vec<Dealt>| sheet.into_iter().map(|seeded| seeded.problem).collect();
        Ok(sheets.into_iter().map(problems).collect())
    }

    /// An exercise that no version has, for this place on one of them.
    fn spare(&self, sheets: &[Vec<Dealt>], version: usize, place: usize) -> Option<Dealt> {
        let Dealt { topic, seed, .. } = sheets[version][place];
        let mut dice = Dice::new(seed, SPARE_STREAM + version as u64);
        for tried in 0..2 * TRIES {
            let seed = dice.roll(0..=u32::MAX.into());
            let problem = topic.problem(self.level, seed);
            // Once fresh games run out, another version's game will do with other numbers.
            let clashes = if tried < TRIES { gives_away } else { repeats };
            let is_taken = sheets.iter().flatten().any(|other| clashes(&other.problem, &problem));
            let is_given_away =
                sheets[version].iter().any(|other| gives_away(&other.problem, &problem));
            if !is_taken && !is_given_away {
                return Some(Dealt { topic, seed, problem });
            }
        }
        None
    }

    /// Its first version, with a page for each exercise.
    pub(crate) fn as_lesson(&self) -> Lesson {
        let page = |Dealt { topic, seed, problem }| {
            let position = problem.position().unwrap_or_else(|| piles([3, 5, 7]));
            Page::new(
                position,
                Activity::new(PracticePage::new(Seeded { topic, level: self.level, seed })),
            )
        };
        let pages = self.version(0).into_iter().map(page).collect();
        Lesson { title: self.title.clone(), pages, ..Lesson::default() }
    }

    /// One version, without regard to the others. All have the same topics in the same order.
    fn version(&self, version: u64) -> Vec<Dealt> {
        let dice = &mut Dice::new(self.seed, STREAM);
        let chosen = Topic::ALL.into_iter().filter(|topic| {
            (self.topics.is_empty() && topic.is_usual()) || self.topics.contains(topic)
        });
        let shuffled =
            chosen.sorted_by_cached_key(|_| dice.roll(0..=u32::MAX.into())).collect_vec();
        let mut dice = Dice::new(self.seed, STREAM + 1 + version);
        let mut sheet = Vec::new();
        for &topic in shuffled.iter().cycle().take(self.count as usize).sorted() {
            sheet.push(self.next_for(&sheet, topic, &mut dice));
        }
        if self.keeps_order {
            sheet.sort_by_key(|seeded| self.topics.iter().position(|&topic| topic == seeded.topic));
        }
        sheet
    }

    /// An exercise that those on the sheet so far do not give away.
    fn next_for(&self, sheet: &[Dealt], topic: Topic, dice: &mut Dice) -> Dealt {
        let mut draw = || {
            let seed = dice.roll(0..=u32::MAX.into());
            Dealt { topic, seed, problem: topic.problem(self.level, seed) }
        };
        for tried in 0..TRIES - 1 {
            let seeded = draw();
            // A small topic runs out of fresh games, and then at least the one before is avoided.
            let recent = if tried < TRIES / 2 { sheet.len() } else { 1 };
            if !sheet
                .iter()
                .rev()
                .take(recent)
                .any(|other| gives_away(&other.problem, &seeded.problem))
            {
                return seeded;
            }
        }
        draw()
    }

    /// The versions of the sheet, and then those of its key.
    pub(crate) fn handouts(&self, solver: &mut Solver) -> Solved<[Vec<Handout>; 2]> {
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
        for (version, problems) in self.problems(&solver.budget())?.into_iter().enumerate() {
            let letter = char::from(b'A' + version as u8);
            let preface = labels_explained(&problems, solver)?;
            let handout = |readers: Readers, exercises: Vec<Exercise>| Handout {
                title: self.title.clone(),
                version: (self.versions > 1).then(|| format!("Version {letter}")),
                readers,
                preface: preface.clone(),
                origin: format!(
                    "Nimlab, level {}, seed {}, {}",
                    u8::from(self.level),
                    self.seed,
                    words::count(problems.len(), "exercise")
                ),
                exercises,
            };
            sheets.push(handout(
                Readers::Solvers,
                problems.iter().map(|problem| set(problem, solver)).collect::<Solved<_>>()?,
            ));
            keys.push(handout(
                Readers::Markers,
                problems.iter().map(|problem| worked(problem, solver)).collect::<Solved<_>>()?,
            ));
        }
        Ok([sheets, keys])
    }
}

/// Whether two exercises read the same on paper.
fn repeats(earlier: &Problem, problem: &Problem) -> bool {
    match (earlier.of_kind::<GuessTheRule>(), problem.of_kind::<GuessTheRule>()) {
        (Some(first), Some(second)) => first.reads_like(second),
        _ => earlier == problem,
    }
}

/// Two exercises on one game's table have the same answer.
fn gives_away(earlier: &Problem, problem: &Problem) -> bool {
    earlier == problem || (earlier.table().is_some() && earlier.table() == problem.table())
}
