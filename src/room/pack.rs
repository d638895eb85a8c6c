//! The level, pack or word list that a host brings. It travels as its file, in parts, and both ends
//! read that same text, so that they number its kinds alike.

use serde::{Deserialize, Serialize};

use crate::board::Slot;
use crate::level::{Level, load};
use crate::text::printable;

/// The most cells on one board.
pub const MAX_BOARD_CELLS: usize = 400;
/// The most cells on all of the boards. The longest word list has fewer.
pub const MAX_PACK_CELLS: usize = 16_000;
/// The largest file, with its photos.
pub const MAX_PACK_BYTES: usize = 1 << 20;

/// What a lobby shows of a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackInfo {
    /// Tells it from the others that were offered.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// How many levels it has.
    pub boards: usize,
    /// How many tiles they have between them.
    pub tiles: usize,
    /// Whether they are word pairs.
    pub is_word_list: bool,
}

/// A file that is within a room's limits, and its levels.
#[derive(Debug)]
pub struct Pack {
    pub(super) text: String,
    pub(super) name: String,
    pub(super) levels: Vec<Level>,
}

impl Pack {
    /// Reads one. That can take tens of milliseconds.
    pub fn read(text: String) -> Option<Self> {
        let set = load("level", text.as_bytes()).ok()?.into_set().ok()?;
        let name = printable(&set.name);
        fits(&set.levels, &text).then_some(Self { text, name, levels: set.levels })
    }

    pub(super) fn info(&self, id: u32) -> PackInfo {
        let slots = self.levels.iter().flat_map(|level| level.shape.slots.iter());
        PackInfo {
            id,
            name: self.name.clone(),
            boards: self.levels.len(),
            tiles: slots.filter(|slot| matches!(slot, Slot::Dealt | Slot::Fixed(_))).count(),
            is_word_list: self.levels.iter().any(|level| level.words.is_some()),
        }
    }
}

/// Whether `levels`, whose file is `text`, are within the limits.
pub fn fits(levels: &[Level], text: &str) -> bool {
    let cells = || levels.iter().map(|level| level.shape.slots.len());
    text.len() <= MAX_PACK_BYTES
        && cells().all(|cells| cells <= MAX_BOARD_CELLS)
        && cells().sum::<usize>() <= MAX_PACK_CELLS
}

/// A piece of a pack's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// The bytes before it.
    pub offset: usize,
    /// The piece.
    pub text: String,
    /// Whether none comes after it.
    pub is_last: bool,
}

impl Part {
    /// At most `bytes` of `whole`, unless no character starts at `offset`.
    pub fn of(whole: &str, offset: usize, bytes: usize) -> Option<Self> {
        let rest = whole.get(offset..).filter(|rest| !rest.is_empty())?;
        let text = rest[..rest.floor_char_boundary(bytes)].to_owned();
        Some(Self { offset, is_last: text.len() == rest.len(), text })
    }

    /// Where the next part starts.
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}
