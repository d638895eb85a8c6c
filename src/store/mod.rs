//! What outlasts a run of the game: settings, progress, unfinished games, levels and drafts.
//!
//! Each is a versioned JSON document under its own key. Every change reads the document afresh
//! first, so two windows add to each other's work.

mod backup;
mod classes;
mod documents;
mod drafts;
mod format;
mod games;
mod missed;
mod photos;
mod progress;
mod races;
mod revisions;
mod runs;
mod seats;
mod sets;
mod settings;
mod storage;
mod totals;
mod upgrade;
mod usage;

use crate::text::Language;
pub use backup::{Backup, Export, Imported, read_any};
pub use classes::HostedClass;
use documents::Documents;
pub use drafts::DraftSlot;
pub use format::Document;
pub use games::{GameSlot, Unfinished};
pub use progress::{Best, Progress, Record};
pub use runs::BestRun;
pub use sets::{Listed, SetEntry};
pub use settings::{LevelOrder, Settings, ThemeChoice, TileSet};
pub use storage::{MemoryStorage, Storage};
pub use totals::Totals;
pub use usage::{Holding, HoldingKind};

use crate::text::Message;

/// The player's stored things. Nothing here fails: what the storage refuses waits in memory.
pub struct Store {
    /// The language that the examples are given in.
    pub language: Language,
    documents: Documents,
    settings: Settings,
    progress: Progress,
}

impl Store {
    /// A store kept in `storage`, with what earlier releases left there brought up to date.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let mut store = Self::unread(storage);
        store.upgrade();
        store.refresh();
        store
    }

    /// A store that has read nothing, for getting or changing one document.
    pub fn unread(storage: Box<dyn Storage>) -> Self {
        let (settings, progress) = Default::default();
        Self {
            language: Language::default(),
            documents: Documents::new(storage),
            settings,
            progress,
        }
    }

    /// The settings, as last read or changed.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The progress, as last read or changed.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Picks up the settings and progress that another window has stored.
    pub fn refresh(&mut self) {
        self.settings = self.get().unwrap_or_default();
        self.progress = self.get().unwrap_or_default();
    }

    /// News of the unreadable documents that were found since this was last called.
    pub fn take_notices(&mut self) -> Vec<Message> {
        self.documents.take_notices()
    }

    /// Whether anything would be lost if the game closed now.
    pub fn has_unwritten(&self) -> bool {
        self.documents.has_unwritten()
    }

    /// Tries again to write what the storage refused, merged with what other windows have written.
    pub fn retry(&mut self) {
        self.documents.retry();
    }

    /// The one document of its format, if it has been stored.
    pub fn get<T: Document>(&mut self) -> Option<T> {
        self.documents.read(T::FORMAT)
    }

    /// Changes the one document of its format, and returns it as it now is.
    pub fn update<T: Document + Default>(&mut self, change: impl FnOnce(&mut T)) -> T {
        let mut document = self.get().unwrap_or_default();
        change(&mut document);
        self.documents.write(T::FORMAT, &document);
        if [Settings::FORMAT, Progress::FORMAT].contains(&T::FORMAT) {
            self.refresh();
        }
        document
    }

    /// The keys of a format that has many documents, oldest first.
    fn keys<T: Document>(&self) -> Vec<String> {
        self.documents.keys(T::FORMAT)
    }

    /// Every readable document of such a format with its key, the latest first.
    pub fn all<T: Document>(&mut self) -> Vec<(String, T)> {
        let keys = self.keys::<T>().into_iter().rev();
        keys.filter_map(|key| self.documents.read(&key).map(|document| (key, document))).collect()
    }

    /// Stores `document` as the newest of its format, and returns its key. `salt` tells the key
    /// from one that another window makes at the same moment.
    fn add<T: Document>(&mut self, document: &T, salt: u64) -> String {
        let key = key_of::<T>(next_number(&self.keys::<T>()), salt);
        self.documents.write(&key, document);
        key
    }

    /// Likewise, in place of its earlier state under `key`, which becomes the new key.
    pub fn keep<T: Document>(&mut self, key: &mut Option<String>, document: &T, salt: u64) {
        let new = self.add(document, salt);
        if let Some(old) = key.replace(new.clone()) {
            self.documents.supersede(&old, &new);
        }
    }

    /// Stores those of `documents` that are not stored yet, each as the oldest of its format.
    fn add_oldest<T: Document>(&mut self, documents: &[T]) {
        let stored = self.all::<T>();
        let known: Vec<_> = stored.iter().map(|(_, document)| format::encode(document)).collect();
        // Newer documents are numbered from 1, so these take number 0 and a falling salt.
        let salt_in = |key: &String| {
            let salt = key.strip_prefix(&format!("{}-{:010}-", T::FORMAT, 0))?;
            u64::from_str_radix(salt, 16).ok()
        };
        let lowest = self.keys::<T>().iter().find_map(salt_in).unwrap_or(u64::MAX);
        let new = documents.iter().filter(|document| !known.contains(&format::encode(*document)));
        for (salt, document) in (0..lowest).rev().zip(new) {
            self.documents.write(&key_of::<T>(0, salt), document);
        }
    }
}

/// Keys sort by `number`, which is a document's place among those of its format.
fn key_of<T: Document>(number: u32, salt: u64) -> String {
    format!("{}-{number:010}-{salt:016x}", T::FORMAT)
}

/// The number that sorts after all of `keys`.
fn next_number(keys: &[String]) -> u32 {
    let number_in = |key: &String| key.split('-').nth(1)?.parse::<u32>().ok();
    keys.iter().filter_map(number_in).max().unwrap_or(0).saturating_add(1)
}
