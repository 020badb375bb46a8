//! Numbers in binary columns, over their nim-sum.

use kurbo::{Rect, Size};

use super::BitColumns;
use super::bits::BitLook;
use crate::figure::{Figure, Ink, Tag, Thing, Type, words};
use crate::game::{Nimber, Position};

const HEADINGS: f64 = 28.0;
const RULE: f64 = 14.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BitRow {
    pub(crate) name: String,
    pub(crate) value: Nimber,
    /// What becomes of the value: "→ 5".
    pub(crate) note: Option<(String, Ink)>,
    /// The bits that are about to flip, and those that have cancelled.
    pub(crate) flips: Nimber,
    pub(crate) cancelled: Nimber,
    /// The bits that are hidden. They are 0 in `value`.
    pub(crate) covered: Nimber,
    pub(crate) is_chosen: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BitGrid {
    /// One for each part.
    pub(crate) rows: Vec<BitRow>,
    /// The rows under the line, of which the first is the nim-sum.
    pub(crate) totals: Vec<BitRow>,
    /// Whether a 1 is drawn as the bundle that it stands for, and a 0 not at all.
    pub(crate) as_bundles: bool,
}

impl BitRow {
    pub(crate) fn new(name: impl Into<String>, value: Nimber) -> Self {
        Self { name: name.into(), value, ..Self::default() }
    }
}

impl BitGrid {
    pub(crate) fn new(position: &Position, values: &[Nimber]) -> Self {
        let row = |(part, &value): (usize, &Nimber)| {
            BitRow::new(words::capitalised(&position.place(part)), value)
        };
        Self {
            rows: values.iter().enumerate().map(row).collect(),
            totals: vec![BitRow::new("Nim-sum", values.iter().copied().sum())],
            as_bundles: false,
        }
    }

    pub(crate) fn without_sum(self) -> Self {
        Self { totals: Vec::new(), ..self }
    }

    /// Picks out a row whose value is to change to `to`, which is a good thing or not as `ink` says.
    pub(crate) fn changing(mut self, part: usize, to: Nimber, ink: Ink) -> Self {
        let row = &mut self.rows[part];
        (row.is_chosen, row.flips) = (true, row.value ^ to);
        row.note = Some((format!("→ {}", words::ending(&to.to_string(), 8)), ink));
        self
    }

    pub(crate) fn figure(&self, room: Size) -> Figure {
        let all = || self.rows.iter().chain(&self.totals);
        let count = all()
            .map(|row| Nimber(row.value.0 | row.flips.0 | row.covered.0).width())
            .fold(3, u32::max);
        let height = ((room.height - HEADINGS - RULE) / all().count() as f64)
            .min(room.width / f64::from(count + 4))
            .clamp(20.0, 78.0);
        let font = (height * 0.42).clamp(13.0, 26.0);
        let widest = |text: &dyn Fn(&BitRow) -> String, size: f64| {
            all().map(|row| Type::width(&text(row), size)).fold(0.0, f64::max)
        };
        let names = widest(&|row| row.name.clone(), (font * 0.75).max(12.0)) + 16.0;
        let values = widest(&|row| words::ending(&row.value.to_string(), 8), font) + 18.0;
        // There is always room for a note, so that the grid stays put when one appears.
        let notes = values + font * 1.6;
        let pitch = ((room.width - names - values - notes) / f64::from(count)).clamp(4.0, height);
        let (columns, value) =
            (BitColumns { count, left: names + values, pitch, font }, names + values / 2.0);
        let width = columns.left + pitch * f64::from(count) + notes;
        let mut figure = Figure::new(width, HEADINGS + RULE + height * all().count() as f64);
        let line = |index: usize, gap: f64| {
            Rect::from_origin_size((0.0, HEADINGS + gap + index as f64 * height), (width, height))
        };
        self.headings(&mut figure, &columns);
        for (part, row) in self.rows.iter().enumerate() {
            self.row(&mut figure, (&columns, value), line(part, 0.0), row, Some(part), Ink::Text);
        }
        for (index, row) in self.totals.iter().enumerate() {
            let rect = line(self.rows.len() + index, RULE);
            if index == 0 {
                figure.line(
                    (8.0, rect.y0 - RULE / 2.0),
                    (width - 8.0, rect.y0 - RULE / 2.0),
                    Ink::Line.pen(1.5),
                );
                figure.spot(
                    rect.inset(-1.0),
                    8.0,
                    Tag::Sum,
                    format!("{}: {}", row.name, row.value),
                );
            }
            self.row(
                &mut figure,
                (&columns, value),
                rect,
                row,
                None,
                if index == 0 { Ink::N } else { Ink::Accent },
            );
        }
        figure.centred_in(room)
    }

    fn headings(&self, figure: &mut Figure, columns: &BitColumns) {
        let y = HEADINGS / 2.0 - 2.0;
        if !self.as_bundles {
            columns.headings(figure, y, self.totals.first().map_or(Nimber::ZERO, |sum| sum.value));
        }
        for column in 0..columns.count {
            let rect = Rect::from_center_size(
                (columns.centre(column), y),
                (columns.pitch * 0.86, HEADINGS - 6.0),
            );
            figure.spot(rect, 6.0, Tag::Column(column), format!("{}s column", 1u64 << column));
        }
    }

    fn row(
        &self,
        figure: &mut Figure,
        (columns, value): (&BitColumns, f64),
        rect: Rect,
        row: &BitRow,
        part: Option<usize>,
        solid: Ink,
    ) {
        let (y, font) = (rect.center().y, columns.font);
        figure.tile(rect.inset(-1.0), 8.0, row.is_chosen.then_some(Ink::AccentWash), None);
        figure.caption((10.0, y), &row.name, Ink::Quiet.plain((font * 0.75).max(12.0)));
        let ink = if solid == Ink::N { row.value.outcome().ink() } else { solid };
        match row.covered {
            Nimber::ZERO => {
                figure.label((value, y), words::ending(&row.value.to_string(), 8), ink.bold(font))
            }
            _ => figure.label((value, y), "?", Ink::Quiet.bold(font)),
        }
        if let Some(part) = part {
            figure.spot(
                rect.inset(-1.0),
                8.0,
                Tag::Part(part),
                format!("{}: {}", row.name, row.value),
            );
        }
        for column in 0..columns.count {
            let cell = columns.cell(column, y, rect.height() * 0.78);
            let (is_one, radius) = (row.value.bit(column), columns.corner());
            if row.covered.bit(column) {
                figure.covered(cell, radius);
                continue;
            } else if self.as_bundles && !is_one {
                continue;
            }
            let text = if self.as_bundles {
                words::power_of_two(column)
            } else {
                u8::from(is_one).to_string()
            };

            if row.cancelled.bit(column) {
                columns.paint(figure, cell, &text, BitLook::Cancelled);
            } else if self.as_bundles {
                columns.paint(
                    figure,
                    cell,
                    &text,
                    BitLook::One(if solid == Ink::Text { Ink::Accent } else { solid }),
                );
            } else {
                let digit = |figure: &mut Figure| columns.digit(figure, cell, is_one, solid);
                match part {
                    Some(part) => figure.keyed(Thing::Bit, [part as u64, column.into()], digit),
                    None => digit(figure),
                }
            }
            if row.flips.bit(column) {
                figure.tile(cell.inset(3.0), radius + 3.0, None, Some(Ink::N.pen(2.0)));
            }
            if let Some(part) = part.filter(|_| is_one) {
                let said = if row.cancelled.bit(column) { ", cancelled" } else { "" };
                figure.spot(
                    cell,
                    radius,
                    Tag::Bit { part, column },
                    format!("The {} of {}{said}", 1u64 << column, words::uncapitalised(&row.name)),
                );
            }
        }
        if let Some((note, ink)) = &row.note {
            figure.caption(
                (columns.centre(0) + columns.pitch / 2.0 + 8.0, y),
                note,
                ink.bold(font),
            );
        }
    }
}
