//! The level format and share codes.
//!
//! Reading goes bytes → `json` → `fields` → `read`, with `rows` and `legend` for the board, and
//! ends in the `checks` that any level in memory must pass. `write` and `share` go the other way.

mod checks;
mod error;
mod fields;
mod json;
mod labels;
mod legend;
mod model;
mod moves;
mod read;
mod rows;
mod set;
mod share;
mod write;

pub use checks::Problem;
pub use error::LevelError;
pub use model::{Deal, Dealing, Level};
pub use moves::load_moves;
pub use read::{LevelFile, Loaded, load};
pub use set::{LevelSet, fingerprint};
pub use share::Share;
pub use write::json_number;

/// The largest file. A caller need read only one byte more to have a larger one refused.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The version of the format, which also fixes what each seed deals.
const VERSION: u32 = 1;
