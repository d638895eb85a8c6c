//! Unfinished games.

use super::{Document, Store};
use crate::game::Session;

/// Older unfinished games make way beyond this many.
const KEPT_GAMES: usize = 8;

impl Document for Session {
    const FORMAT: &str = "game";
}

/// Names one unfinished game in the store. A window writes only to slots that it made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSlot(String);

impl Store {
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
        let is_safe = self.documents.is_stored(&key);
        if let Some(GameSlot(old)) = slot.replace(GameSlot(key.clone())) {
            self.documents.supersede(&old, &key);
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

    /// Every unfinished game, the latest first.
    pub(super) fn games(&mut self) -> Vec<Session> {
        self.all().into_iter().map(|(_, session)| session).collect()
    }

    /// Adds the games of a backup behind those that are here.
    pub(super) fn import_games(&mut self, games: &[Session]) {
        self.add_oldest(games);
    }
}
