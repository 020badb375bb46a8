//! Cells of numbers. Every table and every grid of bits is laid out and painted by these.

use kurbo::{Point, Rect, Size};

use crate::figure::{Figure, Ink, Pen, Tag, Type};

/// Where equal cells stand: so many across, and then on the next line.
#[derive(Clone, Copy)]
pub(super) struct CellGrid {
    /// The top left corner of the first.
    pub(super) corner: Point,
    /// From the corner of one to that of the next, across and down.
    pub(super) pitch: Size,
    pub(super) cell: Size,
    pub(super) across: usize,
}

impl CellGrid {
    pub(super) fn at(&self, column: usize, line: usize) -> Rect {
        let offset = (column as f64 * self.pitch.width, line as f64 * self.pitch.height);
        Rect::from_origin_size(self.corner + offset, self.cell)
    }

    /// In reading order.
    pub(super) fn nth(&self, index: usize) -> Rect {
        self.at(index % self.across, index / self.across)
    }

    /// An empty figure with a pitch for each of so many cells.
    pub(super) fn figure_for(&self, count: usize) -> Figure {
        Figure::new(
            self.pitch.width * self.across as f64,
            self.pitch.height * count.div_ceil(self.across) as f64,
        )
    }
}

/// One cell, which is painted a layer at a time in the order of the calls.
pub(super) struct CellPainter<'a> {
    figure: &'a mut Figure,
    rect: Rect,
    radius: f64,
}

pub(super) fn cell(figure: &mut Figure, rect: Rect, radius: f64) -> CellPainter<'_> {
    CellPainter { figure, rect, radius }
}

impl CellPainter<'_> {
    /// Its size or its name, `rise` above it.
    pub(super) fn headed(self, text: impl ToString, style: Type, rise: f64) -> Self {
        self.figure.label((self.rect.center().x, self.rect.y0 - rise), text, style);
        self
    }

    pub(super) fn tile(
        self,
        fill: impl Into<Option<Ink>>,
        outline: impl Into<Option<Pen>>,
    ) -> Self {
        self.figure.tile(self.rect, self.radius, fill.into(), outline.into());
        self
    }

    /// In place of a tile and its text, while they are hidden.
    pub(super) fn covered(self, outline: Option<Pen>) -> Self {
        self.figure.covered(self.rect, self.radius);
        self.tile(None, outline)
    }

    pub(super) fn text(self, text: impl ToString, style: Type) -> Self {
        self.figure.label(self.rect.center(), text, style);
        self
    }

    /// The largest type, up to `largest`, in which `text` keeps `margin` clear across the cell.
    pub(super) fn type_for(&self, text: &str, largest: f64, margin: f64) -> f64 {
        largest.min((self.rect.width() - margin) / Type::width(text, 1.0))
    }

    /// Its piece of a bar under a run of cells. It reaches out to each neighbour that is in the run.
    pub(super) fn bar(self, bar: Bar, ink: Ink) -> Self {
        let overhang = |is_end: bool| if is_end { -bar.inset } else { bar.reach };
        let (left, right) =
            (self.rect.x0 - overhang(bar.is_first), self.rect.x1 + overhang(bar.is_last));
        let top = self.rect.y1 + bar.drop;
        self.figure.tile(Rect::new(left, top, right, top + bar.thickness), 0.0, Some(ink), None);
        self
    }

    /// Lets it be pointed at, and read aloud.
    pub(super) fn named(self, tag: Tag, name: String) -> Self {
        self.figure.spot(self.rect, self.radius, tag, name);
        self
    }

    /// The same, and chosen.
    pub(super) fn button(self, tag: Tag, name: String) -> Self {
        self.figure.button(self.rect, self.radius, tag, name);
        self
    }
}

#[derive(Clone, Copy)]
pub(super) struct Bar {
    pub(super) is_first: bool,
    pub(super) is_last: bool,
    /// How far under the cell it is.
    pub(super) drop: f64,
    pub(super) thickness: f64,
    /// Half of the gap between cells.
    pub(super) reach: f64,
    /// How far short of the ends of the run it stops.
    pub(super) inset: f64,
}
