//! The figures between two figures.

use std::collections::VecDeque;

use kurbo::{Affine, CubicBez, Point, Rect, Vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::picture::MarkKey;
use super::{Figure, Mark, Shape, Thing, Type};

/// A mark with no key is only ever the same as an equal one, which is looked for by its place.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Key(MarkKey),
    Place([u64; 2]),
    /// A stroke of a token that has left its place on this board.
    Token(u64, usize),
}

impl Mark {
    fn identity(&self) -> Identity {
        let at = match &self.shape {
            Shape::Tile { rect, .. } => rect.origin(),
            Shape::Pixels(pixels) => pixels.rect.origin(),
            Shape::Disc { centre: at, .. }
            | Shape::Label { at, .. }
            | Shape::Formula { at, .. } => *at,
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

/// How far a stretch of the motion has got, starting and stopping gently.
fn stage(t: f64, start: f64, end: f64) -> f64 {
    let share = ((t - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The middle of each thing among some marks.
fn middles<'a>(marks: impl Iterator<Item = &'a Mark>) -> FxHashMap<(Thing, [u64; 2]), Point> {
    let mut bounds: FxHashMap<_, Rect> = FxHashMap::default();
    for (key, rect) in marks.filter_map(|mark| mark.key.zip(mark.shape.bounds())) {
        bounds
            .entry((key.thing, key.which))
            .and_modify(|all| *all = all.union(rect))
            .or_insert(rect);
    }
    bounds.into_iter().map(|(thing, rect)| (thing, rect.center())).collect()
}

impl Mark {
    fn thing(&self) -> Option<Thing> {
        self.key.map(|key| key.thing)
    }

    fn moved(&self, about: Point, by: Affine, strength: f64) -> Self {
        let mut shape = self.shape.clone();
        shape.transform(
            Affine::translate(about.to_vec2()) * by * Affine::translate(-about.to_vec2()),
        );
        self.at(shape, strength)
    }

    /// A coin's face, turned until it has this share of its width.
    fn turned(&self, middle: Point, width: f64) -> Self {
        match self.shape {
            Shape::Label { .. } => self.at(self.shape.clone(), stage(width, 0.5, 1.0)),
            _ => self.moved(middle, Affine::scale_non_uniform(width, 1.0), (width * 50.0).min(1.0)),
        }
    }
}

impl Figure {
    /// For each mark of `to`, the mark of this figure that it comes from.
    fn sources(&self, to: &Self) -> Vec<Option<usize>> {
        let staying: FxHashSet<MarkKey> = to.marks.iter().filter_map(|mark| mark.key).collect();
        let mut waiting: FxHashMap<Identity, VecDeque<usize>> = FxHashMap::default();
        for (index, mark) in self.marks.iter().enumerate() {
            let leaving =
                mark.key.filter(|key| key.thing == Thing::Token && !staying.contains(key));
            let identity =
                leaving.map_or(mark.identity(), |key| Identity::Token(key.which[0], key.stroke));
            waiting.entry(identity).or_default().push_back(index);
        }
        let source = |new: &Mark| {
            let mut take = |identity: Identity| {
                let is_same =
                    |&index: &usize| new.key.is_some() || self.marks[index].shape == new.shape;
                let indices = waiting.get_mut(&identity)?;
                indices.remove(indices.iter().position(is_same)?)
            };
            let token = new.key.filter(|key| key.thing == Thing::Token);
            take(new.identity())
                .or_else(|| token.and_then(|key| take(Identity::Token(key.which[0], key.stroke))))
        };
        to.marks.iter().map(source).collect()
    }

    /// A share `t` of the way from one figure to another. Marks with the same key move, those that
    /// are in both stay, and the rest go as their [`Thing`] does. If there is a `taker`, pieces go
    /// there first, and only then does anything close up. The size and the spots are those of `to`
    /// throughout, so that a click never lands on what is going away.
    pub(crate) fn between(from: &Self, to: &Self, t: f64, taker: Option<Point>) -> Self {
        if t >= 1.0 {
            return to.clone();
        }
        let (sources, mut is_kept) = (from.sources(to), vec![false; from.marks.len()]);
        for &index in sources.iter().flatten() {
            is_kept[index] = true;
        }
        let gone = || {
            from.marks.iter().zip(&is_kept).filter(|(_, is_kept)| !**is_kept).map(|(old, _)| old)
        };
        let has_leavers =
            gone().any(|old| matches!(old.thing(), Some(Thing::Piece | Thing::Branch)));
        let [fading, leaving, settling] = match taker {
            None => [t; 3],
            Some(_) if has_leavers => [stage(t, 0.0, 0.3), stage(t, 0.0, 0.7), stage(t, 0.55, 1.0)],
            Some(_) => [stage(t, 0.0, 0.3), stage(t, 0.0, 1.0), stage(t, 0.0, 1.0)],
        };
        let arriving = to.marks.iter().filter(|new| new.thing() == Some(Thing::Face));
        let middles = middles(gone().chain(arriving));
        let middle =
            |mark: &Mark| mark.key.and_then(|key| middles.get(&(key.thing, key.which))).copied();

        let mut marks = Vec::new();
        for (new, source) in to.marks.iter().zip(sources) {
            let Some(old) = source.map(|index| &from.marks[index]) else {
                marks.push(match (new.thing(), middle(new)) {
                    (Some(Thing::Face), Some(middle)) => {
                        new.turned(middle, (2.0 * settling - 1.0).max(0.0))
                    }
                    _ => new.at(new.shape.clone(), settling),
                });
                continue;
            };
            let [before, after] =
                [old, new].map(|mark| mark.shape.placed(&old.shape, &new.shape, settling));
            if before == after {
                let is_passing = new.thing() == Some(Thing::Token) && old.shape != new.shape;
                marks.push(Mark {
                    is_raised: new.is_raised || is_passing,
                    shape: after,
                    opacity: lerp(old.opacity, new.opacity, settling),
                    ..*new
                });
            } else {
                // What is fading has no key, so that an easing which is cut short follows the right mark.
                marks.extend([
                    Mark { key: None, ..old.at(before, 1.0 - settling) },
                    new.at(after, settling),
                ]);
            }
        }
        let vanishing = 1.0 - stage(leaving, 0.7, 1.0);
        marks.extend(gone().map(|old| match (old.thing(), middle(old), taker) {
            (Some(Thing::Piece), Some(middle), Some(taker)) => {
                let by = Affine::translate((taker - middle) * leaving)
                    * Affine::scale(1.0 - 0.7 * leaving);
                Mark { is_raised: true, ..old.moved(middle, by, vanishing) }
            }
            (Some(Thing::Branch), Some(middle), Some(_)) => {
                let drop = Vec2::new(0.0, (to.size.height - middle.y) * leaving * leaving);
                let spin = if (middle.x as i64) % 2 == 0 { 0.9 } else { -0.9 };
                old.moved(
                    middle,
                    Affine::translate(drop) * Affine::rotate(spin * leaving),
                    vanishing,
                )
            }
            (Some(Thing::Face), Some(middle), _) => {
                old.turned(middle, (1.0 - 2.0 * settling).max(0.0))
            }
            _ => old.at(old.shape.clone(), 1.0 - fading),
        }));
        marks.retain(|mark| mark.opacity > 0.01);
        Self { size: to.size, marks, spots: to.spots.clone(), focus: to.focus }
    }
}
