//! What needs a desktop or a browser: files, long work, the clock, fonts and file dialogs.
//!
//! `desktop` and `browser` offer the same names, and the rest is written once on top of either.

mod archive;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod files;
mod hand_ins;
mod job;
mod lesson;
mod progress;
mod shelf;

pub(crate) use archive::as_delivered;
#[cfg(test)]
pub(crate) use archive::zipped;
#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(not(target_family = "wasm"))]
use desktop as system;
pub(crate) use files::{DialogAnswer, FileWanted, format_of, has_ending, key_beside, typed_path};
pub(crate) use hand_ins::{has_hand_ins, read_hand_ins};
pub(crate) use job::{Crashed, Job, Wake};
pub(crate) use lesson::LessonFile;
pub(crate) use progress::{ProgressFile, read_progress};
pub(crate) use shelf::Shelf;
pub(crate) use system::*;

use crate::game::Position;
use crate::teach::Link;

pub(crate) fn now() -> chrono::DateTime<chrono::FixedOffset> {
    chrono::Local::now().fixed_offset()
}

/// What the window is asked to start with.
pub(crate) enum Opening {
    Position(Position),
    Lesson(LessonFile),
    Link(Link),
    /// Why a lesson could not be read. Whoever opened it from its icon has no terminal to see that in.
    Unread(String),
}
