//! The rules of `docs/architecture.md` that the compiler does not enforce.

use std::fs;
use std::path::{Path, PathBuf};

/// Each uses only those before it.
const LAYERS: [&str; 18] = [
    "figure", "syntax", "game", "automata", "prove", "discover", "solve", "rules", "notation",
    "analysis", "draw", "explain", "view", "teach", "export", "platform", "cli", "gui",
];
const WINDOW: [&str; 18] = [
    "theme",
    "zoom",
    "history",
    "mode",
    "engine",
    "links",
    "commands",
    "document",
    "lesson_document",
    "export",
    "action",
    "widgets",
    "context",
    "file_actions",
    "panels",
    "screens",
    "app",
    "start",
];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The files of a module, which may be one file or a folder.
fn sources(module: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(module) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            let file = module.with_extension("rs");
            vec![(file.clone(), fs::read_to_string(file).unwrap())]
        }
    }
}

fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// The word after each `prefix`. It is empty where a brace follows.
fn after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(prefix).skip(1).map(word)
}

#[track_caller]
fn assert_free_of(module: &str, forbidden: &[&str]) {
    for (path, text) in sources(&src().join(module)) {
        assert_eq!(forbidden.iter().find(|name| text.contains(*name)), None, "{}", path.display());
    }
}

#[test]
fn modules_use_only_the_layers_before_them() {
    let folders =
        fs::read_dir(src()).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len(), "every folder needs its place in the order");
    for (rank, layer) in LAYERS.into_iter().enumerate() {
        for (path, text) in sources(&src().join(layer)) {
            let wrong = after(&text, "crate::").find(|used| !LAYERS[..=rank].contains(used));
            assert_eq!(wrong, None, "{}", path.display());
        }
    }
    assert_free_of("gui", &["crate::cli"]);
}

#[test]
fn the_modules_of_the_window_make_no_circle() {
    assert_eq!(fs::read_dir(src().join("gui")).unwrap().count(), WINDOW.len() + 1);
    for (rank, module) in WINDOW.into_iter().enumerate() {
        for (path, text) in sources(&src().join("gui").join(module)) {
            let is_top = path.parent() == Some(&src().join("gui"))
                || path.ends_with(format!("gui/{module}/mod.rs"));
            let siblings = after(&text, "super::").filter(|_| is_top);
            let wrong = after(&text, "crate::gui::")
                .chain(siblings)
                .find(|used| !WINDOW[..=rank].contains(used));
            assert_eq!(wrong, None, "{}", path.display());
        }
    }
}

#[test]
fn only_the_platform_has_files_threads_and_the_clock() {
    for layer in LAYERS {
        if layer != "platform" {
            assert_free_of(layer, &["std::fs", "std::thread", "Instant", "SystemTime", "rfd::"]);
        }
        if layer != "gui" {
            assert_free_of(layer, &["egui"]);
        }
        if !["platform", "cli"].contains(&layer) {
            assert_free_of(layer, &["std::io", "std::env"]);
        }
    }
}

#[test]
fn no_view_asks_where_it_runs() {
    for module in ["draw", "view", "gui/widgets", "gui/panels", "gui/screens"] {
        assert_free_of(module, &["target_os", "target_family", "cfg!(", "HAS_PATHS"]);
    }
}

#[test]
fn no_view_can_get_round_the_hiding() {
    for module in ["view", "gui/panels", "gui/screens"] {
        assert_free_of(module, &["Engine", "Answers::", "Answers<", "cover.hides", "Source"]);
    }
    for module in ["gui/panels", "gui/screens"] {
        // Only an attempt may tell what belongs in a box.
        assert_free_of(
            module,
            &["Solver::", "right_entry", ".reason(number", "winning_seat", "form.example("],
        );
    }
}

#[test]
fn no_panel_names_a_game() {
    let general = ["Family", "samples", "with_code"];
    for (path, text) in sources(&src().join("gui/panels")) {
        let imports =
            text.split("crate::rules::").skip(1).filter_map(|rest| rest.split(';').next());
        let mut names = imports.flat_map(|names| names.split(['{', ',', '}'])).map(str::trim);
        assert_eq!(
            names.find(|name| !name.is_empty() && !general.contains(name)),
            None,
            "{}",
            path.display()
        );
    }
}

/// A third outcome must not compile until every place has said what becomes of it.
#[test]
fn outcomes_are_matched_and_not_compared() {
    assert_free_of("", &["== Outcome::", "!= Outcome::", "matches!(outcome"]);
}

/// rustfmt gives up on a statement with a longer line in it.
#[test]
fn no_line_is_past_120_columns() {
    for (path, text) in sources(&src()) {
        assert_eq!(
            text.lines().find(|line| line.chars().count() > 120),
            None,
            "{}",
            path.display()
        );
    }
}
