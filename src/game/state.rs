//! The state of one part of a position.

use std::ops::Deref;

use smallvec::SmallVec;

/// A short list of whole numbers, whose meaning the rules give: a pile's size, or row lengths.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct State(SmallVec<[u64; 2]>);

/// What a move leaves of a part: one state, or several if it splits. An emptied pile stays, as 0.
pub(crate) type Leaves = SmallVec<[State; 2]>;

impl State {
    pub(crate) fn pile(size: u64) -> Self {
        Self(SmallVec::from_slice(&[size]))
    }

    /// The size of a pile.
    pub(crate) fn size(&self) -> u64 {
        self[0]
    }

    /// How many counters a pile must lose to become the one smaller pile in `leaves`.
    pub(crate) fn taken_to_leave(&self, leaves: &[Self]) -> Option<u64> {
        let [left] = leaves else { return None };
        self.size().checked_sub(left.size()).filter(|&taken| taken > 0)
    }

    /// This state with the number in one slot changed.
    pub(crate) fn with(&self, slot: usize, number: u64) -> Self {
        let mut changed = self.clone();
        changed.0[slot] = number;
        changed
    }

    /// The first slot in which two states differ.
    pub(crate) fn first_change(&self, other: &Self) -> usize {
        self.iter().zip(other.iter()).take_while(|(a, b)| a == b).count()
    }

    /// This state as all that a move leaves.
    pub(crate) fn alone(self) -> Leaves {
        let mut leaves = Leaves::new();
        leaves.push(self);
        leaves
    }
}

impl Deref for State {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl FromIterator<u64> for State {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Self {
        Self(numbers.into_iter().collect())
    }
}
