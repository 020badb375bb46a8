//! The values of one pile game, from pile 0 up.

use super::packed::Packed;
use super::{Budget, Period, Solved, Stop, subtraction};
use crate::game::{Nimber, Recurrence, Rules, State, mex};

/// The largest pile that a table may hold.
pub(crate) const MAX_TABLE: u64 = 1_000_000_000;

/// What it costs to try one number against one token of a rule.
const STEPS_PER_TOKEN: u64 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    values: Packed,
    period: Option<Period>,
    /// How many piles there were at the last look for a period.
    examined: u64,
}

impl Table {
    pub(super) fn new() -> Self {
        Self { values: Packed::new(), period: None, examined: 0 }
    }

    fn len(&self) -> u64 {
        self.values.len() as u64
    }

    pub(super) fn size_in_bytes(&self) -> usize {
        self.values.size_in_bytes()
    }

    pub(super) fn period(&self) -> Option<Period> {
        self.period
    }

    /// Orders two tables of one game by how much they know.
    pub(super) fn knowledge(&self) -> (bool, u64, u64) {
        (self.period.is_some(), self.len(), self.examined)
    }

    /// Whether pile `n` is known, along with any period that the piles up to it prove.
    pub(super) fn covers(&self, n: u64) -> bool {
        self.period.is_some() || n < self.examined
    }

    /// The value of a pile that the table covers.
    pub(super) fn get(&self, n: u64) -> Nimber {
        let n = self.period.map_or(n, |period| period.reduce(n));
        Nimber(self.values.get(n as usize).into())
    }

    /// Grows the table until it covers pile `n`. If it is stopped, it keeps what it has.
    pub(super) fn reach(&mut self, rules: &Rules, n: u64, budget: &Budget) -> Solved<()> {
        let window = repeat_window(rules);
        // A period cannot be proved before the table is longer than its window.
        let needed = window.map_or(n, |window| window.min(n));
        if needed > MAX_TABLE {
            return Err(past_limit());
        }
        let from = self.len().min(needed);
        match rules.recurrence() {
            Recurrence::Subtraction(set) => subtraction::afford(set, from, needed, budget)?,
            _ => budget.afford((needed * needed - from * from) / 2 * STEPS_PER_TOKEN)?,
        }
        while !self.covers(n) {
            if self.examined > MAX_TABLE {
                return Err(past_limit());
            }
            // Going a little past `n` saves a look for the period at each notch of a slider.
            let spare = if window.is_some() { n / 16 + 16 } else { 0 };
            let goal =
                (self.examined * 3 / 2 + 64).min(n.saturating_add(1 + spare)).min(MAX_TABLE + 1);
            self.extend(rules, goal, budget, |done| budget.report(done as f64 / n as f64))?;
            if let Some(window) = window {
                budget.spend(self.len())?;
                self.period = Period::of_subtraction(&self.values, window);
            }
            self.examined = self.len();
        }
        if let Some(period) = self.period {
            self.values.truncate((period.preperiod + period.period) as usize);
        }
        Ok(())
    }

    fn extend(
        &mut self,
        rules: &Rules,
        goal: u64,
        budget: &Budget,
        report: impl Fn(usize),
    ) -> Solved<()> {
        if self.len() >= goal {
            return Ok(());
        }
        if let Recurrence::Subtraction(set) = rules.recurrence() {
            return subtraction::extend(&mut self.values, set, goal as usize, budget, report);
        }
        let mut options = Vec::new();
        for n in self.len()..goal {
            budget.spend(Budget::MOVE)?;
            options.clear();
            if let Recurrence::Condition(condition) = rules.recurrence() {
                for k in 1..=n {
                    budget.spend(STEPS_PER_TOKEN * condition.length())?;
                    if condition
                        .holds(&[n, k])
                        .map_err(|fault| Stop::Fault(format!("The rule {fault}.")))?
                    {
                        options.push(self.get(n - k));
                    }
                }
            } else {
                // Some rules look at every number up to the pile to find a few moves.
                budget.spend(n * STEPS_PER_TOKEN)?;
                for leaves in rules.moves(&State::pile(n)) {
                    budget.spend(Budget::MOVE * (leaves.len() as u64 - 1).max(1))?;
                    options.push(leaves.iter().map(|pile| self.get(pile.size())).sum());
                }
            }
            self.values.push(mex(&options).0 as u32);
            report(n as usize);
        }
        Ok(())
    }
}

/// How many values in a row must recur to prove a period, for rules where some number does.
pub(super) fn repeat_window(rules: &Rules) -> Option<u64> {
    match rules.recurrence() {
        Recurrence::Subtraction(set) => {
            set.largest().filter(|&most| most < MAX_TABLE).map(|most| most.max(1))
        }
        _ => None,
    }
}

fn past_limit() -> Stop {
    Stop::PastLimit("This needs a table past the limit of 10^9 piles. Try a smaller pile.".into())
}
