//! What outlasts a run of the game: settings, progress, unfinished games and the player's levels.
//!
//! Each is a versioned JSON document under its own key. Every change reads the document afresh
//! first, so two windows add to each other's work.

mod documents;
mod drafts;
mod progress;
mod settings;
mod storage;

use serde::{Deserialize, Serialize};

pub use documents::{Document, Unreadable};
use documents::{Documents, decode, encode};
pub use drafts::DraftSlot;
pub use progress::{Best, Progress, Record};
pub use settings::{Settings, ThemeChoice, TileSet};
pub use storage::{MemoryStorage, Storage};

use crate::draft::Draft;
use crate::game::Session;
use crate::level::LevelSet;
use crate::text::Message;

/// Older unfinished games make way beyond this many.
const KEPT_GAMES: usize = 8;
/// The largest exported file that is read back.
pub const MAX_BACKUP_BYTES: usize = 16 << 20;

/// Everything, as one file to carry elsewhere.
#[derive(Serialize, Deserialize)]
struct Backup {
    settings: Settings,
    progress: Progress,
    sets: Vec<LevelSet>,
    game: Option<Session>,
}

impl Document for Session {
    const FORMAT: &str = "game";
}

impl Document for LevelSet {
    const FORMAT: &str = "levels";
}

impl Document for Backup {
    const FORMAT: &str = "backup";
}

/// Names one unfinished game in the store. A window writes only to slots that it made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSlot(String);

/// The player's stored things. Nothing here fails: trouble becomes a notice, and play goes on.
pub struct Store {
    documents: Documents,
}

impl Store {
    /// A store kept in `storage`.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { documents: Documents::new(storage) }
    }

    /// What has gone wrong since this was last called.
    pub fn take_notices(&mut self) -> Vec<Message> {
        self.documents.take_notices()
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
        document
    }

    /// The slots that hold a document of this format, oldest first.
    fn keys<T: Document>(&self) -> Vec<String> {
        self.documents.keys(&format!("{}-", T::FORMAT))
    }

    /// Stores `document` as the newest of its format, under a key that no other window will pick.
    fn add<T: Document>(&mut self, document: &T, salt: u64) -> String {
        let number_in = |key: &String| key.split('-').nth(1)?.parse::<u32>().ok();
        let number = self.keys::<T>().iter().filter_map(number_in).max().unwrap_or(0);
        let key = format!("{}-{:010}-{salt:016x}", T::FORMAT, number.saturating_add(1));
        self.documents.write(&key, document);
        key
    }

    /// Saves a game in its slot, as the one that "Continue" resumes. `salt` is any random number.
    pub fn save_game(&mut self, slot: &mut Option<GameSlot>, session: &Session, salt: u64) {
        let keys = self.keys::<Session>();
        match slot {
            Some(GameSlot(key)) if keys.last() == Some(key) => self.documents.write(key, session),
            _ => self.move_game(slot, session, salt),
        }
    }

    /// Saves a game in a new slot and frees its old one. Resuming does this, so that a window
    /// still playing the same game keeps its own copy.
    pub fn move_game(&mut self, slot: &mut Option<GameSlot>, session: &Session, salt: u64) {
        let key = self.add(session, salt);
        // The old copy may go only once the new one is safe.
        let is_safe = self.documents.is_stored(&key);
        if let Some(old) = slot.replace(GameSlot(key)).filter(|_| is_safe) {
            self.drop_game(&old);
        }
        for key in self.keys::<Session>().iter().rev().skip(KEPT_GAMES).filter(|_| is_safe) {
            // Reading first sets aside a save that is damaged or newer.
            if self.documents.read::<Session>(key).is_some() {
                self.documents.remove(key);
            }
        }
    }

    /// Forgets a finished game.
    pub fn drop_game(&mut self, slot: &GameSlot) {
        self.documents.remove(&slot.0);
    }

    /// The unfinished game that was saved last.
    pub fn latest_game(&mut self) -> Option<(GameSlot, Session)> {
        let keys = self.keys::<Session>();
        keys.into_iter()
            .rev()
            .find_map(|key| Some((GameSlot(key.clone()), self.documents.read(&key)?)))
    }

    /// The player's levels, the latest first.
    pub fn sets(&mut self) -> Vec<LevelSet> {
        self.keys::<LevelSet>().iter().rev().filter_map(|key| self.documents.read(key)).collect()
    }

    fn set_key(&self, id: &str) -> Option<String> {
        self.keys::<LevelSet>().into_iter().find(|key| key.ends_with(id))
    }

    /// The set with this id.
    pub fn set(&mut self, id: &str) -> Option<LevelSet> {
        let key = self.set_key(id)?;
        self.documents.read(&key)
    }

    /// Lists a set in "My levels", in place of an earlier copy of it.
    pub fn add_set(&mut self, set: &LevelSet) {
        let id = set.id();
        match self.set_key(&id).filter(|key| self.documents.read::<LevelSet>(key).is_some()) {
            Some(key) => self.documents.write(&key, set),
            None => drop(self.add(set, u64::from_str_radix(&id, 16).expect("an id is hex"))),
        }
    }

    /// Takes a set off the list.
    pub fn remove_set(&mut self, id: &str) {
        if let Some(key) = self.set_key(id) {
            self.documents.remove(&key);
        }
    }

    /// Everything stored, as the text of a file.
    pub fn export(&mut self) -> String {
        encode(&Backup {
            settings: self.get().unwrap_or_default(),
            progress: self.get().unwrap_or_default(),
            sets: self.sets(),
            game: self.latest_game().map(|(_, session)| session),
        })
    }

    /// Takes the settings of an exported file, and adds the rest of it to what is stored.
    pub fn import(&mut self, file: &str, bytes: &[u8], salt: u64) -> Result<(), Message> {
        let refuse =
            |why| Message::new("store.not-imported").with("file", file).with_message("why", why);
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(refuse(
                Message::new("store.too-large").with("limit", MAX_BACKUP_BYTES >> 20),
            ));
        }
        let backup: Backup = decode(bytes).map_err(|why| refuse(why.message()))?;
        self.update(|settings: &mut Settings| *settings = backup.settings);
        self.update(|progress: &mut Progress| progress.merge(backup.progress));
        backup.sets.iter().rev().for_each(|set| self.add_set(set));
        if let Some(session) = backup.game {
            self.move_game(&mut None, &session, salt);
        }
        Ok(())
    }
}

/// Reads `bytes` as each stored format in turn, for fuzzing. Returns how many accepted them.
pub fn read_any(bytes: &[u8]) -> usize {
    let game = decode::<Session>(bytes).map(|session| (session.restarted(), session.next_stage()));
    let accepted = [
        game.is_ok(),
        decode::<Settings>(bytes).is_ok(),
        decode::<Progress>(bytes).is_ok(),
        decode::<LevelSet>(bytes).is_ok(),
        decode::<Draft>(bytes).map(|draft| (draft.rows(), draft.finished())).is_ok(),
        decode::<Backup>(bytes).is_ok(),
    ];
    accepted.into_iter().filter(|is_ok| *is_ok).count()
}
