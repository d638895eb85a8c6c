//! What a screen is. Screens turn input into actions and describe how they look; none of that
//! needs a window.

use std::any::Any;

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

/// What happens to a screen, apart from its buttons being pressed.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// So many seconds have passed with it on top. This comes before every input and frame.
    Tick(f64),
    /// Arrows, Enter and Space come only while an area has the focus.
    Key(Key),
    /// In the area that covers this rectangle.
    Gesture(Gesture, Rect),
    /// Unless the screen uses it, it is opened as a level or a link.
    Paste(&'a str),
    /// Files that came together. Unless the screen uses them, each goes where it belongs.
    Files(&'a [OpenedFile]),
    /// Unless the screen uses it, it is [`Event::Back`].
    Escape,
    /// The header's back button, or the browser's. Unless the screen uses it, the screen closes.
    Back,
    /// It is no longer on top, or the window has lost the focus or is closing.
    Suspend,
    /// It is leaving the stack.
    Close,
}

/// How a screen wants the window while it is open.
#[derive(Clone, Copy, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is independent")]
pub struct Style {
    /// The id of the colours and scenery behind it. With none, it has the colours of the screen
    /// below on a plain backdrop.
    pub world: Option<&'static str>,
    /// Whether the screen below shows through.
    pub is_overlay: bool,
    /// Whether a reload brings it back although it is an overlay.
    pub outlasts_reload: bool,
    /// Whether it has its world's colours without the scenery.
    pub is_plain: bool,
    pub has_music: bool,
    /// Whether Back does something on it even if it is the first screen.
    pub takes_back: bool,
    /// Whether letters are text here, and not shortcuts.
    pub takes_text: bool,
}

impl Style {
    pub fn overlay() -> Self {
        Self { is_overlay: true, ..Self::default() }
    }

    pub fn in_world(id: &'static str) -> Self {
        Self { world: Some(id), ..Self::default() }
    }
}

/// What a screen asks of the stack.
pub enum Navigation<C> {
    Push(Box<dyn Screen<C>>),
    Pop,
    /// In place of the screen on top.
    Replace(Box<dyn Screen<C>>),
    /// Back to the first screen.
    Home,
    /// One of its own actions, for the screen that is then on top.
    Answer(Box<dyn Any>),
    /// The screen in use stays, and shows the top of its scrolling column.
    ScrollToTop,
}

/// The context that an application lends to its screens.
pub trait Host: AsRef<Shell> + AsMut<Shell> + Sized + 'static {
    /// What tells one screen from another.
    type Route;
    /// What screens tell tests and embedding pages.
    type Report;

    /// The changes of screen that have been asked for and not yet made.
    fn navigation(&mut self) -> &mut Vec<Navigation<Self>>;
}

pub trait Screen<C: Host>: Controls<C> + 'static {
    /// What its buttons and dialogs ask of it.
    type Action: 'static
    where
        Self: Sized;

    /// Which screen it is, and what it takes to open it again.
    fn route(&self, cx: &C) -> C::Route;

    fn style(&self) -> Style {
        Style::default()
    }

    fn view(&self, ui: &mut Ui<Self::Action, C>)
    where
        Self: Sized;

    fn act(&mut self, action: Self::Action, cx: &mut C)
    where
        Self: Sized;

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut C) {}

    /// Returns whether it used the event.
    fn handle(&mut self, _event: Event, _cx: &mut C) -> bool {
        false
    }

    /// A frame is due: the place for slices of long work.
    fn update(&mut self, _cx: &mut C) -> Wake {
        Wake::Never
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

    /// Sends a dialog's answer. One for a screen that has closed meanwhile is dropped.
    fn take_answer(&mut self, action: Box<dyn Any>, cx: &mut C);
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

    fn take_answer(&mut self, action: Box<dyn Any>, cx: &mut C) {
        if let Ok(action) = action.downcast() {
            self.act(*action, cx);
        }
    }
}
