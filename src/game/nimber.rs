//! Values, and the mex.

use std::fmt;
use std::iter::Sum;
use std::ops::BitXor;

use super::Outcome;
use crate::figure::Rich;
use crate::syntax::NumberSet;

/// The value of a position in normal play: the size of the Nim pile that it plays like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Nimber(pub(crate) u64);

impl Nimber {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn outcome(self) -> Outcome {
        if self == Self::ZERO { Outcome::P } else { Outcome::N }
    }

    /// The bit worth 2 to the power `column`.
    pub(crate) fn bit(self, column: u32) -> bool {
        self.0 >> column & 1 == 1
    }

    /// How many binary digits it has; 0 has none.
    pub(crate) fn width(self) -> u32 {
        u64::BITS - self.0.leading_zeros()
    }

    /// The nim-product: the mex of a′⊗b ⊕ a⊗b′ ⊕ a′⊗b′ over all smaller a′ and b′.
    pub(crate) fn times(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        if a.min(b) < 2 {
            return Self(a * b);
        }
        // Split both at F = 2^half, a Fermat power of two, for which F ⊗ F = F ⊕ F/2.
        let half = Self(a | b).width().next_power_of_two() / 2;
        let [[a1, a0], [b1, b0]] = [a, b].map(|n| [Self(n >> half), Self(n & ((1 << half) - 1))]);
        let low = a0.times(b0);
        let high = (a0 ^ a1).times(b0 ^ b1) ^ low;
        Self(high.0 << half) ^ low ^ a1.times(b1).times(Self(1 << (half - 1)))
    }

    /// The columns that hold a 1, from the left.
    pub(crate) fn ones(self) -> impl Iterator<Item = u32> + Clone {
        (0..self.width()).rev().filter(move |&column| self.bit(column))
    }
}

impl BitXor for Nimber {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// The nim-sum.
impl Sum for Nimber {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::ZERO, Self::bitxor)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Nimber> for Rich {
    fn from(value: Nimber) -> Self {
        value.0.into()
    }
}

/// The minimum excludant: the least whole number that is not among `values`.
pub(crate) fn mex(values: &[Nimber]) -> Nimber {
    let mut seen = vec![false; values.len()];
    for value in values.iter().filter(|value| value.0 < values.len() as u64) {
        seen[value.0 as usize] = true;
    }
    Nimber(seen.iter().take_while(|&&seen| seen).count() as u64)
}

/// The mex of a finite set, whose runs may be too long to list.
pub(crate) fn mex_of_set(set: &NumberSet) -> Nimber {
    Nimber(set.runs().next().filter(|run| *run.start() == 0).map_or(0, |run| run.end() + 1))
}
