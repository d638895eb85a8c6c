//! Positions, cells, marks, shifts, boards, and shapes still to be dealt.

mod blocks;
mod cell;
mod grid;
mod mark;
mod pos;
mod settling;
mod shape;
mod shift;

pub(crate) use blocks::Blocks;
pub use cell::{Cell, Kind, MAX_KINDS, Slot};
pub use grid::{Board, MAX_SIDE};
pub use mark::Mark;
pub use pos::{Heading, Move, Pos, positions};
pub use shape::Shape;
pub use shift::Shift;
