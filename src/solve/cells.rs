//! A number for each state of a few numbers: in an array where the states lie thick, else hashed.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::search::footprint;
use crate::game::State;

/// What a state has until it is given something else.
pub(super) const UNKNOWN: u32 = u32::MAX;
const MOST_CELLS: u64 = 1 << 26;
/// An array is worth having up to this size, and beyond it with one cell in so many filled.
const ALWAYS: u64 = 1 << 14;
const SPARSEST: u64 = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct StateCells {
    /// The array holds the states whose numbers are less than these. The last changes fastest.
    sides: SmallVec<[u64; 2]>,
    array: Vec<u32>,
    others: FxHashMap<State, u32>,
    filled: u64,
}

fn index_in(sides: &[u64], state: &[u64]) -> Option<usize> {
    let step = |index: u64, (&side, &number)| (number < side).then(|| index * side + number);
    let index = sides.iter().zip(state).try_fold(0, step)?;
    (!sides.is_empty()).then_some(index as usize)
}

impl StateCells {
    pub(super) fn size_in_bytes(&self) -> usize {
        4 * self.array.len() + self.others.len() * footprint(&State::default())
    }

    pub(super) fn sides(&self) -> &[u64] {
        &self.sides
    }

    pub(super) fn array(&self) -> &[u32] {
        &self.array
    }

    pub(super) fn get(&self, state: &[u64]) -> u32 {
        match index_in(&self.sides, state) {
            Some(index) => self.array[index],
            None => *self.others.get(&state.iter().copied().collect()).unwrap_or(&UNKNOWN),
        }
    }

    pub(super) fn set(&mut self, state: &[u64], cell: u32) {
        let index = index_in(&self.sides, state).or_else(|| self.grow_to(state));
        let old = match index {
            Some(index) => std::mem::replace(&mut self.array[index], cell),
            None => self.others.insert(state.iter().copied().collect(), cell).unwrap_or(UNKNOWN),
        };
        self.filled = self.filled + u64::from(cell != UNKNOWN) - u64::from(old != UNKNOWN);
    }

    /// Enlarges the array to hold `state`, if that is worth it, and returns its place there.
    fn grow_to(&mut self, state: &[u64]) -> Option<usize> {
        let side = |(slot, &number): (usize, &u64)| match self.sides.get(slot) {
            Some(&side) if number < side => side,
            side => (number + 1).max(side.map_or(0, |side| side + side / 2)),
        };
        let sides: SmallVec<[u64; 2]> = state.iter().enumerate().map(side).collect();
        let count = sides.iter().try_fold(1u64, |count, &side| count.checked_mul(side))?;
        if count > (SPARSEST * self.filled).clamp(ALWAYS, MOST_CELLS) {
            return None;
        }
        let mut array = vec![UNKNOWN; count as usize];
        if let Some((&length, outer)) = self.sides.split_last() {
            let mut first = vec![0; sides.len()];
            for (row, cells) in (0u64..).zip(self.array.chunks(length as usize)) {
                let mut rest = row;
                for (number, side) in first.iter_mut().zip(outer).rev() {
                    (*number, rest) = (rest % side, rest / side);
                }
                array[index_in(&sides, &first)?..][..cells.len()].copy_from_slice(cells);
            }
        }
        self.others.retain(|state, cell| {
            index_in(&sides, state).map(|index| array[index] = *cell).is_none()
        });
        (self.sides, self.array) = (sides, array);
        index_in(&self.sides, state)
    }
}
