//! What lies over the plot: where you are, the winning moves, and what is pointed at.

use eframe::egui::{Rect, Ui};
use egui_plot::{PlotPoint, PlotTransform};
use kurbo::{CubicBez, Point, Vec2};

use super::marks::Palette;
use super::window::Window;
use crate::explain::Grid;
use crate::figure::{Figure, Ink, Type};
use crate::game::Nimber;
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
        for (x, y, value) in grid.cells().take_while(|_| pitch >= 6.0) {
            if size >= 9.0 {
                let ink = if value == Nimber::ZERO || palette.strength(value) > 0.6 {
                    Ink::Card
                } else {
                    Ink::Text
                };
                self.figure.label(self.point([x, y]), value, ink.plain(size));
            } else if value == Nimber::ZERO {
                self.figure.disc(self.point([x, y]), pitch * 0.18, Ink::Card);
            }
        }
    }

    /// An arrow that bows a little, so that it clears the dots in line with it.
    pub(super) fn arrow(&mut self, from: Place, to: Place, is_lit: bool) {
        let frame = self.transform.frame().shrink(2.0);
        let (from, far) = (self.point(from), self.point(to));
        let to = Point::new(
            far.x.clamp(frame.left().into(), frame.right().into()),
            far.y.clamp(frame.top().into(), frame.bottom().into()),
        );
        let along = (to - from).normalize();
        if !along.is_finite() || from.distance(to) < self.radius {
            return;
        }
        // A move to a neighbour has no room for a shaft, so it hops.
        let lift = if from.distance(to) < 4.0 * self.radius {
            2.6 * self.radius
        } else {
            1.4 * self.radius
        };
        let bow = along.turn_90() * lift * if along.x.abs() > along.y.abs() { 1.0 } else { -1.0 };
        let ease = (from.distance(to) - 3.0 * self.radius).max(0.0) * 0.3;
        let approach = (along * ease - bow).normalize();
        let end = if to == far { to - approach * self.radius * 0.7 } else { to };
        let curve = CubicBez::new(from, from + bow + along * ease, to + bow - along * ease, end);
        self.figure.arrow(curve, Ink::Accent.pen(if is_lit { 3.0 } else { 1.8 }));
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
