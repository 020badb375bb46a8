//! The values of a typed rule on a few numbers, which takes its moves a block at a time.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::cells::{StateCells, UNKNOWN};
use super::search::{check_memory, share_of_memory};
use super::{Budget, Solved, Stop, endless};
use crate::game::{Nimber, State, check_size};
use crate::syntax::{ChoiceFault, Ends, Invention, Walk};

/// A state on the line of play that is being followed, and one that no move may leave.
const OPEN: u32 = UNKNOWN - 1;
const BARRED: u32 = UNKNOWN - 2;

type Numbers = SmallVec<[u64; 8]>;

/// The values found so far.
#[derive(Clone, Debug, Default)]
pub(super) struct RuleMemo {
    cells: StateCells,
    /// Those of barred states, in which play may still start.
    starts: FxHashMap<State, Nimber>,
}

impl RuleMemo {
    pub(super) fn size_in_bytes(&self) -> usize {
        self.cells.size_in_bytes() + 128 * self.starts.len()
    }

    pub(super) fn get(&self, state: &State) -> Option<Nimber> {
        match self.cells.get(state) {
            BARRED.. => self.starts.get(state).copied(),
            value => Some(Nimber(value.into())),
        }
    }

    pub(super) fn search<'a>(
        &'a mut self,
        rule: &'a Invention,
        budget: &'a Budget,
    ) -> RuleSearch<'a> {
        let walks = rule.moves.iter().map(|clause| clause.choices.walk(Default::default()));
        let scan = Scan {
            rule,
            cells: &mut self.cells,
            waiting: Default::default(),
            seen: Default::default(),
            stamp: 0,
            budget,
        };
        RuleSearch {
            scan,
            starts: &mut self.starts,
            walks: walks.collect(),
            stack: Default::default(),
            line: Default::default(),
        }
    }
}

pub(super) struct RuleSearch<'a> {
    scan: Scan<'a>,
    starts: &'a mut FxHashMap<State, Nimber>,
    walks: Vec<Walk<'a>>,
    /// The states that are still to be valued, end to end, and where the open ones begin among them.
    stack: Vec<u64>,
    line: Vec<usize>,
}

/// One look at all the options of a state.
struct Scan<'a> {
    rule: &'a Invention,
    cells: &'a mut StateCells,
    /// The options that have no value yet.
    waiting: Vec<Numbers>,
    /// A value is within reach if it has this scan's stamp.
    seen: Vec<u32>,
    stamp: u32,
    budget: &'a Budget,
}

impl RuleSearch<'_> {
    pub(super) fn value(&mut self, root: &[u64]) -> Solved<Nimber> {
        let found = self.descend(root);
        found.map_err(|stop| {
            let line = std::mem::take(&mut self.line);
            let state = |start: usize| &self.stack[start..][..root.len()];
            for state in line.iter().map(|&start| state(start)) {
                if self.scan.cells.get(state) == OPEN {
                    self.scan.cells.set(state, UNKNOWN);
                }
            }
            let reached = line.last().map_or(root, |&start| state(start));
            endless::stopped(stop, [root, reached], Some(self.scan.rule), self.scan.budget)
        })
    }

    fn descend(&mut self, root: &[u64]) -> Solved<Nimber> {
        let count = root.len();
        self.scan.budget.spend(Budget::MOVE)?;
        let is_barred = match self.scan.cell(root)? {
            cell @ (UNKNOWN | BARRED) => cell == BARRED,
            value => return Ok(Nimber(value.into())),
        };
        self.stack.clear();
        self.stack.extend(root);
        loop {
            let top = self.stack.len() - count;
            let state = Numbers::from_slice(&self.stack[top..]);
            if self.line.last() != Some(&top) {
                // It may have been valued since it was put here.
                if top > 0 && self.scan.cells.get(&state) != UNKNOWN {
                    self.stack.truncate(top);
                    continue;
                } else if top > 0 || !is_barred {
                    self.scan.cells.set(&state, OPEN);
                }
                self.line.push(top);
                endless::check_length(self.line.len())?;
            }
            let Some(value) = self.scan.mex(&state, &mut self.walks)? else {
                self.put_off(&state)?;
                continue;
            };
            self.line.pop();
            self.stack.truncate(top);
            match top == 0 && is_barred {
                true => {
                    _ = self.starts.insert(root.iter().copied().collect(), Nimber(value.into()))
                }
                false => self.scan.cells.set(&state, value),
            }
            if top == 0 {
                return Ok(Nimber(value.into()));
            }
        }
    }

    /// Puts the options that have no value on the stack. The farthest goes on top, since the nearer
    /// ones tend to lead to it, and can then be valued at the first look.
    fn put_off(&mut self, state: &[u64]) -> Solved<()> {
        let Scan { waiting, cells, budget, .. } = &mut self.scan;
        if waiting.iter().any(|option| cells.get(option) == OPEN) {
            return Err(Stop::Cycle);
        }
        let distance =
            |option: &Numbers| option.iter().zip(state).map(|(a, b)| a.abs_diff(*b)).sum::<u64>();
        waiting.sort_by_key(distance);
        self.stack.extend(waiting.iter().flatten());
        let bytes = cells.size_in_bytes() + 8 * self.stack.len();
        budget.report(share_of_memory(bytes));
        check_memory(bytes)
    }
}

impl Scan<'_> {
    /// What is known of a state, once its endings have been looked at.
    fn cell(&mut self, state: &[u64]) -> Solved<u32> {
        let cell = self.cells.get(state);
        if cell != UNKNOWN {
            return Ok(cell);
        }
        self.budget.spend(self.rule.ending_cost())?;
        let cell = match self.rule.ending(state).map_err(ChoiceFault::stop)? {
            Some(Ends::Lose) => BARRED,
            Some(Ends::Win) => 0,
            None => return Ok(UNKNOWN),
        };
        self.cells.set(state, cell);
        check_memory(self.cells.size_in_bytes()).map(|()| cell)
    }

    /// `None` if some options have no value yet.
    fn mex(&mut self, state: &[u64], walks: &mut [Walk<'_>]) -> Solved<Option<u32>> {
        self.waiting.clear();
        self.stamp += 1;
        for (clause, walk) in self.rule.moves.iter().zip(walks) {
            walk.restart(&clause.choices.values(state));
            while let Some(work) = walk.advance().map_err(ChoiceFault::stop)? {
                self.budget.spend(work)?;
                let mut next = 0;
                while next < walk.results(0).len() {
                    match (clause.results.len(), state.len()) {
                        (1, _) => next = self.known_options(walk, next),
                        (2, 1) => next = self.known_splits(walk, next),
                        _ => {}
                    }
                    if next < walk.results(0).len() {
                        self.option(state, walk, (clause.results.len(), next))?;
                    }
                    next += 1;
                }
            }
        }
        let mex = || self.seen.iter().take_while(|&&stamp| stamp == self.stamp).count() as u32;
        Ok(self.waiting.is_empty().then(mex))
    }

    /// Nearly every option is one state that the array has a value for. Notes those from `first` on,
    /// and returns the first that is not.
    fn known_options(&mut self, walk: &Walk<'_>, first: usize) -> usize {
        let (array, seen, stamp) = (self.cells.array(), &mut self.seen[..], self.stamp);
        let mut note = |index: usize| {
            let slot = array.get(index).and_then(|&value| seen.get_mut(value as usize));
            slot.map(|slot| *slot = stamp).is_some()
        };
        let column = |slot: usize| walk.results(slot)[first..].iter().map(|&number| number as u64);
        let noted = match *self.cells.sides() {
            [] => 0,
            [_] => column(0).take_while(|&n| usize::try_from(n).is_ok_and(&mut note)).count(),
            [across, up] => (column(0).zip(column(1)))
                .take_while(|&(a, b)| a < across && b < up && note((a * up + b) as usize))
                .count(),
            ref sides => {
                let index = |choice: usize| {
                    sides.iter().enumerate().try_fold(0, |index, (slot, &side)| {
                        let number = walk.results(slot)[choice] as u64;
                        (number < side).then(|| index * side + number)
                    })
                };
                let rest = first..walk.results(0).len();
                rest.take_while(|&choice| index(choice).is_some_and(|at| note(at as usize))).count()
            }
        };
        first + noted
    }

    /// The same for one number that splits in two.
    fn known_splits(&mut self, walk: &Walk<'_>, first: usize) -> usize {
        let (array, seen, stamp) = (self.cells.array(), &mut self.seen[..], self.stamp);
        let value = |&part: &i64| {
            array.get(usize::try_from(part).ok()?).copied().filter(|&cell| cell < BARRED)
        };
        let mut note =
            |(a, b)| seen.get_mut((value(a)? ^ value(b)?) as usize).map(|it| *it = stamp);
        let splits = walk.results(0)[first..].iter().zip(&walk.results(1)[first..]);
        first + splits.take_while(|&parts| note(parts).is_some()).count()
    }

    /// Any option at all: the choice numbered `choice` in a block, which leaves so many parts.
    fn option(
        &mut self,
        state: &[u64],
        walk: &Walk<'_>,
        (parts, choice): (usize, usize),
    ) -> Solved<()> {
        self.budget.spend(Budget::MOVE / 2 * parts as u64)?;
        let results = || (0..parts * state.len()).map(|slot| walk.results(slot)[choice]);
        if results().any(i64::is_negative) {
            return Ok(());
        }
        let numbers: Numbers = results().map(|result| result as u64).collect();
        let (mut value, before) = (0, self.waiting.len());
        if *numbers == *state {
            return Ok(());
        }
        for part in numbers.chunks(state.len()) {
            match self.cell(part)? {
                BARRED => {
                    self.waiting.truncate(before);
                    return Ok(());
                }
                UNKNOWN | OPEN => self.waiting.push(Numbers::from_slice(part)),
                known => value ^= known as usize,
            }
        }
        check_size(&numbers)?;
        if value >= self.seen.len() {
            self.seen.resize(2 * value + 16, 0);
        }
        self.seen[value] = self.stamp;
        Ok(())
    }
}
