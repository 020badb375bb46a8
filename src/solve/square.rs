//! The table of a game whose state is two numbers.

use super::{Budget, Solved, Stop};
use crate::game::{Nimber, Rows, State};

/// The longest side. Values stay below twice this, so they fit in two bytes.
pub(crate) const MAX_SIDE: u64 = 4096;
const STEPS_PER_CELL: u64 = 30;

#[derive(Debug, Default)]
pub(super) struct Square {
    rows: Vec<Vec<u16>>,
}

impl Square {
    /// A table that holds `state`. Sides double, so filling it afresh wastes little.
    pub(super) fn holding(state: &State, rows: Rows, budget: &Budget) -> Solved<Self> {
        let side = (state[0].max(state[1]) + 1).next_power_of_two().max(64);
        if side > MAX_SIDE {
            return Err(Stop::PastLimit(format!(
                "This needs the value of a position past the limit of {} counters in a pile. \
                 Who wins it alone is known at any size.",
                MAX_SIDE - 1
            )));
        }
        budget.afford(side * side * STEPS_PER_CELL)?;
        let paid = rows(side as usize).zip(1..).map(|(row, done)| {
            budget.report(f64::from(done) / side as f64);
            budget.spend(side * STEPS_PER_CELL).map(|()| row)
        });
        Ok(Self { rows: paid.collect::<Solved<_>>()? })
    }

    pub(super) fn get(&self, state: &State) -> Option<Nimber> {
        let at = |slot: usize| usize::try_from(state[slot]).ok();
        Some(Nimber((*self.rows.get(at(0)?)?.get(at(1)?)?).into()))
    }

    pub(super) fn size_in_bytes(&self) -> usize {
        2 * self.rows.len().pow(2)
    }
}
