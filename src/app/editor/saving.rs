//! Saving the draft in "My levels", or as a file. No listed level is replaced by surprise.

use std::collections::BTreeSet;

use lianliankan::Level;
use lianliankan::internal::draft::Entry;
use lianliankan::internal::level::MAX_TEXT_CHARS;
use lianliankan::internal::store::Listed;
use lianliankan::internal::text::Message;

use super::command::Card;
use super::state::Editor;
use crate::app::context::Context;

const LONGEST_FILE_NAME: usize = 60;

impl Editor {
    /// The level as its file would load. If it would not, the player is told why.
    pub fn finished(&self, cx: &mut Context) -> Option<Level> {
        let problem = match self.draft.finished() {
            Ok(level) => return Some(level),
            Err(error) if self.appraisal.problems.is_empty() => error.message(),
            Err(_) => Message::new("editor.not-yet").with("why", self.status(cx).text()),
        };
        cx.complain(problem);
        None
    }

    /// Asks first, unless the entry was saved on this visit and under this name.
    pub fn save(&mut self, cx: &mut Context) {
        let Some(level) = self.finished(cx) else { return };
        let entry = self.draft.entry.clone();
        match entry.as_ref().and_then(|entry| cx.store.level_at(entry)) {
            None => self.list(&level, None, cx),
            Some(listed) if listed == level => self.confirm_saved(cx),
            Some(listed) if self.listing.is_own && listed.name == level.name => {
                self.list(&level, entry.as_ref(), cx);
            }
            Some(listed) => self.show(Card::Replace(listed.name), cx),
        }
    }

    pub fn save_over(&mut self, cx: &mut Context) {
        if let Some(level) = self.finished(cx) {
            self.list(&level, self.draft.entry.clone().as_ref(), cx);
        }
    }

    /// A copy takes a name that is not listed, so it never lands on its original.
    pub fn save_copy(&mut self, cx: &mut Context) {
        let taken = cx.store.sets().into_iter().map(|set| set.name).collect();
        let name = free_name(&self.level().name, &taken);
        self.edit(|level| level.name = name);
        if let Some(level) = self.finished(cx) {
            self.list(&level, None, cx);
        }
    }

    fn list(&mut self, level: &Level, in_place_of: Option<&Entry>, cx: &mut Context) {
        let Listed { entry, was_there } = cx.store.list_level(level, in_place_of);
        (self.draft.entry, self.listing.is_own) = (Some(entry), !was_there);
        cx.reload();
        self.confirm_saved(cx);
    }

    fn confirm_saved(&mut self, cx: &mut Context) {
        (self.listing.is_unwritten, self.is_dirty) = (true, true);
        self.follow_storage(cx);
        if self.listing.is_unwritten {
            cx.complain(Message::new("editor.not-kept"));
        } else {
            cx.inform(Message::new("editor.saved").with("name", &self.level().name));
        }
    }

    /// The draft counts as saved only once the storage has taken its entry.
    pub fn follow_storage(&mut self, cx: &Context) {
        let is_written = |entry: &Entry| cx.store.is_set_written(&entry.set);
        if self.listing.is_unwritten && self.draft.entry.as_ref().is_some_and(is_written) {
            self.draft.mark_saved();
            (self.listing.is_unwritten, self.is_dirty) = (false, true);
        }
    }

    pub fn save_file(&self, cx: &mut Context) {
        if let Some(level) = self.finished(cx) {
            cx.platform.save_file(&file_name(&level.name), &level.to_json());
        }
    }
}

/// `name`, or else the first of "name (2)", "name (3)" and so on that is not taken.
fn free_name(name: &str, taken: &BTreeSet<String>) -> String {
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let stem = numbered.filter(|(_, n)| n.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem);
    let copies = (2..=taken.len() + 2).map(|number| {
        let suffix = format!(" ({number})");
        stem.chars().take(MAX_TEXT_CHARS - suffix.len()).chain(suffix.chars()).collect()
    });
    let mut names = [name.to_owned()].into_iter().chain(copies);
    names.find(|name| !taken.contains(name)).expect("there are more names than are taken")
}

/// The name's words joined by hyphens, which every system takes as a file's name.
fn file_name(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(LONGEST_FILE_NAME).collect();
    format!("{}.json", if stem.is_empty() { "level" } else { &stem })
}
