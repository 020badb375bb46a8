//! What a game draws its board on.

use crate::figure::Type;
use kurbo::{CubicBez, Point, Rect, Size, Vec2};

use super::{Edit, Leaves, Place, State};
use crate::figure::{Figure, Ink, Thing};

/// A figure of a fixed size, in which spots stand for changes to one part.
pub(crate) struct Canvas<'a> {
    pub(crate) figure: Figure,
    part: usize,
    /// The state that a move or an edit being pointed at would leave.
    pub(crate) after: Option<&'a State>,
    /// All that it would leave, since a move may split the board.
    pub(crate) leaves: &'a [State],
    /// The state that the game began in. The board keeps the size that it had then.
    pub(crate) start: Option<&'a State>,
    /// The colour of whoever is to move.
    pub(crate) ink: Ink,
    /// A thumbnail has no labels and nothing to click.
    pub(crate) is_thumbnail: bool,
    /// A board that is played on, or only looked at, has nothing that edits it.
    pub(crate) is_editable: bool,
    /// Whether to draw what helps to find the value, which gives the game away.
    pub(crate) shows_values: bool,
    /// How to edit the board and how to move on it, each in a sentence.
    pub(crate) hint: &'static str,
    pub(crate) play_hint: &'static str,
    /// Where a click may be a part of a move, with a corner radius and a name.
    pub(crate) places: Vec<(Rect, f64, Place, String)>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(room: Size, part: usize, leaves: &'a [State]) -> Self {
        Self {
            figure: Figure::new(room.width, room.height),
            part,
            after: leaves.first(),
            leaves,
            start: None,
            ink: Ink::Accent,
            is_thumbnail: false,
            is_editable: true,
            shows_values: true,
            hint: "",
            play_hint: "",
            places: Vec::new(),
        }
    }

    pub(crate) fn room(&self) -> Size {
        self.figure.size
    }

    /// The corner at which something of this size is in the middle.
    pub(crate) fn centred(&self, width: f64, height: f64) -> Point {
        (self.room().to_rect().center() - Vec2::new(width, height) / 2.0).round()
    }

    /// The largest that a square or a coin may be, if it is `usual` where the board is being edited.
    pub(crate) fn largest(&self, usual: f64) -> f64 {
        if self.is_editable { usual } else { usual * 1.6 }
    }

    /// Says that whatever `draw` adds is this thing of this board.
    pub(crate) fn keyed(&mut self, thing: Thing, number: u64, draw: impl FnOnce(&mut Figure)) {
        self.figure.keyed(thing, [self.part as u64, number], draw);
    }

    /// A spot that changes the board to `state`.
    pub(crate) fn edit(&mut self, rect: Rect, radius: f64, state: State, name: String) {
        self.edit_to(rect, radius, state.alone(), name);
    }

    /// The same, for a change that may leave several parts.
    pub(crate) fn edit_to(&mut self, rect: Rect, radius: f64, states: Leaves, name: String) {
        if self.is_editable {
            self.figure.button(rect, radius, Edit { part: self.part, states }.tag(), name);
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
        if self.is_editable {
            self.figure.tile(rect, radius, None, Some(Ink::Line.pen(1.5)));
            self.figure.label(
                rect.center(),
                sign,
                Ink::Quiet.plain((rect.height() * 0.8).clamp(Type::LEGIBLE, 16.0)),
            );
            self.edit(rect, radius, state, name);
        }
    }

    /// Somewhere that may be clicked in making a move.
    pub(crate) fn place(
        &mut self,
        rect: Rect,
        radius: f64,
        place: Place,
        name: impl FnOnce() -> String,
    ) {
        if !self.is_editable && !self.is_thumbnail {
            self.places.push((rect, radius, place, name()));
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
            self.ink.pen(2.5),
        );
    }
}
