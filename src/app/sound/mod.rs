//! Effects and music, all synthesised from a pentatonic scale.

mod effects;
mod instrument;
mod jukebox;
mod music;
#[cfg(test)]
mod tests;
mod tune;

pub use effects::Sound;
pub use jukebox::{Jukebox, preview};
pub use tune::Tune;
