//! What miniquad leaves undone, with a file for each system.

#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

#[cfg(not(target_os = "linux"))]
pub use not_x11::{has_mouse_left, position_of, take_dropped_text};
pub use system::{
    Events, FullScreen, MAY_LACK_DIALOGS, WHEEL_NOTCH, capture_mouse, prepare_window, screen_room,
    size_scale,
};
#[cfg(target_os = "linux")]
pub use system::{has_mouse_left, position_of, take_dropped_text};

/// What only X11 is asked.
#[cfg(not(target_os = "linux"))]
mod not_x11 {
    pub fn has_mouse_left() -> bool {
        false
    }

    pub fn take_dropped_text() -> Option<String> {
        None
    }

    /// Key codes are positions here.
    pub fn position_of(_character: char, of_key_code: Option<char>) -> Option<char> {
        of_key_code
    }
}
