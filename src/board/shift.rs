//! The ways tiles slide after a move.

use serde::{Deserialize, Serialize};

use super::pos::Pos;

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
    /// The first half of the rows to the left, and the other rows to the right.
    TwistX,
    /// The first half of the columns to the bottom, and the other columns to the top.
    TwistY,
    /// As `OutX`, and then as `OutY`.
    Out,
    /// As `InX`, and then as `InY`.
    In,
}

/// Part of a line that settles by itself: `len` cells from `floor`, where tiles pile up, going
/// by `step`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    pub floor: i32,
    pub step: i32,
    pub len: i32,
}

impl Stretch {
    /// How many cells are blocked with no gap, from `height` up. `line` is a mask of `Blocks`.
    pub fn piled_from(self, height: i32, line: u64) -> i32 {
        let bit = self.floor + height * self.step + 1;
        let piled = if self.step > 0 {
            (line >> bit).trailing_ones()
        } else {
            (line << (63 - bit)).leading_ones()
        };
        (piled as i32).min(self.len - height)
    }

    /// Whether every gap is above every tile and wall, so that nothing can slide.
    pub fn is_packed(self, line: u64) -> bool {
        // The cells that must be the lowest bits: the pile on a low floor, or else the gaps.
        let (cells, first) =
            if self.step > 0 { (line, self.floor) } else { (!line, self.floor + 1 - self.len) };
        let cells = cells >> (first + 1) & ((1 << self.len) - 1);
        (cells + 1).is_power_of_two()
    }
}

impl Shift {
    /// Every shift. It may grow, so nothing that is stored may depend on its length.
    #[doc(hidden)]
    pub const ALL: [Self; 13] = [
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::OutX,
        Self::InX,
        Self::OutY,
        Self::InY,
        Self::TwistX,
        Self::TwistY,
        Self::Out,
        Self::In,
    ];

    /// The shifts of version 1 of the level format.
    #[doc(hidden)]
    pub const VERSION_1: [Self; 9] = *Self::ALL.first_chunk().expect("they come first");

    /// The spelling used in level files.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::OutX => "out-x",
            Self::InX => "in-x",
            Self::OutY => "out-y",
            Self::InY => "in-y",
            Self::TwistX => "twist-x",
            Self::TwistY => "twist-y",
            Self::Out => "out",
            Self::In => "in",
        }
    }

    /// The shifts that make up this one, in order. Each slides tiles along rows or along columns.
    #[doc(hidden)]
    pub fn passes(self) -> impl Iterator<Item = Self> {
        let (passes, count) = match self {
            Self::None => ([self; 2], 0),
            Self::Out => ([Self::OutX, Self::OutY], 2),
            Self::In => ([Self::InX, Self::InY], 2),
            _ => ([self; 2], 1),
        };
        passes.into_iter().take(count)
    }

    /// Whether this pass slides tiles along rows rather than columns.
    #[doc(hidden)]
    pub fn along_rows(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::OutX | Self::InX | Self::TwistX)
    }

    /// The row or column that this pass slides a tile at `pos` in.
    pub(crate) fn line_of(self, pos: Pos) -> i32 {
        if self.along_rows() { pos.row } else { pos.col }
    }

    /// The stretches of a line of `cells` cells in this pass. Unused ones have no length.
    pub(super) fn stretches(self, cells: i32, is_in_first_half: bool) -> [Stretch; 2] {
        let to_start = |start: i32, end: i32| Stretch { floor: start, step: 1, len: end - start };
        let to_end = |start: i32, end: i32| Stretch { floor: end - 1, step: -1, len: end - start };
        let (half, unused) = (cells / 2, to_start(0, 0));
        match (self, is_in_first_half) {
            (Self::Up | Self::Left, _) | (Self::TwistX, true) | (Self::TwistY, false) => {
                [to_start(0, cells), unused]
            }
            (Self::Down | Self::Right, _) | (Self::TwistX, false) | (Self::TwistY, true) => {
                [to_end(0, cells), unused]
            }
            (Self::OutX | Self::OutY, _) => [to_start(0, half), to_end(half, cells)],
            (Self::InX | Self::InY, _) => [to_end(0, half), to_start(half, cells)],
            (Self::None | Self::Out | Self::In, _) => unreachable!("{self:?} is not a pass"),
        }
    }
}
