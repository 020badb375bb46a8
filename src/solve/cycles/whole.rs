//! A game with cycles in which the last move loses. Its whole graph is labelled backwards.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::game::{Ending, Part, Position, Remoteness, label_backwards};
use crate::solve::search::{check_memory, footprint, share_of_memory};
use crate::solve::{Budget, Solved};

#[derive(Clone, Debug, Default)]
pub(in crate::solve) struct WholeMemo {
    parts: Vec<Part>,
    numbers: FxHashMap<Part, u32>,
    /// Each sum is the numbers of its parts, in order.
    labels: FxHashMap<Vec<u32>, Remoteness>,
    bytes: usize,
}

impl WholeMemo {
    pub(in crate::solve) fn size_in_bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn get(&self, position: &Position) -> Option<Remoteness> {
        let numbers = position.parts().iter().map(|part| self.numbers.get(part).copied());
        let key = numbers.collect::<Option<Vec<u32>>>()?.into_iter().sorted().collect_vec();
        self.labels.get(&key).copied()
    }

    fn number(&mut self, part: Part) -> u32 {
        *self.numbers.entry(part).or_insert_with_key(|part| {
            self.bytes += 2 * footprint(&part.state);
            self.parts.push(part.clone());
            self.parts.len() as u32 - 1
        })
    }

    pub(super) fn search(&mut self, position: &Position, budget: &Budget) -> Solved<Remoteness> {
        let root =
            position.parts().iter().map(|part| self.number(part.clone())).sorted().collect_vec();
        let (mut numbers, mut sums) = (FxHashMap::from_iter([(root.clone(), 0)]), vec![root]);
        let (mut options, mut bytes) = (Vec::<Vec<usize>>::new(), 0);
        while let Some(sum) = sums.get(options.len()).cloned() {
            let mut found = Vec::new();
            let is_new = !self.labels.contains_key(&sum);
            for slot in (0..sum.len()).filter(|_| is_new).unique_by(|&slot| sum[slot]) {
                let part = self.parts[sum[slot] as usize].clone();
                for leaves in part.moves(budget) {
                    budget.spend(8 * Budget::for_move(&part.state) + 8 * sum.len() as u64)?;
                    let pieces = leaves?.into_iter().map(|state| self.number(part.at(state)));
                    let others = sum[..slot].iter().chain(&sum[slot + 1..]).copied();
                    let next = others.chain(pieces).sorted().collect();
                    found.push(*numbers.entry(next).or_insert_with_key(|next| {
                        bytes += 300 + 12 * next.len();
                        sums.push(next.clone());
                        sums.len() - 1
                    }));
                    bytes += 24;
                    check_memory(self.bytes + bytes)?;
                }
            }
            budget.report(share_of_memory(self.bytes + bytes));
            options.push(found);
        }
        let known = |vertex: usize| self.labels.get(&sums[vertex]).copied();
        let labels = label_backwards(&options, known, Ending::Misere);
        self.bytes += sums.iter().map(|sum| 100 + 4 * sum.len()).sum::<usize>();
        self.labels.extend(sums.into_iter().zip(labels.iter().copied()));
        Ok(labels[0])
    }
}
