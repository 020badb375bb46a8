//! The lesson that is being made, its history, and its file.

use std::path::Path;

use crate::gui::history::{Cause, History, Travel};
use crate::platform::{LessonFile, random_name};
use crate::teach::{Lesson, Page};

/// A change to the lesson. All but `Title` and `Append` are about the selected page.
pub(super) enum LessonEdit {
    Title(String, Cause),
    Append(Box<Page>),
    InsertAfter(Box<Page>),
    Replace(Box<Page>, Cause),
    MoveTo(usize),
    Delete,
    Select(usize),
}

#[derive(Default)]
pub(super) struct LessonDocument {
    /// With the page that is selected, so that Undo shows what it has changed.
    history: History<(Lesson, usize)>,
    file: Option<LessonFile>,
    /// The lesson as it was opened, copied or last saved.
    clean: Lesson,
    is_unsaved: bool,
    /// Whether it has changed since this was last cleared.
    pub(super) is_touched: bool,
}

impl LessonDocument {
    pub(super) fn new(mut lesson: Lesson, file: Option<LessonFile>) -> Self {
        lesson.name_free_questions(None);
        Self {
            history: History::new((lesson.clone(), 0)),
            file,
            clean: lesson,
            is_unsaved: false,
            is_touched: false,
        }
    }

    /// One from the shelf.
    pub(super) fn recovered(lesson: Lesson) -> Self {
        Self { clean: Lesson::default(), is_unsaved: true, ..Self::new(lesson, None) }
    }

    pub(super) fn lesson(&self) -> &Lesson {
        &self.history.now().0
    }

    pub(super) fn selected(&self) -> usize {
        self.history.now().1
    }

    pub(super) fn file(&self) -> Option<&LessonFile> {
        self.file.as_ref()
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.file().map(|file| file.path.as_path())
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub(super) fn edit(&mut self, edit: LessonEdit) {
        let (mut lesson, mut selected) = self.history.now().clone();
        let (count, mut cause) = (lesson.pages.len(), Cause::Nudge);
        match edit {
            LessonEdit::Title(title, typing) => (lesson.title, cause) = (title, typing),
            LessonEdit::Append(page) => {
                selected = count;
                lesson.pages.push(*page);
            }
            LessonEdit::InsertAfter(page) => {
                selected = (selected + 1).min(count);
                lesson.pages.insert(selected, *page);
            }
            _ if count == 0 => return,
            LessonEdit::Replace(page, typing) => {
                lesson.replace(selected, *page);
                cause = typing;
            }
            LessonEdit::MoveTo(place) => {
                let page = lesson.pages.remove(selected);
                selected = place.min(count - 1);
                lesson.pages.insert(selected, page);
            }
            LessonEdit::Delete => {
                lesson.pages.remove(selected);
                selected = selected.min(count.saturating_sub(2));
            }
            LessonEdit::Select(page) => return self.history.amend().1 = page.min(count - 1),
        }
        lesson.name_free_questions(Some(&random_name()));
        self.history.edit((lesson, selected), cause);
        self.changed();
    }

    fn changed(&mut self) {
        // A lesson without pages is no file, and has nothing in it to lose.
        self.is_unsaved = *self.lesson() != self.clean && !self.lesson().pages.is_empty();
        self.is_touched = true;
    }

    pub(super) fn can(&self, travel: Travel) -> bool {
        self.history.can(travel)
    }

    pub(super) fn travel(&mut self, travel: Travel) {
        self.history.travel(travel);
        self.changed();
    }

    /// It may have been edited again while the file was written.
    pub(super) fn saved_as(&mut self, file: LessonFile) {
        self.clean = file.lesson.clone();
        self.file = Some(file);
        self.history.end_gesture();
        self.changed();
    }
}
