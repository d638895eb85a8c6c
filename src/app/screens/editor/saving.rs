//! Saving the draft in "My levels", or as a file. No listed level is replaced by surprise.

use std::collections::BTreeSet;

use super::cards::show;
use super::state::Editor;
use super::status::say_not_ready;
use crate::app::context::Context;
use crate::app::route::Card;
use crate::app::widgets::sharing::file_name;
use crate::draft::Entry;
use crate::level::{LevelSet, MAX_TEXT_CHARS};
use crate::store::Listed;
use crate::text::Message;

/// The level or the pack as its file would load. If it would not, the player is told why.
pub fn finished(editor: &Editor, cx: &mut Context) -> Option<LevelSet> {
    if let Some(index) = editor.doc.survey.all().iter().position(|level| !level.problems.is_empty())
    {
        say_not_ready(editor, index, cx);
        return None;
    }
    editor.doc.draft.contents().finished().map_err(|error| cx.complain(error.message())).ok()
}

/// Asks first, unless the entry was saved on this visit and under this name.
pub fn save(editor: &mut Editor, cx: &mut Context) {
    let Some(set) = finished(editor, cx) else { return };
    let entry = editor.doc.draft.entry.clone();
    match entry.as_ref().and_then(|entry| cx.store.replaced_by(&set, entry)) {
        None => list(editor, &set, None, cx),
        Some(listed) if listed == set => confirm_saved(editor, cx),
        Some(listed) if editor.doc.listing.is_own && listed.name == set.name => {
            list(editor, &set, entry.as_ref(), cx);
        }
        Some(listed) => show(editor, Card::Replace(listed.name), cx),
    }
}

pub fn save_over(editor: &mut Editor, cx: &mut Context) {
    if let Some(set) = finished(editor, cx) {
        list(editor, &set, editor.doc.draft.entry.clone().as_ref(), cx);
    }
}

/// A copy takes a name that is not listed, so it never lands on its original.
pub fn save_copy(editor: &mut Editor, cx: &mut Context) {
    let Some(mut copy) = finished(editor, cx) else { return };
    let taken = cx.store.sets().into_iter().map(|set| set.name).collect();
    copy.name = free_name(&copy.name, &taken);
    editor.doc.edit_pack(cx, |pack| pack.rename(copy.name));
    if let Some(set) = finished(editor, cx) {
        list(editor, &set, None, cx);
    }
}

fn list(editor: &mut Editor, set: &LevelSet, in_place_of: Option<&Entry>, cx: &mut Context) {
    let Listed { entry, was_there } = cx.store.list_draft(set, in_place_of);
    (editor.doc.draft.entry, editor.doc.listing.is_own) = (Some(entry), !was_there);
    cx.reload();
    confirm_saved(editor, cx);
}

fn confirm_saved(editor: &mut Editor, cx: &mut Context) {
    (editor.doc.listing.is_unwritten, editor.doc.is_dirty) = (true, true);
    follow_storage(editor, cx);
    if editor.doc.listing.is_unwritten {
        cx.complain(Message::new("editor.not-kept"));
    } else {
        cx.inform(Message::new("editor.saved").with("name", editor.doc.draft.contents().title()));
        if let Some(command) = editor.doc.after_saving.take() {
            cx.answer(command);
        }
    }
}

/// The draft counts as saved only once the storage has taken its entry.
pub fn follow_storage(editor: &mut Editor, cx: &Context) {
    let is_written = |entry: &Entry| cx.store.is_entry_written(&entry.set);
    if editor.doc.listing.is_unwritten && editor.doc.draft.entry.as_ref().is_some_and(is_written) {
        editor.doc.draft.mark_saved();
        (editor.doc.listing.is_unwritten, editor.doc.is_dirty) = (false, true);
    }
}

pub fn save_file(editor: &Editor, cx: &mut Context) {
    if let Some(set) = finished(editor, cx) {
        cx.platform.save_file(&file_name(&set.name), &set.to_json());
    }
}

/// `name`, or else the first of "name (2)", "name (3)" and so on that is not taken.
pub fn free_name(name: &str, taken: &BTreeSet<String>) -> String {
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let stem = numbered.filter(|(_, n)| n.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem);
    let copies = (2..=taken.len() + 2).map(|number| {
        let suffix = format!(" ({number})");
        stem.chars().take(MAX_TEXT_CHARS - suffix.len()).chain(suffix.chars()).collect()
    });
    let mut names = [name.to_owned()].into_iter().chain(copies);
    names.find(|name| !taken.contains(name)).expect("there are more names than are taken")
}
