//! Testing a guess at the P-positions. A guess can be refuted here, but never proved.

mod arena;
mod likely;
mod phrases;
mod refutation;
mod walk;

use std::collections::BTreeSet;

pub(crate) use arena::Arena;
pub(crate) use likely::WordedRule;
pub(crate) use phrases::{REMAINDER, cycle};
pub(crate) use refutation::{Breach, Refutation};

use crate::analysis::{HidesNothing, Question};
use crate::figure::{Ink, Rich, rich, words};
use crate::game::{MOST_COINS, Outcome};
use crate::solve::{Budget, MAX_TABLE, Solved, Solver, Stop};
use crate::syntax::{Condition, ParseError, Parsed, Tokens};

/// Once it has a counterexample, a test goes on to larger boxes only within this much work.
const CHEAP: u64 = 300_000;

/// A claim about which positions are P.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Guess {
    Condition(Condition),
    /// These, and no others.
    Marked(BTreeSet<Vec<u64>>),
}

/// Reads a condition on `n`, or on `a`, `b` and perhaps `c`.
pub(crate) fn parse_guess(text: &str) -> Parsed<Condition> {
    let tokens = Tokens::new(text)?;
    let reader = phrases::without_frame(tokens.reader());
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
    let read = |letters| reader.clone().guess(letters);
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

/// How a guess fared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trial {
    /// Every position whose numbers are at most this was tried.
    pub(crate) checked_to: u64,
    pub(crate) has_draws: bool,
    pub(crate) refutation: Option<Refutation>,
}

impl Guess {
    pub(crate) fn says(&self, numbers: &[u64]) -> Solved<Outcome> {
        let is_p = match self {
            Self::Condition(condition) => condition
                .holds(numbers)
                .map_err(|fault| Stop::Fault(format!("The guess {fault}.")))?,
            Self::Marked(marked) => marked.contains(numbers),
        };
        Ok(if is_p { Outcome::P } else { Outcome::N })
    }

    fn cost(&self) -> u64 {
        match self {
            Self::Condition(condition) => 4 * condition.length(),
            Self::Marked(_) => Budget::MOVE,
        }
    }

    /// Tries every position whose numbers are at most `to`. Without `to` it tries about a million,
    /// or as many as the budget allows.
    ///
    /// The box of positions doubles, so that a slow game still shows an early counterexample.
    pub(crate) fn test(
        &self,
        arena: &Arena,
        to: Option<u64>,
        solver: &mut Solver,
    ) -> Solved<Trial> {
        let goal = to.unwrap_or(arena.usual_side().max(arena.least));
        if arena.is_of_heads() && goal > MOST_COINS {
            return Err(Stop::PastLimit(format!(
                "A head may not be past the limit of place {MOST_COINS}."
            )));
        }
        if arena.count(goal) > arena.count(1).saturating_add(MAX_TABLE) {
            return Err(Stop::PastLimit("This is more positions than the limit of 10^9.".into()));
        }
        let (mut checked_to, mut worst, mut side) =
            (None, None::<(u64, Vec<u64>)>, goal.min(arena.least.max(7)));
        let mut has_draws = false;
        let budget = solver.budget();
        loop {
            let tried = arena.visit(side, solver, |numbers, outcome| {
                if checked_to.is_some_and(|done| numbers.iter().all(|&number| number <= done))
                    || numbers.iter().any(|&number| number < arena.least)
                {
                    return Ok(());
                }
                budget.spend(self.cost())?;
                has_draws |= outcome.is_drawn();
                let total = numbers.iter().sum::<u64>();
                if worst.as_ref().is_none_or(|(least, first)| (total, numbers) < (*least, first))
                    && self.says(numbers)?.is_p() != outcome.is_p()
                {
                    worst = Some((total, numbers.to_vec()));
                }
                Ok(())
            });
            match tried {
                Ok(()) => checked_to = Some(side),
                Err(Stop::OverBudget | Stop::PastLimit(_))
                    if checked_to.is_some() && (to.is_none() || worst.is_some()) =>
                {
                    break;
                }
                Err(stop) => return Err(stop),
            }
            // No position outside the box has fewer counters than its side.
            let is_settled = worst.as_ref().is_some_and(|(total, _)| *total <= side);

            if side == goal || (is_settled && budget.spent() > CHEAP) {
                break;
            }
            side = (2 * side + 1).min(goal);
            budget.report(arena.count(side / 2) as f64 / arena.count(goal) as f64);
        }
        // The budget may be spent by now, and the reason takes little work beside the search.
        let refuted = |(_, numbers): (u64, Vec<u64>)| {
            solver.on_budget(Budget::new(Budget::DEFAULT), |solver| {
                Refutation::new(self, arena, numbers, solver)
            })
        };
        Ok(Trial {
            checked_to: checked_to.unwrap_or(0),
            has_draws,
            refutation: worst.map(refuted).transpose()?,
        })
    }
}

impl Trial {
    /// The result, and then the reason for it.
    pub(crate) fn in_words(&self, arena: &Arena) -> Vec<Rich> {
        if let Some(refutation) = &self.refutation {
            return refutation.in_words(arena);
        }
        let (with, each) = match arena.letters() {
            1 => (String::new(), String::new()),
            count => (
                format!("With {}, ", words::count(count, arena.noun())),
                format!(" in each {}", arena.noun()),
            ),
        };
        let from = if arena.least > 0 { format!("from {} ", arena.least) } else { String::new() };
        let holds =
            words::capitalised(&format!("{with}the guess holds {from}up to {}", self.checked_to));
        let uncovered = "Some moves lead to positions that this guess does not cover. \
            A proof must label those too.";
        let method = match self.has_draws {
            true => "Some of the other positions are draws. To prove it, show that from each of its \
                P-positions the second player can force the game to end with a win, and that from no other can they."
                .into(),
            false => format!(
                "To prove it, show three things. The guess calls every position without a move {}. No \
                 move joins two of its P-positions. Each of its N-positions that has a move can move to one \
                 of its P-positions.{}",
                arena.ending().at_the_end(),
                if arena.always_ends() { "" } else { " Show too that the winner can make play end." }
            ),
        };
        [
            rich![Rich::inked(holds, Ink::P), each, "."],
            format!("That is evidence, not a proof. {method}").into(),
        ]
        .into_iter()
        .chain(arena.can_be_left().then(|| uncovered.into()))
        .collect()
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct TrialOf(pub(crate) Guess, pub(crate) Arena);

/// A guess is tested only when that is asked for.
impl HidesNothing for TrialOf {}

impl Question for TrialOf {
    type Answer = Trial;
    /// Someone is waiting, and a smaller box is an answer too.
    fn budget(&self) -> u64 {
        Budget::DEFAULT / 4
    }

    fn answer(&self, solver: &mut Solver) -> Solved<Trial> {
        let to = match &self.0 {
            Guess::Condition(_) => None,
            Guess::Marked(marked) => marked.iter().flatten().copied().max(),
        };
        self.0.test(&self.1, to, solver)
    }
}
