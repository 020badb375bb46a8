//! The cells and headings of the XOR grid, wherever it is drawn.

use kurbo::{Point, Rect};

use super::cells;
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BitLook {
    /// Filled with this ink.
    One(Ink),
    Zero,
    /// A 1 that has found its twin.
    Cancelled,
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

    /// A cell of any grid of bits. One that is too narrow has no text, and its fill must tell 1 from 0.
    pub(super) fn paint(&self, figure: &mut Figure, cell: Rect, text: &str, look: BitLook) {
        let painter = cells::cell(figure, cell, self.corner());
        let size = painter.type_for(text, self.font, 3.0);
        let (painter, style) = match look {
            BitLook::One(solid) => (painter.tile(solid, None), Ink::Card.bold(size)),
            BitLook::Zero => (painter.tile(Ink::Page, None), Ink::Quiet.plain(size)),
            BitLook::Cancelled => (painter.tile(None, Ink::P.pen(1.5)), Ink::P.plain(size)),
        };
        if size >= Type::LEGIBLE {
            painter.text(text, style);
        }
        if look == BitLook::Cancelled {
            figure.line(
                (cell.x0 + 4.0, cell.y1 - 4.0),
                (cell.x1 - 4.0, cell.y0 + 4.0),
                Ink::P.pen(1.5),
            );
        }
    }

    /// A 1 is filled with `solid`.
    pub(crate) fn digit(&self, figure: &mut Figure, cell: Rect, is_one: bool, solid: Ink) {
        let (text, look) = if is_one { ("1", BitLook::One(solid)) } else { ("0", BitLook::Zero) };
        self.paint(figure, cell, text, look);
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
