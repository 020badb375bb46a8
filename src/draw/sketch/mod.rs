//! Dots and lines: a picture that stands on the ground, or a graph with or without arrows.

mod figure;
mod layout;

pub(crate) use figure::SketchLook;
use itertools::Itertools;
use kurbo::{CubicBez, ParamCurve, Point, QuadBez, Rect, Shape, Size, Vec2};

use crate::figure::{Type, words};
use crate::game::{Place, Sketch, SketchStyle};
use layout::{growing, layered, relaxed};

/// A sketch, with a place for each vertex.
pub(crate) struct SketchDrawing {
    pub(crate) sketch: Sketch,
    pub(crate) points: Vec<Point>,
    room: Size,
    /// The radius of each vertex that has no room for its name, and is drawn as a dot.
    dots: Vec<Option<f64>>,
    /// The curves of a picture that has been cut since it was laid out, and which edges they were.
    kept: Option<Vec<(usize, CubicBez)>>,
}

impl SketchDrawing {
    /// Whether a sketch is small enough to be read, and to be laid out within a frame.
    pub(crate) fn can_draw(sketch: &Sketch) -> bool {
        sketch.vertices.len() <= 80 && sketch.edges.len() <= 160
    }

    pub(crate) fn new(sketch: Sketch, room: Size) -> Self {
        let mut drawing = Self { sketch, points: Vec::new(), room, dots: Vec::new(), kept: None };
        let places = if drawing.sketch.is_grounded() {
            growing(&drawing.sketch, (120.0 / room.width).min(0.3))
        } else if drawing.sketch.is_plain() {
            let field = drawing.field().size();
            relaxed(&drawing.sketch, field, (field.min_side() * 0.5).min(130.0))
        } else {
            let widest = (0..drawing.sketch.vertices.len())
                .map(|vertex| drawing.width(vertex))
                .fold(0.0, f64::max);
            layered(
                &drawing.sketch,
                (170.0 / room.width).min(0.36).max((widest + 40.0) / drawing.field().width()),
            )
        };
        drawing.place(places);
        drawing
    }

    /// What is left of the picture in `sketch`, with everything where it was.
    pub(super) fn pruned(self, sketch: Sketch) -> Self {
        let old = |vertex: usize| {
            self.sketch
                .vertices
                .iter()
                .position(|name| *name == sketch.vertices[vertex])
                .unwrap_or(0)
        };
        let mut unused = (0..self.sketch.edges.len()).rev().collect_vec();
        // Of parallel edges, a move cuts the first.
        let curve = |&(from, to): &(usize, usize)| {
            let found =
                unused.iter().position(|&index| self.sketch.edges[index] == (old(from), old(to)));
            let index = found.map_or(0, |found| unused.remove(found));
            (index, self.curve(index))
        };
        let mut kept = sketch.edges.iter().rev().map(curve).collect_vec();
        kept.reverse();
        let (points, dots) = (0..sketch.vertices.len())
            .map(old)
            .map(|old| (self.points[old], self.dots[old]))
            .unzip();
        Self { sketch, points, room: self.room, dots, kept: Some(kept) }
    }

    fn is_small(&self) -> bool {
        self.room.height < 90.0
    }

    pub(crate) fn radius(&self) -> f64 {
        match (self.sketch.is_grounded(), self.is_small()) {
            (true, true) => 3.0,
            (false, true) => 5.5,
            (true, false) => 9.0,
            (false, false) => 14.0,
        }
    }

    /// A vertex's name as it is written, and the size of its type.
    fn name(&self, vertex: usize) -> (String, f64) {
        (
            words::ending(&self.sketch.vertices[vertex], 32),
            if self.sketch.is_grounded() { 11.0 } else { 14.0 },
        )
    }

    fn width(&self, vertex: usize) -> f64 {
        let (name, size) = self.name(vertex);
        (if self.is_small() { 0.0 } else { Type::width(&name, size) * 1.1 + 3.0 })
            .max(2.0 * self.radius())
    }

    fn named_outline(&self, vertex: usize) -> Rect {
        Rect::from_center_size(self.points[vertex], (self.width(vertex), 2.0 * self.radius()))
    }

    fn outline(&self, vertex: usize) -> Rect {
        match self.dots[vertex] {
            Some(radius) => {
                Rect::from_center_size(self.points[vertex], (2.0 * radius, 2.0 * radius))
            }
            None => self.named_outline(vertex),
        }
    }

    pub(crate) fn is_dot(&self, vertex: usize) -> bool {
        self.dots.get(vertex).is_some_and(Option::is_some)
    }

    fn crowded(&self) -> Vec<Option<f64>> {
        let all = 0..self.points.len();
        let outlines =
            all.clone().map(|vertex| self.named_outline(vertex).inset(-1.0)).collect_vec();
        let dot = |vertex: usize| {
            let touching = all.clone().filter(|&other| {
                other != vertex
                    && !self.is_ground(other)
                    && outlines[vertex].overlaps(outlines[other])
            });
            let nearest = touching
                .map(|other| self.points[vertex].distance(self.points[other]))
                .reduce(f64::min)?;
            Some((nearest * 0.42).clamp(2.0, self.radius().min(7.0)))
        };
        all.clone().map(dot).collect()
    }

    /// Where vertices may stand. A picture's ground is its bottom edge.
    fn field(&self) -> Rect {
        let margin = self.radius() + if self.is_small() { 3.0 } else { 10.0 };
        let headroom =
            if self.sketch.edges.iter().any(|(from, to)| from == to) { 24.0 } else { 0.0 };
        let foot = if self.sketch.is_grounded() { margin.min(12.0) } else { margin };
        let widest =
            (0..self.sketch.vertices.len()).map(|vertex| self.width(vertex)).fold(0.0, f64::max);
        let side = margin.max((widest / 2.0).min(self.room.width / 4.0));
        Rect::new(side, margin + headroom, self.room.width - side, self.room.height - foot)
    }

    /// Puts the vertices at places given from 0 to 1 across and down, which outlast a resize.
    pub(crate) fn place(&mut self, places: Vec<Point>) {
        let field = self.field();
        self.points = places
            .iter()
            .map(|place| {
                field.origin() + Vec2::new(place.x * field.width(), place.y * field.height())
            })
            .collect();
        self.dots = self.crowded();
    }

    /// The place of a point, kept inside the field and above the ground.
    pub(crate) fn place_of(&self, point: Point) -> Point {
        let (field, lowest) = (self.field(), if self.sketch.is_grounded() { 0.86 } else { 1.0 });
        Point::new(
            ((point.x - field.x0) / field.width()).clamp(0.0, 1.0),
            ((point.y - field.y0) / field.height()).clamp(0.0, lowest),
        )
    }

    fn is_ground(&self, vertex: usize) -> bool {
        self.sketch.is_grounded() && vertex == 0
    }

    pub(crate) fn vertex_at(&self, point: Point) -> Option<usize> {
        let distance = |vertex: usize| {
            if self.is_ground(vertex) {
                self.field().y1 - point.y + 6.0
            } else {
                self.points[vertex].distance(point)
            }
        };
        let near = (0..self.points.len()).filter(|&vertex| distance(vertex) < self.radius() + 8.0);
        near.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    /// The point of `vertex` that a line to `other` leaves from.
    pub(crate) fn end(&self, vertex: usize, other: Point) -> Point {
        if self.is_ground(vertex) {
            Point::new(other.x, self.field().y1)
        } else {
            self.points[vertex]
        }
    }

    /// The curve of an edge. It keeps clear of its twins: the earlier edges with the same ends.
    fn curve(&self, index: usize) -> CubicBez {
        if let Some(kept) = &self.kept {
            return kept[index].1;
        }
        let (from, to) = self.sketch.edges[index];
        let twins = self.sketch.edges[..index]
            .iter()
            .filter(|&&edge| edge == (from, to) || edge == (to, from))
            .count();
        if from == to {
            let foot = if self.is_ground(from) {
                Point::new(self.field().x0 + 14.0 + 30.0 * twins as f64, self.field().y1)
            } else {
                self.points[from]
            };
            let lean = if self.is_ground(from) {
                0.0
            } else {
                twins.div_ceil(2) as f64 * if twins % 2 == 1 { 1.3 } else { -1.3 }
            };
            let handle = |turn: f64| {
                foot + Vec2::from_angle(lean + turn - std::f64::consts::FRAC_PI_2)
                    * self.radius()
                    * 6.0
            };
            return CubicBez::new(foot, handle(-0.65), handle(0.65), foot);
        }
        let (a, b) = (self.end(from, self.points[to]), self.end(to, self.points[from]));
        // The same side for both directions, so that twins never coincide.
        let side = (b - a).turn_90() * if from < to { 1.0 } else { -1.0 };
        let bowed = |step: usize| {
            let bow = step.div_ceil(2) as f64 * if step % 2 == 1 { 0.36 } else { -0.36 };
            QuadBez::new(a, a.midpoint(b) + side * bow, b).raise()
        };
        let is_clear = |curve: &CubicBez| {
            let others = || {
                (0..self.points.len())
                    .filter(|&vertex| vertex != from && vertex != to && !self.is_ground(vertex))
            };
            let mut samples = (1..16).map(|step| curve.eval(f64::from(step) / 16.0));
            samples.all(|point| {
                others().all(|vertex| {
                    self.points[vertex].distance(point)
                        > self.dots[vertex].unwrap_or(self.radius() + 5.0)
                })
            })
        };
        (0..twins + 5).map(bowed).filter(is_clear).nth(twins).unwrap_or_else(|| bowed(twins))
    }

    /// The places to choose in making a move: the middle of each edge, or else each vertex.
    pub(super) fn places(&self) -> Vec<(Rect, f64, Place, String)> {
        let Sketch { vertices, edges, style, .. } = &self.sketch;
        if let SketchStyle::Plain(keys) = style {
            let place = |(index, &key): (usize, &u64)| {
                (
                    self.outline(index),
                    self.radius(),
                    [key, 0],
                    format!("Remove {}", vertices[index]),
                )
            };
            return keys.iter().enumerate().map(place).collect();
        }
        let place = |(index, &(from, to)): (usize, &(usize, usize))| {
            let (from, to) = (&vertices[from], &vertices[to]);
            let name = if self.sketch.is_grounded() {
                format!("Cut {from}-{to}")
            } else {
                format!("Move from {from} to {to}")
            };
            let curve = self.curve(index);
            let middle = curve.subsegment(0.27..0.73).bounding_box();
            let rect =
                Rect::from_center_size(curve.eval(0.5), middle.size().max(Size::new(30.0, 30.0)));
            (rect, 11.0, [index as u64, 0], name)
        };
        edges.iter().enumerate().map(place).collect()
    }
}
