//! What needs an operating system: files, threads, the clock, fonts and file dialogs.

mod desktop;
#[cfg(feature = "gui")]
mod dialog;
mod draft;
mod files;
mod fonts;
mod hand_ins;
mod job;
mod lesson;
#[cfg(feature = "gui")]
mod libraries;
mod progress;

pub(crate) use desktop::add_desktop_entry;
#[cfg(feature = "gui")]
pub(crate) use dialog::{DialogAnswer, FileDialog};
pub(crate) use draft::DraftKeeper;
pub(crate) use files::{
    format_of, key_beside, starting_folder, typed_path, write_all, write_atomically,
};
pub(crate) use fonts::font_with;
pub(crate) use hand_ins::{is_hand_in, read_hand_ins};
pub(crate) use job::{Crashed, Job, Wake, ticking};
pub(crate) use lesson::LessonFile;
#[cfg(feature = "gui")]
pub(crate) use libraries::missing_library;
pub(crate) use progress::{ProgressFile, read_progress};

use crate::game::Position;

/// What the window is asked to start with.
pub(crate) enum Opening {
    Position(Position),
    Lesson(LessonFile),
    /// Why a lesson could not be read. Whoever opened it from its icon has no terminal to see that in.
    Unread(String),
}
