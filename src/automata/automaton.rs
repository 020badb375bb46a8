//! The automaton itself, with "and", "or" and "not".

use std::hash::Hash;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Alphabet, Numeration, Track, too_large};
use crate::game::{Budget, Solved};

pub(super) type StateId = u32;
/// The state from which nothing is accepted.
pub(super) const DEAD: StateId = 0;
pub(super) const START: StateId = 1;

/// These keep the work on one automaton within some 150 MB.
const MOST_ARROWS: usize = 1 << 22;
const MOST_STATES: usize = 1 << 19;

/// It reads the most significant digits first, ignores zeros in front, and accepts only strings
/// that are numbers in its numeration. It is as small as it can be, and its states are numbered in
/// one way, so two on the same tracks are equal just when their sets are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Automaton {
    pub(super) alphabet: Alphabet,
    /// A row for each state, with an entry for each letter.
    pub(super) arrows: Vec<StateId>,
    pub(super) accepting: Vec<bool>,
}

impl Automaton {
    /// Every state that `step` reaches from `start`, before any are merged.
    pub(super) fn explored<S: Clone + Eq + Hash>(
        alphabet: Alphabet,
        start: S,
        mut step: impl FnMut(&S, usize) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
        budget: &Budget,
    ) -> Solved<Self> {
        let mut ids = FxHashMap::from_iter([(start.clone(), START)]);
        let (mut states, mut arrows) = (vec![start], vec![DEAD; alphabet.size]);
        let mut accepting = vec![false];
        while let Some(state) = states.get(accepting.len() - 1).cloned() {
            if arrows.len() > MOST_ARROWS || states.len() > MOST_STATES {
                return Err(too_large());
            }
            let mut live = 0;
            arrows.extend((0..alphabet.size).map(|letter| {
                let Some(next) = step(&state, letter) else { return DEAD };
                live += 1;
                *ids.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    states.len() as StateId
                })
            }));
            accepting.push(accepts(&state));
            budget.spend(60 + 3 * alphabet.size as u64 + 12 * live)?;
        }
        Ok(Self { alphabet, arrows, accepting })
    }

    /// The set that some machine accepts, which has `None` for a state that fails. It is shown
    /// neither zeros in front nor strings that are no numbers, so it can break no rule of this type.
    pub(crate) fn reading<S: Clone + Eq + Hash>(
        alphabet: Alphabet,
        start: S,
        step: impl Fn(&S, usize) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
        budget: &Budget,
    ) -> Solved<Self> {
        let numeration = alphabet.numeration;
        let masks = numeration.multiplier().map(|_| {
            (alphabet.masks(|digit| digit > 0), alphabet.masks(|digit| numeration.is_full(digit)))
        });
        let checked_step = |(state, after_full): &(Option<S>, u32), letter: usize| {
            let (used, full) = masks.as_ref().map_or((0, 0), |it| (it.0[letter], it.1[letter]));
            match state {
                None if letter == 0 => Some((None, 0)),
                _ if used & after_full != 0 => None,
                _ => Some((Some(step(state.as_ref().unwrap_or(&start), letter)?), full)),
            }
        };
        let checked_accepts = |(state, after_full): &(Option<S>, u32)| {
            (*after_full == 0 || numeration.may_end_full())
                && accepts(state.as_ref().unwrap_or(&start))
        };
        Self::explored(alphabet, (None, 0), checked_step, checked_accepts, budget)?
            .minimised(budget)
    }

    /// Every tuple, or none.
    pub(crate) fn trivial(alphabet: Alphabet, holds: bool, budget: &Budget) -> Solved<Self> {
        Self::reading(alphabet, (), |_, _| holds.then_some(()), |_| holds, budget)
    }

    pub(crate) fn numeration(&self) -> Numeration {
        self.alphabet.numeration
    }

    pub(crate) fn tracks(&self) -> &[Track] {
        &self.alphabet.tracks
    }

    /// Without the one from which nothing is accepted.
    pub(crate) fn state_count(&self) -> usize {
        self.accepting.len() - 1
    }

    #[inline]
    pub(super) fn next(&self, state: StateId, letter: usize) -> StateId {
        self.arrows[state as usize * self.alphabet.size + letter]
    }

    pub(super) fn row(&self, state: StateId) -> &[StateId] {
        &self.arrows[state as usize * self.alphabet.size..][..self.alphabet.size]
    }

    pub(super) fn accepts_at(&self, state: StateId) -> bool {
        self.accepting[state as usize]
    }

    /// `numbers` has one for each track.
    pub(crate) fn contains(&self, numbers: &[u64]) -> bool {
        debug_assert_eq!(numbers.len(), self.tracks().len());
        let step = |state, letter| self.next(state, letter);
        self.accepts_at(match self.numeration() {
            Numeration::BINARY => {
                let length = u64::BITS - numbers.iter().fold(0, |all, n| all | n).leading_zeros();
                let letter =
                    |bit| numbers.iter().rfold(0, |rest, n| 2 * rest + (n >> bit & 1) as usize);
                (0..length).rev().map(letter).fold(START, step)
            }
            _ => self.alphabet.word(numbers).fold(START, step),
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.accepting.contains(&true)
    }

    /// Runs two automata side by side. Where `rule` can hold without one of them, the other must
    /// read all of its tracks, or nothing would check that they hold numbers.
    fn paired(&self, other: &Self, rule: fn(bool, bool) -> bool, budget: &Budget) -> Solved<Self> {
        let alphabet = self.alphabet.joined(&other.alphabet)?;
        let (ours, theirs) = (alphabet.seen_by(&self.alphabet), alphabet.seen_by(&other.alphabet));
        let (needs_ours, needs_theirs) = (!rule(false, true), !rule(true, false));
        let step = |&(a, b): &(StateId, StateId), letter: usize| {
            let (a, b) = (self.next(a, ours[letter]), other.next(b, theirs[letter]));
            let has_failed =
                (a == DEAD && (needs_ours || b == DEAD)) || (b == DEAD && needs_theirs);
            (!has_failed).then_some((a, b))
        };
        let accepts = |&(a, b): &(StateId, StateId)| rule(self.accepts_at(a), other.accepts_at(b));
        Self::explored(alphabet, (START, START), step, accepts, budget)
    }

    pub(crate) fn and(&self, other: &Self, budget: &Budget) -> Solved<Self> {
        self.paired(other, |a, b| a && b, budget)?.minimised(budget)
    }

    /// Whether some tuple is in both.
    pub(crate) fn meets(&self, other: &Self, budget: &Budget) -> Solved<bool> {
        Ok(!self.paired(other, |a, b| a && b, budget)?.is_empty())
    }

    pub(crate) fn without(&self, other: &Self, budget: &Budget) -> Solved<Self> {
        let ours = self.widened(other.tracks(), budget)?;
        ours.paired(other, |a, b| a && !b, budget)?.minimised(budget)
    }

    pub(crate) fn or(&self, other: &Self, budget: &Budget) -> Solved<Self> {
        self.either(other, |a, b| a || b, budget)
    }

    /// The tuples that are in just one of the two.
    pub(crate) fn differing(&self, other: &Self, budget: &Budget) -> Solved<Self> {
        self.either(other, |a, b| a != b, budget)
    }

    fn either(&self, other: &Self, rule: fn(bool, bool) -> bool, budget: &Budget) -> Solved<Self> {
        let (ours, theirs) =
            (self.widened(other.tracks(), budget)?, other.widened(self.tracks(), budget)?);
        ours.paired(&theirs, rule, budget)?.minimised(budget)
    }

    /// The tuples that are in any of some sets. Joining them in pairs keeps most of the work small.
    pub(crate) fn union(
        sets: impl IntoIterator<Item = Solved<Self>>,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Solved<Self> {
        match sets.into_iter().tree_reduce(|a, b| a?.or(&b?, budget)) {
            Some(all) => all?.widened(&alphabet.tracks, budget),
            None => Self::trivial(alphabet.clone(), false, budget),
        }
    }

    pub(crate) fn complement(&self, budget: &Budget) -> Solved<Self> {
        Self::trivial(self.alphabet.clone(), true, budget)?.without(self, budget)
    }

    /// The same set, which also reads these tracks and lets them be any numbers.
    pub(crate) fn widened(&self, tracks: &[Track], budget: &Budget) -> Solved<Self> {
        let new = tracks.iter().copied().filter(|track| !self.tracks().contains(track));
        match Alphabet::new(self.numeration(), new)? {
            none if none.tracks.is_empty() => Ok(self.clone()),
            new => self.and(&Self::trivial(new, true, budget)?, budget),
        }
    }

    /// The same set on other tracks. Where two tracks become one, their numbers must be equal.
    pub(crate) fn renamed(&self, name: impl Fn(Track) -> Track, budget: &Budget) -> Solved<Self> {
        let names = self.tracks().iter().map(|&track| name(track)).collect_vec();
        let alphabet = Alphabet::new(self.numeration(), names.iter().copied())?;
        if alphabet.tracks == names {
            return Ok(Self { alphabet, ..self.clone() });
        }
        let old_units = |new: Track| {
            let old = self.tracks().iter().filter(|&&old| name(old) == new);
            old.map(|&old| self.alphabet.unit(old)).sum()
        };
        let old_letters = alphabet.weighed(old_units);
        let step = |&state: &StateId, letter: usize| {
            Some(self.next(state, old_letters[letter] as usize)).filter(|&next| next != DEAD)
        };
        Self::explored(alphabet, START, step, |&state| self.accepts_at(state), budget)?
            .minimised(budget)
    }
}
