//! Linux, Windows and macOS.

#[cfg(feature = "gui")]
mod dialog;
mod disk;
mod fonts;
#[cfg(feature = "gui")]
mod libraries;
mod menu_entry;
mod terminal;
mod threads;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

#[cfg(feature = "gui")]
pub(crate) use dialog::FileDialog;
pub(crate) use disk::{files_in, starting_folder, write_all};
pub(super) use disk::{is_file, lock, make_folder, read, remove, rename, write_atomically};
pub(crate) use fonts::font_with;
#[cfg(feature = "gui")]
pub(crate) use libraries::missing_library;
pub(crate) use menu_entry::add_desktop_entry;
pub(crate) use terminal::{alert, join_terminal};
pub(crate) use threads::ticking;
pub(super) use threads::{spawn, spawn_long};

/// Whether a file has a path that can be typed, and that still leads to it in the next run.
pub(crate) const HAS_PATHS: bool = true;

/// A name that nothing else will have, here or on another machine.
pub(crate) fn random_name() -> String {
    format!("{:016x}", RandomState::new().hash_one(super::now()))
}

/// Where this copy is on the web, if it is.
pub(crate) fn own_address() -> Option<String> {
    None
}

/// A link that the system has sent since this was last asked.
pub(crate) fn arrived_link() -> Option<String> {
    None
}

/// Files that have been dropped, beyond those that the window is told of.
pub(crate) fn arrived_files() -> Vec<PathBuf> {
    Vec::new()
}

/// Takes the link out of the address, so that a reload does not open it again.
pub(crate) fn forget_link() {}

/// The learner that this window had before a reload.
pub(super) fn learner_of_this_tab() -> Option<String> {
    None
}

pub(super) fn keep_learner_for_this_tab(_: &str) {}

/// Whether the system has said that another window has stored something, since this was last asked.
pub(crate) fn has_data_changed() -> bool {
    false
}

/// For a system that closes a window without asking the program.
pub(crate) fn warn_before_closing(_: bool) {}

/// These two return whether they have seen to it. Here the window does.
pub(crate) fn copy_text(_: &str) -> bool {
    false
}

pub(crate) fn copy_image(_: [usize; 2], _: &[u8]) -> bool {
    false
}

/// What came of the last copy. A desktop asks no permission for one.
pub(crate) fn was_copied() -> Option<bool> {
    Some(true)
}
