//! A number line on which the first gap, the mex, stands out.

use kurbo::{CubicBez, Point, Rect};

use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::Nimber;

pub(crate) struct NumberLine<'a> {
    pub(crate) mex: Nimber,
    /// Whether a number above the mex is in the list. All those below it are.
    pub(crate) has: &'a dyn Fn(u64) -> bool,
    /// The last number worth showing.
    pub(crate) last: u64,
    /// The height of a number's tile.
    pub(crate) tile: f64,
    /// Whether to show the hops from 0 to the gap, and let the numbers be switched on and off.
    pub(crate) is_calculator: bool,
}

impl NumberLine<'_> {
    /// The numbers to show in `slots` places, with `None` for a stretch that is left out.
    fn numbers(&self, slots: u64) -> Vec<Option<u64>> {
        let after_gap = (self.mex.0 + 2).min(self.last);
        if after_gap < slots {
            let shown = (0..=self.last).take(slots as usize).map(Some);
            return shown.collect();
        }
        let resume = (after_gap + 3).saturating_sub(slots).min(self.mex.0);
        [Some(0), None].into_iter().chain((resume..=after_gap).map(Some)).collect()
    }

    pub(crate) fn figure(&self, width: f64) -> Figure {
        let font = self.tile * 0.46;
        let gap = self.tile * 0.16;
        let width_for = |digits| {
            (Type::width(&words::ending(&(self.mex.0 + 2).to_string(), digits), font) + 10.0)
                .max(self.tile)
        };
        // Long numbers lose digits until five of them fit.
        let digits =
            (4..=6).rev().find(|&digits| 5.0 * (width_for(digits) + gap) <= width).unwrap_or(3);
        let text = |n: u64| words::ending(&n.to_string(), digits);
        let (tile_width, pitch) = (width_for(digits), width_for(digits) + gap);
        let numbers = self.numbers(((width / pitch) as u64).max(5));
        let top = if self.is_calculator { self.tile * 0.75 } else { 2.0 };
        let below = if self.is_calculator { 24.0 } else { 2.0 };
        let mut figure = Figure::new(pitch * numbers.len() as f64, top + self.tile + below);
        let middle = top + self.tile / 2.0;
        if self.is_calculator {
            figure.line((pitch / 2.0, middle), (figure.size.width, middle), Ink::Line.pen(2.0));
        }

        for (slot, number) in numbers.iter().enumerate() {
            let centre = Point::new((slot as f64 + 0.5) * pitch, middle);
            let rect = Rect::from_center_size(centre, (tile_width, self.tile));
            if self.is_calculator && slot > 0 && number.is_none_or(|n| n <= self.mex.0) {
                let (from, to, y) = (centre.x - pitch + 5.0, centre.x - 5.0, top - 4.0);
                let hop = CubicBez::new((from, y), (from + 4.0, 0.0), (to - 4.0, 0.0), (to, y));
                figure.arrow(hop, Ink::Accent.pen(1.4));
            }
            let Some(n) = *number else {
                figure.tile(rect, 0.0, Some(Ink::Card), None);
                figure.label(centre, "…", Ink::Quiet.plain(font));
                continue;
            };
            let (fill, outline, style, state) = if n == self.mex.0 {
                (Ink::AccentWash, Some(Ink::Accent.pen(2.0)), Ink::Accent.bold(font), "the mex")
            } else if n < self.mex.0 || (self.has)(n) {
                (Ink::Text, None, Ink::Card.bold(font), "present")
            } else {
                (Ink::Page, None, Ink::Quiet.plain(font), "missing")
            };
            figure.tile(rect, 6.0, Some(fill), outline);
            figure.label(centre, text(n), style);
            let name = format!("Number {n}: {state}");
            if !self.is_calculator {
                figure.spot(rect, 6.0, Tag::Number(n), name);
                continue;
            }
            figure.button(rect, 6.0, Tag::Number(n), name);
            if n == self.mex.0 {
                figure.label((centre.x, rect.y1 + 13.0), "mex", Ink::Accent.bold(13.0));
            }
        }
        figure
    }
}
