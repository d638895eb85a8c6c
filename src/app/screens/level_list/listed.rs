//! A set in the list, with what would take too long to work out at every frame.

use crate::app::context::Context;
use crate::game::level_key;
use crate::store::SetEntry;

/// How a set came to be listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The player made it or opened its file, or it is an example.
    Here,
    /// It came in a link, as its author wrote it.
    Received,
    /// It came in a link as one deal, which has the name of the level that it was dealt from.
    Deal { to_beat: Option<u32> },
}

pub struct Listed {
    pub entry: SetEntry,
    pub won: usize,
    pub origin: Origin,
}

impl Listed {
    pub fn new(entry: SetEntry, cx: &Context) -> Self {
        let (SetEntry { id, set, is_received }, progress) = (&entry, cx.store.progress());
        let keys = set.levels.iter().enumerate().map(|(index, level)| level_key(id, index, level));
        let won = keys.filter(|key| progress.record(key).is_some()).count();
        let only = set.levels.first().filter(|_| !set.is_pack());
        let to_beat = only.and_then(|level| progress.challenge(&level_key(id, 0, level)));
        let is_exact = only.is_some_and(|level| level.solution.is_some());
        let origin = match (is_received, to_beat) {
            // Sets stored before their origin was noted still have their score.
            (true, _) | (_, Some(_)) if is_exact => Origin::Deal { to_beat },
            (true, _) => Origin::Received,
            (false, _) => Origin::Here,
        };
        Self { entry, won, origin }
    }
}
