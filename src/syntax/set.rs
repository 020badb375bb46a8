//! Sets of whole numbers.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{MAX_PILE, NamedSet};
use crate::figure::words;

/// A union of ranges and named sets. Ranges are kept whole, so `1..10^18` costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NumberSet {
    /// In order, and neither overlapping nor touching.
    runs: Vec<RangeInclusive<u64>>,
    named: Vec<NamedSet>,
}

impl NumberSet {
    pub(crate) fn new(
        runs: impl IntoIterator<Item = RangeInclusive<u64>>,
        named: Vec<NamedSet>,
    ) -> Self {
        let runs = runs.into_iter().sorted_by_key(|run| *run.start());
        Self { runs: joined(runs).collect(), named: named.into_iter().sorted().dedup().collect() }
    }

    pub(super) fn union(&self, other: &Self) -> Self {
        let runs = self.runs.iter().chain(&other.runs).cloned();
        Self::new(runs, [&self.named[..], &other.named].concat())
    }

    /// Runs of members, in order of their starts. They may overlap, and there may be no end to them.
    pub(crate) fn runs(&self) -> impl Iterator<Item = RangeInclusive<u64>> {
        let named = self.named.iter().map(|set| set.members()).kmerge().map(|n| n..=n);
        // Named members are not joined: `odd` and `even` together would make one endless run.
        self.runs.iter().cloned().merge_by(named, |a, b| a.start() <= b.start())
    }

    /// The runs that were written out, in order.
    pub(crate) fn listed(&self) -> &[RangeInclusive<u64>] {
        &self.runs
    }

    pub(crate) fn named(&self) -> &[NamedSet] {
        &self.named
    }

    /// The members in order.
    pub(crate) fn members(&self) -> impl Iterator<Item = u64> {
        let named = self.named.iter().map(|set| set.members()).kmerge();
        self.runs.iter().cloned().flatten().merge(named).dedup()
    }

    /// The largest member of a finite set, or 0 if it is empty.
    pub(crate) fn largest(&self) -> Option<u64> {
        self.named.is_empty().then(|| self.runs.last().map_or(0, |run| *run.end()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.runs.is_empty() && self.named.is_empty()
    }

    /// Whether `n` is among the numbers that were listed.
    pub(crate) fn lists(&self, n: u64) -> bool {
        let index = self.runs.partition_point(|run| *run.end() < n);
        self.runs.get(index).is_some_and(|run| run.contains(&n))
    }

    /// Whether `n` is a member, or `None` if it is past the numbers that sets know of.
    pub(crate) fn contains(&self, n: i128) -> Option<bool> {
        let n = i64::try_from(n).ok().filter(|n| n.unsigned_abs() <= MAX_PILE)?;
        Some(
            u64::try_from(n).is_ok_and(|n| self.lists(n))
                || self.named.iter().any(|set| set.contains(n)),
        )
    }

    /// The numbers from 1 to the largest pile that a finite set leaves out.
    pub(crate) fn complement(&self) -> Option<Self> {
        let starts = std::iter::once(1).chain(self.runs.iter().map(|run| run.end() + 1));
        let ends = self.runs.iter().map(|run| run.start().saturating_sub(1)).chain([MAX_PILE]);
        let gaps = starts.zip(ends).map(|(start, end)| start..=end).filter(|gap| !gap.is_empty());
        self.named.is_empty().then(|| Self::new(gaps, Vec::new()))
    }

    /// The set with `n` added, or taken out if it was listed.
    pub(crate) fn toggled(&self, n: u64) -> Self {
        let others = self.runs.iter().flat_map(|run| {
            let below = n.checked_sub(1).map(|before| *run.start()..=before.min(*run.end()));
            below.into_iter().chain([(n + 1).max(*run.start())..=*run.end()])
        });
        let added = (!self.lists(n)).then_some(n..=n);
        Self::new(others.filter(|run| !run.is_empty()).chain(added), self.named.clone())
    }

    /// The listed numbers as text, with runs of `shortest` or more written as ranges.
    pub(crate) fn items(&self, shortest: u64, to: &str) -> Vec<String> {
        let item = |run: &RangeInclusive<u64>| match run.end() - run.start() + 1 >= shortest {
            true => vec![format!("{}{to}{}", run.start(), run.end())],
            false => run.clone().map(|n| n.to_string()).collect(),
        };
        self.runs.iter().flat_map(item).collect()
    }

    /// "1, 3 or 4", "1 to 10", "2 or a square".
    pub(crate) fn in_words(&self) -> String {
        let named = self.named.iter().map(|set| set.in_words());
        let items = self.items(4, " to ").into_iter().chain(named);
        words::list(words::shortened(items, 12), "or").to_string()
    }
}

fn joined(
    runs: impl Iterator<Item = RangeInclusive<u64>>,
) -> impl Iterator<Item = RangeInclusive<u64>> {
    runs.coalesce(|a, b| match *b.start() <= a.end() + 1 {
        true => Ok(*a.start()..=*a.end().max(b.end())),
        false => Err((a, b)),
    })
}

/// The canonical form, without the braces.
impl fmt::Display for NumberSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = self.named.iter().map(NamedSet::to_string);
        write!(f, "{}", self.items(3, "..").into_iter().chain(named).format(","))
    }
}
