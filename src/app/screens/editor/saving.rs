//! Saving the draft in "My levels", or as a file. No listed level is replaced by surprise.

use std::collections::BTreeSet;

use super::state::Editor;
use crate::app::context::Context;
use crate::app::route::Card;
use crate::app::widgets::sharing::file_name;
use crate::draft::Entry;
use crate::level::{LevelSet, MAX_TEXT_CHARS};
use crate::store::Listed;
use crate::text::Message;

impl Editor {
    /// The level or the pack as its file would load. If it would not, the player is told why.
    pub fn finished(&self, cx: &mut Context) -> Option<LevelSet> {
        if let Some(index) = self.survey.all().iter().position(|level| !level.problems.is_empty()) {
            self.say_not_ready(index, cx);
            return None;
        }
        self.draft.contents().finished().map_err(|error| cx.complain(error.message())).ok()
    }

    /// Asks first, unless the entry was saved on this visit and under this name.
    pub fn save(&mut self, cx: &mut Context) {
        let Some(set) = self.finished(cx) else { return };
        let entry = self.draft.entry.clone();
        match entry.as_ref().and_then(|entry| cx.store.replaced_by(&set, entry)) {
            None => self.list(&set, None, cx),
            Some(listed) if listed == set => self.confirm_saved(cx),
            Some(listed) if self.listing.is_own && listed.name == set.name => {
                self.list(&set, entry.as_ref(), cx);
            }
            Some(listed) => self.show(Card::Replace(listed.name), cx),
        }
    }

    pub fn save_over(&mut self, cx: &mut Context) {
        if let Some(set) = self.finished(cx) {
            self.list(&set, self.draft.entry.clone().as_ref(), cx);
        }
    }

    /// A copy takes a name that is not listed, so it never lands on its original.
    pub fn save_copy(&mut self, cx: &mut Context) {
        let Some(mut copy) = self.finished(cx) else { return };
        let taken = cx.store.sets().into_iter().map(|set| set.name).collect();
        copy.name = free_name(&copy.name, &taken);
        // A pack with no messages is known by its levels alone, whatever it is called.
        if copy.is_pack() && cx.store.has_set(&copy.id()) {
            return cx.complain(Message::new("pack.same-levels"));
        }
        self.edit_pack(cx, |pack| pack.rename(copy.name));
        if let Some(set) = self.finished(cx) {
            self.list(&set, None, cx);
        }
    }

    fn list(&mut self, set: &LevelSet, in_place_of: Option<&Entry>, cx: &mut Context) {
        let Listed { entry, was_there } = cx.store.list_draft(set, in_place_of);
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
            cx.inform(Message::new("editor.saved").with("name", self.draft.contents().title()));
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
        if let Some(set) = self.finished(cx) {
            cx.platform.save_file(&file_name(&set.name), &set.to_json());
        }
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
