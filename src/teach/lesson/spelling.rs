//! Lesson files as teachers write them: obvious spellings are put right, and the rest is explained
//! without the parser's jargon.

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::KeyFault;
use crate::figure::words;
use crate::syntax::nearest;

/// What a key holds.
#[derive(Clone, Copy)]
enum Holds {
    Text,
    Notation,
    Name,
    Number { least: u64 },
    Truth,
    Other,
}

fn holds(key: &str) -> Holds {
    match key {
        "name" | "title" | "summary" | "text" | "then" | "notes" | "guess" => Holds::Text,
        "position" | "moves" | "numbers" => Holds::Notation,
        "view" | "proof" | "play" | "opponent" | "ask" | "practice" | "work" => Holds::Name,
        "format" | "step" | "part" | "level" => Holds::Number { least: 1 },
        "seed" | "filled" | "given" | "lines" => Holds::Number { least: 0 },
        "win" | "values" | "hide" | "optional" | "free" | "board" | "homework" => Holds::Truth,
        _ => Holds::Other,
    }
}

/// `source` is the whole file.
fn respelt<'a>(
    key: &str,
    value: Spanned<DeValue<'a>>,
    source: &'a str,
) -> Result<Spanned<DeValue<'a>>, KeyFault> {
    let (span, typed) = (value.span(), &source[value.span()]);
    let expected = |what: &str| (span.start, format!("“{key}” must be {what}."));
    let value = match (holds(key), value.into_inner()) {
        (Holds::Text | Holds::Notation, text @ DeValue::String(_)) => text,
        (
            Holds::Text | Holds::Notation,
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_),
        ) => DeValue::String(typed.into()),
        (Holds::Notation, DeValue::Array(items))
            if items.iter().all(|item| item.get_ref().is_integer()) =>
        {
            DeValue::String(
                format!("({})", items.iter().map(|item| &source[item.span()]).join(", ")).into(),
            )
        }
        (Holds::Name, DeValue::String(name)) => DeValue::String(
            name.to_lowercase().split([' ', '_']).filter(|word| !word.is_empty()).join("-").into(),
        ),
        (Holds::Name, table @ DeValue::Table(_)) | (Holds::Other, table) => table,
        (Holds::Text | Holds::Notation | Holds::Name, _) => {
            return Err(expected("some text in quotes"));
        }
        (Holds::Number { least }, _) => {
            let number =
                DeValue::parse(typed.trim_matches(['"', '\'', ' '])).ok().map(Spanned::into_inner);
            let is_enough = |number: &DeValue<'_>| {
                number
                    .as_integer()
                    .and_then(|n| i128::from_str_radix(n.as_str(), n.radix()).ok())
                    .is_some_and(|n| n >= least.into())
            };
            number
                .filter(is_enough)
                .ok_or_else(|| expected(&format!("a whole number, counting from {least}")))?
        }
        (Holds::Truth, _) => match typed.trim_matches(['"', '\'', ' ']).to_lowercase().as_str() {
            "true" | "yes" | "1" => DeValue::Boolean(true),
            "false" | "no" | "0" => DeValue::Boolean(false),
            _ => return Err(expected("true or false")),
        },
    };
    Ok(Spanned::new(span, value))
}

/// The file's keys, or a page's, as the format spells them.
pub(super) fn respelt_keys<'a>(
    table: DeTable<'a>,
    source: &'a str,
) -> Result<DeTable<'a>, KeyFault> {
    let mut keys = DeTable::new();
    for (key, value) in table {
        let name = key.get_ref().to_lowercase();
        let page = |page: Spanned<DeValue<'a>>| match (page.span(), page.into_inner()) {
            (span, DeValue::Table(table)) => {
                Ok(Spanned::new(span, DeValue::Table(respelt_keys(table, source)?)))
            }
            (span, _) => {
                Err((span.start, "Each page starts with a line that says [[page]].".to_owned()))
            }
        };
        let value = match (name.as_str(), value.span(), value.into_inner()) {
            ("page", span, DeValue::Array(pages)) => {
                Spanned::new(span, DeValue::Array(pages.into_iter().map(page).try_collect()?))
            }
            ("page", span, one) => Spanned::new(
                span.clone(),
                DeValue::Array([page(Spanned::new(span, one))?].into_iter().collect()),
            ),
            (_, span, value) => respelt(&name, Spanned::new(span, value), source)?,
        };
        if keys.insert(Spanned::new(key.span(), name.clone().into()), value).is_some() {
            return Err((
                key.span().start,
                format!("“{name}” is here twice, with different capitals."),
            ));
        }
    }
    Ok(keys)
}

/// What is wrong with text that is not TOML.
pub(super) fn syntax_fault(error: &toml::de::Error, source: &str) -> KeyFault {
    let (at, message) =
        (source.floor_char_boundary(error.span().unwrap_or_default().start), error.message());
    let start = source[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = source[start..].lines().next().unwrap_or_default();
    let (key, value) =
        line.split_once('=').map_or((line, ""), |(key, value)| (key, value.trim_matches(' ')));
    let word = source[at..].split([' ', '\n']).next().unwrap_or_default();
    let message = if !word.starts_with(['"', '\'']) && word.contains('\u{a0}') {
        "There is a no-break space here. Type an ordinary space instead.".into()
    } else if value.starts_with(['“', '”', '‘', '’', '„', '«'])
        || (message.contains("string") && value.ends_with(['”', '’']))
    {
        "These are curly quotes, as a word processor makes them. Use straight ones: \"…\".".into()
    } else if key.trim().trim_matches(['[', ']']).eq_ignore_ascii_case("page") {
        "Each page starts with [[page]], in double brackets.".into()
    } else if message.contains("escape") || message.contains("unicode") {
        BACKSLASH.into()
    } else if message.contains("duplicate key") {
        format!("“{}” is here twice. If a new page starts, put [[page]] before it.", key.trim())
    } else if matches!(
        holds(&key.trim().to_lowercase()),
        Holds::Text | Holds::Notation | Holds::Name
    ) && !value.starts_with(['"', '\'', '[', '{'])
    {
        format!("Text must stand in quotes: {} = \"{}\".", key.trim(), words::both_ends(value, 40))
    } else if message.contains("quoted") {
        "Text must stand in quotes. A switch is true or false, in small letters.".into()
    } else if message.contains("string") {
        "A quotation is not closed. Text of several lines stands between three quotes: \"\"\"…\"\"\".".into()
    } else {
        "Expected a line such as title = \"Two piles\" or [[page]].".into()
    };
    (at, message)
}

pub(super) const BACKSLASH: &str = "In double quotes a backslash starts a code, such as \\t for a tab. \
    To keep a backslash, put the text in single quotes: '…'.";

/// For a name that is none of those that its key can have.
pub(super) fn not_a_choice(
    typed: &str,
    names: impl Iterator<Item = &'static str> + Clone,
) -> String {
    match nearest(typed, names.clone()) {
        Some(name) => format!("“{typed}” is not one of the choices. Did you mean “{name}”?"),
        None => {
            format!("“{typed}” is not one of the choices. Expected one of {}.", names.format(", "))
        }
    }
}

/// What is wrong with a key or its value.
pub(super) fn key_fault(error: &toml::de::Error) -> KeyFault {
    let message = error.message().replace('`', "");
    let choices = |rest: &str, noun: &str| {
        let (typed, known) = rest.split_once(", expected ")?;
        let names = known.trim_start_matches("one of ").split([',', ' ']);
        Some(match nearest(typed, names.filter(|name| !["", "or"].contains(name))) {
            Some(name) => format!("“{typed}” is not {noun}. Did you mean “{name}”?"),
            None => format!("“{typed}” is not {noun}. Expected {known}."),
        })
    };
    let plain = if let Some(rest) = message.strip_prefix("unknown field ") {
        choices(rest, "a key that belongs here")
    } else if let Some(rest) = message.strip_prefix("unknown variant ") {
        choices(rest, "one of the choices")
    } else if let Some(key) = message.strip_prefix("missing field ") {
        let example = if key == "format" { "1" } else { "\"Two piles\"" };
        Some(format!("A lesson needs a line such as {key} = {example}, before its first page."))
    } else {
        message.starts_with("invalid ").then(|| {
            "This is not a value that the key can have. It may be too large, or \
             need square brackets, as in axes = [1, 2]."
                .into()
        })
    };
    (error.span().unwrap_or_default().start, plain.unwrap_or(message))
}
