//! Linux, Windows and macOS.

#[cfg(feature = "gui")]
mod dialog;
mod disk;
mod fonts;
#[cfg(feature = "gui")]
mod libraries;
mod menu_entry;
mod slot;
mod terminal;
mod threads;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

#[cfg(feature = "gui")]
pub(crate) use dialog::FileDialog;
pub(crate) use disk::{files_in, starting_folder, write_all};
pub(super) use disk::{is_file, lock, read, rename, write_atomically};
pub(crate) use fonts::font_with;
#[cfg(feature = "gui")]
pub(crate) use libraries::missing_library;
pub(crate) use menu_entry::add_desktop_entry;
pub(super) use slot::Draft;
pub(crate) use terminal::{alert, join_terminal};
pub(crate) use threads::ticking;
pub(super) use threads::{spawn, spawn_long};

/// Whether a file has a path that can be typed, and that still leads to it in the next run.
pub(crate) const HAS_PATHS: bool = true;

/// Seconds since 1970.
pub(super) fn now() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

/// A name that no other window will have, here or on another machine.
pub(super) fn random_name() -> String {
    format!("{:016x}", RandomState::new().hash_one(now()))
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
