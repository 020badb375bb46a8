//! Finding a winning move for every position that has one, in a few cases, and having them proved.

use itertools::Itertools;

use super::cases::{Case, Choices, Menu, in_cases};
use super::condition::Index;
use super::quantity::Vocabulary;
use super::sample::Sample;
use super::table::Point;
use super::tidy::Collected;
use super::words::{Phrase, ROUNDS, letters};
use crate::automata::Automaton;
use crate::game::{Budget, Solved};
use crate::prove::{Certificate, Claim, MoveCase, Prover, Source, Way};
use crate::syntax::{Loop, RuleTerm};

/// For one, two and three numbers, how far a sample is scattered. Each choice in it is tried.
const SCATTER: [u64; 3] = [400, 60, 14];
/// The most choices that are tried of one clause in one position.
const MOST_CHOICES: usize = 3_000;

/// Goes through the choices of one clause in one position.
struct Chooser<'a> {
    way: &'a Way,
    ranges: &'a [Loop],
    from: &'a [u64],
    /// What each letter stands for.
    values: [i64; 32],
    /// The relations that hold the winning moves with as many parts.
    winning: &'a [&'a Automaton],
    tried: usize,
    found: Vec<Choices>,
}

impl Chooser<'_> {
    fn value(&self, term: &RuleTerm) -> Option<i64> {
        term.as_ref().expr().whole(&self.values).ok()?.try_into().ok()
    }

    /// Whether the choices as they stand make a winning move. `None` if they leave a negative number.
    fn wins(&self) -> Option<bool> {
        let results = self.way.clause().results.iter().flatten();
        let results: Choices =
            results.map(|term| self.value(term).filter(|&it| it >= 0)).collect::<Option<_>>()?;
        let left = self.way.parts.iter().flat_map(|sources| sources.iter().zip(self.from)).map(
            |(source, &kept)| match source {
                Source::Result(index) => results[*index] as u64,
                Source::Kept => kept,
                Source::Empty => 0,
            },
        );
        let numbers: smallvec::SmallVec<[u64; 12]> =
            self.from.iter().copied().chain(left).collect();
        Some(self.winning.iter().any(|moves| moves.contains(&numbers)))
    }

    /// Returns whether any choice from this depth on leaves no negative number.
    fn choose(&mut self, depth: usize) -> bool {
        let Some(range) = self.ranges.get(depth) else {
            self.tried += 1;
            let wins = self.wins();
            if wins == Some(true) {
                self.found.push(
                    self.ranges.iter().map(|range| self.values[range.letter.index()]).collect(),
                );
            }
            return wins.is_some();
        };
        let Some(first) = self.value(&range.from) else { return false };
        let usual = first.saturating_add(self.from.iter().sum::<u64>() as i64 + 12);
        let last = range.to.as_ref().and_then(|to| self.value(to)).unwrap_or(usual);
        let mut has_been_natural = false;
        for choice in first..=last {
            self.values[range.letter.index()] = choice;
            let is_natural = self.tried < MOST_CHOICES && self.choose(depth + 1);
            if self.tried >= MOST_CHOICES || (has_been_natural && !is_natural) {
                break;
            }
            has_been_natural |= is_natural;
            self.tried += 1;
        }
        has_been_natural
    }
}

/// The winning choices of one clause in each position.
fn menu(way: &Way, points: &[Point], winning: &[Automaton], budget: &Budget) -> Solved<Menu> {
    let (ranges, size, mut menu) = (way.clause().every_range(), way.parts[0].len(), Vec::new());
    let winning =
        winning.iter().filter(|it| it.tracks().len() == size * (1 + way.parts.len())).collect_vec();
    for (index, point) in points.iter().enumerate() {
        let mut values = [0; 32];
        for (letter, &place) in way.clause().pattern.iter().zip(&way.picked) {
            values[letter.index()] = point[place] as i64;
        }
        let from = &point[..size];
        let mut chooser = Chooser {
            way,
            ranges: &ranges,
            from,
            values,
            winning: &winning,
            tried: 0,
            found: Vec::new(),
        };
        chooser.choose(0);
        budget.spend(100 * chooser.tried as u64)?;
        menu.extend(chooser.found.into_iter().map(|choices| (index as Index, choices)));
    }
    Ok(menu)
}

/// A case as the prover reads it, with its terms put into its clause.
fn move_case(case: &Case, way: &Way, letters: &'static [&'static str]) -> Option<MoveCase> {
    let term = |text: String| Some(Phrase::read(text, |reader| reader.term(letters))?.meaning);
    let letter = |place: usize| Some(Collected::letter(letters.get(place)?));
    let (clause, ranges) = (way.clause(), way.clause().every_range());
    let meaning =
        |variable: usize| match clause.pattern.iter().position(|it| it.index() == variable) {
            Some(at) => letter(way.picked[at]),
            None => {
                let choice = ranges.iter().position(|range| range.letter.index() == variable)?;
                Collected::of(term(case.terms[choice].to_string())?.expr(), &letter)
            }
        };
    let results = clause.results.iter().flatten().collect_vec();
    let number = |(place, source): (usize, &Source)| match source {
        Source::Result(index) => {
            term(Collected::of(results[*index].as_ref().expr(), &meaning)?.to_string())
        }
        Source::Kept => term(letters[place].into()),
        Source::Empty => term("0".into()),
    };
    let parts = way
        .parts
        .iter()
        .map(|sources| sources.iter().enumerate().map(number).collect())
        .collect::<Option<_>>()?;
    let guard = match &case.guard {
        Some(text) => Some(Phrase::read(text.clone(), |reader| reader.guess(letters))?.meaning),
        None => None,
    };
    Some(MoveCase { guard, parts })
}

/// Cases that have been proved to give a winning move from each of `domain` that has one, if a few
/// will do. The claim is a true one.
pub(crate) fn strategy(
    prover: &Prover,
    proof: (&Claim, Option<&Certificate>),
    domain: &Automaton,
    budget: &Budget,
) -> Solved<Option<Vec<MoveCase>>> {
    let (size, letters) = (prover.setting.size, letters(prover.setting.size));
    let positions = prover.needing_a_move(proof, budget)?.and(domain, budget)?;
    let winning = prover.winning_moves(proof, budget)?;
    let is_won =
        |it: Point| domain.contains(&it[..size]).then(|| positions.contains(&it[..size]).into());
    let periods = Sample::new(size, &is_won, 1).with_periods(u64::MAX).periods;
    let examples = |it: Point| positions.contains(&it[..size]).then_some(0);
    let mut sample = Sample::new(size, &examples, SCATTER[size - 1]);
    sample.periods = periods;
    for _ in 0..ROUNDS {
        let menus: Vec<Menu> = prover
            .ways
            .iter()
            .map(|way| menu(way, &sample.points, &winning, budget))
            .try_collect()?;
        if menus.iter().flatten().map(|entry| entry.0).unique().count() < sample.points.len() {
            break;
        }
        let vocabulary = Vocabulary::new(&sample, Some(proof.0.numeration()));
        let (amounts, features) = (vocabulary.amounts(), vocabulary.features());
        budget.spend((8 * (amounts.len() + features.len()) * sample.points.len()) as u64)?;
        let Some(cases) =
            in_cases(&menus, sample.points.len(), (&amounts, &features, letters[0]), budget)?
        else {
            break;
        };
        let cases: Option<Vec<_>> =
            cases.iter().map(|case| move_case(case, &prover.ways[case.menu], letters)).collect();
        let Some(cases) = cases else { break };
        match prover.strategy_gaps(&cases, &positions, &winning, budget)? {
            Ok(gaps) if gaps.is_empty() => return Ok(Some(cases)),
            Ok(gaps) if sample.add_errors(&gaps, budget)? => {}
            _ => break,
        }
    }
    Ok(None)
}
