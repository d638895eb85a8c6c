//! Windows.

use std::time::Duration;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, RECT, WAIT_TIMEOUT};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, GetWindowRect, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT,
    SM_CXFULLSCREEN, SM_CYFULLSCREEN, SetProcessDPIAware,
};

/// What miniquad reports for one notch of the wheel.
pub const WHEEL_NOTCH: f32 = 120.0;
pub const MAY_LACK_DIALOGS: bool = false;

fn handle() -> HWND {
    // SAFETY: with no current context each gives null, which the calls here all refuse.
    unsafe { WindowFromDC(wglGetCurrentDC()) }
}

/// What a window's size is given in, per layout unit.
pub fn size_scale() -> f32 {
    // SAFETY: neither takes anything. Until the first is called, every screen has 96 dots an inch.
    let dpi = unsafe {
        SetProcessDPIAware();
        GetDpiForSystem()
    };
    dpi as f32 / 96.0
}

/// The largest size that a window should open at.
pub fn screen_room() -> Option<[f32; 2]> {
    // SAFETY: an unknown number gives zero.
    let room = [SM_CXFULLSCREEN, SM_CYFULLSCREEN].map(|side| unsafe { GetSystemMetrics(side) });
    room.iter().all(|side| *side > 0).then(|| room.map(|side| side as f32))
}

/// Refuses drops: miniquad never reports a dropped file, and aborts on a dropped folder.
pub fn prepare_window() {
    // SAFETY: the handle is the window's, or null.
    unsafe { DragAcceptFiles(handle(), 0) };
}

/// While captured, the mouse is followed outside the window, so a drag released there ends.
pub fn capture_mouse(is_captured: bool) {
    // SAFETY: the handle is the window's, or null.
    unsafe {
        if is_captured {
            SetCapture(handle());
        } else {
            ReleaseCapture();
        }
    }
}

/// Filling the screen. miniquad leaves the window that large afterwards, so this puts it back.
pub struct FullScreen {
    corner: [i32; 2],
    size: (f32, f32),
}

impl FullScreen {
    pub fn enter() -> Option<Self> {
        let mut frame = RECT::default();
        // SAFETY: the handle is the window's, or null, and `frame` outlives the call.
        if unsafe { GetWindowRect(handle(), &raw mut frame) } == 0 {
            return None;
        }
        window::set_fullscreen(true);
        Some(Self { corner: [frame.left, frame.top], size: window::screen_size() })
    }

    pub fn leave(self) {
        let Self { corner: [left, top], size: (width, height) } = self;
        window::set_fullscreen(false);
        window::set_window_size(width as u32, height as u32);
        // miniquad casts these back, so a corner left of the main screen survives.
        window::set_window_position(left.cast_unsigned(), top.cast_unsigned());
    }
}

/// The thread's messages.
pub struct Events;

impl Events {
    #[expect(clippy::unnecessary_wraps, reason = "X11 may have none")]
    pub fn of_window() -> Option<Self> {
        Some(Self)
    }

    /// Waits for an event, for at most `limit`, and returns whether one is ready.
    #[expect(clippy::unused_self, reason = "X11 has a connection")]
    pub fn wait(&self, limit: Option<Duration>) -> bool {
        const FOR_EVER: u32 = u32::MAX;
        let milliseconds =
            limit.map_or(FOR_EVER, |limit| (limit.as_secs_f64() * 1e3).ceil() as u32);
        let no_handles = std::ptr::null();
        // SAFETY: it is given no handles, and told so.
        let outcome = unsafe {
            MsgWaitForMultipleObjectsEx(
                0,
                no_handles,
                milliseconds,
                QS_ALLINPUT,
                MWMO_INPUTAVAILABLE,
            )
        };
        outcome != WAIT_TIMEOUT
    }
}
