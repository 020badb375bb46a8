//! Which states are tame, and the genus of those that are.

use rustc_hash::FxHashMap;

use crate::game::{Genus, Leaves, Nimber, Rules, State};
use crate::solve::packed::Packed;
use crate::solve::search::{check_memory, footprint};
use crate::solve::{Argument, Budget, Period, Solved};

/// Without a period, no pile above this is looked at, and so none counts as tame.
const LAST_PILE: u64 = 1 << 20;
const WILD: u32 = 0;

/// A state is wild if it, or any that it can reach, is neither fickle nor firm.
#[derive(Clone, Debug)]
pub(in crate::solve) struct GenusMemo {
    piles: Packed,
    /// Those of the piles, wild ones too. A sum's genus follows from its parts', so the arguments
    /// for a period of values hold for these as well.
    period: Option<Period>,
    boards: FxHashMap<State, Option<Genus>>,
    bytes: usize,
}

impl Default for GenusMemo {
    fn default() -> Self {
        Self { piles: Packed::new(), period: None, boards: FxHashMap::default(), bytes: 0 }
    }
}

impl GenusMemo {
    pub(in crate::solve) fn size_in_bytes(&self) -> usize {
        self.bytes + self.piles.len()
    }

    /// The period, if pile `size` is past those that prove it.
    pub(super) fn period_for(&self, size: u64) -> Option<Period> {
        self.period.filter(|period| period.piles_needed() <= size)
    }

    /// Of a pile that is covered.
    pub(super) fn pile(&self, size: u64) -> Option<Genus> {
        let size = self.period.map_or(size, |period| period.reduce(size));
        let code = self.piles.get(size as usize).checked_sub(WILD + 1)?;
        Some(Genus { value: Nimber((code / 2).into()), is_fickle: code % 2 == 1 })
    }

    /// The outer `None` is for a state that has not been looked at.
    pub(super) fn get(&self, rules: &Rules, state: &State) -> Option<Option<Genus>> {
        if !rules.is_pile() {
            return self.boards.get(state).copied();
        }
        let (size, known) = (state.size(), self.piles.len() as u64);
        match self.period.is_some() || size < known {
            true => Some(self.pile(size)),
            false => (size > LAST_PILE && (known > LAST_PILE || Argument::of(rules).is_none()))
                .then_some(None),
        }
    }

    pub(super) fn search(&mut self, rules: &Rules, state: &State, budget: &Budget) -> Solved<()> {
        if !rules.is_pile() {
            return self.descend(rules, state, budget);
        }
        while self.get(rules, state).is_none() {
            let (pile, mut options) = (State::pile(self.piles.len() as u64), Some(Vec::new()));
            for leaves in rules.moves(&pile, budget) {
                budget.spend(2 * Budget::MOVE)?;
                let left: Option<Genus> = leaves?.iter().map(|it| self.pile(it.size())).sum();
                match (&mut options, left) {
                    (Some(options), Some(left)) => options.push(left),
                    _ => {
                        options = None;
                        break;
                    }
                }
            }
            budget.spend(2 * Budget::MOVE)?;
            let genus = options.and_then(|options| Genus::from_options(&options));
            let code = |it: Genus| WILD + 1 + 2 * it.value.0 as u32 + u32::from(it.is_fickle);
            self.piles.push(genus.map_or(WILD, code));
            if self.piles.len().is_multiple_of(1 + self.piles.len().next_power_of_two() / 64) {
                self.period = Argument::of(rules).and_then(|argument| argument.prove(&self.piles));
            }
        }
        Ok(())
    }

    /// Of a game that is sure to end. One wild state makes the whole line of play to it wild.
    fn descend(&mut self, rules: &Rules, root: &State, budget: &Budget) -> Solved<()> {
        let open = |state: &State, below: usize| {
            let mut waiting: Vec<Leaves> = Vec::new();
            for leaves in rules.moves(state, budget) {
                budget.spend(3 * Budget::for_move(state))?;
                waiting.push(leaves?);
                check_memory(below + waiting.len() * footprint(state))?;
            }
            let bytes = below + waiting.len() * footprint(state);
            Ok((state.clone(), waiting, Vec::new(), bytes))
        };
        let mut stack = vec![open(root, self.bytes)?];
        while let Some((state, waiting, found, bytes)) = stack.last_mut() {
            let genus = match waiting.last() {
                None => Genus::from_options(found),
                Some(leaves) => {
                    match leaves.iter().map(|it| self.boards.get(it).copied().ok_or(it)).sum() {
                        Err(unknown) => {
                            let next = open(unknown, *bytes)?;
                            stack.push(next);
                            continue;
                        }
                        Ok(Tamed(Some(option))) => {
                            found.push(option);
                            waiting.pop();
                            continue;
                        }
                        Ok(Tamed(None)) => None,
                    }
                }
            };
            self.bytes += footprint(state);
            check_memory(self.bytes)?;
            self.boards.insert(std::mem::take(state), genus);
            stack.pop();
        }
        Ok(())
    }
}

/// The genus of a sum, if all its parts are tame.
struct Tamed(Option<Genus>);

impl std::iter::Sum<Option<Genus>> for Tamed {
    fn sum<I: Iterator<Item = Option<Genus>>>(parts: I) -> Self {
        Self(parts.sum())
    }
}
