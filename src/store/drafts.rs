//! Storing the editor's drafts, and listing its finished levels.

use super::{Document, Store};
use crate::draft::{Draft, Entry};
use crate::level::{Level, LevelSet};

impl Document for Draft {
    const FORMAT: &str = "draft";
}

/// Names one state of a draft. No slot is written twice, so a window that frees the slot it
/// started from cannot destroy what another window has done since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftSlot(String);

impl Store {
    /// The latest draft, and then the unsaved ones that other windows have left.
    pub fn drafts(&mut self) -> Vec<(DraftSlot, Draft)> {
        let mut drafts = Vec::new();
        for key in self.keys::<Draft>().into_iter().rev() {
            match self.documents.read::<Draft>(&key) {
                Some(draft) if draft.is_saved() && !drafts.is_empty() => {
                    self.documents.remove(&key);
                }
                draft => drafts.extend(draft.map(|draft| (DraftSlot(key), draft))),
            }
        }
        drafts
    }

    /// Stores `draft` as the latest, in place of `slot`. `salt` is any random number.
    pub fn keep_draft(&mut self, slot: &mut Option<DraftSlot>, draft: &Draft, salt: u64) {
        let key = self.add(draft, salt);
        if let Some(DraftSlot(old)) = slot.replace(DraftSlot(key.clone())) {
            self.supersede(&old, &key);
        }
    }

    /// Removes `old`, unless it is safely stored and `new` is not.
    fn supersede(&mut self, old: &str, new: &str) {
        if old != new && (self.documents.is_stored(new) || !self.documents.is_stored(old)) {
            self.documents.remove(old);
        }
    }

    /// The level at `entry`, unless it has been changed or removed.
    pub fn level_at(&mut self, entry: &Entry) -> Option<Level> {
        self.set(&entry.set)?.levels.into_iter().nth(entry.index)
    }

    /// Whether `entry` will outlast this run, which it does not in a full or forbidden storage.
    pub fn is_kept(&self, entry: &Entry) -> bool {
        self.set_key(&entry.set).is_some_and(|key| self.documents.is_stored(&key))
    }

    /// Lists `level` in place of the one at `entry`, or else by itself. Returns where it is.
    pub fn list_level(&mut self, level: &Level, entry: Option<&Entry>) -> Entry {
        let entry = entry.filter(|entry| self.level_at(entry).is_some());
        let (old_id, index) = entry.map_or((None, 0), |entry| (Some(&entry.set), entry.index));
        let pack = old_id.and_then(|id| self.set(id)).filter(|set| set.levels.len() > 1);
        let mut set = pack.unwrap_or_else(|| LevelSet::of(level.clone()));
        set.levels[index] = level.clone();
        let id = set.id();
        self.add_set(&set);
        if let Some((old, new)) = old_id.and_then(|old| self.set_key(old)).zip(self.set_key(&id)) {
            self.supersede(&old, &new);
        }
        Entry { set: id, index, is_own: true }
    }
}
