//! Numbers in columns, with boxes for their digits and their sum to be filled in by hand.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use super::{Content, Filling};
use crate::figure::{Figure, Hue, Ink, Tag, Type};
use crate::game::Piece;

const HEADINGS: f64 = 24.0;
const GAP: f64 = 10.0;
const RULE: f64 = 12.0;
/// More counters than this are not drawn.
const MOST_COUNTERS: u64 = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum ColumnEntry {
    #[default]
    Empty,
    Given(u64),
    /// The box with this number.
    Blank(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ColumnRow {
    pub(crate) name: String,
    pub(crate) detail: String,
    /// The pile whose value the number is.
    pub(crate) pile: Option<(u64, Piece, Hue)>,
    pub(crate) number: ColumnEntry,
    /// From the 1s up.
    pub(crate) digits: Vec<ColumnEntry>,
    /// What the row needs to become or, under the line, who wins.
    pub(crate) aside: ColumnEntry,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ColumnPlan {
    pub(crate) base: u64,
    pub(crate) number_heading: &'static str,
    /// Whether each number is drawn as counters, which gather into bundles as its bits are found.
    pub(crate) shows_bundles: bool,
    pub(crate) rows: Vec<ColumnRow>,
    pub(crate) total: Option<ColumnRow>,
    /// What each box is called.
    pub(crate) names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ColumnSheet {
    pub(crate) plan: Arc<ColumnPlan>,
    pub(crate) entries: Vec<Filling>,
    pub(crate) focus: Option<usize>,
    /// The boxes that the one in focus is worked out from.
    pub(crate) sources: Vec<usize>,
}

impl ColumnRow {
    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

impl ColumnSheet {
    fn is_right(&self, place: ColumnEntry) -> bool {
        matches!(place, ColumnEntry::Blank(index) if self.entries[index].is_right == Some(true))
    }

    fn place(&self, figure: &mut Figure, place: ColumnEntry, rect: Rect) {
        match place {
            ColumnEntry::Empty => {}
            ColumnEntry::Given(number) => {
                figure.label(rect.center(), number, Ink::Text.bold(rect.height() * 0.5))
            }
            ColumnEntry::Blank(index) => {
                let entry = &self.entries[index];
                let is_bit = self.plan.base == 2
                    && self
                        .plan
                        .rows
                        .iter()
                        .chain(&self.plan.total)
                        .any(|row| row.digits.contains(&place));
                // Here a 0 does not mean P, and the 1s must stand out to be counted.
                let inks = match (entry.is_right, &entry.content) {
                    (Some(true), Content::Number(1)) if is_bit => (Ink::Accent, Ink::Card),
                    (Some(true), Content::Number(0)) => {
                        (Ink::Control, if is_bit { Ink::Quiet } else { Ink::Text })
                    }
                    _ => entry.inks(),
                };
                entry.draw(
                    figure,
                    rect,
                    self.focus == Some(index),
                    self.sources.contains(&index),
                    inks,
                );
                let name = format!("{}: {}", self.plan.names[index], entry.spoken());
                figure.button(rect, 8.0, Tag::Node(index), name);
            }
        }
    }

    /// A row's counters, two deep: first its bundles so far, and then those that are loose.
    fn counters(&self, figure: &mut Figure, row: &ColumnRow, room: Rect, pitch: f64) {
        let ColumnEntry::Given(number) = row.number else { return };
        let is_made =
            |column: &usize| number >> column & 1 == 1 && self.is_right(row.digits[*column]);
        let bundles =
            (0..row.digits.len()).rev().filter(is_made).map(|column| (1u64 << column, true));
        let loose = number - bundles.clone().map(|(size, _)| size).sum::<u64>();
        let mut left = room.x0;
        for (size, is_bundle) in bundles.chain([(loose, false)]) {
            let deep = size.min(2) as f64;
            let block = Size::new(size.div_ceil(2) as f64 * pitch, deep * pitch);
            let corner = Point::new(left + 3.0, room.center().y - block.height / 2.0);
            if is_bundle {
                let frame = Rect::from_origin_size(corner, block).inset(3.0);
                figure.tile(frame, 6.0, Some(Ink::AccentWash), Some(Ink::Accent.pen(1.0)));
            }
            for counter in 0..size {
                let at = corner + ((counter / 2) as f64 * pitch, (counter % 2) as f64 * pitch);
                let hue = if is_bundle { Hue::Blue } else { Hue::Amber };
                Piece::Counter.draw(figure, Rect::from_origin_size(at, (pitch, pitch)), hue, 0);
            }
            left += block.width + GAP;
        }
    }

    pub(super) fn in_width(&self, width: f64) -> Figure {
        let ColumnPlan { base, number_heading, rows, total, shows_bundles, .. } = &*self.plan;
        let all = || rows.iter().chain(total);
        let count = all().map(|row| row.digits.len()).max().unwrap_or(0) as f64;
        let has = |place: fn(&ColumnRow) -> ColumnEntry| {
            all().any(|row| place(row) != ColumnEntry::Empty)
        };
        let (numbers, asides) =
            (1.3 * f64::from(has(|row| row.number)), 1.5 * f64::from(has(|row| row.aside)));
        let widest = |with_detail: bool| {
            let detail = |row: &ColumnRow| {
                if with_detail { Ink::Quiet.plain(12.0).measure(&row.detail) } else { 0.0 }
            };
            all().map(|row| Type::width(&row.name, 14.0).max(detail(row)) + 8.0).fold(0.0, f64::max)
        };
        let boxes = count + numbers + asides;
        let has_details = widest(true) + 40.0 * boxes <= width;
        let (names, largest) = (widest(has_details), if all().count() > 4 { 44.0 } else { 52.0 });
        // Where bundles are the subject, they have room even on a phone.
        let share = if *shows_bundles && total.is_none() && count <= 4.0 { 0.62 } else { 1.0 };
        let pitch = ((width * share - names) / boxes).clamp(24.0, largest);
        let most = rows.iter().filter_map(|row| match row.number {
            ColumnEntry::Given(number) if *shows_bundles => Some(number),
            _ => None,
        });
        let spare = width - names - pitch * boxes - GAP * count - 4.0;
        let across =
            most.max().filter(|&most| most <= MOST_COUNTERS).map(|most| (most / 2 + 1) as f64);
        let counter = across
            .map(|across| (spare / across).min(pitch * 0.38))
            .filter(|&counter| counter >= 7.0);
        let picture = across
            .zip(counter)
            .map_or(0.0, |(across, counter)| across * counter + GAP * count + 4.0);

        let longest =
            rows.iter().filter_map(|row| Some(row.pile?.0 as f64 * 1.08)).fold(0.0, f64::max);
        let piece = Some(((width - names - pitch * boxes - 32.0) / longest).min(24.0))
            .filter(|&piece| longest > 0.0 && piece >= 10.0);
        let picture = piece.map_or(picture, |piece| piece * longest + 32.0);

        let (number_left, side) = (names + picture, pitch - 5.0);
        let digits_left = number_left + numbers * pitch;
        let aside_left = digits_left + (count + 0.3) * pitch;
        let height =
            HEADINGS + pitch * all().count() as f64 + if total.is_some() { RULE } else { 0.0 };
        let mut figure = Figure::new(number_left + boxes * pitch, height);
        let heading = Ink::Quiet.plain(13.0);
        figure.label((number_left + side / 2.0, 11.0), number_heading, heading);
        let digit_left = |column: usize| digits_left + (count - 1.0 - column as f64) * pitch;
        for column in 0..count as usize {
            let text = format!("{}s", base.pow(column as u32));
            figure.label((digit_left(column) + side / 2.0, 11.0), text, heading);
        }
        // Boxes for the move to find would tell who wins.
        let is_judged = total.as_ref().is_some_and(|total| self.is_right(total.aside));
        if is_judged && rows.iter().any(|row| row.aside != ColumnEntry::Empty) {
            figure.label((aside_left + side / 2.0, 11.0), "Needs", heading);
        }
        for (index, row) in all().enumerate() {
            let is_total = index == rows.len();
            let top = HEADINGS + pitch * index as f64 + if is_total { RULE } else { 0.0 };
            let square = |left: f64| Rect::from_origin_size((left, top), (side, side));
            let middle = square(0.0).center().y;
            if is_total {
                let y = top - (RULE + 5.0) / 2.0;
                figure.line((0.0, y), (figure.size.width, y), Ink::Quiet.pen(1.0));
            }
            let lift = if has_details && !row.detail.is_empty() { 8.0 } else { 0.0 };
            figure.caption((0.0, middle - lift), &row.name, Ink::Text.bold(14.0));
            if lift > 0.0 {
                figure.caption((0.0, middle + 9.0), &row.detail, Ink::Quiet.plain(12.0));
            }
            if let Some(counter) = counter {
                self.counters(
                    &mut figure,
                    row,
                    Rect::new(names, top, number_left, top + side),
                    counter,
                );
            }
            if let Some(((size, kind, hue), piece)) = row.pile.zip(piece) {
                for slot in 0..size {
                    let x = names + 8.0 + (slot as f64 + (slot / 5) as f64 * 0.4 + 0.5) * piece;
                    kind.draw(
                        &mut figure,
                        Rect::from_center_size((x, middle), (piece, side * 0.85)),
                        hue,
                        slot,
                    );
                }
            }
            self.place(&mut figure, row.number, square(number_left));
            for (column, &place) in row.digits.iter().enumerate().rev() {
                self.place(&mut figure, place, square(digit_left(column)));
            }
            if is_total && row.aside != ColumnEntry::Empty {
                figure.label((aside_left + side / 2.0, top + side + 9.0), "P or N", heading);
                figure.size.height += 14.0;
            }
            if is_total || is_judged {
                self.place(&mut figure, row.aside, square(aside_left));
            }
        }
        figure
    }
}
