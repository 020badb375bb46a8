//! A copy of the lesson that is being edited, from which it comes back after a crash.

use std::fs::{
    File, {self},
};
use std::io;
use std::path::{Path, PathBuf};

use super::{LessonFile, write_atomically};
use crate::teach::Lesson;

/// A draft is an ordinary lesson file. Each window holds the lock of one numbered slot, which the
/// system frees when the window dies, so a draft in a free slot has lost its owner.
pub(crate) struct Draft {
    path: PathBuf,
    _lock: File,
}

/// The most windows that can keep drafts at once.
const SLOTS: usize = 64;

impl Draft {
    fn slot(folder: &Path, number: usize) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join(format!("draft-{number}.lock")))?;
        lock.try_lock()?;
        Ok(Self { path: Self::path(folder, number), _lock: lock })
    }

    fn path(folder: &Path, number: usize) -> PathBuf {
        folder.join(format!("draft-{number}.toml"))
    }

    /// Takes an empty slot. A draft that cannot be read keeps its own.
    pub(crate) fn new(folder: &Path) -> io::Result<Self> {
        let mut last = io::Error::other("there are too many drafts");
        for number in 1..=SLOTS {
            match Self::slot(folder, number) {
                Ok(draft) if !draft.path.exists() => return Ok(draft),
                Ok(_) => {}
                Err(error) => last = error,
            }
        }
        Err(last)
    }

    /// Takes over a draft whose window has gone.
    pub(crate) fn recover(folder: &Path) -> Option<(Self, Lesson)> {
        let left = (1..=SLOTS).filter(|&number| Self::path(folder, number).exists());
        left.filter_map(|number| Self::slot(folder, number).ok()).find_map(|draft| {
            let lesson = LessonFile::open(&draft.path).ok()?.lesson;
            Some((draft, lesson))
        })
    }

    pub(crate) fn keep(&self, lesson: &Lesson) -> io::Result<()> {
        write_atomically(&self.path, lesson.written().as_bytes())
    }

    pub(crate) fn discard(self) {
        // At worst, work that was saved or given up is offered once more.
        let _ = fs::remove_file(&self.path);
    }
}
