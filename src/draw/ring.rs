//! The remainders on division by one number, round a circle, with some moves between them.

use std::f64::consts::TAU;

use kurbo::{ParamCurve, Point, QuadBez, Rect, Size, Vec2};

use crate::figure::{Figure, Ink, Tag};
use crate::game::Outcome;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ring {
    /// For each remainder, who wins, and a number that has it.
    pub(crate) nodes: Vec<(Outcome, u64)>,
    pub(crate) focus: Option<usize>,
    /// From one remainder to another, with what the move does.
    pub(crate) arrows: Vec<(usize, usize, String)>,
}

impl Ring {
    pub(super) fn figure(&self, room: Size) -> Figure {
        let (side, count) = (room.min_side().min(560.0), self.nodes.len() as f64);
        let node = (side * 1.15 / (count + 2.4)).min(side * 0.095);
        let (middle, radius) = (Point::new(side / 2.0, side / 2.0), side / 2.0 - node - 5.0);
        let at =
            |index: usize| middle + Vec2::from_angle(TAU * (index as f64 / count - 0.25)) * radius;
        let round = |centre: Point, radius: f64| {
            Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius))
        };
        let mut figure = Figure::new(side, side);
        figure.tile(round(middle, radius), radius, None, Some(Ink::Line.pen(2.0)));
        for (index, &(outcome, number)) in self.nodes.iter().enumerate() {
            let (fill, ink) =
                if outcome.is_p() { (Ink::P, Ink::Card) } else { (Ink::NWash, Ink::N) };
            let outline = (self.focus == Some(index)).then_some(Ink::Accent.pen(4.0));
            figure.tile(round(at(index), node), node, Some(fill), outline);
            let has_letter = node > 26.0;
            let lift = Vec2::new(0.0, if has_letter { node * 0.2 } else { 0.0 });
            figure.label(at(index) - lift, index, ink.bold((node * 0.72).max(12.0)));
            if has_letter {
                figure.label(at(index) + lift * 2.6, outcome, ink.bold((node * 0.4).max(12.0)));
            }
            figure.button(
                round(at(index), node),
                node,
                Tag::Square([number, 0]),
                format!("Remainder {index}: {outcome}"),
            );
        }
        for (from, to, text) in self.arrows.iter().filter(|arrow| arrow.0 != arrow.1) {
            let (from, to) = (at(*from), at(*to));
            // Between neighbours there is no room, so the arrow goes inside the circle.
            let pull = if from.distance(to) < 5.0 * node {
                (middle - from.midpoint(to)).normalize() * 3.0 * node
            } else {
                Vec2::ZERO
            };
            let bend = from.midpoint(to) + pull;
            let [start, end] = [from, to].map(|it| it + (bend - it).normalize() * (node + 4.0));
            let curve = QuadBez::new(start, bend, end);
            figure.arrow(curve.raise(), Ink::Accent.pen(2.6));
            if self.focus.is_some() {
                let size = (node * 0.5).max(12.5);
                let tag = Rect::from_center_size(
                    curve.eval(0.55),
                    (size * (0.3 + 0.62 * text.chars().count() as f64), size * 1.2),
                );
                figure.raised(|figure| {
                    figure.tile(tag, 5.0, Some(Ink::Card), None);
                    figure.label(tag.center(), text, Ink::Accent.bold(size));
                });
            }
        }
        figure.centred_in(room)
    }
}
