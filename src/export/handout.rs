//! A worksheet or its key, laid out on pages.

use kurbo::{Point, Size};

use super::POINTS;
use crate::explain::Block;
use crate::figure::paragraph;
use crate::figure::{Figure, Ink};
use crate::teach::{Exercise, Handout};

/// Figures are made for the screen, whose type is larger than print's.
pub(super) const FIGURE_SCALE: f64 = 0.86;
const MARGIN: f64 = 72.0;
const NUMBERS: f64 = 34.0;
const BODY: f64 = 13.5;
const LINE: f64 = 20.0;
const BETWEEN: f64 = 24.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

/// Names, each with a line to write on. The last gets the room that is over.
fn blanks(names: &[&str], room: f64) -> Figure {
    let (mut figure, style, mut left) = (Figure::new(room, LINE), Ink::Quiet.plain(BODY), 0.0);
    for (index, name) in names.iter().enumerate() {
        let start = left + style.measure(name) + 12.0;
        let end = if index + 1 == names.len() && name.len() > 9 {
            room
        } else {
            start + if names.len() > 1 { 130.0 } else { 260.0 }
        };
        figure.caption((left, LINE / 2.0), format!("{name}:"), style);
        figure.line((start, LINE - 4.0), (end, LINE - 4.0), Ink::Quiet.pen(0.6));
        left = end + 20.0;
    }
    figure
}

fn exercise(number: usize, exercise: &Exercise, room: f64) -> Figure {
    let (mut body, room, plain) = (Figure::default(), room - NUMBERS, Ink::Text.plain(BODY));
    for (index, block) in exercise.blocks.iter().enumerate() {
        let (text, indent) = match block {
            Block::Text(text) => (text, 0.0),
            Block::Formula(text) | Block::Item(text) => (text, 16.0),
            Block::Columns { .. } | Block::Table(_) => continue,
        };
        let lines = paragraph(text, plain, room - indent);
        let mut indented = Figure::new(room, lines.size.height);
        indented.inset(lines, Point::new(indent, 0.0));
        if let Block::Item(_) = block {
            indented.disc(Point::new(6.0, BODY * 0.75), 1.8, Ink::Quiet);
        }
        body.append(indented, if index == 0 || indent > 0.0 { 0.0 } else { 3.0 });
    }
    if let Some(figure) = &exercise.figure {
        body.append(figure.clone().scaled(FIGURE_SCALE.min(room / figure.size.width)), 10.0);
    }
    if !exercise.blanks.is_empty() {
        body.append(blanks(&exercise.blanks, room), 10.0 + LINE * f64::from(exercise.room));
    }
    let mut whole = Figure::new(room + NUMBERS, body.size.height);
    whole.caption((0.0, BODY * 0.7), format!("{number}."), Ink::Accent.bold(BODY));
    whole.inset(body, Point::new(NUMBERS, 0.0));
    whole
}

fn heading(handout: &Handout, room: f64) -> Figure {
    let mut figure = paragraph(&handout.title.as_str().into(), Ink::Text.bold(24.0), room);
    if !handout.subtitle().is_empty() {
        figure.append(paragraph(&handout.subtitle().into(), Ink::Accent.bold(14.0), room), 0.0);
    }
    if !handout.is_key {
        let (mut line, style) = (Figure::new(room, LINE), Ink::Quiet.plain(BODY));
        for (name, left, right) in [("Name:", 0.0, room * 0.64), ("Date:", room * 0.68, room)] {
            line.caption((left, LINE / 2.0), name, style);
            line.line(
                (left + style.measure(name) + 8.0, LINE - 4.0),
                (right, LINE - 4.0),
                Ink::Quiet.pen(0.6),
            );
        }
        figure.append(line, 18.0);
    }
    figure
}

impl Paper {
    fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(595.276, 841.89) / POINTS,
            Self::Letter => Size::new(612.0, 792.0) / POINTS,
        }
    }

    /// Its height over its width.
    pub(crate) fn aspect(self) -> f64 {
        self.size().height / self.size().width
    }

    /// No exercise is split between two pages.
    pub(crate) fn pages(self, handout: &Handout) -> Vec<Figure> {
        let (size, room) = (self.size(), self.size() - Size::new(2.0 * MARGIN, 2.0 * MARGIN));
        let (mut columns, mut column) = (Vec::new(), heading(handout, room.width));
        for (number, next) in (1..).zip(&handout.exercises) {
            let next = exercise(number, next, room.width);
            if column.size.height + BETWEEN + next.size.height > room.height {
                columns.push(std::mem::replace(&mut column, next));
                continue;
            }
            let y = column.size.height + BETWEEN / 2.0;
            column.faded(f64::from(u8::from(number > 1 || handout.is_key)), |column| {
                column.line((0.0, y), (room.width, y), Ink::Line.pen(0.6))
            });
            column.append(next, BETWEEN);
        }
        columns.push(column);
        let (count, style, y) =
            (columns.len(), Ink::Quiet.plain(10.5), size.height - MARGIN * 0.62);
        let page = |(number, column): (usize, Figure)| {
            let mut page = Figure::new(size.width, size.height);
            page.inset(column, Point::new(MARGIN, MARGIN - 6.0));
            page.caption((MARGIN, y), &handout.origin, style);
            let place = [handout.subtitle(), format!("Page {number} of {count}")].join(". ");
            let place = place.trim_start_matches(". ");
            page.caption((size.width - MARGIN - style.measure(place), y), place, style);
            page
        };
        (1..).zip(columns).map(page).collect()
    }
}
