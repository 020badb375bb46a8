//! The lesson that is being made, its history, and its file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Context, Id};

use crate::files::{Draft, LessonFile};
use crate::teach::Lesson;

const UNDO_DEPTH: usize = 100;
/// The most seconds that a change waits to be copied to the draft.
const DRAFT_DELAY: f64 = 1.0;

#[derive(Default)]
pub(crate) struct LessonDocument {
    lesson: Lesson,
    pub(crate) selected: usize,
    file: Option<LessonFile>,
    /// The lesson as it was opened, copied or last saved.
    clean: Lesson,
    is_unsaved: bool,
    undo: Vec<(Lesson, usize)>,
    redo: Vec<(Lesson, usize)>,
    /// The field that is being typed in. All of a spell of typing is undone at once.
    typing: Option<Id>,
    /// Where drafts are kept, if anywhere.
    folder: Option<PathBuf>,
    draft: Option<Draft>,
    /// Whether the draft is behind, and when it is to catch up.
    is_behind: bool,
    due: Option<f64>,
}

impl LessonDocument {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    /// Takes up the work of a window that crashed. Returns whether there was any.
    pub(super) fn recover(&mut self) -> bool {
        let Some((draft, lesson)) = self.folder.as_deref().and_then(Draft::recover) else {
            return false;
        };
        (self.draft, self.lesson, self.is_unsaved) = (Some(draft), lesson, true);
        true
    }

    pub(crate) fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Gives up the lesson for another.
    pub(super) fn start(&mut self, lesson: Lesson, file: Option<LessonFile>) {
        self.draft.take().into_iter().for_each(Draft::discard);
        *self = Self { clean: lesson.clone(), lesson, file, ..Self::new(self.folder.take()) };
    }

    /// `change` may move the selection too.
    pub(crate) fn edit(
        &mut self,
        typing: Option<Id>,
        change: impl FnOnce(&mut Lesson, &mut usize),
    ) {
        if std::mem::replace(&mut self.typing, typing) != typing || typing.is_none() {
            self.undo.push((self.lesson.clone(), self.selected));
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_DEPTH));
        }
        self.redo.clear();
        change(&mut self.lesson, &mut self.selected);
        self.changed();
    }

    fn changed(&mut self) {
        self.selected = self.selected.min(self.lesson.pages.len().saturating_sub(1));
        // A lesson without pages is no file, and has nothing in it to lose.
        self.is_unsaved = self.lesson != self.clean && !self.lesson.pages.is_empty();
        self.is_behind = true;
    }

    /// Whether there is something to undo, and something to redo.
    pub(crate) fn history(&self) -> [bool; 2] {
        [!self.undo.is_empty(), !self.redo.is_empty()]
    }

    pub(crate) fn travel(&mut self, is_back: bool) {
        let (from, to) = if is_back {
            (&mut self.undo, &mut self.redo)
        } else {
            (&mut self.redo, &mut self.undo)
        };
        if let Some((lesson, selected)) = from.pop() {
            to.push((std::mem::replace(&mut self.lesson, lesson), self.selected));
            (self.selected, self.typing) = (selected, None);
            self.changed();
        }
    }

    /// Saves to a new path, or else to its own file.
    pub(super) fn save(&mut self, path: Option<&Path>) -> Result<(), String> {
        self.file = Some(match (path, &self.file) {
            (None, Some(file)) => file.replaced_by(&self.lesson)?,
            (path, _) => LessonFile::create(path.unwrap_or(Path::new("")), &self.lesson)?,
        });
        (self.clean, self.is_unsaved, self.typing) = (self.lesson.clone(), false, None);
        self.draft.take().into_iter().for_each(Draft::discard);
        Ok(())
    }

    /// Brings the draft up to date when that is due.
    pub(super) fn tick(&mut self, ctx: &Context) -> Result<(), String> {
        if !self.is_behind || self.folder.is_none() {
            return Ok(());
        }
        let now = ctx.input(|input| input.time);
        match *self.due.get_or_insert(now + DRAFT_DELAY) - now {
            ..=0.0 => self.keep_draft(),
            wait => {
                ctx.request_repaint_after(Duration::from_secs_f64(wait));
                Ok(())
            }
        }
    }

    pub(super) fn keep_draft(&mut self) -> Result<(), String> {
        (self.is_behind, self.due) = (false, None);
        let Some(folder) = self.folder.as_ref().filter(|_| self.is_unsaved) else {
            self.draft.take().into_iter().for_each(Draft::discard);
            return Ok(());
        };
        let draft = self.draft.take().map_or_else(|| Draft::new(folder), Ok);
        draft.and_then(|draft| self.draft.insert(draft).keep(&self.lesson)).map_err(|error| {
            format!(
                "No spare copy of the lesson can be kept in {}: {error}. Save it often.",
                folder.display()
            )
        })
    }
}
