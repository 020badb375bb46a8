//! Chomp: eat a square of chocolate, with all those to its right and below it.

use crate::game::read_numbers;
use crate::syntax::{MAX_TEXT, ParseError, Parsed, Reader, parse_number};
use kurbo::{Rect, Vec2};

use crate::figure::Ink;
use crate::game::{
    Budget, Canvas, FoundMoves, Gesture, Kind, MoveWords, Place, RuleBoard, RuleWords, Rules,
    Ruleset, State, unfailing,
};

/// A state is the lengths of the rows, the poisoned square's row first.
struct Chomp;

pub(crate) fn chomp() -> Rules {
    Rules::new(Chomp)
}

fn bitten(rows: &State, row: usize, column: u64) -> State {
    let lengths = rows
        .iter()
        .enumerate()
        .map(|(index, &length)| if index < row { length } else { length.min(column) });
    lengths.take_while(|&length| length > 0).collect()
}

/// The bar with the whole rectangle up to this square put back.
fn filled(rows: &State, row: usize, column: u64) -> State {
    let length = |index: usize| {
        rows.get(index).copied().unwrap_or(0).max(if index <= row { column + 1 } else { 0 })
    };
    (0..rows.len().max(row + 1)).map(length).collect()
}

impl Ruleset for Chomp {
    fn moves<'a>(&'a self, rows: &'a State, _: &'a Budget) -> FoundMoves<'a> {
        let bites = move |row: usize| {
            (u64::from(row == 0)..rows[row])
                .rev()
                .map(move |column| bitten(rows, row, column).alone())
        };
        unfailing((0..rows.len()).rev().flat_map(bites))
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn checked(&self, lengths: &[u64]) -> Result<State, String> {
        match lengths.windows(2).position(|pair| pair[1] > pair[0]) {
            Some(row) => Err(format!(
                "Row {} is longer than the row before it, which no bites can leave. List the longest row first.",
                row + 2
            )),
            None => Ok(lengths.iter().copied().take_while(|&length| length > 0).collect()),
        }
    }
}

/// Reads `3x8`, `3 × 8` or `3 by 8`.
fn rectangle(mut text: Reader<'_>) -> Option<[u64; 2]> {
    let joined: String =
        std::iter::from_fn(|| text.advance()).map(|token| format!("{} ", token.text)).collect();
    let (rows, length) = ["x", "×", "by"].into_iter().find_map(|sign| joined.split_once(sign))?;
    Some([parse_number(rows).ok()?, parse_number(length).ok()?])
}

impl RuleWords for Chomp {
    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let (start, mut ahead) = (reader.here().start, reader.clone());
        let Some([rows, length]) = rectangle(ahead.state_text()) else {
            return read_numbers(self, reader);
        };
        *reader = ahead;
        let state = match usize::try_from(rows) {
            Ok(rows) if rows <= MAX_TEXT / 2 => self.checked(&vec![length; rows]),
            _ => Err("Written out, this position is longer than the limit of 64 KiB.".into()),
        };
        Ok(vec![state.map_err(|why| ParseError::new(reader.since(start), why))?])
    }

    fn notation(&self) -> String {
        "chomp".into()
    }

    fn title(&self) -> String {
        "Chomp".into()
    }

    fn in_words(&self) -> String {
        "Eat a square, and the whole block from it to the bottom right. The poisoned corner may not be eaten.".into()
    }

    fn dial(&self, slot: usize) -> Option<String> {
        Some(format!("row {}", slot + 1))
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        MoveWords::new(
            format!("Bite {}", bitten_square(from, &leaves[0])),
            format!(", leaving {}", self.write_state(&leaves[0])),
        )
    }
}

impl RuleBoard for Chomp {
    fn gesture(&self, rows: &State, places: &[Place]) -> Option<Gesture> {
        let &[[row, column]] = places else { return None };
        Some(Gesture::finished(bitten(rows, row as usize, column)))
    }

    fn draw(&self, rows: &State, canvas: &mut Canvas<'_>) {
        canvas.hint =
            "Click a square to bite it off, or an empty place to fill the bar out to there.";
        canvas.play_hint = "Click a square to bite it off.";
        let (room, spare) = (canvas.room(), u64::from(canvas.is_editable));
        let sides = if canvas.is_thumbnail { (6.0, 20.0) } else { (12.0, 64.0) };
        let wanted = [rows.first().copied().unwrap_or(0), rows.len() as u64]
            .map(|count| (count + spare).max(4 * spare));
        let side = (room.width / wanted[0] as f64)
            .min(room.height / wanted[1] as f64)
            .clamp(sides.0, sides.1)
            .floor();
        let (across, down) =
            (wanted[0].min((room.width / side) as u64), wanted[1].min((room.height / side) as u64));
        let corner = canvas.centred(across as f64 * side, down as f64 * side);
        let has = |rows: &State, row: usize, column: u64| {
            rows.get(row).is_some_and(|&length| column < length)
        };
        for (row, column) in itertools::iproduct!(0..down as usize, 0..across) {
            let rect = Rect::from_origin_size(
                corner + Vec2::new(column as f64, row as f64) * side,
                (side, side),
            )
            .inset(-1.0);
            let (radius, place) = (side * 0.1, format!("row {}, square {}", row + 1, column + 1));
            if !has(rows, row, column) {
                canvas.offer(
                    rect.inset(-side * 0.06),
                    radius,
                    "",
                    filled(rows, row, column),
                    format!("Fill out to {place}"),
                );
                continue;
            }
            if (column + 1 == across && has(rows, row, across))
                || (row as u64 + 1 == down && has(rows, row + 1, column))
            {
                canvas.note(rect.center(), "…", Ink::Text);
                continue;
            }
            let opacity =
                if canvas.after.is_some_and(|after| !has(after, row, column)) { 0.25 } else { 1.0 };
            canvas.figure.faded(opacity, |figure| {
                figure.tile(rect, radius, Some(Ink::Chocolate), None);
                figure.faded(0.22, |figure| {
                    figure.tile(
                        rect.inset(-side * 0.14),
                        radius * 0.6,
                        None,
                        Some(Ink::Card.pen(1.5)),
                    )
                });
            });
            if (row, column) != (0, 0) {
                canvas.edit(rect, radius, bitten(rows, row, column), format!("Bite {place}"));
                canvas.place(rect, radius, [row as u64, column], || format!("Bite {place}"));
                continue;
            }
            canvas.figure.disc(rect.center(), side * 0.32, Ink::Card);
            canvas.figure.cross(rect.center(), side * 0.14, Ink::N.pen((side * 0.07).max(1.2)));
        }
    }
}

/// The square that is bitten to leave `left`: "row 2, square 3".
pub(crate) fn bitten_square(from: &State, left: &State) -> String {
    let row = from.first_change(left);
    format!("row {}, square {}", row + 1, left.get(row).map_or(1, |length| length + 1))
}
