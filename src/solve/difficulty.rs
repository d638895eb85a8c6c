//! The sizes and difficulties of quick play.

use serde::{Deserialize, Serialize};

use crate::board::Shift;

/// How often random play should clear a deal: about 80%, 40% or 10% of the time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// About 80%.
    Easy,
    /// About 40%.
    #[default]
    Normal,
    /// About 10%.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

/// The size of a full board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    /// 8 columns by 6 rows.
    Small,
    /// 12 by 8.
    Medium,
    /// 18 by 8.
    Large,
    /// 24 by 12.
    Huge,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 4] = [Self::Small, Self::Medium, Self::Large, Self::Huge];

    /// The number of rows.
    pub fn rows(self) -> usize {
        [6, 8, 8, 12][self as usize]
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        [8, 12, 18, 24][self as usize]
    }
}

/// The number of kinds whose deals come closest to `difficulty`, with the border on.
///
/// `cargo bench --bench game -- difficulty` measures this table.
pub fn kinds_for(size: Size, shift: Shift, difficulty: Difficulty) -> usize {
    let by_size = match shift {
        Shift::None => [[8, 12, 16], [16, 24, 30], [24, 36, 44], [36, 56, 64]],
        Shift::Down | Shift::Up => [[8, 12, 16], [16, 24, 30], [20, 32, 38], [30, 44, 56]],
        Shift::Left | Shift::Right => [[6, 10, 14], [8, 13, 18], [8, 12, 17], [10, 16, 22]],
        Shift::OutX => [[8, 12, 16], [14, 22, 28], [18, 28, 36], [26, 40, 50]],
        Shift::InX => [[7, 11, 15], [10, 16, 22], [10, 16, 22], [14, 22, 30]],
        Shift::OutY | Shift::InY => [[8, 12, 16], [16, 24, 30], [22, 34, 40], [32, 48, 60]],
    };
    by_size[size as usize][difficulty as usize]
}
