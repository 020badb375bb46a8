//! The values of boards on which dominoes are laid. Each shape is valued once, however it is turned.

use rustc_hash::FxHashMap;

use super::search::{check_memory, share_of_memory};
use super::{Budget, Solved};
use crate::game::{Nimber, Squares};

/// Making a shape, turning it eight ways and looking it up.
const STEPS_PER_MOVE: u64 = 100;

#[derive(Clone, Debug, Default)]
pub(super) struct ShapeMemo(FxHashMap<Squares, u8>);

impl ShapeMemo {
    pub(super) fn size_in_bytes(&self) -> usize {
        // The map doubles as it grows.
        64 * self.0.len()
    }

    pub(super) fn get(&self, free: Squares) -> Option<Nimber> {
        let value = |region: Squares| self.0.get(&region.canonical()).map(|&it| Nimber(it.into()));
        free.regions().filter(|region| region.count() > 1).map(value).sum()
    }

    /// A move covers two squares of at most 128, so the recursion is never deep.
    pub(super) fn search(&mut self, free: Squares, budget: &Budget) -> Solved<Nimber> {
        let mut sum = 0;
        for shape in free.regions().filter(|region| region.count() > 1).map(Squares::canonical) {
            sum ^= match self.0.get(&shape) {
                Some(&value) => value,
                None => self.mex(shape, budget)?,
            };
        }
        Ok(Nimber(sum.into()))
    }

    fn mex(&mut self, shape: Squares, budget: &Budget) -> Solved<u8> {
        let mut seen = [false; 256];
        for domino in shape.dominoes() {
            budget.spend(STEPS_PER_MOVE)?;
            seen[self.search(shape.without(domino), budget)?.0 as usize] = true;
        }
        let value = seen.iter().take_while(|&&seen| seen).count() as u8;
        self.0.insert(shape, value);
        budget.report(share_of_memory(self.size_in_bytes()));
        check_memory(self.size_in_bytes()).map(|()| value)
    }
}
