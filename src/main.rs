//! The `nimlab` program.

fn main() -> std::process::ExitCode {
    nimlab::run()
}
