//! The versioned JSON that everything is stored as.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::encoding;
use crate::text::Message;

/// Something that is stored, as `{"format", "version", "data"}`.
pub trait Document: Serialize + DeserializeOwned {
    /// Tells this kind of document from the others. It holds no `-`.
    const FORMAT: &str;
    /// Goes up when an earlier release would misread the data.
    const VERSION: u32 = 1;

    /// Reads the `data` of an earlier version. By default it reads as today's does.
    fn migrate(_version: u32, data: &str) -> serde_json::Result<Self> {
        serde_json::from_str(data)
    }

    /// This document was made from `base` and could not be written, and another window has since
    /// written `stored` in its place. Returns what keeps the work of both.
    fn merged(self, _base: Option<Self>, _stored: Self) -> Self {
        self
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Envelope<T> {
    pub format: String,
    pub version: u32,
    pub data: T,
}

/// Why a document could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later release wrote it.
    Newer,
    /// It is cut off, altered, or something else altogether.
    Damaged,
}

impl Unreadable {
    pub fn message(self) -> Message {
        Message::new(match self {
            Self::Newer => "store.newer",
            Self::Damaged => "store.damaged",
        })
    }
}

impl Envelope<Box<RawValue>> {
    pub fn of<T: Document>(document: &T) -> Self {
        let data = serde_json::value::to_raw_value(document).expect("documents serialise");
        Self { format: T::FORMAT.to_owned(), version: T::VERSION, data }
    }

    pub fn open<T: Document>(&self) -> Result<T, Unreadable> {
        let document = match self.version {
            _ if self.format != T::FORMAT => return Err(Unreadable::Damaged),
            version if version > T::VERSION => return Err(Unreadable::Newer),
            version if version < T::VERSION => T::migrate(version, self.data.get()),
            _ => serde_json::from_str(self.data.get()),
        };
        document.map_err(|_| Unreadable::Damaged)
    }
}

/// Sixteen hex digits, for ids and keys. Stored keys depend on it.
pub fn hash(bytes: &[u8]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

pub fn encode<T: Document>(data: &T) -> String {
    let envelope = Envelope { format: T::FORMAT.to_owned(), version: T::VERSION, data };
    serde_json::to_string(&envelope).expect("documents serialise")
}

pub fn decode<T: Document>(bytes: &[u8]) -> Result<T, Unreadable> {
    let text = encoding::decode(bytes).ok_or(Unreadable::Damaged)?;
    serde_json::from_str::<Envelope<Box<RawValue>>>(&text).map_err(|_| Unreadable::Damaged)?.open()
}
