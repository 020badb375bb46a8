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
}

impl Scene<'_> {
    pub(super) fn sizes(&self, position: &Position) -> Place {
        [0, 1].map(|slot| self.axes.get(slot).map_or(0, |axis| axis.get(position)))
    }

    pub(super) fn position_at(&self, sizes: Place) -> Option<Position> {
        Axis::set(&self.axes, sizes, self.position)
    }

    /// Where another position is plotted, if it differs from this one only along the axes.
    pub(super) fn place_of(&self, other: &Position) -> Option<Place> {
        let sizes =
            (self.position.parts().len() == other.parts().len()).then(|| self.sizes(other))?;
        (self.position_at(sizes)? == *other).then(|| self.place(sizes))
    }

    pub(super) fn place(&self, [x, y]: Place) -> Place {
        if self.axes.len() == 2 { [x, y] } else { [x, self.grid.get(x, 0).map_or(0, Cell::height)] }
    }

    pub(super) fn reading(&self, [x, y]: Place) -> Option<String> {
        let cell = self.grid.get(x, y)?;
        let [x, y, number] = [x, y, cell.height()].map(|n| words::ending(&n.to_string(), 7));
        let name = if self.position.parts().len() > 1 { "nim-sum" } else { "value" };
        let worth = cell.value().map_or(String::new(), |_| format!(", {name} {number}"));
        Some(match self.axes.len() {
            1 => format!("Size {x}: {}{worth}", cell.outcome()),
            _ => format!("({x}, {y}): {}{worth}", cell.outcome()),
        })
    }
}
