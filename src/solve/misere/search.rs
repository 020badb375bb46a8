//! The last resort when the last move loses: a search of the sum as a whole.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::game::{Outcome, Part, Position};
use crate::solve::search::{check_memory, footprint, share_of_memory};
use crate::solve::{Budget, Solved};

/// A sum: the numbers of its parts that still have a move, in order.
type MisereKey = Box<[u32]>;

/// The outcomes found so far.
#[derive(Clone, Debug, Default)]
pub(in crate::solve) struct MisereMemo {
    numbers: FxHashMap<Part, Option<u32>>,
    /// Each numbered part, with what its moves leave once they are known.
    parts: Vec<(Part, Option<Arc<[MisereKey]>>)>,
    outcomes: FxHashMap<MisereKey, Outcome>,
    bytes: usize,
}

/// A sum, and the next of its options to try.
struct MisereVisit {
    key: MisereKey,
    slot: usize,
    option: usize,
}

fn key_bytes(key: &[u32]) -> usize {
    80 + size_of_val(key)
}

impl MisereMemo {
    pub(in crate::solve) fn size_in_bytes(&self) -> usize {
        self.bytes
    }

    /// The outcome, if it has been found before.
    pub(super) fn get(&self, position: &Position) -> Option<Outcome> {
        let numbers: Option<Vec<_>> =
            position.parts().iter().map(|part| self.numbers.get(part).copied()).collect();
        self.outcomes.get(&sorted(numbers?.into_iter().flatten())).copied()
    }

    fn number(&mut self, part: Part, budget: &Budget) -> Solved<Option<u32>> {
        budget.spend(footprint(&part.state) as u64)?;
        if let Some(&number) = self.numbers.get(&part) {
            return Ok(number);
        }
        self.bytes += 2 * footprint(&part.state);
        check_memory(self.bytes)?;

        let number = part.moves(budget).next().transpose()?.map(|_| self.parts.len() as u32);
        self.parts.extend(number.map(|_| (part.clone(), None)));
        self.numbers.insert(part, number);
        Ok(number)
    }

    fn key(&mut self, parts: impl Iterator<Item = Part>, budget: &Budget) -> Solved<MisereKey> {
        let numbers: Solved<Vec<_>> = parts.map(|part| self.number(part, budget)).collect();
        Ok(sorted(numbers?.into_iter().flatten()))
    }

    fn options(&mut self, number: u32, budget: &Budget) -> Solved<Arc<[MisereKey]>> {
        let (part, known) = &self.parts[number as usize];
        if let Some(options) = known {
            return Ok(Arc::clone(options));
        }
        let (part, mut options, mut bytes) = (part.clone(), Vec::new(), 0);
        for leaves in part.moves(budget) {
            let key = self.key(leaves?.into_iter().map(|state| part.at(state)), budget)?;
            bytes += key_bytes(&key);
            check_memory(self.bytes + bytes)?;
            options.push(key);
        }
        self.bytes += bytes;
        Ok(Arc::clone(self.parts[number as usize].1.insert(options.into())))
    }

    /// Searches on an explicit stack, and leaves a sum as soon as one of its options is P.
    pub(super) fn search(&mut self, position: &Position, budget: &Budget) -> Solved<Outcome> {
        let root = self.key(position.parts().iter().cloned(), budget)?;
        let mut stack_bytes = key_bytes(&root);
        let mut stack = vec![MisereVisit { key: root, slot: 0, option: 0 }];
        let mut outcome = Outcome::N;
        while let Some(MisereVisit { key, slot, option }) = stack.last_mut() {
            if let Some(&number) = key.get(*slot) {
                let options = self.options(number, budget)?;
                let Some(leaves) = options.get(*option) else {
                    // Equal parts have the same moves.
                    (*slot, *option) = (key.partition_point(|&other| other <= number), 0);
                    continue;
                };
                let next =
                    sorted(key[..*slot].iter().chain(&key[*slot + 1..]).chain(leaves).copied());
                budget.spend(key_bytes(&next) as u64 * 4)?;
                match self.outcomes.get(&next) {
                    Some(Outcome::N | Outcome::D) => {
                        *option += 1;
                        continue;
                    }
                    Some(Outcome::P) => outcome = Outcome::N,
                    None => {
                        stack_bytes += key_bytes(&next);
                        check_memory(self.bytes + stack_bytes)?;
                        stack.push(MisereVisit { key: next, slot: 0, option: 0 });
                        continue;
                    }
                }
            } else {
                outcome = if key.is_empty() { Outcome::N } else { Outcome::P };
            }
            stack_bytes -= key_bytes(key);
            self.bytes += key_bytes(key);
            self.outcomes.insert(std::mem::take(key), outcome);
            stack.pop();
            budget.report(share_of_memory(self.bytes));
        }
        Ok(outcome)
    }
}

fn sorted(numbers: impl Iterator<Item = u32>) -> MisereKey {
    itertools::sorted(numbers).collect()
}
