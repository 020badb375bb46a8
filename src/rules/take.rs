//! Typed rules: take any k from a pile of n that meets a condition.

use std::sync::OnceLock;

use super::subtraction;
use crate::game::{Moves, Recurrence, Rules, Ruleset, State};
use crate::syntax::{Condition, Parsed, Reader, Tokens};

/// Faults in piles up to this size are found as the text is read. The solver finds later ones.
const CHECKED_AT_ONCE: u64 = 40;
const PHRASES: [(&[&str], &str); 2] =
    [(&["at most half", "up to half"], "k <= n/2"), (&["at least half"], "2*k >= n")];

struct Take {
    condition: Condition,
    /// The smallest pile for which the condition fails to be true or false, and why.
    early_fault: OnceLock<Option<(u64, String)>>,
}

/// Whether the text that is left is meant as a condition and not as a set.
pub(crate) fn at_condition(reader: &Reader<'_>) -> bool {
    reader.any(|text| {
        matches!(
            text.trim_start_matches(|c: char| c.is_ascii_digit()),
            "k" | "n" | "half" | "<" | ">" | "=" | "≤" | "≥"
        )
    })
}

pub(crate) fn take(reader: Reader<'_>) -> Parsed<Rules> {
    if !at_condition(&reader) {
        return subtraction(reader);
    }
    let says = |phrases: &[&str]| {
        let mut ahead = reader.clone();
        ahead.eat_any(phrases) && ahead.finish("").is_ok()
    };
    let condition = match PHRASES.iter().find(|(phrases, _)| says(phrases)) {
        Some((_, meaning)) => Tokens::new(meaning)?.reader().condition(&["n", "k"])?,
        None => reader.condition(&["n", "k"])?,
    };
    Ok(Rules::new(Take { condition, early_fault: OnceLock::new() }))
}

impl Ruleset for Take {
    fn notation(&self) -> String {
        format!("take{{{}}}", self.condition)
    }

    fn shorthand(&self) -> String {
        self.condition.to_string()
    }

    fn title(&self) -> String {
        format!("Take {}", self.condition)
    }

    fn in_words(&self) -> String {
        let rounding =
            if self.condition.to_string().contains('/') { " (rounding down)" } else { "" };
        format!("Take k from a pile of n, where {}{rounding}.", self.condition.in_words())
    }

    fn moves<'a>(&'a self, state: &'a State) -> Moves<'a> {
        let n = state.size();
        // The solver refuses a pile whose condition has a fault, so none is met here.
        let takes = (1..=n).filter(move |&k| self.condition.holds(&[n, k]) == Ok(true));
        Box::new(takes.map(move |k| State::pile(n - k).alone()))
    }

    fn recurrence(&self) -> Recurrence<'_> {
        Recurrence::Condition(&self.condition)
    }

    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        let fault_in = |n: u64| {
            (1..=n).find_map(|k| self.condition.holds(&[n, k]).err()).map(|fault| (n, fault))
        };
        match self.early_fault.get_or_init(|| (1..=CHECKED_AT_ONCE).find_map(fault_in)) {
            Some((pile, fault)) if *pile <= numbers[0] => Err(format!("The rule {fault}.")),
            _ => Ok(State::pile(numbers[0])),
        }
    }
}
