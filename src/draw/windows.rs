//! A table of values in lines, with some stretches of it picked out.

use std::ops::Range;

use kurbo::{Rect, Size};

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
    pub(super) fn figure(&self, room: Size) -> Figure {
        let mut slots = Vec::new();
        for (index, &(size, value)) in self.cells.iter().enumerate() {
            slots.extend((index > 0 && self.cells[index - 1].0 + 1 < size).then_some(None));
            slots.push(Some((size, value)));
        }
        let heading = |size: u64| words::ending(&size.to_string(), 6);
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
        let mut figure = Figure::new(
            pitch.width * across as f64,
            pitch.height * slots.len().div_ceil(across) as f64,
        );
        for (slot, cell) in slots.iter().enumerate() {
            let corner = (
                (slot % across) as f64 * pitch.width + 2.0,
                (slot / across) as f64 * pitch.height + 22.0,
            );
            let rect = Rect::from_origin_size(corner, (pitch.width - 4.0, 36.0));
            let Some((size, value)) = *cell else {
                figure.label(rect.center(), "…", Ink::Quiet.plain(16.0));
                continue;
            };
            let within = || {
                self.stretches
                    .iter()
                    .enumerate()
                    .filter(|(_, (stretch, ..))| stretch.contains(&size))
            };
            let (fill, ink) = match within().next_back() {
                _ if self.chosen.contains(&size) => (Ink::Text, Ink::Card),
                Some((_, &(_, wash, ink))) => (wash, ink),
                None => (Ink::Page, Ink::Text),
            };
            figure.label((rect.center().x, rect.y0 - 10.0), heading(size), Ink::Quiet.plain(13.0));
            figure.tile(rect, 6.0, Some(fill), None);
            figure.label(rect.center(), value, ink.bold(18.0));
            figure.spot(rect, 6.0, Tag::Cell(size), format!("Size {size}: value {value}"));
            // Each stretch has a bar at a height of its own, since two may overlap.
            for (level, (stretch, _, ink)) in within() {
                let y = rect.y1 + 3.0 + 4.0 * level as f64;
                let reach = |is_end: bool| if is_end { 0.0 } else { 2.5 };
                let (x0, x1) = (
                    rect.x0 - reach(size == stretch.start),
                    rect.x1 + reach(size + 1 == stretch.end),
                );
                figure.tile(Rect::new(x0, y, x1, y + 3.0), 0.0, Some(*ink), None);
            }
        }
        figure.scaled(scale_for(across)).centred_in(room)
    }
}
