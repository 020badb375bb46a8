//! Between positions and places in the plot.

use std::sync::Arc;

use super::marks::Palette;
use super::overlay::Place;
use super::window::Window;
use crate::explain::{Axis, Cell, Grid};
use crate::figure::words;
use crate::game::Position;

/// What one frame of the plot is made from.
pub(super) struct Scene<'a> {
    pub(super) position: &'a Position,
    pub(super) axes: Vec<Axis>,
    /// The positions in view, or in a dense plot just the one that is pointed at.
    pub(super) grid: Option<Arc<Grid>>,
    pub(super) is_dense: bool,
    /// What is known of the position itself.
    pub(super) own: Option<Cell>,
    pub(super) windows: [Window; 2],
    pub(super) palette: Palette,
    /// While the marks are hidden, the sizes at which they have been uncovered.
    pub(super) uncovered: Option<Vec<Place>>,
}

impl Scene<'_> {
    pub(super) fn sizes(&self, position: &Position) -> Place {
        [0, 1].map(|slot| self.axes.get(slot).map_or(0, |axis| axis.get(position)))
    }

    pub(super) fn cell(&self, [x, y]: Place) -> Option<Cell> {
        self.grid
            .as_ref()
            .and_then(|grid| grid.get(x, y))
            .or(self.own.filter(|_| [x, y] == self.sizes(self.position)))
    }

    /// The grid, if it has a cell for each position in view.
    pub(super) fn sparse(&self) -> Option<&Grid> {
        self.grid.as_deref().filter(|_| !self.is_dense)
    }

    pub(super) fn position_at(&self, sizes: Place) -> Option<Position> {
        Axis::set(&self.axes, &sizes, self.position)
    }

    /// Where another position is plotted, if it differs from this one only along the axes.
    pub(super) fn place_of(&self, other: &Position) -> Option<Place> {
        self.sizes_of(other).map(|sizes| self.place(sizes))
    }

    pub(super) fn sizes_of(&self, other: &Position) -> Option<Place> {
        Axis::numbers_of(&self.axes, other, self.position).map(|_| self.sizes(other))
    }

    pub(super) fn hides(&self, sizes: Place) -> bool {
        self.uncovered.as_ref().is_some_and(|uncovered| !uncovered.contains(&sizes))
    }

    pub(super) fn place(&self, [x, y]: Place) -> Place {
        match self.axes.len() {
            2 => [x, y],
            // Height would give a hidden value away.
            _ => {
                [x, self.cell([x, 0]).filter(|_| self.uncovered.is_none()).map_or(0, Cell::height)]
            }
        }
    }

    pub(super) fn reading(&self, [x, y]: Place) -> Option<String> {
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
