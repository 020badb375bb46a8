//! What a game draws its board on.

use kurbo::{CubicBez, Point, Rect, Size, Vec2};

use super::{Move, State};
use crate::figure::{Figure, Ink};

/// What a pile is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Counter,
    Pin,
}

impl Piece {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Counter => "counter",
            Self::Pin => "pin",
        }
    }

    pub(crate) fn draw(self, figure: &mut Figure, centre: Point, radius: f64, ink: Ink) {
        if self == Self::Counter {
            return figure.disc(centre, radius, ink);
        }
        let part = |y: f64, width: f64, height: f64| {
            Rect::from_center_size(
                centre + Vec2::new(0.0, y * radius),
                (width * radius, height * radius),
            )
        };
        figure.tile(part(0.42, 1.1, 1.6), radius, Some(ink), None);
        figure.tile(part(-0.45, 0.42, 0.8), 0.0, Some(ink), None);
        figure.disc(centre - Vec2::new(0.0, 0.88 * radius), 0.36 * radius, ink);
        figure.tile(part(-0.42, 0.44, 0.14), 0.0, Some(Ink::Card), None);
    }
}

/// A figure of a fixed size, in which spots stand for changes to one part.
pub(crate) struct Canvas<'a> {
    pub(crate) figure: Figure,
    part: usize,
    /// The state that a move or an edit being pointed at would leave.
    pub(crate) after: Option<&'a State>,
    /// A thumbnail has no labels and nothing to click.
    pub(crate) is_thumbnail: bool,
    /// How to edit the board, in a sentence.
    pub(crate) hint: &'static str,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(room: Size, part: usize, after: Option<&'a State>) -> Self {
        Self {
            figure: Figure::new(room.width, room.height),
            part,
            after,
            is_thumbnail: false,
            hint: "",
        }
    }

    pub(crate) fn room(&self) -> Size {
        self.figure.size
    }

    /// The corner at which something of this size is in the middle.
    pub(crate) fn centred(&self, width: f64, height: f64) -> Point {
        (self.room().to_rect().center() - Vec2::new(width, height) / 2.0).round()
    }

    /// A spot that changes the board to `state`.
    pub(crate) fn edit(&mut self, rect: Rect, radius: f64, state: State, name: String) {
        if !self.is_thumbnail {
            self.figure.button(
                rect,
                radius,
                Move { part: self.part, leaves: state.alone() }.tag(),
                name,
            );
        }
    }

    /// The outline of something that is not there yet, with `sign` in it, which makes `state`.
    pub(crate) fn offer(
        &mut self,
        rect: Rect,
        radius: f64,
        sign: &str,
        state: State,
        name: String,
    ) {
        if !self.is_thumbnail {
            self.figure.tile(rect, radius, None, Some(Ink::Line.pen(1.5)));
            self.figure.label(
                rect.center(),
                sign,
                Ink::Quiet.plain((rect.height() * 0.8).clamp(9.0, 16.0)),
            );
            self.edit(rect, radius, state, name);
        }
    }

    /// A small label, such as the number of a square.
    pub(crate) fn note(&mut self, at: impl Into<Point>, text: impl ToString, ink: Ink) {
        if !self.is_thumbnail {
            self.figure.label(at, text, ink.plain(12.0));
        }
    }

    /// An arrow that hops from one point to another.
    pub(crate) fn hop(&mut self, from: Point, to: Point, height: f64) {
        let top = from.y.min(to.y) - height;
        self.figure.arrow(
            CubicBez::new(from, (from.x, top).into(), (to.x, top).into(), to),
            Ink::P.pen(2.0),
        );
    }
}
