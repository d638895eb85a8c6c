//! What is loaded as it is needed: worlds, languages, emoji, glyphs and photos.

pub mod languages;
mod loader;
mod part;
pub mod worlds;

pub use loader::{Assets, Readiness, Status};
pub use part::Part;
