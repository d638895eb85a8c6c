//! What a round allows, and how much of it has been used.

use serde::{Deserialize, Serialize};

use super::log::Millis;

/// The time and help that a round allows. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    /// Seconds to clear the board in.
    pub time_limit: Option<f64>,
    /// Seconds gained per pair.
    pub time_bonus: f64,
    /// Whether every pair scores the same, however soon it follows the last.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_combo: bool,
    /// Hints allowed.
    pub hints: Option<u32>,
    /// Shuffles allowed.
    pub shuffles: Option<u32>,
}

/// The help a player has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// Proven hints given.
    pub hints: u32,
    /// Shuffles made.
    pub shuffles: u32,
    /// Times gone back.
    pub undos: u32,
    /// Times the X-ray has shown a search.
    pub x_rays: u32,
}

impl Help {
    /// All of it, as one number.
    pub fn total(self) -> u32 {
        [self.hints, self.shuffles, self.undos, self.x_rays]
            .into_iter()
            .fold(0, u32::saturating_add)
    }
}

/// The counts that undo does not take back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub help: Help,
    /// The most pairs ever off the board at once. Time is gained on this, so that undo neither
    /// takes time away nor lets it be gained twice.
    pub most_pairs: u32,
    pub combo: u32,
    pub last_pair_at: Millis,
}
