//! The pathfinding lab: routes, crowds and the maze.
//!
//! Whatever takes time is a struct with `step(work)`, which returns `true` once it has finished.
//! A unit of work is about one A* expansion, and every call gets somewhere, even with one unit.

pub mod crowd;
mod frontier;
mod grid;
pub mod maze;
mod movingai;
mod preset;
mod random;
pub mod route;

pub use frontier::Ties;
pub use grid::{Grid, Moves, Spot};
pub use movingai::{MAX_FILE_BYTES, Query, read_map, read_map_middle, read_scenario};
pub use preset::{DEFAULT_SIDE, Preset};

/// The work that takes about half a millisecond.
pub const SLICE: usize = 6_000;
