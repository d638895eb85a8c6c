//! Worlds: the colours, scenery and pictures of each chapter. `docs/worlds.md` describes their
//! files.

mod art;

mod world;

pub use art::WorldArt;

pub use world::World;
