//! Worlds: the colours, scenery and pictures of each chapter. `docs/worlds.md` describes their
//! files.

mod art;
mod gallery;
mod world;

#[cfg(test)]
pub use art::Art;
pub use gallery::{Gallery, Readiness};
pub use world::World;
