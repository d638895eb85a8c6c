//! The board widget, and the parts it is drawn from.

mod art;
mod debris;
mod effects;
pub mod faces;
mod feedback;
mod framing;
mod geometry;
pub mod marks;
mod members;
mod painting;
mod slide;
pub mod style;
mod table;
mod thumbnail;
mod tile;
mod view;
mod wall;
pub mod words;

pub use geometry::{FINGER, Geometry};
pub use slide::{as_seen, looking_like, shift_icon, shift_name};
pub use thumbnail::thumbnail;
pub use tile::Tile;
pub use view::{BoardView, Pick, Steered};
