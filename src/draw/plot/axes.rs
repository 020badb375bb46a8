//! Which two numbers a plot opens on.

use std::rc::Rc;

use itertools::Itertools;

use super::Window;
use crate::analysis::{Axis, Behind, Grid, Question, Secret};
use crate::game::Position;
use crate::solve::{Budget, Solved, Solver};

/// How many of a position's numbers are tried as axes.
const TRIED: usize = 8;

/// The first pair of axes that has a P in view, or else just the first pair.
#[derive(Clone, PartialEq)]
pub(crate) struct AxesOf(Position);

impl AxesOf {
    pub(crate) fn plot(position: &Position) -> Behind<Self> {
        Behind(Secret::Plot, Self(position.clone()))
    }
}

impl Question for AxesOf {
    type Answer = [usize; 2];

    /// It has a small budget of its own, since the plot is true on any axes.
    fn answer(&self, solver: &mut Solver) -> Solved<[usize; 2]> {
        let (position, all) = (&self.0, Axis::all(&self.0));
        let glance = Rc::new(Budget::glance());
        let has_p = |pair: &[usize; 2]| {
            let axes = pair.map(|index| all[index]);
            let windows = Window::home(axes.map(|axis| axis.get(position)), 0);
            let sizes = windows.map(Window::ends).map(|[first, last]| first..=last);
            let blanked = Axis::blanked(&axes, position);
            solver
                .on_budget(Rc::clone(&glance), |solver| {
                    Grid::new(&blanked, &axes, sizes, false, solver)
                })
                .map_or(*pair == [0, 1], |grid| {
                    grid.cells().any(|(.., cell)| cell.outcome().is_p())
                })
        };
        let tried = if all.len() > 2 { all.len().min(TRIED) } else { 0 };
        Ok((0..tried).array_combinations().find(has_p).unwrap_or([0, 1]))
    }
}
