//! Values as bundles of powers of two, and equal bundles paired off.

use kurbo::{Point, Rect, Size, Vec2};

use super::Grouping;
use super::{COUNTED_COLUMNS, Counters, NAMES};
use crate::figure::{Figure, Hue, Ink, Tag, Thing, words};
use crate::game::{Nimber, Piece};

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

impl Counters<'_> {
    /// What the bundles in each column are worth, where they do not say so themselves.
    pub(crate) fn headings(&self, height: f64) -> Figure {
        let mut figure = Figure::new(self.width, height);
        let row = Rect::new(NAMES, 0.0, self.width, height);
        for column in (0..self.columns).filter(|_| self.columns <= COUNTED_COLUMNS) {
            let text = format!("{}s", words::power_of_two(column));
            figure.label(self.bundle(row, column).center(), text, Ink::Quiet.plain(13.0));
        }
        figure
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

    pub(super) fn bundles(&self, figure: &mut Figure, part: usize, row: Rect, grouping: Grouping) {
        let is_paired = grouping == Grouping::Pairs;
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
            if let Some((top, bottom)) = tie.filter(|_| is_paired) {
                let x = rect.center().x;
                figure.tile(Rect::new(x - 1.0, top, x + 1.0, bottom), 0.0, Some(Ink::P), None);
            }
            if !self.values[part].bit(column) {
                continue;
            }
            let (wash, ink, said) = match fate {
                _ if !is_paired => (Ink::AccentWash, Ink::Accent, ""),
                Fate::LeftOver => (Ink::NWash, Ink::N, ", left over"),
                _ => (Ink::Card, Ink::P, ", paired"),
            };
            self.draw_bundle(figure, part, row, column, (wash, ink));
            let name =
                format!("Bundle of {} in {}{said}", 1u64 << column, self.position.place(part));
            figure.spot(rect, 8.0, Tag::Bit { part, column }, name);
        }
    }

    /// Paired bundles are hollow, so that they differ from those left over by more than colour.
    fn draw_bundle(
        &self,
        figure: &mut Figure,
        part: usize,
        row: Rect,
        column: u32,
        (wash, ink): (Ink, Ink),
    ) {
        let rect = self.bundle(row, column);
        let hollow = wash == Ink::Card;
        if self.columns > COUNTED_COLUMNS {
            let radius = (rect.width() / 4.0).min(8.0);
            figure.tile(rect, radius, Some(if hollow { wash } else { ink }), Some(ink.pen(1.0)));
            if rect.width() >= 25.0 {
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
        // Only a Nim pile's own counters are the ones in its bundles. The larger bundles take the first.
        let kind = if self.position.parts()[part].rules.value_is_size() {
            Thing::Piece
        } else {
            Thing::Unit
        };
        let first = self.values[part].0 >> (column + 1) << (column + 1);
        for (counter, (centre, radius)) in (first..).zip(self.bundled_counters(row, column)) {
            figure.keyed(kind, [part as u64, counter], |figure| match hollow {
                true => figure.tile(
                    Rect::from_center_size(centre, (radius * 2.0, radius * 2.0)),
                    radius,
                    Some(Ink::PWash),
                    Some(ink.pen(1.0)),
                ),
                false => {
                    let place = Rect::from_center_size(centre, (radius * 2.3, radius * 2.3));
                    Piece::Counter.draw(
                        figure,
                        place,
                        if ink == Ink::N { Hue::Amber } else { Hue::Blue },
                        0,
                    );
                }
            });
        }
    }
}
