//! The two numbers of a tame position, which are all that matters when the last move loses.

use std::fmt;
use std::iter::Sum;

use itertools::Itertools;

use super::{Nimber, Outcome, mex};
use crate::figure::words;

/// A value together with the misère value: the same mex, but with 1 where there is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Genus {
    pub(crate) value: Nimber,
    /// Whether the two numbers are 0 and 1, either way round. Otherwise they are equal, and it is firm.
    pub(crate) is_fickle: bool,
}

impl Genus {
    pub(crate) fn of_nim_pile(size: Nimber) -> Self {
        Self { value: size, is_fickle: size.0 < 2 }
    }

    /// `None` if a position with these options is wild.
    pub(crate) fn from_options(options: &[Self]) -> Option<Self> {
        let mex_of = |number: fn(&Self) -> Nimber| mex(&options.iter().map(number).collect_vec());
        let (value, misere_value) = (mex_of(|it| it.value), mex_of(|it| it.misere_value()));
        let is_fickle = options.is_empty() || value.0 + misere_value.0 == 1;
        (is_fickle || value == misere_value).then_some(Self { value, is_fickle })
    }

    pub(crate) fn misere_value(self) -> Nimber {
        self.value ^ Nimber(self.is_fickle.into())
    }

    /// When the last move loses.
    pub(crate) fn outcome(self) -> Outcome {
        self.misere_value().outcome()
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { value: self.value ^ other.value, is_fickle: self.is_fickle && other.is_fickle }
    }

    pub(crate) fn temper(self) -> &'static str {
        if self.is_fickle { "fickle" } else { "firm" }
    }
}

impl Sum for Genus {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::of_nim_pile(Nimber::ZERO), Self::plus)
    }
}

/// As in *Winning Ways*, with the misère value raised: "0¹", "2²".
impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.value, words::superscript(self.misere_value().0))
    }
}
