//! What the host chooses.

use serde::{Deserialize, Serialize};

use crate::board::Slot;
use crate::game::race::RaceChoices;
use crate::level::{Level, Picture, Pictures};
use crate::text::printable;

/// The most cells in a level of the host's own.
pub const MAX_CELLS: usize = 400;

/// The next race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Its computers join in as far as people leave them seats.
    pub race: RaceChoices,
    /// Whether it is on the level that the host has offered, and not on a full board.
    pub is_own: bool,
}

impl Default for Choice {
    fn default() -> Self {
        Self { race: RaceChoices { rivals: 0, ..RaceChoices::default() }, is_own: false }
    }
}

/// Nobody sees a stranger's photos in a room. Returns whether `level` had any.
pub(super) fn drop_photos(level: &mut Level) -> bool {
    let named = level.pictures.named().iter().map(|(_, picture)| picture);
    let has_photos = named.chain(level.pictures.listed()).any(|it| matches!(it, Picture::Photo(_)));
    if has_photos {
        level.pictures = Pictures::default();
    }
    has_photos
}

/// What a lobby shows of the host's level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnLevel {
    /// Its name.
    pub name: String,
    /// How many tiles it has.
    pub tiles: usize,
}

impl OwnLevel {
    pub(super) fn of(level: &Level) -> Self {
        let is_tile = |slot: &&Slot| matches!(slot, Slot::Dealt | Slot::Fixed(_));
        let tiles = level.shape.slots.iter().filter(is_tile).count();
        Self { name: printable(&level.name), tiles }
    }
}
