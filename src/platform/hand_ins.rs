//! Reading the files that pupils have handed in.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{files_in, is_file, read};
use crate::teach::{HandIn, MAX_HAND_IN, MOST_HAND_INS, Received};

/// The most bytes of hand-ins at a time. A real one has a few thousand.
const MOST_BYTES: usize = 64 << 20;

fn contents(path: &Path) -> Result<Vec<u8>, String> {
    let unread = |error| format!("could not be read ({error})");
    if !is_file(path).map_err(unread)? {
        return Err("is not a file".into());
    }
    read(path, MAX_HAND_IN).map_err(unread)
}

pub(crate) fn is_hand_in(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
}

/// A folder stands for the hand-ins in it.
pub(crate) fn read_hand_ins(paths: &[PathBuf]) -> Result<Vec<Received>, String> {
    let files = |path: &PathBuf| match files_in(path) {
        Some(entries) => {
            let files = entries.into_iter().filter(|file| is_hand_in(file));
            // A copy's name is the longer, and it is the one to be left out.
            files.sorted_by_key(|file| (file.as_os_str().len(), file.clone())).collect()
        }
        None => vec![path.clone()],
    };
    let all = paths.iter().flat_map(files).collect_vec();
    if all.len() > MOST_HAND_INS {
        return Err(format!("That is more than the limit of {MOST_HAND_INS} hand-ins."));
    }
    let name = |path: &Path| {
        path.file_name()
            .unwrap_or(path.as_os_str())
            .display()
            .to_string()
            .replace(char::is_control, " ")
    };
    let mut total = 0;
    let received = |path: &PathBuf| {
        let bytes = contents(path);
        total += bytes.as_ref().map_or(0, Vec::len);
        if total > MOST_BYTES {
            return Err("That is more than the limit of 64 MiB of hand-ins.".into());
        }
        Ok((name(path), bytes.and_then(|bytes| HandIn::read(&bytes))))
    };
    all.iter().map(received).collect()
}
