//! Backslashes that make a sign stand for itself, by which text of format 1 keeps its meaning.

use super::{Dialect, parse};

/// What is typed to have a sign stand for itself, and that sign.
const GUARDS: [(&str, &str); 4] = [(r"\$", "$"), (r"\*", "*"), (r"\\(", r"\("), (r"\\[", r"\[")];
/// Unicode keeps these for a program's own use. Each takes the place of a guarded sign while text is read.
const STAND_INS: [&str; 4] = ["\u{fdd0}", "\u{fdd1}", "\u{fdd2}(", "\u{fdd3}["];

pub(super) fn with_stand_ins(source: &str) -> String {
    let (mut text, mut rest) = (String::new(), source);
    while let Some(next) = rest.chars().next() {
        let guard = GUARDS.iter().position(|(typed, _)| rest.starts_with(typed));
        let (piece, length) = match guard {
            Some(guard) if !rest.starts_with(r"\**") => (STAND_INS[guard], GUARDS[guard].0.len()),
            _ => (&rest[..next.len_utf8()], next.len_utf8()),
        };
        text += piece;
        rest = &rest[length..];
    }
    text
}

fn restored(text: &str, signs: [&str; 4]) -> String {
    STAND_INS
        .iter()
        .zip(signs)
        .fold(text.to_owned(), |text, (stand_in, sign)| text.replace(stand_in, sign))
}

pub(super) fn as_typed(text: &str) -> String {
    restored(text, GUARDS.map(|(typed, _)| typed))
}

pub(super) fn as_shown(text: &str) -> String {
    restored(text, GUARDS.map(|(_, sign)| sign))
}

/// Text of format 1, written so that it means the same in format 2.
pub(crate) fn to_format_2(source: &str) -> String {
    if parse(source, Dialect::Format1) == parse(source, Dialect::Format2) {
        return source.into();
    }
    let mut text = String::new();
    for (at, letter) in source.char_indices() {
        let (before, after) = (&source[..at], &source[at + letter.len_utf8()..]);
        let is_lone_star = || {
            let is_odd = (before.len() - before.trim_end_matches('*').len()).is_multiple_of(2);
            let is_marker =
                before.ends_with('\\') || after.starts_with(|c: char| !c.is_whitespace());
            is_odd && is_marker && !after.starts_with('*')
        };
        if letter == '$'
            || (letter == '*' && is_lone_star())
            || (letter == '\\' && after.starts_with(['(', '[']))
        {
            text.push('\\');
        }
        text.push(letter);
    }
    text
}
