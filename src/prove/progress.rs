//! Proving that play ends, by quantities that the moves wear down.

use std::cmp::Ordering;

use itertools::{Itertools, iproduct};

use super::compiled::Compiled;
use super::formula::{Builder, Formula, all, any, equal, less};
use super::translator::{Cases, case, extreme, filled, just};
use super::{is_of_position, left_in, position_tracks};
use crate::automata::{Automaton, Form, Numbers, Track};
use crate::game::{Budget, Solved};

const LARGEST_WEIGHT: i16 = 4;
const MOST_MEASURES: usize = 5;
/// A quantity with a negative weight may be shown to stay above this.
const FLOOR: i64 = -64;

/// A whole number that goes with each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// The sum of the numbers, each times its weight.
    Weighted([i16; 3]),
    Largest,
    /// How many of the numbers are not 0.
    Filled,
    /// How many are.
    Empty,
}

/// Each move lowers one of these measures and keeps those before it, and none can fall for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress(pub(crate) Vec<Measure>);

impl Measure {
    /// The simplest first.
    pub(crate) fn candidates(size: usize) -> impl Iterator<Item = Self> {
        let range = |place: usize| if place < size { -2..=LARGEST_WEIGHT } else { 0..=0 };
        let weights = iproduct!(range(0), range(1), range(2)).map(<[i16; 3]>::from);
        let weights = weights.filter(|it| it.iter().copied().fold(0, num_integer::gcd) == 1);
        let (natural, signed): (Vec<_>, Vec<_>) = weights
            .sorted_by_key(|it| {
                (
                    it[..size].iter().any(|weight| weight.abs() != 1),
                    it.map(i16::abs).iter().sum::<i16>(),
                )
            })
            .partition(|it| it.iter().all(|&weight| weight >= 0));
        let others = [Self::Largest, Self::Filled, Self::Empty];
        natural
            .into_iter()
            .map(Self::Weighted)
            .chain(others)
            .chain(signed.into_iter().map(Self::Weighted))
    }

    pub(crate) fn of(self, numbers: &[u64]) -> i128 {
        match self {
            Self::Weighted(weights) => {
                weights.iter().zip(numbers).map(|(&w, &n)| i128::from(w) * i128::from(n)).sum()
            }
            Self::Largest => numbers.iter().copied().fold(0, u64::max).into(),
            Self::Filled => numbers.iter().filter(|&&number| number > 0).count() as i128,
            Self::Empty => numbers.iter().filter(|&&number| number == 0).count() as i128,
        }
    }

    /// Whether it cannot be negative, whatever the position.
    pub(crate) fn is_natural(self) -> bool {
        if let Self::Weighted(weights) = self {
            weights.iter().all(|&weight| weight >= 0)
        } else {
            true
        }
    }

    fn cases(self, tracks: impl IntoIterator<Item = Track>) -> Cases {
        let numbers = tracks.into_iter().map(Form::from).collect_vec();
        match self {
            Self::Weighted(weights) => {
                just(numbers.iter().zip(weights).map(|(n, w)| n.scaled(w)).sum::<Form>())
            }
            Self::Largest => extreme(&numbers, true),
            Self::Filled => filled(&numbers),
            Self::Empty => filled(&numbers)
                .into_iter()
                .map(|it| case(Form::from(numbers.len() as i64) - it.value, [it.facts]))
                .collect(),
        }
    }

    /// That what a move leaves compares in this way with the position before it.
    fn change(self, size: usize, change: Ordering) -> Formula {
        let before = self.cases(position_tracks(size));
        let after = self.cases(position_tracks(size).into_iter().map(|track| left_in(0, track)));
        any(iproduct!(&before, &after).map(|(before, after)| {
            let compared = match change {
                Ordering::Less => less(&after.value, &before.value),
                Ordering::Equal => equal(&after.value, &before.value),
                Ordering::Greater => less(&before.value, &after.value),
            };
            all([compared, before.facts.clone(), after.facts.clone()])
        }))
    }

    /// Those of some steps that change it in this way.
    pub(crate) fn changed_by(
        self,
        steps: &[Automaton],
        change: Ordering,
        budget: &Budget,
    ) -> Solved<Vec<Automaton>> {
        let Some(first) = steps.first() else { return Ok(Vec::new()) };
        let changed = Builder::new(first.numeration(), budget)
            .build(&self.change(first.tracks().len() / 2, change))?;
        let found = steps.iter().map(|step| step.and(&changed, budget));
        found.filter_ok(|step| !step.is_empty()).collect()
    }

    /// Whether it has a least value among the positions that have these steps.
    fn has_floor(self, steps: &[Automaton], size: usize, budget: &Budget) -> Solved<bool> {
        let Self::Weighted(weights) = self else { return Ok(true) };
        let is_negative = |track: Track| is_of_position(track) && weights[track.0 as usize] < 0;
        let is_low = less(&self.cases(position_tracks(size))[0].value, FLOOR);
        for step in steps.iter().filter(|_| !self.is_natural()) {
            let is_bounded = step.hiding(|track| !is_negative(track), budget)?.is_finite(budget)?;
            if !is_bounded
                && step.meets(&Builder::new(step.numeration(), budget).build(&is_low)?, budget)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Compiled {
    /// Relations that between them tie each position of the domain to each part that a move may leave.
    pub(super) fn steps(&self, budget: &Budget) -> Solved<Vec<Automaton>> {
        let mut steps = Vec::new();
        for relation in &self.relations {
            let moves = relation.wide.and(&self.domain, budget)?;
            for part in 0..relation.parts {
                let own = |track: Track| {
                    self.domain.tracks().iter().find(|&&it| left_in(part, it) == track).copied()
                };
                let step =
                    moves.hiding(|track| !is_of_position(track) && own(track).is_none(), budget)?;
                steps.push(
                    step.renamed(|track| own(track).map_or(track, |it| left_in(0, it)), budget)?,
                );
            }
        }
        steps.retain(|step| !step.is_empty());
        Ok(steps)
    }
}

/// Some steps, with examples that have ruled out measures, and may rule out others at little cost.
struct Search<'a> {
    steps: Vec<Automaton>,
    size: usize,
    examples: Vec<Numbers>,
    budget: &'a Budget,
}

impl Search<'_> {
    fn example_changes(&self, measure: Measure) -> impl Iterator<Item = Ordering> {
        self.examples
            .iter()
            .map(move |it| measure.of(&it[self.size..]).cmp(&measure.of(&it[..self.size])))
    }

    fn changing(&mut self, measure: Measure, change: Ordering) -> Solved<Vec<Automaton>> {
        let found = measure.changed_by(&self.steps, change, self.budget)?;
        for step in &found {
            self.examples.extend(step.example(self.budget)?);
        }
        Ok(found)
    }

    /// A measure that no step raises and that some lower, with the steps that keep it.
    fn next_measure(&mut self) -> Solved<Option<(Measure, Vec<Automaton>)>> {
        let mut first_of_use = None;
        for measure in Measure::candidates(self.size) {
            // Once one is of some use, only one that settles everything is better.
            let least_bad =
                if first_of_use.is_some() { Ordering::Equal } else { Ordering::Greater };
            if self.example_changes(measure).any(|change| change >= least_bad)
                || !self.changing(measure, Ordering::Greater)?.is_empty()
                || !measure.has_floor(&self.steps, self.size, self.budget)?
            {
                continue;
            }
            let level = self.changing(measure, Ordering::Equal)?;
            if level.is_empty() {
                return Ok(Some((measure, level)));
            } else if level != self.steps {
                first_of_use.get_or_insert((measure, level));
            }
        }
        Ok(first_of_use)
    }
}

impl Progress {
    /// `None` if there are no such measures, as in any game that can go on for ever.
    pub(super) fn find(steps: &[Automaton], size: usize, budget: &Budget) -> Solved<Option<Self>> {
        let (mut steps, mut measures) = (steps.to_vec(), Vec::new());
        while !steps.is_empty() {
            let next = Search { steps, size, examples: Vec::new(), budget }.next_measure()?;
            let Some((measure, level)) = next.filter(|_| measures.len() < MOST_MEASURES) else {
                return Ok(None);
            };
            measures.push(measure);
            steps = level;
        }
        Ok(Some(Self(measures)))
    }

    /// Those of some positions that come first in its order. No move from them leads to another.
    pub(super) fn earliest(&self, positions: &Automaton, budget: &Budget) -> Solved<Automaton> {
        let (numeration, size) = (positions.numeration(), positions.tracks().len());
        let mut earliest = positions.clone();
        for measure in &self.0 {
            let is_lower =
                Builder::new(numeration, budget).build(&measure.change(size, Ordering::Less))?;
            let others = earliest.renamed(|track| left_in(0, track), budget)?;
            let later =
                is_lower.and(&others, budget)?.hiding(|track| !is_of_position(track), budget)?;
            earliest = earliest.without(&later, budget)?;
        }
        Ok(earliest)
    }
}
