//! What is known of all the small positions of a game.

use std::ops::Range;

use itertools::iproduct;

use crate::automata::Repeating;
use crate::game::Solved;

/// The numbers of a position, with zeros after them.
pub(crate) type Point = [u64; 3];

pub(crate) fn point(numbers: &[u64]) -> Point {
    std::array::from_fn(|place| numbers.get(place).copied().unwrap_or(0))
}

/// Every position of `size` numbers that are below `side`, with the first number running fastest.
pub(super) fn points(size: usize, side: u64) -> impl Iterator<Item = Point> {
    let range = move |place: usize| 0..if place < size { side } else { 1 };
    iproduct!(range(2), range(1), range(0)).map(|(c, b, a)| [a, b, c])
}

/// A label for each position whose numbers are below `side`: its value, or else 0 for P and 1 for N.
pub(crate) struct Table {
    pub(crate) size: usize,
    pub(crate) side: u64,
    labels: Vec<u32>,
}

impl Table {
    /// The label of numbers that make no position.
    pub(crate) const NONE: u32 = u32::MAX;

    pub(crate) fn new(
        size: usize,
        side: u64,
        label: impl FnMut(Point) -> Solved<u32>,
    ) -> Solved<Self> {
        Ok(Self { size, side, labels: points(size, side).map(label).collect::<Solved<_>>()? })
    }

    fn index(&self, point: Point) -> usize {
        point.iter().rfold(0, |rest, number| rest * self.side + number) as usize
    }

    /// `None` outside the table, and for numbers that make no position.
    pub(crate) fn get(&self, point: Point) -> Option<u32> {
        let label =
            point.iter().all(|&number| number < self.side).then(|| self.labels[self.index(point)]);
        label.filter(|&label| label != Self::NONE)
    }

    pub(crate) fn set(&mut self, point: Point, label: u32) {
        let index = self.index(point);
        self.labels[index] = label;
    }

    /// The labels for some first numbers, with the others held.
    pub(super) fn row(&self, firsts: Range<u64>, b: u64, c: u64) -> &[u32] {
        &self.labels[self.index([firsts.start, b, c])..][..(firsts.end - firsts.start) as usize]
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (Point, u32)> {
        points(self.size, self.side)
            .zip(self.labels.iter().copied())
            .filter(|it| it.1 != Self::NONE)
    }
}

/// The shortest period by which a sequence repeats at least three times through its second half.
pub(super) fn repeats<T: PartialEq>(all: &[T]) -> Option<Repeating> {
    let half = all.len() / 2;
    // Looking first where the labels change keeps long runs of one label from making this slow.
    let changes =
        (half + 1..all.len()).filter(|&at| all[at] != all[at - 1]).take(8).collect::<Vec<_>>();
    let fits = |&period: &usize| {
        changes.iter().all(|&at| {
            at + period >= all.len() || all[at - 1..=at] == all[at - 1 + period..=at + period]
        }) && all[half..all.len() - period] == all[half + period..]
    };
    let period = (1..=half / 3).find(fits)?;
    let start = (0..half).rfind(|&at| all[at] != all[at + period]).map_or(0, |at| at + 1);
    Some(Repeating { start: start as u64, period: period as u64 })
}
