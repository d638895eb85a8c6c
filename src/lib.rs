//! The rules of Lianliankan, with no window, clock or files.

mod board;
mod game;
mod lab;
mod level;
mod link;
mod solve;
mod text;

pub use board::{Board, Cell, Kind, Move, Pos, Shift};
pub use link::{Link, Refusal, all_moves, find_link, play};
pub use solve::{Verdict, solve};

/// What the game, its tests and its benchmarks share. None of it is promised to other programs.
#[doc(hidden)]
pub mod internal {
    pub mod board {
        pub use crate::board::*;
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
    pub mod solve {
        pub use crate::solve::*;
    }
    pub mod text {
        pub use crate::text::*;
    }
}
