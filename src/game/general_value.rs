//! Values in games that need not end (Smith; Fraenkel and Perl).

use std::fmt;
use std::sync::Arc;

use super::{Nimber, Outcome};
use crate::figure::{Rich, words};

/// The generalised Sprague-Grundy value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GeneralValue {
    Finite(Nimber),
    /// With the finite values that one move can leave, in order.
    Infinite(Arc<[Nimber]>),
}

impl GeneralValue {
    pub(crate) fn finite(&self) -> Option<Nimber> {
        match self {
            Self::Finite(value) => Some(*value),
            Self::Infinite(_) => None,
        }
    }

    /// Who wins it beside other parts whose values are finite, and add up to `rest`.
    pub(crate) fn outcome_beside(&self, rest: Nimber) -> Outcome {
        match self {
            Self::Finite(value) => (*value ^ rest).outcome(),
            Self::Infinite(exits) if exits.contains(&rest) => Outcome::N,
            Self::Infinite(_) => Outcome::D,
        }
    }
}

/// "2", "∞" or "∞(0, 2)".
impl fmt::Display for GeneralValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finite(value) => value.fmt(f),
            Self::Infinite(exits) if exits.is_empty() => f.write_str("∞"),
            Self::Infinite(exits) => {
                let listed = words::abridged(exits.iter().copied(), 8, "other");
                write!(f, "∞({})", Rich::join(listed, ", "))
            }
        }
    }
}
