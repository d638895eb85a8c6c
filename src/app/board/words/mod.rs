//! Tiles that show words: those of a word list, and ordinary tiles that an author has written on.

mod caption;
mod fit;
mod sizes;
mod tiles;
mod wrapping;

pub use caption::Caption;
pub use sizes::TypeSizes;
pub use tiles::{WordTiles, can_draw, draw_as_in_play, draw_face, side_look, spoken};
