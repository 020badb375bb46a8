//! Reading the files that pupils have handed in.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::teach::{HandIn, MAX_HAND_IN, MOST_HAND_INS, Received};

fn read(path: &Path) -> Result<HandIn, String> {
    let (mut bytes, unread) = (Vec::new(), |error| format!("could not be read ({error})"));
    if !fs::metadata(path).map_err(unread)?.is_file() {
        return Err("is not a file".into());
    }
    // One byte past the limit is enough to refuse a file, however large it is.
    File::open(path)
        .and_then(|file| file.take(MAX_HAND_IN as u64 + 1).read_to_end(&mut bytes))
        .map_err(unread)?;
    HandIn::read(&bytes)
}

pub(crate) fn is_hand_in(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"))
}

/// A folder stands for the hand-ins in it.
pub(crate) fn read_hand_ins(paths: &[PathBuf]) -> Result<Vec<Received>, String> {
    let files = |path: &PathBuf| match fs::read_dir(path) {
        Ok(entries) => {
            let files = entries.flatten().map(|entry| entry.path()).filter(|file| is_hand_in(file));
            // A copy's name is the longer, and it is the one to be left out.
            files.sorted_by_key(|file| (file.as_os_str().len(), file.clone())).collect()
        }
        Err(_) => vec![path.clone()],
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
    Ok(all.iter().map(|path| (name(path), read(path))).collect())
}
