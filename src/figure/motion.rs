//! The figures between two figures.

use std::collections::VecDeque;

use kurbo::{CubicBez, Point, Rect};
use rustc_hash::FxHashMap;

use super::picture::MarkKey;
use super::{Figure, Mark, Shape, Type};

/// A mark with no key is only ever the same as an equal one, which is looked for by its place.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Key(MarkKey),
    Place([u64; 2]),
}

impl Mark {
    fn identity(&self) -> Identity {
        let at = match &self.shape {
            Shape::Tile { rect, .. } => rect.origin(),
            Shape::Pixels(pixels) => pixels.rect.origin(),
            Shape::Disc { centre: at, .. } | Shape::Label { at, .. } => *at,
            Shape::Curve { curve, .. } => curve.p0,
            Shape::Polygon { corners, .. } => corners.first().copied().unwrap_or_default(),
        };
        self.key.map_or(Identity::Place([at.x.to_bits(), at.y.to_bits()]), Identity::Key)
    }

    fn at(&self, shape: Shape, strength: f64) -> Self {
        Self { shape, opacity: self.opacity * strength, ..*self }
    }
}

fn lerp(from: f64, to: f64, t: f64) -> f64 {
    from + (to - from) * t
}

impl Shape {
    /// Its place and size as a box, if it is the kind of shape that has one.
    fn frame(&self) -> Option<(Rect, f64)> {
        match *self {
            Self::Tile { rect, radius, .. } => Some((rect, radius)),
            Self::Disc { centre, radius, .. } => {
                Some((Rect::from_points(centre, centre).inset(radius), radius))
            }
            _ => None,
        }
    }

    /// This shape, in its own inks and words, at a share `t` of the way from `from` to `to`.
    fn placed(&self, from: &Self, to: &Self, t: f64) -> Self {
        let point = |from: Point, to: Point| from.lerp(to, t);
        let frame = from.frame().zip(to.frame()).map(|((a, a_radius), (b, b_radius))| {
            let far = point((a.x1, a.y1).into(), (b.x1, b.y1).into());
            (Rect::from_points(point(a.origin(), b.origin()), far), lerp(a_radius, b_radius, t))
        });
        match (self.clone(), frame, from, to) {
            (Self::Tile { fill, outline, .. }, Some((rect, radius)), ..) => {
                Self::Tile { rect, radius, fill, outline }
            }
            (Self::Disc { fill, .. }, Some((rect, radius)), ..) => {
                Self::Disc { centre: rect.center(), radius, fill }
            }
            (
                Self::Curve { pen, .. },
                _,
                Self::Curve { curve: a, .. },
                Self::Curve { curve: b, .. },
            ) => {
                let curve = CubicBez::new(
                    point(a.p0, b.p0),
                    point(a.p1, b.p1),
                    point(a.p2, b.p2),
                    point(a.p3, b.p3),
                );
                Self::Curve { curve, pen }
            }
            (
                Self::Polygon { fill, .. },
                _,
                Self::Polygon { corners: a, .. },
                Self::Polygon { corners: b, .. },
            ) if a.len() == b.len() => Self::Polygon {
                corners: a.iter().zip(b).map(|(&a, &b)| point(a, b)).collect(),
                fill,
            },
            (
                Self::Label { anchor, text, style, .. },
                _,
                Self::Label { at: a, style: was, .. },
                Self::Label { at: b, style: is, .. },
            ) => {
                let style = Type { size: lerp(was.size, is.size, t), ..style };
                Self::Label { at: point(*a, *b), anchor, text, style }
            }
            (shape, ..) => shape,
        }
    }
}

impl Figure {
    /// A share `t` of the way from one figure to another. Marks with the same key move, those that
    /// are in both stay, and the rest fade. The size and the spots are those of `to` throughout, so
    /// that a click never lands on what is going away.
    pub(crate) fn between(from: &Self, to: &Self, t: f64) -> Self {
        if t >= 1.0 {
            return to.clone();
        }
        let mut waiting: FxHashMap<Identity, VecDeque<usize>> = FxHashMap::default();
        for (index, mark) in from.marks.iter().enumerate() {
            waiting.entry(mark.identity()).or_default().push_back(index);
        }
        let (mut marks, mut is_kept) = (Vec::new(), vec![false; from.marks.len()]);
        for new in &to.marks {
            let twin = waiting.get_mut(&new.identity()).and_then(|indices| {
                let is_same =
                    |&index: &usize| new.key.is_some() || from.marks[index].shape == new.shape;
                indices.remove(indices.iter().position(is_same)?)
            });
            let Some(index) = twin else {
                marks.push(new.at(new.shape.clone(), t));
                continue;
            };
            let old = &from.marks[index];
            is_kept[index] = true;
            let [before, after] =
                [old, new].map(|mark| mark.shape.placed(&old.shape, &new.shape, t));
            if before == after {
                marks.push(Mark {
                    shape: after,
                    opacity: lerp(old.opacity, new.opacity, t),
                    ..*new
                });
            } else {
                // What is fading has no key, so that an easing which is cut short follows the right mark.
                marks.extend([Mark { key: None, ..old.at(before, 1.0 - t) }, new.at(after, t)]);
            }
        }
        let gone = from.marks.iter().zip(is_kept).filter(|(_, is_kept)| !is_kept);
        marks.extend(gone.map(|(old, _)| old.at(old.shape.clone(), 1.0 - t)));
        marks.retain(|mark| mark.opacity > 0.01);
        Self { size: to.size, marks, spots: to.spots.clone() }
    }
}
