//! The numbers behind a plot or a table: who wins as one or two of a position's numbers vary.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::Cell;
use crate::game::{Nimber, Outcome, Part, Position, State};
use crate::solve::{Budget, Solved, Solver, Stop};

/// The most numbers of one board that are offered as axes.
const DIALS_OFFERED: usize = 100;

/// A number in a position that a plot can vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Axis {
    pub(crate) part: usize,
    slot: usize,
}

impl Axis {
    pub(crate) fn all(position: &Position) -> Vec<Self> {
        let of_part = |(index, part): (usize, &Part)| {
            let varies = |&slot: &usize| part.rules.is_pile() || part.rules.dial(slot).is_some();
            (0..part.state.len().min(DIALS_OFFERED))
                .filter(varies)
                .map(|slot| Self { part: index, slot })
                .collect_vec()
        };
        position.parts().iter().enumerate().flat_map(of_part).collect()
    }

    /// The same without its part, where there is little room.
    pub(crate) fn short_name(self, position: &Position) -> String {
        position.parts()[self.part]
            .rules
            .dial(self.slot)
            .unwrap_or_else(|| position.place(self.part))
    }

    /// "pile 2", "row 1", or in a sum "part 3, row 1".
    pub(crate) fn name(self, position: &Position) -> String {
        match position.parts()[self.part].rules.dial(self.slot) {
            Some(dial) if position.parts().len() == 1 => dial,
            Some(dial) => format!("{}, {dial}", position.place(self.part)),
            None => position.place(self.part),
        }
    }

    /// A number that a board has dropped, as Chomp drops an empty row, is 0.
    pub(crate) fn get(self, position: &Position) -> u64 {
        position.parts()[self.part].state.get(self.slot).copied().unwrap_or(0)
    }

    fn written(axes: &[Self], numbers: &[u64], index: usize, state: &State) -> State {
        let ours = axes.iter().zip(numbers).filter(|(axis, _)| axis.part == index);
        ours.fold(state.clone(), |state, (axis, &number)| state.with(axis.slot, number))
    }

    /// A part with the numbers on its axes set, if that is a state of its game.
    pub(crate) fn set_in(
        axes: &[Self],
        numbers: &[u64],
        position: &Position,
        index: usize,
    ) -> Option<Part> {
        let part = &position.parts()[index];
        let wanted = Self::written(axes, numbers, index, &part.state);
        // Putting the numbers in order, or dropping a 0, still gives the state that was asked for.
        let total = |state: &State| state.iter().map(|&number| u128::from(number)).sum::<u128>();
        part.rules
            .checked(&wanted)
            .ok()
            .filter(|state| total(state) == total(&wanted) && !part.rules.is_barred(state))
            .map(|state| part.at(state))
    }

    /// The position with the numbers on the axes set, if there is such a position.
    pub(crate) fn set(axes: &[Self], numbers: &[u64], position: &Position) -> Option<Position> {
        let changed = axes
            .iter()
            .map(|axis| axis.part)
            .dedup()
            .map(|part| Some((part, Self::set_in(axes, numbers, position, part)?)));
        let changed: Vec<_> = changed.collect::<Option<_>>()?;
        Some(position.edited(|parts| {
            for (index, part) in changed {
                parts[index] = part;
            }
        }))
    }

    /// The numbers on the axes of `other`, if it differs from `position` in nothing else.
    pub(crate) fn numbers_of(
        axes: &[Self],
        other: &Position,
        position: &Position,
    ) -> Option<Vec<u64>> {
        let numbers = (other.parts().len() == position.parts().len())
            .then(|| axes.iter().map(|axis| axis.get(other)).collect_vec())?;
        (Self::set(axes, &numbers, position)? == *other).then_some(numbers)
    }

    /// The numbers in these ranges that make a position, row by row from the bottom.
    pub(crate) fn places(
        axes: &[Self],
        position: &Position,
        [xs, ys]: [RangeInclusive<u64>; 2],
    ) -> impl Iterator<Item = [u64; 2]> {
        let is_state = move |numbers: &[u64; 2], part: usize| {
            position.parts()[part].rules.is_pile()
                || Self::set_in(axes, numbers, position, part).is_some()
        };
        let all = iproduct!(if axes.len() == 1 { 0..=0 } else { ys }, xs).map(|(y, x)| [x, y]);
        all.filter(move |numbers| axes.iter().all(|axis| is_state(numbers, axis.part)))
    }

    /// What a plot holds still. Positions that differ only along the axes have the same.
    pub(crate) fn blanked(axes: &[Self], position: &Position) -> Position {
        position.edited(|parts| {
            for axis in axes {
                parts[axis.part].state = parts[axis.part].state.with(axis.slot, 0);
            }
        })
    }
}

#[derive(Debug)]
enum Cells {
    /// The value at (x, y) is the nim-sum of one entry from each.
    Sums { across: Vec<Nimber>, up: Vec<Nimber> },
    /// Row by row from the bottom, with `None` where the numbers make no position.
    Each(Vec<Option<Cell>>),
}

/// A block of positions. With one axis it is a single row.
#[derive(Debug)]
pub(crate) struct Grid {
    pub(crate) xs: RangeInclusive<u64>,
    pub(crate) ys: RangeInclusive<u64>,
    cells: Cells,
}

impl Grid {
    /// Unless `wants_values`, a theorem's word on who wins is enough.
    pub(crate) fn new(
        position: &Position,
        axes: &[Axis],
        [xs, ys]: [RangeInclusive<u64>; 2],
        wants_values: bool,
        solver: &mut Solver,
    ) -> Solved<Self> {
        let ys = if axes.len() == 1 { 0..=0 } else { ys };
        let parts = position.parts();
        let varied = axes.iter().map(|axis| axis.part).dedup().collect_vec();
        let mut is_whole = position.is_misere();
        let mut held = Nimber::ZERO;
        for index in (0..parts.len()).filter(|it| !position.is_misere() && !varied.contains(it)) {
            match solver.value(&parts[index].rules, &parts[index].state) {
                Err(Stop::Cycle) => is_whole = true,
                value => held = held ^ value?,
            }
        }

        if !is_whole && varied.iter().all(|&part| parts[part].rules.is_pile()) {
            let mut along =
                |slot: usize, sizes: &RangeInclusive<u64>, plus: Nimber| match axes.get(slot) {
                    Some(axis) => {
                        let table = solver.pile_values(&parts[axis.part].rules, *sizes.end())?;
                        Ok(sizes.clone().map(|n| table.get(n) ^ plus).collect())
                    }
                    None => Ok(vec![plus]),
                };
            let cells =
                Cells::Sums { across: along(0, &xs, held)?, up: along(1, &ys, Nimber::ZERO)? };
            return Ok(Self { xs, ys, cells });
        }

        let mut cell = |numbers: [u64; 2]| -> Solved<Option<Cell>> {
            let as_a_whole = |solver: &mut Solver| {
                solver.budget().spend(Budget::MOVE * parts.len() as u64)?;
                let there = Axis::set(axes, &numbers, position);
                there.map(|there| Ok(Cell::from(&solver.judge(&there)?))).transpose()
            };
            if is_whole {
                return as_a_whole(solver);
            }
            let mut sum = held;
            for &index in &varied {
                solver.budget().spend(3 * Budget::for_move(&parts[index].state))?;
                let Some(Part { rules, state }) = Axis::set_in(axes, &numbers, position, index)
                else {
                    return Ok(None);
                };
                rules.prepare(&state, &solver.budget())?;
                let alone = rules.theorem().filter(|_| varied.len() == 1 && held == Nimber::ZERO);
                if let Some(theorem) =
                    alone.filter(|theorem| !wants_values || !theorem.is_small(&state))
                {
                    return Ok(Some(
                        theorem.value(&state).map_or(Cell::Outcome(Outcome::N), Cell::Value),
                    ));
                }
                match solver.value(&rules, &state) {
                    Err(Stop::Cycle) => return as_a_whole(solver),
                    value => sum = sum ^ value?,
                }
            }
            Ok(Some(Cell::Value(sum)))
        };
        let cells =
            iproduct!(ys.clone(), xs.clone()).map(|(y, x)| cell([x, y])).collect::<Solved<_>>()?;
        Ok(Self { xs, ys, cells: Cells::Each(cells) })
    }

    pub(crate) fn get(&self, x: u64, y: u64) -> Option<Cell> {
        if !self.xs.contains(&x) || !self.ys.contains(&y) {
            return None;
        }
        let (x, y) = ((x - self.xs.start()) as usize, (y - self.ys.start()) as usize);
        match &self.cells {
            Cells::Sums { across, up } => Some(Cell::Value(across[x] ^ up[y])),
            Cells::Each(cells) => cells[y * (self.xs.end() - self.xs.start() + 1) as usize + x],
        }
    }

    pub(crate) fn has(&self, outcome: Outcome) -> bool {
        self.cells().any(|(.., cell)| cell.outcome() == outcome)
    }

    /// Every place, row by row from the bottom.
    pub(crate) fn places(&self) -> impl Iterator<Item = (u64, u64, Option<Cell>)> {
        iproduct!(self.ys.clone(), self.xs.clone()).map(|(y, x)| (x, y, self.get(x, y)))
    }

    /// Every place that is a position.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (u64, u64, Cell)> {
        self.places().filter_map(|(x, y, cell)| Some((x, y, cell?)))
    }
}
