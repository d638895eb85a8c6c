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
use crate::text::{Message, printable};

impl Editor {
    pub fn run_on_pack(&mut self, command: PackCommand, cx: &mut Context) {
        let levels = self.draft.contents().levels();
        match command {
            PackCommand::Open(index) => {
                self.draft.turn_to(index);
                self.follow_turn();
                self.turn_page(Page::Level, cx);
            }
            PackCommand::Add => self.add_blank_level(cx),
            PackCommand::Copy(index) => {
                let mut copy = Level::clone(&levels[index]);
                copy.name = free_name(&copy.name, &self.level_names());
                self.insert_level(index + 1, copy, cx);
            }
            PackCommand::Swap(from, to) => {
                self.edit_pack(cx, |pack| pack.swap(from, to));
                let moved = Message::new("pack.moved").with("name", &self.level().name);
                cx.announce(&cx.say(&moved.with("number", to + 1)));
            }
            PackCommand::AskToRemove(index)
                if levels[index].shape.slots.iter().any(|slot| *slot != Slot::Empty) =>
            {
                let question =
                    Message::new("pack.remove-question").with("name", &levels[index].name);
                let remove = Command::Pack(PackCommand::Remove(index));
                cx.push(Confirm::new(cx.say(&question), cx.text("app.remove"), move |cx| {
                    cx.answer(remove)
                }));
            }
            PackCommand::AskToRemove(index) | PackCommand::Remove(index) => {
                self.edit_pack(cx, |pack| pack.remove(index));
            }
        }
    }

    pub fn turn_page(&mut self, page: Page, cx: &mut Context) {
        (self.page, self.card, self.task) = (page, None, None);
        cx.shell.clear_notice();
        match page {
            Page::Pack => cx.announce(cx.text("pack.title")),
            Page::Level => cx.announce(&printable(&self.level().name)),
        }
    }

    fn level_names(&self) -> BTreeSet<String> {
        self.draft.contents().levels().iter().map(|level| level.name.clone()).collect()
    }

    /// It looks like the last level, and opens on the board.
    fn add_blank_level(&mut self, cx: &mut Context) {
        let (levels, taken) = (self.draft.contents().levels(), self.level_names());
        let name = cx.say(&Message::new("pack.new-level").with("number", levels.len() + 1));
        let mut level = blank_level(&free_name(&name, &taken), cx);
        let last = &levels[levels.len() - 1];
        level.theme.clone_from(&last.theme);
        level.pictures = Pictures::new(last.pictures.listed().to_vec(), Vec::new());
        if self.insert_level(levels.len(), with_spare_labels(level), cx) {
            self.turn_page(Page::Level, cx);
        }
    }

    /// Adds levels from elsewhere at the end. They take the place of a board that is still blank.
    pub fn add_levels(&mut self, levels: &[Level], cx: &mut Context) {
        let own = self.draft.contents().levels();
        let is_blank = own.len() == 1 && own[0].shape.slots.iter().all(|slot| *slot == Slot::Empty);
        let (end, count) = (own.len(), levels.len());
        if self.has_room_for(count - usize::from(is_blank), cx) {
            self.edit_pack(cx, |pack| {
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

    fn insert_level(&mut self, index: usize, level: Level, cx: &mut Context) -> bool {
        let has_room = self.has_room_for(1, cx);
        if has_room {
            self.edit_pack(cx, |pack| pack.insert(index, level));
        }
        has_room
    }

    fn has_room_for(&self, count: usize, cx: &mut Context) -> bool {
        let has_room = self.draft.contents().levels().len() + count <= MAX_DRAFT_LEVELS;
        if !has_room {
            cx.complain(Message::new("pack.full").with("most", MAX_DRAFT_LEVELS));
        }
        has_room
    }

    /// The world of the level on the board or, in the list, the one that every level has.
    pub fn world(&self) -> Option<&'static World> {
        let (world, levels) = (World::of_level(self.level()), self.draft.contents().levels());
        let is_shared = || levels.iter().all(|level| World::of_level(level).id == world.id);
        (self.page == Page::Level || is_shared()).then_some(world)
    }

    pub fn set_world(&mut self, id: &str) {
        let theme = (id != World::classic().id).then(|| id.to_owned());
        self.edit_shown(|level| level.theme.clone_from(&theme));
    }
}
