//! What a saved game knows beyond its round.

use serde::{Deserialize, Serialize};

use super::daily::Day;

/// One go at one deal. Formats 1 and 2 have none of this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    /// Tells it from other attempts at the same deal.
    pub id: Option<u64>,
    /// The day when it was first opened.
    pub begun_on: Option<Day>,
    /// Whether the deal's solution was shown before, which counts as help.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_shown: bool,
    /// Whether the player has turned the board on its side.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_turned: bool,
}
