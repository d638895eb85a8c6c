//! One walker: three searches for a shortest path on the grid, and a walk between waypoints.

mod astar;
mod bidirectional;
mod jump;
mod metric;
mod problem;
mod search;
mod walker;
mod waypoints;

pub use search::{Method, Search, Visit, path_length};
pub use walker::Walker;
pub use waypoints::Waypoints;
