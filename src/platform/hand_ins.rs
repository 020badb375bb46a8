//! Reading the files that pupils have handed in.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::archive::{Archive, is_archive};
use super::{files_in, has_ending, is_file, read};
use crate::teach::{HandIn, MAX_HAND_IN, MOST_HAND_INS, Received};

/// The most bytes of hand-ins at a time. A real one has a few thousand.
const MOST_BYTES: usize = 64 << 20;
const LARGEST_ARCHIVE: usize = 30 << 20;
/// A learning platform makes a folder for each pupil, and some make one in that for each version.
const DEEPEST: usize = 4;
/// Whoever chooses their whole disk must soon be told so.
const MOST_ENTRIES: usize = 20_000;

fn is_hand_in(path: &Path) -> bool {
    has_ending(path, "json")
}

/// Whether it is a hand-in, or something that holds some.
pub(crate) fn has_hand_ins(path: &Path) -> bool {
    is_hand_in(path) || is_archive(path) || files_in(path).is_some()
}

/// macOS leaves a hidden twin of each file in a zip, or on a memory stick.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// A copy's name is the longer, and it is the one to be left out.
fn originals_first(path: &Path) -> (usize, PathBuf) {
    (path.as_os_str().len(), path.into())
}

fn contents(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let unread = |error| format!("could not be read ({error})");
    if !is_file(path).map_err(unread)? {
        return Err("is not a file".into());
    }
    read(path, limit).map_err(unread)
}

#[derive(Default)]
struct Gathering {
    files: Vec<Received>,
    bytes: usize,
    entries: usize,
}

impl Gathering {
    fn add(&mut self, name: &Path, bytes: Result<Vec<u8>, String>) -> Result<(), String> {
        self.bytes += bytes.as_ref().map_or(0, Vec::len);
        if self.bytes > MOST_BYTES {
            return Err("That is more than the limit of 64 MiB of hand-ins.".into());
        }
        if self.files.len() == MOST_HAND_INS {
            return Err(format!("That is more than the limit of {MOST_HAND_INS} hand-ins."));
        }
        let name = name.iter().map(|part| part.display()).join("/").replace(char::is_control, " ");
        self.files.push((name, bytes.and_then(|bytes| HandIn::read(&bytes))));
        Ok(())
    }

    fn count_entries(&mut self, count: usize) -> Result<(), String> {
        self.entries += count;
        if self.entries > MOST_ENTRIES {
            return Err(format!(
                "That has more than {MOST_ENTRIES} files in it. Choose just the hand-ins."
            ));
        }
        Ok(())
    }

    /// `name` is the way to this folder from the one that was chosen.
    fn add_folder(&mut self, name: &Path, mut entries: Vec<PathBuf>) -> Result<(), String> {
        self.count_entries(entries.len())?;
        entries.retain(|entry| !is_hidden(entry));
        entries.sort_by_cached_key(|entry| originals_first(entry));
        for entry in entries {
            let name = name.join(entry.file_name().unwrap_or_default());
            match files_in(&entry) {
                Some(inside) if name.iter().count() <= DEEPEST => self.add_folder(&name, inside)?,
                None if is_hand_in(&entry) => self.add(&name, contents(&entry, MAX_HAND_IN))?,
                _ => {}
            }
        }
        Ok(())
    }

    fn add_archive(&mut self, name: &Path, path: &Path) -> Result<(), String> {
        let opened = contents(path, LARGEST_ARCHIVE).and_then(|bytes| {
            if bytes.len() > LARGEST_ARCHIVE {
                return Err("is larger than the limit of 30 MiB".into());
            }
            Archive::new(bytes).map_err(|_| "is damaged".into())
        });
        let mut archive = match opened {
            Ok(archive) => archive,
            Err(why) => return self.add(name, Err(why)),
        };

        let mut entries = archive.paths();
        self.count_entries(entries.len())?;
        entries.retain(|(_, entry)| is_hand_in(entry) && !is_hidden(entry));
        entries.sort_by_cached_key(|(_, entry)| originals_first(entry));
        for (index, entry) in entries {
            let bytes = archive
                .read(index, MAX_HAND_IN)
                .map_err(|error| format!("could not be unpacked ({error})"));
            self.add(&entry, bytes)?;
        }
        Ok(())
    }
}

/// A folder or a zip file stands for the hand-ins in it, and in its folders.
pub(crate) fn read_hand_ins(paths: &[PathBuf]) -> Result<Vec<Received>, String> {
    let mut gathering = Gathering::default();
    for path in paths {
        let name = path.file_name().map_or(path.as_path(), Path::new);
        match files_in(path) {
            Some(entries) => gathering.add_folder(Path::new(""), entries)?,
            None if is_archive(path) => gathering.add_archive(name, path)?,
            None => gathering.add(name, contents(path, MAX_HAND_IN))?,
        }
    }
    Ok(gathering.files)
}
