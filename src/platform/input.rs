//! Everything that can happen to the game.

use crate::photo::{Photo, Pixels};
use crate::store::ThemeChoice;
use crate::text::Message;

/// The photo made of a file, or why there is none.
pub type Shrunk = Result<Photo, Message>;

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
    Keystroke(Keystroke),
    /// The browser's Back, or the same button on a mouse or phone.
    #[cfg_attr(not(test), allow(dead_code, reason = "only a page sends it"))]
    Back,
    /// The system has changed between light and dark.
    #[cfg_attr(not(test), allow(dead_code, reason = "only a page hears of a change"))]
    SystemTheme(ThemeChoice),
    Paste(String),
    /// A share link or code to play.
    Link(String),
    File(OpenedFile),
    /// Several that were dropped or picked together.
    Files(Vec<OpenedFile>),
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page opens no folders"))]
    Folder {
        name: String,
        files: Vec<OpenedFile>,
    },
    /// A part that was asked for, or no bytes if it could not be had.
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        expect(dead_code, reason = "only a page sends it")
    )]
    Part {
        name: String,
        bytes: Option<&'static [u8]>,
    },
    /// One for each of the files that were to be shrunk.
    Photos(Vec<Shrunk>),
    /// Those of the photo that was to be decoded under this number.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a page sends it"))]
    Pixels(u32, Pixels),
    Socket(SocketEvent),
    /// The window has lost the focus, or is closing.
    Suspend,
    /// The clipboard has taken what it was given.
    Copied,
    /// News of something the platform was asked to do.
    Done(Message),
    Failed(Message),
}

impl Input {
    /// Whether this may be a level, or the failure to fetch one.
    pub fn is_opening(&self) -> bool {
        matches!(
            self,
            Self::Paste(_)
                | Self::Link(_)
                | Self::File(_)
                | Self::Files(_)
                | Self::Folder { .. }
                | Self::Failed(_)
        )
    }
}

#[derive(Debug, serde::Deserialize)]
pub enum SocketEvent {
    Opened,
    Text(String),
    /// It has ended or fallen silent, or it never opened.
    Closed,
    /// It never opened, since the system does not trust the server's certificate.
    Untrusted,
    /// The network is back, or the page is in sight again.
    Online,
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
    F11,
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

/// A press of a key that types. Whether it is text or a shortcut depends on the screen.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Keystroke {
    /// What it types in the player's layout, unless an input method has taken it.
    pub typed: Option<char>,
    /// What it types on a US keyboard, without Shift.
    pub position: Option<char>,
    pub shift: bool,
    /// Whether Ctrl or ⌘ is down.
    pub command: bool,
}

impl Keystroke {
    /// Text gets what was typed. So does a shortcut, if that is a Latin letter or a sign, and
    /// otherwise it goes by position: Ctrl+Z is the key marked Z on QWERTZ, and Я in Russian.
    pub fn key(self, is_for_text: bool) -> Option<Key> {
        let cased = |letter: char| {
            if self.shift { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
        };
        let shortcut = self.typed.filter(char::is_ascii).or(self.position.map(cased));
        if self.command {
            shortcut.filter(char::is_ascii_alphabetic).map(cased).map(Key::Command)
        } else if is_for_text {
            self.typed.map(Key::Char)
        } else {
            shortcut.map(Key::Char)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(typed: Option<char>, position: char) -> Keystroke {
        Keystroke { typed, position: Some(position), shift: false, command: false }
    }

    #[test]
    fn a_command_follows_a_latin_layout_and_otherwise_the_position() {
        // QWERTZ, AZERTY, Caps Lock, Russian, and an input method.
        let undo =
            [(Some('z'), 'y'), (Some('z'), 'w'), (Some('Z'), 'z'), (Some('я'), 'z'), (None, 'z')];
        for (typed, position) in undo {
            let command = Keystroke { command: true, ..stroke(typed, position) };
            assert_eq!(command.key(false), Some(Key::Command('z')));
            assert_eq!(command.key(true), Some(Key::Command('z')));
            assert_eq!(Keystroke { shift: true, ..command }.key(false), Some(Key::Command('Z')));
        }
        // Dvorak has a sign where QWERTY has Z.
        assert_eq!(Keystroke { command: true, ..stroke(Some(';'), 'z') }.key(false), None);
    }

    #[test]
    fn text_gets_the_typed_letter_and_a_shortcut_its_position() {
        assert_eq!(stroke(Some('р'), 'h').key(false), Some(Key::Char('h')));
        assert_eq!(stroke(Some('р'), 'h').key(true), Some(Key::Char('р')));
        assert_eq!(stroke(None, 'h').key(false), Some(Key::Char('h')));
        assert_eq!(stroke(None, 'h').key(true), None);
        assert_eq!(stroke(Some('m'), ';').key(false), Some(Key::Char('m')));
    }
}
