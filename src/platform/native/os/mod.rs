//! What miniquad leaves undone, for each system. All three files offer the same names.

#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::{
    Events, FullScreen, MAY_LACK_DIALOGS, WHEEL_NOTCH, capture_mouse, has_mouse_left, position_of,
    prepare_window, screen_room, size_scale, take_dropped_text,
};
