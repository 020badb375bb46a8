//! Guesses at a game's P-positions or its values: proving them, refuting them, and finding one.

mod arena;
mod counting;
mod discovery;
mod embedding;
mod ground;
mod hints;
mod likely;
mod own_strategy;
mod phrases;
mod refutation;
mod residues;
mod ruling;
mod theorem;
mod theorem_words;
mod trial;
mod verdict;
mod walk;

use std::collections::BTreeSet;

pub(crate) use arena::Arena;
pub(crate) use discovery::{Discovery, DiscoveryOf, Status};
pub(crate) use ground::{deed, ground_in_words, strategy_in_words};
pub(crate) use hints::Hints;
pub(crate) use likely::WordedRule;
pub(crate) use own_strategy::{StrategyFate, StrategyOf, parse_move_case};
pub(crate) use phrases::{REMAINDER, cycle};
pub(crate) use refutation::{Breach, Refutation, tuple};
pub(crate) use residues::{CaseRow, Residues};
pub(crate) use theorem::{PatternProof, ProofOf, Staying};
pub(crate) use trial::{Certainty, Trial, TrialOf};
pub(crate) use verdict::Verdict;

use crate::analysis::Cell;
use crate::discover::Sought;
use crate::game::Outcome;
use crate::solve::{Budget, Solved, Stop};
use crate::syntax::{Condition, ParseError, Parsed, Piecewise, Reader, Tokens};

/// A claim about the positions of an arena.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Guess {
    /// They are P when this holds.
    Condition(Condition),
    /// These are P, and no others.
    Marked(BTreeSet<Vec<u64>>),
    Values(Piecewise),
}

/// Reads a condition on `n`, or on `a`, `b` and perhaps `c`.
pub(crate) fn parse_guess(text: &str) -> Parsed<Condition> {
    let tokens = Tokens::new(text)?;
    let reader = phrases::without_frame(tokens.reader());
    in_its_letters(&reader, |letters| reader.clone().guess(letters))
}

/// Reads some text with the letters that it uses.
fn in_its_letters<T>(
    reader: &Reader<'_>,
    read: impl Fn(&'static [&'static str]) -> Parsed<T>,
) -> Parsed<T> {
    let test = reader.clone().until("for");
    let uses = |letter: &str| {
        test.any(|word| {
            word.trim_start_matches(|c: char| c.is_ascii_digit()).trim_end_matches('φ') == letter
        })
    };
    let is_for_some = reader.any(|word| word == "some");
    if uses("k") && !is_for_some {
        let message = "A guess is about n, or a, b and c. To let k be any whole number, end with \
            “for some k”, as in n = 7k or n = 7k + 2 for some k.";
        return Err(ParseError::new(reader.rest(), message));
    }

    match ["n", "c", "b", "a"].into_iter().find(|letter| uses(letter)) {
        Some("n") => read(&["n"]),
        Some("c") => read(&["a", "b", "c"]),
        Some("b") => read(&["a", "b"]),
        // The "a" of "a multiple of 3" is no pile.
        Some(_) => read(&["n"]).or_else(|_| read(&["a", "b"])),
        // With no letter to go by, a fault should name them all.
        None => read(&["a", "b", "c", "n"]).and_then(|_| read(&["n"])),
    }
}

/// The same, or else a rule in plain words about positions of so many numbers.
pub(crate) fn parse_worded_guess(text: &str, letters: usize) -> Parsed<Condition> {
    parse_guess(text).or_else(|error| {
        let tokens = Tokens::new(text)?;
        let rule = phrases::reworded(phrases::without_frame(tokens.reader()), letters);
        rule.and_then(|rule| parse_guess(&rule).ok()).ok_or(error)
    })
}

/// Reads a formula for the values, in `n`, or in `a`, `b` and perhaps `c`.
pub(crate) fn parse_formula(text: &str) -> Parsed<Piecewise> {
    let tokens = Tokens::new(text)?;
    let mut reader = tokens.reader();
    // "g(n) =" only says what the formula is for.
    let mut ahead = reader.clone();
    if ahead.eat_any(&["g", "value"]) && (ahead.bracket(), ahead.eat("=")).1 {
        reader = ahead;
    }
    in_its_letters(&reader, |letters| reader.clone().piecewise(letters))
}

/// What a stored formula for the values starts with.
const VALUE: &str = "value = ";

impl Guess {
    /// A typed guess, as a lesson keeps it.
    pub(crate) fn stored(&self) -> String {
        match self {
            Self::Condition(condition) => condition.to_string(),
            Self::Values(formula) => format!("{VALUE}{formula}"),
            Self::Marked(_) => String::new(),
        }
    }

    pub(crate) fn read(stored: &str) -> Parsed<Self> {
        match stored.starts_with(VALUE) {
            true => parse_formula(stored).map(Self::Values),
            false => parse_guess(stored).map(Self::Condition),
        }
    }

    /// What it is a guess at.
    pub(crate) fn sought(&self) -> Sought {
        if let Self::Values(_) = self { Sought::Values } else { Sought::Outcomes }
    }

    pub(crate) fn says(&self, numbers: &[u64]) -> Solved<Outcome> {
        let is_p = match self {
            Self::Condition(condition) => condition.holds(numbers).map_err(senseless)?,
            Self::Values(_) => self.value(numbers)? == Some(0),
            Self::Marked(marked) => marked.contains(numbers),
        };
        Ok(if is_p { Outcome::P } else { Outcome::N })
    }

    /// The value that it gives, if it gives one.
    pub(crate) fn value(&self, numbers: &[u64]) -> Solved<Option<i128>> {
        let Self::Values(formula) = self else { return Ok(None) };
        formula.value(numbers).map_err(senseless)
    }

    fn is_right(&self, numbers: &[u64], truth: Cell) -> Solved<bool> {
        Ok(match self.sought() {
            Sought::Outcomes => self.says(numbers)?.is_p() == truth.outcome().is_p(),
            Sought::Values => self
                .value(numbers)?
                .is_some_and(|said| truth.value().is_some_and(|it| said == it.0.into())),
        })
    }

    fn cost(&self) -> u64 {
        match self {
            Self::Condition(condition) => 4 * condition.length(),
            Self::Values(formula) => 4 * formula.length(),
            Self::Marked(_) => Budget::MOVE,
        }
    }
}

fn senseless(fault: String) -> Stop {
    Stop::Fault(format!("The guess {fault}."))
}
