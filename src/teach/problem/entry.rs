//! What a blank takes, and what has been put in it.

use std::fmt;

use crate::game::{Move, Outcome, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    /// Anything typed. The problem reads it when it is checked.
    Text,
    /// The same, for a rule in so many letters.
    Rule {
        letters: usize,
    },
    /// One digit, with a key for each up to `largest`.
    Digit {
        largest: u64,
    },
    /// Any number, a digit at a time.
    Number,
    Outcome {
        can_draw: bool,
    },
    /// A list of moves in this position. It may rightly be empty.
    Moves(Position),
}

impl Input {
    /// Who wins `position`. A draw is offered only where play need not end.
    pub(crate) fn outcome_of(position: &Position) -> Self {
        Self::Outcome { can_draw: !position.must_end() }
    }

    /// The outcomes to choose from. There are none unless it takes an outcome.
    pub(crate) fn outcomes(&self) -> &'static [Outcome] {
        match self {
            Self::Outcome { can_draw: true } => &[Outcome::P, Outcome::N, Outcome::D],
            Self::Outcome { can_draw: false } => &[Outcome::P, Outcome::N],
            _ => &[],
        }
    }

    pub(crate) fn accepts(&self, entry: &Entry) -> bool {
        match (self, entry) {
            (Self::Text | Self::Rule { .. }, Entry::Text(_)) => true,
            (Self::Digit { .. } | Self::Number, Entry::Number(_)) => true,
            (Self::Outcome { .. }, Entry::Outcome(outcome)) => self.outcomes().contains(outcome),
            (Self::Moves(position), Entry::Moves(moves)) => {
                moves.iter().all(|mv| position.allows(mv))
            }
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    Text(String),
    Number(u64),
    Outcome(Outcome),
    Moves(Vec<Move>),
}

impl Entry {
    pub(crate) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub(crate) fn number(&self) -> Option<u64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Outcome(outcome) => Some(*outcome),
            _ => None,
        }
    }

    fn is_empty(&self) -> bool {
        match self {
            Self::Text(text) => text.is_empty(),
            Self::Moves(moves) => moves.is_empty(),
            Self::Number(_) | Self::Outcome(_) => false,
        }
    }
}

/// As it stands in a box. Moves need their position to be worded: see `Form::in_words`.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Outcome(outcome) => outcome.fmt(f),
            Self::Moves(moves) => moves.len().fmt(f),
        }
    }
}

/// An answer: what is in each blank of a form, by the blank's number.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entries(Vec<Option<Entry>>);

impl Entries {
    pub(crate) fn get(&self, blank: usize) -> Option<&Entry> {
        self.0.get(blank)?.as_ref()
    }

    /// An emptied blank is stored as one that was never filled, so that equal answers compare equal.
    pub(crate) fn set(&mut self, blank: usize, entry: Option<Entry>) {
        if self.0.len() <= blank {
            self.0.resize(blank + 1, None);
        }
        self.0[blank] = entry.filter(|entry| !entry.is_empty());
        while self.0.last() == Some(&None) {
            self.0.pop();
        }
    }

    pub(crate) fn text(&self, blank: usize) -> &str {
        match self.get(blank) {
            Some(Entry::Text(text)) => text,
            _ => "",
        }
    }

    pub(crate) fn outcome(&self, blank: usize) -> Option<Outcome> {
        self.get(blank)?.outcome()
    }

    pub(crate) fn moves(&self, blank: usize) -> &[Move] {
        match self.get(blank) {
            Some(Entry::Moves(moves)) => moves,
            _ => &[],
        }
    }

    /// Adds a move to a list, or takes it out if it is there.
    pub(crate) fn toggle(&mut self, blank: usize, mv: Move) {
        let mut moves = self.moves(blank).to_vec();
        if let Some(index) = moves.iter().position(|listed| listed.is_like(&mv)) {
            moves.remove(index);
        } else {
            moves.push(mv);
        }
        self.set(blank, Some(Entry::Moves(moves)));
    }

    /// Every blank up to the last that is filled.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Option<&Entry>> {
        self.0.iter().map(Option::as_ref)
    }
}

impl<T: Into<Option<Entry>>> FromIterator<T> for Entries {
    fn from_iter<All: IntoIterator<Item = T>>(all: All) -> Self {
        let mut entries = Self::default();
        for (blank, entry) in all.into_iter().enumerate() {
            entries.set(blank, entry.into());
        }
        entries
    }
}
