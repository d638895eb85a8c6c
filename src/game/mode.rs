//! The ways to play, and the names that their games and results are kept under.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::classic::Classic;
use super::daily::Day;
use super::marathon::Marathon;
use super::quick::Quick;
use crate::level::{Level, fingerprint};

/// What a round is part of. Its serialised form is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the fields are plain from their variants")]
pub enum Mode {
    /// The campaign stage with this id.
    Campaign(String),
    /// A rectangle of the player's choosing.
    Quick(Quick),
    /// Mahjong tiles, with no clock and no combo.
    Classic(Classic),
    /// The puzzle of that day.
    Daily(Day),
    /// A stage of a marathon.
    Marathon(Marathon),
    /// One of the `count` levels of the entry with this id, perhaps with a friend's score.
    Set { id: String, index: usize, count: usize, to_beat: Option<u32> },
    /// The words that were missed in the list with this id. `next` is the board that follows.
    Practice { id: String, next: Option<Box<Self>> },
    /// A level being tried from the editor.
    Trial,
}

impl Mode {
    /// The name that best results in this mode are stored under. Sets use [`level_key`].
    pub fn record_key(&self) -> Option<String> {
        match self {
            Self::Campaign(id) => Some(format!("campaign/{id}")),
            Self::Quick(quick) => Some(quick.record_key()),
            Self::Classic(size) => Some(size.record_key()),
            Self::Daily(day) => Some(format!("daily/{day}")),
            Self::Marathon(_) => Some(Marathon::record_key(false).to_owned()),
            Self::Set { .. } | Self::Practice { .. } | Self::Trial => None,
        }
    }

    /// Where a game of `level` in this mode is resumed. Practice and trials are not kept.
    pub fn place(&self, level: &Level) -> Option<Place> {
        match self {
            Self::Campaign(id) => Some(Place::Campaign(id.clone())),
            Self::Quick(_) => Some(Place::Quick),
            Self::Classic(_) => Some(Place::Classic),
            Self::Daily(day) => Some(Place::Daily(*day)),
            Self::Marathon(_) => Some(Place::Marathon),
            Self::Set { id, index, .. } => Some(Place::of_level(id, *index, level)),
            Self::Practice { .. } | Self::Trial => None,
        }
    }
}

/// Where a game is started, and so where it waits while it is unfinished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// The campaign stage with this id.
    Campaign(String),
    /// Quick play, whatever its choices.
    Quick,
    /// Classic, whatever its size.
    Classic,
    /// The puzzle of that day.
    Daily(Day),
    /// The marathon.
    Marathon,
    /// One level of one entry.
    Level(String),
}

impl Place {
    /// The place of `level`, which is at `index` in the entry with this id. A change to the level
    /// that a game of it could not follow gives it another.
    pub fn of_level(id: &str, index: usize, level: &Level) -> Self {
        let Level { hints, shuffles, seed, time_bonus, .. } = level;
        let terms = (challenge(level), hints, shuffles, seed, time_bonus.to_bits());
        let mut hasher = FnvHasher::default();
        hasher.write(&serde_json::to_vec(&terms).expect("plain values serialise"));
        Self::Level(format!("{id}-{index}-{:016x}", hasher.finish()))
    }
}

/// The key of the results of `level`, which is at `index` in the entry with this id.
pub fn level_key(id: &str, index: usize, level: &Level) -> String {
    format!("level/{id}/{index}/{:016x}", challenge(level))
}

/// A level's fingerprint whatever it is called, since an example's name follows the language.
pub fn challenge(level: &Level) -> u64 {
    fingerprint(&Level { name: String::new(), ..level.clone() })
}

/// The id of the entry in a [`level_key`].
pub fn entry_in_key(key: &str) -> Option<&str> {
    Some(key.strip_prefix("level/")?.split_once('/')?.0)
}
