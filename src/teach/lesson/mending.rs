//! A page whose notation is refused. The lesson still opens, and the page keeps all that it had.

use super::keys::PageKeys;
use super::{Lesson, Page, Text};
use crate::figure::words;
use crate::syntax::ParseError;

/// The keys of a page that hold notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotationKey {
    Position,
    Moves,
    Numbers,
    Guess,
}

impl NotationKey {
    /// As a lesson file spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Position => "position",
            Self::Moves => "moves",
            Self::Numbers => "numbers",
            Self::Guess => "guess",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unread {
    pub(crate) key: NotationKey,
    pub(crate) text: String,
    pub(crate) error: ParseError,
    /// The whole page as its file had it, to be read again once that text is mended.
    pub(super) keys: PageKeys,
}

impl Unread {
    /// How the page's file names its task, such as "ask outcome", if that is about its position.
    pub(crate) fn task_name(&self) -> Option<String> {
        self.keys.task_name()
    }

    pub(crate) fn what_to_mend(&self) -> String {
        let text = words::both_ends(&self.text, 120);
        format!("The {} “{text}” must be mended. {}", self.key.name(), self.error)
    }
}

impl Lesson {
    /// Puts a page in the place of another. Mending a position mends it wherever else it stands, too.
    pub(crate) fn replace(&mut self, index: usize, page: Page) {
        let old = std::mem::replace(&mut self.pages[index], page);
        let refused_position = |page: &Page| {
            let unread = page.unread.as_ref().filter(|it| it.key == NotationKey::Position)?;
            Some(unread.text.clone())
        };
        let new = &self.pages[index];
        let (Some(refused), None) = (refused_position(&old), refused_position(new)) else {
            return;
        };
        let mended = new.position.to_string();
        for page in &mut self.pages {
            if refused_position(page).as_ref() == Some(&refused)
                && let Ok(sound) = page.mended(&mended)
            {
                *page = sound;
            }
        }
    }
}

impl Page {
    /// The page with new text for the key that was refused. It may then have another to mend.
    pub(crate) fn mended(&self, text: &str) -> Result<Self, ParseError> {
        let Some(unread) = &self.unread else { return Ok(self.clone()) };
        let keys = PageKeys::of(self).with_notation(unread.key, text);
        let page = keys.checked(None, self.line, super::file::FORMAT);
        let page = page.map_err(|(_, why)| ParseError::new(0..text.len(), why))?;
        match &page.unread {
            Some(still) if still.key == unread.key => Err(still.error.clone()),
            _ => Ok(page),
        }
    }

    /// One of its passages, from what the teacher has typed.
    pub(crate) fn passage(&self, source: &str) -> Text {
        Text::about(source, self.unread.is_none().then_some(&self.position))
    }

    /// The page with other words. They still come under any notice of what is to be mended.
    pub(crate) fn with_text(&self, text: Text) -> Self {
        let text = match &self.unread {
            Some(unread) => text.under_notice(unread.what_to_mend()),
            None => text,
        };
        Self { text, ..self.clone() }
    }

    /// The position as saved work and hand-ins name it. It stays as the lesson's file has it, even
    /// where that is now refused or written out more fully.
    pub(crate) fn position_as_stored(&self) -> String {
        self.stored_position.clone().unwrap_or_else(|| self.position.to_string())
    }
}
