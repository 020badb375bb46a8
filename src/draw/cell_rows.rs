//! Named rows of numbers, with some of them picked out.

use kurbo::Size;

use super::cells::{CellGrid, cell};
use crate::figure::{Figure, Ink, Type};

const HEIGHT: f64 = 40.0;

#[derive(Clone, Debug, PartialEq)]
struct CellRow {
    name: String,
    cells: Vec<String>,
    is_heading: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CellRows {
    rows: Vec<CellRow>,
    /// The row and the column of each cell that is filled with an ink.
    picked: Vec<([usize; 2], Ink)>,
}

impl CellRows {
    /// An empty text leaves a gap.
    pub(crate) fn row<T: ToString>(
        mut self,
        name: impl Into<String>,
        cells: impl IntoIterator<Item = T>,
    ) -> Self {
        let cells = cells.into_iter().map(|cell| cell.to_string()).collect();
        self.rows.push(CellRow { name: name.into(), cells, is_heading: false });
        self
    }

    pub(crate) fn headed<T: ToString>(name: &str, cells: impl IntoIterator<Item = T>) -> Self {
        let mut rows = Self::default().row(name, cells);
        rows.rows[0].is_heading = true;
        rows
    }

    pub(crate) fn picking(mut self, cells: impl IntoIterator<Item = [usize; 2]>, ink: Ink) -> Self {
        self.picked.extend(cells.into_iter().map(|cell| (cell, ink)));
        self
    }

    /// In as many bands, one under another, as make it largest.
    pub(super) fn figure(&self, room: Size) -> Figure {
        let count = self.rows.iter().map(|row| row.cells.len()).fold(1, usize::max);
        let scale = |figure: &Figure| {
            (room.width / figure.size.width).min(room.height / figure.size.height).min(1.7)
        };
        // A break in a short table costs more than larger type gains, unless it is too small to read.
        let shortest = if scale(&self.in_bands(count, count.min(8))) < 0.8 { 4 } else { 8 };
        let banded = (1..=count.div_ceil(shortest))
            .rev()
            .map(|bands| self.in_bands(count, count.div_ceil(bands)));
        let best = banded
            .max_by(|a, b| scale(a).min(1.2).total_cmp(&scale(b).min(1.2)))
            .unwrap_or_default();
        let scale = scale(&best);
        best.scaled(scale).centred_in(room)
    }

    fn in_bands(&self, count: usize, across: usize) -> Figure {
        let names =
            self.rows.iter().map(|row| Type::width(&row.name, 15.0)).fold(0.0, f64::max) + 12.0;
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        let pitch = cells.map(|text| Type::width(text, 18.0) + 14.0).fold(HEIGHT, f64::max);
        let band = HEIGHT * self.rows.len() as f64 + 16.0;
        let mut figure =
            Figure::new(names + pitch * across as f64, band * count.div_ceil(across) as f64 - 16.0);
        for (line, CellRow { name, cells, is_heading }) in self.rows.iter().enumerate() {
            // A row goes on in the next band.
            let grid = CellGrid {
                corner: (names + 2.5, line as f64 * HEIGHT + 2.5).into(),
                pitch: Size::new(pitch, band),
                cell: Size::new(pitch - 5.0, HEIGHT - 5.0),
                across,
            };
            for (column, text) in cells.iter().enumerate() {
                let rect = grid.nth(column);
                if column % across == 0 {
                    figure.caption((0.0, rect.center().y), name, Ink::Quiet.plain(15.0));
                }
                let picked = self.picked.iter().rfind(|(cell, _)| *cell == [line, column]);
                let (fill, style) = match picked {
                    _ if text.is_empty() => continue,
                    Some(&(_, ink)) => (Some(ink), Ink::Card.bold(18.0)),
                    None if *is_heading => (None, Ink::Quiet.plain(15.0)),
                    None => (Some(Ink::Page), Ink::Text.bold(18.0)),
                };
                cell(&mut figure, rect, 6.0).tile(fill, None).text(text, style);
            }
        }
        figure
    }
}
