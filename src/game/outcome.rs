//! Who wins.

use std::fmt;

use crate::figure::{Ink, Rich};

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outcome {
    /// The previous player wins, so the player to move loses.
    P,
    /// The next player, who is to move, wins.
    N,
    /// Neither can force a win, so play goes on for ever. Only a game with a cycle has these.
    D,
}

impl Outcome {
    /// In order of height.
    pub(crate) const ALL: [Self; 3] = [Self::P, Self::N, Self::D];

    /// Whether the player to move is better off than with `other`.
    pub(crate) fn is_better_than(self, other: Self) -> bool {
        matches!((self, other), (Self::N, Self::D | Self::P) | (Self::D, Self::P))
    }

    /// For picking out the P-positions. Where what is said of the rest matters, match instead.
    pub(crate) fn is_p(self) -> bool {
        match self {
            Self::P => true,
            Self::N | Self::D => false,
        }
    }

    pub(crate) fn is_drawn(self) -> bool {
        match self {
            Self::D => true,
            Self::P | Self::N => false,
        }
    }

    /// Where it stands on a scale that has no values.
    pub(crate) fn height(self) -> u64 {
        match self {
            Self::P => 0,
            Self::N => 1,
            Self::D => 2,
        }
    }

    /// The same result from the other player's side.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::P => Self::N,
            Self::N => Self::P,
            Self::D => Self::D,
        }
    }

    /// The verdict, as a sentence that names a player.
    pub(crate) fn verdict(self) -> &'static str {
        match self {
            Self::P => "The player to move loses",
            Self::N => "The player to move wins",
            Self::D => "Neither player can force a win",
        }
    }

    /// "a P-position", "an N-position" or "a draw".
    pub(crate) fn position(self) -> &'static str {
        match self {
            Self::P => "a P-position",
            Self::N => "an N-position",
            Self::D => "a draw",
        }
    }

    pub(crate) fn ink(self) -> Ink {
        match self {
            Self::P => Ink::P,
            Self::N => Ink::N,
            Self::D => Ink::D,
        }
    }

    pub(crate) fn wash(self) -> Ink {
        match self {
            Self::P => Ink::PWash,
            Self::N => Ink::NWash,
            Self::D => Ink::DWash,
        }
    }

    /// The fill and the ink of an entry in a table, where N is too common to stand out.
    pub(crate) fn tile(self) -> (Ink, Ink) {
        match self {
            Self::P | Self::D => (self.wash(), self.ink()),
            Self::N => (Ink::Page, Ink::Text),
        }
    }

    /// Its letter, in its colour.
    pub(crate) fn letter(self) -> Rich {
        Rich::inked(self, self.ink())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::P => "P",
            Self::N => "N",
            Self::D => "D",
        })
    }
}
