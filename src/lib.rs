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

// The screens use most of the library, so only a build with them can tell what is unused.
#![cfg_attr(any(not(feature = "app"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
mod board;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod cli;
mod draft;
mod encoding;
mod game;
#[cfg(feature = "app")]
mod gui;
#[doc(hidden)]
pub mod internal;
mod lab;
mod level;
mod link;
mod photo;
#[cfg(feature = "app")]
mod platform;
mod room;
mod rules;
mod solve;
#[cfg(feature = "app")]
#[cfg_attr(target_arch = "wasm32", path = "start/page.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "start/desktop.rs")]
mod start;
mod store;
#[cfg(test)]
mod tests;
mod text;

// The recorded cases are read by the same code here as in `tests/`.
#[cfg(test)]
extern crate self as lianliankan;

pub use board::{Board, Cell, Kind, Move, Pos, Shift};
pub use level::{Deal, Level, LevelError};
pub use link::Link;
pub use rules::{Refusal, all_moves, find_link, play};
pub use solve::{Verdict, solve};
