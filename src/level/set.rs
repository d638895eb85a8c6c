//! Levels that belong together, and the ids that levels and their results are stored under.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::model::Level;
use crate::board::Slot;

/// Levels opened or saved together: one level, a pack or a folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelSet {
    /// The name of the level, pack or folder.
    pub name: String,
    /// Its levels, in play order.
    pub levels: Vec<Level>,
}

impl LevelSet {
    /// A set of one level.
    pub fn of(level: Level) -> Self {
        Self { name: level.name.clone(), levels: vec![level] }
    }

    /// The same for the same levels, so that opening a file twice lists it once, and different
    /// for any others, so that none displaces another. Stored keys end in it.
    pub fn id(&self) -> String {
        let mut hasher = FnvHasher::default();
        for level in &self.levels {
            let Level { author, labels, hints, shuffles, seed, time_bonus, .. } = level;
            let whole =
                (fingerprint(level), author, labels, hints, shuffles, seed, time_bonus.to_bits());
            hasher.write(&serde_json::to_vec(&whole).expect("plain values serialise"));
            // A level with neither hashes as it did in version 1.
            hasher.write(if level.letters { b"letters" } else { &[] });
            if let Some(digest) = level.pictures.digest() {
                hasher.write(&digest.to_le_bytes());
            }
        }
        format!("{:016x}", hasher.finish())
    }
}

/// Identifies a level by what makes it the same challenge. Results are stored under it, so it
/// must never change.
pub fn fingerprint(level: &Level) -> u64 {
    let shape = &level.shape;
    let millis = |seconds: f64| (seconds * 1000.0) as u64;
    let mut hasher = FnvHasher::default();
    hasher.write(level.name.as_bytes());
    hasher.write(shape.shift.name().as_bytes());
    hasher.write(&[shape.cols as u8, shape.border.into(), level.dealt_kinds() as u8]);
    hasher.write(&millis(level.time_limit.unwrap_or(0.0)).to_le_bytes());
    for slot in &shape.slots {
        hasher.write_u8(match slot {
            Slot::Fixed(kind) => kind.index() as u8,
            Slot::Empty => b'e',
            Slot::Wall => b'w',
            Slot::Dealt => b'd',
        });
    }
    // A level with no marks hashes as it did in version 1.
    for (pos, mark) in &shape.marks {
        hasher.write(&[pos.row as u8, pos.col as u8, mark.letter() as u8]);
    }
    if let Some(fuse) = level.fuse() {
        hasher.write(&fuse.to_le_bytes());
    }
    hasher.finish()
}
