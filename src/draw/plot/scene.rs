//! Between positions and places in the plot.

use std::sync::Arc;

use itertools::Itertools;

use super::{Overlay, PlotPlace, Window};
use crate::analysis::{Axis, Cell, Cover, Grid, Secret};
use crate::figure::words;
use crate::game::{Move, Nimber, Position};
use crate::solve::Solution;

/// What one frame of the plot is made from.
pub(crate) struct PlotScene<'a> {
    pub(crate) position: &'a Position,
    pub(crate) axes: Vec<Axis>,
    /// The positions in view, or in a dense plot just the one that is pointed at.
    pub(crate) grid: Option<Arc<Grid>>,
    pub(crate) is_dense: bool,
    /// What is known of the position itself.
    pub(crate) own: Option<Cell>,
    pub(crate) windows: [Window; 2],
    /// The largest value, if the values are told apart by colour.
    pub(crate) top: Option<Nimber>,
    /// While the marks are hidden, the sizes at which they have been uncovered.
    pub(crate) uncovered: Option<Vec<PlotPlace>>,
}

impl PlotScene<'_> {
    pub(crate) fn sizes(&self, position: &Position) -> PlotPlace {
        [0, 1].map(|slot| self.axes.get(slot).map_or(0, |axis| axis.get(position)))
    }

    pub(crate) fn cell(&self, [x, y]: PlotPlace) -> Option<Cell> {
        self.grid
            .as_ref()
            .and_then(|grid| grid.get(x, y))
            .or(self.own.filter(|_| [x, y] == self.sizes(self.position)))
    }

    /// The grid, if it has a cell for each position in view.
    pub(crate) fn sparse(&self) -> Option<&Grid> {
        self.grid.as_deref().filter(|_| !self.is_dense)
    }

    /// Grid lines would strike through the numbers in squares, and pass for gaps in one pile's bands.
    pub(crate) fn is_ruled(&self) -> bool {
        if self.axes.len() == 2 { self.top.is_none() } else { !self.is_dense }
    }

    pub(crate) fn position_at(&self, sizes: PlotPlace) -> Option<Position> {
        Axis::set(&self.axes, &sizes, self.position)
    }

    /// Where another position is plotted, if it differs from this one only along the axes.
    pub(crate) fn place_of(&self, other: &Position) -> Option<PlotPlace> {
        self.sizes_of(other).map(|sizes| self.place(sizes))
    }

    pub(crate) fn sizes_of(&self, other: &Position) -> Option<PlotPlace> {
        Axis::numbers_of(&self.axes, other, self.position).map(|_| self.sizes(other))
    }

    pub(crate) fn hides(&self, sizes: PlotPlace) -> bool {
        self.uncovered.as_ref().is_some_and(|uncovered| !uncovered.contains(&sizes))
    }

    pub(crate) fn place(&self, [x, y]: PlotPlace) -> PlotPlace {
        match self.axes.len() {
            2 => [x, y],
            // Height would give a hidden value away.
            _ => {
                [x, self.cell([x, 0]).filter(|_| self.uncovered.is_none()).map_or(0, Cell::height)]
            }
        }
    }

    /// Whether the upright axis has P and N in place of numbers.
    fn shows_outcomes(&self) -> bool {
        self.axes.len() == 1 && self.uncovered.is_none() && self.position.is_misere()
    }

    pub(crate) fn axis_name(&self, slot: usize) -> String {
        words::capitalised(&match self.axes.get(slot) {
            Some(axis) if self.axes.len() == 2 || self.position.has_boards() => {
                axis.name(self.position)
            }
            Some(_) => "size".into(),
            None => if self.shows_outcomes() { "outcome" } else { "value" }.into(),
        })
    }

    pub(crate) fn tick(&self, slot: usize, size: u64) -> String {
        match size {
            _ if slot == 1 && self.uncovered.is_some() && self.axes.len() == 1 => String::new(),
            _ if slot == 1 && self.shows_outcomes() => {
                ["P", "N"].get(size as usize).copied().unwrap_or_default().into()
            }
            _ => self.windows[slot].label(size),
        }
    }

    /// The slopes of the lines that a theorem puts the P-positions along.
    pub(crate) fn rays(&self) -> &[f64] {
        match self.position.parts() {
            [part]
                if self.axes.len() == 2
                    && self.uncovered.is_none()
                    && !self.position.is_misere() =>
            {
                part.rules.theorem().map_or(&[], |theorem| theorem.rays())
            }
            _ => &[],
        }
    }

    /// Adds the marks that were uncovered one by one, or else a theorem's rays and the values.
    pub(crate) fn annotate(&self, overlay: &mut Overlay) {
        match &self.uncovered {
            Some(uncovered) => {
                let cells =
                    uncovered.iter().filter_map(|&[x, y]| Some(([x, y], self.cell([x, y])?)));
                cells.for_each(|(sizes, cell)| overlay.outcome(self.place(sizes), cell.outcome()));
            }
            None if self.axes.len() == 2 => {
                self.rays().iter().for_each(|&slope| overlay.ray(slope));
                self.sparse()
                    .zip(self.top)
                    .into_iter()
                    .for_each(|(grid, top)| overlay.numbers(grid, top));
            }
            None => {}
        }
    }

    /// Adds an arrow for each winning move that is along the axes and not hidden.
    pub(crate) fn winning_moves(
        &self,
        overlay: &mut Overlay,
        solution: &Solution,
        cover: &Cover,
        is_lit: impl Fn(&Move) -> bool,
    ) {
        let parts = self
            .axes
            .iter()
            .map(|axis| axis.part)
            .dedup()
            .filter(|&part| !cover.hides(&Secret::Moves(part)));
        for mv in parts.flat_map(|part| solution.winning_moves_in(part).iter().take(32)) {
            if let Some(place) = self.place_of(&self.position.after(mv)) {
                overlay.arrow(self.place(self.sizes(self.position)), place, is_lit(mv));
            }
        }
    }

    pub(crate) fn reading(&self, [x, y]: PlotPlace) -> Option<String> {
        let (cell, is_hidden) = (self.cell([x, y])?, self.hides([x, y]));
        let [x, y, number] = [x, y, cell.height()].map(|n| words::ending(&n.to_string(), 9));
        let name = if self.position.parts().len() > 1 { "nim-sum" } else { "value" };
        let worth = cell
            .value()
            .filter(|_| self.uncovered.is_none())
            .map_or(String::new(), |_| format!(", {name} {number}"));
        let outcome = if is_hidden { "hidden".into() } else { cell.outcome().to_string() };
        Some(match self.axes.len() {
            1 => format!("Size {x}: {outcome}{worth}"),
            _ => format!("({x}, {y}): {outcome}{worth}"),
        })
    }
}

/// A sentence, after a space, on the parts and the numbers of a board that do not vary.
pub(crate) fn held(position: &Position, axes: &[Axis]) -> String {
    let varies = |part: usize| axes.iter().any(|axis| axis.part == part);
    let held = (0..position.parts().len()).filter(|&part| !varies(part)).collect_vec();
    let mut numbers = Axis::all(position);
    numbers.retain(|axis| varies(axis.part) && !axes.contains(axis));
    let at = |name: String, state: String| {
        format!(" {} is held at {}.", words::capitalised(&name), words::ending(&state, 7))
    };
    match (&held[..], &numbers[..]) {
        ([], []) => String::new(),
        (&[part], []) => at(position.place(part), position.parts()[part].write_state()),
        ([], [axis]) => at(axis.name(position), axis.get(position).to_string()),
        (_, [_, ..]) => " The rest is held.".into(),
        _ => {
            format!(" {} are held.", words::capitalised(&words::count(held.len(), position.noun())))
        }
    }
}
