//! macOS.

use std::time::Duration;

use macroquad::miniquad::window;
use objc2::MainThreadMarker;
use objc2::rc::{Retained, autoreleasepool};
use objc2_app_kit::{NSApplication, NSEventMask};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSRunLoop};

/// What miniquad reports for one notch of the wheel.
pub const WHEEL_NOTCH: f32 = 30.0;
pub const MAY_LACK_DIALOGS: bool = false;

/// A drop, or Quit in the Dock, is handled during a wait and does not end it. So no wait is longer.
const LONGEST_WAIT: Duration = Duration::from_millis(200);

/// What a window's size is given in, per layout unit. Here it is points.
pub fn size_scale() -> f32 {
    1.0
}

/// The system itself fits a new window to the screen.
pub fn screen_room() -> Option<[f32; 2]> {
    None
}

pub fn prepare_window() {}

/// The system follows a drag outside the window by itself.
pub fn capture_mouse(_is_captured: bool) {}

/// Filling the screen.
pub struct FullScreen;

impl FullScreen {
    #[expect(clippy::unnecessary_wraps, reason = "it can fail elsewhere")]
    pub fn enter() -> Option<Self> {
        window::set_fullscreen(true);
        Some(Self)
    }

    #[expect(clippy::unused_self, reason = "elsewhere it holds the way back")]
    pub fn leave(self) {
        window::set_fullscreen(false);
    }
}

/// The application's events.
pub struct Events(Retained<NSApplication>);

impl Events {
    pub fn of_window() -> Option<Self> {
        MainThreadMarker::new().map(|main| Self(NSApplication::sharedApplication(main)))
    }

    /// Waits for an event, for at most `limit`, and returns whether to stop waiting. It may give
    /// up sooner.
    pub fn wait(&self, limit: Option<Duration>) -> bool {
        autoreleasepool(|_| {
            // The system asked for this frame itself, as in a resize, and is waiting for it.
            if NSRunLoop::currentRunLoop().currentMode().is_some() {
                return true;
            }
            let limit = limit.unwrap_or(LONGEST_WAIT).min(LONGEST_WAIT);
            let until = NSDate::dateWithTimeIntervalSinceNow(limit.as_secs_f64());
            // SAFETY: it is a constant of Foundation's.
            let mode = unsafe { NSDefaultRunLoopMode };
            let any = NSEventMask::Any;
            self.0
                .nextEventMatchingMask_untilDate_inMode_dequeue(any, Some(&until), mode, false)
                .is_some()
        })
    }
}
