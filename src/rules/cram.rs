//! Cram: cover two free squares that lie side by side.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};
use kurbo::{Rect, Size, Vec2};

use super::props::resize_buttons;
use crate::figure::{Hue, Ink, Thing, words};
use crate::game::{
    Budget, Canvas, FoundMoves, Gesture, Kind, LONG_SIDE, Leaves, MoveWords, Place, Recurrence,
    RuleBoard, RuleNotation, RuleStates, RuleWords, Rules, Ruleset, SHORT_SIDE, Squares, State,
    unfailing,
};
use crate::syntax::{ParseError, Parsed, Reader};

/// A state is its width, and then for each row a bit for each free square.
struct Cram;

pub(super) fn cram() -> Rules {
    Rules::new(Cram)
}

fn size(state: &State) -> [usize; 2] {
    [state.len() - 1, state[0] as usize]
}

fn board(
    height: usize,
    width: usize,
    is_free: impl Fn(usize, usize) -> bool,
) -> Result<State, String> {
    if height.min(width) == 0 {
        return Err("A board needs at least one square.".into());
    } else if height.min(width) > SHORT_SIDE || height.max(width) > LONG_SIDE {
        return Err(format!("This board is past the limit of {SHORT_SIDE} by {LONG_SIDE}."));
    }
    let bits =
        |row| (0..width).filter(|&column| is_free(row, column)).map(|column| 1 << column).sum();
    Ok([width as u64].into_iter().chain((0..height).map(bits)).collect())
}

/// Rows of dots and hashes.
fn drawn(text: &str) -> Result<State, String> {
    let text = text.replace('…', "...");
    let mut lines =
        text.split(['/', '\n', ';', ',']).filter(|line| !line.trim().is_empty()).collect_vec();
    if lines.len() == 1 && text.split_whitespace().all(|row| row.chars().count() > 1) {
        lines = text.split_whitespace().collect();
    }
    let square = |sign: char| match sign {
        '.' | '·' | '_' | 'o' | 'O' => Ok(true),
        '#' | 'x' | 'X' => Ok(false),
        _ => {
            Err("Expected a size such as 3x4, or rows of “.” and “#” with “/” between.".to_owned())
        }
    };
    let row = |line: &str| line.chars().filter(|sign| !sign.is_whitespace()).map(square).collect();
    let rows: Vec<Vec<bool>> = lines.into_iter().map(row).collect::<Result<_, _>>()?;
    let width = rows.first().map_or(0, Vec::len);
    match rows.iter().find_position(|row| row.len() != width) {
        Some((index, row)) => Err(format!(
            "Row {} has {}, but the first has {width}.",
            index + 1,
            words::count(row.len(), "square")
        )),
        None => board(rows.len(), width, |row, column| rows[row][column]),
    }
}

/// Each region that has room for a domino, as a board. Lone squares stay on the first.
fn apart(free: Squares, like: &State) -> Leaves {
    let mut regions = free.regions().filter(|region| region.count() > 1).collect_vec();
    let others = regions.iter().skip(1).fold(Squares::default(), |all, &next| all.with(next));
    regions.splice(..regions.len().min(1), [free.without(others)]);
    regions.into_iter().map(|region| region.state(like)).sorted().collect()
}

/// The places of some squares, row by row.
fn places(squares: Squares, like: &State) -> Vec<(usize, usize)> {
    let [height, width] = size(like);
    let all = iproduct!(0..height, 0..width);
    all.filter(|&(row, column)| squares.holds(Squares::at(height, row, column))).collect()
}

fn column_name(column: usize) -> char {
    char::from(b'A' + column as u8)
}

/// "B3", as in a spreadsheet.
fn square_name(row: usize, column: usize) -> String {
    format!("{}{}", column_name(column), row + 1)
}

impl Ruleset for Cram {
    fn moves<'a>(&'a self, state: &'a State, budget: &'a Budget) -> FoundMoves<'a> {
        let free = Squares::of(state);
        unfailing(free.dominoes().map(move |domino| {
            budget.charge(4 * state[0] * state.len() as u64);
            apart(free.without(domino), state)
        }))
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn recurrence(&self) -> Recurrence<'_> {
        Recurrence::Dominoes
    }

    fn checked(&self, numbers: &[u64]) -> Result<State, String> {
        let (&width, rows) = numbers.split_first().ok_or("A board needs at least one square.")?;
        board(rows.len(), width.min(64) as usize, |row, column| rows[row] >> column & 1 == 1)
    }
}

impl RuleNotation for Cram {
    fn notation(&self) -> String {
        "cram".into()
    }

    fn read_states(&self, reader: &mut Reader<'_>) -> Parsed<Vec<State>> {
        let inside = reader.state_text();
        let (span, text) = (inside.rest(), inside.as_typed().to_lowercase());
        // Cram has no other use for two numbers, so `3,4` and `3*4` are sizes too.
        let mut pair = inside.clone();
        let size = pair.literal().ok().zip(pair.phrase("[,|*] #").filter(|_| pair.is_done()));
        let side = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        let state = match size.map(|(height, width)| [height, width[0]]).or(inside.rectangle()) {
            Some([height, width]) => board(side(height), side(width), |_, _| true),
            None => drawn(&text),
        };
        Ok(vec![state.map_err(|why| ParseError::new(span, why))?])
    }

    fn write_state(&self, state: &State) -> String {
        let [height, width] = size(state);
        let row = |bits: &u64| -> String {
            (0..width).map(|column| if bits >> column & 1 == 1 { '.' } else { '#' }).collect()
        };
        match Squares::of(state).count() as usize == height * width {
            true => format!("{height}x{width}"),
            false => state[1..].iter().map(row).join("/"),
        }
    }
}

impl RuleWords for Cram {
    fn title(&self) -> String {
        "Cram".into()
    }

    fn in_words(&self) -> String {
        "Cover two free squares that lie side by side, either across or down.".into()
    }

    fn describe(&self, from: &State, leaves: &[State], _: &str) -> MoveWords {
        let domino = leaves.iter().map(Squares::of).fold(Squares::of(from), Squares::without);
        let parted = (leaves.len() > 1)
            .then(|| format!(", leaving {}", words::count(leaves.len(), "region")));
        let squares =
            places(domino, from).into_iter().map(|(row, column)| square_name(row, column));
        MoveWords::new(format!("Cover {}", { squares }.join(" and ")), parted.unwrap_or_default())
    }
}

impl RuleStates for Cram {
    fn dealt(&self, _: &State, roll: &mut dyn FnMut(RangeInclusive<u64>) -> u64) -> Option<State> {
        let (height, width) = (roll(3..=4), roll(4..=5));
        let holes = [(); 3].map(|()| roll(0..=2 * height * width));
        let is_free =
            |row: usize, column: usize| !holes.contains(&(row as u64 * width + column as u64));
        board(height as usize, width as usize, is_free).ok()
    }
}

impl RuleBoard for Cram {
    fn least_room(&self, state: &State) -> Size {
        let [down, across] = size(state).map(|count| count as f64 * 26.0 + 44.0);
        Size::new(across, down).max(Size::new(160.0, 110.0))
    }

    fn gesture(&self, state: &State, places: &[Place]) -> Option<Gesture> {
        let square =
            |&[row, column]: &Place| Squares::at(state.len() - 1, row as usize, column as usize);
        let (free, chosen) = (Squares::of(state), places.iter().map(square).reduce(Squares::with)?);
        let domino = free.dominoes().find(|domino| domino.holds(chosen))?;
        match places.len() {
            1 => Some(Gesture::BEGUN),
            2 if domino == chosen => {
                Some(Gesture::leaving(apart(free.without(domino), state), false))
            }
            _ => None,
        }
    }

    fn joined(&self, parts: &[State]) -> Option<State> {
        Some(parts.iter().map(Squares::of).reduce(Squares::with)?.state(&parts[0]))
    }

    fn regions(&self, state: &State) -> Leaves {
        apart(Squares::of(state), state)
    }

    fn draw(&self, state: &State, canvas: &mut Canvas<'_>) {
        canvas.hint = "Choose a square to cover or free it, or a dot between two to lay a domino.";
        canvas.play_hint = "Choose two squares side by side, or drag across them.";
        let ([height, width], free, room) = (size(state), Squares::of(state), canvas.room());
        let (foot, margin) = match (canvas.is_thumbnail, canvas.is_editable) {
            (true, _) => (8.0, 8.0),
            (_, is_editable) => (40.0, if is_editable { 130.0 } else { 44.0 }),
        };
        let side = ((room.width - margin) / width as f64).min((room.height - foot) / height as f64);
        let side = side.clamp(2.0, canvas.largest(60.0)).floor();
        let whole = Size::new(width as f64, height as f64) * side;
        let whole = Rect::from_origin_size(canvas.centred(whole.width, whole.height), whole);
        let square = |(row, column): (usize, usize)| {
            let corner = whole.origin() + Vec2::new(column as f64, row as f64) * side;
            Rect::from_origin_size(corner, (side, side))
        };
        let outline = |domino: Squares| {
            places(domino, state).into_iter().map(square).reduce(|a, b| a.union(b))
        };
        let regions = free.regions().filter(|region| region.count() > 1).collect_vec();
        canvas.figure.tile(whole.inset(3.0), 6.0, Some(Ink::WoodShade), None);
        for (row, column) in iproduct!(0..height, 0..width) {
            let (bit, rect) =
                (Squares::at(height, row, column), square((row, column)).inset(-side * 0.03));
            let name = format!("Square {}", square_name(row, column));
            canvas.figure.tile(rect, side * 0.08, Some(Ink::LightSquare), None);
            // Once the board has fallen apart, each region has a colour.
            let region =
                regions.iter().position(|region| region.holds(bit)).filter(|_| regions.len() > 1);
            if let Some(hue) = region.map(|index| Hue::ALL[(index + 1) % Hue::ALL.len()]) {
                canvas.figure.faded(0.4, |figure| {
                    figure.tile(rect, side * 0.08, Some(Ink::Paint(hue)), None)
                });
            }
            if free.holds(bit) {
                canvas.place(
                    rect.inset(-side * 0.04),
                    side * 0.08,
                    [row as u64, column as u64],
                    || name.clone(),
                );
                canvas.edit(
                    rect,
                    side * 0.08,
                    free.without(bit).state(state),
                    format!("{name}: cover it"),
                );
            } else {
                canvas.keyed(Thing::Unit, (row * LONG_SIDE + column) as u64, |figure| {
                    figure.tile(rect, side * 0.12, Some(Ink::Jet), None);
                    figure.faded(0.7, |figure| figure.disc(rect.center(), side * 0.08, Ink::Ivory));
                });
                canvas.edit(
                    rect,
                    side * 0.08,
                    free.with(bit).state(state),
                    format!("{name}: free it"),
                );
            }
        }
        for row in (0..height).filter(|_| side >= 15.0) {
            canvas.note((whole.x0 - 13.0, square((row, 0)).center().y), row + 1, Ink::Quiet);
        }
        for column in (0..width).filter(|_| side >= 15.0) {
            canvas.note(
                (square((0, column)).center().x, whole.y0 - 12.0),
                column_name(column),
                Ink::Quiet,
            );
        }
        let is_alike = |after: &State| size(after) == size(state);
        let after = self.joined(canvas.leaves).filter(is_alike);
        if let Some(rect) = after.and_then(|after| outline(free.without(Squares::of(&after)))) {
            let ink = canvas.ink;
            canvas.figure.tile(rect.inset(-side * 0.08), side * 0.16, Some(ink), None);
        }
        for domino in free.dominoes().filter(|_| canvas.is_editable && side >= 22.0).collect_vec() {
            let Some(middle) = outline(domino).map(|rect| rect.center()) else { continue };
            canvas.figure.disc(middle, side * 0.07, Ink::Stem);
            let spot = Rect::from_center_size(middle, (side * 0.4, side * 0.4));
            let left = apart(free.without(domino), state);
            let name = self.describe(state, &left, "").brief;
            canvas.edit_to(spot, side * 0.2, left, name);
        }
        resize_buttons(canvas, whole, [height, width], |rows, columns| {
            let is_new = |row: usize, column: usize| row >= height || column >= width;
            board(rows, columns, |row, column| {
                is_new(row, column) || state[1 + row] >> column & 1 == 1
            })
            .ok()
        });
    }
}
