//! Text in which some phrases are stressed, coloured or linked.

use std::fmt;
use std::sync::Arc;

use super::{Formula, Ink, Tag};

/// A run of text in one style.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Phrase {
    pub(crate) text: String,
    /// A stressed phrase is set in bold, in this ink.
    pub(crate) stress: Option<Ink>,
    pub(crate) italic: bool,
    /// It stands in for the text, wherever a formula can be set.
    pub(crate) formula: Option<Arc<Formula>>,
    pub(crate) tag: Option<Tag>,
    /// What a term means, for whoever points at it.
    pub(crate) meaning: Option<&'static str>,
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
        Self(vec![Phrase { text: text.to_string(), stress: Some(ink), ..Phrase::default() }])
    }

    pub(crate) fn formula(formula: Formula) -> Self {
        let dollars = if formula.is_displayed { "$$" } else { "$" };
        let text = format!("{dollars}{}{dollars}", formula.source);
        Self(vec![Phrase { text, formula: Some(Arc::new(formula)), ..Phrase::default() }])
    }

    /// Mathematics of our own. `plain` stands where it cannot be set, as in a terminal.
    pub(crate) fn math(tex: &str, plain: &str) -> Self {
        #[cfg(feature = "cli")]
        let formula = Formula::new(tex, false).ok().map(Arc::new);
        #[cfg(not(feature = "cli"))]
        let formula = (tex, None).1;
        Self(vec![Phrase { text: super::words::unbroken(plain), formula, ..Phrase::default() }])
    }

    pub(crate) fn italic(mut self, italic: bool) -> Self {
        self.0.iter_mut().for_each(|phrase| phrase.italic = italic);
        self
    }

    pub(crate) fn has_formula(&self) -> bool {
        self.0.iter().any(|phrase| phrase.formula.is_some())
    }

    /// Text of our own, in which the phrases between asterisks are stressed.
    pub(crate) fn stressed(text: &str) -> Self {
        let text = super::words::unbroken(text);
        let phrase = |(index, text): (usize, &str)| match (index % 2, text) {
            (0, _) => text.into(),
            (_, "P") => Self::inked(text, Ink::P),
            (_, "N") => Self::inked(text, Ink::N),
            (_, "D") => Self::inked(text, Ink::D),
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

    /// Gives a meaning to the first whole word that is one of `forms`. Returns whether there was one.
    pub(crate) fn explain(&mut self, forms: &[&str], meaning: &'static str) -> bool {
        let in_word = |c: char| c.is_alphanumeric() || c == '-';
        let find = |phrase: &Phrase| {
            let text = phrase.text.to_ascii_lowercase();
            let spans = forms
                .iter()
                .flat_map(|form| text.match_indices(form))
                .map(|(start, form)| start..start + form.len());
            spans
                .filter(|span| {
                    !text[..span.start].ends_with(in_word) && !text[span.end..].starts_with(in_word)
                })
                .min_by_key(|span| span.start)
        };
        let mut plain = self.0.iter().enumerate().filter(|(_, phrase)| {
            phrase.tag.is_none() && phrase.meaning.is_none() && phrase.formula.is_none()
        });
        let Some((index, span)) = plain.find_map(|(index, phrase)| Some((index, find(phrase)?)))
        else {
            return false;
        };
        let whole = self.0[index].clone();
        let pieces = [
            (0..span.start, None),
            (span.clone(), Some(meaning)),
            (span.end..whole.text.len(), None),
        ];
        self.0.splice(
            index..=index,
            pieces.map(|(span, meaning)| Phrase {
                text: whole.text[span].into(),
                meaning,
                ..whole.clone()
            }),
        );
        true
    }

    pub(crate) fn phrases(&self) -> &[Phrase] {
        &self.0
    }
}

impl From<String> for Rich {
    fn from(text: String) -> Self {
        Self(vec![Phrase { text, ..Phrase::default() }])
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
