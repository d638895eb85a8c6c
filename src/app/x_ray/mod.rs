//! The X-ray: the game's own searches between two cells, recorded and shown step by step.

mod colour_key;
mod in_play;
mod layout;
mod overlay;
mod readout;
mod recording;
mod screen;

pub use in_play::*;
pub use screen::open;
