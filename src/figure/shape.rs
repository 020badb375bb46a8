//! The shapes that figures are made of, in points, with y growing downwards.

use std::sync::Arc;

use kurbo::{Affine, CubicBez, ParamCurveExtrema, Point, Rect};

use super::{Formula, Ink, Pixels};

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
        Type { size, bold: false, italic: false, ink: self }
    }

    pub(crate) fn bold(self, size: f64) -> Type {
        Type { size, bold: true, italic: false, ink: self }
    }
}

/// How a label is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    pub(crate) size: f64,
    pub(crate) bold: bool,
    pub(crate) italic: bool,
    pub(crate) ink: Ink,
}

impl Type {
    /// The smallest size that is shown on a screen.
    pub(crate) const LEGIBLE: f64 = 11.0;

    /// The room that a label needs in either weight, since many turn bold when they are chosen.
    pub(crate) fn width(text: &str, size: f64) -> f64 {
        Ink::Text.bold(size).measure(text)
    }

    /// How far its letters lean. Inter's italic is its roman, slanted by ten degrees.
    pub(crate) fn slant(self) -> f64 {
        if self.italic { 0.176 } else { 0.0 }
    }

    pub(crate) fn measure(self, text: &str) -> f64 {
        super::typeface::ems(text, self.bold) * self.size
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
    /// `at` is the left end of its baseline.
    Formula {
        at: Point,
        formula: Arc<Formula>,
        style: Type,
    },
    Pixels(Pixels),
}

impl Shape {
    /// Tiles and labels stay upright, and discs stay round.
    pub(super) fn transform(&mut self, by: Affine) {
        let [a, b, c, d, ..] = by.as_coeffs();
        let (across, down) = (a.hypot(b), c.hypot(d));
        let scale = across.min(down);
        let upright = |rect: Rect| {
            Rect::from_center_size(
                by * rect.center(),
                (rect.width() * across, rect.height() * down),
            )
        };
        match self {
            Self::Tile { rect, radius, outline, .. } => {
                (*rect, *radius) = (upright(*rect), *radius * scale);
                if let Some(pen) = outline {
                    pen.width *= scale;
                }
            }
            Self::Disc { centre, radius, .. } => {
                (*centre, *radius) = (by * *centre, *radius * scale)
            }
            Self::Label { at, style, .. } | Self::Formula { at, style, .. } => {
                (*at, style.size) = (by * *at, style.size * scale)
            }
            Self::Curve { curve, pen } => (*curve, pen.width) = (by * *curve, pen.width * scale),
            Self::Pixels(pixels) => pixels.rect = upright(pixels.rect),
            Self::Polygon { corners, .. } => {
                for at in corners {
                    *at = by * *at;
                }
            }
        }
    }

    pub(super) fn bounds(&self) -> Option<Rect> {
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
            Self::Formula { at, formula, style } => {
                Rect::new(0.0, -formula.height, formula.width, formula.depth)
                    .scale_from_origin(style.size)
                    + at.to_vec2()
            }
            Self::Label { text, .. } if text.is_empty() => return None,
            Self::Label { at, anchor, text, style } => {
                let width = style.measure(text);
                let left = if *anchor == Anchor::Left { at.x } else { at.x - width / 2.0 };
                Rect::new(left, at.y - style.size * 0.6, left + width, at.y + style.size * 0.6)
            }
        })
    }
}
