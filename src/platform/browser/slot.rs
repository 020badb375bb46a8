//! Where one tab keeps its draft.

use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{files_in, host, rename, storage, write_atomically};
use crate::platform::LessonFile;
use crate::teach::Lesson;

/// Each tab writes only under a name of its own. Nothing tells whether another tab is still open,
/// so its draft may be taken over. It then writes a new one, and both copies are kept.
pub(in crate::platform) struct Draft(PathBuf);

impl Draft {
    pub(in crate::platform) fn new(folder: &Path) -> io::Result<Self> {
        Ok(Self(folder.join(format!("draft-{}.toml", host::tabName()))))
    }

    pub(in crate::platform) fn recover(folder: &Path) -> Option<Result<(Self, Lesson), String>> {
        let is_draft = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "toml");
        let files = files_in(folder)?.into_iter().filter(is_draft).sorted();
        let found = files.map(|path| LessonFile::open(&path)).find_or_first(Result::is_ok)?;
        Some(found.and_then(|file| {
            let taken = Self::new(folder).and_then(|own| rename(&file.path, &own.0).map(|()| own));
            Ok((taken.map_err(|error| format!("{error}."))?, file.lesson))
        }))
    }

    pub(in crate::platform) fn keep(&self, lesson: &Lesson) -> io::Result<()> {
        write_atomically(&self.0, lesson.written().as_bytes())
    }

    pub(in crate::platform) fn discard(self) {
        // At worst, work that was saved or given up is offered once more.
        let _ = storage::remove(&self.0);
    }
}
