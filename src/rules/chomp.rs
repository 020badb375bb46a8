//! Chomp: eat a square of chocolate, with all those to its right and below it.

use super::clauses::Board;
use crate::game::read_numbers;
use crate::syntax::{MAX_TEXT, ParseError, Parsed, Reader, TOO_LONG_WRITTEN};
use itertools::Itertools;
use kurbo::{Rect, Size, Vec2};

use crate::figure::{Figure, Ink, Thing};
use crate::game::{
    Budget, Canvas, FoundMoves, Gesture, Kind, MoveWords, Place, RuleBoard, RuleNotation,
    RuleStates, RuleWords, Rules, Ruleset, State, unfailing,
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

    fn allows(&self, rows: &State, leaves: &[State]) -> bool {
        let [to] = leaves else { return false };
        let row = rows.first_change(to);
        let column = to.get(row).copied().unwrap_or(0);
        rows.get(row).is_some_and(|&length| (u64::from(row == 0)..length).contains(&column))
            && bitten(rows, row, column) == *to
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

impl RuleNotation for Chomp {
    fn clauses(&self, numbers: usize) -> Option<String> {
        let board = Board::of(numbers)?;
        let bite = |row: usize| {
            let below = (row + 1..numbers).map(|it| (it, format!("min({}, k)", board.name(it))));
            format!(
                "{} for k in {}..{} - 1",
                board.moving(below.chain([(row, "k".into())])),
                u8::from(row == 0),
                board.name(row)
            )
        };
        let rows = (0..numbers).map(|row| board.name(row)).join(" >= ");
        Some(
            (0..numbers)
                .map(bite)
                .chain((numbers > 1).then(|| format!("lose if not {rows}")))
                .join("; "),
        )
    }

    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let (start, mut ahead) = (reader.here().start, reader.clone());
        let Some([rows, length]) = ahead.state_text().rectangle() else {
            return read_numbers(self, reader);
        };
        *reader = ahead;
        let state = match usize::try_from(rows) {
            Ok(rows) if rows <= MAX_TEXT / 2 => self.checked(&vec![length; rows]),
            _ => Err(TOO_LONG_WRITTEN.into()),
        };
        Ok(vec![state.map_err(|why| ParseError::new(reader.since(start), why))?])
    }

    fn notation(&self) -> String {
        "chomp".into()
    }
}

impl RuleWords for Chomp {
    fn title(&self) -> String {
        "Chomp".into()
    }

    fn in_words(&self) -> String {
        "Eat a square, and the whole block from it to the bottom right. The poisoned corner may not be eaten.".into()
    }

    fn left_at_the_end(&self) -> Option<&'static str> {
        Some("the poison")
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        MoveWords::new(
            format!("Bite {}", bitten_square(from, &leaves[0])),
            format!(", leaving {}", self.write_state(&leaves[0]).replace(',', ", ")),
        )
    }
}

impl RuleStates for Chomp {
    fn dial(&self, slot: usize) -> Option<String> {
        Some(format!("row {}", slot + 1))
    }
}

impl RuleBoard for Chomp {
    fn gesture(&self, rows: &State, places: &[Place]) -> Option<Gesture> {
        let &[[row, column]] = places else { return None };
        Some(Gesture::finished(bitten(rows, row as usize, column)))
    }

    fn least_room(&self, rows: &State) -> Size {
        let [across, down] = [rows.first().copied().unwrap_or(0), rows.len() as u64]
            .map(|count| count.min(60) as f64);
        Size::new(across * 20.0 + 14.0, down * 20.0 + 14.0).max(Size::new(160.0, 110.0))
    }

    fn draw(&self, rows: &State, canvas: &mut Canvas<'_>) {
        canvas.hint =
            "Choose a square to bite it off, or an empty place to fill the bar out to there.";
        canvas.play_hint = "Choose a square to bite it off.";
        let (room, spare) = (canvas.room(), u64::from(canvas.is_editable));
        let sides = if canvas.is_thumbnail { (6.0, 20.0) } else { (12.0, canvas.largest(64.0)) };
        let whole = canvas.start.unwrap_or(rows);
        let wanted = [whole.first().copied().unwrap_or(0), whole.len() as u64]
            .map(|count| (count + spare).max(4 * spare));
        let foil = if canvas.is_editable || canvas.is_thumbnail { 0.0 } else { 7.0 };
        let side = ((room.width - 2.0 * foil) / wanted[0] as f64)
            .min((room.height - 2.0 * foil) / wanted[1] as f64)
            .clamp(sides.0, sides.1)
            .floor();
        let (across, down) =
            (wanted[0].min((room.width / side) as u64), wanted[1].min((room.height / side) as u64));
        let corner = canvas.centred(across as f64 * side, down as f64 * side);
        if foil > 0.0 {
            let wrapper =
                Rect::from_origin_size(corner, (across as f64 * side, down as f64 * side))
                    .inset(foil);
            canvas.figure.faded(0.6, |figure| {
                figure.tile(wrapper, 6.0, Some(Ink::Silver), Some(Ink::Edging.pen(1.0)))
            });
        }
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
            let is_poisoned = (row, column) == (0, 0);
            canvas.keyed(Thing::Piece, (row as u64) << 32 ^ column, |figure| {
                square(figure, rect, is_poisoned)
            });
            if canvas.after.is_some_and(|after| !has(after, row, column)) {
                let pen = canvas.ink.pen((side * 0.05).max(1.5));
                canvas
                    .figure
                    .faded(0.55, |figure| figure.tile(rect, radius, Some(Ink::Card), None));
                canvas.figure.tile(rect, radius, None, Some(pen));
            }
            if !is_poisoned {
                canvas.edit(rect, radius, bitten(rows, row, column), format!("Bite {place}"));
                canvas.place(rect, radius, [row as u64, column], || format!("Bite {place}"));
            }
        }
    }
}

/// A moulded square. The poisoned one has a skull on it.
fn square(figure: &mut Figure, rect: Rect, is_poisoned: bool) {
    let (side, top) = (rect.width(), rect.inset(-rect.width() * 0.17));
    figure.tile(
        rect,
        side * 0.08,
        Some(if is_poisoned { Ink::Stem } else { Ink::Chocolate }),
        None,
    );
    for (offset, ink, strength) in [(-0.05, Ink::Gloss, 0.22), (0.05, Ink::Shadow, 0.35)] {
        let bevel = top + Vec2::new(offset, offset) * side;
        figure.faded(strength, |figure| figure.tile(bevel, side * 0.07, Some(ink), None));
    }
    if !is_poisoned {
        return figure.tile(top, side * 0.06, Some(Ink::Chocolate), None);
    }
    let at = |x: f64, y: f64| rect.center() + Vec2::new(x, y) * side;
    figure.tile(top, side * 0.06, Some(Ink::Stem), None);
    figure.disc(at(0.0, -0.05), side * 0.23, Ink::Ivory);
    figure.tile(
        Rect::from_points(at(-0.13, 0.05), at(0.13, 0.27)),
        side * 0.04,
        Some(Ink::Ivory),
        None,
    );
    for x in [-1.0, 1.0] {
        figure.disc(at(x * 0.095, -0.03), side * 0.062, Ink::Jet);
        figure.line(at(x * 0.045, 0.17), at(x * 0.045, 0.27), Ink::Jet.pen(side * 0.022));
    }
}

/// The square that is bitten to leave `left`: "row 2, square 3".
pub(crate) fn bitten_square(from: &State, left: &State) -> String {
    let row = from.first_change(left);
    format!("row {}, square {}", row + 1, left.get(row).map_or(1, |length| length + 1))
}
