//! Positions as people type them.

use super::mixed_brackets::{at_plus, mixed_brackets};
use crate::figure::words;
use std::str::FromStr;

use super::names;
use crate::game::{Ending, MAX_PARTS, Move, Part, Position, Rules};
use crate::rules::{Family, Parameter, code, nim, nim_product, subtraction};
use crate::syntax::{MAX_TEXT, ParseError, Parsed, Reader, TOO_LONG_WRITTEN, Tokens, read_typed};

/// The sign of nim multiplication, and ways to type it.
const TIMES: &[&str] = &["⊗", "⨂", "otimes", "\\ otimes", "nim - times"];
const TOO_MANY_PARTS: &str = "This position has more parts than the limit of 1000.";

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Parsed<Self> {
        read_typed(text, |text| read(text, Brackets::Heeded))
    }
}

/// Reads a position from a lesson of format 1, in which a move set beside its piles is just more
/// piles. That comes with a warning.
pub(crate) fn parse_stored(text: &str) -> Parsed<(Position, Option<String>)> {
    match (read(text, Brackets::Ignored), text.parse::<Position>()) {
        (Ok(stored), typed) if typed.as_ref() != Ok(&stored) => {
            let [typed, read] =
                [text.to_owned(), stored.to_string()].map(|text| words::both_ends(&text, 60));
            let warning = format!(
                "“{typed}” is read as {read}. If a set of moves was meant, write it as in sub{{1,3,4}}(10)."
            );
            Ok((stored, Some(warning)))
        }
        (_, typed) => Ok((typed?, None)),
    }
}

/// Whether brackets may set a move set apart from its piles.
#[derive(Clone, Copy, PartialEq)]
enum Brackets {
    Heeded,
    Ignored,
}

fn read(text: &str, brackets: Brackets) -> Parsed<Position> {
    let tokens = Tokens::new(text)?;
    let mut reader = tokens.reader();
    let ending = ending(&mut reader);
    if reader.is_done() {
        return Err(reader.expected("some piles, such as 3 5 7"));
    }
    let mut sum = Sum { parts: Vec::new(), nim: nim(), brackets };
    sum.terms(reader)?;
    let position = Position::new(sum.parts).with_ending(ending);
    check_limits(&position).map_err(|message| ParseError::new(0..text.len(), message))?;
    Ok(position)
}

pub(super) fn ending(reader: &mut Reader<'_>) -> Ending {
    if reader.eat_any(&["misere :", "misere"]) { Ending::Misere } else { Ending::Normal }
}

/// Refuses a position whose notation could not be read back.
pub(crate) fn check_limits(position: &Position) -> Result<(), &'static str> {
    if position.parts().len() > MAX_PARTS {
        Err(TOO_MANY_PARTS)
    } else if position.to_string().len() > MAX_TEXT {
        Err(TOO_LONG_WRITTEN)
    } else {
        position.check_ending()
    }
}

/// What a move leaves, in a form that reads back. A split may pass a limit, and empty piles are then left out.
pub(crate) fn readable_after(position: &Position, mv: &Move) -> Option<Position> {
    let after = position.after(mv);
    if check_limits(&after).is_ok() {
        return Some(after);
    }
    let fewer = after.edited(|parts| parts.retain(|part| part.size() != Some(0)));
    check_limits(&fewer).is_ok().then_some(fewer)
}

struct Sum {
    parts: Vec<Part>,
    /// The rules of bare numbers.
    nim: Rules,
    brackets: Brackets,
}

impl Sum {
    fn terms(&mut self, mut reader: Reader<'_>) -> Parsed<()> {
        let mut is_fresh = true;
        while !reader.is_done() {
            let start = reader.here().start;
            // What follows a separator was looked at together with what came before it.
            match (is_fresh && self.brackets == Brackets::Heeded)
                .then(|| mixed_brackets(&mut reader))
                .transpose()?
                .flatten()
            {
                Some(parts) => self.parts.extend(parts),
                None => self.term(&mut reader)?,
            }
            is_fresh = at_plus(&reader) || {
                let mut ahead = reader.clone();
                ahead.separator();
                ahead.at_word()
            };
            if self.parts.len() > MAX_PARTS {
                return Err(ParseError::new(reader.since(start), TOO_MANY_PARTS));
            }
            if !reader.eat("+") {
                reader.separator();
            } else if reader.is_done() {
                return Err(reader.expected("another pile or game"));
            }
            reader.eat_full_stop();
        }
        Ok(())
    }

    fn term(&mut self, reader: &mut Reader<'_>) -> Parsed<()> {
        let mut past_code = reader.clone();
        let bare_code = reader
            .at_code()
            .then(|| code(past_code.until("(")).ok())
            .flatten()
            .filter(|_| !past_code.is_done());
        if reader.at_pile() && bare_code.is_none() {
            let (start, first) = (reader.here().start, reader.pile()?.value);
            if !reader.eat_any(TIMES) {
                self.parts.push(Part::pile(&self.nim, first));
                return Ok(());
            }
            let (rules, second) = (nim_product(), reader.pile()?.value);
            let state = match reader.eat_any(TIMES) {
                true => Err("Nim-multiply two numbers at a time.".into()),
                false => rules.checked(&[first, second]),
            };
            let state = state.map_err(|why| ParseError::new(reader.since(start), why))?;
            self.parts.push(Part { rules, state });
            return Ok(());
        }
        if reader.at("misere") {
            return Err(ParseError::new(
                reader.here(),
                "“misere” is a rule for the whole sum, so it goes at the very start.",
            ));
        }
        let braces = reader.at("{");
        let rules = if let Some(rules) = bare_code {
            *reader = past_code;
            rules
        } else if let Some(inside) = reader.bracket() {
            if !(braces && reader.at("(")) {
                return self.terms(inside);
            }
            subtraction(inside)?
        } else if let Some(family) = names::family(reader) {
            match names::rules_before_from(family, reader) {
                Some(rules) => rules?,
                None => names::rules_of(family, reader)?,
            }
        } else {
            let unknown =
                || reader.expected("a pile's size, or a game such as nim(3,5) or sub{1,3,4}(10)");
            return Err(names::slip(reader).filter(|_| reader.at_word()).unwrap_or_else(unknown));
        };
        reader.eat_any(&[":", "="]);
        if reader.is_done() {
            let family = Family::of(&rules);
            // "Race to 100" names its start as well.
            if let Some(family) = family.filter(|it| matches!(it.parameter, Parameter::Named(_))) {
                self.parts.extend_from_slice(family.example().parts());
                return Ok(());
            }
            let example = family.map_or("", |family| family.example);
            return Err(reader.expected(&format!("a bracket with the position, as in {example}")));
        }
        let states = rules.read_states(reader)?;
        self.parts.extend(states.into_iter().map(|state| Part { rules: rules.clone(), state }));
        Ok(())
    }
}
