//! Piles as counters, which regroup into bundles of powers of two and pair off.

mod bundles;

use std::ops::Range;

use kurbo::{Point, Rect, Size};

use crate::figure::{Figure, Ink, Tag, Type, words};
use crate::game::{Leaves, Move, Nimber, Position, State};

const COUNTER: &str = "counter";
const NAMES: f64 = 80.0;
const SMALLEST_PITCH: f64 = 15.0;
/// Bundles are drawn as counters up to this many columns, and as labelled tiles beyond.
const COUNTED_COLUMNS: u32 = 5;

pub(crate) struct Counters<'a> {
    position: &'a Position,
    values: &'a [Nimber],
    width: f64,
    pub(crate) row_height: f64,
    /// The distance between loose counters, and how many fit in a line and lines in a row.
    pitch: f64,
    across: u64,
    lines: u64,
    columns: u32,
}

/// The counters that go when a row of `size` becomes `leaves`: those after the first pile.
fn taken(size: u64, leaves: &[State]) -> Range<u64> {
    let after: u64 = leaves[1..].iter().map(State::size).sum();
    leaves[0].size()..size.saturating_sub(after)
}

/// The smallest move that starts at `counter`. A split may be made either way round.
fn move_at(counter: u64, size: u64, legal: &[Leaves]) -> Option<Leaves> {
    let starting_here = |leaves: &Leaves| {
        let first = leaves.iter().position(|pile| pile.size() == counter)?;
        Some(leaves[first..].iter().chain(&leaves[..first]).cloned().collect::<Leaves>())
    };
    let takes = |leaves: &Leaves| size - leaves.iter().map(State::size).sum::<u64>();
    let found = legal
        .iter()
        .filter_map(starting_here)
        .min_by_key(|leaves| (takes(leaves) == 0, takes(leaves)));
    // Where rows split, the first pin can fall alone just as the last can.
    let splits = || legal.iter().any(|leaves| leaves.len() > 1);
    found.or_else(|| {
        legal.iter().find(|leaves| leaves.len() == 1).filter(|_| counter == 0 && splits()).cloned()
    })
}

impl<'a> Counters<'a> {
    /// Fits the parts in `rows`. `values` is empty if there is nothing to bundle.
    pub(crate) fn new(
        position: &'a Position,
        rows: Range<usize>,
        values: &'a [Nimber],
        room: Size,
    ) -> Self {
        Self::with_room_for(0, position, rows, values, room)
    }

    /// The same, with counters small enough for a pile of `size` too.
    pub(crate) fn with_room_for(
        size: u64,
        position: &'a Position,
        rows: Range<usize>,
        values: &'a [Nimber],
        room: Size,
    ) -> Self {
        let fitting = (room.height / rows.len().max(1) as f64).floor();
        // Rows are squeezed only if that saves scrolling.
        let row_height = if fitting >= 24.0 { fitting.min(120.0) } else { 38.0 };
        let largest =
            position.parts()[rows].iter().filter_map(|part| part.size()).fold(size, u64::max);
        // Sized with some to spare, so that counters seldom shift while a slider moves.
        let planned = if largest <= 10 { 10 } else { (largest + 1).next_power_of_two() - 1 };
        let width = room.width - NAMES;
        let plan = |lines: u64| {
            (width / planned.div_ceil(lines) as f64).min((row_height - 6.0) / lines as f64)
        };
        let most_lines = ((row_height - 4.0) / SMALLEST_PITCH) as u64;
        let lines =
            (1..=most_lines).find(|&lines| plan(lines) >= SMALLEST_PITCH).unwrap_or(most_lines);
        // Counters are packed tighter only if that lets every one be drawn.
        let packed = width / largest.max(1).div_ceil(lines) as f64;
        let pitch = plan(lines)
            .clamp(if packed >= 9.0 { packed.min(SMALLEST_PITCH) } else { SMALLEST_PITCH }, 52.0);
        let across = ((width / pitch + 1e-6) as u64).max(4);
        let columns = values.iter().map(|value| value.width()).max().unwrap_or(0).max(3);
        Self { position, values, width: room.width, row_height, pitch, across, lines, columns }
    }

    /// Draws the piles in `rows`. `left` is what a move that is being pointed at would leave of one.
    pub(crate) fn figure(
        &self,
        rows: Range<usize>,
        grouping: Grouping,
        left: impl Fn(usize) -> Option<Leaves>,
    ) -> Figure {
        let mut figure = Figure::new(self.width, self.row_height * rows.len() as f64);
        for (slot, part) in rows.enumerate() {
            let row = Rect::from_origin_size(
                (NAMES, slot as f64 * self.row_height),
                (self.width - NAMES, self.row_height),
            );
            self.name(&mut figure, part, row, grouping != Grouping::Piles);
            match grouping {
                Grouping::Piles => self.loose(&mut figure, part, row, left(part)),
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

    fn loose(&self, figure: &mut Figure, index: usize, row: Rect, left: Option<Leaves>) {
        let part = &self.position.parts()[index];
        let Some(size) = part.size() else { return };
        // A pile too large to draw shows its last counters, which are the ones that moves take.
        let capacity = self.across * self.lines;
        let note = format!("{} more", words::ending(&size.to_string(), 19));
        let note_slots = ((Type::width(&note, 13.0) + 8.0) / self.pitch).ceil() as u64;
        let skipped_slots = if size > capacity { note_slots.min(self.across) } else { 0 };
        let hidden = (size + skipped_slots).saturating_sub(capacity);
        let used_lines = size.div_ceil(self.across).clamp(1, self.lines);
        let centre = |slot: u64| {
            let line = (slot / self.across) as f64 - (used_lines - 1) as f64 / 2.0;
            Point::new(
                row.x0 + ((slot % self.across) as f64 + 0.5) * self.pitch,
                row.center().y + line * self.pitch,
            )
        };
        let note = if hidden > 0 { format!("{hidden} more") } else { "empty".into() };
        if hidden > 0 || size == 0 {
            figure.caption((row.x0 + 3.0, centre(0).y), note, Ink::Quiet.plain(13.0));
        }

        let piece = part.rules.piece();
        let legal = part.first_moves(3 * capacity as usize);
        let gone = left.as_ref().map(|leaves| taken(size, leaves));
        for counter in hidden..size {
            let at = centre(counter - hidden + skipped_slots);
            let radius = self.pitch * 0.4;

            let rect = Rect::from_center_size(at, (radius * 2.0, radius * 2.0));
            if gone.as_ref().is_some_and(|gone| gone.is_empty() && gone.start == counter) {
                let x = at.x - self.pitch / 2.0;
                figure.line((x, rect.y0 - 4.0), (x, rect.y1 + 4.0), Ink::P.pen(2.5));
            }
            if gone.as_ref().is_some_and(|gone| gone.contains(&counter)) {
                figure.tile(rect, radius, Some(Ink::AccentWash), Some(Ink::Accent.pen(1.5)));
                figure.cross(at, radius * 0.35, Ink::Accent.pen(1.5));
            } else {
                figure.keyed(COUNTER, [index as u64, counter], |figure| {
                    piece.draw(figure, at, radius, Ink::Accent)
                });
            }
            if let Some(leaves) = move_at(counter, size, &legal) {
                let mv = Move { part: index, leaves };
                let name = format!(
                    "{} {} of {}: {}",
                    words::capitalised(piece.name()),
                    counter + 1,
                    self.position.place(index),
                    self.position.describe(&mv).brief
                );
                figure.button(rect, radius, mv.tag(), name);
            }
        }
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
