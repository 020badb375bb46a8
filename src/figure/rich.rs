//! Text in which some phrases are stressed, coloured or linked.

use std::fmt;

use super::{Ink, Tag};

/// A run of text in one style.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    pub(crate) text: String,
    /// A stressed phrase is set in bold, in this ink.
    pub(crate) stress: Option<Ink>,
    pub(crate) tag: Option<Tag>,
}

/// A line or a paragraph of phrases.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Rich(Vec<Phrase>);

/// Joins strings and other [`Rich`] text.
macro_rules! rich {
    ($($piece:expr),* $(,)?) => {
        $crate::figure::Rich::default()$(.then($piece))*
    };
}
pub(crate) use rich;

impl Rich {
    /// A term where it is defined, or a result.
    pub(crate) fn strong(text: impl fmt::Display) -> Self {
        Self::inked(text, Ink::Text)
    }

    pub(crate) fn inked(text: impl fmt::Display, ink: Ink) -> Self {
        Self(vec![Phrase { text: text.to_string(), stress: Some(ink), tag: None }])
    }

    /// Text of our own, in which the phrases between asterisks are stressed.
    pub(crate) fn stressed(text: &str) -> Self {
        // A short formula reads badly when a line ends inside it.
        let text = ["+", "=", "⊕"].iter().fold(text.to_owned(), |text, sign| {
            text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"))
        });
        let phrase = |(index, text): (usize, &str)| match (index % 2, text) {
            (0, _) => text.into(),
            (_, "P") => Self::inked(text, Ink::P),
            (_, "N") => Self::inked(text, Ink::N),
            _ => Self::strong(text),
        };
        text.split('*').enumerate().map(phrase).fold(Self::default(), Self::then)
    }

    /// A phrase that lights up `tag` when pointed at.
    pub(crate) fn link(text: impl fmt::Display, tag: Tag) -> Self {
        Self::inked(text, Ink::Accent).tagged(tag)
    }

    pub(crate) fn tagged(mut self, tag: Tag) -> Self {
        for phrase in &mut self.0 {
            phrase.tag = Some(tag.clone());
        }
        self
    }

    pub(crate) fn then(mut self, next: impl Into<Self>) -> Self {
        self.0.extend(next.into().0);
        self
    }

    pub(crate) fn join<T: Into<Self>>(items: impl IntoIterator<Item = T>, between: &str) -> Self {
        let items = items.into_iter().map(Into::into);
        itertools::intersperse(items, between.into()).fold(Self::default(), Self::then)
    }

    pub(crate) fn phrases(&self) -> &[Phrase] {
        &self.0
    }
}

impl From<String> for Rich {
    fn from(text: String) -> Self {
        Self(vec![Phrase { text, stress: None, tag: None }])
    }
}

impl From<&str> for Rich {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<u64> for Rich {
    fn from(number: u64) -> Self {
        number.to_string().into()
    }
}

impl fmt::Display for Rich {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|phrase| f.write_str(&phrase.text))
    }
}
