//! `nimlab.com`, which a Windows shell finds before `nimlab.exe` and, unlike that, waits for.

use std::process::{Command, exit};

fn main() {
    let program = std::env::current_exe().map(|own| own.with_file_name("nimlab.exe"));
    match program
        .and_then(|program| Command::new(program).args(std::env::args_os().skip(1)).status())
    {
        Ok(status) => exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!(
                "error: nimlab.exe, which belongs in the same folder, could not be started: {error}"
            );
            exit(1)
        }
    }
}
