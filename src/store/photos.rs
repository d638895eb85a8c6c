//! Storing each photo once, whichever documents show it.
//!
//! In a stored text, a photo's `data:` address gives way to a reference, `data:photo/ID`. The address
//! is the document `photo-ID`, where the id is its hash. This works on the text, so every format
//! gets it without knowing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::format::{Document, decode, encode, hash};
use super::storage::Storage;

const ADDRESS: &str = "\"data:image/";
const REFERENCE: &str = "\"data:photo/";
/// The same JSON, spelt so that a name which looks like a reference is not taken for one.
const NOT_A_REFERENCE: &str = "\"\\u0064ata:photo/";
const KEY_PREFIX: &str = "photo-";

/// A photo's `data:` address.
#[derive(Serialize, Deserialize)]
pub struct StoredPhoto(pub String);

impl Document for StoredPhoto {
    const FORMAT: &str = "photo";
}

/// Addresses by id.
pub type Photos = BTreeMap<String, String>;

pub fn id_of(address: &str) -> String {
    hash(address.as_bytes())
}

fn key_of(id: &str) -> String {
    format!("{KEY_PREFIX}{id}")
}

/// Replaces each JSON string that begins with `start`, unless `replacement` gives nothing for it.
fn replace(text: &str, start: &str, mut replacement: impl FnMut(&str) -> Option<String>) -> String {
    let (mut replaced, mut rest) = (String::new(), text);
    while let Some(quote) = rest.find(start) {
        let (before, string) = rest.split_at(quote + 1);
        let (content, after) = string.split_at(string.find('"').unwrap_or(string.len()));
        replaced.push_str(before);
        replaced.push_str(replacement(content).as_deref().unwrap_or(content));
        rest = after;
    }
    replaced + rest
}

/// `text` with a reference for each address, and the addresses.
pub fn split(text: &str) -> (String, Photos) {
    let mut photos = Photos::new();
    let text = replace(&text.replace(REFERENCE, NOT_A_REFERENCE), ADDRESS, |address| {
        let id = id_of(Some(address).filter(|address| !address.contains('\\'))?);
        let known = photos.entry(id.clone()).or_insert_with(|| address.to_owned());
        (known == address).then(|| format!("{}{id}", &REFERENCE[1..]))
    });
    (text, photos)
}

/// `text` with its addresses back. A reference that `find` does not know stays, and no format reads it.
pub fn join(text: &str, mut find: impl FnMut(&str) -> Option<String>) -> String {
    replace(text, REFERENCE, |reference| find(&reference[REFERENCE.len() - 1..]))
}

/// The ids of the photos that `text` refers to, once for each reference.
pub fn references(text: &str) -> impl Iterator<Item = &str> {
    let is_id = |id: &&str| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    text.split(REFERENCE).skip(1).filter_map(|rest| rest.split('"').next()).filter(is_id)
}

/// [`Storage::write`] or [`Storage::write_copy`].
pub type Write = fn(&mut (dyn Storage + 'static), &str, &str) -> Result<(), String>;

/// A storage whose texts go in and come out with their photos.
pub struct PhotoStorage {
    storage: Box<dyn Storage>,
    /// Whether a text with photos has been removed since the last sweep.
    may_have_unused: bool,
}

impl PhotoStorage {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, may_have_unused: false }
    }

    /// Every key but those of the photos.
    pub fn keys(&self) -> Vec<String> {
        self.storage.keys().into_iter().filter(|key| !key.starts_with(KEY_PREFIX)).collect()
    }

    pub fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        let Some(bytes) = self.storage.read(key)? else { return Ok(None) };
        let Ok(text) = str::from_utf8(&bytes) else { return Ok(Some(bytes)) };
        let mut photos = Photos::new();
        for id in references(text).collect::<BTreeSet<_>>() {
            photos.extend(self.photo(id)?.map(|address| (id.to_owned(), address)));
        }
        Ok(Some(join(text, |id| photos.get(id).cloned()).into_bytes()))
    }

    /// The text under `key` as it is stored, with references.
    pub fn stored_text(&self, key: &str) -> Option<String> {
        String::from_utf8(self.storage.read(key).ok()??).ok()
    }

    /// The address of a photo, unless it is missing or damaged.
    pub fn photo(&self, id: &str) -> Result<Option<String>, String> {
        let photo = self.storage.read(&key_of(id))?.and_then(|bytes| decode(&bytes).ok());
        Ok(photo.map(|StoredPhoto(address)| address).filter(|address| id_of(address) == id))
    }

    /// Writes a text and its photos, or none of them.
    pub fn write(&mut self, write: Write, key: &str, text: &str) -> Result<(), String> {
        let (mut text, mut photos) = split(text);
        let mut missing = Photos::new();
        for (id, address) in photos.clone() {
            match self.photo(&id)? {
                None => drop(missing.insert(id, address)),
                // Another photo has the same hash, so this one stays in the text.
                Some(other) if other != address => {
                    text = join(&text, |wanted| (wanted == id).then(|| address.clone()));
                    photos.remove(&id);
                }
                Some(_) => {}
            }
        }
        let written = self.write_photos(write, &missing);
        let written = written.and_then(|()| write(&mut *self.storage, key, &text));
        if written.is_err() {
            self.remove_photos(missing.keys());
            return written;
        }
        // Another window may have swept one away before the text was there to refer to it.
        if !photos.is_empty() {
            let keys: BTreeSet<_> = self.storage.keys().into_iter().collect();
            photos.retain(|id, _| !keys.contains(&key_of(id)));
        }
        self.write_photos(write, &photos)
    }

    fn write_photos(&mut self, write: Write, photos: &Photos) -> Result<(), String> {
        photos.iter().try_for_each(|(id, address)| {
            write(&mut *self.storage, &key_of(id), &encode(&StoredPhoto(address.clone())))
        })
    }

    fn remove_photos<'a>(&mut self, ids: impl Iterator<Item = &'a String>) {
        ids.for_each(|id| self.storage.remove(&key_of(id)));
    }

    pub fn rename(&mut self, key: &str, new_key: &str) -> Result<(), String> {
        self.storage.rename(key, new_key)
    }

    pub fn remove(&mut self, key: &str) {
        self.may_have_unused |= self.stored_text(key).is_some_and(|text| text.contains(REFERENCE));
        self.storage.remove(key);
    }

    /// Sweeps if a removal may have left a photo unused.
    pub fn sweep_if_due(&mut self) {
        if self.may_have_unused {
            self.sweep();
        }
    }

    /// Removes the photos that nothing refers to.
    pub fn sweep(&mut self) {
        let keys = self.storage.keys();
        let ids = keys.iter().filter_map(|key| key.strip_prefix(KEY_PREFIX));
        let ids: Vec<_> = ids.map(str::to_owned).collect();
        let Some(used) = (!ids.is_empty()).then(|| self.used_ids()).flatten() else { return };
        self.may_have_unused = false;
        let unused: Vec<_> = ids.into_iter().filter(|id| !used.contains(id)).collect();
        let with_address = |id: &String| Some((id.clone(), self.photo(id).ok()??));
        let mut removed: Photos = unused.iter().filter_map(with_address).collect();
        self.remove_photos(unused.iter());
        // Another window may have begun to use one meanwhile.
        if !removed.is_empty() {
            let used = self.used_ids();
            removed.retain(|id, _| used.as_ref().is_none_or(|used| used.contains(id)));
            self.write_photos(Storage::write, &removed).ok();
        }
    }

    /// `None` if a text cannot be read, or has just been moved by another window.
    fn used_ids(&self) -> Option<BTreeSet<String>> {
        let mut used = BTreeSet::new();
        for key in self.keys() {
            let bytes = self.storage.read(&key).ok()??;
            used.extend(references(&String::from_utf8_lossy(&bytes)).map(str::to_owned));
        }
        Some(used)
    }

    /// Takes the photos out of the texts that earlier releases stored.
    pub fn split_old_texts(&mut self) {
        let mut refused = Vec::new();
        for key in self.keys().into_iter().filter(|key| !key.starts_with("kept-")) {
            if let Some(text) = self.stored_text(&key).filter(|text| is_unsplit(text))
                && self.write(Storage::write, &key, &text).is_err()
            {
                refused.push((key, text));
            }
        }
        if self.storage.has_quota() && !refused.is_empty() {
            self.split_in_place(&refused);
        }
    }

    /// For a storage with no room for a single photo: the texts shrink first, and the photos go in
    /// the room that they leave. If they do not fit after all, everything is put back.
    fn split_in_place(&mut self, texts: &[(String, String)]) {
        let mut missing = Photos::new();
        let shrunk = texts.iter().try_for_each(|(key, text)| {
            let (text, photos) = split(text);
            missing.extend(photos.into_iter().filter(|(id, _)| self.photo(id) == Ok(None)));
            self.storage.write(key, &text)
        });
        if shrunk.and_then(|()| self.write_photos(Storage::write, &missing)).is_err() {
            self.remove_photos(missing.keys());
            for (key, text) in texts {
                self.storage.write(key, text).ok();
            }
        }
    }
}

fn is_unsplit(text: &str) -> bool {
    text.contains(ADDRESS) && !text.contains(REFERENCE)
}
