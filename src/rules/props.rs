//! What several boards share: rows of counters, strips of squares, stacks of coins, and Nim piles
//! in disguise.

use itertools::Itertools;
use kurbo::{Point, Rect, Vec2};

use crate::figure::{Ink, Rich, rich, words};
use crate::game::{Canvas, Nimber, State};

/// "1 ⊕ 4 = 5", or just the result if there is nothing to add.
pub(super) fn nim_sum_in_words(piles: &[u64]) -> Rich {
    let sum = Rich::strong(piles.iter().copied().map(Nimber).sum::<Nimber>());
    match piles {
        [] | [_] => sum,
        _ => rich![Rich::join(words::shortened(piles.iter().copied(), 8), " ⊕ "), " = ", sum],
    }
}

/// Ends the working of a game that is Nim in disguise.
pub(super) fn disguised_piles(piles: &[u64]) -> Rich {
    let listed = words::list(words::shortened(piles.iter().copied(), 8), "and");
    match piles.len() {
        0 => rich!["Here there are no such piles, so the value is ", nim_sum_in_words(piles), "."],
        1 => rich![
            "Here that is one Nim pile, so the value is its size, ",
            nim_sum_in_words(piles),
            "."
        ],
        _ => rich![
            "Here the Nim piles are ",
            listed,
            ", so the value is ",
            nim_sum_in_words(piles),
            "."
        ],
    }
}

/// A labelled row of counters, with empty places after them. A click sets how many there are.
pub(super) struct CounterRow<'a> {
    pub(super) name: &'a str,
    /// A counter's place is this number, and how many counters come before it.
    pub(super) row: u64,
    pub(super) size: u64,
    /// The size that a move being pointed at would leave.
    pub(super) left: Option<u64>,
    /// How many counters, from the start, are drawn as out of reach.
    pub(super) quiet: u64,
    pub(super) resized: &'a dyn Fn(u64) -> Option<State>,
}

impl CounterRow<'_> {
    /// `planned` is the most counters in any row, so that all rows share one scale.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect, planned: u64) {
        if !canvas.is_thumbnail {
            canvas.figure.caption(
                (area.x0 + 4.0, area.center().y - 8.0),
                words::capitalised(self.name),
                Ink::Text.bold(13.0),
            );
            canvas.figure.caption(
                (area.x0 + 4.0, area.center().y + 8.0),
                words::ending(&self.size.to_string(), 6),
                Ink::Quiet.plain(13.0),
            );
            area.x0 += 56.0;
        }
        let places = planned.saturating_add(2 * u64::from(canvas.is_editable)).max(1);
        let pitch_for = |lines: u64| {
            (area.width() / places.div_ceil(lines) as f64).min(area.height() / lines as f64)
        };
        let least = if canvas.is_thumbnail { 9.0 } else { 15.0 };
        let most_lines = ((area.height() / least) as u64).max(1);
        let comfortable = (1..=most_lines).find(|&lines| pitch_for(lines) >= 1.5 * least);
        let lines = comfortable
            .or((1..=most_lines).max_by_key(|&lines| pitch_for(lines) as u64))
            .unwrap_or(1);
        let pitch = pitch_for(lines).clamp(least, 40.0);
        let across = ((area.width() / pitch + 1e-6) as u64).max(1);
        let shown = places.min(across * lines);
        for place in 0..shown {
            let line = (place / across) as f64 - (shown.div_ceil(across) - 1) as f64 / 2.0;
            let centre = Point::new(
                area.x0 + ((place % across) as f64 + 0.5) * pitch,
                area.center().y + line * pitch,
            );
            let (radius, rect) =
                (pitch * 0.4, Rect::from_center_size(centre, (pitch * 0.8, pitch * 0.8)));
            let size = if place < self.size { place } else { place + 1 };
            let edit =
                (self.resized)(size).map(|state| (state, format!("Make {} {size}", self.name)));
            if self.size > shown && place + 1 == shown {
                canvas.note(centre, "…", Ink::Text);
            } else if place < self.size {
                let opacity = if self.left.is_some_and(|left| place >= left) { 0.22 } else { 1.0 };
                canvas.figure.faded(opacity, |figure| {
                    figure.disc(
                        centre,
                        radius,
                        if place < self.quiet { Ink::Quiet } else { Ink::Accent },
                    )
                });
                if let Some((state, name)) = edit {
                    canvas.edit(rect, radius, state, name);
                }
                canvas.place(rect, radius, [self.row, place], || {
                    format!("Leave {place} in {}", self.name)
                });
            } else if let Some((state, name)) = edit {
                canvas.offer(rect, radius, "", state, name);
            }
        }
    }
}

/// Draws a strip of numbered squares from `first` to a little past the last coin, and returns them.
/// If it would be too long, empty stretches are left out.
pub(super) fn strip(
    canvas: &mut Canvas<'_>,
    first: u64,
    coins: &[u64],
    above: f64,
) -> Vec<(u64, Rect)> {
    let (room, spare) = (canvas.room(), if canvas.is_thumbnail { 0 } else { 2 });
    let last = coins
        .last()
        .map_or(first, |last| last + spare)
        .max(first + 3 * spare + 1)
        .min(crate::syntax::MAX_PILE);
    let slots = (room.width / if canvas.is_thumbnail { 6.0 } else { 22.0 }) as usize;
    let mut squares: Vec<Option<u64>> = Vec::new();
    if last - first < slots as u64 {
        squares.extend((first..=last).map(Some));
    } else {
        let kept = std::iter::once(first).chain(coins.iter().copied()).chain([last]).dedup();
        for square in kept {
            squares.extend(
                squares
                    .last()
                    .copied()
                    .flatten()
                    .filter(|before| before + 1 < square)
                    .map(|_| None),
            );
            squares.push(Some(square));
        }
        if squares.len() > slots {
            squares.truncate(slots.saturating_sub(1));
            squares.push(None);
        }
    }
    let side = ((room.width - 4.0) / squares.len() as f64)
        .min(room.height / (1.5 + above))
        .min(64.0)
        .floor();
    let corner =
        canvas.centred(side * squares.len() as f64, side * (1.0 - above) + 9.0 * spare as f64);
    let mut drawn = Vec::new();
    for (slot, square) in squares.into_iter().enumerate() {
        let rect =
            Rect::from_origin_size(corner + Vec2::new(slot as f64 * side, 0.0), (side, side))
                .inset(-side * 0.04);
        let Some(square) = square else {
            canvas.note(rect.center(), "…", Ink::Quiet);
            continue;
        };
        canvas.figure.tile(rect, side * 0.12, Some(Ink::Control), None);
        canvas.note(
            (rect.center().x, rect.y1 + 11.0),
            words::ending(&square.to_string(), (side / 8.0) as usize),
            Ink::Quiet,
        );
        canvas.place(rect, side * 0.12, [square, 0], || format!("Square {square}"));
        drawn.push((square, rect));
    }
    drawn
}

/// Draws a stack of coins, seen from the side, no higher than `most`. Returns where it stands.
pub(super) fn stack(
    canvas: &mut Canvas<'_>,
    foot: Point,
    width: f64,
    count: u64,
    most: f64,
    ink: Ink,
) -> Rect {
    let pitch = width * 0.3;
    let drawn = count.min(((most / pitch) as u64).max(1));
    for coin in 0..drawn {
        let centre = foot - Vec2::new(0.0, (coin as f64 + 0.5) * pitch);
        canvas.figure.tile(
            Rect::from_center_size(centre, (width, pitch * 0.8)),
            pitch * 0.4,
            Some(ink),
            None,
        );
    }
    let mut rect = Rect::new(
        foot.x - width / 2.0,
        foot.y - drawn as f64 * pitch,
        foot.x + width / 2.0,
        foot.y,
    );
    if drawn < count {
        canvas.note((foot.x, rect.y0 - 8.0), words::ending(&count.to_string(), 5), Ink::Text);
        rect.y0 -= 16.0;
    }
    rect
}

/// An arrow for the one coin that the move being pointed at takes along a strip.
pub(super) fn hop_along(canvas: &mut Canvas<'_>, squares: &[(u64, Rect)], state: &State) {
    let top = |square: u64| {
        squares
            .iter()
            .find(|(at, _)| *at == square)
            .map(|(_, rect)| Point::new(rect.center().x, rect.y0 - 2.0))
    };
    let Some(after) = canvas.after.filter(|after| after.len() == state.len() && *after != state)
    else {
        return;
    };
    let (from, to) = moved_coin(state, after);
    if let Some((from, to)) = top(from).zip(top(to)) {
        canvas.hop(from, to, from.y.min(30.0));
    }
}

/// The squares that a coin left and reached, given the sorted squares before and after.
pub(super) fn moved_coin(before: &State, after: &State) -> (u64, u64) {
    let changed = || before.iter().zip(after.iter()).filter(|(a, b)| a != b);
    let (first, last) = (changed().next(), changed().next_back());
    first.zip(last).map_or((0, 0), |((_, &to), (&from, _))| (from, to))
}
