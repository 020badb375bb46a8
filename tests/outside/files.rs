//! The commands that write files, and the examples in the docs.

use std::fs;
use std::path::Path;

use super::{answer, in_project, nimlab, refusal};

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn figure_writes_each_format() {
    let folder = tempfile::tempdir().unwrap();
    for (view, name, start) in [
        ("board", "a.svg", "<svg"),
        ("xor", "b.PNG", "\u{fffd}PNG"),
        ("mex", "c.pdf", "%PDF"),
        ("graph", "d.tex", "\\documentclass"),
        ("plot", "e.svg", "<svg"),
    ] {
        let path = folder.path().join(name);
        answer(&["figure", "2", "3", "--view", view, "-o", path.to_str().unwrap()]);
        assert!(String::from_utf8_lossy(&fs::read(path).unwrap()).starts_with(start), "{name}");
    }
    assert_eq!(names(folder.path()).len(), 5);
}

#[test]
fn worksheet_writes_its_key_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["week.1.pdf", "week.1.tex"] {
        let path = folder.path().join(name);
        answer(&[
            "worksheet",
            "--topic",
            "mex,SUM",
            "--count",
            "3",
            "--versions",
            "2",
            "--paper",
            "Letter",
            "--title",
            "50% of a_b",
            "-o",
            path.to_str().unwrap(),
        ]);
    }
    assert_eq!(
        names(folder.path()),
        ["week.1-key.pdf", "week.1-key.tex", "week.1.pdf", "week.1.tex"]
    );
    let sheet = fs::read_to_string(folder.path().join("week.1.tex")).unwrap();
    assert_eq!(
        [r"50\% of a\_b", r"\begin{exercise}", "Version B", "Answer"]
            .map(|text| sheet.matches(text).count()),
        [2, 6, 1, 0]
    );
}

#[test]
fn a_refusal_leaves_no_file_behind() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::create_dir(path("sheet-key.pdf")).unwrap();
    for (command, name, status, words) in [
        ("figure 3 --view board", "a.jpg", 2, ".svg, .png, .pdf or .tex"),
        ("figure 3 --view board", "none/a.svg", 1, "could not be written"),
        ("figure misere kayles(5) --view xor", "a.svg", 2, "no XOR grid"),
        ("figure hackenbush(0-1) --view plot", "a.svg", 2, "no plot"),
        ("figure 3 5 --view plot --to 10^6", "a.svg", 3, "limit"),
        ("worksheet", "a.svg", 2, ".pdf or .tex"),
        ("worksheet --count 0", "a.pdf", 2, "at least 1"),
        ("worksheet --count 10^9", "a.pdf", 3, "limit of 200"),
        ("worksheet --topic mexx", "a.pdf", 2, "mex"),
        ("worksheet --level 4", "a.pdf", 2, "1, 2 or 3"),
        ("worksheet --count 1", "sheet.pdf", 1, "sheet-key.pdf could not be written"),
    ] {
        let output = path(name);
        let message =
            refusal(&command.split(' ').chain(["-o", &output]).collect::<Vec<_>>(), status);
        assert!(message.contains(words), "{command}: {message}");
    }
    assert_eq!(names(folder.path()), ["sheet-key.pdf"]);
}

#[cfg(unix)]
#[test]
fn the_desktop_entry_starts_this_program() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        nimlab(&["desktop-entry"])
            .env("XDG_DATA_HOME", folder.path())
            .output()
            .unwrap()
            .status
            .success()
    );
    let entry = fs::read_to_string(folder.path().join("applications/nimlab.desktop")).unwrap();
    assert!(
        entry.lines().any(|line| line.starts_with("Exec=\"/") && line.ends_with("/nimlab\" %f")),
        "{entry}"
    );
    assert_eq!(names(&folder.path().join("icons/hicolor/256x256/apps")), ["nimlab.png"]);
}

/// Each `$ nimlab …` in the docs runs, and prints the JSON under it if some is given.
#[test]
fn the_examples_in_the_docs_are_true() {
    let (root, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let pages = names(&root.join("docs"))
        .into_iter()
        .filter(|name| name.ends_with(".md"))
        .map(|name| root.join("docs").join(name));
    let docs: String = pages
        .chain([root.join("README.md")])
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let lines: Vec<&str> = docs.lines().map(str::trim).collect();
    let examples: Vec<_> = lines
        .windows(2)
        .filter_map(|pair| Some((pair[0].strip_prefix("$ nimlab ")?, pair[1])))
        .collect();
    assert!(examples.len() > 5);
    for (command, next) in examples {
        let words = command.split('\'').enumerate().flat_map(|(index, text)| {
            if index % 2 == 1 { vec![text] } else { text.split_whitespace().collect() }
        });
        let output =
            nimlab(&words.collect::<Vec<_>>()).current_dir(folder.path()).output().unwrap();
        assert!(
            output.status.success()
                && (!next.starts_with('{') || output.stdout.trim_ascii() == next.as_bytes()),
            "{command}"
        );
    }
}

#[cfg(unix)]
#[test]
fn links_are_written_through_and_leftovers_are_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let [soft, hard, target, left] = ["soft.svg", "hard.svg", "target.svg", ".nimlab-abc.part"]
        .map(|name| folder.path().join(name));
    std::fs::File::create(&left).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    std::os::unix::fs::symlink("target.svg", &soft).unwrap();
    answer(&["figure", "3", "--view", "board", "-o", soft.to_str().unwrap()]);
    assert!(soft.is_symlink() && target.is_file() && !left.exists());
    std::fs::hard_link(&target, &hard).unwrap();
    answer(&["figure", "77", "--view", "board", "-o", hard.to_str().unwrap()]);
    assert!(std::fs::read_to_string(target).unwrap().contains("nim(77)"));
}

#[test]
fn open_refuses_a_lesson_that_cannot_be_read() {
    assert!(refusal(&["open", "no-such-lesson.toml"], 2).contains("could not be read"));
}

// Elsewhere the display cannot be taken away, so a window would open and wait.
#[cfg(target_os = "linux")]
#[test]
fn a_lesson_file_alone_is_opened() {
    assert!(refusal(&["no-such-lesson.toml"], 2).contains("could not be read"));
}

#[test]
fn a_lesson_is_printed_as_each_kind() {
    let (folder, lesson) = (tempfile::tempdir().unwrap(), in_project("tests/data/lesson-2.toml"));
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for (kind, name, start) in [
        ("slides", "a.tex", "\\documentclass[aspectratio=169]{beamer}"),
        ("Handout", "b.pdf", "%PDF"),
        ("sheet", "c.pdf", "%PDF"),
    ] {
        answer(&["lesson", &lesson, "--as", kind, "-o", &path(name)]);
        assert!(fs::read(path(name)).unwrap().starts_with(start.as_bytes()), "{kind}");
    }
    assert!(refusal(&["lesson", &lesson, "--as", "slides"], 2).contains("--output"));
    assert!(
        refusal(&["lesson", &lesson, "--as", "slides", "-o", &path("d.png")], 2)
            .contains(".pdf or .tex")
    );
    assert_eq!(names(folder.path()), ["a.tex", "b.pdf", "c-key.pdf", "c.pdf"]);
}

#[test]
fn marks_names_a_bad_file_and_marks_the_rest() {
    let [lesson, hand_in, other] = [
        "assets/classes/school-homework.toml",
        "tests/data/hand-in-1.json",
        "assets/classes/university.toml",
    ]
    .map(in_project);
    assert!(
        answer(&["marks", &lesson, &hand_in])
            .contains("Pupil A   ✓ (✓)   ✗   –   …   ✓   ¶  3 of 6")
    );
    let output = nimlab(&["marks", &lesson, &hand_in, "missing.json", "--csv"]).output().unwrap();
    let [table, warning] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success() && warning.contains("missing.json could not be read"));
    assert!(
        table.starts_with("\u{feff}Name,Right,Out of,Q1. ")
            && table.contains("\nPupil A,3,6,right,corrected,")
    );
    let folder = tempfile::tempdir().unwrap();
    let workbook = folder.path().join("marks.XLSX");
    answer(&["marks", &lesson, &hand_in, "-o", workbook.to_str().unwrap()]);
    assert!(fs::read(workbook).unwrap().starts_with(b"PK"));
    assert!(refusal(&["marks", &lesson, &hand_in, "-o", "a.pdf"], 2).contains(".xlsx or .csv"));
    assert!(refusal(&["marks", &other, &hand_in], 2).contains("another lesson"));

    let large = tempfile::NamedTempFile::new().unwrap();
    large.as_file().set_len(1 << 20).unwrap();
    let many = [&["marks", &lesson][..], &[large.path().to_str().unwrap(); 65]].concat();
    assert!(refusal(&many, 2).contains("limit of 64 MiB"));
}

#[test]
fn the_labelling_proof_takes_the_positions_that_the_manual_says() {
    assert!(answer(&["prove", "labelling", "5", "7"]).contains("33 positions"));
    assert!(refusal(&["prove", "labelling", "40"], 2).contains("48 positions and 240 arrows"));
}
