//! The X-ray: the game's own searches between two cells, recorded and shown step by step.

mod colour_key;
mod layout;
mod overlay;
mod readout;
mod recording;
mod screen;

pub use colour_key::{ColourKey, Swatch};
pub use overlay::{ASTAR_KEY, BFS_KEY, Overlay};
pub use readout::{Readout, add_status};
pub use recording::Recording;
pub use screen::open;
