//! Where a message goes when there is no window to show it.

/// A Windows program that opens no console has none to print in, unless it joins that of its shell.
pub(crate) fn join_terminal() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointers. Without a shell it fails, and nothing is lost.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Says why the window did not open, to someone on Windows who started it from its icon.
#[cfg(windows)]
pub(crate) fn alert(why: &str) {
    use windows_sys::Win32::System::Console::GetConsoleCP;
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

    let text = format!(
        "{why}\n\nNimlab also runs in a browser. Open nimlab.html, which comes in the same folder as this program."
    );
    let [text, title] =
        [&text, "Nimlab"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
    // SAFETY: both texts end in a zero, and outlive the call. With no console, the code page is 0.
    unsafe {
        if GetConsoleCP() == 0 {
            MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR);
        }
    }
}

#[cfg(not(windows))]
pub(crate) fn alert(_: &str) {}
