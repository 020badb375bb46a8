//! The table of a game of two numbers, with the chosen cell's options outlined.

use std::ops::RangeInclusive;

use kurbo::{Rect, Size};

use crate::analysis::{Cover, Hides, Reach, ReachOf, Reply, Shown, Source, SquareOf};
use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::{Ending, Part};
use crate::syntax::MAX_PILE;

const SIDE_HEADINGS: f64 = 38.0;
const FOOT_HEADINGS: f64 = 16.0;

pub(crate) struct SquareTable {
    pub(crate) reach: Reach,
    ranges: [RangeInclusive<u64>; 2],
    cells: <SquareOf as Hides>::Shown,
    cell: Size,
    room: Size,
}

/// As much of the table as fits in a room: from 0 if the chosen cell is then in view, and else round it.
pub(crate) struct SquareTableOf(pub(crate) Part, pub(crate) Ending, pub(crate) Size);

impl Hides for SquareTableOf {
    type Shown = SquareTable;

    fn shown<S: Source>(self, source: &mut S, cover: &Cover) -> Reply<Self, S> {
        let Self(chosen, ending, room) = self;
        let [x, y] = [chosen.state[0], chosen.state[1]];
        let height =
            ((room.height - FOOT_HEADINGS) / (y + 2).max(6) as f64).clamp(18.0, 34.0).floor();
        let digits = words::ending(&(x + y + 20).to_string(), 5);
        let cell = Size::new((Type::width(&digits, 12.0) + 8.0).max(height * 1.2), height);
        let stretch = |at: u64, fit: f64| {
            let count = (fit as u64).max(2);
            let first = (at + 2).min(MAX_PILE + 1).saturating_sub(count);
            first..=first + count - 1
        };
        let ranges = [
            stretch(x, (room.width - SIDE_HEADINGS) / cell.width),
            stretch(y, (room.height - FOOT_HEADINGS) / cell.height),
        ];
        let reach = ReachOf(chosen.clone(), ending).shown(source, cover)?;
        let cells = SquareOf(chosen, ending, ranges.clone()).shown(source, cover)?;
        Ok(SquareTable { reach, ranges, cells, cell, room })
    }
}

impl SquareTable {
    /// Whether a part is two numbers that can both be varied.
    pub(crate) fn suits(part: &Part) -> bool {
        part.state.len() == 2 && (0..2).all(|slot| part.rules.dial(slot).is_some())
    }

    /// The first number goes across and the second up, as in the plot.
    pub(crate) fn figure(&self) -> Figure {
        let Self { reach, ranges: [xs, ys], cells, cell, room } = self;
        let mut figure = Figure::new(room.width, room.height);
        let is_at = |state: &[u64], place: [u64; 2]| {
            (0..2).all(|slot| state.get(slot).unwrap_or(&0) == &place[slot])
        };
        let g = if reach.is_misere() { "" } else { "g" };
        let bottom = cell.height * ys.clone().count() as f64;
        for &([x, y], known) in cells {
            let corner = (
                SIDE_HEADINGS + (x - xs.start()) as f64 * cell.width,
                (ys.end() - y) as f64 * cell.height,
            );
            let rect = Rect::from_origin_size(corner, *cell).inset(-1.0);
            let heading = |n: u64, slot: usize| {
                (
                    words::ending(&n.to_string(), 4),
                    if reach.chosen.state[slot] == n {
                        Ink::Accent.bold(12.0)
                    } else {
                        Ink::Quiet.plain(12.0)
                    },
                )
            };
            if y == *ys.start() {
                let (text, style) = heading(x, 0);
                figure.label((rect.center().x, bottom + FOOT_HEADINGS / 2.0), text, style);
            }
            if x == *xs.start() {
                let (text, style) = heading(y, 1);
                figure.label((SIDE_HEADINGS / 2.0, rect.center().y), text, style);
            }
            let Some(known) = known else { continue };
            let is_option =
                reach.options().flatten().any(|state| state.len() <= 2 && is_at(state, [x, y]));
            let Shown::Open(known) = known else {
                figure.covered(rect, 4.0);
                figure.tile(
                    rect,
                    4.0,
                    None,
                    (is_option || is_at(&reach.chosen.state, [x, y]))
                        .then_some(Ink::Accent.pen(1.5)),
                );
                figure.button(rect, 4.0, Tag::Square([x, y]), format!("{g}({x},{y}): hidden"));
                continue;
            };
            let text = if known.outcome().is_drawn() { "D".into() } else { known.to_string() };
            let (fill, ink) = match known.outcome() {
                _ if is_at(&reach.chosen.state, [x, y]) => (Ink::Accent, Ink::Card),
                outcome => outcome.tile(),
            };
            figure.tile(rect, 4.0, Some(fill), is_option.then_some(Ink::Accent.pen(1.5)));
            let style = Type {
                bold: is_option || fill != Ink::Page,
                ..ink.plain((cell.height * 0.5).max(12.0))
            };
            figure.label(rect.center(), words::ending(&text, 4), style);
            figure.button(rect, 4.0, Tag::Square([x, y]), format!("{g}({x},{y}): {text}"));
        }
        figure
    }
}
