//! The board of a game on numbers: a track, or the numbers over a button for each move.

use itertools::Itertools;
use kurbo::{Rect, Size, Vec2};

use super::listed::{draw_moves, listed_move, narrowed};
use super::numbers::NumberGame;
use crate::figure::{Ink, Thing, Type, words};
use crate::game::{
    Budget, Canvas, Gesture, Leaves, Piece, Place, RuleBoard, RuleWords, Ruleset, State,
};
use crate::rules::props::CounterRow;

/// The last square that a track may have.
const LONGEST_TRACK: u64 = 120;

impl NumberGame {
    /// The last square of a track that holds every game from `start`, if a short one does.
    fn track_end(&self, start: &State) -> Option<u64> {
        let &[start] = &start[..] else { return None };
        let farthest = self.farthest.get_or_init(|| {
            let budget = Budget::glance();
            let from = |n: u64| {
                let state = State::pile(n);
                self.moves(&state, &budget)
                    .fold_ok(0, |most, leaves| leaves[0].size().max(most))
                    .ok()
            };
            (0..=LONGEST_TRACK).take_while(|_| !self.rule().splits()).map_while(from).collect()
        });
        let (mut end, mut next) = (start, 0);
        while next <= end {
            (end, next) = (end.max(*farthest.get(next as usize)?), next + 1);
        }
        Some(end.max(9))
    }

    /// Rows of ten or twenty squares, with 0 by itself in front.
    fn track(&self, state: &State, end: u64, canvas: &mut Canvas<'_>) {
        canvas.hint = "Choose a square to put the counter there. The ringed ones are a move away.";
        canvas.play_hint = "Choose a ringed square to move the counter there.";
        let room = canvas.room();
        let side = |across: u64| {
            (room.width / (across + 1) as f64).min(room.height / end.div_ceil(across) as f64)
        };
        let across = if side(20) > side(10) { 20 } else { 10 };
        let side = side(across).min(canvas.largest(48.0)).floor();
        let corner =
            canvas.centred(side * (across.min(end) + 1) as f64, side * end.div_ceil(across) as f64);
        let square = |n: u64| {
            let (column, row) = n.checked_sub(1).map_or((0, 0), |n| (n % across + 1, n / across));
            let corner = corner + Vec2::new(column as f64, row as f64) * side;
            Rect::from_origin_size(corner, (side, side)).inset(-side * 0.04)
        };
        let (moves, size) = (self.text.offered(self, state), (side * 0.4).max(Type::LEGIBLE));
        let fits = |n: u64| Type::width(&n.to_string(), size) <= side * 0.98 && side >= 15.0;
        for n in 0..=end {
            let (rect, there, ink) = (square(n), State::pile(n), canvas.ink);
            let is_option = moves.iter().any(|leaves| leaves[0] == there);
            let (fill, text) = match canvas.after == Some(&there) {
                true => (ink, Ink::Card),
                false => (if is_option { Ink::Ivory } else { Ink::LightSquare }, Ink::Jet),
            };
            let pen = if is_option {
                Ink::Stem.pen((side * 0.06).max(1.0))
            } else {
                Ink::DarkSquare.pen(0.7)
            };
            canvas.figure.tile(rect, side * 0.16, Some(fill), Some(pen));
            if fits(n) && there != *state {
                canvas.figure.label(rect.center(), n, Type { bold: is_option, ..text.plain(size) });
            }
            canvas.place(rect, side * 0.16, [0, n], || format!("Go to {n}"));
            canvas.edit(rect, side * 0.16, there, format!("Put the counter on {n}"));
        }
        let here = square(state.size());
        canvas.keyed(Thing::Token, 0, |figure| {
            figure.disc(here.center(), (side * 0.52).max(5.0), Ink::Paint(Piece::Counter.hue(0)));
            if fits(state.size()) {
                figure.label(here.center(), state.size(), Ink::Ivory.bold(size));
            }
        });
    }

    fn numeral(&self, state: &State, area: Rect, canvas: &mut Canvas<'_>) {
        let text = words::ending(&state.size().to_string(), (area.width() / 10.0) as usize);
        let size =
            (area.height() * 0.5).min(area.width() / Type::width(&text, 1.4)).clamp(13.0, 64.0);
        let plate = Size::new((Type::width(&text, size) + size * 0.8).max(size * 1.7), size * 1.7);
        let plate = Rect::from_center_size(area.center(), plate);
        canvas.keyed(Thing::Label, state.size(), |figure| {
            figure.tile(plate, size * 0.85, Some(Ink::Paint(Piece::Counter.hue(0))), None);
            figure.label(plate.center(), text, Ink::Ivory.bold(size));
        });
    }

    fn rows(&self, state: &State, area: Rect, canvas: &mut Canvas<'_>) {
        let largest = |state: &State| state.iter().copied().fold(0, u64::max);
        let planned = largest(state).max(canvas.start.map_or(0, largest).min(30));
        let height = area.height() / state.len() as f64;
        if height < 30.0 && !canvas.is_thumbnail {
            let text = words::both_ends(&self.name(state), (area.width() / 11.0) as usize);
            return canvas.figure.label(area.center(), text, Ink::Text.bold(17.0));
        }
        for (slot, name) in self.rule().names().iter().enumerate() {
            let row = CounterRow {
                name: name.name(),
                is_named: !canvas.is_thumbnail,
                piece: Piece::Counter,
                row: slot as u64,
                size: state[slot],
                left: canvas.after.map(|after| after[slot]),
                quiet: 0,
                resized: &|number| Some(state.with(slot, number)),
            };
            let top = area.y0 + slot as f64 * height;
            row.draw(canvas, Rect::new(area.x0, top, area.x1, top + height), planned);
        }
    }
}

impl RuleBoard for NumberGame {
    fn piece(&self) -> Piece {
        Piece::Match
    }

    fn least_room(&self, state: &State) -> Size {
        match self.track_end(state) {
            Some(end) => Size::new(11.0 * 25.0, end.div_ceil(20).max(3) as f64 * 26.0),
            None => Size::new(240.0, 90.0 + 36.0 * state.len() as f64),
        }
    }

    /// A counter that is chosen says what its row is to be left as.
    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let moves = self.text.offered(self, state);
        let fits = |leaves: &Leaves, [slot, number]: Place| {
            leaves.iter().any(|part| part.get(slot as usize) == Some(&number))
        };
        let is_just = |leaves: &Leaves, places: &[Place]| {
            let set = |state: State, &[slot, number]: &Place| state.with(slot as usize, number);
            leaves[..] == [places.iter().fold(state.clone(), set)]
        };
        let is_listed = |&place: &Place| listed_move(&moves, place).is_some();
        let is_valid = |place: &Place| is_listed(place) || (place[0] as usize) < state.len();
        places.iter().all(is_valid).then(|| narrowed(&moves, places, fits, is_just))?
    }

    fn draw(&self, state: &State, canvas: &mut Canvas<'_>) {
        let end = self.track_end(canvas.start.unwrap_or(state)).filter(|&end| state.size() <= end);
        if let Some(end) = end {
            return self.track(state, end, canvas);
        }
        canvas.hint = match state.len() {
            1 => "The buttons are its moves. Choose one to make it.",
            _ => "Choose a counter or an empty place to set a number, or a button to make a move.",
        };
        canvas.play_hint = "Choose a button, which shows what its move leaves.";
        let whole = canvas.room().to_rect();
        let height = match canvas.is_thumbnail {
            true => whole.height(),
            false => (whole.height() * if state.len() == 1 { 0.36 } else { 0.58 })
                .min(canvas.largest(64.0) * (state.len() as f64).max(1.5)),
        };
        let top = if canvas.is_thumbnail {
            0.0
        } else {
            ((whole.height() - height) * 0.5 - 70.0).max(0.0)
        };
        let area = Rect::new(0.0, top, whole.x1, top + height);
        match state.len() {
            1 => self.numeral(state, area, canvas),
            _ => self.rows(state, area, canvas),
        }
        if !canvas.is_thumbnail {
            let named = |leaves: &Leaves| {
                let label = leaves.iter().map(|part| self.name(part)).join(" and ");
                [label, self.describe(state, leaves, "").brief]
            };
            // In play the name of a move stands over its button.
            let gap = if canvas.is_editable || whole.height() < 260.0 { 8.0 } else { 40.0 };
            let below = Rect::new(0.0, area.y1 + gap, whole.x1, whole.y1);
            draw_moves(canvas, below, &self.text.offered(self, state), named);
        }
    }
}
