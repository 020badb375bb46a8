//! Tests of the built program and of the source tree.

mod command_line;
mod documents;
mod files;
mod layers;
mod library;

use std::process::Command;

fn in_project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn nimlab(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimlab"));
    command
        .args(args)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

fn answer(args: &[&str]) -> String {
    let output = nimlab(args).output().unwrap();
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stderr)),
        (Some(0), "".into()),
        "{args:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(args: &[&str], status: i32) -> String {
    let output = nimlab(args).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{args:?}");
    String::from_utf8(output.stderr).unwrap()
}
