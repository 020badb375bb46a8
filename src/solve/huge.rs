//! The winning moves from a pile of any size, once its game's period is proved.

use std::ops::ControlFlow;

use super::table::Table;
use super::{Argument, Budget, Period, Solved};
use crate::game::{Leaves, Nimber, Part, Recurrence, State};
use crate::syntax::{Code, Digit};

/// Collects the moves that `fit` until it has enough. Whether some piles fit must stay the same when
/// one of them, in the periodic part, grows by the period.
struct Search<'a> {
    fits: &'a dyn Fn(&[u64]) -> bool,
    period: Period,
    found: Vec<Leaves>,
    most: usize,
}

/// Up to `most` such moves, or `None` unless the pile's game is a code with this period.
pub(super) fn fitting_moves(
    pile: &Part,
    period: Period,
    fits: &dyn Fn(&[u64]) -> bool,
    most: usize,
    budget: &Budget,
) -> Solved<Option<Vec<Leaves>>> {
    let (Recurrence::Code(code), Argument::Code { takes, piles, .. }) =
        (pile.rules.recurrence(), period.argument)
    else {
        return Ok(None);
    };
    let turn = (period.preperiod + period.period).min(pile.state.size());
    budget.spend(
        (takes + 1).saturating_mul(turn.saturating_pow(piles as u32 - 1)).saturating_mul(8),
    )?;
    let mut search = Search { fits, period, found: Vec::new(), most };
    if most > 0 {
        let _ = search.code(code, pile.state.size());
    }
    Ok(Some(search.found))
}

/// Up to `most` moves, or `None` if going through the pile's own moves is as quick.
pub(super) fn moves_to(
    table: &Table,
    pile: &Part,
    target: Nimber,
    most: usize,
    budget: &Budget,
) -> Solved<Option<Vec<Leaves>>> {
    let Some(period) = table.period() else { return Ok(None) };
    if !matches!(period.argument, Argument::AllBut { .. }) {
        let fits =
            |sizes: &[u64]| sizes.iter().map(|&size| table.get(size)).sum::<Nimber>() == target;
        return fitting_moves(pile, period, &fits, most, budget);
    }
    let turn = period.preperiod + period.period;
    budget.spend(8 * turn)?;
    // Values rise, so each place in the pattern has a given value at most once.
    let risen = |small: u64| {
        let rise = target.0.checked_sub(table.get(small).0).filter(|&rise| {
            rise % period.saltus == 0 && (rise == 0 || small >= period.preperiod)
        })?;
        (rise / period.saltus).checked_mul(period.period)?.checked_add(small)
    };
    let piles =
        itertools::sorted((0..turn).filter_map(risen)).rev().map(|left| State::pile(left).alone());
    Ok(Some(piles.filter(|leaves| pile.rules.allows(&pile.state, leaves)).take(most).collect()))
}

impl Search<'_> {
    fn add(&mut self, sizes: impl IntoIterator<Item = u64>) -> ControlFlow<()> {
        self.found.push(sizes.into_iter().map(State::pile).collect());
        if self.found.len() < self.most {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    fn code(&mut self, code: &Code, size: u64) -> ControlFlow<()> {
        for taken in 0..code.lengths().0.min(size.saturating_add(1)) {
            let (digit, rest) = (code.digit(taken), size - taken);
            if digit.leaves(usize::from(rest > 0)) && (self.fits)(&[rest]) {
                self.add([rest])?;
            }
            if digit.leaves(2) {
                self.pairs(None, rest, digit)?;
            }
            if digit.leaves(3) {
                self.triples(rest, digit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The splits of `rest` in two, with both sides at least as large as `first`.
    ///
    /// Once the small side is in the periodic part, so is the large one. So a split found in one
    /// turn of the period recurs in every later turn, and there are no others.
    fn pairs(&mut self, first: Option<u64>, rest: u64, digit: Digit) -> ControlFlow<()> {
        let gap = u64::from(digit.unequal);
        let (least, last) = (first.map_or(1, |first| first + gap), rest.saturating_sub(gap) / 2);
        let start = least.max(self.period.preperiod);
        let mut recurring = Vec::new();
        for small in least..=last.min(start + self.period.period - 1) {
            if (self.fits)(
                &[first.unwrap_or(0), small, rest - small][usize::from(first.is_none())..],
            ) {
                self.add(first.into_iter().chain([small, rest - small]))?;
                recurring.extend((small >= start).then_some(small));
            }
        }
        let (period, turns) = (self.period.period, (1..).take_while(|_| !recurring.is_empty()));
        let later = turns.flat_map(|turn| recurring.iter().map(move |small| small + turn * period));
        later
            .take_while(|&small| small <= last)
            .try_for_each(|small| self.add(first.into_iter().chain([small, rest - small])))
    }

    /// Moving a period from the smallest pile to the largest keeps the value. So if one whole turn
    /// of smallest piles has no split, no later one has.
    fn triples(&mut self, rest: u64, digit: Digit) -> ControlFlow<()> {
        let mut last_found = self.period.preperiod.max(1);
        for first in 1..=rest / 3 {
            if first > last_found + self.period.period {
                break;
            }
            let before = self.found.len();
            self.pairs(Some(first), rest - first, digit)?;
            last_found = if self.found.len() > before { last_found.max(first) } else { last_found };
        }
        ControlFlow::Continue(())
    }
}
