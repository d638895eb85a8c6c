//! The ways tiles slide after a move.

use serde::{Deserialize, Serialize};

use super::Pos;

/// How tiles slide after each move. They keep their order and stop against walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shift {
    /// Tiles stay where they are.
    #[default]
    None,
    /// To the bottom.
    Down,
    /// To the top.
    Up,
    /// To the left.
    Left,
    /// To the right.
    Right,
    /// Along rows, each half away from the middle.
    OutX,
    /// Along rows, each half towards the middle.
    InX,
    /// Along columns, each half away from the middle.
    OutY,
    /// Along columns, each half towards the middle.
    InY,
}

/// Part of a line that settles by itself: `len` cells from `floor`, where tiles pile up, going
/// by `step`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub floor: i32,
    pub step: i32,
    pub len: i32,
}

impl Shift {
    /// Every shift.
    #[doc(hidden)]
    pub const ALL: [Self; 9] = [
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::OutX,
        Self::InX,
        Self::OutY,
        Self::InY,
    ];

    /// The spelling used in level files.
    pub fn name(self) -> &'static str {
        ["none", "down", "up", "left", "right", "out-x", "in-x", "out-y", "in-y"][self as usize]
    }

    /// Whether tiles slide along rows rather than columns.
    #[doc(hidden)]
    pub fn along_rows(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::OutX | Self::InX)
    }

    /// The row or column that a tile at `pos` slides in, and never leaves.
    pub(crate) fn line_of(self, pos: Pos) -> i32 {
        if self.along_rows() { pos.row } else { pos.col }
    }

    /// The stretches of a line of `cells` cells. Unused ones have no length.
    pub(crate) fn stretches(self, cells: i32) -> [Stretch; 2] {
        let to_start = |start: i32, end: i32| Stretch { floor: start, step: 1, len: end - start };
        let to_end = |start: i32, end: i32| Stretch { floor: end - 1, step: -1, len: end - start };
        let (half, unused) = (cells / 2, to_start(0, 0));
        match self {
            Self::None => [unused, unused],
            Self::Up | Self::Left => [to_start(0, cells), unused],
            Self::Down | Self::Right => [to_end(0, cells), unused],
            Self::OutX | Self::OutY => [to_start(0, half), to_end(half, cells)],
            Self::InX | Self::InY => [to_end(0, half), to_start(half, cells)],
        }
    }
}
