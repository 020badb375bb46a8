//! Typed rules: take any k from a pile of n that meets a condition.

use std::sync::OnceLock;

use itertools::Itertools;

use super::nim;
use super::subtraction::taking_from;
use crate::figure::words;
use crate::game::{
    Budget, FoundMoves, Piece, Recurrence, RuleBoard, RuleNotation, RuleStates, RuleWords, Rules,
    Ruleset, State, Stop,
};
use crate::syntax::{Amount, Condition, Invention, ParseError, Parsed, Reader};

/// Faults in piles up to this size are found as the text is read. The solver finds later ones.
const CHECKED_AT_ONCE: u64 = 40;
/// What it costs to try one number against one token of a rule.
const STEPS_PER_TOKEN: u64 = 4;

struct Take {
    condition: Condition,
    /// The same rule, as the solver goes through it.
    invention: Invention,
    /// The smallest pile for which the condition fails to be true or false, and why.
    early_fault: OnceLock<Option<(u64, String)>>,
}

pub(super) fn take(reader: Reader<'_>) -> Parsed<Rules> {
    Ok(taking(reader.amount()?))
}

/// The same without braces round it, where `n <= 3` could be about the pile or about what is taken.
pub(crate) fn take_in_words(reader: Reader<'_>) -> Parsed<Rules> {
    let (span, is_in_words) = (reader.rest(), reader.at_word());
    match reader.amount()? {
        Amount::Condition(condition) if !condition.mentions("k") => {
            let message = format!(
                "Here n is the pile and k is the number taken, and this says nothing of k. To take \
                 any number from such a pile, write take{{{condition}}}."
            );
            Err(ParseError::new(span, message))
        }
        Amount::Set(set) if is_in_words && set.complement().is_some_and(|rest| rest.is_empty()) => {
            Ok(nim())
        }
        amount => Ok(taking(amount)),
    }
}

fn taking(amount: Amount) -> Rules {
    match amount {
        Amount::Set(set) => taking_from(set),
        Amount::Condition(condition) => Rules::new(Take {
            invention: Invention::taking(&condition),
            condition,
            early_fault: OnceLock::new(),
        }),
    }
}

impl Ruleset for Take {
    fn moves<'a>(&'a self, state: &'a State, budget: &'a Budget) -> FoundMoves<'a> {
        let (n, steps) = (state.size(), STEPS_PER_TOKEN * self.condition.length());
        if n.saturating_mul(steps) > Budget::DEFAULT {
            let why = "This pile is past the limit for a typed rule. Try a smaller one.";
            return Box::new(std::iter::once(Err(Stop::PastLimit(why.into()))));
        }
        let tried = move |k: u64| {
            budget.spend(steps)?;
            let holds = self
                .condition
                .holds(&[n, k])
                .map_err(|fault| Stop::Fault(format!("The rule {fault}.")))?;
            Ok(holds.then(|| State::pile(n - k).alone()))
        };
        Box::new(
            (1..=n).map(tried).filter_map(Result::transpose).take_while_inclusive(Result::is_ok),
        )
    }

    fn allows(&self, state: &State, leaves: &[State]) -> bool {
        state
            .taken_to_leave(leaves)
            .is_some_and(|k| self.condition.holds(&[state.size(), k]) == Ok(true))
    }

    fn recurrence(&self) -> Recurrence<'_> {
        Recurrence::Rule(&self.invention)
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

impl RuleNotation for Take {
    fn clauses(&self, _: usize) -> Option<String> {
        Some(format!("n -> n - k for k in 1..n if {}", self.condition))
    }

    fn notation(&self) -> String {
        format!("take{{{}}}", self.condition)
    }

    fn shorthand(&self) -> String {
        if self.condition.mentions("k") { self.condition.to_string() } else { self.notation() }
    }
}

impl RuleWords for Take {
    fn title(&self) -> String {
        match self.condition.as_formula() {
            Some(formula) => format!("Take {formula}"),
            None => words::beginning(&format!("Take k, where {}", self.condition.in_words()), 60),
        }
    }

    fn in_words(&self) -> String {
        let rounding = if self.condition.rounds_down() { " (rounding down)" } else { "" };
        format!("Take k ≥ 1 from a pile of n, where {}{rounding}.", self.condition.in_words())
    }
}

impl RuleStates for Take {}

impl RuleBoard for Take {
    fn piece(&self) -> Piece {
        Piece::Match
    }
}
