//! What the play screen is showing.

use crate::game::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Playing,
    /// The world's pictures are on their way.
    Loading,
    /// A shuffle is taking long enough to be noticed.
    Shuffling,
    Paused,
    Stuck,
    Exploded,
    Won,
    TimeUp,
}

impl Scene {
    /// Its name in `state()`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "play",
            Self::Loading | Self::Shuffling => "dealing",
            Self::Paused => "paused",
            Self::Stuck => "stuck",
            Self::Won => "won",
            Self::Exploded | Self::TimeUp => "lost",
        }
    }
}

impl From<Status> for Scene {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Stuck => Self::Stuck,
            Status::Exploded => Self::Exploded,
            Status::Won => Self::Won,
            Status::TimeUp => Self::TimeUp,
        }
    }
}
