//! The level format and share codes.
//!
//! A `file` is `json`, a `grid` or a `word_table`, and a `workbook` is read as the text of its cells.
//! Each way to write a board (`markdown`, `program`, `flat`) gives `cells`, which `read` makes, with
//! the `fields`, into a level that passes the `checks`. `write`, `pack_file` and `share` go the other way.

mod album;
mod cells;
mod checks;
mod code;
mod doubt;
mod error;
mod fields;
mod file;
mod file_text;
mod file_type;
mod flat;
mod grid;
mod json;
mod key_line;
mod keys;
mod labels;
mod legend;
mod limits;
mod load;
mod markdown;
mod marks;
mod model;
mod moves;
mod pack_file;
mod picture;
mod pictures;
mod program;
mod read;
mod row;
mod separators;
mod set;
mod share;
mod showing;
mod source;
mod symbols;
mod token;
mod word_list;
mod word_table;
mod words;
mod workbook;
mod worlds;
mod write;
mod written_board;

pub use album::Album;
pub use checks::Problem;
pub use error::LevelError;
pub use file::{LevelFile, Loaded};
pub use file_type::{EXTENSIONS, FileType};
pub use labels::plain_rows;
#[cfg(test)]
pub use limits::MAX_PACK_LEVELS;
pub use limits::{MAX_FILE_BYTES, MAX_MESSAGE_CHARS, MAX_TEXT_CHARS};
pub use load::load;
pub use model::{Deal, Dealing, Level};
pub use moves::load_moves;
pub use picture::Picture;
pub use pictures::Pictures;
pub use set::{Cover, LevelSet, fingerprint};
pub use share::Share;
pub use showing::hoist_pictures;
pub use symbols::{Role, Symbol, SymbolBoard};
pub use word_list::{MAX_PAIRS, PER_BOARD, WordList};
pub use word_table::WordTable;
pub use words::{WordPair, Words};
pub use worlds::WORLDS;
pub use write::json_number;
