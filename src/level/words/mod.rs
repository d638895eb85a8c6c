//! A board of word pairs: two faces of one kind, such as `apple` and `苹果`.
//!
//! It is an ordinary level with one kind for each pair, and `faces` says what its tiles show, so the
//! rules and the solver never see a word.

pub(super) mod faces;
pub(super) mod layout;
pub(super) mod pair;

pub use faces::Words;
pub(super) use layout::deal;
pub use pair::WordPair;
