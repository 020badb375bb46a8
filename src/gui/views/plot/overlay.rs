//! What lies over the plot: where you are, the winning moves, and what is pointed at.

use eframe::egui::{Rect, Ui};
use egui_plot::{PlotPoint, PlotTransform};
use kurbo::{Point, QuadBez, Vec2};

use super::marks::Palette;
use super::window::Window;
use crate::explain::Grid;
use crate::figure::{Figure, Ink, Type};
use crate::game::{Nimber, Outcome};
use crate::gui::theme::EASE;
use crate::gui::widgets::{paint, to_point};

/// Sizes across and up; for one pile, its size and its value.
pub(super) type Place = [u64; 2];

pub(super) struct Overlay<'a> {
    transform: &'a PlotTransform,
    windows: [Window; 2],
    figure: Figure,
    radius: f64,
}

impl<'a> Overlay<'a> {
    pub(super) fn new(transform: &'a PlotTransform, windows: [Window; 2]) -> Self {
        let radius = (transform.dpos_dvalue_x() * 0.42).clamp(5.5, 14.0);
        Self { transform, windows, figure: Figure::default(), radius }
    }

    /// Where a place is on screen. One far outside is brought to just beyond the frame.
    fn point(&self, place: Place) -> Point {
        let [x, y] = [0, 1].map(|axis| {
            let window = self.windows[axis];
            window
                .coordinate(place[axis])
                .clamp(window.min - window.span(), window.max + window.span())
        });
        to_point(self.transform.position_from_point(&PlotPoint::new(x, y)))
    }

    /// Writes each value in its square where there is room, and dots the zeros where there is not.
    pub(super) fn numbers(&mut self, grid: &Grid, palette: Palette) {
        let Some(top) = palette.top else { return };
        let pitch = self.transform.dpos_dvalue_x().min(-self.transform.dpos_dvalue_y());
        let size = ((pitch - 3.0) / Type::width(&top.to_string(), 1.0)).min(pitch * 0.7).min(16.0);
        let values = grid
            .cells()
            .take_while(|_| pitch >= 6.0)
            .filter_map(|(x, y, cell)| Some((x, y, cell.value()?)));
        for (x, y, value) in
            values.filter(|&(x, y, _)| self.windows[0].contains(x) && self.windows[1].contains(y))
        {
            if size >= 9.0 {
                let ink = if value == Nimber::ZERO {
                    Ink::Card
                } else {
                    Ink::shade(value.0, top.0).contrast()
                };
                self.figure.label(self.point([x, y]), value, ink.plain(size));
            } else if value == Nimber::ZERO {
                self.figure.disc(self.point([x, y]), pitch * 0.18, Ink::Card);
            }
        }
    }

    /// A ring round where a winning move lands, and an arrow that bows to clear the dots on its way.
    pub(super) fn arrow(&mut self, from: Place, to: Place, is_lit: bool) {
        let frame = self.transform.frame().shrink(2.0);
        let (from, far) = (self.point(from), self.point(to));
        let to = Point::new(
            far.x.clamp(frame.left().into(), frame.right().into()),
            far.y.clamp(frame.top().into(), frame.bottom().into()),
        );
        let (along, pen) =
            ((to - from).normalize(), Ink::Accent.pen(if is_lit { 3.0 } else { 1.8 }));
        if !along.is_finite() {
            return;
        }
        let target =
            kurbo::Rect::from_center_size(to, (2.0 * self.radius + 2.0, 2.0 * self.radius + 2.0));
        self.figure.faded(f64::from(u8::from(to == far)), |figure| {
            figure.tile(target, self.radius + 1.0, None, Some(pen))
        });
        // A neighbour leaves no room for an arrow, and its ring says enough.
        if from.distance(to) < 3.6 * self.radius {
            return self.figure.line(from, to - along * self.radius, pen);
        } else if from.distance(to) < 6.0 * self.radius {
            let end = to - along * (self.radius + 1.0);
            return self.figure.arrow(QuadBez::new(from, from.midpoint(end), end).raise(), pen);
        }
        let bow =
            along.turn_90() * self.radius * if along.x.abs() > along.y.abs() { 2.0 } else { -2.0 };
        let middle = from.midpoint(to) + bow;
        let end = if to == far { to - (to - middle).normalize() * (self.radius + 1.0) } else { to };
        let curve = QuadBez::new(from, middle, end).raise();
        // A pale edge keeps it clear on coloured squares.
        self.figure.faded(0.8, |figure| figure.curve(curve, Ink::Card.pen(pen.width + 3.0)));
        self.figure.arrow(curve, pen);
    }

    /// A line from the origin, for a game whose P-positions lie along it.
    pub(super) fn ray(&mut self, slope: f64) {
        let [x, y] = self.windows;
        let on_ray = |across: f64| {
            let up = (across - x.coordinate(0)) * slope + y.coordinate(0);
            to_point(self.transform.position_from_point(&PlotPoint::new(across, up)))
        };
        // Far out, an `f64` cannot place the line to within a square.
        if x.coordinate(0) > -1e12 {
            let (from, to) = (on_ray(x.min.max(x.coordinate(0))), on_ray(x.max));
            self.figure.faded(0.5, |figure| figure.line(from, to, Ink::Coin.pen(1.5)));
        }
    }

    /// The marker for the position on screen. It eases to a new place unless something is dragged.
    pub(super) fn here(&mut self, ui: &Ui, place: Place, is_p: bool) {
        let (frame, point) = (self.transform.frame(), self.point(place));
        let time = if ui.dragged_id().is_some() { 0.0 } else { EASE };
        let [x, y] = [(0, point.x as f32 - frame.left()), (1, point.y as f32 - frame.top())].map(
            |(axis, offset)| {
                ui.animate_value_with_time(ui.scope_id().with(("here", axis)), offset, time)
            },
        );
        let centre = to_point(frame.min) + Vec2::new(x.into(), y.into());
        self.figure.disc(centre, self.radius + 1.0, Ink::Accent);
        self.figure.disc(centre, self.radius - 1.6, Ink::Card);
        if is_p {
            self.figure.disc(centre, self.radius * 0.55, Ink::P);
        }
    }

    /// A mark that has been uncovered by itself: a dot for P, a cross for N.
    pub(super) fn outcome(&mut self, place: Place, outcome: Outcome) {
        let point = self.point(place);
        match outcome {
            Outcome::P => self.figure.disc(point, self.radius * 0.75, Ink::P),
            Outcome::N => self.figure.cross(point, self.radius * 0.5, Ink::N.pen(2.0)),
        }
    }

    /// A box round a position that a guess calls P.
    pub(super) fn guessed(&mut self, place: Place) {
        let side = (self.transform.dpos_dvalue_x() * 0.88).clamp(5.0, 26.0);
        self.figure.tile(
            kurbo::Rect::from_center_size(self.point(place), (side, side)),
            side * 0.2,
            None,
            Some(Ink::Accent.pen(1.5)),
        );
    }

    pub(super) fn counterexample(&mut self, place: Place) {
        let size = 2.0 * self.radius + 10.0;
        self.figure.tile(
            kurbo::Rect::from_center_size(self.point(place), (size, size)),
            size / 2.0,
            None,
            Some(Ink::N.pen(3.0)),
        );
    }

    pub(super) fn ring(&mut self, place: Place) {
        let size = 2.0 * self.radius + 5.0;
        let rect = kurbo::Rect::from_center_size(self.point(place), (size, size));
        self.figure.tile(rect, size / 2.0, None, Some(Ink::Text.pen(1.5)));
    }

    /// A line of text beside a place, kept inside the frame.
    pub(super) fn reading(&mut self, place: Place, text: &str, width: f32) {
        let (frame, point) = (self.transform.frame(), self.point(place));
        let half = f64::from(width) / 2.0 + 8.0;
        let x = point.x.min(f64::from(frame.right()) - half).max(f64::from(frame.left()) + half);
        let lift = self.radius + 17.0;
        let y = if point.y - lift - 12.0 < frame.top().into() {
            point.y + lift
        } else {
            point.y - lift
        };
        self.figure.tile(
            kurbo::Rect::from_center_size((x, y), (2.0 * half, 24.0)),
            6.0,
            Some(Ink::Text),
            None,
        );
        self.figure.label((x, y), text, Ink::Card.plain(13.0));
    }

    pub(super) fn paint(&self, ui: &mut Ui) {
        let clip = ui.clip_rect();
        ui.shrink_clip_rect(self.transform.frame().expand(2.0));
        paint(ui, Rect::ZERO.min, &self.figure);
        ui.set_clip_rect(clip);
    }
}
