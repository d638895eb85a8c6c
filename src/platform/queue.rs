//! macroquad's queue of input. Unlike its `is_mouse_button_pressed`, the queue keeps every click
//! of a slow frame, in order.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{MouseButton, is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, TouchPhase, window};
#[cfg(not(target_arch = "wasm32"))]
use macroquad::miniquad::{KeyCode, KeyMods};

use super::host;
use super::input::{Input, Phase, Pointer};

pub struct Queue {
    subscriber: usize,
    inputs: Vec<Input>,
    /// Where the mouse is in the window, if it is.
    mouse: Option<[f32; 2]>,
    /// The mouse button whose drag this is.
    held: Option<MouseButton>,
    uses_input_method: bool,
    #[cfg(not(target_arch = "wasm32"))]
    keyboard: host::Keyboard,
}

impl Queue {
    pub fn new() -> Self {
        // Otherwise each tap would arrive twice.
        simulate_mouse_with_touch(false);
        window::set_ime_enabled(false);
        Self {
            subscriber: register_input_subscriber(),
            inputs: Vec::new(),
            mouse: None,
            held: None,
            uses_input_method: false,
            #[cfg(not(target_arch = "wasm32"))]
            keyboard: host::Keyboard::default(),
        }
    }

    /// What has happened since the last call.
    pub fn take(&mut self) -> Vec<Input> {
        let was_dragging = self.held.is_some();
        repeat_all_miniquad_input(self, self.subscriber);
        // On X11 a button released outside is never reported, so macroquad lets go at the edge.
        if let Some(button) = self.held.take_if(|button| !is_mouse_button_down(*button)) {
            self.mouse_event(button, Phase::Cancel, self.mouse.unwrap_or_default());
        }
        if self.held.is_some() != was_dragging {
            host::capture_mouse(!was_dragging);
        }
        if self.mouse.take_if(|_| host::has_mouse_left()).is_some() {
            self.inputs.push(Input::PointerLeft);
        }
        #[cfg(not(target_arch = "wasm32"))]
        self.inputs.extend(host::take_drop());
        std::mem::take(&mut self.inputs)
    }

    /// An input method swallows the letters that are shortcuts, so it is on only for text.
    pub fn use_input_method(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.uses_input_method, is_wanted) != is_wanted {
            window::set_ime_enabled(is_wanted);
        }
    }

    fn mouse_event(&mut self, button: MouseButton, phase: Phase, at: [f32; 2]) {
        let pointer =
            if button == MouseButton::Left { Pointer::Mouse } else { Pointer::OtherButton };
        self.mouse = Some(at);
        self.inputs.push(Input::Pointer { pointer, phase, at });
    }
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse_event(self.held.unwrap_or(MouseButton::Left), Phase::Move, [x, y]);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.held = Some(button);
        self.mouse_event(button, Phase::Down, [x, y]);
    }

    // macroquad also sends this, with an unknown button, when the mouse enters the window.
    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.held.take_if(|held| *held == button);
        self.mouse_event(button, Phase::Up, [x, y]);
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.inputs.push(Input::Wheel((y / host::WHEEL_NOTCH).clamp(-3.0, 3.0)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.inputs.push(Input::Pointer { pointer: Pointer::Finger(id), phase, at: [x, y] });
    }

    // A page reads its own keys, and reports its own loss of focus.
    #[cfg(not(target_arch = "wasm32"))]
    fn char_event(&mut self, character: char, mods: KeyMods, _repeat: bool) {
        self.inputs.extend(self.keyboard.typed(character, mods));
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _repeat: bool) {
        self.inputs.extend(self.keyboard.pressed(code, mods));
    }

    /// The window has lost the focus.
    #[cfg(not(target_arch = "wasm32"))]
    fn window_minimized_event(&mut self) {
        if !host::has_dialog_just_closed() {
            self.inputs.push(Input::Suspend);
        }
    }

    // A window manager can take the focus and give it back at once, as for its own shortcuts.
    #[cfg(target_os = "linux")]
    fn window_restored_event(&mut self) {
        self.inputs.pop_if(|last| matches!(last, Input::Suspend));
    }
}
