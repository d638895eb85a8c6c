//! Word lists: reading a `list` of pairs, and the way that it is `split` into boards.

mod list;
mod read;
mod split;

pub use list::{DEFAULT_PER_BOARD, MAX_PAIRS, PER_BOARD, WordList};
pub(super) use read::{read_board, read_boards};
