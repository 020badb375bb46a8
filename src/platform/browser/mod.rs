//! A page in a browser.

mod host;
mod storage;
mod work;

use std::path::PathBuf;

pub(crate) use storage::{data_folder, files_in, starting_folder, write_all};
pub(super) use storage::{is_file, lock, make_folder, read, remove, rename, write_atomically};
use wasm_bindgen::prelude::Closure;
pub(super) use work::{spawn, spawn_long};

use super::{DialogAnswer, FileWanted, Wake};
use crate::game::pause_with;

/// A page knows a file only by its name, and only until the page is closed.
pub(crate) const HAS_PATHS: bool = false;

/// A name that nothing else will have, here or on another machine.
pub(crate) fn random_name() -> String {
    host::randomName()
}

pub(crate) fn forget_link() {
    host::forgetLink();
}

pub(super) fn learner_of_this_tab() -> Option<String> {
    host::tabLearner()
}

pub(super) fn keep_learner_for_this_tab(name: &str) {
    host::setTabLearner(name);
}

pub(crate) fn has_data_changed() -> bool {
    host::takeStorageChange()
}

pub(crate) fn warn_before_closing(is_at_risk: bool) {
    host::setAtRisk(is_at_risk);
}

pub(crate) fn copy_text(text: &str) -> bool {
    host::copyText(text);
    true
}

pub(crate) fn copy_image([width, height]: [usize; 2], rgba: &[u8]) -> bool {
    host::copyImage(width, height, rgba);
    true
}

pub(crate) fn was_copied() -> Option<bool> {
    host::wasCopied()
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
