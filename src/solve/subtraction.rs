//! The fast way to extend a subtraction game's table.

use super::packed::Packed;
use super::{Budget, Solved};
use crate::syntax::NumberSet;

/// Runs at least this long slide along the table instead of being read member by member.
const LONG_RUN: usize = 8;
/// What a pile costs besides its options. It also keeps a default budget's table under 1 GiB.
const STEPS_PER_PILE: u64 = 16;

/// Stops at once if the budget surely cannot take a table from `from` piles to `to`.
pub(super) fn afford(set: &NumberSet, from: u64, to: u64, budget: &Budget) -> Solved<()> {
    let mut steps = (to - from).saturating_mul(STEPS_PER_PILE);
    // A few thousand runs are enough to know of a hopeless table.
    for run in set.runs().take_while(|run| *run.start() < to).take(4096) {
        steps = steps.saturating_add(to - from.max(*run.start()));
        budget.afford(steps)?;
    }
    budget.afford(steps)
}

/// Extends `values` to `goal` piles, calling `report` now and then with how many there are.
pub(super) fn extend(
    values: &mut Packed,
    set: &NumberSet,
    goal: usize,
    budget: &Budget,
    report: impl Fn(usize),
) -> Solved<()> {
    let mut takes = Vec::new();
    let mut long_runs = Vec::new();
    for run in set.runs().take_while(|run| *run.start() < goal as u64) {
        budget.spend(STEPS_PER_PILE)?;
        let (least, most) = (*run.start() as usize, (*run.end()).min(goal as u64) as usize);
        match most - least + 1 >= LONG_RUN {
            true => long_runs.push((least, most)),
            false => takes.extend(least..=most),
        }
    }
    takes.sort_unstable();

    let mut reach = Reach::default();
    if let Some(last) = values.len().checked_sub(1) {
        for &(least, most) in long_runs.iter().filter(|&&(least, _)| least <= last) {
            budget.spend(most.min(last) as u64 - least as u64 + 1)?;
            (last.saturating_sub(most)..=last - least)
                .for_each(|pile| reach.enter(values.get(pile)));
        }
    }

    let mut legal = 0;
    for n in values.len()..goal {
        legal += takes[legal..].iter().take_while(|&&take| take <= n).count();
        for &(least, most) in long_runs.iter().take_while(|&&(least, _)| least <= n) {
            reach.enter(values.get(n - least));
            if n > most {
                reach.leave(values.get(n - most - 1));
            }
        }
        let (value, passed) = reach.mex_with(values, &takes[..legal]);
        budget.spend(STEPS_PER_PILE + (legal + 4 * long_runs.len() + passed) as u64)?;
        values.push(value);
        if n % 1024 == 0 {
            report(n);
        }
    }
    Ok(())
}

/// The values within reach of the pile at hand.
#[derive(Default)]
struct Reach {
    /// How many of the piles under the long runs have each value.
    counts: Vec<u32>,
    /// The long runs reach every value below this.
    floor: usize,
    /// For each value, one more than the last pile that reached it by a single take.
    stamps: Vec<u32>,
}

impl Reach {
    fn enter(&mut self, value: u32) {
        let value = value as usize;
        if value >= self.counts.len() {
            self.counts.resize(value + 1, 0);
        }
        self.counts[value] += 1;
    }

    fn leave(&mut self, value: u32) {
        let value = value as usize;
        self.counts[value] -= 1;
        if self.counts[value] == 0 {
            self.floor = self.floor.min(value);
        }
    }

    /// The value of the next pile, and how many values the search for it passed.
    fn mex_with(&mut self, values: &Packed, takes: &[usize]) -> (u32, usize) {
        let stamp = values.len() as u32 + 1;
        // The mex cannot pass this, so larger values need no stamp.
        let bound = self.counts.len() + takes.len();
        if self.stamps.len() <= bound {
            self.stamps.resize(bound + 1, 0);
        }
        let stamps = &mut self.stamps[..=bound];
        values.look_back(values.len(), takes, |value| {
            if let Some(slot) = stamps.get_mut(value as usize) {
                *slot = stamp;
            }
        });
        let counted = |value: usize| self.counts.get(value).is_some_and(|&count| count > 0);
        let start = self.floor;
        while counted(self.floor) {
            self.floor += 1;
        }
        let mut mex = self.floor;
        while counted(mex) || stamps[mex] == stamp {
            mex += 1;
        }
        (mex as u32, mex - start)
    }
}
