//! Showing a board: where its cells are on screen, and how they look.

mod frame;
mod thumbnail;
mod tiles;

pub use frame::{FINGER, Frame, Viewport};
pub use thumbnail::thumbnail;
pub use tiles::{Tile, as_seen, shift_icon, shift_name};
