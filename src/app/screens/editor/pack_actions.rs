//! Adding, copying, moving and removing the levels of a pack, and choosing their world.

use std::collections::BTreeSet;

use super::command::{Command, PackCommand};
use super::pictures::with_spare_labels;
use super::saving::free_name;
use super::sources::blank_level;
use super::state::Editor;
use crate::app::assets::worlds::World;
use crate::app::context::Context;
use crate::app::route::Page;
use crate::app::widgets::dialogs::Confirm;
use crate::board::Slot;
use crate::draft::MAX_DRAFT_LEVELS;
use crate::level::{Level, Pictures};
use crate::text::Message;

pub fn run_on_pack(editor: &mut Editor, command: PackCommand, cx: &mut Context) {
    let levels = editor.doc.draft.contents().levels();
    match command {
        PackCommand::Open(index) => {
            editor.doc.draft.turn_to(index);
            editor.doc.follow_turn();
            editor.turn_page(Page::Level, cx);
        }
        PackCommand::Add => add_blank_level(editor, cx),
        PackCommand::Copy(index) => {
            let mut copy = Level::clone(&levels[index]);
            copy.name = free_name(&copy.name, &level_names(editor));
            insert_level(editor, index + 1, copy, cx);
        }
        PackCommand::Swap(from, to) => {
            editor.doc.edit_pack(cx, |pack| pack.swap(from, to));
            let moved = Message::new("pack.moved").with("name", &editor.doc.level().name);
            cx.announce(&cx.say(&moved.with("number", to + 1)));
        }
        PackCommand::AskToRemove(index)
            if levels[index].shape.slots.iter().any(|slot| *slot != Slot::Empty) =>
        {
            let question = Message::new("pack.remove-question").with("name", &levels[index].name);
            let remove = Command::Pack(PackCommand::Remove(index));
            cx.push(Confirm::new(cx.say(&question), cx.text("app.remove"), move |cx| {
                cx.answer(remove);
            }));
        }
        PackCommand::AskToRemove(index) | PackCommand::Remove(index) => {
            editor.doc.edit_pack(cx, |pack| pack.remove(index));
        }
    }
}

fn level_names(editor: &Editor) -> BTreeSet<String> {
    editor.doc.draft.contents().levels().iter().map(|level| level.name.clone()).collect()
}

/// It looks like the last level, and opens on the board.
fn add_blank_level(editor: &mut Editor, cx: &mut Context) {
    let (levels, taken) = (editor.doc.draft.contents().levels(), level_names(editor));
    let name = cx.say(&Message::new("pack.new-level").with("number", levels.len() + 1));
    let mut level = blank_level(&free_name(&name, &taken), cx);
    let last = &levels[levels.len() - 1];
    level.theme.clone_from(&last.theme);
    level.pictures = Pictures::new(last.pictures.listed().to_vec(), Vec::new());
    if insert_level(editor, levels.len(), with_spare_labels(level), cx) {
        editor.turn_page(Page::Level, cx);
    }
}

/// Adds levels from elsewhere at the end. They take the place of a board that is still blank.
pub fn add_levels(editor: &mut Editor, levels: &[Level], cx: &mut Context) {
    let own = editor.doc.draft.contents().levels();
    let is_blank = own.len() == 1 && own[0].shape.slots.iter().all(|slot| *slot == Slot::Empty);
    let (end, count) = (own.len(), levels.len());
    if has_room_for(editor, count - usize::from(is_blank), cx) {
        editor.doc.edit_pack(cx, |pack| {
            for (index, level) in (end..).zip(levels) {
                pack.insert(index, with_spare_labels(level.clone()));
            }
            if is_blank {
                pack.remove(0);
            }
        });
        cx.inform(Message::new("pack.added").with("count", count));
    }
}

fn insert_level(editor: &mut Editor, index: usize, level: Level, cx: &mut Context) -> bool {
    let has_room = has_room_for(editor, 1, cx);
    if has_room {
        editor.doc.edit_pack(cx, |pack| pack.insert(index, level));
    }
    has_room
}

fn has_room_for(editor: &Editor, count: usize, cx: &mut Context) -> bool {
    let has_room = editor.doc.draft.contents().levels().len() + count <= MAX_DRAFT_LEVELS;
    if !has_room {
        cx.complain(Message::new("pack.full").with("most", MAX_DRAFT_LEVELS));
    }
    has_room
}

pub fn set_world(editor: &mut Editor, id: &str) {
    let theme = (id != World::classic().id).then(|| id.to_owned());
    editor.doc.edit_shown(editor.page, |level| level.theme.clone_from(&theme));
}
