//! What several boards share: rows of counters, strips of squares, stacks of coins, and Nim piles
//! in disguise.

use itertools::Itertools;
use kurbo::{Point, Rect, Size, Vec2};

use crate::figure::{Ink, Rich, Thing, rich, words};
use crate::game::{Canvas, Nimber, Piece, PileLayout, Pitches, State, coin_on_edge};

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
    pub(super) is_named: bool,
    pub(super) piece: Piece,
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
        if self.is_named {
            canvas.figure.caption(
                (area.x0 + 4.0, area.center().y - 8.0),
                words::capitalised(self.name),
                Ink::Text.bold(13.0),
            );
            canvas.figure.caption(
                (area.x0 + 4.0, area.center().y + 8.0),
                words::roughly(self.size, 6),
                Ink::Quiet.plain(13.0),
            );
            area.x0 += 56.0;
        }
        let places = planned.saturating_add(2 * u64::from(canvas.is_editable)).max(1);
        let least = if canvas.is_thumbnail { 7.0 } else { 12.0 };
        let pitches = Pitches { least, comfortable: 2.0 * least, most: canvas.largest(40.0) };
        let layout = PileLayout::in_fives(
            self.piece,
            places,
            area.size() - Size::new(0.0, area.height() * 0.12),
            pitches,
        );
        let shown = places.min(layout.capacity());
        let indent =
            if self.is_named { 0.0 } else { (area.width() - layout.size(shown).width) / 2.0 };
        let corner =
            Point::new(area.x0 + indent, area.center().y - layout.size(shown).height / 2.0);
        // On the table, a row that is too long shows its end, which is where moves are made.
        let first = if canvas.is_editable { 0 } else { self.size.saturating_sub(shown) };
        let dots =
            (self.size > shown).then_some(if canvas.is_editable { shown - 1 } else { first });
        for place in first..first + shown {
            let rect = layout.rect(corner, place - first);
            let (spot, radius) = (rect.inset(-1.5), rect.width() / 2.0);
            let size = if place < self.size { place } else { place + 1 };
            let edit =
                (self.resized)(size).map(|state| (state, format!("Make {} {size}", self.name)));
            if dots == Some(place) {
                canvas.note(rect.center(), "…", Ink::Text);
            } else if place < self.size {
                let (is_lifted, ink) = (self.left.is_some_and(|left| place >= left), canvas.ink);
                let rect =
                    rect - Vec2::new(0.0, if is_lifted { rect.height() * 0.08 } else { 0.0 });
                if is_lifted {
                    canvas.figure.faded(0.2, |figure| figure.tile(rect, radius, Some(ink), None));
                    canvas.figure.tile(rect, radius, None, Some(ink.pen(1.5)));
                }
                canvas.keyed(Thing::Piece, self.row << 60 ^ place, |figure| {
                    figure.faded(if place < self.quiet { 0.4 } else { 1.0 }, |figure| {
                        self.piece.draw(figure, rect, self.piece.hue(0), place);
                    });
                });
                if let Some((state, name)) = edit {
                    canvas.edit(spot, radius, state, name);
                }
                canvas.place(spot, radius, [self.row, place], || {
                    format!("Leave {place} in {}", self.name)
                });
            } else if let Some((state, name)) = edit {
                canvas.offer(rect.inset(-rect.width() * 0.1), radius, "", state, name);
            }
        }
    }
}

/// The least room for a strip that shows every square up to the last coin.
pub(super) fn strip_room(coins: &[u64]) -> Size {
    let last = coins.last().copied().filter(|&last| last <= 200).unwrap_or(0);
    Size::new((last as f64 * 22.0 + 72.0).max(240.0), 110.0)
}

pub(super) const HOW_TO_SLIDE: &str = "Choose a coin and then a square, or drag it there.";
/// Why a game on a strip must end.
pub(super) const COINS_RUN_OUT: &str = "Add up the numbers of the coins' squares. Every move lowers \
    that total, and it cannot go below 0.";

/// Draws a strip of numbered squares from `first` to a little past the last coin, and returns them.
/// If it would be too long, empty stretches are left out.
pub(super) fn strip(
    canvas: &mut Canvas<'_>,
    first: u64,
    coins: &[u64],
    above: f64,
) -> Vec<(u64, Rect)> {
    let (room, spare) = (canvas.room(), if canvas.is_editable { 2 } else { 0 });
    let last = canvas
        .start
        .map_or(coins, |start| start)
        .last()
        .map_or(first, |last| last + spare)
        .max(first + 3 * spare + 3)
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
        .min(canvas.largest(64.0))
        .floor();
    let corner = canvas.centred(
        side * squares.len() as f64,
        side * (1.0 - above) + if canvas.is_thumbnail { 0.0 } else { 18.0 },
    );
    let mut drawn = Vec::new();
    for (slot, square) in squares.into_iter().enumerate() {
        let rect =
            Rect::from_origin_size(corner + Vec2::new(slot as f64 * side, 0.0), (side, side))
                .inset(-side * 0.04);
        let Some(square) = square else {
            canvas.note(rect.center(), "…", Ink::Quiet);
            continue;
        };
        let wood = if square % 2 == 0 { Ink::DarkSquare } else { Ink::LightSquare };
        canvas.figure.tile(rect, side * 0.12, Some(wood), Some(Ink::DarkSquare.pen(1.0)));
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

/// Draws a stack of coins, seen from the side, no higher than `most`, on the square or step `place`.
/// Returns where it stands.
pub(super) fn stack(
    canvas: &mut Canvas<'_>,
    foot: Point,
    width: f64,
    count: u64,
    most: f64,
    place: u64,
) -> Rect {
    let pitch = width * 0.24;
    let drawn = count.min(((most / pitch) as u64).max(1));
    for coin in 0..drawn {
        let centre = foot - Vec2::new(0.0, (coin as f64 + 0.5) * pitch);
        let rect = Rect::from_center_size(centre, (width, pitch * 0.95));
        canvas
            .keyed(Thing::Token, place.rotate_left(12) ^ coin, |figure| coin_on_edge(figure, rect));
    }
    let mut rect = Rect::new(
        foot.x - width / 2.0,
        foot.y - drawn as f64 * pitch,
        foot.x + width / 2.0,
        foot.y,
    );
    if drawn < count {
        canvas.note((foot.x, rect.y0 - 8.0), words::roughly(count, 5), Ink::Text);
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

/// Buttons on each side of a grid of `height` rows and `width` columns, for one more or one fewer.
pub(super) fn resize_buttons(
    canvas: &mut Canvas<'_>,
    grid: Rect,
    [height, width]: [usize; 2],
    resized: impl Fn(usize, usize) -> Option<State>,
) {
    for (x, noun, label, more, fewer) in [
        (grid.x0 - 44.0, "row", "Rows", [height + 1, width], [height - 1, width]),
        (grid.x1 + 44.0, "column", "Cols", [height, width + 1], [height, width - 1]),
    ] {
        let buttons = [
            (-12.0, "+", more, format!("One more {noun}")),
            (12.0, "−", fewer, format!("One {noun} fewer")),
        ];
        for (down, sign, [height, width], name) in buttons {
            if let Some(state) = resized(height, width) {
                let rect = Rect::from_center_size((x, grid.center().y + down), (20.0, 20.0));
                canvas.offer(rect, 6.0, sign, state, name);
            }
        }
        if canvas.is_editable {
            canvas.note((x, grid.center().y - 32.0), label, Ink::Quiet);
        }
    }
}
