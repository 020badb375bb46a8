//! A handout, laid out on pages.

use kurbo::{Point, Size};

use super::POINTS;
use super::passage::passage;
use crate::explain::Block;
use crate::figure::{Figure, Ink, Rich, lines, paragraph, words};
use crate::teach::{Exercise, Handout, Readers};

const MARGIN: f64 = 72.0;
const NUMBERS: f64 = 34.0;
const BODY: f64 = 13.5;
const LINE: f64 = 20.0;
/// The height of a line to write on by hand.
const RULED: f64 = 30.0;
const BETWEEN: f64 = 24.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

/// Names, each with a line to write on. The last gets the room that is over.
fn blanks(names: &[String], room: f64) -> Figure {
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

fn ruled(room: f64) -> Figure {
    let mut figure = Figure::new(room, RULED);
    figure.line((0.0, RULED - 1.0), (room, RULED - 1.0), Ink::Line.pen(0.8));
    figure
}

fn spaced(figure: Figure, above: f64) -> Figure {
    Figure::stacked([Figure::default(), figure], above)
}

/// The teacher's notes, with a bar down their side.
fn notes(notes: &[Block], room: f64) -> impl Iterator<Item = Figure> {
    let heading = Block::Text(Rich::inked("Notes for the teacher", Ink::Accent));
    let blocks: Vec<_> = [heading].into_iter().chain(notes.iter().cloned()).collect();
    let barred = move |(row, line): (usize, Figure)| {
        let mut figure = Figure::new(room, line.size.height);
        figure.line((1.5, 0.0), (1.5, line.size.height), Ink::Accent.pen(2.0));
        figure.inset(line, Point::new(12.0, 0.0));
        spaced(figure, if row == 0 { 8.0 } else { 0.0 })
    };
    passage(&blocks, Ink::Text.plain(BODY - 1.0), room - 12.0, 2.0)
        .into_iter()
        .enumerate()
        .map(barred)
}

/// Its lines and its figure, between any two of which a page may end if it must.
fn exercise(number: Option<usize>, exercise: &Exercise, room: Size) -> Vec<Figure> {
    let indent = if number.is_some() { NUMBERS } else { 0.0 };
    let (width, plain) = (room.width - indent, Ink::Text.plain(BODY));
    let mut rows = Vec::new();
    if !exercise.title.is_empty() {
        let size = if number.is_some() { BODY } else { 16.5 };
        rows.extend(lines(&exercise.title.as_str().into(), Ink::Text.bold(size), width));
    }
    rows.extend(passage(&exercise.blocks, plain, width, 4.0));
    if let Some(figure) = &exercise.figure {
        let scale = figure_scale(figure, Size::new(width, room.height));
        rows.push(spaced(figure.clone().scaled(scale), 10.0));
    }
    let closing = passage(&exercise.closing, plain, width, 4.0).into_iter().enumerate();
    rows.extend(closing.map(|(row, line)| spaced(line, if row == 0 { 8.0 } else { 0.0 })));
    match exercise.blanks[..] {
        [] => rows.extend((0..exercise.room).map(|_| ruled(width))),
        _ => rows
            .push(spaced(blanks(&exercise.blanks, width), 10.0 + LINE * f64::from(exercise.room))),
    }
    if !exercise.notes.is_empty() {
        rows.extend(notes(&exercise.notes, width));
    }
    let indented = |(row, line): (usize, Figure)| {
        let mut whole = Figure::new(room.width, line.size.height);
        if let Some(number) = number.filter(|_| row == 0) {
            whole.caption((0.0, BODY * 0.7), format!("{number}."), Ink::Accent.bold(BODY));
        }
        whole.inset(line, Point::new(indent, 0.0));
        whole
    };
    rows.into_iter().enumerate().map(indented).collect()
}

/// Figures are made for the screen, whose type is larger than print's. None takes a whole page.
pub(super) fn figure_scale(figure: &Figure, room: Size) -> f64 {
    (room.width / figure.size.width).min(0.8 * room.height / figure.size.height).min(0.86)
}

fn heading(handout: &Handout, room: f64) -> Figure {
    let mut figure =
        paragraph(&words::both_ends(&handout.title, 400).into(), Ink::Text.bold(24.0), room);
    if !handout.subtitle().is_empty() {
        figure.append(paragraph(&handout.subtitle().into(), Ink::Accent.bold(14.0), room), 0.0);
    }
    if handout.readers == Readers::Solvers {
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
    if !handout.preface.is_empty() {
        figure.append(
            Figure::stacked(passage(&handout.preface, Ink::Text.plain(BODY), room, 4.0), 0.0),
            14.0,
        );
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

    /// Inside the margins.
    pub(super) fn room(self) -> Size {
        self.size() - Size::new(2.0 * MARGIN, 2.0 * MARGIN)
    }

    /// Its height over its width.
    pub(crate) fn aspect(self) -> f64 {
        self.size().height / self.size().width
    }

    /// An exercise is split between two pages only if it is long.
    pub(crate) fn pages(self, handout: &Handout) -> Vec<Figure> {
        let (size, room) = (self.size(), self.room());
        let (mut columns, mut column) = (Vec::new(), heading(handout, room.width));
        let mut numbers = 1..;
        for (index, next) in handout.exercises.iter().enumerate() {
            let rows = exercise(next.is_numbered.then(|| numbers.next()).flatten(), next, room);
            let height =
                |count: usize| rows.iter().take(count).map(|row| row.size.height).sum::<f64>();
            let is_long =
                height(rows.len()) > room.height * if next.is_numbered { 0.75 } else { 0.4 };
            let y = column.size.height + BETWEEN / 2.0;
            if y + BETWEEN / 2.0 + height(if is_long { 4 } else { rows.len() }) > room.height {
                columns.push(std::mem::take(&mut column));
            } else {
                let is_new = next.is_numbered || !next.title.is_empty();
                if is_new && (index > 0 || handout.readers != Readers::Solvers) {
                    column.line((0.0, y), (room.width, y), Ink::Line.pen(0.6));
                }
                column.size.height += if is_new { BETWEEN } else { BETWEEN / 2.0 };
            }
            for row in rows {
                if column.size.height + row.size.height > room.height {
                    columns.push(std::mem::take(&mut column));
                }
                column.append(row, 0.0);
            }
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
