//! The options of one state, as tiles.

use itertools::Itertools;
use kurbo::{Point, Rect, Size, Vec2};

use super::thumbnail;
use crate::analysis::{Cell, LabelWorking, MexWorking, Reach};
use crate::draw::NumberLine;
use crate::figure::{Figure, Ink, Rich, Tag, Type, rich, words};
use crate::game::{Nimber, Outcome, Part, State, mex};
use crate::notation::{STATE_SHOWN, option_formula};

const LINE: f64 = 27.0;
const PICTURE: Size = Size::new(92.0, 52.0);

/// All that a move leaves: as one board if it falls apart where it lies, or else side by side.
fn pictured(chosen: &Part, leaves: &[State], room: Size) -> Figure {
    if let Some(whole) = chosen.rules.joined(leaves) {
        return thumbnail(&chosen.at(whole), room);
    }
    let mut figure = Figure::new(room.width, room.height);
    let each = Size::new(room.width / leaves.len() as f64, room.height);
    for (index, state) in leaves.iter().enumerate() {
        let corner = Point::new(index as f64 * each.width, 0.0);
        figure.inset(thumbnail(&chosen.at(state.clone()), each), corner);
    }
    figure
}

impl Reach {
    /// The options as tiles, from the one numbered `skipped`, and how many there was room for.
    /// Boards are shown as pictures where that fits.
    pub(crate) fn figure(&self, room: Size, skipped: usize) -> (Figure, usize) {
        let mut figure = Figure::new(room.width, room.height);
        let mut corner = Point::new(2.0, 2.0);
        let is_pictured =
            !self.chosen.rules.is_pile() && room.height >= LINE + PICTURE.height + 6.0;
        let all_fit = |picture: &Size| {
            let across = ((room.width - 2.0) / (picture.width + 16.0)).floor();
            across * (room.height / (picture.height + LINE + 4.0)).floor()
                >= self.options().len() as f64
        };
        let picture = [2.0, 1.6, 1.3]
            .map(|scale| PICTURE * scale)
            .into_iter()
            .find(all_fit)
            .unwrap_or(PICTURE);
        let height = if is_pictured { LINE + picture.height + 4.0 } else { LINE };
        let lines = (room.height / height).floor().max(1.0);
        for index in skipped..self.options().len() {
            let (leaves, value) = self.option(index);
            let value = value.open();
            let worth = value.map_or("?".into(), |value| value.to_string());
            let (name, short) = match self.is_misere() {
                true => (
                    format!(
                        "{} is {worth}",
                        words::both_ends(&self.chosen.rules.label_leaves(leaves), STATE_SHOWN)
                    ),
                    worth,
                ),
                false => (
                    option_formula(&self.chosen, leaves, &worth),
                    format!("g = {}", words::ending(&worth, 7)),
                ),
            };
            let is_long = is_pictured && Type::width(&name, 13.0) > picture.width + 8.0;
            let text = if is_long { short } else { name.clone() };
            let width = if is_pictured {
                picture.width + 12.0
            } else {
                (Type::width(&text, 13.0) + 10.0).min(room.width - 4.0)
            };
            if corner.x + width > room.width {
                corner = Point::new(2.0, corner.y + height);
            }
            if corner.y > lines * height {
                return (figure, index - skipped);
            }
            let rect = Rect::from_origin_size(corner, (width, height - 4.0));
            let (fill, ink) = value.map_or(Outcome::N, Cell::outcome).tile();
            figure.tile(rect, 6.0, Some(fill), None);
            figure.label((rect.center().x, rect.y1 - 11.5), text, ink.plain(13.0));
            if is_pictured {
                figure.inset(pictured(&self.chosen, leaves, picture), corner + Vec2::new(6.0, 5.0));
            }
            match leaves.len() == 1 || value.is_none() {
                true => figure.button(rect, 6.0, Tag::Option(index), name),
                false => figure.spot(rect, 6.0, Tag::Option(index), name),
            }
            corner.x += width + 4.0;
        }
        if self.options().len() == 0 {
            figure.caption(
                (2.0, LINE / 2.0),
                "There is no move from here.",
                Ink::Quiet.plain(13.0),
            );
        }
        (figure, self.options().len().saturating_sub(skipped))
    }
}

impl LabelWorking {
    /// Why `chosen` has its entry.
    pub(crate) fn in_words(&self, chosen: &Part) -> Rich {
        let named =
            |leaves: &[State]| words::both_ends(&chosen.rules.name_leaves(leaves), STATE_SHOWN + 8);
        let (name, outcome) = (named(std::slice::from_ref(&chosen.state)), self.cell.outcome());
        let option = |wanted: Outcome| {
            let found = self.options.iter().find(|(_, cell)| cell.outcome() == wanted);
            found.map(|(leaves, _)| named(leaves))
        };
        let reason = match outcome {
            _ if self.options.is_empty() => {
                "it has no move, so the other player moved last, and lost".into()
            }
            Outcome::P => "every move from it leads to N".into(),
            Outcome::N => option(Outcome::P).map_or("one of its moves leads to P".into(), |to| {
                format!("it can move to {to}, which is P")
            }),
            Outcome::D => {
                let held =
                    option(Outcome::D).map_or("one move".into(), |to| format!("moving to {to}"));
                format!("no move leads to P, but {held} keeps the draw")
            }
        };
        // Only the empty position has a name in words, which must start the sentence with a capital.
        let name = if chosen.state.is_empty() { words::capitalised(&name) } else { name };
        rich![name, " is ", outcome.letter(), ": ", reason, ".", self.entry().unwrap_or_default()]
    }

    /// Where its genus or its value comes from.
    fn entry(&self) -> Option<Rich> {
        let cells = || self.options.iter().map(|&(_, cell)| cell);
        let mex_of = |number: fn(Cell) -> Option<Nimber>| {
            let numbers = cells().filter_map(number).sorted().dedup().collect_vec();
            (
                format!(
                    "mex{{{}}}",
                    Rich::join(words::abridged(numbers.clone(), 6, "other"), ",\u{a0}")
                ),
                mex(&numbers),
            )
        };
        let (list, missing) =
            mex_of(|cell| if let Cell::Genus(it) = cell { Some(it.value) } else { cell.value() });
        let (list, entry) =
            (words::unbroken(&format!("{list} = {missing}")), Rich::strong(self.cell));
        Some(match self.cell {
            _ if !self.all_listed => return None,
            Cell::Genus(_) if self.options.is_empty() => rich![" Its genus is ", entry, "."],
            Cell::Genus(_) => {
                let (raised, missing) =
                    mex_of(
                        |cell| {
                            if let Cell::Genus(it) = cell { Some(it.misere_value()) } else { None }
                        },
                    );
                rich![" Its genus is ", entry, format!(", from {list} and {raised} = {missing}.")]
            }
            Cell::Value(_) if cells().all(|cell| cell.value().is_some()) => {
                rich![" Its value is ", entry, format!(", since {list}.")]
            }
            Cell::Value(_) => {
                rich![
                    " Its value is ",
                    entry,
                    format!(": {list}, and each ∞ option can move to a {missing}.")
                ]
            }
            Cell::Infinite(_) => {
                rich![
                    " Its value is ",
                    entry,
                    format!(": {list}, but some ∞ option has no move to a {missing}.")
                ]
            }
            Cell::Outcome(_) | Cell::Class(..) => return None,
        })
    }
}

impl MexWorking {
    /// What stands before the number line. That also has values out of reach, so this says which
    /// are which.
    pub(crate) fn heading(&self, is_short: bool) -> &'static str {
        match (self.has_no_move(), is_short) {
            (true, true) => "No move. Mex:",
            (true, false) => "No value is within reach, so the mex is",
            (false, true) => "Solid: in reach",
            (false, false) => "Solid: within reach",
        }
    }

    /// The values within reach, in tiles of this height.
    pub(crate) fn number_line(&self, tile: f64, width: f64) -> Figure {
        let has = &|value| self.has(value);
        NumberLine { mex: self.value, has, last: self.last_shown(), tile, is_calculator: false }
            .figure(width)
    }
}
