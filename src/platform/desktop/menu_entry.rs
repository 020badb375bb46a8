//! Nimlab's entry in the applications menu of a Linux desktop.

use std::path::{Path, PathBuf};

use super::write_all;

const ENTRY: &str = include_str!("../../../assets/nimlab.desktop");

/// Writes the entry and its icon under `data`, the user's data folder. Returns where the entry is.
pub(crate) fn add_desktop_entry(data: &Path, program: &Path) -> Result<PathBuf, String> {
    // The Desktop Entry Specification escapes an argument, and then the whole value again.
    let escaped = |c: char| match c {
        '\\' => r"\\\\".into(),
        '"' | '`' | '$' => format!(r"\\{c}"),
        '%' => "%%".into(),
        '\n' => r"\n".into(),
        _ => c.to_string(),
    };
    let command: String = program.to_string_lossy().chars().map(escaped).collect();
    let files = [
        (
            data.join("applications/nimlab.desktop"),
            ENTRY.replace("Exec=nimlab", &format!("Exec=\"{command}\"")).into_bytes(),
        ),
        (
            data.join("icons/hicolor/256x256/apps/nimlab.png"),
            include_bytes!("../../../assets/icon.png").to_vec(),
        ),
    ];
    for folder in files.iter().filter_map(|(path, _)| path.parent()) {
        std::fs::create_dir_all(folder)
            .map_err(|error| format!("{} could not be made: {error}.", folder.display()))?;
    }
    write_all(&files).map(|()| files[0].0.clone())
}
