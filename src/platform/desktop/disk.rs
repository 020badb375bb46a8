//! Reading and writing files on a disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use tempfile::NamedTempFile;

const PREFIX: &str = ".nimlab-";
const SUFFIX: &str = ".part";
/// No save takes this long, so an older temporary file has lost its writer.
const ABANDONED: Duration = Duration::from_secs(600);

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Where a link leads, even if nothing is there yet.
fn end_of_links(path: &Path) -> PathBuf {
    let next = |path: &PathBuf| Some(folder_of(path).join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(40).last().unwrap_or_default()
}

/// Removes what a save left behind when its program was killed.
fn clear_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours = entry
            .file_name()
            .to_str()
            .is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_ours && age() > Some(ABANDONED) {
            // It will be tried again at the next save.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    // Renaming would leave the file's other names with the old contents.
    #[cfg(unix)]
    if fs::metadata(path).is_ok_and(|old| std::os::unix::fs::MetadataExt::nlink(&old) > 1) {
        fs::copy(draft.path(), path)?;
        return File::open(path)?.sync_all();
    }
    draft.persist(path)?;
    // Not every system can sync a folder.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A whole file, waiting beside `path` to take its place.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<(NamedTempFile, PathBuf)> {
    // A link is written through, and the file keeps its permissions.
    let path = fs::canonicalize(path).unwrap_or_else(|_| end_of_links(path));
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is a folder or a device")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        // Windows cannot replace a file that a viewer holds open. That must show before any is replaced.
        Some(_) if cfg!(windows) => drop(File::options().write(true).open(&path)?),
        _ => {}
    }
    let folder = folder_of(&path);
    clear_leftovers(folder);
    let mut draft = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    // Some file systems have no permissions to keep.
    let _ = old.map(|old| draft.as_file().set_permissions(old.permissions()));
    draft.as_file().sync_all()?;
    Ok((draft, path))
}

/// Writes a whole file or none of it: a failure or a crash leaves the old one as it was.
pub(in crate::platform) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (draft, path) = staged(path, bytes)?;
    put_in_place(draft, &path)
}

/// Writes files that belong together. None takes its place until all have been written.
pub(crate) fn write_all(files: &[(PathBuf, Vec<u8>)]) -> Result<(), String> {
    write_all_with(files, put_in_place)
}

fn write_all_with(
    files: &[(PathBuf, Vec<u8>)],
    mut put_in_place: impl FnMut(NamedTempFile, &Path) -> io::Result<()>,
) -> Result<(), String> {
    let failed = |path: &Path, error: io::Error| match error.kind() {
        ErrorKind::NotFound => format!(
            "{} could not be written: its folder does not exist or takes no files.",
            path.display()
        ),
        _ => format!("{} could not be written: {error}.", path.display()),
    };
    let drafts: Vec<_> = files
        .iter()
        .map(|(path, bytes)| staged(path, bytes).map_err(|error| failed(path, error)))
        .try_collect()?;

    // If the program dies between two renames, a new sheet must not be left beside an old key.
    for (_, path) in drafts.iter().skip(1).filter(|(_, path)| path.exists()) {
        fs::write(path, []).map_err(|error| failed(path, error))?;
    }
    drafts.into_iter().try_for_each(|(draft, path)| {
        put_in_place(draft, &path).map_err(|error| failed(&path, error))
    })
}

/// Where a bare name goes, until some folder has been chosen.
pub(crate) fn starting_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_else(|_| std::env::temp_dir())
}

/// One byte past the `limit` is enough to refuse a file, however large it is.
pub(in crate::platform) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A pipe or a device is none, and reading one might never end.
pub(in crate::platform) fn is_file(path: &Path) -> io::Result<bool> {
    Ok(fs::metadata(path)?.is_file())
}

/// `None` unless it is a folder.
pub(crate) fn files_in(folder: &Path) -> Option<Vec<PathBuf>> {
    Some(fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect())
}

/// Keeps other windows from the progress in `folder`, until what it returns is dropped.
pub(in crate::platform) fn lock(folder: &Path) -> io::Result<impl Sized> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("progress.lock"))?;
    lock.lock()?;
    Ok(lock)
}

pub(in crate::platform) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(in crate::platform) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(in crate::platform) fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_sheet_is_never_left_beside_an_old_key() {
        let folder = tempfile::tempdir().unwrap();
        let [sheet, key] = ["sheet.pdf", "sheet-key.pdf"].map(|name| folder.path().join(name));
        let files = |text: &str| [sheet.clone(), key.clone()].map(|path| (path, text.into()));
        write_all(&files("old")).unwrap();

        let dying_at_the_key = |draft, path: &Path| {
            if path.ends_with("sheet-key.pdf") {
                Err(io::Error::other("killed"))
            } else {
                put_in_place(draft, path)
            }
        };
        assert!(write_all_with(&files("new"), dying_at_the_key).is_err());
        assert_eq!([sheet, key].map(|path| fs::read_to_string(path).unwrap()), ["new", ""]);
    }
}
