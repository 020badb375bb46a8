//! Where one window keeps its draft.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::write_atomically;
use crate::platform::LessonFile;
use crate::teach::Lesson;

/// A draft is an ordinary lesson file. Each window holds the lock of one numbered slot, which the
/// system frees when the window dies, so a draft in a free slot has lost its owner.
pub(in crate::platform) struct Draft {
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
    pub(in crate::platform) fn new(folder: &Path) -> io::Result<Self> {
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
    pub(in crate::platform) fn recover(folder: &Path) -> Option<Result<(Self, Lesson), String>> {
        let left = (1..=SLOTS).filter(|&number| Self::path(folder, number).exists());
        let opened = left
            .filter_map(|number| Self::slot(folder, number).ok())
            .map(|draft| LessonFile::open(&draft.path).map(|file| (draft, file.lesson)));
        opened.find_or_first(Result::is_ok)
    }

    pub(in crate::platform) fn keep(&self, lesson: &Lesson) -> io::Result<()> {
        write_atomically(&self.path, lesson.written().as_bytes())
    }

    pub(in crate::platform) fn discard(self) {
        // At worst, work that was saved or given up is offered once more.
        let _ = fs::remove_file(&self.path);
    }
}
