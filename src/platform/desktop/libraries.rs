//! What the window loads from the system as it opens.

/// The name of a keyboard library that is not installed. winit would panic without it.
#[cfg(target_os = "linux")]
pub(crate) fn missing_library() -> Option<&'static str> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    let is_x11 = !is_wayland && is_set("DISPLAY");
    if is_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return Some("libxkbcommon-x11");
    }
    ((is_wayland || is_x11) && xkbcommon_dl::xkbcommon_option().is_none()).then_some("libxkbcommon")
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn missing_library() -> Option<&'static str> {
    None
}
