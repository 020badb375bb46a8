//! The table of a game of two numbers, with the chosen cell's options outlined.

use std::ops::RangeInclusive;

use kurbo::{Rect, Size};

use super::cells::{self, CellGrid};
use crate::analysis::{Cell, Cover, Hides, Reach, ReachOf, Reply, Shown, Source, SquareOf};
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
        let Self { reach, ranges: [xs, ys], cell, room, .. } = self;
        let grid = CellGrid {
            corner: (SIDE_HEADINGS + 1.0, 1.0).into(),
            pitch: *cell,
            cell: *cell - Size::new(2.0, 2.0),
            across: xs.clone().count(),
        };
        let foot = cell.height * ys.clone().count() as f64 + FOOT_HEADINGS / 2.0;
        let heading = |figure: &mut Figure, at: (f64, f64), number: u64, slot: usize| {
            let style = if reach.chosen.state[slot] == number {
                Ink::Accent.bold(12.0)
            } else {
                Ink::Quiet.plain(12.0)
            };
            figure.label(at, words::ending(&number.to_string(), 4), style);
        };

        let mut figure = Figure::new(room.width, room.height);
        for &([x, y], known) in &self.cells {
            let rect = grid.at((x - xs.start()) as usize, (ys.end() - y) as usize);
            if y == *ys.start() {
                heading(&mut figure, (rect.center().x, foot), x, 0);
            }
            if x == *xs.start() {
                heading(&mut figure, (SIDE_HEADINGS / 2.0, rect.center().y), y, 1);
            }
            if let Some(known) = known {
                self.paint(&mut figure, rect, [x, y], known);
            }
        }
        figure
    }

    fn paint(&self, figure: &mut Figure, rect: Rect, [x, y]: [u64; 2], known: Shown<Cell>) {
        let is_here =
            |state: &[u64]| [0, 1].map(|slot| state.get(slot).copied().unwrap_or(0)) == [x, y];
        let is_chosen = is_here(&self.reach.chosen.state);
        let is_option =
            self.reach.options().flatten().any(|state| state.len() <= 2 && is_here(state));
        let name = |entry: &str| {
            format!("{}({x},{y}): {entry}", if self.reach.is_misere() { "" } else { "g" })
        };
        let (painter, ring) = (cells::cell(figure, rect, 4.0), Ink::Accent.pen(1.5));

        let Shown::Open(known) = known else {
            painter
                .covered((is_option || is_chosen).then_some(ring))
                .button(Tag::Square([x, y]), name("hidden"));
            return;
        };
        let text = if known.outcome().is_drawn() { "D".into() } else { known.to_string() };
        let (fill, ink) = if is_chosen { (Ink::Accent, Ink::Card) } else { known.outcome().tile() };
        let style = Type {
            bold: is_option || fill != Ink::Page,
            ..ink.plain((self.cell.height * 0.5).max(12.0))
        };
        painter
            .tile(fill, is_option.then_some(ring))
            .text(words::ending(&text, 4), style)
            .button(Tag::Square([x, y]), name(&text));
    }
}
