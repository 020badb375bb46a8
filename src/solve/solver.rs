//! The value of one part, by a theorem, a table or a search.

use std::rc::Rc;
use std::sync::Arc;

use super::knowledge::Knowledge;
use super::shared::unshare;
use super::square::Square;
use super::table::{MAX_TABLE, Table};
use super::{Argument, Budget, Period, Solved, Stop};
use crate::game::{Nimber, Part, Position, Quoted, Recurrence, Repeat, Rules, Squares, State};

/// How a value is known. It depends on the part alone, never on what happens to be cached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Theorem,
    /// The mex of its options' values, from a table or a search.
    Mex,
    /// A period that smaller piles prove.
    Period(Period),
}

/// What a look for a period has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub(crate) proved: Option<Period>,
    /// What has only been seen, where nothing is proved. It says nothing of larger piles.
    pub(crate) observed: Option<Repeat>,
    /// The largest pile that was looked at.
    pub(crate) checked_to: u64,
}

/// The values of a game's piles, up to the size that was asked for.
#[derive(Clone, Debug)]
pub(crate) enum PileValues {
    Theorem(Rules),
    Table(Arc<Table>),
}

impl PileValues {
    #[inline]
    pub(crate) fn get(&self, n: u64) -> Nimber {
        match self {
            Self::Theorem(rules) => rules
                .theorem()
                .and_then(|theorem| theorem.value(&State::pile(n)))
                .expect("a pile game's theorem gives every value"),
            Self::Table(table) => table.get(n),
        }
    }

    /// The largest value among piles `from` to `to`, and how many of them are P.
    pub(crate) fn tally(&self, from: u64, to: u64, budget: &Budget) -> (u64, u64) {
        let (stored, (mut largest, mut zeros)) = match self {
            Self::Theorem(_) => (from, (0, 0)),
            Self::Table(table) => table.tally(from, to),
        };
        for n in stored..to + 1 {
            let value = self.get(n).0;
            (largest, zeros) = (largest.max(value), zeros + u64::from(value == 0));
            if n.is_multiple_of(1 << 20) {
                budget.report(n as f64 / to as f64);
            }
        }
        (largest, zeros)
    }
}

/// What has been worked out so far, with the budget that further work is charged to.
pub(crate) struct Solver {
    pub(super) known: Knowledge,
    /// Shared, so that moves can be listed on it while the solver looks at each.
    pub(super) budget: Rc<Budget>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Budget::new(Budget::DEFAULT))
    }
}

impl Solver {
    pub(crate) fn new(budget: Budget) -> Self {
        Self::knowing(Knowledge::default(), budget)
    }

    pub(crate) fn knowing(known: Knowledge, budget: Budget) -> Self {
        Self { known, budget: Rc::new(budget) }
    }

    pub(crate) fn into_knowledge(self) -> Knowledge {
        self.known
    }

    pub(crate) fn budget(&self) -> Rc<Budget> {
        Rc::clone(&self.budget)
    }

    /// Does `work` on a budget of its own, and then goes back to the one that it had.
    pub(crate) fn on_budget<T>(
        &mut self,
        budget: impl Into<Rc<Budget>>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let own = std::mem::replace(&mut self.budget, budget.into());
        let result = work(self);
        self.budget = own;
        result
    }

    /// Does work that can be done without. `None` if it takes more than `most` steps.
    pub(crate) fn attempt<T>(
        &mut self,
        most: u64,
        work: impl FnOnce(&mut Self) -> Solved<T>,
    ) -> Solved<Option<T>> {
        self.budget().attempt(most, |share| self.on_budget(Rc::clone(share), work))
    }

    /// The same for work that may also turn out to be past a limit.
    pub(crate) fn try_within<T>(
        &mut self,
        most: u64,
        work: impl FnOnce(&mut Self) -> Solved<T>,
    ) -> Solved<Option<T>> {
        self.budget().try_within(most, |share| self.on_budget(Rc::clone(share), work))
    }

    pub(super) fn table(&mut self, rules: &Rules, n: u64) -> Solved<&Arc<Table>> {
        let table = &mut self.known.store(rules).table;
        if !table.covers(n) {
            let bytes = table.size_in_bytes();
            unshare(table, bytes, &self.budget)?.reach(rules, n, &self.budget)?;
        }
        Ok(table)
    }

    pub(crate) fn value(&mut self, rules: &Rules, state: &State) -> Solved<Nimber> {
        self.budget.spend(Budget::for_move(state))?;
        rules.prepare(state, &self.budget)?;
        if let Some(value) = rules.theorem().and_then(|theorem| theorem.value(state)) {
            return Ok(value);
        }
        if let Recurrence::Square(rows) = rules.recurrence() {
            let square = &mut self.known.store(rules).square;
            loop {
                match square.get(state) {
                    Some(value) => return Ok(value),
                    None => *square = Arc::new(Square::holding(state, rows, &self.budget)?),
                }
            }
        }
        if rules.is_pile() {
            return Ok(self.table(rules, state.size())?.get(state.size()));
        }
        if !rules.always_ends()
            && let Some(valued) = self.known.store(rules).cycles.get(state)
        {
            return valued.value.finite().filter(|_| !valued.can_cycle).ok_or(Stop::Cycle);
        }
        if let Recurrence::Rule(rule) = rules.recurrence() {
            let memo = &mut self.known.store(rules).rule_memo;
            if let Some(value) = memo.get(state) {
                return Ok(value);
            }
            let bytes = memo.size_in_bytes();
            self.budget.spend(400 * rule.moves.len() as u64)?;
            return unshare(memo, bytes, &self.budget)?.search(rule, &self.budget).value(state);
        }
        if let Recurrence::Dominoes = rules.recurrence() {
            let (shapes, free) = (&mut self.known.store(rules).shapes, Squares::of(state));
            if let Some(value) = shapes.get(free) {
                return Ok(value);
            }
            let bytes = shapes.size_in_bytes();
            return unshare(shapes, bytes, &self.budget)?.search(free, &self.budget);
        }
        let memo = &mut self.known.store(rules).memo;
        if let Some(value) = memo.get(state) {
            return Ok(value);
        }
        let bytes = memo.size_in_bytes();
        unshare(memo, bytes, &self.budget)?.search(rules, state, &self.budget)
    }

    /// The nim-sum of what a move leaves.
    pub(crate) fn value_left(&mut self, rules: &Rules, leaves: &[State]) -> Solved<Nimber> {
        leaves.iter().map(|state| self.value(rules, state)).sum()
    }

    /// Fails if the last move loses or play need not end, so that no caller can add up values that mean nothing.
    pub(crate) fn values(&mut self, position: &Position) -> Solved<Vec<Nimber>> {
        if position.is_misere() {
            return Err(Stop::Fault("There are no values when the last move loses.".into()));
        }
        position.parts().iter().map(|part| self.value(&part.rules, &part.state)).collect()
    }

    pub(crate) fn method(&mut self, part: &Part) -> Solved<Method> {
        part.rules.prepare(&part.state, &self.budget)?;
        if part.rules.theorem().is_some_and(|theorem| theorem.value(&part.state).is_some()) {
            return Ok(Method::Theorem);
        }
        let Some(n) = part.size() else { return Ok(Method::Mex) };
        let period = self.table(&part.rules, n)?.period();
        Ok(period.filter(|period| period.piles_needed() <= n).map_or(Method::Mex, Method::Period))
    }

    /// The values of piles 0 to `to` of a pile game.
    pub(crate) fn pile_values(&mut self, rules: &Rules, to: u64) -> Solved<PileValues> {
        Ok(match rules.theorem() {
            Some(_) => PileValues::Theorem(rules.clone()),
            None => PileValues::Table(Arc::clone(self.table(rules, to)?)),
        })
    }

    /// The proved period of a pile game, or `None` if there is no way to prove one for such rules.
    pub(crate) fn period(&mut self, rules: &Rules) -> Solved<Option<Period>> {
        let formula = rules.theorem().and_then(|theorem| {
            Some((theorem.repeat()?, theorem.citation().quoted != Quoted::Nothing))
        });
        match (formula, Argument::of(rules)) {
            (Some((repeat, is_quoted)), _) => {
                Ok(Some(Period::new(repeat, Argument::Formula { is_quoted })))
            }
            (_, Some(_)) => Ok(self.table(rules, u64::MAX)?.period()),
            _ => Ok(None),
        }
    }

    /// Looks for a period among piles 0 to `to`. Without `to`, it looks as far as the budget allows.
    pub(crate) fn pattern(&mut self, rules: &Rules, to: Option<u64>) -> Solved<Pattern> {
        let by_formula = rules.theorem().map(|_| self.period(rules)).transpose()?.flatten();
        // A range's period may lie far beyond the piles that were asked about.
        let is_range = matches!(rules.recurrence(), Recurrence::Subtraction(_));
        let is_too_long = |period: &Period| is_range && to.is_some_and(|to| to < period.period);
        if let Some(period) = by_formula.filter(|period| !is_too_long(period)) {
            return Ok(Pattern {
                proved: Some(period),
                observed: None,
                checked_to: period.piles_needed(),
            });
        }
        let (last, table) = (to.unwrap_or(MAX_TABLE), &mut self.known.store(rules).table);
        if !table.covers(last) {
            let bytes = table.size_in_bytes();
            match unshare(table, bytes, &self.budget)?.grow(rules, last, &self.budget) {
                Err(Stop::OverBudget) if to.is_none() => {}
                grown => grown?,
            }
        }
        let piles = table.piles_known().min(last + 1);
        let proved = table.period().filter(|period| period.piles_needed() <= piles);
        Ok(Pattern {
            proved,
            observed: proved.is_none().then(|| table.observed(piles)).flatten(),
            checked_to: piles.saturating_sub(1),
        })
    }
}
