//! Lesson files. They are TOML, and a teacher may write one by hand.

use std::collections::BTreeSet;

use super::spelling::{key_fault, respelt_keys, syntax_fault};
use crate::game::Budget;
use crate::solve::Solver;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::keys::{KeyFault, PageKeys};
use super::{Lesson, Page};

pub(crate) const MAX_LESSON: usize = 4 << 20;
pub(super) const FORMAT: i64 = 3;
const MOST_WARNINGS: usize = 20;
/// The work that may go into counting the steps of all the pages.
const WARNING_BUDGET: u64 = 10_000_000;
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{message}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub(crate) struct LessonError {
    pub(crate) line: Option<usize>,
    pub(crate) message: String,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct LessonKeys {
    format: i64,
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    summary: String,
    homework: Option<Spanned<bool>>,
    #[serde(default)]
    page: Vec<Spanned<PageKeys>>,
}

fn line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}

impl Lesson {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, LessonError> {
        Ok(Self::read_with_warnings(bytes)?.0)
    }

    /// A warning is of something that opens, but is probably not what was meant.
    pub(crate) fn read_with_warnings(
        bytes: &[u8],
    ) -> Result<(Self, Vec<LessonError>), LessonError> {
        if bytes.len() > MAX_LESSON {
            return Err(LessonError {
                line: None,
                message: "This file is larger than the limit of 4 MiB.".into(),
            });
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n");
        let parsed = if is_malformed || text.contains('\0') {
            let byte = text.find(['\u{fffd}', '\0']).unwrap_or_default();
            Err((byte, "This is not UTF-8 text. Save the file as UTF-8.".into()))
        } else {
            Self::parse(&text)
        };
        let placed = |(byte, message): KeyFault| LessonError {
            line: Some(line_breaks(&text[..text.floor_char_boundary(byte)]) + 1),
            message,
        };
        let (lesson, warnings) = parsed.map_err(placed)?;
        Ok((lesson, warnings.into_iter().take(MOST_WARNINGS).map(placed).collect()))
    }

    /// The text of a file that reads back as this lesson.
    pub(crate) fn written(&self) -> String {
        let mut names = BTreeSet::new();
        let keys = |page: &Page| {
            let mut keys = PageKeys::of(page);
            // A page that was copied has its original's name.
            keys.name.take_if(|name| !names.insert(name.get_ref().clone()));
            keys
        };
        let file = LessonKeys {
            format: FORMAT,
            title: self.title.clone(),
            summary: self.summary.clone(),
            homework: self.is_homework.then(|| Spanned::new(0..0, true)),
            page: self.pages.iter().map(keys).map(|keys| Spanned::new(0..0, keys)).collect(),
        };
        toml::to_string(&file).expect("every key is text, and every number fits in 63 bits")
    }

    fn parse(text: &str) -> Result<(Self, Vec<KeyFault>), KeyFault> {
        let table = DeTable::parse(text).map_err(|error| syntax_fault(&error, text))?;
        // A newer file has keys that are unknown here, which is not the thing to tell its reader.
        let format =
            table.get_ref().iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case("format"));
        if let Some((_, format)) = format
            && let Ok(number) = text[format.span()].trim_matches(['"', '\'']).parse::<i64>()
            && number > FORMAT
        {
            return Err((
                format.span().start,
                format!(
                    "This Nimlab reads up to format {FORMAT}. A file of format {number} needs a newer one."
                ),
            ));
        }
        let keys = Spanned::new(table.span(), respelt_keys(table.into_inner(), text)?);
        let file =
            LessonKeys::deserialize(Deserializer::from(keys)).map_err(|error| key_fault(&error))?;
        if file.format > FORMAT {
            return Err((0, format!("This Nimlab reads up to format {FORMAT}.")));
        }
        if file.format < 2
            && let Some(key) = &file.homework
        {
            return Err((
                key.span().start,
                "“homework” needs “format = 2” at the top of the file.".into(),
            ));
        }
        let mut names = BTreeSet::new();
        for page in file.page.iter().map(Spanned::get_ref) {
            if let Some((key, byte, format)) = page.newer_than(file.format) {
                return Err((
                    byte,
                    format!("{key} needs “format = {format}” at the top of the file."),
                ));
            } else if let Some(name) =
                page.name.as_ref().filter(|name| !names.insert(name.get_ref()))
            {
                return Err((name.span().start, "An earlier page has this name already.".into()));
            }
        }
        let mut warnings = Vec::new();
        let solver = &mut Solver::new(Budget::new(WARNING_BUDGET));
        let (mut pages, mut line, mut counted) = (Vec::<Page>::new(), 1, 0);
        // The window shows only the first warning, so those of pages that cannot be used come first.
        let mut serious = Vec::new();
        for page in &file.page {
            let start = page.span().start;
            (line, counted) =
                (line + line_breaks(&text[counted..start.max(counted)]), start.max(counted));
            let checked = page.get_ref().checked(pages.last(), line, file.format)?;
            let found = page.get_ref().warnings(&checked, text, solver);
            match checked.what_to_mend() {
                Some(_) => serious.extend(found),
                None => warnings.extend(found),
            }
            pages.push(checked);
        }
        if pages.is_empty() {
            return Err((text.trim_end().len(), "A lesson needs at least one [[page]].".into()));
        }
        let is_homework = file.homework.is_some_and(Spanned::into_inner);
        Ok((
            Self { title: file.title, summary: file.summary, is_homework, pages },
            [serious, warnings].concat(),
        ))
    }
}
