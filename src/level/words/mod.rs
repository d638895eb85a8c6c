//! Word lists: pairs of two faces, such as `apple` and `苹果`.
//!
//! A `list` of `pair`s is `split` into boards. Each board is an ordinary level with one kind for
//! each pair, and `faces` says what its tiles show, so the rules and the solver never see a word.

mod faces;
mod layout;
mod list;
mod pair;
mod read;
mod split;

pub use faces::Words;
pub(super) use layout::deal;
pub use list::{DEFAULT_PER_BOARD, MAX_PAIRS, PER_BOARD, WordList};
pub use pair::WordPair;
pub(super) use read::{read_board, read_boards};
