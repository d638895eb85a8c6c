//! Effects and music, all synthesised from a pentatonic scale.

mod effects;
mod instrument;
mod music;
mod player;
#[cfg(test)]
mod tests;
mod tune;

pub use effects::Sound;
pub use player::{MusicPlayer, preview};
pub use tune::Tune;
