//! What the frame loop needs of the desktop, beyond macroquad.

use std::path::{Path, PathBuf};

use macroquad::miniquad::window;

pub use super::dialogs::has_dialog_just_closed;
use super::files;
pub use super::keyboard::Keyboard;
pub use super::os::{WHEEL_NOTCH, capture_mouse, has_mouse_left};
pub use super::pacer::{Pacer, one_frame_at_a_time};
use crate::platform::Input;

pub fn density() -> f32 {
    window::dpi_scale()
}

/// The files that have been dropped on the window since the last call.
pub fn take_drop() -> Option<Input> {
    let dropped = macroquad::prelude::get_dropped_files();
    let paths: Vec<PathBuf> = dropped.into_iter().filter_map(|file| file.path).collect();
    match &paths[..] {
        [] => None,
        [path] => Some(files::open(path)),
        _ => Some(Input::Files(paths.iter().map(|path| files::read(path)).collect())),
    }
}

/// Lets a test read `state()`, where it names a file for it.
pub fn write_state_file(state: fn() -> String) {
    if let Some(path) = std::env::var_os("LIANLIANKAN_STATE_FILE") {
        files::write_whole(Path::new(&path), &state(), |_| Ok(())).ok();
    }
}
