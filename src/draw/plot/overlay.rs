//! What lies over the plot: where you are, the winning moves, and what is pointed at.

use kurbo::{Point, QuadBez, Rect};

use super::Window;
use crate::analysis::Grid;
use crate::figure::{Figure, Ink, Type};
use crate::game::{Nimber, Outcome};

/// Sizes across and up; for one pile, its size and its value.
pub(crate) type PlotPlace = [u64; 2];

pub(crate) struct Overlay {
    /// Where the plot is drawn, and the coordinates at its edges.
    frame: Rect,
    bounds: Rect,
    windows: [Window; 2],
    pub(crate) figure: Figure,
    radius: f64,
}

impl Overlay {
    pub(crate) fn new(frame: Rect, bounds: Rect, windows: [Window; 2]) -> Self {
        let radius = (frame.width() / bounds.width() * 0.42).clamp(5.5, 14.0);
        Self { frame, bounds, windows, figure: Figure::default(), radius }
    }

    /// The distance between neighbours, across and up.
    pub(crate) fn pitch(&self) -> [f64; 2] {
        [self.frame.width() / self.bounds.width(), self.frame.height() / self.bounds.height()]
    }

    fn at(&self, x: f64, y: f64) -> Point {
        let [across, up] = self.pitch();
        Point::new(
            self.frame.x0 + (x - self.bounds.x0) * across,
            self.frame.y1 - (y - self.bounds.y0) * up,
        )
    }

    /// Where a place is drawn. One far outside is brought to just beyond the frame.
    pub(crate) fn point(&self, place: PlotPlace) -> Point {
        let [x, y] = [0, 1].map(|axis| {
            let window = self.windows[axis];
            window
                .coordinate(place[axis])
                .clamp(window.min - window.span(), window.max + window.span())
        });
        self.at(x, y)
    }

    /// Writes each value in its square where there is room, and dots the zeros where there is not.
    pub(crate) fn numbers(&mut self, grid: &Grid, top: Nimber) {
        let pitch = self.pitch()[0].min(self.pitch()[1]);
        let size = ((pitch - 3.0) / Type::width(&top.to_string(), 1.0)).min(pitch * 0.7).min(16.0);
        let values = grid
            .cells()
            .take_while(|_| pitch >= 6.0)
            .filter_map(|(x, y, cell)| Some((x, y, cell.value()?)));
        for (x, y, value) in
            values.filter(|&(x, y, _)| self.windows[0].contains(x) && self.windows[1].contains(y))
        {
            if size >= Type::LEGIBLE {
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
    pub(crate) fn arrow(&mut self, from: PlotPlace, to: PlotPlace, is_lit: bool) {
        let frame = self.frame.inset(-2.0);
        let (from, far) = (self.point(from), self.point(to));
        let to = Point::new(far.x.clamp(frame.x0, frame.x1), far.y.clamp(frame.y0, frame.y1));
        let (along, pen) =
            ((to - from).normalize(), Ink::Accent.pen(if is_lit { 3.0 } else { 1.8 }));
        if !along.is_finite() {
            return;
        }
        let target = Rect::from_center_size(to, (2.0 * self.radius + 2.0, 2.0 * self.radius + 2.0));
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
    pub(crate) fn ray(&mut self, slope: f64) {
        let [x, y] = self.windows;
        let (left, floor) = (x.coordinate(0), y.coordinate(0));
        let on_ray = |across: f64| self.at(across, (across - left) * slope + floor);
        let across_at = |up: f64| (up - floor) / slope + left;
        let (first, last) = (x.min.max(left).max(across_at(y.min)), x.max.min(across_at(y.max)));
        // Far out, an `f64` cannot place the line to within a square.
        if left > -1e12 && first < last {
            let (from, to) = (on_ray(first), on_ray(last));
            self.figure.faded(0.5, |figure| figure.line(from, to, Ink::GoldRim.pen(1.5)));
        }
    }

    /// The marker for the position itself.
    pub(crate) fn here(&mut self, centre: Point, is_p: bool) {
        self.figure.disc(centre, self.radius + 1.0, Ink::Accent);
        self.figure.disc(centre, self.radius - 1.6, Ink::Card);
        if is_p {
            self.figure.disc(centre, self.radius * 0.55, Ink::P);
        }
    }

    /// A mark that has been uncovered by itself: a dot for P, a cross for N, a diamond for a draw.
    pub(crate) fn outcome(&mut self, place: PlotPlace, outcome: Outcome) {
        let point = self.point(place);
        match outcome {
            Outcome::P => self.figure.disc(point, self.radius * 0.75, Ink::P),
            Outcome::N => self.figure.cross(point, self.radius * 0.5, Ink::N.pen(2.0)),
            Outcome::D => {
                self.figure.diamond(point, (self.pitch()[0] * 0.32).clamp(2.2, 11.0), Ink::D)
            }
        }
    }

    /// A box round a position that a guess calls P.
    pub(crate) fn guessed(&mut self, place: PlotPlace) {
        let side = (self.pitch()[0] * 0.88).clamp(5.0, 26.0);
        self.figure.tile(
            Rect::from_center_size(self.point(place), (side, side)),
            side * 0.2,
            None,
            Some(Ink::Accent.pen(1.5)),
        );
    }

    pub(crate) fn shade(&mut self, place: PlotPlace, ink: Ink) {
        let [width, height] = self.pitch();
        let square =
            Rect::from_center_size(self.point(place), (width, height.min(width.max(40.0))));
        crate::draw::pattern_map::shade(&mut self.figure, square, ink);
    }

    pub(crate) fn counterexample(&mut self, place: PlotPlace) {
        let size = (2.0 * self.radius + 10.0).min(self.pitch()[0].max(14.0));
        self.figure.tile(
            Rect::from_center_size(self.point(place), (size, size)),
            size / 2.0,
            None,
            Some(Ink::N.pen(size / 10.0)),
        );
    }

    pub(crate) fn ring(&mut self, place: PlotPlace) {
        let size = 2.0 * self.radius + 5.0;
        let rect = Rect::from_center_size(self.point(place), (size, size));
        self.figure.tile(rect, size / 2.0, None, Some(Ink::Text.pen(1.5)));
    }

    /// A line of text beside a place, kept inside the frame.
    pub(crate) fn reading(&mut self, place: PlotPlace, text: &str, width: f32) {
        let (frame, point) = (self.frame, self.point(place));
        let half = f64::from(width) / 2.0 + 8.0;
        let x = point.x.min(frame.x1 - half).max(frame.x0 + half);
        let lift = self.radius + 17.0;
        let y = if point.y - lift - 12.0 < frame.y0 { point.y + lift } else { point.y - lift };
        self.figure.tile(
            Rect::from_center_size((x, y), (2.0 * half, 24.0)),
            6.0,
            Some(Ink::Text),
            None,
        );
        self.figure.label((x, y), text, Ink::Card.plain(13.0));
    }
}
