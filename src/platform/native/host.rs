//! What the desktop's window needs beyond miniquad: frame pacing, and the meaning of keys.

use std::cell::Cell;
use std::path::Path;
use std::time::{Duration, Instant};

use lianliankan::internal::text::Message;
use macroquad::miniquad::{KeyCode, KeyMods, window};

use super::files;
use crate::platform::{Input, Key};

/// What miniquad reports for one notch of the wheel.
pub const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    30.0
} else {
    1.0
};

/// The desktop has no timed wake-up, so while waiting for a moment it looks for input this often.
const WAITING_FRAME: Duration = Duration::from_millis(51);
/// Where the driver does not wait for the display, this keeps an animation from taking a core.
const SHORTEST_FRAME: Duration = Duration::from_millis(7);
/// On X11 a blocked loop can hold a frame back, so it is not left to block just after input.
const LINGER: Duration = Duration::from_millis(300);

thread_local! {
    static LAST_FRAME: Cell<Instant> = Cell::new(Instant::now());
    static LAST_INPUT: Cell<Instant> = Cell::new(Instant::now());
    static LAST_DIALOG: Cell<Option<Instant>> = const { Cell::new(None) };
    static FRAME_LENGTH: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

pub fn density() -> f32 {
    window::dpi_scale()
}

/// Asks for a frame at once, since something has happened.
pub fn request_frame() {
    LAST_INPUT.set(Instant::now());
    FRAME_LENGTH.set(SHORTEST_FRAME);
    window::schedule_update();
}

pub fn begin_frame() {
    std::thread::sleep(FRAME_LENGTH.get().saturating_sub(LAST_FRAME.get().elapsed()));
    LAST_FRAME.set(Instant::now());
}

/// `delay` is the seconds until the next frame is due, if one is.
pub fn end_frame(delay: Option<f64>, state: fn() -> String) {
    FRAME_LENGTH.set(if delay == Some(0.0) { SHORTEST_FRAME } else { WAITING_FRAME });
    if delay.is_some() || LAST_INPUT.get().elapsed() < LINGER {
        window::schedule_update();
    }
    if let Some(path) = std::env::var_os("LIANLIANKAN_STATE_FILE") {
        files::write_whole(Path::new(&path), &state(), |_| Ok(())).ok();
    }
}

pub(super) fn note_dialog_closed() {
    LAST_DIALOG.set(Some(Instant::now()));
}

/// Events wait while a file dialog is up, so the focus that it took is reported after it has gone.
pub fn is_focus_news_stale() -> bool {
    LAST_DIALOG.get().is_some_and(|closed| closed.elapsed() < Duration::from_secs(1))
}

fn is_command(mods: KeyMods) -> bool {
    // Windows reports AltGr as Ctrl with Alt.
    mods.logo || mods.ctrl && !mods.alt
}

pub fn typed(character: char, mods: KeyMods) -> Option<Input> {
    // macOS types its function keys as these characters.
    let is_text = !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character);
    (is_text && !is_command(mods)).then_some(Input::Key(Key::Char(character)))
}

pub fn pressed(code: KeyCode, mods: KeyMods) -> Option<Input> {
    let letter = char::from_u32(code as u32).filter(|c| c.is_ascii_uppercase() && is_command(mods));
    Some(Input::Key(match code {
        KeyCode::V if is_command(mods) => return window::clipboard_get().map(Input::Paste),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab if mods.shift => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::F1 => Key::F1,
        _ if mods.shift => Key::Command(letter?),
        _ => Key::Command(letter?.to_ascii_lowercase()),
    }))
}

/// On X11 miniquad passes on only plain paths to files, not a folder or a `file://` address.
pub fn dropped() -> Input {
    let path = window::dropped_file_path(0);
    path.map_or(Input::Failed(Message::new("app.bad-drop")), |path| files::open(&path))
}
