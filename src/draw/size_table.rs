//! The first sizes of a pile, each with its value or its outcome, in rows that show their pattern.

use kurbo::Size;

use super::cells::{self, CellGrid};
use crate::analysis::Cell;
use crate::figure::{Figure, Ink, Tag, Type, words};

const HEIGHT: f64 = 50.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SizeTable {
    /// For the sizes from 0.
    pub(crate) cells: Vec<Cell>,
    /// The sizes that are being talked about.
    pub(crate) chosen: Vec<u64>,
    /// Rows of a multiple of this put like cells under each other.
    pub(crate) period: Option<u64>,
}

impl SizeTable {
    pub(crate) fn heading(&self) -> String {
        words::capitalised(self.cells.first().map_or("label", |cell| cell.noun()))
    }

    fn pitch(&self) -> f64 {
        let widths = self.cells.iter().map(|cell| Type::width(&cell.to_string(), 15.0) + 10.0);
        widths.fold(29.0, f64::max)
    }

    /// How many go in a row, when at most `fitting` do.
    pub(crate) fn across(&self, fitting: usize) -> usize {
        let turn = self.period.map(|period| period as usize).filter(|&period| period <= fitting);
        let turn = turn.unwrap_or(if fitting >= 10 { 10 } else { 1 });
        if fitting >= self.cells.len() {
            self.cells.len().max(1)
        } else {
            (fitting / turn * turn).max(1)
        }
    }

    /// As high as it must be for this width.
    pub(crate) fn in_width(&self, width: f64) -> Figure {
        let (pitch, across) = (self.pitch(), self.across((width / self.pitch()) as usize));
        let grid = CellGrid {
            corner: (1.5, 19.0).into(),
            pitch: Size::new(pitch, HEIGHT),
            cell: Size::new(pitch - 3.0, 27.0),
            across,
        };

        let mut figure = grid.figure_for(self.cells.len());
        for (size, cell) in self.cells.iter().enumerate() {
            let is_chosen = self.chosen.contains(&(size as u64));
            let (fill, ink) = match (cell, cell.outcome().is_p()) {
                (Cell::Outcome(_), true) => (Ink::P, Ink::Card),
                (_, true) => (Ink::PWash, Ink::P),
                (Cell::Outcome(_), false) => (Ink::Card, Ink::N),
                (_, false) => (Ink::Card, Ink::Text),
            };
            let (outline, heading) = match is_chosen {
                true => (Ink::Accent.pen(2.5), Ink::Accent.bold(13.0)),
                false => (Ink::Line.pen(1.0), Ink::Quiet.plain(13.0)),
            };
            cells::cell(&mut figure, grid.nth(size), 6.0)
                .headed(size, heading, 9.0)
                .tile(fill, outline)
                .text(cell, ink.bold(15.0))
                .named(
                    Tag::Cell(size as u64),
                    format!("{} of size {size}: {cell}", self.heading()),
                );
        }
        figure
    }

    /// As large as fits, unless a little smaller would save a line.
    pub(crate) fn figure(&self, room: Size) -> Figure {
        let merit = |(scale, figure): &(f64, Figure)| scale / (figure.size.height / HEIGHT).sqrt();
        let scales = (0..=14).map(|step| 1.0 + 0.1 * f64::from(step));
        let sized = scales.map(|scale| (scale, self.in_width(room.width / scale)));
        let fitting = sized.filter(|(scale, figure)| figure.size.height * scale <= room.height);
        let best = fitting.max_by(|a, b| merit(a).total_cmp(&merit(b)));
        best.map_or_else(|| self.in_width(room.width), |(scale, figure)| figure.scaled(scale))
            .centred_in(room)
    }
}
