//! Putting a pattern into the notation. Words are found on a sample and then held against the whole
//! pattern. Wherever they differ from it joins the sample.

use itertools::Itertools;

use super::cases::{Case, in_cases};
use super::condition::{Description, Index};
use super::quantity::Vocabulary;
use super::sample::Sample;
use super::search::Sought;
use super::table::{Point, Table};
use crate::automata::{Automaton, Numeration};
use crate::figure::{Rich, rich};
use crate::game::{Budget, Rules, Solved};
use crate::prove::{Claim, Values, stated, stated_values};
use crate::syntax::{Condition, Parsed, Piecewise, Reader, Tokens};

/// The steps that may go on the words for a pattern, and again on its strategy.
pub(crate) const WORDING: u64 = 400_000_000;
/// How often the sample may grow.
pub(super) const ROUNDS: usize = 8;
/// The most that a condition may cost. One that is only observed must be far shorter, since a long
/// one can be made to fit anything.
const LONGEST: u32 = 100;
const LONGEST_OBSERVED: u32 = 22;
const MOST_OBSERVED_CASES: usize = 3;
/// For one, two and three numbers, how far a sample is scattered.
const SCATTER: [u64; 3] = [5_000, 250, 60];

/// The letters for a position of so many numbers.
pub(crate) fn letters(size: usize) -> &'static [&'static str] {
    if size == 1 { &["n"] } else { &["a", "b", "c"][..size] }
}

/// Words as they were put, and what the notation reads in them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase<T> {
    pub(crate) text: String,
    pub(crate) meaning: T,
}

impl<T> Phrase<T> {
    /// `None` if it is past a limit of the notation.
    pub(super) fn read(text: String, read: impl FnOnce(Reader<'_>) -> Parsed<T>) -> Option<Self> {
        let meaning = read(Tokens::new(&text).ok()?.reader()).ok()?;
        Some(Self { text, meaning })
    }
}

/// A pattern in the notation of a guess.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Wording {
    Condition(Phrase<Condition>),
    Formula(Phrase<Piecewise>),
}

/// Conditions are compared by their text.
impl Eq for Wording {}

impl Wording {
    /// Words that are proved to agree with a claim on all of `domain`, if there are short ones.
    pub(crate) fn of(
        claim: &Claim,
        sought: Sought,
        domain: &Automaton,
        budget: &Budget,
    ) -> Solved<Option<Self>> {
        let found = budget.try_within(WORDING, |share| match (claim, sought) {
            (Claim::Values(values), Sought::Values) => {
                Ok(formula_for(values, domain, share)?.map(Self::Formula))
            }
            _ => Ok(condition_for(&claim.p_positions(share)?, domain, share)?.map(Self::Condition)),
        });
        found.map(Option::flatten)
    }

    /// Short words that fit a table, and may be wrong past it.
    pub(crate) fn observed(table: &Table, sought: Sought, budget: &Budget) -> Solved<Option<Self>> {
        let found = budget.try_within(WORDING / 2, |share| match sought {
            Sought::Outcomes => Ok(observed_condition(table, share)?.map(Self::Condition)),
            Sought::Values => Ok(observed_formula(table, share)?.map(Self::Formula)),
        });
        found.map(Option::flatten)
    }

    /// What a game says of its own piles.
    pub(crate) fn known(rules: &Rules, sought: Sought) -> Option<Self> {
        let [condition, formula] = rules.known_pattern()?;
        match sought {
            Sought::Outcomes => {
                Phrase::read(condition, |reader| reader.guess(letters(1))).map(Self::Condition)
            }
            Sought::Values => {
                Phrase::read(formula, |reader| reader.piecewise(letters(1))).map(Self::Formula)
            }
        }
    }

    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Condition(phrase) => &phrase.text,
            Self::Formula(phrase) => &phrase.text,
        }
    }

    pub(crate) fn in_words(&self) -> Rich {
        match self {
            Self::Condition(it) => {
                rich!["A position is P exactly when ", it.meaning.as_math(), "."]
            }
            Self::Formula(it) => rich!["The value is ", it.meaning.as_math(), "."],
        }
    }
}

/// What holding some words against a pattern has shown.
enum Held {
    Right,
    /// The sample has grown by where they are wrong.
    Wrong,
    Untold,
}

impl Sample<'_> {
    fn hold(&mut self, errors: Option<Automaton>, budget: &Budget) -> Solved<Held> {
        Ok(match errors {
            Some(errors) if errors.is_empty() => Held::Right,
            Some(errors) if self.add_errors(&errors, budget)? => Held::Wrong,
            _ => Held::Untold,
        })
    }

    fn hold_to_table(
        &mut self,
        table: &Table,
        cost: u64,
        is_right: impl Fn(Point, u32) -> bool,
        budget: &Budget,
    ) -> Solved<Held> {
        budget.spend(table.side.pow(table.size as u32) * 8 * cost)?;
        let errors =
            table.entries().filter(|&(point, label)| !is_right(point, label)).collect_vec();
        errors
            .iter()
            .step_by(errors.len() / 16 + 1)
            .for_each(|error| self.add_with_neighbours(error.0));
        Ok(if errors.is_empty() { Held::Right } else { Held::Wrong })
    }

    /// A condition that costs at most `most` for the positions whose label is 0.
    fn condition(
        &self,
        numeration: Option<Numeration>,
        most: u32,
        budget: &Budget,
    ) -> Solved<Option<Phrase<Condition>>> {
        let features = Vocabulary::new(self, numeration).features();
        budget.spend((20 * features.len() * self.points.len()) as u64)?;
        let (yes, no): (Vec<Index>, Vec<Index>) =
            (0..self.points.len() as Index).partition(|&it| self.labels[it as usize] == 0);

        let (found, letters) =
            (Description::find(&features, [&yes, &no], most, budget)?, letters(self.size));
        Ok(found.and_then(|found| {
            Phrase::read(found.written(letters[0]), |reader| reader.guess(letters))
        }))
    }

    /// A formula for the labels.
    fn formula(
        &self,
        numeration: Option<Numeration>,
        budget: &Budget,
    ) -> Solved<Option<Phrase<Piecewise>>> {
        let (vocabulary, letters) = (Vocabulary::new(self, numeration), letters(self.size));
        let menu = (0..)
            .zip(&self.labels)
            .map(|(index, &label)| (index, [label as i64][..].into()))
            .collect();
        let (menus, amounts, features) = ([menu], vocabulary.amounts(), vocabulary.features());
        let using =
            |amounts| in_cases(&menus, self.points.len(), (amounts, &features, letters[0]), budget);
        let cost = |cases: &[Case]| cases.iter().map(|case| 1 + case.cost).sum::<u32>();
        // A list of where each value comes is easier to read than terms that only happen to fit.
        let cases = match using(&amounts)? {
            Some(clever) if clever.len() == 1 => Some(clever),
            clever => match (clever, using(&amounts[..1])?) {
                (Some(clever), Some(listed)) if 2 * cost(&clever) <= cost(&listed) => Some(clever),
                (clever, listed) => listed.or(clever),
            },
        };
        let Some(cases) =
            cases.filter(|all| numeration.is_some() || all.len() <= MOST_OBSERVED_CASES)
        else {
            return Ok(None);
        };
        let pieces = cases.iter().map(|case| match &case.guard {
            Some(guard) => format!("{} if {guard}", case.terms[0]),
            None if cases.len() > 1 => format!("else {}", case.terms[0]),
            None => case.terms[0].to_string(),
        });
        Ok(Phrase::read(pieces.format("; ").to_string(), |reader| reader.piecewise(letters)))
    }

    fn refined<T>(
        mut self,
        put: impl Fn(&Self) -> Solved<Option<Phrase<T>>>,
        hold: impl Fn(&mut Self, &T) -> Solved<Held>,
    ) -> Solved<Option<Phrase<T>>> {
        for _ in 0..ROUNDS {
            let Some(phrase) = put(&self)? else { break };
            match hold(&mut self, &phrase.meaning)? {
                Held::Right => return Ok(Some(phrase)),
                Held::Wrong => {}
                Held::Untold => break,
            }
        }
        Ok(None)
    }
}

/// A condition that holds of just those of `domain` that are in `set`, if there is a short one.
fn condition_for(
    set: &Automaton,
    domain: &Automaton,
    budget: &Budget,
) -> Solved<Option<Phrase<Condition>>> {
    let (size, numeration) = (domain.tracks().len(), set.numeration());
    let examples =
        |it: Point| domain.contains(&it[..size]).then(|| u64::from(!set.contains(&it[..size])));
    let mut sample = Sample::new(size, &examples, SCATTER[size - 1]).with_periods(u64::MAX);
    sample.add_members(&set.and(domain, budget)?, SCATTER[size - 1], budget)?;
    sample.add_edges(set, budget)?;
    sample.refined(
        |sample| sample.condition(Some(numeration), LONGEST, budget),
        |sample, condition| {
            let said = stated(condition, size, numeration, budget)?.ok();
            sample.hold(
                said.map(|said| said.differing(set, budget)?.and(domain, budget)).transpose()?,
                budget,
            )
        },
    )
}

/// A formula that gives the value of each position of `domain`, if there is a short one.
fn formula_for(
    values: &Values,
    domain: &Automaton,
    budget: &Budget,
) -> Solved<Option<Phrase<Piecewise>>> {
    let (size, numeration) = (domain.tracks().len(), values.numeration());
    // If the budget runs out here, the next step says so.
    let examples =
        |it: Point| values.of(&it[..size], budget).ok()?.filter(|_| domain.contains(&it[..size]));
    let sample = Sample::new(size, &examples, SCATTER[size - 1]);
    let sample =
        if let Values::Levels(_) = values { sample.with_periods(u64::MAX) } else { sample };
    sample.refined(
        |sample| sample.formula(Some(numeration), budget),
        |sample, formula| {
            let said = stated_values(formula, size, numeration, budget)?.ok();
            let errors = said.map(|said| said.differing(values, budget)).transpose()?.flatten();
            sample.hold(errors.map(|errors| errors.and(domain, budget)).transpose()?, budget)
        },
    )
}

/// A short condition that holds of just the positions of a table whose label is 0.
fn observed_condition(table: &Table, budget: &Budget) -> Solved<Option<Phrase<Condition>>> {
    fitted_condition(table, None, LONGEST_OBSERVED, budget)
}

/// The same as a set, for the prover. Words can be read off a far smaller table than an automaton.
pub(super) fn set_by_words(
    table: &Table,
    numeration: Numeration,
    budget: &Budget,
) -> Solved<Option<Automaton>> {
    let Some(phrase) = fitted_condition(table, Some(numeration), 2 * LONGEST_OBSERVED, budget)?
    else {
        return Ok(None);
    };
    Ok(stated(&phrase.meaning, table.size, numeration, budget)?.ok())
}

fn fitted_condition(
    table: &Table,
    numeration: Option<Numeration>,
    most: u32,
    budget: &Budget,
) -> Solved<Option<Phrase<Condition>>> {
    let examples = |it: Point| table.get(it).map(|label| label.min(1).into());
    let mut sample = Sample::new(table.size, &examples, table.side).with_periods(table.side);
    let members = table.entries().filter(|entry| entry.1 == 0).collect_vec();
    members
        .iter()
        .step_by(members.len() / 160 + 1)
        .for_each(|member| sample.add_with_neighbours(member.0));
    sample.refined(
        |sample| sample.condition(numeration, most, budget),
        |sample, condition: &Condition| {
            let is_right =
                |point: Point, label| condition.holds(&point[..table.size]) == Ok(label == 0);
            sample.hold_to_table(table, condition.length(), is_right, budget)
        },
    )
}

/// A short formula for the labels of a table.
fn observed_formula(table: &Table, budget: &Budget) -> Solved<Option<Phrase<Piecewise>>> {
    let examples = |it: Point| table.get(it).map(u64::from);
    Sample::new(table.size, &examples, table.side).with_periods(table.side).refined(
        |sample| sample.formula(None, budget),
        |sample, formula: &Piecewise| {
            let is_right = |point: Point, label: u32| {
                formula.value(&point[..table.size]) == Ok(Some(label.into()))
            };
            sample.hold_to_table(table, formula.length(), is_right, budget)
        },
    )
}
