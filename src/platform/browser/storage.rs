//! Files, as far as a page has any.
//!
//! What Nimlab keeps for itself is in the browser's storage, under the data folder's name. What the
//! user chooses or drops is held by the page, in a folder for each lot. What is saved is downloaded.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use wasm_bindgen::JsValue;

use super::host;

const DATA: &str = "nimlab";

pub(crate) fn data_folder() -> PathBuf {
    DATA.into()
}

pub(crate) fn starting_folder() -> PathBuf {
    PathBuf::new()
}

fn refused(why: JsValue) -> io::Error {
    io::Error::other(why.as_string().unwrap_or_default())
}

pub(in crate::platform) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let name = path.to_string_lossy();
    let bytes = match path.starts_with(DATA) {
        true => host::stored(&name).map_err(refused)?.map(String::into_bytes),
        false => host::openedBytes(&name, limit + 1),
    };
    bytes.ok_or(ErrorKind::NotFound.into())
}

pub(in crate::platform) fn is_file(path: &Path) -> io::Result<bool> {
    read(path, 0).map(|_| true)
}

pub(crate) fn files_in(folder: &Path) -> Option<Vec<PathBuf>> {
    let all = host::openedPaths().into_iter().chain(host::storedKeys()).map(PathBuf::from);
    // A folder is there only as the start of its files' paths.
    let entry = |path: PathBuf| Some(folder.join(path.strip_prefix(folder).ok()?.iter().next()?));
    let files: Vec<PathBuf> = all.filter_map(entry).unique().collect();
    (!files.is_empty()).then_some(files)
}

/// Only text is kept in the data folder.
pub(in crate::platform) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    host::store(&path.to_string_lossy(), Some(&String::from_utf8_lossy(bytes))).map_err(refused)
}

pub(in crate::platform) fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(in crate::platform) fn remove(path: &Path) -> io::Result<()> {
    host::store(&path.to_string_lossy(), None).map_err(refused)
}

pub(in crate::platform) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write_atomically(to, &read(from, 0)?)?;
    remove(from)
}

/// A tab reads, changes and writes without a break, and a person works in one tab at a time.
pub(in crate::platform) fn lock(_: &Path) -> io::Result<impl Sized> {
    Ok(())
}

pub(crate) fn write_all(files: &[(PathBuf, Vec<u8>)]) -> Result<(), String> {
    for (path, bytes) in files {
        host::download(&path.file_name().unwrap_or_default().to_string_lossy(), bytes);
    }
    Ok(())
}
