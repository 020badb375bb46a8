//! The topics of practice and worksheets, and how a problem of each is made from a seed.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Problem;
use crate::solve::{Solved, Solver};
use crate::teach::{Dice, course, lesson_named};

const SEEDS: u64 = 99_999;
/// Some topics have so few problems that a search for a fresh one must end.
const TRIES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    Binary,
    NimSum,
    Equation,
    Mex,
    Moves,
    Outcomes,
    Values,
    Period,
    Guess,
    Sum,
    Misere,
    Graph,
    Disguise,
    Design,
    Tame,
    Draws,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub(crate) enum Level {
    #[default]
    One,
    Two,
    Three,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub(super) fn of<T>(self, choices: [T; 3]) -> T {
        choices.into_iter().nth(self as usize).expect("there are three levels")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level as u8 + 1
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL
            .into_iter()
            .find(|&level| u8::from(level) == number)
            .ok_or("expected a level of 1, 2 or 3")
    }
}

/// The three things that name a generated problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seeded {
    pub(crate) topic: Topic,
    pub(crate) level: Level,
    pub(crate) seed: u64,
}

impl Seeded {
    pub(crate) fn problem(self) -> Problem {
        self.topic.problem(self.level, self.seed)
    }
}

impl Topic {
    pub(crate) const ALL: [Self; 16] = [
        Self::Binary,
        Self::NimSum,
        Self::Equation,
        Self::Mex,
        Self::Moves,
        Self::Outcomes,
        Self::Values,
        Self::Period,
        Self::Guess,
        Self::Sum,
        Self::Misere,
        Self::Graph,
        Self::Disguise,
        Self::Design,
        Self::Tame,
        Self::Draws,
    ];

    /// Whether a sheet has it without being asked. A seed must keep its sheet, so no more may join.
    pub(crate) fn is_usual(self) -> bool {
        self <= Self::Design
    }

    /// Its name in files and on the command line, and its title.
    pub(crate) fn names(self) -> [&'static str; 2] {
        match self {
            Self::Binary => ["binary", "Binary"],
            Self::NimSum => ["nim-sum", "Nim-sums"],
            Self::Equation => ["equation", "Solve for x"],
            Self::Mex => ["mex", "Mex"],
            Self::Moves => ["moves", "All winning moves"],
            Self::Outcomes => ["outcomes", "Tables of P and N"],
            Self::Values => ["values", "Tables of values"],
            Self::Period => ["period", "Periods"],
            Self::Guess => ["guess", "Guess the P-positions"],
            Self::Sum => ["sum", "Sums of games"],
            Self::Misere => ["misere", "Last move loses"],
            Self::Graph => ["graph", "Label a graph"],
            Self::Disguise => ["disguise", "Unmask a disguise"],
            Self::Design => ["design", "Design a position"],
            Self::Tame => ["tame", "Tame sums"],
            Self::Draws => ["draws", "Graphs with draws"],
        }
    }

    pub(crate) fn title(self) -> &'static str {
        self.names()[1]
    }

    /// The lesson of the course, and the page, after which it can be practised.
    pub(crate) fn taught_on(self) -> (&'static str, &'static str) {
        match self {
            Self::Outcomes => ("one-pile", "new-rule"),
            Self::Graph => ("two-piles", "graph"),
            Self::Binary => ("binary", "convert"),
            Self::NimSum => ("binary", "two-alone"),
            Self::Equation => ("many-piles", "undo"),
            Self::Moves => ("many-piles", "all-moves"),
            Self::Design => ("many-piles", "win"),
            Self::Guess => ("take-away", "guess"),
            Self::Mex => ("mex", "mex-jumbled"),
            Self::Values => ("mex", "own-table"),
            Self::Period => ("mex", "win"),
            Self::Sum => ("sums", "raise"),
            Self::Disguise => ("disguises", "gaps"),
            Self::Misere => ("misere", "switch"),
            Self::Tame => ("misere", "tame-sum"),
            Self::Draws => ("draws", "not-always"),
        }
    }

    /// The lesson and the page that a level needs. The last level of some topics needs more.
    pub(crate) fn level_taught_on(self, level: Level) -> (&'static str, &'static str) {
        match (self, level) {
            (Self::Graph, Level::Three) => ("mex", "graph"),
            (Self::Misere, Level::Three) => ("misere", "tame-sum"),
            (Self::Guess, Level::Three) => ("mex", "win"),
            (Self::Values | Self::Sum, Level::Three) => ("splitting", "table"),
            _ => self.taught_on(),
        }
    }

    pub(crate) fn in_course_order() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().sorted_by_cached_key(|topic| {
            let (lesson, page) = topic.taught_on();
            lesson_named(lesson).map(|lesson| (lesson, course()[lesson].1.page_named(page)))
        })
    }

    /// The seed of a telling problem that is none of those `seen`, if one can be found.
    pub(crate) fn fresh_seed(
        self,
        level: Level,
        seen: &[Problem],
        dice: &mut Dice,
        solver: &mut Solver,
    ) -> Solved<u64> {
        let mut fallback = (false, 1);
        for _ in 0..TRIES {
            let seed = dice.roll(1..=SEEDS);
            let problem = self.problem(level, seed);
            let is_telling = problem.is_telling(solver)?;
            if is_telling && !seen.contains(&problem) {
                return Ok(seed);
            }
            fallback = fallback.max((is_telling, seed));
        }
        Ok(fallback.1)
    }
}
