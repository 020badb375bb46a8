//! What needs a desktop or a browser: files, long work, the clock, fonts and file dialogs.
//!
//! `desktop` and `browser` offer the same names, and the rest is written once on top of either.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod draft;
mod files;
mod hand_ins;
mod job;
mod lesson;
mod progress;

#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(not(target_family = "wasm"))]
use desktop as system;
pub(crate) use draft::DraftKeeper;
pub(crate) use files::{DialogAnswer, FileWanted, format_of, key_beside, typed_path};
pub(crate) use hand_ins::{is_hand_in, read_hand_ins};
pub(crate) use job::{Crashed, Job, Wake};
pub(crate) use lesson::LessonFile;
pub(crate) use progress::{ProgressFile, read_progress};
pub(crate) use system::*;

use crate::game::Position;
use crate::teach::Link;

/// What the window is asked to start with.
pub(crate) enum Opening {
    Position(Position),
    Lesson(LessonFile),
    Link(Link),
    /// Why a lesson could not be read. Whoever opened it from its icon has no terminal to see that in.
    Unread(String),
}
