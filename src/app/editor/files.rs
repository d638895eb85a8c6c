//! Bringing levels into the editor, and saving them from it.

use lianliankan::internal::board::{MAX_KINDS, Shape, Slot};
use lianliankan::internal::draft::{Draft, Entry};
use lianliankan::internal::level::LevelSet;
use lianliankan::internal::store::TileSet;
use lianliankan::internal::text::Message;
use lianliankan::{Kind, Level, Shift};

use super::Editor;
use super::cards::Card;
use super::commands::Command;
use crate::app::context::Context;
use crate::app::dialogs::Confirm;
use crate::app::faces::{Face, Faces};
use crate::app::opening::read_levels;
use crate::gui::Camera;
use crate::platform::OpenedFile;

const LONGEST_FILE_NAME: usize = 60;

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

/// A draft of one of a set's levels, which knows its place if the set is in "My levels".
pub fn draft_in_set(set: &LevelSet, index: usize, cx: &mut Context) -> Draft {
    let entry = Entry { set: set.id(), index, is_own: false };
    let is_listed = cx.store.level_at(&entry).is_some();
    draft_of(set.levels[index].clone(), is_listed.then_some(entry))
}

/// An empty board whose cells suit a finger in this window.
pub fn blank_draft(cx: &Context) -> Draft {
    let mut shape = Shape::rectangle(8, if cx.is_narrow() { 8 } else { 12 }, Shift::None);
    shape.slots.fill(Slot::Empty);
    draft_of(Level::new(cx.text("editor.untitled"), shape), None)
}

/// Reports whatever is wrong with `file`, and returns how to open what is right.
pub fn open_file(file: &OpenedFile, cx: &mut Context) -> Option<Command> {
    let (name, entries) = read_levels(file).map_err(|problem| cx.complain(problem)).ok()?;
    let mut levels = Vec::new();
    for entry in entries {
        match entry {
            Ok(loaded) => {
                loaded.warnings.into_iter().for_each(|warning| cx.complain(warning));
                levels.push(loaded.level);
            }
            Err(error) => cx.complain(error.message()),
        }
    }
    Some(match levels.len() {
        0 | 1 => Command::Offer(Box::new(draft_of(levels.pop()?, None))),
        _ => Command::BrowsePack(name, levels),
    })
}

/// The name's words joined by hyphens, which every system takes as a file's name.
fn file_name(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(LONGEST_FILE_NAME).collect();
    format!("{}.json", if stem.is_empty() { "level" } else { &stem })
}

impl Editor {
    pub(super) fn offer(&mut self, draft: Draft, cx: &mut Context) {
        if self.draft.is_saved() {
            return self.replace(draft);
        }
        let question = Message::new("editor.discard-question").with("name", &self.level().name);
        let replace = Command::Replace(Box::new(draft));
        cx.push(Confirm::new(cx.say(&question), cx.text("editor.discard"), &self.answer, replace));
    }

    pub(super) fn replace(&mut self, mut draft: Draft) {
        // Reopening the level that this draft saved is still editing one's own.
        let place = |entry: &Entry| (entry.set.clone(), entry.index);
        if draft.entry.as_ref().map(place) == self.draft.entry.as_ref().map(place) {
            draft.entry = self.draft.entry.take();
        }
        (self.draft, self.camera) = (draft, Camera::default());
        (self.card, self.shows_deal) = (None, false);
        self.follow_draft();
    }

    /// The level as its file would load. If it would not, the player is told why.
    pub(super) fn finished(&self, cx: &mut Context) -> Option<Level> {
        let problem = match self.draft.finished() {
            Ok(level) => return Some(level),
            Err(error) if self.appraisal.problems.is_empty() => error.message(),
            Err(_) => Message::new("editor.not-yet").with("why", self.status(cx).text()),
        };
        cx.complain(problem);
        None
    }

    pub(super) fn ask_to_save(&mut self, cx: &mut Context) {
        let entry = self.draft.entry.as_ref().filter(|entry| !entry.is_own);
        match entry.and_then(|entry| cx.store.level_at(entry)) {
            Some(_) => self.show(Card::Replace, cx),
            None => self.save(true, cx),
        }
    }

    /// Lists the level in "My levels", in place of its earlier self if `replaces`.
    pub(super) fn save(&mut self, replaces: bool, cx: &mut Context) {
        let Some(level) = self.finished(cx) else { return };
        let entry = self.draft.entry.as_ref().filter(|_| replaces);
        let entry = cx.store.list_level(&level, entry);
        if cx.store.is_set_written(&entry.set) {
            cx.inform(Message::new("editor.saved").with("name", &level.name));
            self.draft.mark_saved();
        } else {
            cx.complain(Message::new("editor.not-kept"));
        }
        self.draft.entry = Some(entry);
        self.is_dirty = true;
    }

    pub(super) fn save_file(&self, cx: &mut Context) {
        if let Some(level) = self.finished(cx) {
            cx.platform.save_file(&file_name(&level.name), &level.to_json());
        }
    }
}
