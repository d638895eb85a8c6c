//! The rules of Lianliankan, with no window, clock or files.
//!
//! Load a level, deal it, and play its solution:
//!
//! ```
//! use lianliankan::{Level, play};
//!
//! let file = r#"{"board": ["A????A", "??##??"], "shift": "down"}"#;
//! let level = Level::parse("courtyard.json", file.as_bytes())?;
//! let mut deal = level.deal(level.seed.unwrap_or(7))?;
//! for pair in deal.solution.expect("dealt tiles come with a solution") {
//!     let link = play(&mut deal.board, pair)?;
//!     assert!(link.turns <= 2);
//! }
//! assert_eq!(deal.board.tile_count(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod draft;
mod encoding;
mod game;
mod lab;
mod level;
mod link;
mod photo;
mod room;
mod rules;
mod solve;
mod store;
mod text;

pub use board::{Board, Cell, Kind, Move, Pos, Shift};
pub use level::{Deal, Level, LevelError};
pub use link::Link;
pub use rules::{Refusal, all_moves, find_link, play};
pub use solve::{Verdict, solve};

/// What the game, its tests and its benchmarks share. None of it is promised to other programs.
#[doc(hidden)]
pub mod internal {
    pub mod board {
        pub use crate::board::*;
    }
    pub mod draft {
        pub use crate::draft::*;
    }
    pub mod game {
        pub use crate::game::*;
    }
    pub mod lab {
        pub use crate::lab::*;
    }
    pub mod level {
        pub use crate::level::*;
    }
    pub mod link {
        pub use crate::link::*;
    }
    pub mod photo {
        pub use crate::photo::*;
    }
    pub mod room {
        pub use crate::room::*;
    }
    pub mod rules {
        pub use crate::rules::*;
    }
    pub mod solve {
        pub use crate::solve::*;
    }
    pub mod store {
        pub use crate::store::*;
    }
    pub mod text {
        pub use crate::text::*;
    }
}
