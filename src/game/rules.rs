//! A whole game, as positions hold it.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::{Kind, Leaves, Part, Recurrence, RuleBoard, RuleNotation, RuleStates, RuleWords};
use crate::figure::words;
use crate::syntax::{Invention, Material, Tokens};

/// A game's mathematics, with its words and its board.
pub(crate) trait AnyGame: RuleNotation + RuleWords + RuleStates + RuleBoard {}

impl<G: RuleNotation + RuleWords + RuleStates + RuleBoard> AnyGame for G {}

/// A shared game, compared by its notation.
#[derive(Clone)]
pub(crate) struct Rules(Arc<SharedGame>);

struct SharedGame {
    // First, so that unequal rules are told apart without reading long notation.
    hash: u64,
    notation: String,
    ruleset: Box<dyn AnyGame>,
}

impl Rules {
    pub(crate) fn new(ruleset: impl AnyGame + 'static) -> Self {
        let notation = ruleset.notation();
        let hash = FxBuildHasher.hash_one(&notation);
        Self(Arc::new(SharedGame { hash, notation, ruleset: Box::new(ruleset) }))
    }

    pub(crate) fn is_pile(&self) -> bool {
        self.kind() == Kind::Pile
    }

    /// The same game as a typed rule, where its states have so many numbers.
    pub(crate) fn as_rule(&self, numbers: usize) -> Option<Invention> {
        let read =
            |text: String| Tokens::new(&text).ok()?.reader().invention(Material::Numbers).ok();
        self.invention().cloned().or_else(|| read(self.clauses(numbers)?))
    }

    /// The rule in words, and for a pile game some of its moves.
    pub(crate) fn echo(&self) -> String {
        if !self.is_pile()
            || matches!(self.recurrence(), Recurrence::Subtraction(_))
            || self.value_is_size()
        {
            return self.in_words();
        }
        let moves = |size: u64| Part::pile(self, size).first_moves(usize::MAX);
        let has_moves = |&size: &u64| self.checked(&[size]).is_ok() && !moves(size).is_empty();
        let Some(size) = (6..=12).find(has_moves) else { return self.in_words() };
        // Brackets keep the pieces of a split apart from the other items of the list.
        let item = |leaves: &Leaves| match leaves.len() {
            1 => self.name_leaves(leaves),
            _ => format!("({})", self.name_leaves(leaves)),
        };
        let left = moves(size).iter().map(item).collect_vec();
        format!(
            "{} From {size} you can leave {}.",
            self.in_words(),
            words::list(words::shortened(left, 8), "or")
        )
    }
}

impl Deref for Rules {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        &*self.0.ruleset
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.hash, &self.0.notation) == (other.0.hash, &other.0.notation)
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.hash);
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.notation)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
