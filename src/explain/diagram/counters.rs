//! Piles as counters, which regroup into bundles of powers of two and pair off.

use std::ops::Range;

use kurbo::{Point, Rect, Size, Vec2};

use crate::explain::Grouping;
use crate::figure::{Figure, Ink, Rich, Tag, Type, rich, words};
use crate::game::{Leaves, Move, Nimber, Position, State};

const NAMES: f64 = 80.0;
const SMALLEST_PITCH: f64 = 15.0;
/// Bundles are drawn as counters up to this many columns, and as labelled tiles beyond.
const COUNTED_COLUMNS: u32 = 5;

/// How one pile is to be drawn.
pub(crate) struct Pile {
    /// The size on its way to the true one, so that counters fade in and out.
    pub(crate) easing: f64,
    /// What a move being pointed at would leave.
    pub(crate) left: Option<Leaves>,
}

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

/// What becomes of a bundle when equal bundles pair off, from the top down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    PairsBelow,
    PairsAbove,
    LeftOver,
}

/// A bundle of 2 to the power `column` as a block of counters: how many across, and how many down.
fn block(column: u32) -> (u64, u64) {
    let down = 1 << (column / 2).min(1);
    ((1 << column) / down, down)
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
        let fitting = (room.height / rows.len().max(1) as f64).floor();
        // Rows are squeezed only if that saves scrolling.
        let row_height = if fitting >= 24.0 { fitting.min(120.0) } else { 38.0 };
        let largest =
            position.parts()[rows].iter().filter_map(|part| part.size()).max().unwrap_or(0);
        // Sized with some to spare, so that counters seldom shift while a slider moves.
        let planned = if largest <= 10 { 10 } else { (largest + 1).next_power_of_two() - 1 };
        let width = room.width - NAMES;
        let plan = |lines: u64| {
            (width / planned.div_ceil(lines) as f64).min((row_height - 6.0) / lines as f64)
        };
        let most_lines = ((row_height - 4.0) / SMALLEST_PITCH) as u64;
        let lines =
            (1..=most_lines).find(|&lines| plan(lines) >= SMALLEST_PITCH).unwrap_or(most_lines);
        let pitch = plan(lines).clamp(SMALLEST_PITCH, 52.0);
        let across = ((width / pitch + 1e-6) as u64).max(4);
        let columns = values.iter().map(|value| value.width()).max().unwrap_or(0).max(3);
        Self { position, values, width: room.width, row_height, pitch, across, lines, columns }
    }

    /// Draws the piles in `rows`. `stage` runs from 0 for loose counters, through 1 for bundles, to
    /// 2 for pairs.
    pub(crate) fn figure(
        &self,
        rows: Range<usize>,
        stage: f64,
        pile: impl Fn(usize) -> Pile,
    ) -> Figure {
        let mut figure = Figure::new(self.width, self.row_height * rows.len() as f64);
        for (slot, part) in rows.enumerate() {
            let row = Rect::from_origin_size(
                (NAMES, slot as f64 * self.row_height),
                (self.width - NAMES, self.row_height),
            );
            self.name(&mut figure, part, row, stage >= 0.5);
            self.bundles(&mut figure, part, row, stage);
            if stage < 1.0 {
                self.loose(&mut figure, part, row, stage, &pile(part));
            }
        }
        figure
    }

    /// What the bundles in each column are worth, where they do not say so themselves.
    pub(crate) fn headings(&self, height: f64, stage: f64) -> Figure {
        let mut figure = Figure::new(self.width, height);
        let row = Rect::new(NAMES, 0.0, self.width, height);
        for column in (0..self.columns).filter(|_| self.columns <= COUNTED_COLUMNS) {
            let text = format!("{}s", words::power_of_two(column));
            figure.faded(stage.min(1.0), |figure| {
                figure.label(self.bundle(row, column).center(), text, Ink::Quiet.plain(13.0))
            });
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

    fn loose(&self, figure: &mut Figure, index: usize, row: Rect, stage: f64, pile: &Pile) {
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
            figure.faded(1.0 - stage, |figure| {
                figure.caption((row.x0 + 3.0, centre(0).y), note, Ink::Quiet.plain(13.0))
            });
        }

        let regroups = hidden == 0 && self.columns <= COUNTED_COLUMNS && part.rules.value_is_size();
        let mut homes = self
            .values
            .get(index)
            .into_iter()
            .flat_map(|value| value.ones())
            .flat_map(|column| self.bundled_counters(row, column));
        let piece = part.rules.piece();
        let legal: Vec<Leaves> =
            part.rules.moves(&part.state).take(3 * capacity as usize).collect();
        let gone = pile.left.as_ref().map(|leaves| taken(size, leaves));
        let drawn =
            if hidden > 0 { size } else { size.max(pile.easing.ceil() as u64).min(capacity) };
        for counter in hidden..drawn {
            let at = centre(counter - hidden + skipped_slots);
            let radius = self.pitch * 0.4;
            if stage > 0.0 {
                match regroups.then(|| homes.next()).flatten() {
                    Some((home, size)) => figure.disc(
                        at.lerp(home, stage),
                        radius + (size - radius) * stage,
                        Ink::Accent,
                    ),
                    None => figure
                        .faded(1.0 - stage, |figure| piece.draw(figure, at, radius, Ink::Accent)),
                }
                continue;
            }
            let rect = Rect::from_center_size(at, (radius * 2.0, radius * 2.0));
            let presence =
                if hidden > 0 { 1.0 } else { (pile.easing - counter as f64).clamp(0.0, 1.0) };
            if gone.as_ref().is_some_and(|gone| gone.is_empty() && gone.start == counter) {
                let x = at.x - self.pitch / 2.0;
                figure.line((x, rect.y0 - 4.0), (x, rect.y1 + 4.0), Ink::P.pen(2.5));
            }
            if gone.as_ref().is_some_and(|gone| gone.contains(&counter)) {
                figure.tile(rect, radius, Some(Ink::AccentWash), Some(Ink::Accent.pen(1.5)));
                figure.cross(at, radius * 0.35, Ink::Accent.pen(1.5));
            } else if presence > 0.0 {
                piece.draw(figure, at, radius * presence, Ink::Accent);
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

    /// The distance between counters in a bundle.
    fn bundle_pitch(&self) -> f64 {
        let across: u64 = (0..self.columns).map(|column| block(column).0).sum();
        let spare = self.width - NAMES - f64::from(self.columns) * 24.0;
        (spare / across as f64)
            .min((self.row_height - (self.row_height * 0.45).min(20.0)) / 2.0)
            .min(36.0)
    }

    /// Where the bundle of a column stands in a row.
    fn bundle(&self, row: Rect, column: u32) -> Rect {
        if self.columns > COUNTED_COLUMNS {
            let pitch = (row.width() / f64::from(self.columns)).min(64.0);
            let x = row.x0 + (f64::from(self.columns - column) - 0.5) * pitch;
            return Rect::from_center_size(
                (x, row.center().y),
                (pitch * 0.86, (self.row_height - 12.0).min(34.0)),
            );
        }
        let pitch = self.bundle_pitch();
        let size = |column: u32| {
            Size::new(block(column).0 as f64 * pitch + 8.0, block(column).1 as f64 * pitch + 8.0)
        };
        let taken: f64 = (0..self.columns).map(|column| size(column).width).sum();
        let gap = ((row.width() - taken) / f64::from(self.columns)).min(64.0);
        let before: f64 = (column + 1..self.columns).map(|column| size(column).width + gap).sum();
        Rect::from_center_size(
            (row.x0 + gap / 2.0 + before + size(column).width / 2.0, row.center().y),
            size(column),
        )
    }

    /// The centre and radius of each counter in a bundle.
    fn bundled_counters(
        &self,
        row: Rect,
        column: u32,
    ) -> impl Iterator<Item = (Point, f64)> + use<> {
        let (corner, pitch) = (self.bundle(row, column).origin(), self.bundle_pitch());
        let down = block(column).1;
        (0..1u64 << column).map(move |counter| {
            let slot = Vec2::new((counter / down) as f64 + 0.5, (counter % down) as f64 + 0.5);
            (corner + Vec2::new(4.0, 4.0) + slot * pitch, pitch * 0.4)
        })
    }

    fn bundles(&self, figure: &mut Figure, part: usize, row: Rect, stage: f64) {
        if stage <= 0.0 {
            return;
        }
        let pairing = (stage - 1.0).max(0.0);
        let above: Nimber = self.values[..part].iter().copied().sum();
        let any_below = Nimber(self.values[part + 1..].iter().fold(0, |any, value| any | value.0));
        for column in 0..self.columns {
            let rect = self.bundle(row, column);
            let fate = match (above.bit(column), any_below.bit(column)) {
                (true, _) => Fate::PairsAbove,
                (false, true) => Fate::PairsBelow,
                (false, false) => Fate::LeftOver,
            };
            let tie = match (self.values[part].bit(column), fate) {
                (true, Fate::PairsAbove) => Some((row.y0, rect.y0)),
                (true, Fate::PairsBelow) => Some((rect.y1, row.y1)),
                (false, Fate::PairsAbove) if any_below.bit(column) => Some((row.y0, row.y1)),
                _ => None,
            };
            if let Some((top, bottom)) = tie {
                let x = rect.center().x;
                figure.faded(pairing, |figure| {
                    figure.tile(Rect::new(x - 1.0, top, x + 1.0, bottom), 0.0, Some(Ink::P), None)
                });
            }
            if !self.values[part].bit(column) {
                continue;
            }
            let (wash, ink, said) = match fate {
                Fate::LeftOver => (Ink::NWash, Ink::N, ", left over"),
                _ => (Ink::Card, Ink::P, ", paired"),
            };
            let moving = stage < 1.0 && self.position.parts()[part].rules.value_is_size();
            if pairing < 1.0 {
                figure.faded(stage.min(1.0), |figure| {
                    self.draw_bundle(figure, row, column, (Ink::AccentWash, Ink::Accent), !moving)
                });
            }
            figure
                .faded(pairing, |figure| self.draw_bundle(figure, row, column, (wash, ink), true));
            if stage >= 1.0 {
                let said = if pairing > 0.5 { said } else { "" };
                let name =
                    format!("Bundle of {} in {}{said}", 1u64 << column, self.position.place(part));
                figure.spot(rect, 8.0, Tag::Bit { part, column }, name);
            }
        }
    }

    /// Paired bundles are hollow, so that they differ from those left over by more than colour.
    fn draw_bundle(
        &self,
        figure: &mut Figure,
        row: Rect,
        column: u32,
        (wash, ink): (Ink, Ink),
        with_counters: bool,
    ) {
        let rect = self.bundle(row, column);
        let hollow = wash == Ink::Card;
        if self.columns > COUNTED_COLUMNS {
            let radius = (rect.width() / 4.0).min(8.0);
            figure.tile(rect, radius, Some(if hollow { wash } else { ink }), Some(ink.pen(1.0)));
            if rect.width() >= 24.0 {
                let text_ink = if hollow { ink } else { Ink::Card };
                figure.label(
                    rect.center(),
                    words::power_of_two(column),
                    text_ink.bold((rect.width() * 0.44).min(15.0)),
                );
            }
            return;
        }
        figure.tile(rect, 8.0, Some(wash), hollow.then_some(ink.pen(1.5)));
        for (centre, radius) in self.bundled_counters(row, column).filter(|_| with_counters) {
            match hollow {
                true => figure.tile(
                    Rect::from_center_size(centre, (radius * 2.0, radius * 2.0)),
                    radius,
                    Some(Ink::PWash),
                    Some(ink.pen(1.0)),
                ),
                false => figure.disc(centre, radius, ink),
            }
        }
    }
}

/// What the counters show, in a sentence or two.
pub(crate) fn counters_caption(position: &Position, values: &[Nimber], grouping: Grouping) -> Rich {
    let powers = |value: Nimber, tag: &dyn Fn(u32) -> Tag| {
        let bundles =
            value.ones().map(|column| Rich::from(words::power_of_two(column)).tagged(tag(column)));
        Rich::join(words::shortened(bundles, 6), " + ")
    };
    let sum: Nimber = values.iter().copied().sum();
    match grouping {
        Grouping::Piles if !position.can_move() => "No move can be made.".into(),
        Grouping::Piles => {
            "Point at a counter to see the move that starts there, and click to make it.".into()
        }
        Grouping::Bundles => {
            let split = values
                .iter()
                .enumerate()
                .filter(|(_, value)| value.0.count_ones() > 1 && value.0 < 1000);
            let sums = split.take(3).map(|(part, &value)| {
                rich![
                    Rich::link(value, Tag::Part(part)),
                    " = ",
                    powers(value, &|column| Tag::Bit { part, column })
                ]
            });
            let what = if position.is_nim() {
                "Each pile splits"
            } else {
                "Each value, not each size, splits"
            };
            let sums = Rich::join(sums, ",  ");
            let colon = if sums.phrases().is_empty() { "" } else { ": " };
            rich![what, " into different powers of two", colon, sums, "."]
        }
        Grouping::Pairs => {
            let paired = (0..u64::BITS)
                .rev()
                .filter(|&column| values.iter().filter(|value| value.bit(column)).count() > 1);
            let names: Vec<Rich> = paired
                .map(|column| {
                    Rich::inked(format!("{}s", words::power_of_two(column)), Ink::P)
                        .tagged(Tag::Column(column))
                })
                .collect();
            let cancel = match names.len() {
                0 => "No two bundles are equal, so ".into(),
                1..=4 => rich![
                    "Equal bundles pair off among the ",
                    words::list(names, "and the"),
                    ", and "
                ],
                _ => "Equal bundles cancel in pairs, and ".into(),
            };
            let total = Rich::inked(sum, sum.outcome().ink()).tagged(Tag::Sum);
            match sum.0.count_ones() {
                0 => rich![cancel, "nothing is left. The nim-sum is ", total, "."],
                2..=5 => rich![
                    cancel,
                    powers(sum, &Tag::Column),
                    " = ",
                    total,
                    " is left. That is the nim-sum."
                ],
                _ => rich![cancel, total, " is left. That is the nim-sum."],
            }
        }
    }
}
