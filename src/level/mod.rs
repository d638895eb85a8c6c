//! The level format and share codes.
//!
//! A `file` is `json` or a `grid`. Either gives `fields` and `cells`, which `read` makes into a
//! level that passes the `checks`. `write`, `pack_file` and `share` go the other way. A list of
//! `words` is read as one level for each of its boards.

mod album;
mod cells;
mod checks;
mod code;
mod error;
mod fields;
mod file;
mod file_text;
mod file_type;
mod grid;
mod json;
mod keys;
mod labels;
mod legend;
mod limits;
mod marks;
mod model;
mod moves;
mod pack_file;
mod picture;
mod pictures;
mod read;
mod separators;
mod set;
mod share;
mod showing;
mod token;
mod words;
mod worlds;
mod write;

pub use album::Album;
pub use checks::Problem;
pub use error::LevelError;
pub use file::{LevelFile, Loaded, load};
pub use file_type::{EXTENSIONS, FileType};
pub use labels::plain_rows;
#[cfg(test)]
pub use limits::MAX_PACK_LEVELS;
pub use limits::{MAX_FILE_BYTES, MAX_MESSAGE_CHARS, MAX_TEXT_CHARS};
pub use model::{Deal, Dealing, Level};
pub use moves::load_moves;
pub use picture::Picture;
pub use pictures::Pictures;
pub use set::{Cover, LevelSet, fingerprint};
pub use share::Share;
pub use showing::hoist_pictures;
pub use words::{MAX_FACE_CHARS, MAX_PAIRS, PER_BOARD, WordList, WordPair, Words};
pub use worlds::WORLDS;
pub use write::json_number;
