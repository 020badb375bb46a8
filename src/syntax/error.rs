//! What goes wrong in reading text, and where.

use std::ops::Range;

/// Text that cannot be read: why not, and which characters are at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseError {
    message: String,
    span: Range<usize>,
}

pub(crate) type Parsed<T> = Result<T, ParseError>;

impl ParseError {
    pub(crate) fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { message: message.into(), span }
    }

    /// The bytes at fault in the text that was read. The range is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// The name that `typed` is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let slips_allowed = typed.len().clamp(3, 9) / 3;
    names
        .into_iter()
        .filter(|name| name.len().abs_diff(typed.len()) <= slips_allowed)
        .map(|name| (strsim::damerau_levenshtein(typed, name), name))
        .filter(|&(distance, _)| distance <= slips_allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}
