//! Listing and counting the tuples of a set that lie in a box.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::automaton::{DEAD, START, StateId};
use super::{Alphabet, Automaton, too_large};
use crate::game::{Budget, Solved};

const MOST_ARROWS: usize = 1 << 22;

/// A tuple, with a number for each track.
pub(crate) type Numbers = SmallVec<[u64; 3]>;

/// The total of a tuple, and then its numbers: the order in which tuples are listed.
type Rank = SmallVec<[u128; 4]>;

/// A state of the automaton, with a bit for each number that has so far kept to the digits of its
/// lower bound, and the same for its upper bound.
type Node = (StateId, u32, u32);

/// The members in a box, as the paths through a graph with one layer for each digit.
pub(crate) struct Members {
    alphabet: Alphabet,
    /// For each node of each layer, its letters, and where they lead in the next layer. Each path
    /// from the first node goes on to the end.
    layers: Vec<Vec<Vec<(u32, u32)>>>,
    /// What a digit is worth in each layer.
    places: Vec<u128>,
    /// How many nodes come after the last layer.
    ends: usize,
}

impl Automaton {
    /// `ranges` has one for each track.
    pub(crate) fn members(
        &self,
        ranges: &[RangeInclusive<u64>],
        budget: &Budget,
    ) -> Solved<Members> {
        assert_eq!(ranges.len(), self.tracks().len());
        let numeration = self.numeration();
        let largest = ranges.iter().map(|range| *range.start().max(range.end())).fold(1, u64::max);
        let length = numeration.length(largest.into());
        let digits = |number: &u64| numeration.digits((*number).into(), length);
        let bounds = ranges.iter().map(|it| (digits(it.start()), digits(it.end()))).collect_vec();

        let all = (1 << ranges.len()) - 1;
        let (mut nodes, mut layers, mut held) = (vec![(START, all, all)], Vec::new(), 0);
        for depth in 0..length {
            let stepped = |(_, mut on_low, mut on_high): Node, letter: usize, to: StateId| {
                for (track, (digit, (low, high))) in
                    self.alphabet.digits(letter).zip(&bounds).enumerate()
                {
                    let bit = 1 << track;
                    if (on_low & bit != 0 && digit < low[depth])
                        || (on_high & bit != 0 && digit > high[depth])
                    {
                        return None;
                    }
                    on_low &= if digit == low[depth] { all } else { !bit };
                    on_high &= if digit == high[depth] { all } else { !bit };
                }
                Some((to, on_low, on_high))
            };
            let (mut ids, mut later) = (FxHashMap::default(), Vec::new());
            let mut arrows_of = |node: Node| {
                let live = self.row(node.0).iter().enumerate().filter(|(_, to)| **to != DEAD);
                let arrow = |(letter, &to): (usize, &StateId)| {
                    let id =
                        ids.entry(stepped(node, letter, to)?).or_insert_with_key(|&new: &Node| {
                            later.push(new);
                            later.len() as u32 - 1
                        });
                    Some((letter as u32, *id))
                };
                live.filter_map(arrow).collect_vec()
            };
            budget.spend((nodes.len() * (100 + 10 * self.alphabet.size)) as u64)?;
            let layer = nodes.iter().map(|&node| arrows_of(node)).collect_vec();
            held += layer.iter().map(|arrows| 4 + arrows.len()).sum::<usize>();
            if held > MOST_ARROWS {
                return Err(too_large());
            }
            layers.push(layer);
            nodes = later;
        }

        let mut goes_on = nodes.iter().map(|node| self.accepts_at(node.0)).collect_vec();
        for layer in layers.iter_mut().rev() {
            layer.iter_mut().for_each(|arrows| arrows.retain(|arrow| goes_on[arrow.1 as usize]));
            goes_on = layer.iter().map(|arrows| !arrows.is_empty()).collect();
        }
        let mut places = numeration.places().take(length).collect_vec();
        places.reverse();
        Ok(Members { alphabet: self.alphabet.clone(), layers, places, ends: nodes.len() })
    }

    /// The members whose numbers all lie in one range.
    pub(crate) fn members_within(
        &self,
        range: RangeInclusive<u64>,
        budget: &Budget,
    ) -> Solved<Members> {
        self.members(&vec![range; self.tracks().len()], budget)
    }

    /// The states that can be reached with 0, 1, 2, … digits, of which the first are not all zeros.
    fn fronts(&self) -> impl Iterator<Item = Vec<StateId>> {
        let after = |states: &[StateId], skipped: usize| {
            let all = states.iter().flat_map(|&state| &self.row(state)[skipped..]).copied();
            all.filter(|&to| to != DEAD).unique().collect_vec()
        };
        let longer = std::iter::successors(Some(after(&[START], 1)), move |it| Some(after(it, 0)));
        std::iter::once(vec![START]).chain(longer).take_while(|front| !front.is_empty())
    }

    /// The least number with more digits than `length`, if that fits.
    fn beyond(&self, length: usize) -> Option<u64> {
        self.numeration().places().nth(length)?.try_into().ok()
    }

    /// A member with as few digits as any, if its numbers fit in 64 bits.
    pub(crate) fn example(&self, budget: &Budget) -> Solved<Option<Numbers>> {
        let length = self.fronts().position(|front| front.iter().any(|&it| self.accepts_at(it)));
        let Some(beyond) = length.and_then(|length| self.beyond(length)) else { return Ok(None) };
        Ok(self.members_within(0..=beyond - 1, budget)?.ascending().next())
    }

    /// Whether it has only so many members. A longer path than it has states goes round a cycle.
    pub(crate) fn is_finite(&self, budget: &Budget) -> Solved<bool> {
        for (length, front) in self.fronts().enumerate() {
            budget.spend((10 * front.len() * self.alphabet.size) as u64)?;
            if length > self.state_count() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A number that is above all those of its members, if one fits in 64 bits.
    pub(crate) fn bound(&self) -> Option<u64> {
        let too_long = self.numeration().length(u64::MAX.into()) + 1;
        self.beyond(self.fronts().take(too_long).count() - 1)
    }
}

impl Members {
    pub(crate) fn count(&self) -> BigUint {
        let paths = |later: Vec<BigUint>, layer: &Vec<Vec<(u32, u32)>>| {
            layer
                .iter()
                .map(|arrows| arrows.iter().map(|arrow| &later[arrow.1 as usize]).sum())
                .collect()
        };
        self.layers.iter().rfold(vec![BigUint::from(1u8); self.ends], paths).swap_remove(0)
    }

    fn zero(&self) -> Rank {
        smallvec![0; self.alphabet.tracks.len() + 1]
    }

    /// `rank`, with the digits of a letter added in one layer.
    fn plus(&self, rank: &Rank, depth: usize, letter: u32) -> Rank {
        let mut rank = rank.clone();
        for (track, digit) in self.alphabet.digits(letter as usize).enumerate() {
            let worth = self.places[depth] * u128::from(digit);
            rank[0] += worth;
            rank[track + 1] += worth;
        }
        rank
    }

    /// By their totals, and then in dictionary order.
    pub(crate) fn ascending(&self) -> impl Iterator<Item = Numbers> {
        // Knowing the least way on from each node, a search goes straight to each member in turn.
        let mut least = vec![vec![self.zero(); self.ends]];
        for (depth, layer) in self.layers.iter().enumerate().rev() {
            let later = &least[least.len() - 1];
            let way_on = |arrows: &Vec<(u32, u32)>| {
                let ways = arrows
                    .iter()
                    .map(|&(letter, to)| self.plus(&later[to as usize], depth, letter));
                ways.min().unwrap_or_default()
            };
            least.push(layer.iter().map(way_on).collect());
        }
        least.reverse();
        let mut waiting = BinaryHeap::from([Reverse((self.zero(), self.zero(), 0, 0))]);
        std::iter::from_fn(move || {
            loop {
                let Reverse((_, so_far, depth, node)) = waiting.pop()?;
                let Some(layer) = self.layers.get(depth) else { return Some(numbers_of(&so_far)) };
                for &(letter, to) in &layer[node as usize] {
                    let so_far = self.plus(&so_far, depth, letter);
                    let best =
                        so_far.iter().zip(&least[depth + 1][to as usize]).map(|(a, b)| a + b);
                    waiting.push(Reverse((best.collect(), so_far, depth + 1, to)));
                }
            }
        })
    }

    /// The member that some choices lead to. `choose` picks one of so many.
    pub(crate) fn chosen(&self, mut choose: impl FnMut(usize) -> usize) -> Option<Numbers> {
        let (mut rank, mut node) = (self.zero(), 0);
        for (depth, layer) in self.layers.iter().enumerate() {
            let arrows = Some(&layer[node as usize]).filter(|arrows| !arrows.is_empty())?;
            let (letter, to) = arrows[choose(arrows.len())];
            (rank, node) = (self.plus(&rank, depth, letter), to);
        }
        Some(numbers_of(&rank))
    }
}

fn numbers_of(rank: &Rank) -> Numbers {
    rank[1..].iter().map(|&number| number as u64).collect()
}
