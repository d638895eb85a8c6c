//! The keys that stand for commands.

use super::command::{Command, Task};
use super::state::Editor;
use super::texts::Text;
use crate::app::route::{Card, Page};
use crate::board::Slot;
use crate::draft::{Paint, slot_at};
use crate::platform::Key;

/// The command of `key`, if it has one on the page that is showing.
pub fn command_of(editor: &Editor, key: Key) -> Option<Command> {
    shortcut(editor, key).filter(|command| match command {
        Command::Undo
        | Command::Redo
        | Command::SaveFile
        | Command::Browse
        | Command::Start(Task::Save | Task::Share) => true,
        _ => editor.page == Page::Level,
    })
}

fn shortcut(editor: &Editor, key: Key) -> Option<Command> {
    let (brush, shape, cursor) =
        (editor.painter.brush, &editor.doc.level().shape, editor.painter.view.cursor);
    let letter = match key {
        Key::Command('z') => 'u',
        Key::Command('y' | 'Z') => 'r',
        Key::Command('s') => return Some(Command::Start(Task::Save)),
        Key::Command('S') => return Some(Command::SaveFile),
        Key::Command('o') => return Some(Command::Browse),
        Key::F1 => '?',
        Key::Char(letter) => letter.to_ascii_lowercase(),
        _ => return None,
    };
    Some(match letter {
        '1' => Command::Brush(Paint::Slot(Slot::Dealt)),
        '2' => Command::Brush(Paint::Slot(Slot::Fixed(brush.kind))),
        '3' => Command::Brush(Paint::Slot(Slot::Wall)),
        '4' => Command::Brush(Paint::Slot(Slot::Empty)),
        '5' => Command::Brush(Paint::Mark(brush.mark)),
        '6' => Command::Brush(Paint::NoMark),
        '[' => Command::Brush(brush.turned(-1)),
        ']' => Command::Brush(brush.turned(1)),
        'i' if let Some(&mark) = shape.marks.get(&cursor) => Command::Brush(Paint::Mark(mark)),
        'i' => Command::Brush(Paint::Slot(slot_at(shape, cursor)?)),
        'f' => Command::ToggleFill,
        'x' => Command::NextMirror,
        'u' => Command::Undo,
        'r' => Command::Redo,
        'n' => Command::AskText(Text::Name),
        'k' => Command::ShowPack,
        'o' => Command::Show(Card::Options),
        't' => Command::Start(Task::Test),
        'l' => Command::Start(Task::Share),
        '?' => Command::Show(Card::Keys),
        _ => return None,
    })
}
