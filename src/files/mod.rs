//! Reading and writing users' files, for both front ends.

mod progress;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::game::Position;
use crate::teach::{Lesson, LessonError, MAX_LESSON};
pub(crate) use progress::ProgressFile;

/// What the window is asked to start with.
pub(crate) enum Opening {
    Position(Position),
    Lesson(Lesson),
}

pub(crate) fn read_lesson(path: &Path) -> Result<Lesson, String> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse a file, however large it is.
    let read =
        File::open(path).and_then(|file| file.take(MAX_LESSON as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("{} could not be read: {error}", path.display()))?;
    Lesson::read(&bytes).map_err(|error: LessonError| {
        format!("{}{} {error}", path.display(), if error.line.is_some() { "," } else { ":" })
    })
}

/// Writes a whole file or none of it: a failure or a crash leaves the old one as it was.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new()
        .prefix(".nimlab")
        .make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
