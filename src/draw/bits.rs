//! The cells and headings of the XOR grid, wherever it is drawn.

use kurbo::{Point, Rect};

use crate::figure::{Figure, Ink, Type, words};
use crate::game::Nimber;

/// Where the columns of a grid stand.
#[derive(Clone, Copy)]
pub(crate) struct BitColumns {
    pub(crate) count: u32,
    pub(crate) left: f64,
    pub(crate) pitch: f64,
    /// The largest type for a digit.
    pub(crate) font: f64,
}

impl BitColumns {
    pub(crate) fn centre(&self, column: u32) -> f64 {
        self.left + (f64::from(self.count - column) - 0.5) * self.pitch
    }

    /// A cell on the line through `y`, at most `height` high.
    pub(crate) fn cell(&self, column: u32, y: f64, height: f64) -> Rect {
        Rect::from_center_size(
            Point::new(self.centre(column), y),
            (self.pitch * 0.84, height.min(self.pitch.max(26.0))),
        )
    }

    pub(crate) fn corner(&self) -> f64 {
        self.pitch * 0.84 * 0.17
    }

    /// Writes in a cell, unless it is too narrow. The fill alone then tells 1 from 0.
    pub(super) fn write(
        &self,
        figure: &mut Figure,
        cell: Rect,
        text: &str,
        style: impl Fn(f64) -> Type,
    ) {
        let size = self.font.min((cell.width() - 3.0) / Type::width(text, 1.0));
        if size >= Type::LEGIBLE {
            figure.label(cell.center(), text, style(size));
        }
    }

    /// A 1 is filled with `solid`.
    pub(crate) fn digit(&self, figure: &mut Figure, cell: Rect, is_one: bool, solid: Ink) {
        figure.tile(cell, self.corner(), Some(if is_one { solid } else { Ink::Page }), None);
        match is_one {
            true => self.write(figure, cell, "1", |size| Ink::Card.bold(size)),
            false => self.write(figure, cell, "0", |size| Ink::Quiet.plain(size)),
        }
    }

    /// What each column is worth, or every few of them where they are narrow.
    pub(crate) fn headings(&self, figure: &mut Figure, y: f64, odd: Nimber) {
        let size = (self.font * 0.75).clamp(12.0, self.pitch.max(30.0) * 0.4);
        let widest = (0..self.count)
            .map(|column| Type::width(&words::power_of_two(column), size))
            .fold(0.0, f64::max);
        let every = (((widest + 3.0) / self.pitch).ceil() as u32).next_power_of_two();
        for column in (0..self.count).step_by(every as usize) {
            let style = if odd.bit(column) { Ink::N.bold(size) } else { Ink::Quiet.plain(size) };
            figure.label((self.centre(column), y), words::power_of_two(column), style);
        }
    }
}
