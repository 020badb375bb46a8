//! Whether a new pile can join a class that there already is.
//!
//! Classes are right exactly when every sum with no move is N, no move joins two P classes, and
//! every other N sum has a move to a P.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::monoid::{Class, Monoid};
use crate::solve::{Budget, Solved};

/// The sums that one check may go through before it is left to the exact method.
const MOST_SUMS: usize = 4_000;

/// A pile that has a move, as the checks see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LivePile {
    pub(super) class: Class,
    /// The classes beside which it has a move to a P.
    wins_beside: FixedBitSet,
}

impl LivePile {
    pub(super) fn new(monoid: &Monoid, class: Class, options: impl Iterator<Item = Class>) -> Self {
        let mut wins_beside = FixedBitSet::with_capacity(monoid.order());
        options.unique().for_each(|option| wins_beside.union_with(monoid.partners(option)));
        Self { class, wins_beside }
    }

    /// Whether `other` has its class, and a winning move wherever this one has.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.class == other.class && self.wins_beside.is_subset(&other.wins_beside)
    }

    /// This pile in a class that is right for it, if one is found. The `older` piles are right.
    pub(super) fn placed(
        self,
        monoid: &Monoid,
        older: &[Self],
        budget: &Budget,
    ) -> Solved<Option<Self>> {
        budget.spend((monoid.order() * (8 + monoid.order() / 64)) as u64)?;
        let is_safe = |&class: &Class| monoid.partners(class).is_disjoint(&self.wins_beside);
        let tries = monoid.classes().filter(is_safe).map(|class| Self { class, ..self.clone() });
        let tries = tries.collect_vec();
        if let Some(pile) = tries.iter().find(|pile| older.iter().any(|old| old.covers(pile))) {
            return Ok(Some(pile.clone()));
        }
        for pile in tries {
            if pile.every_n_can_win(monoid, older, budget)? {
                return Ok(Some(pile));
            }
        }
        Ok(None)
    }

    /// Adds piles to this one, keeping with each sum the classes beside which it is N and yet has
    /// no winning move of its own. If that of no piles is among them, the classes are wrong.
    fn every_n_can_win(&self, monoid: &Monoid, older: &[Self], budget: &Budget) -> Solved<bool> {
        let mut stuck = monoid.partners(self.class).clone();
        stuck.union_with(&self.wins_beside);
        stuck.toggle_range(..);
        let mut largest: Vec<Vec<FixedBitSet>> = vec![Vec::new(); monoid.order()];
        let (mut waiting, mut sums) = (VecDeque::from([(self.class, stuck)]), 0);
        while let Some((class, stuck)) = waiting.pop_front() {
            let known = &mut largest[class.index()];
            if stuck.contains(Class::ONE.index()) || sums == MOST_SUMS {
                return Ok(false);
            } else if stuck.is_clear() || known.iter().any(|other| stuck.is_subset(other)) {
                continue;
            }
            budget.spend((2 * monoid.order() * (older.len() + 1)) as u64)?;
            for pile in older.iter().chain([self]) {
                let beside = monoid.multiples(pile.class).iter().zip(monoid.multiples(class));
                let mut still = FixedBitSet::with_capacity(monoid.order());
                still.extend(beside.positions(|(with_pile, with_sum)| {
                    stuck.contains(with_pile.index())
                        && !pile.wins_beside.contains(with_sum.index())
                }));
                if still.contains(Class::ONE.index()) {
                    return Ok(false);
                }
                waiting.push_back((monoid.times(class, pile.class), still));
            }
            known.retain(|other| !other.is_subset(&stuck));
            known.push(stuck);
            sums += 1;
        }
        Ok(true)
    }
}
