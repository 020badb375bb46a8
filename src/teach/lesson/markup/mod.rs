//! The markup of a note: paragraphs, lists, `**bold**`, `*italics*`, formulas and code spans.
//!
//! It is not Markdown, in which indentation, `2**3` and a line that starts with a year all change
//! what was typed.

mod guards;
mod lines;

use std::ops::Range;

pub(super) use guards::to_format_2;
use guards::{as_shown, as_typed, with_stand_ins};
use lines::{Lines, paragraphs};

/// Format 1 has no italics, formulas or backslashes that guard them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Format1,
    Format2,
}

#[derive(Debug, PartialEq)]
pub(super) enum Span {
    Words {
        text: String,
        is_bold: bool,
        is_italic: bool,
    },
    Code(String),
    Formula {
        source: String,
        is_displayed: bool,
    },
    /// The start of a formula that never ends.
    Unclosed(String),
}

/// A paragraph, and whether it is an item of a list.
pub(super) type Marked = (bool, Vec<Span>);

pub(super) fn parse(source: &str, dialect: Dialect) -> Vec<Marked> {
    let prose = |text: &str| {
        let marked = |lines: Lines| (lines.is_item, spans(&lines.text, dialect));
        paragraphs(text).into_iter().map(marked).collect::<Vec<_>>()
    };
    if dialect == Dialect::Format1 {
        return prose(source);
    }
    let (guarded, mut all) = (with_stand_ins(source), Vec::new());
    let mut rest = guarded.as_str();
    while let Some(place) = displayed(rest) {
        all.extend(prose(&rest[..place.start]));
        // A full stop after the formula belongs on its line.
        let after = rest[place.end..].trim_start_matches(['.', ',', ';']);
        let source =
            [&rest[place.start + 2..place.end - 2], &rest[place.end..rest.len() - after.len()]];
        all.push((
            false,
            vec![Span::Formula { source: as_typed(&source.concat()), is_displayed: true }],
        ));
        rest = after;
    }
    all.extend(prose(rest));
    all
}

/// The first formula between `$$` and `$$`, or `\[` and `\]`, with those signs.
fn displayed(text: &str) -> Option<Range<usize>> {
    let mut is_in_code = false;
    text.match_indices(['$', '\\', '`', '\n']).find_map(|(start, sign)| {
        is_in_code = (is_in_code ^ (sign == "`")) && sign != "\n";
        if is_in_code {
            return None;
        }
        let mut pairs = [("$$", "$$"), (r"\[", r"\]")].into_iter();
        let (_, end) = pairs.find(|(opening, _)| text[start..].starts_with(opening))?;
        Some(start..start + 4 + near(&text[start + 2..]).find(end)?)
    })
}

/// As far as the end of a formula is looked for.
fn near(text: &str) -> &str {
    &text[..text.floor_char_boundary(4000)]
}

/// The length of the formula that `text` starts with. Two prices, such as $5 and $6, are none.
fn inline(text: &str) -> Option<usize> {
    if let Some(rest) = text.strip_prefix(r"\(") {
        return Some(near(rest).find(r"\)")? + 4);
    }
    let rest = text.strip_prefix('$')?;
    let (inside, _) = near(rest).split_once('$')?;
    let after = &rest[inside.len() + 1..];
    let opens_another = inside.ends_with(char::is_whitespace)
        && after.starts_with(|c: char| c.is_alphanumeric() || c == '\\');
    let is_price = after.starts_with(|c: char| c.is_ascii_digit());
    (!inside.trim().is_empty() && !opens_another && !is_price).then_some(inside.len() + 2)
}

/// What a stretch of a paragraph does.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Code,
    Formula,
    Unclosed,
    Bold,
    Italic,
}

/// The signs that pair up, or are whole in themselves, in order.
fn signs(text: &str, dialect: Dialect) -> Vec<(Range<usize>, Sign)> {
    let (mut signs, mut opened, mut at) = (Vec::new(), [None; 2], 0);
    let is_new = dialect == Dialect::Format2;
    while let Some(found) = text[at..].find(['`', '*', '$', '\\']).map(|offset| at + offset) {
        let (before, rest) = text.split_at(found);
        let code =
            rest.strip_prefix('`').and_then(|rest| rest.find('`')).filter(|&length| length > 0);
        let starts_formula =
            |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphabetic() || "\\$".contains(c));
        let (length, sign) = match (code, inline(rest)) {
            (Some(length), _) => (length + 2, Some(Sign::Code)),
            (_, Some(length)) if is_new => (length, Some(Sign::Formula)),
            _ if rest.starts_with("**") => (2, Some(Sign::Bold)),
            _ if is_new && rest.starts_with('*') => (1, Some(Sign::Italic)),
            _ if is_new && rest.strip_prefix('$').is_some_and(starts_formula) => {
                (rest.find(char::is_whitespace).unwrap_or(rest.len()), Some(Sign::Unclosed))
            }
            _ => (1, None),
        };
        at = found + length;
        let Some(sign) = sign else { continue };
        if !matches!(sign, Sign::Bold | Sign::Italic) {
            signs.push((found..at, sign));
            continue;
        }
        let (after, is_italic) = (&text[at..], sign == Sign::Italic);
        // One star is also a times sign, and starts a nimber such as *3.
        let is_sum = is_italic
            && (before.ends_with(|c: char| c.is_alphanumeric() || c == ')')
                || after.starts_with(|c: char| c.is_ascii_digit()));
        let runs_on = is_italic && after.starts_with(|c: char| c.is_alphanumeric() || c == '(');
        match opened[usize::from(is_italic)] {
            Some(start) if start + length < found && closes(before, after) && !runs_on => {
                signs.extend([(start..start + length, sign), (found..at, sign)]);
                opened[usize::from(is_italic)] = None;
            }
            Some(_) if !is_italic => {}
            _ if opens(before, after) && !is_sum => opened[usize::from(is_italic)] = Some(found),
            _ => {}
        }
    }
    signs.sort_by_key(|(place, _)| place.start);
    signs
}

fn spans(text: &str, dialect: Dialect) -> Vec<Span> {
    let (mut all, mut is_bold, mut is_italic, mut done) = (Vec::new(), false, false, 0);
    let words = |text: &str, is_bold, is_italic| {
        (!text.is_empty()).then(|| Span::Words { text: as_shown(text), is_bold, is_italic })
    };
    for (place, sign) in signs(text, dialect) {
        all.extend(words(&text[done..place.start], is_bold, is_italic));
        done = place.end;
        let typed = &text[place];
        match sign {
            Sign::Bold => is_bold = !is_bold,
            Sign::Italic => is_italic = !is_italic,
            Sign::Code => {
                all.push(Span::Code(as_shown(typed.trim_matches('`').trim_matches([' ', '\n']))))
            }
            Sign::Unclosed => all.push(Span::Unclosed(as_typed(typed))),
            Sign::Formula => {
                let edge = if typed.starts_with('$') { 1 } else { 2 };
                let source = as_typed(&typed[edge..typed.len() - edge]);
                all.push(Span::Formula { source, is_displayed: false });
            }
        }
    }
    all.extend(words(&text[done..], is_bold, is_italic));
    all
}

/// After a number, a bracket or a lone letter, two stars are a power.
fn opens(before: &str, after: &str) -> bool {
    let letters = before.chars().rev().take(2).take_while(|c| c.is_alphabetic()).count();
    let is_in_word = letters == 2 && after.starts_with(char::is_alphabetic);
    let follows_term = before.ends_with(|c: char| c.is_alphanumeric() || c == ')');
    after.starts_with(|c: char| !c.is_whitespace()) && (!follows_term || is_in_word)
}

fn closes(before: &str, after: &str) -> bool {
    let is_power = before.ends_with(|c: char| c.is_alphanumeric() || c == ')')
        && after.starts_with(|c: char| c.is_ascii_digit());
    !before.ends_with(char::is_whitespace) && !is_power
}
