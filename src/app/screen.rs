//! What a screen is. Screens turn input into actions and describe how they look; none of that
//! needs a window.

use std::any::Any;

use macroquad::math::{Rect, Vec2};

use super::context::Context;
use super::report::Report;
use super::ui::Ui;
use crate::platform::{Key, OpenedFile};

/// When a screen next needs a frame, if no input comes first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Wake {
    Now,
    After(f64),
    Never,
}

impl Wake {
    pub fn now_if(is_busy: bool) -> Self {
        if is_busy { Self::Now } else { Self::Never }
    }

    pub fn sooner(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
}

/// What a pointer does within an area.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Press {
        at: Vec2,
        is_touch: bool,
    },
    /// It has moved further than a tap would.
    Drag {
        from: Vec2,
        to: Vec2,
    },
    Release {
        at: Vec2,
        is_touch: bool,
        is_tap: bool,
    },
    /// A pinch, a wheel, or a drag with the other mouse buttons.
    Zoom {
        centre: Vec2,
        factor: f32,
        shift: Vec2,
    },
}

pub trait Screen: Any {
    /// What its buttons, and the dialogs it opens, ask of it.
    type Action: 'static;

    /// Whether the screen below shows through.
    const IS_OVERLAY: bool = false;

    /// Its name in `state()`.
    fn name(&self) -> &'static str;

    fn view(&self, ui: &mut Ui<Self::Action>);

    fn act(&mut self, action: Self::Action, cx: &mut Context);

    /// Escape, or the header's back button.
    fn back(&mut self, cx: &mut Context) {
        cx.pop();
    }

    /// Returns whether it used the key. Arrows, Enter and Space come here only while an area has
    /// the focus.
    fn key(&mut self, _key: Key, _cx: &mut Context) -> bool {
        false
    }

    /// A gesture in the area that covers `area`.
    fn gesture(&mut self, _gesture: Gesture, _area: Rect, _cx: &mut Context) {}

    /// Returns whether it used the text. Otherwise a share link in it is played.
    fn paste(&mut self, _text: &str, _cx: &mut Context) -> bool {
        false
    }

    /// Returns whether it used the file. Otherwise it is played as a level.
    fn open(&mut self, _file: &OpenedFile, _cx: &mut Context) -> bool {
        false
    }

    /// Time has passed with this screen on top. It comes before every input and frame.
    fn tick(&mut self, _seconds: f64, _cx: &mut Context) {}

    /// A frame is due: the place for slices of long work.
    fn update(&mut self, _cx: &mut Context) -> Wake {
        Wake::Never
    }

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Context) {}

    /// It is no longer on top, or the window has lost the focus or is closing.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// Adds its part of `state()`, in layout units.
    fn report(&self, _report: &mut Report, _cx: &Context) {}
}
