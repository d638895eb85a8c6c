//! Showing a board: where its cells are on screen, and how they look.

mod frame;
mod thumbnail;
mod tiles;

pub use frame::{FINGER, Frame, Viewport};
pub use thumbnail::thumbnail;
pub use tiles::{Tile, shift_icon, shift_name};
