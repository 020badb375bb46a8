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
    pub(super) grid: Arc<Grid>,
    pub(super) windows: [Window; 2],
    pub(super) palette: Palette,
    /// While the marks are hidden, the sizes at which they have been uncovered.
    pub(super) uncovered: Option<Vec<Place>>,
}

impl Scene<'_> {
    pub(super) fn sizes(&self, position: &Position) -> Place {
        [0, 1].map(|slot| self.axes.get(slot).map_or(0, |axis| axis.get(position)))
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
            _ => [
                x,
                self.grid.get(x, 0).filter(|_| self.uncovered.is_none()).map_or(0, Cell::height),
            ],
        }
    }

    pub(super) fn reading(&self, [x, y]: Place) -> Option<String> {
        let (cell, is_hidden) = (self.grid.get(x, y)?, self.hides([x, y]));
        let [x, y, number] = [x, y, cell.height()].map(|n| words::ending(&n.to_string(), 7));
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
