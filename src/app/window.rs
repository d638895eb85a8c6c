//! The window: passes its events to the app in order, and draws only when something has changed.
//!
//! This is macroquad's event layer rather than its frame loop. That loop hands input over a frame
//! late, sleeps through a drop or a change of focus, and cannot rebuild a lost graphics context.

use std::cell::RefCell;

use macroquad::math::Vec2;
use macroquad::miniquad::conf::{Conf, Icon};
use macroquad::miniquad::{self, EventHandler, MouseButton, TouchPhase, window};

use super::App;
use crate::app::faces::app_icon;
use crate::gui::Wake;
use crate::gui::draw::Gpu;
use crate::platform::{self, Input, Phase, Platform, Pointer};

struct Shell {
    app: App,
    /// Absent while the graphics context is lost.
    gpu: Option<Gpu>,
    frames: u64,
    /// The most that any frame has taken.
    draw_calls: usize,
}

thread_local! {
    // A page calls in from outside the event handler, to deliver files and to read the state.
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

/// Does nothing before the game is up, or from within the game: on Windows and macOS a file dialog
/// goes on passing events to the window while the game waits for it.
fn with_shell<T>(act: impl FnOnce(&mut Shell) -> T) -> Option<T> {
    SHELL.with(|shell| shell.try_borrow_mut().ok()?.as_mut().map(act))
}

/// Opens the window, and runs the game in it. `platform` is called once the window is open.
pub fn run<P: Platform + 'static>(platform: impl FnOnce() -> P + 'static) {
    fn pixels<const BYTES: usize>(side: usize) -> [u8; BYTES] {
        app_icon(side).pixels.as_flattened().try_into().expect("four bytes a pixel")
    }
    let mut conf = Conf {
        window_title: "Lianliankan".to_owned(),
        window_width: 1280,
        window_height: 800,
        high_dpi: true,
        icon: Some(Icon { small: pixels(16), medium: pixels(32), big: pixels(64) }),
        ..Conf::default()
    };
    conf.platform.blocking_event_loop = true;
    conf.platform.linux_wm_class = "lianliankan";
    miniquad::start(conf, || {
        let shell = Shell {
            app: App::new(Box::new(platform())),
            gpu: Some(Gpu::new()),
            frames: 0,
            draw_calls: 0,
        };
        SHELL.set(Some(shell));
        deliver(None);
        Box::new(Events::default())
    });
}

/// Gives the app `input` and whatever the platform has queued, and asks for a frame.
pub fn deliver(input: Option<Input>) {
    with_shell(|shell| shell.feed(input));
    platform::host::request_frame();
}

/// `state()` as JSON.
pub fn state() -> String {
    let report = with_shell(|shell| {
        let mut report = shell.app.report();
        report.note("frames", shell.frames);
        report.note("draw_calls", shell.draw_calls);
        report
    });
    serde_json::to_string(&report).expect("a report serialises")
}

/// Stops drawing when the graphics context is lost, and starts afresh when it is back.
#[cfg(target_arch = "wasm32")]
pub fn set_graphics(are_available: bool) {
    with_shell(|shell| shell.gpu = are_available.then(Gpu::new));
}

impl Shell {
    fn feed(&mut self, input: Option<Input>) {
        self.app.resize(window::screen_size().into(), platform::host::density());
        input.into_iter().for_each(|input| self.app.input(input));
        while let Some(input) = self.app.cx.platform.poll() {
            self.app.input(input);
        }
    }

    fn draw(&mut self) -> Wake {
        self.feed(None);
        let (canvas, wake) = self.app.frame();
        if let Some(gpu) = &mut self.gpu {
            let calls = gpu.draw(&canvas, Vec2::from(window::screen_size()), self.app.scale);
            self.draw_calls = self.draw_calls.max(calls);
            self.frames += 1;
        }
        wake
    }
}

#[derive(Default)]
struct Events {
    /// The mouse button whose drag this is.
    held: Option<Pointer>,
    has_mouse: bool,
    has_just_lost_focus: bool,
}

fn pointer_event(pointer: Pointer, phase: Phase, x: f32, y: f32) {
    deliver(Some(Input::Pointer { pointer, phase, at: [x, y] }));
}

fn pointer_of(button: MouseButton) -> Pointer {
    if button == MouseButton::Left { Pointer::Mouse } else { Pointer::OtherButton }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {
        if std::mem::take(&mut self.has_just_lost_focus) {
            deliver(Some(Input::Suspend));
        }
        platform::host::begin_frame();
        let wake = with_shell(Shell::draw).unwrap_or(Wake::Never);
        let delay = match wake {
            Wake::Now => Some(0.0),
            Wake::After(seconds) => Some(seconds),
            Wake::Never => None,
        };
        platform::host::end_frame(delay, state);
    }

    fn resize_event(&mut self, _width: f32, _height: f32) {
        deliver(None);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        pointer_event(self.held.unwrap_or(Pointer::Mouse), Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.held = Some(pointer_of(button));
        pointer_event(pointer_of(button), Phase::Down, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.held = None;
        pointer_event(pointer_of(button), Phase::Up, x, y);
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        deliver(Some(Input::Wheel((y / platform::host::WHEEL_NOTCH).clamp(-3.0, 3.0))));
    }

    fn mouse_enter_event(&mut self, _button: MouseButton, _x: f32, _y: f32) {
        self.has_mouse = true;
        deliver(None);
    }

    // On X11 an event that asks for no frame can hold back the frame of the click behind it.
    #[cfg(target_os = "linux")]
    fn raw_mouse_motion(&mut self, _dx: f32, _dy: f32) {
        if self.has_mouse {
            deliver(None);
        }
    }

    #[cfg(target_os = "linux")]
    fn key_up_event(&mut self, _code: miniquad::KeyCode, _mods: miniquad::KeyMods) {
        deliver(None);
    }

    fn mouse_leave_event(&mut self) {
        self.has_mouse = false;
        deliver(Some(Input::PointerLeft));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        pointer_event(Pointer::Finger(id), phase, x, y);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn char_event(&mut self, character: char, mods: miniquad::KeyMods, _repeat: bool) {
        deliver(platform::host::typed(character, mods));
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn key_down_event(&mut self, code: miniquad::KeyCode, mods: miniquad::KeyMods, _repeat: bool) {
        deliver(platform::host::pressed(code, mods));
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn files_dropped_event(&mut self) {
        deliver(Some(platform::host::dropped()));
    }

    fn window_minimized_event(&mut self) {
        if platform::host::is_focus_news_stale() {
            return deliver(None);
        }
        // X11 can take the focus and give it back in one breath, so there the next frame decides.
        self.has_just_lost_focus = cfg!(target_os = "linux");
        deliver((!self.has_just_lost_focus).then_some(Input::Suspend));
    }

    fn window_restored_event(&mut self) {
        self.has_just_lost_focus = false;
        deliver(None);
    }

    fn quit_requested_event(&mut self) {
        deliver(Some(Input::Suspend));
    }
}
