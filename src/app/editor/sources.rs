//! Where drafts come from.

use lianliankan::internal::board::{MAX_KINDS, Shape, Slot};
use lianliankan::internal::draft::{Draft, Entry};
use lianliankan::internal::store::TileSet;
use lianliankan::{Kind, Level, Shift};

use super::command::Command;
use crate::app::context::Context;
use crate::app::faces::{Face, Faces};
use crate::app::level_files::{Remarks, belongs_elsewhere, read_set};
use crate::platform::OpenedFile;

/// Every kind that `level` does not use is labelled with a spare picture, so that any of the 64
/// can be painted, and a file shows the pictures that its author chose.
pub fn draft_of(mut level: Level, entry: Option<Entry>) -> Draft {
    let faces = Faces::new(TileSet::Pictures, &level.labels, 0);
    for index in level.labels.len()..MAX_KINDS {
        let (Face::Picture(label) | Face::Letter(label)) = faces.of(Kind::new(index)) else {
            break;
        };
        level.labels.push(label.into());
    }
    Draft::new(level, entry)
}

/// An empty board whose cells suit a finger in this window.
pub fn blank_draft(cx: &Context) -> Draft {
    let mut shape = Shape::rectangle(8, if cx.is_narrow() { 8 } else { 12 }, Shift::None);
    shape.slots.fill(Slot::Empty);
    draft_of(Level::new(cx.text("editor.untitled"), shape), None)
}

/// How to open `file`, unless it is not for the editor.
pub fn open_file(file: &OpenedFile) -> Option<Command> {
    if belongs_elsewhere(file) {
        return None;
    }
    let mut remarks = Remarks::default();
    let set = read_set(file, &mut remarks).map(|(set, _)| set);
    Some(Command::OpenFile(set, remarks))
}
