//! A page in a browser.

mod host;
mod slot;
mod storage;
mod work;

use std::path::PathBuf;

pub(super) use slot::Draft;
pub(crate) use storage::{data_folder, files_in, starting_folder, write_all};
pub(super) use storage::{is_file, lock, read, rename, write_atomically};
use wasm_bindgen::prelude::Closure;
pub(super) use work::{spawn, spawn_long};

use super::{DialogAnswer, FileWanted, Wake};
use crate::game::pause_with;

/// A page knows a file only by its name, and only until the page is closed.
pub(crate) const HAS_PATHS: bool = false;

/// Seconds since 1970.
pub(super) fn now() -> u64 {
    host::secondsNow() as u64
}

/// A name that no other tab will have, here or on another machine.
pub(super) fn random_name() -> String {
    host::tabName()
}

pub(crate) fn own_address() -> Option<String> {
    host::ownAddress()
}

pub(crate) fn arrived_link() -> Option<String> {
    host::takeLink()
}

pub(crate) fn arrived_files() -> Vec<PathBuf> {
    host::takeDropped().into_iter().map(PathBuf::from).collect()
}

/// Has the page show the window, and call `wake` when it has something for it.
pub(crate) fn take_over_page(wake: Wake) {
    pause_with(work::pause_if_due);
    host::started(&Closure::<dyn Fn()>::new(move || wake()).into_js_value());
}

/// Says why the window did not open.
pub(crate) fn alert(why: &str) {
    host::failed(why)
}

/// A file to write needs no dialog: it is downloaded under this name.
pub(crate) struct FileDialog(Option<PathBuf>);

impl FileDialog {
    pub(crate) fn open(wanted: &FileWanted<'_>, _: &Wake) -> Self {
        if wanted.name.is_none() {
            host::chooseFiles(wanted.ending, wanted.is_one_of_many);
        }
        Self(wanted.name.map(PathBuf::from))
    }

    pub(crate) fn poll(&self) -> Option<DialogAnswer> {
        let path = match &self.0 {
            Some(name) => Some(name.clone()),
            None => host::takeChosen()?.pop().map(PathBuf::from),
        };
        Some(path.map_or(DialogAnswer::Cancelled, DialogAnswer::Path))
    }
}
