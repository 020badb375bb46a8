//! The tables and memos that a solver keeps from one question to the next.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cycles::WholeMemo;
use super::misere::MisereMemo;
use super::proofs::ProofMemo;
use super::store::{Store, keep_better};
use crate::game::{Position, Rules};

/// What is kept for games that are no longer in use.
const SPARE_BYTES: usize = 32 << 20;
const SPARE_GAMES: usize = 64;

/// A clone shares the tables until one of the two learns more.
#[derive(Clone, Default)]
pub(crate) struct Knowledge {
    stores: FxHashMap<Rules, Store>,
    pub(super) misere: Arc<MisereMemo>,
    pub(super) wholes: Arc<WholeMemo>,
    pub(super) proofs: ProofMemo,
    clock: u64,
    /// Whether to list fewer winning moves on a long board, where each is a whole copy of it.
    pub(super) is_sparing: bool,
}

impl Knowledge {
    /// For a caller that keeps many answers at once.
    pub(crate) fn sparing() -> Self {
        Self { is_sparing: true, ..Self::default() }
    }

    pub(super) fn store(&mut self, rules: &Rules) -> &mut Store {
        self.clock += 1;
        let store = self.stores.entry(rules.clone()).or_insert_with(|| Store::new(rules));
        store.last_used = self.clock;
        store
    }

    /// Takes over whatever `other` knows better.
    pub(crate) fn learn_from(&mut self, other: Self) {
        keep_better(&mut self.misere, other.misere, MisereMemo::size_in_bytes);
        keep_better(&mut self.wholes, other.wholes, WholeMemo::size_in_bytes);
        self.proofs.learn_from(other.proofs);
        for (rules, theirs) in other.stores {
            let last_used = self.stores.get(&rules).map(|store| store.last_used);
            let ours = self.store(&rules);
            if let (false, Some(last_used)) = (ours.learn_from(theirs), last_used) {
                ours.last_used = last_used;
            }
        }
    }

    /// Forgets every search, after one has filled the memory that searches may use.
    pub(crate) fn forget_searches(&mut self) {
        self.misere = Default::default();
        self.wholes = Default::default();
        self.stores.values_mut().for_each(Store::forget_searches);
    }

    /// Forgets the least recently used games outside `position`, beyond a small reserve.
    pub(crate) fn trim(&mut self, position: &Position) {
        let searched = self.misere.size_in_bytes() + self.wholes.size_in_bytes();
        if !position.is_misere() && searched > SPARE_BYTES {
            self.misere = Default::default();
            self.wholes = Default::default();
        }
        let in_use = |rules: &Rules| position.parts().iter().any(|part| part.rules == *rules);
        self.proofs.trim(in_use);
        let mut spare: Vec<_> = self.stores.iter().filter(|(rules, _)| !in_use(rules)).collect();
        spare.sort_by_key(|(_, store)| std::cmp::Reverse(store.last_used));
        let mut bytes = 0;
        let mut stale = Vec::new();
        // The latest always stays: the mex table may be showing it.
        for (rank, (rules, store)) in spare.into_iter().enumerate().skip(1) {
            bytes += store.size_in_bytes();
            if bytes > SPARE_BYTES || rank >= SPARE_GAMES {
                stale.push(rules.clone());
            }
        }
        for rules in stale {
            self.stores.remove(&rules);
        }
    }
}
