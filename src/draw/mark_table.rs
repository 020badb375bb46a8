//! A table of one or two numbers, in which positions are marked as P.

use kurbo::{Rect, Size};

use super::cells::{CellGrid, cell};
use crate::figure::{Figure, Ink, Tag};

const HEADINGS: f64 = 18.0;

/// As many positions as fit in `room`. `is_marked` gives `None` for numbers that make no position.
pub(crate) fn mark_table(
    is_pair: bool,
    room: Size,
    is_marked: impl Fn(&[u64]) -> Option<bool>,
    faulty: Option<&[u64]>,
) -> Figure {
    let mut figure = Figure::new(room.width, room.height);
    let paint = |figure: &mut Figure, rect: Rect, numbers: &[u64]| {
        if let Some(is_marked) = is_marked(numbers) {
            mark(figure, rect, numbers, is_marked, faulty == Some(numbers));
        }
    };

    if !is_pair {
        let across = ((room.width / 32.0) as usize).clamp(1, 10);
        let down = ((room.height / 32.0) as usize).clamp(1, 6);
        let pitch = (room.width / across as f64).min(room.height / down as f64).min(44.0);
        let grid = squares(0.0, pitch, 3.0, across);
        for size in 0..across * down {
            paint(&mut figure, grid.nth(size), &[size as u64]);
        }
        return figure;
    }

    // The first number goes across and the second up, as in the plot.
    let side = room.width.min(room.height) - HEADINGS;
    let count = ((side / 22.0) as usize).clamp(4, 16);
    let grid = squares(HEADINGS, (side / count as f64).floor(), 2.0, count);
    for (y, x) in itertools::iproduct!((0..count).rev(), 0..count) {
        let rect = grid.at(x, count - 1 - y);
        paint(&mut figure, rect, &[x as u64, y as u64]);
        if x == 0 {
            figure.label((HEADINGS / 2.0 - 1.0, rect.center().y), y, Ink::Quiet.plain(12.0));
        }
        if y == 0 {
            figure.label(
                (rect.center().x, rect.y1 + HEADINGS / 2.0 + 1.0),
                x,
                Ink::Quiet.plain(12.0),
            );
        }
    }
    figure
}

fn squares(left: f64, pitch: f64, gap: f64, across: usize) -> CellGrid {
    let side = pitch - gap;
    CellGrid {
        corner: (left, 0.0).into(),
        pitch: Size::new(pitch, pitch),
        cell: Size::new(side, side),
        across,
    }
}

fn mark(figure: &mut Figure, rect: Rect, numbers: &[u64], is_marked: bool, is_faulty: bool) {
    let (fill, ink, said) = if is_marked {
        (Ink::Accent, Ink::Card, "marked P")
    } else {
        (Ink::Page, Ink::Text, "not marked")
    };
    let (place, text, name) = match *numbers {
        [x, y] => ([x, y], if is_marked { "P" } else { "" }.to_owned(), format!("({x}, {y})")),
        _ => ([numbers[0], 0], numbers[0].to_string(), format!("Size {}", numbers[0])),
    };
    cell(figure, rect, 5.0)
        .tile(fill, is_faulty.then_some(Ink::N.pen(3.0)))
        .text(text, ink.bold(13.0))
        .button(Tag::Square(place), format!("{name}: {said}"));
}
