//! Misère quotients (Plambeck and Siegel): what takes the place of the nim-sum in a wild pile game.
//!
//! Each new pile is first tried in the classes that there are. If none is right, the quotient is
//! worked out afresh.

mod monoid;
mod slices;
mod stages;
mod verify;

use std::sync::Arc;

use itertools::Itertools;
pub(crate) use monoid::{Class, ClassName, Monoid};
pub(super) use stages::Quotients;

use super::shared::unshare;
use super::{Budget, Period, Solved, Solver, Stop, huge};
use crate::game::{Leaves, Move, Outcome, Part, Position, Recurrence, Rules};

/// The memory that a quotient's sets may take before it is given up. A position of no more than
/// `FEW_COUNTERS` is soon searched, so it waits only for a small quotient.
const MOST_BYTES: usize = 160 << 20;
const FEW_BYTES: usize = 4 << 20;
const FEW_COUNTERS: u64 = 48;
/// No search gets through a pile that can split, and is as large as this.
const UNSEARCHABLE: u64 = 1_000;
/// Dawson's Kayles and the two games that are the same but for a shift, each with the last pile
/// for which a quotient is known.
const DAWSON: [(&str, u64); 3] = [("0.07", 33), ("0.137", 32), ("0.4", 34)];

/// The quotient of a game's piles up to some size, or of all of them if it has a period.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quotient {
    pub(crate) monoid: Arc<Monoid>,
    /// For the piles from 0.
    classes: Vec<Class>,
    pub(crate) period: Option<Period>,
}

impl Quotient {
    /// The largest pile that was looked at.
    pub(crate) fn checked_to(&self) -> u64 {
        self.classes.len() as u64 - 1
    }

    fn covers(&self, size: u64) -> bool {
        self.period.is_some() || size <= self.checked_to()
    }

    /// Of a pile that it covers.
    pub(crate) fn class(&self, size: u64) -> Class {
        self.classes[self.period.map_or(size, |period| period.reduce(size)) as usize]
    }

    pub(crate) fn class_of(&self, sizes: impl IntoIterator<Item = u64>) -> Class {
        self.monoid.product(sizes.into_iter().map(|size| self.class(size)))
    }
}

/// Piles of one game, with the least quotient that holds them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClassSum {
    pub(crate) quotient: Quotient,
    pub(crate) classes: Vec<Class>,
}

impl ClassSum {
    pub(crate) fn product(&self) -> Class {
        self.quotient.monoid.product(self.classes.iter().copied())
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.quotient.monoid.outcome(self.product())
    }

    pub(crate) fn name(&self, class: Class) -> ClassName {
        self.quotient.monoid.name(class)
    }

    pub(super) fn winning_moves(
        &self,
        position: &Position,
        most: usize,
        budget: &Budget,
    ) -> Solved<Vec<Move>> {
        let (Quotient { monoid, period, .. }, mut found) = (&self.quotient, Vec::new());
        for (index, pile) in position.parts().iter().enumerate() {
            budget.spend(4 * self.classes.len() as u64)?;
            let others = self.classes[..index].iter().chain(&self.classes[index + 1..]);
            let (rest, room) = (monoid.product(others.copied()), most - found.len());
            let fits = |sizes: &[u64]| {
                monoid
                    .outcome(monoid.times(rest, self.quotient.class_of(sizes.iter().copied())))
                    .is_p()
            };
            let by_period =
                period.map(|period| huge::fitting_moves(pile, period, &fits, room, budget));
            let wins = |leaves: &Leaves| fits(&leaves.iter().map(|it| it.size()).collect_vec());
            let moves = match by_period.transpose()?.flatten() {
                Some(moves) => moves,
                None => pile.moves(budget).filter_ok(wins).take(room).try_collect()?,
            };
            found.extend(moves.into_iter().map(|leaves| Move { part: index, leaves }));
        }
        Ok(found)
    }
}

/// The last pile whose quotient is known, if nobody knows one for the next.
fn last_known(rules: &Rules) -> Option<u64> {
    let Recurrence::Code(code) = rules.recurrence() else { return None };
    DAWSON.iter().find(|(digits, _)| *digits == code.to_string()).map(|&(_, last)| last)
}

/// What to say of a pile of this size, if its misère play is an open problem.
pub(crate) fn open_problem(rules: &Rules, size: u64) -> Option<String> {
    let last = last_known(rules).filter(|&last| size > last)?;
    Some(format!(
        "This is an open problem: when the last move loses, no rule is known for {} with piles \
         above {last}.",
        rules.title()
    ))
}

/// Why a search stopped, with a word on the mathematics if that is what stands in the way.
pub(super) fn stopped(stop: Stop, position: &Position, budget: &Budget) -> Stop {
    let is_final = match stop {
        Stop::PastLimit(_) => true,
        // A small budget gives way to a larger one.
        Stop::OverBudget => budget.spent() > Budget::DEFAULT / 2,
        Stop::Fault(_) | Stop::Cycle | Stop::Cancelled => false,
    };
    let mut problems = position.parts().iter().filter_map(|it| open_problem(&it.rules, it.size()?));
    match problems.next().filter(|_| is_final) {
        Some(problem) => Stop::PastLimit(format!(
            "{problem} This position is too large to search. Try smaller piles."
        )),
        None => stop,
    }
}

pub(super) fn check_searchable(position: &Position) -> Solved<()> {
    let is_hopeless = |part: &&Part| {
        part.size() >= Some(UNSEARCHABLE) && part.first_moves(40).iter().any(|it| it.len() > 1)
    };
    let Some(pile) = position.parts().iter().find(is_hopeless) else { return Ok(()) };
    let why = match position.parts().iter().all(|part| part.rules == pile.rules) {
        true => "Nimlab can find no misère quotient for it. Many such games are unsolved.",
        false => "a misère quotient serves only piles that all have one rule.",
    };
    Err(Stop::PastLimit(format!(
        "A pile of {} is too large to search, and {why}",
        pile.write_state()
    )))
}

impl Solver {
    /// The quotient of a pile game as far as pile `to`, or as far as it can be found.
    pub(crate) fn quotient(&mut self, rules: &Rules, to: u64) -> Solved<Quotient> {
        self.quotient_within(rules, to, MOST_BYTES)
    }

    /// What is known of it already.
    pub(crate) fn quotient_so_far(&mut self, rules: &Rules) -> Quotient {
        self.known.store(rules).quotients.up_to(u64::MAX, MOST_BYTES)
    }

    fn quotient_within(&mut self, rules: &Rules, to: u64, most_bytes: usize) -> Solved<Quotient> {
        let to = last_known(rules).map_or(to, |last| last.min(to));
        let known = &mut self.known.store(rules).quotients;
        if known.can_grow(to, most_bytes) {
            let bytes = known.size_in_bytes();
            unshare(known, bytes, &self.budget)?.grow(rules, to, most_bytes, &self.budget)?;
        }
        Ok(known.up_to(to, most_bytes))
    }

    /// `None` unless the position is piles of one game, with a quotient that can be found.
    pub(super) fn class_sum(&mut self, position: &Position) -> Solved<Option<ClassSum>> {
        let Ok(rules) = position.parts().iter().map(|part| &part.rules).all_equal_value() else {
            return Ok(None);
        };
        let sizes: Option<Vec<u64>> = position.parts().iter().map(Part::size).collect();
        let Some(sizes) = sizes else { return Ok(None) };
        let largest = sizes.iter().copied().fold(0, u64::max);
        if open_problem(rules, largest).is_some() {
            return Ok(None);
        }
        let total = sizes.iter().copied().fold(0, u64::saturating_add);
        let most_bytes = if total <= FEW_COUNTERS { FEW_BYTES } else { MOST_BYTES };
        let quotient = self.quotient_within(rules, largest, most_bytes)?;
        let classes = || sizes.iter().map(|&size| quotient.class(size)).collect();
        let classes = quotient.covers(largest).then(classes);
        Ok(classes.map(|classes| ClassSum { quotient, classes }))
    }
}
