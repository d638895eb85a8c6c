//! Documents by key, over a storage that may be full, forbidden or damaged.
//!
//! What the storage refuses is held in memory, read from there, and written by [`Documents::retry`].

use std::collections::{BTreeMap, BTreeSet};

use super::format::{Document, Unreadable, decode, encode};
use super::photos::{self, PhotoStorage, Photos, Write};
use super::storage::Storage;
use crate::text::Message;

/// When room is short, what is hardest to make again is written first. The rest follow these.
const PRIORITIES: [&str; 5] = ["progress", "settings", "levels", "draft", "run"];

/// A document that the storage has not taken yet.
struct Unwritten {
    text: String,
    /// What the storage held under its key when that was last seen.
    base: Option<Vec<u8>>,
    /// [`Document::merged`] for its format.
    merge: fn(&Self, &[u8]) -> Result<String, Unreadable>,
    /// The keys of its earlier copies, which stay in the storage until it is there too.
    supersedes: Vec<String>,
}

impl Unwritten {
    fn merged_with<T: Document>(&self, stored: &[u8]) -> Result<String, Unreadable> {
        let stored = decode(stored)?;
        let base = self.base.as_ref().and_then(|base| decode(base).ok());
        let merged = decode(self.text.as_bytes()).map(|ours: T| encode(&ours.merged(base, stored)));
        Ok(merged.unwrap_or_else(|_| self.text.clone()))
    }
}

pub struct Documents {
    storage: PhotoStorage,
    unwritten: BTreeMap<String, Unwritten>,
    /// Keys whose values could be neither read nor set aside, and so must not be replaced.
    blocked: BTreeSet<String>,
    /// The keys of the unreadable documents that the player has been told of.
    reported: BTreeSet<String>,
    notices: Vec<Message>,
}

impl Documents {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let (unwritten, blocked, reported, notices) = Default::default();
        Self { storage: PhotoStorage::new(storage), unwritten, blocked, reported, notices }
    }

    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    pub fn storage(&self) -> &PhotoStorage {
        &self.storage
    }

    /// Stores once the photos that earlier releases copied, and drops those that nothing shows.
    pub fn tidy_photos(&mut self) {
        self.storage.split_old_texts();
        self.storage.sweep();
    }

    /// The text under `key` with references for its photos, which are added to `photos`.
    pub fn split_text(&mut self, key: &str, photos: &mut Photos) -> Option<String> {
        if !self.is_stored(key) {
            self.catch_up(key);
        }
        let text = match self.unwritten.get(key) {
            Some(unwritten) => unwritten.text.clone(),
            None => self.storage.stored_text(key)?,
        };
        let is_split = self.is_stored(key) && photos::references(&text).next().is_some();
        if !is_split {
            let (text, own) = photos::split(&text);
            photos.extend(own);
            return Some(text);
        }
        for id in photos::references(&text) {
            if !photos.contains_key(id) {
                photos.insert(id.to_owned(), self.storage.photo(id).ok()??);
            }
        }
        Some(text)
    }

    /// The keys of one format, in order: its name alone, or followed by `-`.
    pub fn keys(&self, format: &str) -> Vec<String> {
        let all = self.storage.keys().into_iter().chain(self.unwritten.keys().cloned());
        let mut keys: BTreeSet<_> =
            all.filter(|key| key.split('-').next() == Some(format)).collect();
        for old in self.unwritten.values().flat_map(|unwritten| &unwritten.supersedes) {
            keys.remove(old);
        }
        keys.into_iter().collect()
    }

    /// Whether the last write to `key` reached the storage.
    pub fn is_stored(&self, key: &str) -> bool {
        !self.unwritten.contains_key(key)
    }

    /// What the storage holds of the document under `key`, with the earlier copies that wait for it.
    pub fn stored_texts(&self, key: &str) -> Vec<String> {
        let earlier = self.unwritten.get(key).into_iter().flat_map(|it| &it.supersedes);
        let keys = earlier.map(String::as_str).chain([key]);
        keys.filter_map(|key| self.storage.stored_text(key)).collect()
    }

    pub fn unwritten_count(&self) -> usize {
        self.unwritten.len()
    }

    pub fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }

    pub fn read<T: Document>(&mut self, key: &str) -> Option<T> {
        if !self.is_stored(key) {
            self.catch_up(key);
            return decode(self.unwritten[key].text.as_bytes()).ok();
        }
        decode(&self.fetch(key)?).map_err(|why| self.set_aside(key, why)).ok()
    }

    pub fn write<T: Document>(&mut self, key: &str, document: &T) {
        self.write_by(Storage::write, key, document);
    }

    /// Writes as [`Storage::write_copy`] does.
    pub fn write_copy<T: Document>(&mut self, key: &str, document: &T) {
        self.write_by(Storage::write_copy, key, document);
    }

    fn write_by<T: Document>(&mut self, write: Write, key: &str, document: &T) {
        let text = encode(document);
        if let Some(unwritten) = self.unwritten.get_mut(key) {
            unwritten.text = text;
            return self.flush(key);
        }
        let is_blocked = self.blocked.contains(key);
        if is_blocked || self.storage.write(write, key, &text).is_err() {
            // A document cannot have been made from a value that could not be read.
            let base = if is_blocked { None } else { self.fetch(key) };
            let (merge, supersedes) = (Unwritten::merged_with::<T>, Vec::new());
            self.unwritten.insert(key.to_owned(), Unwritten { text, base, merge, supersedes });
        }
    }

    /// Removes `key`, and any earlier copies that were waiting for it.
    pub fn remove(&mut self, key: &str) {
        let earlier = self.unwritten.remove(key).map(|unwritten| unwritten.supersedes);
        for key in earlier.iter().flatten().map(String::as_str).chain([key]) {
            if !self.blocked.contains(key) {
                self.storage.remove(key);
            }
        }
    }

    /// Removes `old`, of which `new` is a later copy. It leaves the storage once `new` is there.
    pub fn supersede(&mut self, old: &str, new: &str) {
        if old == new {
            return;
        }
        if self.is_stored(new) {
            return self.remove(old);
        }
        let earlier = match self.unwritten.remove(old) {
            Some(Unwritten { base: None, supersedes, .. }) => supersedes,
            Some(Unwritten { supersedes, .. }) => [supersedes, vec![old.to_owned()]].concat(),
            None => vec![old.to_owned()],
        };
        self.unwritten.get_mut(new).expect("it is not stored").supersedes.extend(earlier);
    }

    /// Tries again to write everything that the storage refused.
    pub fn retry(&mut self) {
        self.storage.sweep_if_due();
        let mut keys: Vec<_> = self.unwritten.keys().cloned().collect();
        keys.sort_by_key(|key| PRIORITIES.iter().take_while(|it| !key.starts_with(*it)).count());
        for key in keys {
            self.flush(&key);
        }
    }

    fn flush(&mut self, key: &str) {
        self.catch_up(key);
        let Some(unwritten) = self.unwritten.get(key) else { return };
        if !self.blocked.contains(key)
            && self.storage.write(Storage::write, key, &unwritten.text).is_ok()
        {
            let earlier = self.unwritten.remove(key).map(|written| written.supersedes);
            for old in earlier.iter().flatten() {
                self.remove(old);
            }
        }
    }

    /// Merges into an unwritten document whatever another window has stored under its key.
    fn catch_up(&mut self, key: &str) {
        let stored = self.fetch(key);
        let (Some(unwritten), Some(stored)) = (self.unwritten.get_mut(key), stored) else { return };
        if unwritten.base.as_ref() != Some(&stored) {
            match (unwritten.merge)(unwritten, &stored) {
                Ok(text) => (unwritten.text, unwritten.base) = (text, Some(stored)),
                Err(why) => self.set_aside(key, why),
            }
        }
    }

    /// What the storage holds under `key`, which is blocked for as long as it cannot be read.
    fn fetch(&mut self, key: &str) -> Option<Vec<u8>> {
        let Ok(value) = self.storage.read(key) else {
            self.blocked.insert(key.to_owned());
            return None;
        };
        self.blocked.remove(key);
        value
    }

    fn set_aside(&mut self, key: &str, why: Unreadable) {
        let taken = self.storage.keys();
        let mut names = (1..=taken.len() + 1).map(|number| format!("kept-{number}-{key}"));
        let mut kept = names.find(|name| !taken.contains(name)).expect("more names than keys");
        if self.storage.rename(key, &kept).is_err() {
            self.blocked.insert(key.to_owned());
            key.clone_into(&mut kept);
        }
        if self.reported.insert(kept.clone()) {
            let notice = Message::new("store.set-aside").with("name", kept);
            self.notices.push(notice.with_message("why", why.message()));
        }
    }
}
