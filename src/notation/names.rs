//! The name of a game, and its parameter.

use crate::game::Rules;
use crate::rules::{CATALOG, Family, Parameter};
use crate::syntax::{ParseError, Parsed, Reader, nearest};

/// The most tokens in a name: "Dawson ' s - chess".
const LONGEST_NAME: usize = 5;

fn letters(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '\''], "")
}

/// Each way to read the next tokens as a name, shortest first, with the reader past it.
fn candidates<'a>(reader: &Reader<'a>) -> Vec<(String, Reader<'a>)> {
    let mut ahead = reader.clone();
    let mut name = String::new();
    let mut found = Vec::new();
    for _ in 0..LONGEST_NAME {
        // The 100 of "race to 100" is a part of its name.
        if ahead.at_word() || (ahead.at_number() && name.ends_with("to")) {
            name.extend(ahead.advance().map(|token| token.text.as_str()));
            found.push((name.clone(), ahead.clone()));
        } else if name.is_empty() || !ahead.eat_any(&["-", "'"]) {
            break;
        }
    }
    found
}

/// Reads the longest name of a family that comes next, if any does.
pub(super) fn family(reader: &mut Reader<'_>) -> Option<&'static Family> {
    candidates(reader).into_iter().rev().find_map(|(typed, past)| {
        let family =
            CATALOG.iter().find(|family| family.names.iter().any(|name| letters(name) == typed))?;
        *reader = past;
        Some(family)
    })
}

/// The error for a word that starts no name, if it looks like a slip for one.
pub(super) fn slip(reader: &Reader<'_>) -> Option<ParseError> {
    let word = &reader.peek()?.text;
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let names = || CATALOG.iter().flat_map(|family| family.names).copied();
    if stem.len() < word.len() && names().any(|name| name == stem) {
        let message = format!(
            "Expected a bracket after “{stem}”. A shell removes braces unless the text is in quotes."
        );
        return Some(ParseError::new(reader.here(), message));
    }
    let begun = CATALOG
        .iter()
        .map(|family| family.names[0])
        .filter(|name| word.len() > 3 && name.starts_with(word.as_str()))
        .collect::<Vec<_>>();
    if !begun.is_empty() {
        return Some(reader.misspelt(reader.here(), &begun));
    }
    let names = || names().filter(|name| name.len() > 1).chain(["misere"]);
    let (name, past) = candidates(reader)
        .into_iter()
        .rev()
        .find_map(|(typed, past)| Some((nearest(&typed, names())?, past)))?;
    Some(reader.misspelt(past.since(reader.here().start), &[name]))
}

/// Reads what follows a family's name to complete its rules.
pub(super) fn rules_of(family: &Family, reader: &mut Reader<'_>) -> Parsed<Rules> {
    match family.parameter {
        Parameter::None(make) => Ok(make()),
        Parameter::Named(game) => Ok(game.rules()),
        Parameter::Braces(make) => {
            reader.eat_any(&["=", ":"]);
            match reader.bracket() {
                Some(inside) => make(inside),
                None => Err(reader.expected(&format!("braces, as in {}", family.example))),
            }
        }
    }
}

/// Reads rules that are put in words, as in "take 1, 3 or 4 from 10", as far as the piles.
pub(super) fn rules_before_from(family: &Family, reader: &mut Reader<'_>) -> Option<Parsed<Rules>> {
    let Parameter::Braces(make) = family.parameter else { return None };
    let mut ahead = reader.clone();
    ahead.eat_any(&["=", ":"]);
    if ahead.is_done() || ahead.clone().bracket().is_some() {
        return None;
    }
    let words = ahead.until("from");
    let rules = make(words).ok()?;
    if !ahead.eat("from") {
        let message = "The piles go after the moves and the word “from”, as in “take 1, 3 or 4 from \
            10” or sub{1,3,4}(10).";
        return Some(Err(ParseError::new(ahead.since(reader.here().start), message)));
    }
    ahead.eat_any(&["a pile of", "one pile of", "piles of"]);
    *reader = ahead;
    Some(Ok(rules))
}
