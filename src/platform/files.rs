//! The names of users' files.

use std::path::{Path, PathBuf};

use crate::figure::words;

/// What a dialog asks for.
pub(crate) struct FileWanted<'a> {
    pub(crate) heading: &'a str,
    pub(crate) ending: &'a str,
    pub(crate) folder: &'a Path,
    /// With a name to suggest, it is a file to write.
    pub(crate) name: Option<&'a str>,
    /// Whether a whole folder is wanted or, in a browser, several files.
    pub(crate) is_one_of_many: bool,
}

pub(crate) enum DialogAnswer {
    Path(PathBuf),
    Cancelled,
    /// This system has no dialogs.
    Unavailable,
}

/// Capitals make no difference.
pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// The format that the ending of `path` names.
pub(crate) fn format_of<F: Copy>(
    path: &Path,
    offered: &[F],
    ending: fn(F) -> &'static str,
) -> Result<F, String> {
    let is_named = |format: &&F| has_ending(path, ending(**format));
    offered.iter().find(is_named).copied().ok_or_else(|| {
        let endings =
            words::list(offered.iter().map(|&format| format!(".{}", ending(format))), "or");
        format!("The name {} must end in {endings}.", path.display())
    })
}

/// `sheet.pdf` has the key `sheet-key.pdf`.
pub(crate) fn key_beside(path: &Path) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push("-key.");
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// A path as people type or paste it: perhaps in quotes, perhaps from `~`.
pub(crate) fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    path.strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map_or(path.into(), |(rest, home)| home.join(rest))
}
