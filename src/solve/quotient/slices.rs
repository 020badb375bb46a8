//! Sets of sums of piles, as eventually periodic lists within lists.
//!
//! A set of sums of piles up to j lists, for 0, 1, 2, … piles of size j, a set of sums of smaller
//! piles. Each list is kept once, in its shortest form, so equal sets have equal numbers.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::solve::{Budget, Stop};

/// What each move from a pile leaves, without its empty piles.
pub(super) type PileOptions = Vec<SmallVec<[u16; 3]>>;

/// What it costs to make or to look up a list.
const STEP: u64 = 60;
const LONGEST_LIST: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct SumSet(u32);

const NONE: SumSet = SumSet(0);
const ALL: SumSet = SumSet(1);

/// Why work ended early. The sets are finite only if the quotient is, so giving up proves nothing.
pub(super) enum Unfinished {
    Stopped(Stop),
    GaveUp,
}

impl From<Stop> for Unfinished {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Slices {
    /// The largest pile that makes any difference.
    pile: u16,
    /// The entries from this one on repeat for ever.
    repeats_from: u16,
    entries: SmallVec<[SumSet; 4]>,
}

impl Slices {
    /// Which entry is for this many piles.
    fn place(&self, count: usize) -> usize {
        let (first, all) = (usize::from(self.repeats_from), self.entries.len());
        if count < all { count } else { first + (count - first) % (all - first) }
    }

    fn get(&self, count: usize) -> SumSet {
        self.entries[self.place(count)]
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct SetMemo {
    lists: Vec<Slices>,
    numbers: FxHashMap<Slices, SumSet>,
    unions: FxHashMap<[SumSet; 2], SumSet>,
    shifts: FxHashMap<(SumSet, u16), SumSet>,
    exits: FxHashMap<(SumSet, u16), SumSet>,
    solved: FxHashMap<(SumSet, u16), SumSet>,
    entries: usize,
}

/// Work on sets, which gives up once they take up `most_bytes`.
pub(super) struct SetWork<'a> {
    pub(super) memo: &'a mut SetMemo,
    /// For the piles from 0.
    pub(super) options: &'a [PileOptions],
    pub(super) most_bytes: usize,
    pub(super) budget: &'a Budget,
}

impl SetMemo {
    pub(super) fn size_in_bytes(&self) -> usize {
        let memos = self.unions.len() + self.shifts.len() + self.exits.len() + self.solved.len();
        160 * self.lists.len() + 8 * self.entries + 32 * memos
    }

    fn list(&self, set: SumSet) -> Option<&Slices> {
        self.lists.get((set.0 as usize).checked_sub(2)?)
    }

    fn pile(&self, set: SumSet) -> u16 {
        self.list(set).map_or(0, |list| list.pile)
    }

    /// A set as a list for a pile that may be larger than its own.
    fn sliced(&self, set: SumSet, pile: u16) -> Slices {
        let own = self.list(set).filter(|list| list.pile == pile).cloned();
        own.unwrap_or_else(|| Slices {
            pile,
            repeats_from: 0,
            entries: [set].into_iter().collect(),
        })
    }

    /// Whether it holds the sum of no piles.
    pub(super) fn holds_nothing(&self, mut set: SumSet) -> bool {
        while let Some(list) = self.list(set) {
            set = list.entries[0];
        }
        set == ALL
    }
}

impl SetWork<'_> {
    fn keep(&mut self, mut list: Slices) -> Result<SumSet, Unfinished> {
        self.budget.spend(STEP * list.entries.len() as u64)?;
        let (mut first, entries) = (usize::from(list.repeats_from), &mut list.entries);
        let turn = &entries[first..];
        let is_period = |&period: &usize| {
            turn.len() % period == 0 && turn[period..] == turn[..turn.len() - period]
        };
        let period = (1..turn.len()).find(is_period).unwrap_or(turn.len());
        while first > 0 && entries[first - 1] == entries[first - 1 + period] {
            first -= 1;
        }
        entries.truncate(first + period);
        list.repeats_from = first as u16;
        if let [only] = list.entries[..] {
            return Ok(only);
        } else if let Some(&set) = self.memo.numbers.get(&list) {
            return Ok(set);
        } else if self.memo.size_in_bytes() > self.most_bytes {
            return Err(Unfinished::GaveUp);
        }
        let set = SumSet(self.memo.lists.len() as u32 + 2);
        self.memo.entries += list.entries.len();
        self.memo.lists.push(list.clone());
        self.memo.numbers.insert(list, set);
        Ok(set)
    }

    fn union(&mut self, a: SumSet, b: SumSet) -> Result<SumSet, Unfinished> {
        let key @ [a, b] = [a.min(b), a.max(b)];
        if a == NONE || a == b {
            return Ok(b);
        } else if a == ALL {
            return Ok(ALL);
        } else if let Some(&set) = self.memo.unions.get(&key) {
            return Ok(set);
        }
        let pile = self.memo.pile(a).max(self.memo.pile(b));
        let [a, b] = key.map(|set| self.memo.sliced(set, pile));
        let first = usize::from(a.repeats_from.max(b.repeats_from));
        let is_back = |&count: &usize| [&a, &b].iter().all(|it| it.place(count) == it.place(first));
        let length = (first + 1..LONGEST_LIST).find(is_back).ok_or(Unfinished::GaveUp)?;
        let entries = (0..length).map(|count| self.union(a.get(count), b.get(count)));
        let entries = entries.collect::<Result<_, _>>()?;
        let set = self.keep(Slices { pile, repeats_from: first as u16, entries })?;
        self.memo.unions.insert(key, set);
        Ok(set)
    }

    /// The sums that are in `set` once one more `pile` is added.
    pub(super) fn shift(&mut self, set: SumSet, pile: u16) -> Result<SumSet, Unfinished> {
        let Some(list) = self.memo.list(set).filter(|list| list.pile >= pile) else {
            return Ok(set);
        };
        if let Some(&shifted) = self.memo.shifts.get(&(set, pile)) {
            return Ok(shifted);
        }
        let list = list.clone();
        let entry = |count: usize| match list.pile == pile {
            true => Ok(list.get(count + 1)),
            false => self.shift(list.get(count), pile),
        };
        let entries = (0..list.entries.len()).map(entry).collect::<Result<_, _>>()?;
        let shifted = self.keep(Slices { entries, ..list })?;
        self.memo.shifts.insert((set, pile), shifted);
        Ok(shifted)
    }

    /// The sums beside which one `pile` has a move into `set`.
    fn exits(&mut self, set: SumSet, pile: u16) -> Result<SumSet, Unfinished> {
        if let Some(&exits) = self.memo.exits.get(&(set, pile)) {
            return Ok(exits);
        }
        let mut exits = NONE;
        for option in &self.options[usize::from(pile)] {
            self.budget.spend(STEP)?;
            let shifted = option.iter().rev().try_fold(set, |set, &left| self.shift(set, left))?;
            exits = self.union(exits, shifted)?;
        }
        self.memo.exits.insert((set, pile), exits);
        Ok(exits)
    }

    /// The P-positions among the sums of piles up to `pile`, if those in `won` are declared N.
    fn solve(&mut self, won: SumSet, pile: u16) -> Result<SumSet, Unfinished> {
        if won == ALL || pile == 0 {
            return Ok(if won == ALL { NONE } else { ALL });
        } else if let Some(&lost) = self.memo.solved.get(&(won, pile)) {
            return Ok(lost);
        }
        let (declared, mut entries) = (self.memo.sliced(won, pile), SmallVec::<[SumSet; 4]>::new());
        // An entry follows from its place in `declared` and the entry before it.
        let cause = |entries: &[SumSet], count: usize| {
            (declared.place(count), count.checked_sub(1).map_or(NONE, |before| entries[before]))
        };
        let first = loop {
            let count = entries.len();
            self.budget.spend(4 * count as u64)?;
            let (place, before) = cause(&entries, count);
            match (0..count).find(|&earlier| cause(&entries, earlier) == (place, before)) {
                Some(first) => break first,
                None if count == LONGEST_LIST => return Err(Unfinished::GaveUp),
                None => {}
            }
            let exits = self.exits(before, pile)?;
            let won = self.union(declared.entries[place], exits)?;
            entries.push(self.solve(won, pile - 1)?);
        };
        let lost = self.keep(Slices { pile, repeats_from: first as u16, entries })?;
        self.memo.solved.insert((won, pile), lost);
        Ok(lost)
    }

    /// The P-positions among the sums of all the piles that it has options for.
    pub(super) fn p_positions(&mut self) -> Result<SumSet, Unfinished> {
        let mut ended = ALL;
        for (pile, _) in (0..).zip(self.options).filter(|(_, options)| !options.is_empty()) {
            ended = self.keep(Slices {
                pile,
                repeats_from: 1,
                entries: [ended, NONE].into_iter().collect(),
            })?;
        }
        self.solve(ended, self.options.len() as u16 - 1)
    }
}
