//! Some positions of one or two numbers, with a pattern among them and some moves.

use itertools::iproduct;
use kurbo::{Point, QuadBez, Rect, Size};

use crate::figure::{Figure, Ink, Tag, words};
use crate::game::Outcome;

const MARGIN: f64 = 34.0;

/// Tints the square of a position, faintly enough for its mark to show.
pub(super) fn shade(figure: &mut Figure, square: Rect, ink: Ink) {
    figure.faded(0.16, |figure| figure.tile(square.inset(-0.5), 0.0, Some(ink), None));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MapCell {
    pub(crate) outcome: Outcome,
    /// The case of a strategy that serves it.
    pub(crate) case: Option<usize>,
}

/// One number runs along the rows like text. Of two, the first goes across and the second up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PatternMap {
    pub(crate) is_pair: bool,
    pub(crate) first: [u64; 2],
    /// How many columns and rows it has.
    pub(crate) shape: [u64; 2],
    /// In the order of `places`. There is none where the numbers make no position.
    pub(crate) cells: Vec<Option<MapCell>>,
    pub(crate) here: Option<[u64; 2]>,
    pub(crate) arrows: Vec<([u64; 2], [u64; 2], Ink)>,
}

impl PatternMap {
    pub(crate) fn places(&self) -> impl Iterator<Item = [u64; 2]> + use<> {
        let Self { is_pair, first, shape, .. } = *self;
        let place = move |(row, column): (u64, u64)| {
            if is_pair {
                [first[0] + column, first[1] + row]
            } else {
                [first[0] + row * shape[0] + column, 0]
            }
        };
        iproduct!(0..shape[1], 0..shape[0]).map(place)
    }

    pub(super) fn figure(&self, room: Size) -> Figure {
        let ([across, up], margin) =
            (self.shape.map(|it| it as f64), if self.is_pair { MARGIN } else { 0.0 });
        let pitch =
            ((room.width - margin) / across).min((room.height - margin) / up).clamp(4.0, 72.0);
        let mut figure = Figure::new(margin + pitch * across, margin + pitch * up);
        let centre = |index: usize| {
            let (row, column) =
                ((index as u64 / self.shape[0]) as f64, (index as u64 % self.shape[0]) as f64);
            Point::new(
                margin + (column + 0.5) * pitch,
                (if self.is_pair { up - 1.0 - row } else { row } + 0.5) * pitch,
            )
        };
        let find = |place: [u64; 2]| self.places().position(|it| it == place).map(centre);
        let radius = pitch * if self.is_pair { 0.3 } else { 0.41 };
        for (index, (place, cell)) in self.places().zip(&self.cells).enumerate() {
            let (at, is_edge) =
                (centre(index), |axis: usize| place[1 - axis] == self.first[1 - axis]);
            for axis in (0..2).filter(|&axis| {
                self.is_pair && is_edge(axis) && (pitch > 21.0 || place[axis] % 2 == 0)
            }) {
                let spot = if axis == 0 {
                    Point::new(at.x, pitch * up + 10.0)
                } else {
                    Point::new(margin - 12.0, at.y)
                };
                figure.label(
                    spot,
                    words::ending(&place[axis].to_string(), 3),
                    Ink::Quiet.plain(12.0),
                );
            }
            let Some(cell) = cell else { continue };
            let square = Rect::from_center_size(at, (pitch, pitch));
            if let Some(case) = cell.case {
                shade(&mut figure, square, Ink::of_case(case));
            }
            match (cell.outcome.is_p(), self.is_pair) {
                (true, _) => figure.disc(at, radius, Ink::P),
                (false, true) => figure.disc(at, 1.8, Ink::Edging),
                (false, false) => {}
            }
            if !self.is_pair {
                let ink = if cell.outcome.is_p() { Ink::Card } else { Ink::Text };
                figure.label(
                    at,
                    words::ending(&place[0].to_string(), 3),
                    ink.bold((pitch * 0.36).max(12.0)),
                );
            }
            let name = if self.is_pair {
                format!("({}, {})", place[0], place[1])
            } else {
                place[0].to_string()
            };
            figure.button(square, 4.0, Tag::Square(place), format!("{name}: {}", cell.outcome));
        }
        if self.is_pair {
            figure.label(
                (margin + pitch * across / 2.0, pitch * up + 26.0),
                "a",
                Ink::Quiet.bold(13.0),
            );
            figure.label((5.0, pitch * up / 2.0), "b", Ink::Quiet.bold(13.0));
        }
        for (from, to, ink) in
            self.arrows.iter().filter_map(|&(from, to, ink)| Some((find(from)?, find(to)?, ink)))
        {
            // It bows, to clear whatever lies between and any other arrow along the same line.
            let bow = (to - from).normalize().turn_90()
                * (from.distance(to) * 0.22).max(pitch * if self.is_pair { 0.2 } else { 0.6 });
            let middle = from.midpoint(to) + bow;
            let [start, end] = [from, to].map(|it| it + (middle - it).normalize() * (radius + 2.0));
            figure.arrow(QuadBez::new(start, middle, end).raise(), ink.pen(2.2));
        }
        if let Some(at) = self.here.and_then(find) {
            let side = 2.0 * radius + 5.0;
            figure.tile(
                Rect::from_center_size(at, (side, side)),
                side / 2.0,
                None,
                Some(Ink::Accent.pen(3.0)),
            );
        }
        figure.centred_in(room)
    }
}
