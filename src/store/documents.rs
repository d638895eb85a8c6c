//! Versioned documents over a storage that may be full, forbidden or damaged.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::storage::Storage;
use crate::encoding;
use crate::text::Message;

/// Something that is stored, as `{"format", "version", "data"}`.
pub trait Document: Serialize + DeserializeOwned {
    /// Tells this kind of document from the others. It holds no `-`.
    const FORMAT: &str;
    /// Goes up, with a migration, when older data would no longer read.
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    data: T,
}

/// Why a document could not be read.
#[derive(Debug)]
pub enum Unreadable {
    /// A later release wrote it.
    Newer,
    /// It is cut off, altered, or something else altogether.
    Damaged(String),
}

impl Unreadable {
    pub(super) fn message(&self) -> Message {
        match self {
            Self::Newer => Message::new("store.newer"),
            Self::Damaged(cause) => Message::new("store.damaged").with("cause", cause),
        }
    }
}

pub fn encode<T: Document>(data: &T) -> String {
    let envelope = Envelope { format: T::FORMAT.to_owned(), version: T::VERSION, data };
    serde_json::to_string(&envelope).expect("documents serialise")
}

pub fn decode<T: Document>(bytes: &[u8]) -> Result<T, Unreadable> {
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    let not_text = || Unreadable::Damaged("it is not UTF-8; save it as UTF-8".to_owned());
    let text = encoding::decode(bytes).ok_or_else(not_text)?;
    let head: Envelope<serde::de::IgnoredAny> = serde_json::from_str(&text).map_err(damaged)?;
    if head.format != T::FORMAT {
        return Err(Unreadable::Damaged(format!("its format is not \"{}\"", T::FORMAT)));
    }
    if head.version > T::VERSION {
        return Err(Unreadable::Newer);
    }
    Ok(serde_json::from_str::<Envelope<T>>(&text).map_err(damaged)?.data)
}

pub struct Documents {
    storage: Box<dyn Storage>,
    /// What the storage would not take, so that this run at least remembers it.
    unstored: BTreeMap<String, String>,
    /// Keys whose values could be neither read nor set aside, and so must be left alone.
    untouchable: BTreeSet<String>,
    has_warned: bool,
    notices: Vec<Message>,
}

impl Documents {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let (unstored, untouchable) = Default::default();
        Self { storage, unstored, untouchable, has_warned: false, notices: Vec::new() }
    }

    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    /// The keys that start with `prefix`, in order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let all = self.storage.keys().into_iter().chain(self.unstored.keys().cloned());
        all.filter(|key| key.starts_with(prefix)).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Whether the last write to `key` reached the storage.
    pub fn is_stored(&self, key: &str) -> bool {
        !self.unstored.contains_key(key)
    }

    pub fn read<T: Document>(&mut self, key: &str) -> Option<T> {
        if let Some(text) = self.unstored.get(key) {
            return decode(text.as_bytes()).ok();
        }
        if self.untouchable.contains(key) {
            return None;
        }
        match self.storage.read(key) {
            Ok(bytes) => decode(&bytes?).map_err(|why| self.set_aside(key, &why)).ok(),
            Err(cause) => {
                self.untouchable.insert(key.to_owned());
                self.warn(&cause);
                None
            }
        }
    }

    pub fn write<T: Document>(&mut self, key: &str, document: &T) {
        let text = encode(document);
        if !self.untouchable.contains(key) {
            match self.storage.write(key, &text) {
                Ok(()) => return drop(self.unstored.remove(key)),
                Err(cause) => self.warn(&cause),
            }
        }
        self.unstored.insert(key.to_owned(), text);
    }

    pub fn remove(&mut self, key: &str) {
        self.unstored.remove(key);
        if !self.untouchable.contains(key) {
            self.storage.remove(key);
        }
    }

    fn set_aside(&mut self, key: &str, why: &Unreadable) {
        let taken = self.storage.keys();
        let mut names = (1..=taken.len() + 1).map(|number| format!("kept-{number}-{key}"));
        let mut kept = names.find(|name| !taken.contains(name)).expect("more names than keys");
        if self.storage.rename(key, &kept).is_err() {
            self.untouchable.insert(key.to_owned());
            key.clone_into(&mut kept);
        }
        let notice = Message::new("store.set-aside").with("name", kept);
        self.notices.push(notice.with_message("why", why.message()));
    }

    fn warn(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.notices.push(Message::new("store.cannot-save").with("cause", cause));
        }
    }
}
