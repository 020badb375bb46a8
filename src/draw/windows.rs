//! A table of values in lines, with some stretches of it picked out.

use std::ops::Range;

use kurbo::{Rect, Size};

use super::cells::{Bar, CellGrid, cell};
use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::Nimber;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Windows {
    /// Sizes with their values, in order. Where sizes are skipped, dots are drawn.
    pub(crate) cells: Vec<(u64, Nimber)>,
    /// Each stretch with its wash and ink.
    pub(crate) stretches: Vec<(Range<u64>, Ink, Ink)>,
    /// Lines are a multiple of this long where that costs little room, so that repeats line up.
    pub(crate) period: u64,
    /// The cells that follow from the stretches.
    pub(crate) chosen: Vec<u64>,
}

impl Windows {
    /// `None` stands for sizes that are skipped.
    fn slots(&self) -> Vec<Option<(u64, Nimber)>> {
        let mut slots = Vec::new();
        for (index, &(size, value)) in self.cells.iter().enumerate() {
            if index > 0 && self.cells[index - 1].0 + 1 < size {
                slots.push(None);
            }
            slots.push(Some((size, value)));
        }
        slots
    }

    pub(super) fn figure(&self, room: Size) -> Figure {
        let slots = self.slots();
        let widest = self.cells.last().map_or(0.0, |&(size, _)| Type::width(&heading(size), 13.0));
        let pitch = Size::new(widest.max(34.0) + 6.0, 70.0);

        let scale_for = |across: usize| {
            let lines = slots.len().div_ceil(across) as f64;
            (room.width / (pitch.width * across as f64))
                .min(room.height / (pitch.height * lines))
                .min(1.5)
        };
        let merit = |across: usize| {
            scale_for(across) * if (across as u64).is_multiple_of(self.period) { 1.35 } else { 1.0 }
        };
        let across = (1..=slots.len()).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(1);

        let grid = CellGrid {
            corner: (2.0, 22.0).into(),
            pitch,
            cell: Size::new(pitch.width - 4.0, 36.0),
            across,
        };
        let mut figure = grid.figure_for(slots.len());
        for (index, slot) in slots.iter().copied().enumerate() {
            match slot {
                Some((size, value)) => self.paint(&mut figure, grid.nth(index), size, value),
                None => figure.label(grid.nth(index).center(), "…", Ink::Quiet.plain(16.0)),
            }
        }
        figure.scaled(scale_for(across)).centred_in(room)
    }

    fn paint(&self, figure: &mut Figure, rect: Rect, size: u64, value: Nimber) {
        let within = || {
            self.stretches.iter().enumerate().filter(|(_, (stretch, ..))| stretch.contains(&size))
        };
        let (fill, ink) = match within().next_back() {
            _ if self.chosen.contains(&size) => (Ink::Text, Ink::Card),
            Some((_, &(_, wash, ink))) => (wash, ink),
            None => (Ink::Page, Ink::Text),
        };
        let mut painter = cell(figure, rect, 6.0)
            .headed(heading(size), Ink::Quiet.plain(13.0), 10.0)
            .tile(fill, None)
            .text(value, ink.bold(18.0))
            .named(Tag::Cell(size), format!("Size {size}: value {value}"));

        // Each stretch has a bar at a height of its own, since two may overlap.
        for (level, (stretch, _, ink)) in within() {
            let (is_first, is_last) = (size == stretch.start, size + 1 == stretch.end);
            let drop = 3.0 + 4.0 * level as f64;
            painter = painter
                .bar(Bar { is_first, is_last, drop, thickness: 3.0, reach: 2.5, inset: 0.0 }, *ink);
        }
    }
}

fn heading(size: u64) -> String {
    words::ending(&size.to_string(), 6)
}
