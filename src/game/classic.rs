//! Classic: the Shisen-Sho of KDE's `KShisen`, with no time limit and no combo.

use serde::{Deserialize, Serialize};

use crate::board::{Shape, Shift};
use crate::level::Level;

/// The kinds in a mahjong set, of which a board has four tiles each where it can.
const KINDS: usize = 36;

/// The size of a classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named by its columns and rows")]
pub enum Classic {
    #[default]
    #[serde(rename = "14x6")]
    Size14x6,
    #[serde(rename = "16x9")]
    Size16x9,
    #[serde(rename = "18x8")]
    Size18x8,
    #[serde(rename = "24x12")]
    Size24x12,
    #[serde(rename = "26x14")]
    Size26x14,
    #[serde(rename = "30x16")]
    Size30x16,
}

impl Classic {
    /// Every size, smallest first.
    pub const ALL: [Self; 6] = [
        Self::Size14x6,
        Self::Size16x9,
        Self::Size18x8,
        Self::Size24x12,
        Self::Size26x14,
        Self::Size30x16,
    ];

    /// The number of columns.
    pub fn cols(self) -> usize {
        [14, 16, 18, 24, 26, 30][self as usize]
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        [6, 9, 8, 12, 14, 16][self as usize]
    }

    /// As in `14×6`.
    pub fn name(self) -> String {
        format!("{}×{}", self.cols(), self.rows())
    }

    pub(super) fn level(self) -> Level {
        let mut level =
            Level::new(&self.name(), Shape::rectangle(self.rows(), self.cols(), Shift::None));
        level.kinds = Some(KINDS.min(self.rows() * self.cols() / 4));
        level
    }

    pub(super) fn record_key(self) -> String {
        format!("classic/{}x{}", self.cols(), self.rows())
    }
}
