//! The few positions on which words are tried before they are tried on all.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::table::{Point, point, points, repeats};
use crate::automata::{Automaton, Form, Track};
use crate::game::{Budget, Solved};
use crate::syntax::MAX_PILE;

/// For one, two and three numbers, the side of the corner that is taken whole.
const CORNER: [u64; 3] = [160, 15, 6];
/// How many of a set's least members are taken, and how many others.
const MEMBERS: usize = 80;
/// For one number, and for more.
const LONGEST_PERIOD: [u64; 2] = [4_096, 100];

/// Numbers that look random, and are the same on every machine: Steele, Lea and Flood's SplitMix.
#[derive(Default)]
pub(super) struct Dice(u64);

impl Dice {
    pub(super) fn below(&mut self, count: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (mixed ^ mixed >> 31) % count
    }
}

/// What is known of a position, or `None` if nothing is to be said of it.
pub(super) type Examples<'a> = &'a dyn Fn(Point) -> Option<u64>;

pub(super) struct Sample<'a> {
    pub(super) size: usize,
    pub(super) points: Vec<Point>,
    pub(super) labels: Vec<u64>,
    /// For each number, and then for all of them at once, a period by which the labels seem to repeat.
    pub(super) periods: Vec<Option<i64>>,
    examples: Examples<'a>,
    seen: FxHashSet<Point>,
    dice: Dice,
}

impl<'a> Sample<'a> {
    /// A corner, and positions scattered as far as `side`.
    pub(super) fn new(size: usize, examples: Examples<'a>, side: u64) -> Self {
        let (points, labels, periods) = Default::default();
        let mut sample = Self {
            size,
            points,
            labels,
            periods,
            examples,
            seen: Default::default(),
            dice: Dice::default(),
        };
        self::points(size, CORNER[size - 1]).for_each(|point| sample.add(point));
        for round in 0..240 {
            // Numbers of unlike sizes reach the edges, where patterns often differ.
            let mut number = |place: usize| match (place < size, round % 3) {
                (false, _) => 0,
                (true, 0) => sample.dice.below(side.min(3 * CORNER[size - 1])),
                (true, 1) => sample.dice.below(side),
                (true, _) => {
                    let side = [4, 12, side][sample.dice.below(3) as usize].min(side);
                    sample.dice.below(side)
                }
            };
            let point = [number(0), number(1), number(2)];
            sample.add(point);
        }
        sample
    }

    /// Looks along some lines for periods, which the usual small moduli may not hold.
    pub(super) fn with_periods(mut self, side: u64) -> Self {
        let longest = LONGEST_PERIOD[usize::from(self.size > 1)];
        let length = side.min(6 * longest);
        let along = |places: &[usize]| {
            let line = |start: &Point| {
                let at = |step: u64| {
                    std::array::from_fn(|place| {
                        start[place] + if places.contains(&place) { step } else { 0 }
                    })
                };
                let labels = (0..length).map(|step| (self.examples)(at(step))).collect_vec();
                let known = labels.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
                repeats(&labels[..known]).map(|it| it.period)
            };
            let starts =
                [[0, 0, 0], [1, 2, 3], [4, 3, 1], [5, 9, 6]].map(|it| point(&it[..self.size]));
            let period =
                starts[..self.size.pow(2).min(4)].iter().filter_map(line).fold(1, num_integer::lcm);
            (2..=6 * longest).contains(&period).then_some(period as i64)
        };
        let directions = (0..self.size)
            .map(|place| vec![place])
            .chain((self.size > 1).then(|| (0..self.size).collect()));
        self.periods = directions.map(|places| along(&places)).collect();
        self
    }

    pub(super) fn add(&mut self, point: Point) {
        if point.iter().all(|&number| number <= MAX_PILE)
            && self.seen.insert(point)
            && let Some(label) = (self.examples)(point)
        {
            self.points.push(point);
            self.labels.push(label);
        }
    }

    /// With two positions close by, which show where a pattern stops.
    pub(super) fn add_with_neighbours(&mut self, point: Point) {
        self.add(point);
        for reach in [1, 3] {
            let (mut near, place) = (point, self.dice.below(self.size as u64) as usize);
            let step = 1 + self.dice.below(reach);
            near[place] = if self.dice.below(2) == 0 {
                near[place] + step
            } else {
                near[place].saturating_sub(step)
            };
            self.add(near);
        }
    }

    /// Some small members of a set, and some others below `side`.
    pub(super) fn add_members(
        &mut self,
        set: &Automaton,
        side: u64,
        budget: &Budget,
    ) -> Solved<()> {
        self.add_some(set, side - 1, MEMBERS, budget)
    }

    /// For one number, the places where a set stops repeating, if there are only so many.
    pub(super) fn add_edges(&mut self, set: &Automaton, budget: &Budget) -> Solved<()> {
        let (&[number], later) = (set.tracks(), Track(1)) else { return Ok(()) };
        let period = self.periods[0].unwrap_or(1);
        let is_later = Automaton::zero(
            set.numeration(),
            &(Form::from(later) - number - period),
            false,
            budget,
        )?;
        let shifted = is_later
            .and(&set.renamed(|_| later, budget)?, budget)?
            .hiding(|it| it == later, budget)?;
        let edges = set.differing(&shifted, budget)?;
        for edge in edges.members_within(0..=MAX_PILE, budget)?.ascending().take(MEMBERS / 2) {
            (0..=period.min(24) as u64 + 1).for_each(|on| self.add([edge[0] + on, 0, 0]));
        }
        Ok(())
    }

    /// Some of the positions that a guess got wrong. Returns whether any were new.
    pub(super) fn add_errors(&mut self, errors: &Automaton, budget: &Budget) -> Solved<bool> {
        let (before, least) = (self.points.len(), errors.example(budget)?);
        let largest = least.iter().flatten().fold(8, |largest, &number| number.max(largest));
        self.add_some(errors, largest.saturating_mul(4).min(MAX_PILE), MEMBERS / 8, budget)?;
        Ok(self.points.len() > before)
    }

    fn add_some(
        &mut self,
        set: &Automaton,
        largest: u64,
        count: usize,
        budget: &Budget,
    ) -> Solved<()> {
        let members = set.members_within(0..=largest, budget)?;
        let mut found = members
            .ascending()
            .take(count)
            .chain(members.chosen(|choices| choices - 1))
            .collect_vec();
        found
            .extend((0..count).filter_map(|_| {
                members.chosen(|choices| self.dice.below(choices as u64) as usize)
            }));
        budget.spend(3_000 * found.len() as u64)?;
        found.iter().for_each(|numbers| self.add_with_neighbours(point(numbers)));
        Ok(())
    }
}
