//! The editor's drafts.

use super::{Document, Store};
use crate::draft::Draft;

impl Document for Draft {
    const FORMAT: &str = "draft";
    const VERSION: u32 = 4;

    fn migrate(version: u32, data: &str) -> serde_json::Result<Self> {
        if version < 3 { Self::of_one_level(data) } else { serde_json::from_str(data) }
    }
}

/// Names one state of a draft. No slot is written twice, so a window that frees the slot it
/// started from cannot destroy what another window has done since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftSlot(String);

impl DraftSlot {
    /// Tells it from every other slot.
    pub fn name(&self) -> &str {
        &self.0
    }
}

impl Store {
    /// The latest draft, and then the unsaved ones that other windows or an import have left.
    pub fn drafts(&mut self) -> Vec<(DraftSlot, Draft)> {
        let mut drafts = Vec::new();
        for (key, draft) in self.all::<Draft>() {
            if draft.is_saved() && !drafts.is_empty() {
                self.documents.remove(&key);
            } else {
                drafts.push((DraftSlot(key), draft));
            }
        }
        drafts
    }

    /// Stores `draft` as the latest, in place of `slot`. `salt` is any random number.
    pub fn keep_draft(&mut self, slot: &mut Option<DraftSlot>, draft: &Draft, salt: u64) {
        let mut key = slot.take().map(|DraftSlot(key)| key);
        self.keep(&mut key, draft, salt);
        *slot = key.map(DraftSlot);
    }
}
