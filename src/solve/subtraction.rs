//! The fast way to extend a subtraction game's table.

use super::packed::{Packed, Width, at_any_width};
use super::{Budget, Solved};
use crate::syntax::NumberSet;

/// Runs at least this long slide along the table instead of being read member by member.
const LONG_RUN: usize = 8;
/// How many piles have their far options marked together.
const RUN: usize = 32;
/// What a pile costs besides its options. It also keeps a default budget's table under 1 GiB.
const STEPS_PER_PILE: u64 = 16;

/// Stops at once if the budget surely cannot take a table from `from` piles to `to`.
pub(super) fn afford(set: &NumberSet, from: u64, to: u64, budget: &Budget) -> Solved<()> {
    let mut steps = (to - from).saturating_mul(STEPS_PER_PILE);
    // A few thousand runs are enough to know of a hopeless table.
    for run in set.runs().take_while(|run| *run.start() < to).take(4096) {
        steps = steps.saturating_add((to - from.max(*run.start())) / 2);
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
    report: &dyn Fn(usize),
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

    if long_runs.is_empty() {
        return few_or_far(values, &takes, goal, budget, report);
    }
    let mut reach = ReachableValues::default();
    if let Some(last) = values.len().checked_sub(1) {
        for &(least, most) in long_runs.iter().filter(|&&(least, _)| least <= last) {
            budget.spend(most.min(last) as u64 - least as u64 + 1)?;
            for pile in last.saturating_sub(most)..=last - least {
                reach.enter(values.get(pile));
            }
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

/// Extends the table of a set that has no long runs.
fn few_or_far(
    values: &mut Packed,
    takes: &[usize],
    goal: usize,
    budget: &Budget,
    report: &dyn Fn(usize),
) -> Solved<()> {
    // A value is at most the number of moves. Most are far less, and short rows stay in the cache.
    let mut bound = if takes.len() < 64 {
        0
    } else {
        (0..values.len()).map(|n| values.get(n) as usize + 1).max().unwrap_or(0)
    };
    let mut rows = Vec::new();
    while values.len() < goal {
        let end = goal.min(values.len() + if takes.len() < 64 { 4096 } else { RUN });
        let legal = &takes[..takes.partition_point(|&take| take < end)];
        budget.spend((end - values.len()) as u64 * (STEPS_PER_PILE + legal.len() as u64 / 2))?;
        if let (Packed::Bytes(values), ..64) = (&mut *values, takes.len()) {
            // The options fit in one word, and the mex is its first clear bit.
            for n in values.len()..end {
                let options = legal
                    .iter()
                    .filter_map(|take| values.get(n.wrapping_sub(*take)))
                    .fold(0u64, |options, value| options | 1 << value);
                values.push(options.trailing_ones() as u8);
            }
        } else {
            let (start, width) = (values.len(), bound + RUN);
            rows.clear();
            rows.resize(RUN * width, false);
            let far = legal.partition_point(|&take| take < RUN)
                ..legal.partition_point(|&take| take <= start);
            let far = far.start.min(far.end)..far.end;
            at_any_width!(values, values => mark_run(&mut rows, width, values, &legal[far.clone()]));
            for (n, row) in (start..end).zip(rows.chunks_mut(width)) {
                let rest = legal[..far.start].iter().chain(&legal[far.end..]);
                for left in rest.filter_map(|&take| n.checked_sub(take)) {
                    row[values.get(left) as usize] = true;
                }
                let value = row.iter().take_while(|&&is_option| is_option).count();
                bound = bound.max(value + 1);
                values.push(value as u32);
            }
        }
        report(end);
    }
    Ok(())
}

/// Marks the options of the next run of piles. Neighbouring piles read neighbouring values.
fn mark_run<T: Width>(rows: &mut [bool], width: usize, values: &[T], takes: &[usize]) {
    for take in takes {
        for (row, option) in values[values.len() - take..][..RUN].iter().enumerate() {
            rows[row * width + option.index()] = true;
        }
    }
}

/// The values within reach of the pile at hand.
#[derive(Default)]
struct ReachableValues {
    /// How many of the piles under the long runs have each value.
    counts: Vec<u32>,
    /// The long runs reach every value below this.
    floor: usize,
    /// For each value, one more than the last pile that reached it by a single take.
    stamps: Vec<u32>,
}

impl ReachableValues {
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
        for take in takes {
            if let Some(slot) = stamps.get_mut(values.get(values.len() - take) as usize) {
                *slot = stamp;
            }
        }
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
