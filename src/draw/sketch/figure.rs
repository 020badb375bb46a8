//! A sketch as it looks: branches on the ground, arrows and tokens, or beads on strings.

use itertools::Itertools;
use kurbo::{CubicBez, ParamCurve, ParamCurveDeriv, Rect, Shape, Vec2};

use super::SketchDrawing;
use super::layout::distances;
use crate::figure::{Figure, Hue, Ink, Tag, Thing, words};
use crate::game::{Sketch, SketchStyle};

#[derive(Default)]
pub(crate) struct SketchLook<'a> {
    /// The part whose tags the spots carry. A thumbnail has none.
    pub(crate) part: Option<usize>,
    /// Whether the edges can be chosen too, to rub them out.
    pub(crate) erasing: bool,
    /// The vertex that a new line starts from.
    pub(crate) chosen: Option<usize>,
    /// What a move being pointed at would leave.
    pub(crate) after: Option<&'a Sketch>,
    /// The colour of that move, and what tells this picture from others in a figure.
    pub(crate) ink: Option<Ink>,
    pub(crate) key: u64,
}

impl SketchDrawing {
    pub(crate) fn figure(&self, look: &SketchLook<'_>) -> Figure {
        let Sketch { vertices, edges, tokens, .. } = &self.sketch;
        let mut figure = Figure::new(self.room.width, self.room.height);
        let (radius, ink) = (self.radius(), look.ink.unwrap_or(Ink::Accent));
        let named = |sketch: &Sketch, &(from, to): &(usize, usize)| {
            (sketch.vertices[from].clone(), sketch.vertices[to].clone())
        };
        let mut left =
            look.after.map(|after| after.edges.iter().map(|edge| named(after, edge)).collect_vec());
        let token_move =
            look.after.and_then(|after| tokens.iter().zip(&after.tokens).find(|(a, b)| a != b));

        for (index, &(from, to)) in edges.iter().enumerate() {
            let curve = self.curve(index);
            let stays = left.as_mut().is_none_or(|left| {
                let found = left.iter().position(|edge| *edge == named(&self.sketch, &(from, to)));
                found.map(|found| left.swap_remove(found)).is_some()
            });
            let number = self.kept.as_ref().map_or(index, |kept| kept[index].0) as u64;
            if self.sketch.is_plain() {
                let pen = if stays { Ink::Quiet } else { ink }.pen((radius * 0.2).max(1.2));
                figure.keyed(Thing::Unit, [look.key, number], |figure| figure.curve(curve, pen));
            } else if self.sketch.is_grounded() {
                let width = (radius * 0.75).max(2.0);
                if !stays {
                    figure.faded(0.3, |figure| figure.curve(curve, ink.pen(width * 2.6)));
                }
                figure.keyed(Thing::Branch, [look.key, number], |figure| {
                    branch(figure, curve, width, number)
                });
            } else {
                let clear = |vertex: usize, end: f64| {
                    let mut steps = (0..45).map(|step| (end - f64::from(step) / 100.0).abs());
                    let outline = self.outline(vertex).inset(1.5).to_rounded_rect(radius + 1.5);
                    steps.find(|&t| !outline.contains(curve.eval(t))).unwrap_or((end - 0.45).abs())
                };
                let pen = if token_move == Some((&from, &to)) {
                    ink.pen(3.0)
                } else {
                    Ink::Quiet.pen(if self.is_small() || self.is_dot(to) { 0.8 } else { 1.5 })
                };
                figure.arrow(curve.subsegment(clear(from, 0.0)..clear(to, 1.0)), pen);
            }
            if let Some(part) = look.part.filter(|_| look.erasing) {
                let rect = Rect::from_center_size(curve.eval(0.5), (16.0, 16.0));
                figure.tile(rect, 8.0, Some(Ink::Card), Some(Ink::N.pen(1.0)));
                figure.cross(rect.center(), 3.0, Ink::N.pen(1.5));
                figure.button(
                    rect,
                    8.0,
                    Tag::Edge { part, index },
                    format!("Edge from {} to {}", vertices[from], vertices[to]),
                );
            }
        }

        let hues = self.hues();
        for (index, name) in vertices.iter().enumerate() {
            let (rect, said) = match hues.get(index) {
                Some(&hue) => (self.bead(&mut figure, index, hue, look), String::new()),
                None => self.vertex(&mut figure, index, look),
            };
            if let Some(part) = look.part {
                figure.button(
                    rect,
                    radius,
                    Tag::Vertex { part, index },
                    format!("Vertex {name}{said}"),
                );
            }
        }
        if let Some(part) = look.part.filter(|_| look.chosen.is_some()) {
            let rect = Rect::from_origin_size((self.room.width - 26.0, 2.0), (24.0, 24.0));
            figure.tile(rect, 12.0, Some(Ink::Card), Some(Ink::Accent.pen(1.5)));
            figure.label(rect.center(), "+", Ink::Accent.plain(16.0));
            figure.button(
                rect,
                12.0,
                Tag::Vertex { part, index: vertices.len() },
                "A new vertex".into(),
            );
        }
        figure
    }

    /// In a plain sketch, a colour for each vertex, shared by those that hang together.
    fn hues(&self) -> Vec<Hue> {
        let count = if self.sketch.is_plain() { self.points.len() } else { return Vec::new() };
        let distances = distances(&self.sketch);
        let firsts = distances.iter().map(|row| row.iter().position(Option::is_some)).collect_vec();
        let regions = firsts.iter().unique().collect_vec();
        let region =
            |vertex: usize| regions.iter().position(|it| **it == firsts[vertex]).unwrap_or(0);
        (0..count).map(|vertex| Hue::ALL[(region(vertex) + 1) % Hue::ALL.len()]).collect()
    }

    /// Draws a vertex of a plain sketch, and returns where it is.
    fn bead(&self, figure: &mut Figure, index: usize, hue: Hue, look: &SketchLook<'_>) -> Rect {
        let (rect, radius, (name, size)) = (self.outline(index), self.radius(), self.name(index));
        if look.after.is_some_and(|after| !after.vertices.contains(&self.sketch.vertices[index])) {
            let ink = look.ink.unwrap_or(Ink::Accent);
            figure
                .faded(0.35, |figure| figure.tile(rect.inset(7.0), radius + 7.0, Some(ink), None));
        }
        let SketchStyle::Plain(keys) = &self.sketch.style else { return rect };
        figure.keyed(Thing::Piece, [look.key, keys[index]], |figure| {
            let outline = (look.chosen == Some(index)).then(|| Ink::N.pen(3.0));
            figure.tile(rect, radius, Some(Ink::Paint(hue)), outline);
            if !self.is_small() && !self.is_dot(index) {
                figure.label(rect.center(), name, Ink::Ivory.bold(size));
            }
        });
        rect
    }

    /// Draws a vertex. Returns where it is, and what more a screen reader should say of it.
    fn vertex(&self, figure: &mut Figure, index: usize, look: &SketchLook<'_>) -> (Rect, String) {
        let (radius, is_chosen) = (self.radius(), look.chosen == Some(index));
        if self.is_ground(index) {
            let ground =
                Rect::new(2.0, self.field().y1, self.room.width - 2.0, self.room.height - 2.0);
            figure.tile(
                ground,
                2.0,
                Some(if is_chosen { Ink::Accent } else { Ink::WoodShade }),
                None,
            );
            figure.line(
                (ground.x0, ground.y0),
                (ground.x1, ground.y0),
                Ink::Leaf.pen(radius * 0.6),
            );
            return (ground, ", the ground".into());
        }
        let (centre, tokens) = (
            self.points[index],
            self.sketch.tokens.iter().filter(|&&token| token == index).count(),
        );
        let ((name, size), rect) = (self.name(index), self.outline(index));
        let edging = if self.sketch.is_grounded() { Ink::Stem } else { Ink::Quiet };
        let outline = if is_chosen { Ink::N.pen(3.0) } else { edging.pen(1.5) };
        figure.tile(rect, radius, Some(Ink::Card), Some(outline));
        for token in 0..tokens as u64 {
            figure.keyed(Thing::Token, [look.key, (index as u64) << 32 | token], |figure| {
                figure.tile(
                    rect.inset(1.0),
                    radius + 1.0,
                    Some(Ink::Gold),
                    Some(Ink::GoldRim.pen(2.0)),
                );
            });
        }
        if !self.is_small() && !self.is_dot(index) {
            figure.label(centre, name, if tokens > 0 { Ink::Jet } else { Ink::Text }.bold(size));
        }
        if tokens > 1 {
            figure.caption((rect.x1 + 2.0, rect.y0), format!("×{tokens}"), Ink::Accent.bold(12.0));
        }
        (
            rect,
            if tokens > 0 {
                format!(", with {}", words::count(tokens, "token"))
            } else {
                String::new()
            },
        )
    }
}

/// An edge of a picture: a stem, with a leaf on each side if there is room.
fn branch(figure: &mut Figure, curve: CubicBez, width: f64, number: u64) {
    let length = (curve.eval(0.25).distance(curve.eval(0.75)) * 0.5).min(width * 4.2);
    let side = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
    for (along, side) in [(0.4, side), (0.62, -side)].into_iter().filter(|_| length > 7.0) {
        let heading = curve.deriv().eval(along).to_vec2();
        let angle = if heading.y > 0.0 { -heading } else { heading }.atan2() + side * 0.85;
        let (stalk, way) = (curve.eval(along), Vec2::from_angle(angle) * length);
        let edge = [
            (0.0, 0.0),
            (0.25, 0.2),
            (0.5, 0.25),
            (0.75, 0.17),
            (1.0, 0.0),
            (0.75, -0.17),
            (0.5, -0.25),
            (0.25, -0.2),
        ];
        figure.polygon(
            edge.map(|(out, across)| stalk + way * out + way.turn_90() * across).into(),
            Ink::Leaf,
        );
    }
    figure.curve(curve, Ink::Stem.pen(width));
}
