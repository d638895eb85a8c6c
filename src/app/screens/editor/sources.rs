//! Where drafts come from.

use super::command::Command;
use super::pictures::with_spare_labels;
use crate::app::context::Context;
use crate::app::level_files::{Remarks, belongs_elsewhere, pasted_file, read_set};
use crate::app::screens::preview::Preview;
use crate::app::screens::words::WordEditor;
use crate::board::{Shape, Shift, Slot};
use crate::draft::{Draft, Entry, MAX_DRAFT_LEVELS};
use crate::level::{Level, LevelSet, WordList};
use crate::platform::OpenedFile;

/// A draft of `set`, open at the level at `index`. Of a very long pack, or one with word
/// boards, it holds only that level.
/// `id` is that of the set's entry in My levels, if it has one.
pub fn draft_at(set: &LevelSet, index: usize, id: Option<String>) -> Draft {
    let is_whole = set.levels.len() <= MAX_DRAFT_LEVELS && !has_words(set);
    let mut part = if is_whole { set.clone() } else { LevelSet::of(set.levels[index].clone()) };
    part.levels = part.levels.into_iter().map(with_spare_labels).collect();
    let entry = id.map(|set| Entry { set, index: (!is_whole).then_some(index) });
    let mut draft = Draft::new(part, entry);
    draft.turn_to(index);
    draft
}

pub fn has_words(set: &LevelSet) -> bool {
    set.levels.iter().any(|level| level.words.is_some())
}

/// Whether the level at `index`, or else every level, is a board of a word list.
pub fn is_word_list(set: &LevelSet, index: Option<usize>) -> bool {
    let levels = index.map_or(&set.levels[..], |index| &set.levels[index..=index]);
    levels.iter().all(|level| level.words.is_some())
}

/// Opens the word pairs of `set` in their own editor.
pub fn edit_words(set: &LevelSet, id: Option<String>, cx: &mut Context) {
    let editor = match id.and_then(|id| cx.store.entry(&id)) {
        Some(entry) => WordEditor::of_entry(entry, cx),
        None => WordList::gathered(set).map(WordEditor::new),
    };
    editor.into_iter().for_each(|editor| cx.push(editor));
}

pub fn blank_draft(cx: &Context) -> Draft {
    draft_at(&LevelSet::of(blank_level(cx.text("editor.untitled"), cx)), 0, None)
}

/// An empty board whose cells suit a finger in this window.
pub fn blank_level(name: &str, cx: &Context) -> Level {
    let mut shape = Shape::rectangle(8, if cx.shell.is_narrow() { 8 } else { 12 }, Shift::None);
    shape.slots.fill(Slot::Empty);
    Level::new(name, shape)
}

/// How to open `file`, unless it is not for the editor.
pub fn open_file(file: &OpenedFile) -> Option<Command> {
    if belongs_elsewhere(file) {
        return None;
    }
    if let Some(preview) = Preview::of(file) {
        return (!preview.is_word_list()).then(|| Command::Preview(Box::new(preview)));
    }
    let mut remarks = Remarks::default();
    let set = read_set(file, &mut remarks).map(|(set, _)| set);
    Some(Command::OpenFile(set, remarks))
}

/// Likewise for pasted cells or JSON. Any other text is taken for a link.
pub fn open_pasted(text: &str, cx: &Context) -> Option<Command> {
    match pasted_file(text, cx.shell.language) {
        Some(file) => open_file(&file),
        None => Some(Command::OpenLink(text.to_owned())),
    }
}
