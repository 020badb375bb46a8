//! Ways to solve states of any size without looking at their moves.

use super::{Disguise, Leaves, Moves, Nimber, State};
use crate::figure::{Rich, rich};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Citation {
    /// As it stands in a sentence: "Wythoff's theorem", "the colon principle".
    pub(crate) name: &'static str,
    /// What Nimlab uses of it without giving the argument.
    pub(crate) quoted: Quoted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quoted {
    Nothing,
    /// Only what is named here.
    Part(&'static str),
    All,
}

impl Citation {
    pub(crate) fn proved(name: &'static str) -> Self {
        Self { name, quoted: Quoted::Nothing }
    }

    pub(crate) fn quoted(name: &'static str) -> Self {
        Self { name, quoted: Quoted::All }
    }

    pub(crate) fn in_words(self) -> Rich {
        let status = match self.quoted {
            Quoted::Nothing => String::new(),
            Quoted::Part(part) => format!(" ({part} is quoted, not proved here)"),
            Quoted::All => " (quoted, not proved here)".into(),
        };
        rich![Rich::strong(self.name), status]
    }
}

/// g(n + period) = g(n) + saltus for every n ≥ preperiod, with the period and the preperiod as
/// small as they can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub(crate) preperiod: u64,
    pub(crate) period: u64,
    pub(crate) saltus: u64,
}

/// A move, and how it was found.
pub(crate) struct Finding {
    pub(crate) leaves: Leaves,
    pub(crate) method: Rich,
    pub(crate) lines: Vec<Rich>,
}

/// A theorem of normal play. It knows the P-positions at least, and perhaps every value.
pub(crate) trait Theorem {
    fn citation(&self) -> Citation;

    /// The value, or `None` where all that it says is that the value is not 0.
    fn value(&self, state: &State) -> Option<Nimber>;

    /// Whether it gives every value. Otherwise it speaks only of P and N.
    fn gives_values(&self) -> bool {
        true
    }

    /// All the moves from `state` that leave the value `target`, if it has a way to find them.
    /// Without one, the solver tries each move.
    fn moves_to<'a>(&'a self, state: &'a State, target: Nimber) -> Option<Moves<'a>>;

    /// A move to the smaller value `target`, where finding one takes a method of its own.
    fn finding(&self, _state: &State, _target: Nimber) -> Option<Finding> {
        None
    }

    /// Whether the values that it does not give are quick to work out for `state` and its options.
    fn is_small(&self, _state: &State) -> bool {
        true
    }

    /// The theorem in a sentence or two, for any state.
    fn statement(&self) -> Rich;

    /// How to win, for someone who has only played, where the statement would be too hard.
    fn advice(&self) -> Vec<Rich> {
        Vec::new()
    }

    /// Paragraphs that apply it to `state`.
    fn working(&self, state: &State) -> Vec<Rich>;

    /// The Nim piles that `state` hides, if the game is Nim in disguise.
    fn disguise(&self, _state: &State) -> Option<Disguise> {
        None
    }

    /// For a pile game, the pattern that its formula makes.
    fn repeat(&self) -> Option<Repeat> {
        None
    }

    /// The slopes of the rays that the P-positions of a two-number game lie along.
    fn rays(&self) -> &[f64] {
        &[]
    }
}
