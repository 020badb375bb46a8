//! The search for a pattern: guess from a table, try to prove the guess, and go on to a larger table.

use std::rc::Rc;

use itertools::Itertools;

use super::learn::learn;
use super::sieve::Sieve;
use super::stretches::by_stretches;
use super::table::{Table, repeats};
use super::words::set_by_words;
use crate::automata::{Automaton, Numeration, Track};
use crate::game::{Budget, Solved};
use crate::prove::{Certificate, Claim, Prover, Scale, Values};

/// For one, two and three numbers. Each is just past some place of several numerations.
const SIDES: [&[u64]; 3] = [&[256, 4_200, 66_000], &[36, 75, 150, 300, 730, 2_048], &[17, 35, 90]];
/// The table on which words are tried too.
const WORDS_FROM: [u64; 3] = [4_200, 150, 35];
/// A table is slow to get past a number in the rules that is larger than this.
const FAR: u64 = 2_000;
/// Values are learnt one by one if none is as large as this.
const MOST_LEVELS: u32 = 32;
/// One guess may take this share of what is left.
const SHARE: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sought {
    Outcomes,
    Values,
}

/// A claim that has been proved.
pub(crate) struct Found {
    pub(crate) claim: Claim,
    pub(crate) certificate: Certificate,
    /// The largest number in the table that it was guessed from.
    pub(crate) checked_to: u64,
}

/// The likeliest first. With more numbers, a large base makes too many letters.
fn numerations(prover: &Prover) -> Vec<Numeration> {
    let usual = [Numeration::BINARY, Numeration::Base(3), Numeration::Zeckendorf, Numeration::Pell];
    let is_no_power =
        |base: &u8| Numeration::with_power((*base).into()).is_some_and(|it| it.1 == 1);
    let large = (5..=Numeration::LARGEST_BASE).filter(is_no_power).map(Numeration::Base);
    let count = [usize::MAX, usual.len(), 2][prover.setting.size - 1];
    [prover.home].into_iter().chain(usual.into_iter().chain(large).take(count)).unique().collect()
}

/// The ways to read a table.
#[derive(Clone, Copy)]
enum Reading {
    Period,
    Labels(Numeration),
    Graph(Numeration, Scale),
    Words(Numeration),
}

impl Reading {
    fn all(prover: &Prover, sought: Sought, with_words: bool) -> Vec<Self> {
        let in_numeration = |numeration| {
            let scales = [Scale::Plain, Scale::Exponent].into_iter().filter(move |&scale| {
                sought == Sought::Values
                    && (scale == Scale::Plain || numeration == Numeration::BINARY)
            });
            [Self::Labels(numeration)]
                .into_iter()
                .chain(scales.map(move |it| Self::Graph(numeration, it)))
        };
        let period = (prover.setting.size == 1).then_some(Self::Period);
        // Values are of most use in binary, where they can be added.
        let count =
            if sought == Sought::Values && prover.setting.size > 1 { 2 } else { usize::MAX };
        let words = (with_words && sought == Sought::Outcomes).then_some(Self::Words(prover.home));
        period
            .into_iter()
            .chain(numerations(prover).into_iter().take(count).flat_map(in_numeration))
            .chain(words)
            .collect()
    }

    fn guess(self, table: &Table, sought: Sought, budget: &Budget) -> Solved<Option<Claim>> {
        let claim = |labels: &[u32], level: &dyn Fn(u32) -> Solved<Automaton>| {
            let largest = labels.iter().copied().filter(|&it| it != Table::NONE).fold(0, u32::max);
            Ok(match sought {
                Sought::Outcomes => Some(Claim::Outcomes(level(0)?)),
                Sought::Values if largest >= MOST_LEVELS => None,
                Sought::Values => {
                    Some(Claim::Values(Values::Levels((0..=largest).map(level).try_collect()?)))
                }
            })
        };
        match self {
            Self::Period => {
                let labels = table.row(0..table.side, 0, 0);
                let Some(repeating) = repeats(labels) else { return Ok(None) };
                claim(labels, &|label| {
                    Automaton::repeating(
                        Track(0),
                        repeating,
                        |n| labels[n as usize] == label,
                        budget,
                    )
                })
            }
            Self::Labels(numeration) => match learn(table, numeration, None, budget)? {
                Some(skeleton) => {
                    claim(&skeleton.labels, &|label| skeleton.accepting(label, budget))
                }
                None => Ok(None),
            },
            Self::Words(numeration) => {
                Ok(set_by_words(table, numeration, budget)?.map(Claim::Outcomes))
            }
            Self::Graph(numeration, scale) => {
                let graph = learn(table, numeration, Some(scale), budget)?
                    .map(|it| it.accepting(0, budget));
                Ok(graph.transpose()?.map(|graph| Claim::Values(Values::Graph(graph, scale))))
            }
        }
    }
}

/// `tabulate` makes the table of some side the slow way, on the budget that it is given.
pub(crate) fn discover(
    prover: &Prover,
    sought: Sought,
    tabulate: &mut dyn FnMut(u64, &Rc<Budget>) -> Solved<Table>,
    budget: &Budget,
) -> Solved<Option<Found>> {
    let has_far_threshold = prover.ways.iter().any(|way| way.rule.largest_constant() > FAR);
    if sought == Sought::Outcomes && has_far_threshold {
        let found = budget.try_within(budget.left() / 4 * 3, |share| {
            let Some(claim) = by_stretches(prover, share)?.map(Claim::Outcomes) else {
                return Ok(None);
            };
            Ok(prover.prove(&claim, share)?.map(|certificate| Found {
                claim,
                certificate,
                checked_to: 0,
            }))
        })?;
        if let Some(found) = found.flatten() {
            return Ok(Some(found));
        }
    }
    let mut sieve = if sought == Sought::Outcomes { Sieve::new(prover, budget)? } else { None };
    // A game of one number that grows has its whole pattern below where it stops.
    let least =
        sieve.as_ref().filter(|_| prover.setting.size == 1).map_or(0, |it| 2 * it.floor() + 8);
    let mut failed = Vec::new();
    for side in SIDES[prover.setting.size - 1].iter().map(|&side| side.max(least)).dedup() {
        let table = budget.try_within(budget.left() / 4 * 3, |share| match &mut sieve {
            Some(sieve) => sieve.table(side, share),
            None => tabulate(side, share),
        })?;
        let Some(table) = table else { break };
        for reading in Reading::all(prover, sought, side == WORDS_FROM[prover.setting.size - 1]) {
            let found = budget.try_within(budget.left() / SHARE, |share| {
                let Some(claim) =
                    reading.guess(&table, sought, share)?.filter(|it| !failed.contains(it))
                else {
                    return Ok(None);
                };
                failed.push(claim.clone());
                if let (Some(sieve), Claim::Outcomes(set)) = (&mut sieve, &claim)
                    && set.numeration() != Numeration::BINARY
                    && !sieve.bears_out(set, side, share)?
                {
                    return Ok(None);
                }
                let certificate = prover.prove(&claim, share)?;
                Ok(certificate.map(|certificate| Found {
                    claim,
                    certificate,
                    checked_to: side - 1,
                }))
            })?;
            if let Some(found) = found.flatten() {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}
