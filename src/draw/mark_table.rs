//! A table of one or two numbers, in which positions are marked as P.

use kurbo::{Rect, Size};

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
    let cell = |figure: &mut Figure, rect: Rect, numbers: &[u64], text: String, name: String| {
        let Some(is_marked) = is_marked(numbers) else { return };
        let (fill, ink, said) = if is_marked {
            (Ink::Accent, Ink::Card, "marked P")
        } else {
            (Ink::Page, Ink::Text, "not marked")
        };
        figure.tile(rect, 5.0, Some(fill), (faulty == Some(numbers)).then_some(Ink::N.pen(3.0)));
        figure.label(
            rect.center(),
            if is_marked && is_pair { "P".into() } else { text },
            ink.bold(13.0),
        );
        figure.button(
            rect,
            5.0,
            Tag::Square([numbers[0], numbers.get(1).copied().unwrap_or(0)]),
            format!("{name}: {said}"),
        );
    };
    if !is_pair {
        let (across, down) =
            (((room.width / 32.0) as u64).clamp(1, 10), ((room.height / 32.0) as u64).clamp(1, 6));
        let pitch = (room.width / across as f64).min(room.height / down as f64).min(44.0);
        for n in 0..across * down {
            let rect = Rect::from_origin_size(
                ((n % across) as f64 * pitch, (n / across) as f64 * pitch),
                (pitch - 3.0, pitch - 3.0),
            );
            cell(&mut figure, rect, &[n], n.to_string(), format!("Size {n}"));
        }
        return figure;
    }
    let side = room.width.min(room.height) - HEADINGS;
    let count = ((side / 22.0) as u64).clamp(4, 16);
    let pitch = (side / count as f64).floor();
    for (y, x) in itertools::iproduct!((0..count).rev(), 0..count) {
        let rect = Rect::from_origin_size(
            (HEADINGS + x as f64 * pitch, (count - 1 - y) as f64 * pitch),
            (pitch - 2.0, pitch - 2.0),
        );
        cell(&mut figure, rect, &[x, y], String::new(), format!("({x}, {y})"));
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
