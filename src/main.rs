//! The `nimlab` program.

// Started from its icon, it must open no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    nimlab::run()
}
