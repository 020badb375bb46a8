//! Whole runs of the program, from its start to its exit.

use std::process::{Command, Stdio};

pub(crate) fn nimlab(args: &[&str]) {
    let status =
        Command::new(env!("CARGO_BIN_EXE_nimlab")).args(args).stdout(Stdio::null()).status();
    assert!(status.unwrap().success(), "{args:?}");
}

/// Each guess is true, and is proved.
#[divan::bench(args = [
    "1,2; n % 3 = 0",
    "nim; a = b",
    "nim; a xor b xor c = 0",
    "moore{2}; a = b = c",
    "misere nim; a = b > 1 or a + b = 1",
    "misere 1,2; n % 3 = 1",
], sample_count = 10, sample_size = 1)]
fn check(case: &str) {
    let (rules, guess) = case.split_once("; ").unwrap();
    nimlab(&["check", rules, guess]);
}

/// The last five-member set has no period within reach, so every value is worked out.
#[divan::bench(args = [
    "period 0.376",
    "table squares --to 10^6 --summary",
    "table grundy --to 200000 --summary",
    "table 1,3,8,13,99999999 --to 10^8 --summary",
], sample_count = 5, sample_size = 1)]
fn long_tables(command: &str) {
    nimlab(&command.split(' ').collect::<Vec<_>>());
}

/// The first of each pair only finds the period. The difference is the cost of the huge pile.
#[divan::bench(args = ["period 0.16", "solve code{0.16}(10^18)+1", "period 0.56", "solve code{0.56}(10^18)+1"], sample_count = 10, sample_size = 1)]
fn huge_piles(command: &str) {
    nimlab(&command.split(' ').collect::<Vec<_>>());
}

/// Each writes a sheet and its key.
#[divan::bench(args = ["1", "2", "3"], sample_count = 10, sample_size = 1)]
fn twenty_exercises(level: &str) {
    let path = format!("{}/sheet.pdf", env!("CARGO_TARGET_TMPDIR"));
    nimlab(&["worksheet", "--count", "20", "--level", level, "-o", &path]);
}

/// The university lecture has 13 pages, which make 35 slides.
#[divan::bench(args = ["slides", "notes"], sample_count = 10, sample_size = 1)]
fn a_printed_lecture(kind: &str) {
    let path = format!("{}/lecture.pdf", env!("CARGO_TARGET_TMPDIR"));
    let lesson = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/classes/university.toml");
    nimlab(&["lesson", lesson, "--as", kind, "-o", &path]);
}
