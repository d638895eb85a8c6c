//! What a screen is. Screens turn input into actions and describe how they look; none of that
//! needs a window.

use std::ops::DerefMut;

use macroquad::math::{Rect, Vec2};

use crate::gui::Shell;
use crate::gui::widgets::{Interaction, Ui, View};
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

    /// The seconds until then.
    pub fn delay(self) -> Option<f64> {
        match self {
            Self::Now => Some(0.0),
            Self::After(seconds) => Some(seconds),
            Self::Never => None,
        }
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

/// What a screen asks of the stack.
pub enum Navigation<C> {
    Push(Box<dyn Screen<C>>),
    Pop,
    /// Back to the first screen.
    Home,
    /// The screen in use stays, and shows the top of its scrolling column.
    ScrollToTop,
}

/// The context that an application hands to its screens.
pub trait Host: DerefMut<Target = Shell> + Sized + 'static {
    /// What screens tell tests and embedding pages.
    type Report;

    /// The changes of screen that have been asked for and not yet made.
    fn navigation(&mut self) -> &mut Vec<Navigation<Self>>;
}

pub trait Screen<C: Host>: Controls<C> + 'static {
    /// What its buttons ask of it.
    type Action
    where
        Self: Sized;

    /// Whether the screen below shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether music is to be heard now.
    fn has_music(&self) -> bool {
        false
    }

    /// Its name in `state()`.
    fn name(&self) -> &'static str;

    /// Its name for the colours and scenery that it wears. With none, it has the colours of the
    /// screen below on a plain backdrop.
    fn look(&self, _cx: &C) -> Option<&'static str> {
        None
    }

    fn view(&self, ui: &mut Ui<Self::Action, C>)
    where
        Self: Sized;

    fn act(&mut self, action: Self::Action, cx: &mut C)
    where
        Self: Sized;

    /// The header's back button, or the browser's. It leads towards the first screen.
    fn back(&mut self, cx: &mut C) {
        cx.navigation().push(Navigation::Pop);
    }

    fn escape(&mut self, cx: &mut C) {
        self.back(cx);
    }

    /// Returns whether it used the key. Arrows, Enter and Space come here only while an area has
    /// the focus.
    fn key(&mut self, _key: Key, _cx: &mut C) -> bool {
        false
    }

    /// Whether letters are text here, and not shortcuts.
    fn takes_text(&self) -> bool {
        false
    }

    /// A gesture in the area that covers `area`.
    fn gesture(&mut self, _gesture: Gesture, _area: Rect, _cx: &mut C) {}

    /// Returns whether it used the text. Otherwise a share link in it is played.
    fn paste(&mut self, _text: &str, _cx: &mut C) -> bool {
        false
    }

    /// Returns whether it used the file. Otherwise it is played as a level.
    fn open(&mut self, _file: &OpenedFile, _cx: &mut C) -> bool {
        false
    }

    /// Returns whether it used all the files that came together, before each is opened by itself.
    fn open_all(&mut self, _files: &[OpenedFile], _cx: &mut C) -> bool {
        false
    }

    /// Time has passed with this screen on top. It comes before every input and frame.
    fn tick(&mut self, _seconds: f64, _cx: &mut C) {}

    /// A frame is due: the place for slices of long work.
    fn update(&mut self, _cx: &mut C) -> Wake {
        Wake::Never
    }

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut C) {}

    /// It is no longer on top, or the window has lost the focus or is closing.
    fn suspend(&mut self, _cx: &mut C) {}

    /// What it takes to open this screen again after a reload, if its name is not enough.
    fn bookmark(&self) -> Option<String> {
        None
    }

    /// Adds its part of `state()`, in layout units.
    fn report(&self, _report: &mut C::Report, _cx: &C) {}
}

/// A screen's `view` and `act` without their action type, which the stack does not know. Every
/// screen has it.
pub trait Controls<C> {
    fn describe(&self, cx: &C, interaction: &Interaction) -> View;

    /// Sends the action of the button that `describe` gave this index.
    fn press_button(&mut self, index: usize, cx: &mut C, interaction: &Interaction);
}

impl<C: Host, S: Screen<C>> Controls<C> for S {
    fn describe(&self, cx: &C, interaction: &Interaction) -> View {
        let mut ui = Ui::new(cx, interaction);
        self.view(&mut ui);
        ui.finish().0
    }

    fn press_button(&mut self, index: usize, cx: &mut C, interaction: &Interaction) {
        let mut ui = Ui::new(&*cx, interaction);
        self.view(&mut ui);
        let action = ui.finish().1.swap_remove(index);
        self.act(action, cx);
    }
}
