//! Lesson files. They are TOML, and a teacher may write one by hand.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::keys::{KeyFault, PageKeys};
use super::{Lesson, Page};
use crate::rules::piles;

pub(crate) const MAX_LESSON: usize = 4 << 20;
const FORMAT: i64 = 1;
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
    #[serde(default)]
    page: Vec<Spanned<PageKeys>>,
}

#[derive(Deserialize)]
struct LessonVersion {
    format: Spanned<i64>,
}

fn line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}

impl Lesson {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, LessonError> {
        if bytes.len() > MAX_LESSON {
            return Err(LessonError {
                line: None,
                message: "This file is larger than the limit of 4 MiB.".into(),
            });
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n");
        let parsed =
            match text.find(['\u{fffd}', '\0']).filter(|_| is_malformed || text.contains('\0')) {
                Some(byte) => Err((byte, "This is not UTF-8 text. Save the file as UTF-8.".into())),
                None => Self::parse(&text),
            };
        parsed.map_err(|(byte, message)| LessonError {
            line: Some(line_breaks(&text[..text.floor_char_boundary(byte)]) + 1),
            message,
        })
    }

    /// The text of a file that reads back as this lesson.
    pub(crate) fn written(&self) -> String {
        let page = self.pages.iter().map(|page| Spanned::new(0..0, PageKeys::of(page))).collect();
        let file = LessonKeys {
            format: FORMAT,
            title: self.title.clone(),
            summary: self.summary.clone(),
            page,
        };
        toml::to_string(&file).expect("every key is text, and every number fits in 63 bits")
    }

    fn parse(text: &str) -> Result<Self, KeyFault> {
        let fault = |error: toml::de::Error| {
            let span = error.span().unwrap_or_default();
            // It cannot be seen, so the parser's own message would make no sense.
            let at = text.get(span.start..).unwrap_or_default().split([' ', '\n']).next();
            let message = match at
                .is_some_and(|word| !word.starts_with(['"', '\'']) && word.contains('\u{a0}'))
            {
                true => "There is a no-break space here. Type an ordinary space instead.".into(),
                false => error.message().replace("expected i64", "expected a whole number"),
            };
            (span.start, message)
        };
        // A newer file has keys that are unknown here, which is not the thing to tell its reader.
        let format = toml::from_str::<LessonVersion>(text).map_err(fault)?.format;
        if *format.get_ref() != FORMAT {
            return Err((
                format.span().start,
                format!(
                    "This Nimlab reads format {FORMAT}. A file of format {} needs a newer one.",
                    format.get_ref()
                ),
            ));
        }
        let file: LessonKeys = toml::from_str(text).map_err(fault)?;
        let (mut pages, mut line, mut counted) = (Vec::<Page>::new(), 1, 0);
        for page in &file.page {
            let before =
                pages.last().map_or_else(|| piles([3, 5, 7]), |page| page.position.clone());
            let start = page.span().start;
            (line, counted) =
                (line + line_breaks(&text[counted..start.max(counted)]), start.max(counted));
            pages.push(page.get_ref().checked(before, line)?);
        }
        if pages.is_empty() {
            return Err((text.trim_end().len(), "A lesson needs at least one [[page]].".into()));
        }
        Ok(Self { title: file.title, summary: file.summary, pages })
    }
}
