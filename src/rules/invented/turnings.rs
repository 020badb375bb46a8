//! One direction of a coin game: the coins that may be turned with a head, and its value alone.

use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;

use super::{Results, each_choice};
use crate::game::{Budget, Nimber, Solved, mex};
use crate::syntax::Clause;

pub(super) struct Turnings {
    clauses: Vec<Clause>,
    /// The values of lone heads, as far as they are known. Places count from 0 here.
    singles: Mutex<Vec<Nimber>>,
}

/// The places that a choice turns, in order, with `head` last. `None` if it is no move.
fn turned(clause: &Clause, results: &Results, head: usize) -> Option<Vec<usize>> {
    let (mut results, mut places) = (results.iter(), vec![head]);
    for ends in &clause.results {
        let (&first, &last) = results
            .by_ref()
            .take(ends.len())
            .fold(None, |run, end| Some(run.map_or((end, end), |(first, _)| (first, end))))?;
        if first < 1 || last < first || last > head as i64 + 1 {
            return None;
        }
        places.extend(first as usize - 1..last as usize);
    }
    places.sort_unstable();
    places.dedup();
    Some(places)
}

impl Turnings {
    pub(super) fn new(clauses: &[Clause]) -> Self {
        Self { clauses: clauses.into(), singles: Mutex::default() }
    }

    fn singles(&self) -> MutexGuard<'_, Vec<Nimber>> {
        self.singles.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each set of places that may be turned with `head`. Some may come twice.
    pub(super) fn with<'a>(
        &'a self,
        head: usize,
        budget: &'a Budget,
    ) -> impl Iterator<Item = Solved<Vec<usize>>> + 'a {
        self.clauses.iter().flat_map(move |clause| {
            let walk = clause.choices.walk(clause.choices.values(&[head as u64 + 1]));
            let found = each_choice(walk, clause.choices.result_count(), budget);
            found.filter_map_ok(move |results| {
                turned(clause, &results, head)
                    .inspect(|all| budget.charge(40 + 4 * all.len() as u64))
            })
        })
    }

    /// The values of lone heads in the first `count` places.
    pub(super) fn values(&self, count: usize, budget: &Budget) -> Solved<Vec<Nimber>> {
        // The work is done on a copy, so that the window never waits for the lock.
        let mut values = self.singles().iter().copied().take(count).collect_vec();
        for head in values.len()..count {
            let others =
                |places: Vec<usize>| places.iter().filter_map(|&at| values.get(at).copied()).sum();
            budget.spend(200)?;
            let options: Vec<Nimber> = self.with(head, budget).map_ok(others).try_collect()?;
            values.push(mex(&options));
            let mut singles = self.singles();
            if singles.len() == head {
                singles.push(values[head]);
            }
        }
        Ok(values)
    }
}
