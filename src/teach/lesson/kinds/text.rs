//! A page of words alone.

use super::{Activity, Category, PageKind};
use crate::teach::lesson::keys::{PageKeys, key};

pub(super) static CATEGORY: Category = Category {
    name: "Text",
    purpose: "Words and formulas",
    sets_a_task: false,
    choices: |_| vec![Activity::new(TextPage)],
    read: |keys, _| Ok(keys.is_text_alone().then(|| Activity::new(TextPage))),
};

#[derive(Debug, PartialEq)]
pub(crate) struct TextPage;

impl TextPage {
    /// What a file gives as its `view`.
    pub(in crate::teach::lesson) const NAME: &str = "text";
}

impl PageKind for TextPage {
    fn category(&self) -> &'static Category {
        &CATEGORY
    }

    fn write(&self, keys: &mut PageKeys) {
        keys.view = key(Self::NAME.to_owned());
    }

    fn shows_position(&self) -> bool {
        false
    }
}
