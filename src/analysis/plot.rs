//! The questions that a plot asks.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::analysis::{
    Axis, Behind, Cell, Cover, Grid, Hides, Question, Raster, Reply, Secret, Solve, Source,
};
use crate::game::{Outcome, Position};
use crate::solve::{Budget, Solved, Solver};

/// What is plotted, with 0 on its axes so that moving about in the plot asks nothing new.
#[derive(Clone, PartialEq)]
pub(crate) struct PlotSubject {
    pub(crate) held: Position,
    pub(crate) axes: Vec<Axis>,
    pub(crate) with_values: bool,
}

impl PlotSubject {
    /// One pile is always plotted against its value.
    pub(crate) fn new(position: &Position, axes: &[Axis], by_value: bool) -> Self {
        Self {
            held: Axis::blanked(axes, position),
            axes: axes.to_vec(),
            with_values: by_value || axes.len() == 1,
        }
    }

    pub(crate) fn grid(&self, sizes: [RangeInclusive<u64>; 2]) -> Behind<GridOf> {
        Behind(Secret::Plot, GridOf(self.clone(), sizes))
    }

    /// The tile at `origin`, with `step` sizes to a pixel.
    pub(crate) fn tile(&self, step: u64, origin: [u64; 2]) -> Behind<TileOf> {
        Behind(Secret::Plot, TileOf(self.clone(), step, origin))
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct GridOf(pub(super) PlotSubject, pub(super) [RangeInclusive<u64>; 2]);

impl Question for GridOf {
    type Answer = Grid;

    /// A plot is many positions, and nobody asked for them all. Nor is one reading worth a wait.
    fn budget(&self) -> u64 {
        Budget::DEFAULT / if self.1[0].start() == self.1[0].end() { 1000 } else { 4 }
    }

    fn answer(&self, solver: &mut Solver) -> Solved<Grid> {
        let Self(PlotSubject { held, axes, with_values }, sizes) = self;
        Grid::new(held, axes, sizes.clone(), *with_values, solver)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct TileOf(PlotSubject, u64, [u64; 2]);

impl Question for TileOf {
    type Answer = Raster;

    fn answer(&self, solver: &mut Solver) -> Solved<Raster> {
        let Self(PlotSubject { held, axes, with_values }, step, origin) = self;
        Raster::new(held, axes, *origin, *step, *with_values, solver)
    }
}

/// What is known of single positions in the plot of a position along these axes.
pub(crate) struct MarksOf<'a>(pub(crate) &'a Position, pub(crate) &'a [Axis]);

pub(crate) enum PlotMarks {
    /// Nothing is hidden, and this is the position's own cell.
    Open(Cell),
    /// The plot is hidden, but for these places.
    Uncovered(Vec<([u64; 2], Outcome)>),
}

#[derive(Clone, PartialEq)]
struct Outcomes(Vec<([u64; 2], Position)>);

impl Question for Outcomes {
    type Answer = Vec<([u64; 2], Outcome)>;

    fn answer(&self, solver: &mut Solver) -> Solved<Self::Answer> {
        self.0
            .iter()
            .map(|(sizes, position)| Ok((*sizes, solver.judge(position)?.outcome())))
            .collect()
    }
}

impl Hides for MarksOf<'_> {
    type Shown = PlotMarks;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        let Self(position, axes) = self;
        if !cover.hides(&Secret::Plot) {
            let verdict = &source.answer(Solve(position.clone()))?.verdict;
            return Ok(PlotMarks::Open(verdict.into()));
        }
        let placed = |lifted: &Position| {
            let numbers = Axis::numbers_of(axes, lifted, position)?;
            Some(([numbers[0], numbers.get(1).copied().unwrap_or(0)], lifted.clone()))
        };
        let lifted = cover.outcomes_lifted().filter_map(placed).sorted_by_key(|&(sizes, _)| sizes);
        Ok(PlotMarks::Uncovered(source.answer(Outcomes(lifted.collect()))?.to_vec()))
    }
}

impl PlotMarks {
    pub(crate) fn is_hidden(&self) -> bool {
        matches!(self, Self::Uncovered(_))
    }
}
