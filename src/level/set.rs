//! Levels that belong together, and the ids that levels and their results are stored under.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::model::Level;
use crate::board::Slot;

/// Levels opened or saved together: one level, a pack or a folder.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSet {
    /// The name of the level, pack or folder.
    pub name: String,
    /// What a pack says of itself.
    pub cover: Cover,
    /// Its levels, in play order.
    pub levels: Vec<Level>,
}

/// A pack's own author and messages, apart from those of its levels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    /// Who made it.
    pub author: Option<String>,
    /// Shown before its first level.
    pub intro: Option<String>,
    /// Shown when its last level is won.
    pub outro: Option<String>,
}

impl Cover {
    /// Whether it has nothing at all.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it has anything to say to the player.
    pub fn has_messages(&self) -> bool {
        self.intro.is_some() || self.outro.is_some()
    }
}

impl LevelSet {
    /// A set of one level.
    pub fn of(level: Level) -> Self {
        Self { name: level.name.clone(), cover: Cover::default(), levels: vec![level] }
    }

    /// Whether it is more than its one level.
    pub fn is_pack(&self) -> bool {
        self.levels.len() != 1 || self.cover.has_messages()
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
            hash_texts(&mut hasher, &[&level.intro, &level.outro]);
        }
        if self.cover.has_messages() {
            let Cover { author, intro, outro } = &self.cover;
            hash_texts(&mut hasher, &[&Some(self.name.clone()), author, intro, outro]);
        }
        format!("{:016x}", hasher.finish())
    }
}

/// With no texts it adds nothing, so a set that has none keeps the id it has always had.
fn hash_texts(hasher: &mut FnvHasher, texts: &[&Option<String>]) {
    if texts.iter().any(|text| text.is_some()) {
        hasher.write(&serde_json::to_vec(texts).expect("plain values serialise"));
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
    if let Some(words) = &level.words {
        hasher.write(&words.digest().to_le_bytes());
    }
    hasher.finish()
}
