//! Exports, as other people's programs read them.
//!
//! These need `qpdf`, Poppler's `pdftotext` and `pdflatex`, so they run only with `--ignored`.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::{answer, in_project};

/// Each command, with words that every file from it must show.
fn commands() -> Vec<(Vec<String>, &'static str)> {
    let words = |line: &str| Vec::from_iter(line.split(' ').map(String::from));
    let lesson = |file: &str, printout: &str| {
        vec!["lesson".into(), in_project(file), "--as".into(), printout.into()]
    };
    let mut worksheet = words("worksheet --count 16 --title");
    worksheet.push("50% of #1 & {more}".into());

    vec![
        (words("figure 3 5 7 --view xor"), "Nim-sum"),
        (words("figure wythoff(9,4) --view plot"), "10"),
        (worksheet, "50% of #1 & {more}"),
        (lesson("tests/data/every-page.toml", "slides"), "wins"),
        (lesson("assets/classes/university.toml", "slides"), "Theorem"),
        (lesson("assets/classes/university.toml", "handout"), "Theorem"),
        (lesson("tests/data/lesson-2.toml", "notes"), "PRIVATE: ask first."),
        (lesson("tests/data/lesson-2.toml", "sheet"), "Prove that"),
    ]
}

/// Every file that a command writes: a sheet comes with its key.
fn files_from(command: &[String], folder: &Path, extension: &str) -> Vec<PathBuf> {
    let output = folder.join("out").with_extension(extension);
    let mut arguments: Vec<&str> = command.iter().map(String::as_str).collect();
    arguments.extend(["-o", output.to_str().unwrap()]);
    answer(&arguments);

    let files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.contains(&output));
    files
}

fn printed_by(program: &mut Command) -> String {
    let output = program.output().unwrap_or_else(|error| panic!("{program:?}: {error}"));
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaints.is_empty(), "{program:?}: {printed}{complaints}");
    printed
}

fn text_in(pdf: &Path) -> String {
    printed_by(Command::new("pdftotext").arg(pdf).arg("-"))
}

#[test]
#[ignore = "needs qpdf and pdftotext"]
fn each_pdf_is_sound_and_its_text_can_be_searched() {
    for (command, words) in commands() {
        let folder = tempfile::tempdir().unwrap();
        for pdf in files_from(&command, folder.path(), "pdf") {
            printed_by(Command::new("qpdf").arg("--check").arg(&pdf));
            let text = text_in(&pdf);
            assert!(text.contains(words), "{command:?}: {text}");
        }
    }
}

#[test]
#[ignore = "needs pdflatex and pdftotext"]
fn each_latex_file_compiles_with_no_letter_missing() {
    for (command, words) in commands() {
        let folder = tempfile::tempdir().unwrap();
        for source in files_from(&command, folder.path(), "tex") {
            let mut latex = Command::new("pdflatex");
            latex.args(["-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape"]);
            printed_by(latex.arg(&source).current_dir(folder.path()));

            let log = std::fs::read(source.with_extension("log")).unwrap();
            assert!(!String::from_utf8_lossy(&log).contains("Missing character"), "{command:?}");
            let text = text_in(&source.with_extension("pdf"));
            assert!(text.contains(words), "{command:?}: {text}");
        }
    }
}
