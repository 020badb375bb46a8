//! The argument by all the cases, for a pattern that depends only on remainders.

use itertools::{Itertools, iproduct};

use super::theorem::Sets;
use crate::automata::{Automaton, Form};
use crate::game::Solved;

/// For one number, and for more.
const LARGEST_MODULUS: [u64; 2] = [36, 8];
/// The most changes that one case may list, and the most cases for P.
const MOST_CHANGES: usize = 10;
const MOST_P_CASES: usize = 8;
/// The pattern of one number may start as late as this. The positions before it are cases of their own.
const LATEST_START: u64 = 20;

/// Weights for a position's numbers, and the number that their sum is divided by.
pub(crate) type Key = ([i16; 3], u64);

/// The positions that have some remainders.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CaseRow {
    /// One for each key.
    pub(crate) remainders: Vec<u64>,
    pub(crate) is_p: bool,
    /// In a P case, each way in which a move can change the sums. Otherwise one change in the numbers
    /// themselves that is a winning move throughout, if there is one.
    pub(crate) changes: Vec<Vec<i64>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Residues {
    pub(crate) keys: Vec<Key>,
    /// The cases are about one number from here up.
    pub(crate) from: u64,
    /// Whether the changes in the P cases are exact. If not, only their remainders are known.
    pub(crate) is_exact: bool,
    pub(crate) rows: Vec<CaseRow>,
}

fn sum(weights: &[i16], numbers: impl IntoIterator<Item = i64>) -> i128 {
    weights
        .iter()
        .zip(numbers)
        .map(|(&weight, number)| i128::from(weight) * i128::from(number))
        .sum()
}

fn remainders(keys: &[Key], numbers: &[u64]) -> Vec<u64> {
    keys.iter()
        .map(|(weights, modulus)| {
            sum(weights, numbers.iter().map(|&it| it as i64)).rem_euclid((*modulus).into()) as u64
        })
        .collect()
}

/// The simplest first.
fn candidates(size: usize) -> Vec<Vec<Key>> {
    let lines = iproduct!(0..=2, -2..=2, -1..=1).map(<[i16; 3]>::from);
    let lines = lines
        .filter(|it| it[size..].iter().all(|&w| w == 0) && it.iter().find(|&&w| w != 0) > Some(&0));
    let lines = lines
        .sorted_by_key(|it| it.iter().map(|w| 2 * w.abs() + i16::from(*w < 0)).sum::<i16>())
        .collect_vec();
    let single = iproduct!(2..=LARGEST_MODULUS[usize::from(size > 1)], &lines)
        .map(|(modulus, &line)| vec![(line, modulus)]);
    let unit = |place: usize| std::array::from_fn(|it| i16::from(it == place));
    let apart = std::iter::repeat_n(2..=[1, 4, 2][size - 1], size).multi_cartesian_product();
    single
        .chain(apart.map(|moduli| {
            moduli.into_iter().enumerate().map(|(place, it)| (unit(place), it)).collect()
        }))
        .collect()
}

impl Sets<'_> {
    fn class(&self, keys: &[Key], remainders: &[u64], from: u64) -> Solved<Automaton> {
        let late = self.zero(&(Form::from(from as i64) - self.before(&[1])), true)?;
        keys.iter().zip(remainders).try_fold(
            self.covered.and(&late, self.budget)?,
            |class, ((weights, modulus), &rest)| {
                class.and(
                    &Automaton::multiple(
                        self.numeration(),
                        &(self.before(weights) - rest as i64),
                        (*modulus).into(),
                        self.budget,
                    )?,
                    self.budget,
                )
            },
        )
    }

    /// The moves that change each sum by so much, or by as much but for a multiple of its modulus.
    fn changing(&self, keys: &[Key], change: &[i64], is_exact: bool) -> Solved<Automaton> {
        let one = |((weights, modulus), &by): (&Key, &i64)| match self.after(weights)
            - self.before(weights)
            - by
        {
            gap if is_exact => self.zero(&gap, false),
            gap => Automaton::multiple(self.numeration(), &gap, (*modulus).into(), self.budget),
        };
        keys.iter()
            .zip(change)
            .map(one)
            .reduce(|a, b| a?.and(&b?, self.budget))
            .expect("there is a key")
    }

    /// Every way in which some moves change the sums, if there are few.
    fn changes(
        &self,
        mut moves: Automaton,
        keys: &[Key],
        is_exact: bool,
    ) -> Solved<Option<Vec<Vec<i64>>>> {
        let mut found = Vec::new();
        while !moves.is_empty() {
            let Some(example) = moves.example(self.budget)?.filter(|_| found.len() < MOST_CHANGES)
            else {
                return Ok(None);
            };
            let (from, to) = example.split_at(example.len() / 2);
            let by = |(weights, modulus): &Key| match sum(
                weights,
                to.iter().zip(from).map(|(&to, &from)| to as i64 - from as i64),
            ) as i64
            {
                by if is_exact => by,
                by => -(-by).rem_euclid(*modulus as i64),
            };
            let change = keys.iter().map(by).collect_vec();
            moves = moves.without(&self.changing(keys, &change, is_exact)?, self.budget)?;
            found.push(change);
        }
        Ok(Some(
            found
                .into_iter()
                .sorted_by_key(|it| it.iter().map(|by| by.abs()).collect_vec())
                .collect(),
        ))
    }

    /// One change in the numbers that is a winning move from all of a class that needs one.
    fn way_in(&self, class: &Automaton) -> Solved<Option<Vec<i64>>> {
        let needy = class.and(&self.needy, self.budget)?;
        let moves = self.winning.and(&needy, self.budget)?;
        let units = (0..self.size)
            .map(|place| (std::array::from_fn(|it| i16::from(it == place)), 1))
            .collect_vec();
        for example in moves.members_within(0..=255, self.budget)?.ascending().take(6) {
            let change = (0..self.size)
                .map(|it| example[self.size + it] as i64 - example[it] as i64)
                .collect_vec();
            if needy.is_covered_by(
                &[&moves.and(&self.changing(&units, &change, true)?, self.budget)?],
                self.budget,
            )? {
                return Ok(Some(change));
            }
        }
        Ok(None)
    }

    /// Where the pattern of a sample starts to depend on these remainders alone.
    fn start_for(&self, keys: &[Key]) -> Option<u64> {
        let (mut seen, mut start) = (rustc_hash::FxHashMap::default(), 0);
        for (numbers, is_p) in self.sample.iter().rev() {
            if *seen.entry(remainders(keys, numbers)).or_insert(is_p) != is_p {
                start = start.max(numbers[0] + 1);
                (self.size == 1 && start <= LATEST_START).then_some(())?;
            }
        }
        Some(start)
    }

    pub(super) fn residues(&self) -> Solved<Option<Residues>> {
        let budget = self.budget;
        let fitting = candidates(self.size)
            .into_iter()
            .filter_map(|keys| Some((self.start_for(&keys)?, keys)));
        let Some((start, keys)) = fitting.min_by_key(|it| it.0) else { return Ok(None) };
        let exact = self.changes(self.steps.clone(), &keys, true)?;
        // From `from` on, no move reaches a position before the pattern's start.
        let from = match (start, &exact) {
            (0, _) => 0,
            (_, Some(changes)) => {
                start + changes.iter().map(|it| it[0].min(0).unsigned_abs()).fold(0, u64::max)
            }
            (_, None) => return Ok(None),
        };
        let mut rows = Vec::new();
        for remainders in keys.iter().map(|key| 0..key.1).multi_cartesian_product() {
            let (whole, class) =
                (self.class(&keys, &remainders, start)?, self.class(&keys, &remainders, from)?);
            let is_p = whole.meets(&self.set, budget)?;
            let changes = match is_p {
                _ if class.is_empty() => continue,
                true if !whole.without(&self.set, budget)?.is_empty() => return Ok(None),
                true => self.changes(self.steps.and(&class, budget)?, &keys, exact.is_some())?,
                false => Some(Vec::from_iter(self.way_in(&class)?)),
            };
            let Some(changes) = changes else { return Ok(None) };
            rows.push(CaseRow { remainders, is_p, changes });
        }
        let p_cases = rows.iter().filter(|row| row.is_p).count();
        let is_readable = (1..=MOST_P_CASES).contains(&p_cases)
            && p_cases < rows.len()
            && from <= 2 * LATEST_START;
        Ok(is_readable.then_some(Residues { keys, from, is_exact: exact.is_some(), rows }))
    }
}

impl Residues {
    pub(crate) fn row_of(&self, numbers: &[u64]) -> Option<&CaseRow> {
        let own = remainders(&self.keys, numbers);
        self.rows.iter().find(|row| row.remainders == own)
    }

    /// The remainders after one of a row's changes.
    pub(crate) fn landing(&self, row: &CaseRow, change: &[i64]) -> Vec<u64> {
        let moved = |(index, (weights, modulus)): (usize, &Key)| {
            let by =
                if row.is_p { change[index].into() } else { sum(weights, change.iter().copied()) };
            (i128::from(row.remainders[index]) + by).rem_euclid((*modulus).into()) as u64
        };
        self.keys.iter().enumerate().map(moved).collect()
    }

    /// Whether each case that is not P has its winning move.
    pub(crate) fn has_ways_in(&self) -> bool {
        self.rows.iter().all(|row| row.is_p || !row.changes.is_empty())
    }
}
