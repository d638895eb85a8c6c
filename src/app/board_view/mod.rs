//! Showing a board: where its cells are on screen, and how they look.

mod geometry;
mod thumbnail;
mod tiles;

pub use geometry::{FINGER, Geometry};
pub use thumbnail::thumbnail;
pub use tiles::{Tile, as_seen, shift_icon, shift_name};
