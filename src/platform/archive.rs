//! Zip files: the one that a learning platform makes of a class's work, and the one that a browser downloads.

use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{HAS_PATHS, has_ending};

pub(super) fn is_archive(path: &Path) -> bool {
    has_ending(path, "zip")
}

pub(super) struct Archive(ZipArchive<Cursor<Vec<u8>>>);

impl Archive {
    pub(super) fn new(bytes: Vec<u8>) -> ZipResult<Self> {
        ZipArchive::new(Cursor::new(bytes)).map(Self)
    }

    /// The number and the path of each file.
    pub(super) fn paths(&mut self) -> Vec<(usize, PathBuf)> {
        let count = self.0.len();
        let path = |index: usize| Some((index, self.0.by_index_raw(index).ok()?.enclosed_name()?));
        (0..count).filter_map(path).collect()
    }

    /// One byte past the `limit` is enough to refuse a file, however far it would unpack.
    pub(super) fn read(&mut self, index: usize, limit: usize) -> ZipResult<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.by_index(index)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

pub(crate) fn zipped(files: &[(PathBuf, Vec<u8>)]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path.to_string_lossy(), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// Files that must arrive together. A browser may drop one of two downloads, so there they become one.
pub(crate) fn as_delivered(
    files: Vec<(PathBuf, Vec<u8>)>,
) -> Result<Vec<(PathBuf, Vec<u8>)>, String> {
    match &files[..] {
        [(first, _), _, ..] if !HAS_PATHS => {
            let bytes = zipped(&files)
                .map_err(|error| format!("The files could not be packed: {error}."))?;
            Ok(vec![(first.with_extension("zip"), bytes)])
        }
        _ => Ok(files),
    }
}
