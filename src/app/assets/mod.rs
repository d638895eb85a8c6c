//! What is loaded as it is needed: worlds, languages, emoji, glyphs and photos.

pub mod languages;
pub mod supplies;
pub mod worlds;
