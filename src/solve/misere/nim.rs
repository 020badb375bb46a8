//! Nim, when the last move loses.

use crate::game::{Move, Nimber, Outcome, Part, Position};

/// What Bouton's rule for misère Nim looks at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MisereNim {
    pub(crate) sizes: Vec<Nimber>,
    /// How many piles have more than one counter, and how many have exactly one.
    pub(crate) large: usize,
    pub(crate) single: usize,
}

impl MisereNim {
    pub(super) fn of(position: &Position) -> Option<Self> {
        let size = |part: &Part| part.rules.value_is_size().then(|| Nimber(part.state.size()));
        let sizes: Vec<Nimber> = position.parts().iter().map(size).collect::<Option<_>>()?;
        let count = |test: fn(u64) -> bool| sizes.iter().filter(|size| test(size.0)).count();
        Some(Self { large: count(|size| size > 1), single: count(|size| size == 1), sizes })
    }

    pub(crate) fn sum(&self) -> Nimber {
        self.sizes.iter().copied().sum()
    }

    /// P exactly when the nim-sum is 0 with a large pile, or 1 without one.
    pub(crate) fn outcome(&self) -> Outcome {
        (self.sum() ^ Nimber((self.large == 0).into())).outcome()
    }

    pub(in crate::solve) fn winning_moves(&self) -> Vec<Move> {
        let sum = self.sum();
        let winning = |(part, size): (usize, &Nimber)| {
            let others = sum ^ *size;
            // With no other large pile, `others` is 0 or 1, and the move must leave no large pile.
            let is_last = self.large == usize::from(size.0 > 1);
            let target = others.0 ^ u64::from(is_last);
            (target < size.0).then(|| Move::to_size(part, target))
        };
        self.sizes.iter().enumerate().filter_map(winning).collect()
    }
}
