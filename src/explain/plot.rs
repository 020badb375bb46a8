//! The numbers behind a plot: the value of the position as one or two of its piles vary.

use std::ops::RangeInclusive;

use crate::game::{Nimber, Position, State};
use crate::solve::{Budget, Solved, Solver};

/// A number in a position that a plot can vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Axis {
    pub(crate) part: usize,
}

impl Axis {
    pub(crate) fn all(position: &Position) -> Vec<Self> {
        let piles = position.parts().iter().enumerate().filter(|(_, part)| part.rules.is_pile());
        piles.map(|(part, _)| Self { part }).collect()
    }

    pub(crate) fn name(self, position: &Position) -> String {
        position.place(self.part)
    }

    pub(crate) fn get(self, position: &Position) -> u64 {
        position.parts()[self.part].state.size()
    }

    pub(crate) fn set(self, position: &Position, n: u64) -> Position {
        position.edited(|parts| parts[self.part].state = State::pile(n))
    }
}

/// Values over a block of positions. With one axis it is a single row.
#[derive(Debug)]
pub(crate) struct Grid {
    pub(crate) xs: RangeInclusive<u64>,
    pub(crate) ys: RangeInclusive<u64>,
    /// The value at (x, y) is the nim-sum of one entry from each.
    across: Vec<Nimber>,
    up: Vec<Nimber>,
}

impl Grid {
    pub(crate) fn new(
        position: &Position,
        axes: &[(Axis, RangeInclusive<u64>)],
        solver: &mut Solver,
        budget: &Budget,
    ) -> Solved<Self> {
        let values = solver.values(position, budget)?;
        let is_held = |part: &usize| axes.iter().all(|(axis, _)| axis.part != *part);
        let held: Nimber = (0..values.len()).filter(is_held).map(|part| values[part]).sum();
        let mut along = |index: usize, plus: Nimber| match axes.get(index) {
            Some((axis, sizes)) => {
                let table =
                    solver.pile_values(&position.parts()[axis.part].rules, *sizes.end(), budget)?;
                Ok((sizes.clone(), sizes.clone().map(|n| table.get(n) ^ plus).collect()))
            }
            None => Ok((0..=0, vec![plus])),
        };
        let (xs, across) = along(0, held)?;
        let (ys, up) = along(1, Nimber::ZERO)?;
        Ok(Self { xs, ys, across, up })
    }

    pub(crate) fn get(&self, x: u64, y: u64) -> Option<Nimber> {
        let across = self.across.get(usize::try_from(x.checked_sub(*self.xs.start())?).ok()?)?;
        let up = self.up.get(usize::try_from(y.checked_sub(*self.ys.start())?).ok()?)?;
        Some(*across ^ *up)
    }

    /// Every (x, y, value), row by row from the bottom.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (u64, u64, Nimber)> {
        self.ys.clone().zip(&self.up).flat_map(|(y, &up)| {
            self.xs.clone().zip(&self.across).map(move |(x, &across)| (x, y, across ^ up))
        })
    }
}
