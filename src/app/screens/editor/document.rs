//! The draft that is being edited, with what is known of its levels and where it is stored.

use super::command::{Command, Task};
use crate::app::context::Context;
use crate::app::route::Page;
use crate::draft::{Appraisal, Contents, Draft, Survey};
use crate::level::Level;
use crate::store::DraftSlot;

/// Where the draft stands with its entry in "My levels".
#[derive(Clone, Copy, Default)]
pub struct Listing {
    /// Whether the entry was written since the editor was opened, so that Save need not ask.
    pub is_own: bool,
    /// Whether the draft as it stands is listed, and waits only for the storage to take it.
    pub is_unwritten: bool,
}

pub struct Document {
    pub draft: Draft,
    pub slot: Option<DraftSlot>,
    /// Whether the draft has changed since it was stored.
    pub is_dirty: bool,
    pub listing: Listing,
    pub survey: Survey,
    /// Deals a level that has no seed of its own.
    pub seed: u64,
    /// What is to be done as soon as the deal is ready.
    pub task: Option<Task>,
    /// What is to be done once the draft is saved, which is waiting on a question.
    pub after_saving: Option<Command>,
    /// Whether another level may have come onto the board since the painter last looked.
    pub has_turned: bool,
}

impl Document {
    pub fn new(draft: Draft, slot: Option<DraftSlot>, seed: u64) -> Self {
        Self {
            survey: Survey::new(draft.contents(), seed),
            draft,
            slot,
            is_dirty: false,
            listing: Listing::default(),
            seed,
            task: None,
            after_saving: None,
            has_turned: true,
        }
    }

    pub fn level(&self) -> &Level {
        self.draft.level()
    }

    /// What is known of the level on the board.
    pub fn appraisal(&self) -> &Appraisal {
        &self.survey.all()[self.draft.contents().current()]
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) {
        if self.draft.edit(change) {
            self.follow_draft();
        }
    }

    /// Changes the level on the board or, in the list of levels, all of them.
    pub fn edit_shown(&mut self, page: Page, change: impl FnMut(&mut Level)) {
        self.draft.edit_pack(|pack| page.change(pack, change));
        self.follow_draft();
    }

    /// Changes the pack, which gets a name as soon as it is one.
    pub fn edit_pack(&mut self, cx: &Context, change: impl FnOnce(&mut Contents)) {
        let named = |pack: &mut Contents| {
            change(pack);
            if pack.is_pack() && pack.name.is_none() {
                pack.name = Some(cx.text("pack.untitled").to_owned());
            }
        };
        if self.draft.edit_pack(named) {
            self.follow_turn();
        }
    }

    /// Catches up with a change that may have put another level on the board.
    pub fn follow_turn(&mut self) {
        self.has_turned = true;
        self.follow_draft();
    }

    pub fn replace_draft(&mut self, draft: Draft) {
        self.listing.is_own &= draft.entry == self.draft.entry;
        self.draft = draft;
        self.follow_turn();
    }

    /// Catches up with a change to the draft.
    pub fn follow_draft(&mut self) {
        self.survey.follow(self.draft.contents(), self.seed);

        (self.is_dirty, self.task, self.listing.is_unwritten) = (true, None, false);
    }

    pub fn store_draft(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_dirty) {
            cx.store.keep_draft(&mut self.slot, &self.draft, cx.platform.random());
        }
    }
}
