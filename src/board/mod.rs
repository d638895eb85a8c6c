//! Positions, cells, shifts, boards, and shapes still to be dealt.

mod blocks;
mod cell;
mod grid;
mod pos;
mod shape;
mod shift;

pub(crate) use blocks::Blocks;
pub use cell::{Cell, Kind};
pub use grid::Board;
pub use pos::{Heading, Move, Pos};
pub use shape::{Shape, Slot};
pub use shift::Shift;
use shift::Stretch;

/// The most rows or columns. With its lane, a line then fits one 64-bit mask.
pub const MAX_SIDE: usize = 60;
/// The most kinds on one board.
pub const MAX_KINDS: usize = 64;

/// Every position of a board of this size, row after row.
pub fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> + Clone {
    (0..rows as i32).flat_map(move |row| (0..cols as i32).map(move |col| Pos::new(row, col)))
}
