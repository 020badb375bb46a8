//! How sure a pattern is, in the same three words wherever it is shown.

use super::ground::proved_line;
use super::{Arena, Certainty, Discovery, Guess, Status, Trial};
use crate::figure::{Ink, Rich, rich};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Proved,
    Observed,
    False,
}

impl Verdict {
    pub(crate) fn headline(self, arena: &Arena) -> Rich {
        match self {
            Self::Proved => rich![Rich::inked("✓ ", Ink::P), proved_line(arena.least)],
            Self::Observed => Rich::strong("Observed so far. Not proved."),
            Self::False => Rich::inked("× False.", Ink::N),
        }
    }
}

impl Trial {
    pub(crate) fn verdict(&self) -> Verdict {
        match (&self.refutation, &self.certainty) {
            (Some(_), _) | (_, Certainty::FailsLater(_)) => Verdict::False,
            (None, Certainty::Proved(_)) => Verdict::Proved,
            (None, Certainty::Tested(_)) => Verdict::Observed,
        }
    }
}

impl Discovery {
    /// There is none when no pattern was found.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        match self.status {
            Status::Proved(_) => Some(Verdict::Proved),
            Status::Observed(_) => Some(Verdict::Observed),
            Status::NotFound(_) => None,
        }
    }
}

impl Guess {
    /// What a typed guess claims.
    pub(crate) fn as_theorem(&self) -> Option<Rich> {
        match self {
            Self::Condition(condition) => {
                Some(rich!["A position is P exactly when ", condition.as_math(), "."])
            }
            Self::Values(formula) => Some(rich!["The value is ", formula.as_math(), "."]),
            Self::Marked(_) => None,
        }
    }
}
