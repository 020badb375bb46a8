//! A lesson together with the file that it came from.

use std::path::{Path, PathBuf};

use super::{read, write_all};
use crate::teach::{Lesson, MAX_LESSON};

#[derive(Clone)]
pub(crate) struct LessonFile {
    pub(crate) path: PathBuf,
    pub(crate) lesson: Lesson,
    /// What in it is probably not as it was meant, each with its line.
    pub(crate) warnings: Vec<String>,
    /// The file as it was read or written, to tell whether another program has changed it.
    bytes: Vec<u8>,
}

impl LessonFile {
    pub(crate) fn open(path: &Path) -> Result<Self, String> {
        let bytes = read(path, MAX_LESSON)
            .map_err(|error| format!("{} could not be read: {error}", path.display()))?;
        let (lesson, warnings) = Lesson::read_with_warnings(&bytes).map_err(|error| {
            format!("{}{} {error}", path.display(), if error.line.is_some() { "," } else { ":" })
        })?;
        Ok(Self {
            path: std::path::absolute(path).unwrap_or(path.into()),
            warnings: warnings.iter().map(ToString::to_string).collect(),
            lesson,
            bytes,
        })
    }

    /// Nothing is written that could not be opened again.
    pub(crate) fn create(path: &Path, lesson: &Lesson) -> Result<Self, String> {
        let bytes = lesson.written().into_bytes();
        Lesson::read(&bytes)
            .map_err(|error| format!("The lesson was not saved. {}", error.message))?;
        write_all(&[(path.into(), bytes.clone())])?;
        Ok(Self {
            path: std::path::absolute(path).unwrap_or(path.into()),
            lesson: lesson.clone(),
            warnings: Vec::new(),
            bytes,
        })
    }

    pub(crate) fn has_comments(&self) -> bool {
        let (text, ..) = encoding_rs::UTF_8.decode(&self.bytes);
        toml_parser::Source::new(&text)
            .lex()
            .any(|token| token.kind() == toml_parser::lexer::TokenKind::Comment)
    }

    pub(crate) fn replaced_by(&self, lesson: &Lesson) -> Result<Self, String> {
        if read(&self.path, MAX_LESSON).is_ok_and(|bytes| bytes != self.bytes) {
            return Err(format!(
                "{} has been changed by another program, and is left as it is. Use Save as to keep your work.",
                self.path.display()
            ));
        }
        Self::create(&self.path, lesson)
    }
}
