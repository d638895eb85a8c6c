//! macroquad's frame loop. It draws when something has changed or is due, and rests in between.

use std::cell::RefCell;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::math::Vec2;
use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::{self, window};
use macroquad::window::next_frame;

use super::App;
use super::board::faces::app_icon;
use crate::gui::Wake;
use crate::gui::art::Art;
use crate::gui::draw::{MESH_INDICES, MESH_VERTICES, Renderer};
use crate::platform::host::{self, Pacer};
use crate::platform::{Input, Platform, Queue};

/// Runs the game until its window is closed.
pub async fn frame_loop(platform: impl Platform + 'static, art: Art) {
    RUNNING.set(Some(Running::new(platform, art)));
    let mut renderer = Renderer::new();
    let mut pacer = Pacer::new();
    prevent_quit();
    loop {
        let take_input = || with_running(Running::take_input) || is_quit_requested();
        #[cfg(not(target_arch = "wasm32"))]
        pacer.rest(take_input, play_music);
        // A page calls `play_music` from a timer of its own.
        #[cfg(target_arch = "wasm32")]
        pacer.rest(take_input);
        if is_quit_requested() {
            break;
        }
        let wake = with_running(|running| running.draw(&mut renderer));
        pacer.plan_frame(wake.delay());
        #[cfg(not(target_arch = "wasm32"))]
        host::write_state_file(state);
        next_frame().await;
    }
    deliver(Some(Input::Suspend));
    RUNNING.set(None);
}

/// A window of `size`, in which macroquad draws a frame only after input or when asked to.
pub fn config([window_width, window_height]: [i32; 2]) -> Conf {
    fn icon<const BYTES: usize>(side: usize) -> [u8; BYTES] {
        app_icon(side).pixels.as_flattened().try_into().expect("four bytes a pixel")
    }
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Lianliankan".to_owned(),
            window_width,
            window_height,
            high_dpi: true,
            icon: Some(Icon { small: icon(16), medium: icon(32), big: icon(64) }),
            platform: miniquad::conf::Platform {
                blocking_event_loop: true,
                linux_wm_class: "lianliankan",
                ..Default::default()
            },
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        draw_call_vertex_capacity: MESH_VERTICES,
        draw_call_index_capacity: MESH_INDICES,
        ..Conf::default()
    }
}

/// Gives the app what has been queued, and then `input`. A page does this between frames.
pub fn deliver(input: Option<Input>) {
    with_running(|running| {
        running.take_input();
        if let Some(input) = input {
            running.app.input(input);
        }
    });
}

/// Returns the seconds until it must be called again, if any music is playing.
pub fn play_music() -> Option<f64> {
    with_running(|running| running.app.play_music().delay())
}

/// `state()` as JSON.
pub fn state() -> String {
    let report = with_running(|running| {
        let mut report = running.app.report();
        report.note("frames", running.frames);
        report.note("draw_calls", running.most_draw_calls);
        report
    });
    serde_json::to_string(&report).expect("a report serialises")
}

/// The app in its window.
struct Running {
    app: App,
    queue: Queue,
    /// In device pixels.
    size: Vec2,
    frames: u64,
    most_draw_calls: usize,
}

thread_local! {
    // The loop cannot own it, since a page calls in between frames.
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
}

fn with_running<T>(act: impl FnOnce(&mut Running) -> T) -> T {
    RUNNING.with_borrow_mut(|running| act(running.as_mut().expect("the loop has started")))
}

impl Running {
    fn new(platform: impl Platform + 'static, art: Art) -> Self {
        let app = App::new(Box::new(platform), art);
        Self { app, queue: Queue::new(), size: Vec2::ZERO, frames: 0, most_draw_calls: 0 }
    }

    /// Passes on all that has happened, in order. Returns whether anything has.
    fn take_input(&mut self) -> bool {
        let size = Vec2::from(window::screen_size());
        let is_resized = std::mem::replace(&mut self.size, size) != size;
        self.app.resize(size, host::density());
        if is_resized {
            self.app.cx.platform.keep_window_size(size.into());
        }
        self.app.take_answers();
        let inputs = self.queue.take();
        let has_input = !inputs.is_empty();
        for input in inputs {
            self.app.input(input);
        }
        is_resized || has_input
    }

    /// Returns when the next frame is due.
    fn draw(&mut self, renderer: &mut Renderer) -> Wake {
        let (canvas, wake) = self.app.frame();
        let draw_calls = renderer.draw(&canvas, self.size, self.app.scale);
        self.most_draw_calls = self.most_draw_calls.max(draw_calls);
        self.frames += 1;
        self.queue.use_input_method(self.app.stack.screen().style().takes_text);
        wake
    }
}
