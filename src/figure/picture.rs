//! A picture as a list of shapes, in points, with y growing downwards.

use kurbo::{
    CubicBez, Line, ParamCurve, ParamCurveExtrema, PathSeg, Point, Rect, Size, TranslateScale, Vec2,
};

use super::{Ink, Pixels, Tag};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) width: f64,
    pub(crate) ink: Ink,
}

impl Ink {
    pub(crate) fn pen(self, width: f64) -> Pen {
        Pen { width, ink: self }
    }

    pub(crate) fn plain(self, size: f64) -> Type {
        Type { size, bold: false, ink: self }
    }

    pub(crate) fn bold(self, size: f64) -> Type {
        Type { size, bold: true, ink: self }
    }
}

/// How a label is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    pub(crate) size: f64,
    pub(crate) bold: bool,
    pub(crate) ink: Ink,
}

impl Type {
    pub(crate) fn measure(self, text: &str) -> f64 {
        super::typeface::ems(text, self.bold) * self.size
    }

    /// An upper estimate of a label's width, since figures are laid out without a font.
    pub(crate) fn width(text: &str, size: f64) -> f64 {
        let ems = |c: char| match c {
            ' ' | ',' | '.' | '|' | 'i' | 'l' => 0.3,
            '…' | '→' | '⊕' | 'm' | 'w' | 'M' | 'W' => 0.95,
            _ => 0.66,
        };
        text.chars().map(ems).sum::<f64>() * size
    }
}

/// Which point of a label's middle line is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Left,
    Centre,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A rectangle with round corners, outlined on the inside.
    Tile {
        rect: Rect,
        radius: f64,
        fill: Option<Ink>,
        outline: Option<Pen>,
    },
    Disc {
        centre: Point,
        radius: f64,
        fill: Ink,
    },
    Curve {
        curve: CubicBez,
        pen: Pen,
    },
    /// A filled convex polygon.
    Polygon {
        corners: Vec<Point>,
        fill: Ink,
    },
    Label {
        at: Point,
        anchor: Anchor,
        text: String,
        style: Type,
    },
    Pixels(Pixels),
}

impl Shape {
    fn bounds(&self) -> Option<Rect> {
        Some(match self {
            Self::Tile { fill: None, outline: None, .. } => return None,
            Self::Tile { rect, .. } | Self::Pixels(Pixels { rect, .. }) => *rect,
            Self::Disc { centre, radius, .. } => {
                Rect::from_center_size(*centre, (2.0 * radius, 2.0 * radius))
            }
            Self::Curve { curve, pen } => curve.bounding_box().inset(pen.width / 2.0),
            Self::Polygon { corners, .. } => {
                corners.iter().map(|&at| Rect::from_points(at, at)).reduce(|a, b| a.union(b))?
            }
            Self::Label { text, .. } if text.is_empty() => return None,
            Self::Label { at, anchor, text, style } => {
                let width = Type::width(text, style.size);
                let left = if *anchor == Anchor::Left { at.x } else { at.x - width / 2.0 };
                Rect::new(left, at.y - style.size * 0.6, left + width, at.y + style.size * 0.6)
            }
        })
    }
}

/// A shape and how solid it is, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub(crate) shape: Shape,
    pub(crate) opacity: f64,
    /// Whether it stays above the ring that lights up a spot.
    pub(crate) is_raised: bool,
}

/// A region that stands for something: it can be pointed at, lit up and read aloud.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spot {
    pub(crate) rect: Rect,
    pub(crate) radius: f64,
    pub(crate) tag: Tag,
    pub(crate) name: String,
    /// Whether choosing it does something.
    pub(crate) active: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Figure {
    pub(crate) size: Size,
    pub(crate) marks: Vec<Mark>,
    pub(crate) spots: Vec<Spot>,
}

impl Figure {
    pub(crate) fn new(width: f64, height: f64) -> Self {
        Self { size: Size::new(width, height), ..Self::default() }
    }

    pub(crate) fn add(&mut self, shape: Shape) {
        self.marks.push(Mark { shape, opacity: 1.0, is_raised: false });
    }

    pub(crate) fn tile(
        &mut self,
        rect: Rect,
        radius: f64,
        fill: Option<Ink>,
        outline: Option<Pen>,
    ) {
        self.add(Shape::Tile { rect, radius, fill, outline });
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f64, fill: Ink) {
        self.add(Shape::Disc { centre, radius, fill });
    }

    pub(crate) fn polygon(&mut self, corners: Vec<Point>, fill: Ink) {
        self.add(Shape::Polygon { corners, fill });
    }

    /// An ×, reaching `arm` each way from its centre.
    pub(crate) fn cross(&mut self, centre: Point, arm: f64, pen: Pen) {
        for slant in [Vec2::new(arm, arm), Vec2::new(arm, -arm)] {
            self.line(centre - slant, centre + slant, pen);
        }
    }

    pub(crate) fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, pen: Pen) {
        self.curve(PathSeg::Line(Line::new(from, to)).to_cubic(), pen);
    }

    pub(crate) fn curve(&mut self, curve: CubicBez, pen: Pen) {
        self.add(Shape::Curve { curve, pen });
    }

    /// A curve with an arrowhead whose tip is the curve's end.
    pub(crate) fn arrow(&mut self, curve: CubicBez, pen: Pen) {
        let head = 4.5 + 2.0 * pen.width;
        let tip = curve.p3;
        // The head points along the last stretch of the curve, not its tangent, so that a tight
        // bend still enters the head squarely.
        let neck = (1..=64)
            .map(|i| 1.0 - f64::from(i * i) / 4096.0)
            .find(|&t| curve.eval(t).distance(tip) >= head * 0.8)
            .unwrap_or(0.0);
        let along = (tip - curve.eval(neck)).normalize();
        if !along.is_finite() {
            return;
        }
        self.curve(curve.subsegment(0.0..neck), pen);
        let base = tip - along * head;
        let side = Vec2::new(-along.y, along.x) * head * 0.45;
        self.polygon(vec![tip, base + side, base - side], pen.ink);
    }

    /// A label centred on `at`.
    pub(crate) fn label(&mut self, at: impl Into<Point>, text: impl ToString, style: Type) {
        let (at, text) = (at.into(), text.to_string());
        self.add(Shape::Label { at, anchor: Anchor::Centre, text, style });
    }

    /// A label that starts at `at`.
    pub(crate) fn caption(&mut self, at: impl Into<Point>, text: impl ToString, style: Type) {
        let (at, text) = (at.into(), text.to_string());
        self.add(Shape::Label { at, anchor: Anchor::Left, text, style });
    }

    /// A spot that can only be pointed at.
    pub(crate) fn spot(&mut self, rect: Rect, radius: f64, tag: Tag, name: String) {
        self.spots.push(Spot { rect, radius, tag, name, active: false });
    }

    /// A spot that can be chosen.
    pub(crate) fn button(&mut self, rect: Rect, radius: f64, tag: Tag, name: String) {
        self.spots.push(Spot { rect, radius, tag, name, active: true });
    }

    /// Draws another figure with its corner at `corner`, without its spots.
    pub(crate) fn inset(&mut self, other: Self, corner: Point) {
        self.include(Self { spots: Vec::new(), ..other }, corner);
    }

    /// Draws another figure with its corner at `corner`, spots and all.
    pub(crate) fn include(&mut self, mut other: Self, corner: Point) {
        other.transform(TranslateScale::translate(corner.to_vec2()));
        self.marks.append(&mut other.marks);
        self.spots.append(&mut other.spots);
    }

    /// The figure with everything in it, type and pens too, made `scale` times as large.
    pub(crate) fn scaled(mut self, scale: f64) -> Self {
        self.transform(TranslateScale::scale(scale));
        Self { size: self.size * scale, ..self }
    }

    /// The figure in the middle of `room`, made smaller if it would not fit.
    pub(crate) fn centred_in(self, room: Size) -> Self {
        let scale = (room.width / self.size.width).min(room.height / self.size.height).min(1.0);
        let (mut whole, fitted) = (Self::new(room.width, room.height), self.scaled(scale));
        let corner = ((room - fitted.size) / 2.0).to_vec2().to_point().round();
        whole.include(fitted, corner);
        whole
    }

    /// The figure cut down to what is drawn in it, with `margin` all round.
    pub(crate) fn trimmed(self, margin: f64) -> Self {
        let drawn = self.marks.iter().filter_map(|mark| mark.shape.bounds());
        let bounds = drawn.reduce(|a, b| a.union(b)).unwrap_or_default().inset(margin).expand();
        let mut whole = Self::new(bounds.width(), bounds.height());
        whole.include(self, (-bounds.origin().to_vec2()).to_point());
        whole
    }

    /// Draws another figure under this one, which grows to hold it.
    pub(crate) fn append(&mut self, other: Self, gap: f64) {
        let top = self.size.height + gap;
        self.size = Size::new(self.size.width.max(other.size.width), top + other.size.height);
        self.inset(other, Point::new(0.0, top));
    }

    fn transform(&mut self, by: TranslateScale) {
        for mark in &mut self.marks {
            match &mut mark.shape {
                Shape::Tile { rect, radius, outline, .. } => {
                    (*rect, *radius) = (by * *rect, *radius * by.scale);
                    outline.iter_mut().for_each(|pen| pen.width *= by.scale);
                }
                Shape::Disc { centre, radius, .. } => {
                    (*centre, *radius) = (by * *centre, *radius * by.scale)
                }
                Shape::Label { at, style, .. } => {
                    (*at, style.size) = (by * *at, style.size * by.scale)
                }
                Shape::Curve { curve, pen } => {
                    (*curve, pen.width) = (by * *curve, pen.width * by.scale)
                }
                Shape::Pixels(pixels) => pixels.rect = by * pixels.rect,
                Shape::Polygon { corners, .. } => corners.iter_mut().for_each(|at| *at = by * *at),
            }
        }
        for spot in &mut self.spots {
            (spot.rect, spot.radius) = (by * spot.rect, spot.radius * by.scale);
        }
    }

    /// A tile with a question mark, which stands where an answer is covered.
    pub(crate) fn covered(&mut self, rect: Rect, radius: f64) {
        self.tile(rect, radius, Some(Ink::Control), None);
        self.label(rect.center(), "?", Ink::Quiet.bold((rect.height() * 0.5).clamp(11.0, 28.0)));
    }

    /// Keeps whatever `draw` adds above the rings round lit spots.
    pub(crate) fn raised(&mut self, draw: impl FnOnce(&mut Self)) {
        let start = self.marks.len();
        draw(self);
        self.marks[start..].iter_mut().for_each(|mark| mark.is_raised = true);
    }

    /// Draws whatever `draw` adds at a part of its strength.
    pub(crate) fn faded(&mut self, opacity: f64, draw: impl FnOnce(&mut Self)) {
        let start = self.marks.len();
        draw(self);
        if opacity <= 0.0 {
            self.marks.truncate(start);
        }
        for mark in &mut self.marks[start..] {
            mark.opacity *= opacity;
        }
    }
}
