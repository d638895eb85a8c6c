//! What the frame loop needs of the desktop, beyond macroquad.

use std::path::Path;

use macroquad::miniquad::window;

pub use super::dialogs::has_dialog_just_closed;
pub use super::dropping::take_drop;
use super::files;
pub use super::keyboard::Keyboard;
pub use super::os::{WHEEL_NOTCH, capture_mouse, has_mouse_left};
pub use super::pacer::{Pacer, one_frame_at_a_time};
use crate::platform::letter::DrawnLetter;

pub fn density() -> f32 {
    window::dpi_scale()
}

/// The desktop has only the game's own fonts.
pub fn draw_letter(_character: char, _bold: bool, _size: f32) -> Option<DrawnLetter> {
    None
}

/// Lets a test read `state()`, where it names a file for it.
pub fn write_state_file(state: fn() -> String) {
    if let Some(path) = std::env::var_os("LIANLIANKAN_STATE_FILE") {
        files::write_whole(Path::new(&path), &state(), |_| Ok(())).ok();
    }
}
