//! Filling a table of outcomes quickly: the next position that is not marked is P, and marks all
//! those that can move to it.

use std::cmp::Ordering;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::sample::Dice;
use super::table::{Point, Table, point, points};
use crate::automata::{Alphabet, Automaton, Neighbours, Numeration};
use crate::game::{Budget, Ending, Solved, Stop};
use crate::prove::{Measure, Prover, is_of_position, position_tracks};

/// The most positions in the box round all that can be reached from a table.
const MOST_POSITIONS: u64 = 1 << 24;
/// How many positions past a table a guess is tried on.
const SPOTS: u64 = 24;

/// No move from a position of at most some measure leaves a larger one, once that is at least `floor`.
struct Fence {
    measure: Measure,
    floor: u64,
}

pub(super) struct Sieve<'a> {
    prover: &'a Prover,
    options: Vec<Neighbours>,
    origins: Vec<Neighbours>,
    may_be_p: Automaton,
    fence: Fence,
}

impl Fence {
    fn find(steps: &[Automaton], size: usize, budget: &Budget) -> Solved<Option<Self>> {
        let is_positive = |measure: &Measure| match measure {
            Measure::Weighted(weights) => weights[..size].iter().all(|&weight| weight > 0),
            _ => false,
        };
        'measures: for measure in
            [Measure::Largest].into_iter().chain(Measure::candidates(size).filter(is_positive))
        {
            let mut floor = 0;
            for rising in measure.changed_by(steps, Ordering::Greater, budget)? {
                match rising
                    .hiding(is_of_position, budget)?
                    .bound()
                    .filter(|&it| it < MOST_POSITIONS)
                {
                    Some(bound) => floor = floor.max(measure.of(&[bound; 3][..size]) as u64),
                    None => continue 'measures,
                }
            }
            return Ok(Some(Self { measure, floor }));
        }
        Ok(None)
    }

    /// The largest measure within reach of the positions below `side`, and a side that holds it.
    fn round(&self, size: usize, side: u64) -> (u64, u64) {
        let most = self.floor.max(self.measure.of(&[side - 1; 3][..size]) as u64);
        let lightest = match self.measure {
            Measure::Weighted(weights) => {
                weights[..size].iter().copied().fold(i16::MAX, i16::min) as u64
            }
            _ => 1,
        };
        (most, most / lightest + 1)
    }
}

/// Puts `cells` in order of a key that takes few values, and keeps the order of those that share one.
fn sort_by_counting(cells: &mut [u32], key: impl Fn(u32) -> i64) {
    let Some((least, most)) = cells.iter().map(|&cell| key(cell)).minmax().into_option() else {
        return;
    };
    let mut starts = vec![0; (most - least) as usize + 2];
    cells.iter().for_each(|&cell| starts[(key(cell) - least) as usize + 1] += 1);
    (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
    for cell in Vec::from(&*cells) {
        let start = &mut starts[(key(cell) - least) as usize];
        cells[*start as usize] = cell;
        *start += 1u32;
    }
}

/// The positions that are P if they have no move to a P.
pub(super) fn may_be_p(prover: &Prover, steps: &[Automaton], budget: &Budget) -> Solved<Automaton> {
    if prover.setting.ending == Ending::Normal {
        return prover.domain(Numeration::BINARY, budget);
    }
    let alphabet = Alphabet::new(Numeration::BINARY, position_tracks(prover.setting.size))?;
    Automaton::union(
        steps.iter().map(|it| it.hiding(|track| !is_of_position(track), budget)),
        &alphabet,
        budget,
    )
}

impl<'a> Sieve<'a> {
    /// `None` unless the moves are known exactly in binary, and numbers cannot grow far.
    pub(super) fn new(prover: &'a Prover, budget: &Budget) -> Solved<Option<Self>> {
        let Some(steps) = prover.exact_steps(budget)? else { return Ok(None) };
        let Some(fence) = Fence::find(&steps, prover.setting.size, budget)? else {
            return Ok(None);
        };
        let may_be_p = may_be_p(prover, &steps, budget)?;
        let options = steps.iter().map(|step| Neighbours::new(step, is_of_position)).collect();
        let origins =
            steps.iter().map(|step| Neighbours::new(step, |it| !is_of_position(it))).collect();
        Ok(Some(Self { prover, options, origins, may_be_p, fence }))
    }

    /// Numbers grow no further than this, unless they start there.
    pub(super) fn floor(&self) -> u64 {
        self.fence.floor
    }

    /// Numbers that make no position are labelled N.
    pub(super) fn table(&mut self, side: u64, budget: &Budget) -> Solved<Table> {
        let size = self.prover.setting.size;
        let (most, outer) = self.fence.round(size, side);
        if outer.saturating_pow(size as u32) > MOST_POSITIONS {
            return Err(Stop::OverBudget);
        }
        let measures = &self.prover.progress.0;
        budget.spend(outer.pow(size as u32) * (4 + 12 * measures.len() as u64))?;
        let bits = outer.next_power_of_two().ilog2();
        let cell =
            |point: Point| point.iter().rfold(0, |rest, number| rest << bits | number) as usize;
        let at = |cell: u32| {
            [0, 1, 2].map(|place| u64::from(cell).unbounded_shr(place * bits) & ((1 << bits) - 1))
        };

        let is_inside = |point: &Point| self.fence.measure.of(&point[..size]) <= most.into();
        let mut cells =
            points(size, outer).filter(is_inside).map(|it| cell(it) as u32).collect_vec();
        for measure in measures.iter().rev() {
            sort_by_counting(&mut cells, |cell| measure.of(&at(cell)[..size]) as i64);
        }
        let mut is_n = FixedBitSet::with_capacity(1 << (bits * size as u32));
        for next in cells {
            if is_n.contains(next as usize) || !self.may_be_p.contains(&at(next)[..size]) {
                is_n.insert(next as usize);
                continue;
            }
            for origins in &mut self.origins {
                budget.spend(
                    origins.each(at(next), outer, &mut |origin| is_n.insert(cell(origin))),
                )?;
            }
        }
        Table::new(size, side, |point| Ok(is_n.contains(cell(point)).into()))
    }

    /// Whether a guess is true to the moves of a few positions that are just past a table. That is
    /// far less work than a proof in a numeration for which the rules have yet to be compiled.
    pub(super) fn bears_out(
        &mut self,
        guess: &Automaton,
        side: u64,
        budget: &Budget,
    ) -> Solved<bool> {
        let size = self.prover.setting.size;
        let mut dice = Dice::default();
        let members = guess.members_within(0..=2 * side - 1, budget)?;
        let (_, outer) = self.fence.round(size, 2 * side);
        for spot in 0..SPOTS {
            let member =
                members.chosen(|count| dice.below(count as u64) as usize).filter(|_| spot % 2 == 0);
            let from =
                point(&member.unwrap_or_else(|| (0..size).map(|_| dice.below(2 * side)).collect()));
            let mut is_p = self.may_be_p.contains(&from[..size]);
            for options in &mut self.options {
                budget.spend(
                    8 * options
                        .each(from, outer, &mut |to| is_p = is_p && !guess.contains(&to[..size])),
                )?;
            }
            if is_p != guess.contains(&from[..size]) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
