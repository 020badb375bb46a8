//! The `nimlab` program.

// Started from its icon, it must open no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointers. Started from a shell, this is what lets it print there;
        // otherwise it fails, and nothing is lost.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
    nimlab::run()
}
