//! Everything that can happen to the game.

use lianliankan::internal::text::Message;

#[derive(Debug)]
pub enum Input {
    /// `at` is in device pixels.
    Pointer {
        pointer: Pointer,
        phase: Phase,
        at: [f32; 2],
    },
    PointerLeft,
    /// Notches, positive away from the user.
    Wheel(f32),
    Key(Key),
    /// The browser's Back, or the same button on a mouse or phone.
    #[cfg_attr(not(test), allow(dead_code, reason = "only a page sends it"))]
    Back,
    Paste(String),
    /// A share link or code to play.
    Link(String),
    File(OpenedFile),
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page opens no folders"))]
    Folder {
        name: String,
        files: Vec<OpenedFile>,
    },
    /// The window has lost the focus, or is closing.
    Suspend,
    /// News of something the platform was asked to do.
    Done(Message),
    Failed(Message),
}

impl Input {
    /// Whether this may be a level, or the failure to fetch one.
    pub fn is_opening(&self) -> bool {
        matches!(
            self,
            Self::Paste(_) | Self::Link(_) | Self::File(_) | Self::Folder { .. } | Self::Failed(_)
        )
    }
}

#[derive(Debug)]
pub struct OpenedFile {
    pub name: String,
    /// Its bytes, or why they could not be had.
    pub bytes: Result<Vec<u8>, Message>,
    /// The seed and the level of a pack, where the command line or the URL gave them.
    pub seed: Option<u64>,
    pub index: Option<usize>,
    /// Whether the page's address names it, so that a reload delivers it again.
    pub is_from_address: bool,
}

impl OpenedFile {
    pub fn new(name: &str, bytes: Result<Vec<u8>, Message>) -> Self {
        Self { name: name.to_owned(), bytes, seed: None, index: None, is_from_address: false }
    }

    pub fn unreadable(name: &str, cause: &str) -> Self {
        let problem = Message::new("app.unreadable").with("file", name).with("cause", cause);
        Self::new(name, Err(problem))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    /// The mouse's middle or right button.
    OtherButton,
    Finger(u64),
}

impl Pointer {
    pub fn is_touch(self) -> bool {
        matches!(self, Self::Finger(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Tab,
    BackTab,
    PageUp,
    PageDown,
    Home,
    End,
    Backspace,
    Delete,
    F1,
    Char(char),
    /// A letter with Ctrl or ⌘, in capitals if Shift is down too.
    Command(char),
}

impl Key {
    /// An arrow's step in rows and columns.
    pub fn direction(self) -> Option<(i32, i32)> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }
}
