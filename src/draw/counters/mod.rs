//! Piles as counters, which regroup into bundles of powers of two and pair off.

mod bundles;

use std::ops::Range;

use kurbo::{Rect, Size};

use super::Spread;
use super::pile_row::PileRow;
use crate::figure::{Figure, Ink, Tag, words};
use crate::game::{Nimber, Pitches, Played, Position};

const NAMES: f64 = 80.0;
const PITCHES: Pitches = Pitches { least: 9.0, comfortable: 17.0, most: 52.0 };
/// Bundles are drawn as counters up to this many columns, and as labelled tiles beyond.
const COUNTED_COLUMNS: u32 = 5;

pub(crate) struct Counters<'a> {
    position: &'a Position,
    spread: Spread,
    values: &'a [Nimber],
    width: f64,
    pub(crate) row_height: f64,
    /// How many pieces a row has room for.
    planned: u64,
    columns: u32,
}

impl<'a> Counters<'a> {
    /// Fits the parts in `rows`. `values` is empty if there is nothing to bundle.
    pub(crate) fn new(
        position: &'a Position,
        rows: Range<usize>,
        values: &'a [Nimber],
        room: Size,
    ) -> Self {
        let fitting = (room.height / rows.len().max(1) as f64).floor();
        // Rows are squeezed only if that saves scrolling.
        let row_height = if fitting >= 24.0 { fitting.min(120.0) } else { 38.0 };
        let largest =
            position.parts()[rows].iter().filter_map(|part| part.size()).fold(0, u64::max);
        // Sized with some to spare, so that pieces seldom shift while a slider moves.
        let planned =
            [10, 15, 20, 30].into_iter().find(|&planned| largest <= planned).unwrap_or(largest);
        let columns = values.iter().map(|value| value.width()).max().unwrap_or(0).max(3);
        Self {
            position,
            spread: Spread::new(position),
            values,
            width: room.width,
            row_height,
            planned,
            columns,
        }
    }

    /// Draws the piles in `rows`. `lifted` is the move that is being pointed at in one.
    pub(crate) fn figure(
        &self,
        rows: Range<usize>,
        grouping: Grouping,
        lifted: impl Fn(usize) -> Option<Played>,
    ) -> Figure {
        let mut figure = Figure::new(self.width, self.row_height * rows.len() as f64);
        for (slot, part) in rows.enumerate() {
            let row = Rect::from_origin_size(
                (NAMES, slot as f64 * self.row_height),
                (self.width - NAMES, self.row_height),
            );
            self.name(&mut figure, part, row, grouping != Grouping::Piles);
            match grouping {
                Grouping::Piles => self.loose(&mut figure, part, row, lifted(part).as_ref()),
                Grouping::Bundles | Grouping::Pairs => {
                    self.bundles(&mut figure, part, row, grouping)
                }
            }
        }
        figure
    }

    fn name(&self, figure: &mut Figure, index: usize, row: Rect, bundled: bool) {
        let part = &self.position.parts()[index];
        let name = words::capitalised(&self.position.place(index));
        let detail = match bundled && !part.rules.value_is_size() {
            true => format!("value {}", words::ending(&self.values[index].to_string(), 4)),
            false if part.write_state().len() > 5 => words::ending(&part.write_state(), 8),
            false => format!("size {}", part.write_state()),
        };
        let y = row.center().y;
        let lift = if row.height() < 34.0 { 0.0 } else { 8.0 };
        figure.caption((6.0, y - lift), &name, Ink::Text.bold(14.0));
        figure.faded(lift / 8.0, |figure| {
            figure.caption((6.0, y + lift), &detail, Ink::Quiet.plain(13.0))
        });
        figure.spot(
            Rect::new(2.0, y - 9.0 - lift, NAMES - 6.0, y + 9.0 + lift),
            6.0,
            Tag::Part(index),
            format!("Counters of {name}, {detail}"),
        );
    }

    fn loose(&self, figure: &mut Figure, home: usize, area: Rect, lifted: Option<&Played>) {
        let part = &self.position.parts()[home];
        let Some(size) = part.size() else { return };
        if size == 0 {
            figure.caption((area.x0 + 3.0, area.center().y), "empty", Ink::Quiet.plain(13.0));
        }
        let room = area.size() - Size::new(0.0, (area.height() * 0.14).max(4.0));
        let layout = PileRow::layout(&self.spread, home, self.planned, room, PITCHES);
        let lifted = lifted.map(|played| (played.mv.part, played.pieces.clone(), Ink::Accent));
        let row = PileRow {
            spread: &self.spread,
            home,
            layout,
            area,
            planned: size,
            is_centred: false,
            lifted,
        };
        row.draw(figure, |_, piece| {
            let played = part.gesture_at_once(piece)?.played(home)?;
            Some(self.position.describe(&played.mv).brief)
        });
    }
}

/// The stages from piles of counters to their nim-sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Grouping {
    #[default]
    Piles,
    Bundles,
    Pairs,
}
