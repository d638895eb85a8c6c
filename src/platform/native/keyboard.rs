//! miniquad's key events as the game's. A key that types is known by its character, since key
//! codes follow the layout on X11 and ignore it elsewhere.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::os;
use crate::platform::{Input, Key, Keystroke};

#[derive(Default)]
pub struct Keyboard {
    /// What the key that last went down types on a US keyboard, where key codes are positions.
    position: Option<char>,
}

impl Keyboard {
    pub fn pressed(&mut self, code: KeyCode, mods: KeyMods) -> Option<Input> {
        // The codes of keys that type are their ASCII characters.
        let character = char::from_u32(code as u32).filter(char::is_ascii_graphic);
        self.position = character.map(|character| character.to_ascii_lowercase());
        Some(Input::Key(match code {
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Tab if mods.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Insert if mods.shift => Key::Command('v'),
            KeyCode::F1 => Key::F1,
            KeyCode::F11 => Key::F11,
            _ => return None,
        }))
    }

    pub fn typed(&self, character: char, mods: KeyMods) -> Option<Input> {
        // Windows reports AltGr as Ctrl with Alt.
        let command = mods.logo || mods.ctrl && !mods.alt;
        let typed = match character {
            // Windows and macOS type Ctrl+A to Ctrl+Z as the characters 1 to 26.
            '\u{1}'..='\u{1a}' if command => char::from(b'a' + character as u8 - 1),
            // macOS types its function keys as these.
            '\u{f700}'..='\u{f8ff}' => return None,
            _ if character.is_control() => return None,
            _ => character,
        };
        let position = if typed.is_ascii() { None } else { os::position_of(typed, self.position) };
        Some(Input::Keystroke(Keystroke {
            typed: Some(typed),
            position,
            shift: mods.shift,
            command,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CTRL: KeyMods = KeyMods { ctrl: true, shift: false, alt: false, logo: false };

    /// What a key means, where it goes down as `code` and then types `character`.
    fn meaning(code: KeyCode, character: char, mods: KeyMods) -> Vec<Key> {
        let mut keyboard = Keyboard::default();
        let inputs = [keyboard.pressed(code, mods), keyboard.typed(character, mods)];
        let key = |input| match input {
            Input::Key(key) => Some(key),
            Input::Keystroke(keystroke) => keystroke.key(false),
            other => panic!("{other:?}"),
        };
        inputs.into_iter().flatten().filter_map(key).collect()
    }

    #[test]
    fn undo_is_the_key_marked_z_as_windows_and_macos_report_it() {
        let logo = KeyMods { logo: true, ..KeyMods::default() };
        // It is at Y on QWERTZ, and at W on AZERTY.
        for code in [KeyCode::Z, KeyCode::Y, KeyCode::W] {
            assert_eq!(meaning(code, '\u{1a}', CTRL), [Key::Command('z')]);
            assert_eq!(meaning(code, 'z', logo), [Key::Command('z')]);
            assert_eq!(meaning(code, 'z', KeyMods { shift: true, ..logo }), [Key::Command('Z')]);
        }
    }

    #[test]
    fn alt_gr_types_and_a_named_key_arrives_once() {
        assert_eq!(meaning(KeyCode::Key8, '[', KeyMods { alt: true, ..CTRL }), [Key::Char('[')]);
        assert_eq!(meaning(KeyCode::Enter, '\r', KeyMods::default()), [Key::Enter]);
        assert_eq!(meaning(KeyCode::Up, '\u{f700}', KeyMods::default()), [Key::Up]);
    }
}
