//! Whole runs of the program, from its start to its exit.

use std::process::{Command, Stdio};

pub(crate) fn nimlab(args: &[&str]) {
    let status =
        Command::new(env!("CARGO_BIN_EXE_nimlab")).args(args).stdout(Stdio::null()).status();
    assert!(status.unwrap().success(), "{args:?}");
}

/// Each guess is true, so about a million positions are tried.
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
