//! Each module uses only those above it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 15] = [
    "figure", "syntax", "game", "solve", "rules", "notation", "analysis", "draw", "explain",
    "view", "teach", "export", "files", "cli", "gui",
];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let visit = |path: PathBuf| match path.is_dir() {
        true => sources(&path),
        false => vec![(path.clone(), fs::read_to_string(path).unwrap())],
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| visit(entry.unwrap().path())).collect()
}

#[test]
fn modules_use_only_the_layers_above_them() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders =
        fs::read_dir(&src).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len(), "every folder needs its place in the order");

    for (rank, layer) in LAYERS.into_iter().enumerate() {
        let mut forbidden: Vec<String> =
            LAYERS[rank + 1..].iter().map(|below| format!("crate::{below}")).collect();
        forbidden.extend(["crate::{", "crate::api"].map(String::from));
        match layer {
            "gui" => forbidden.push("crate::cli".into()),
            "cli" | "files" => forbidden.push("egui".into()),
            _ => forbidden.extend(
                ["egui", "std::fs", "std::io", "std::thread", "std::time"].map(String::from),
            ),
        }
        for (path, text) in sources(&src.join(layer)) {
            assert_eq!(
                forbidden.iter().find(|name| text.contains(*name)),
                None,
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn no_view_names_a_game() {
    for (path, text) in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/gui/panels")) {
        let imports = text.lines().filter(|line| line.contains("crate::rules::"));
        // Nim is what a new pile starts as.
        assert_eq!(
            imports.filter(|line| !line.contains("nim") && !line.contains("CATALOG")).count(),
            0,
            "{}",
            path.display()
        );
    }
}
