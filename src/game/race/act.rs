//! What a seat does in a race, and what comes of it.

use serde::{Deserialize, Serialize};

use super::items::{Attack, Item};
use crate::board::Move;
use crate::game::log::Millis;
use crate::game::round::Event;
use crate::rules::Refusal;

/// Something that a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// Removes a pair.
    Pair(Move),
    /// Spends a hint, a shuffle or a free pair.
    Use(Item),
    /// Spends an attack on this seat.
    Attack(Attack, usize),
    /// Stops racing.
    Retire(Retirement),
}

/// Why a seat stopped before its board was clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Retirement {
    /// The player gave up, or left.
    GaveUp,
    /// It went too long without a pair.
    Idle,
    /// The race ended.
    Beaten,
}

/// An act, its seat and its times, in milliseconds since the countdown ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed {
    /// Who acted.
    pub seat: usize,
    /// When, on the player's clock. Combos and the cost of a shuffle go by this.
    pub at: Millis,
    /// When, on the referee's clock. Finishing times, idleness and attacks go by this.
    pub heard: Millis,
    /// What they did.
    pub act: Act,
}

impl Deed {
    /// A deed that the referee hears at once.
    pub fn new(seat: usize, at: Millis, act: Act) -> Self {
        Self { seat, at, heard: at, act }
    }
}

/// Why an act changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foul {
    /// There is no such seat, or it has finished or retired.
    NotRacing,
    /// It is timed before the seat's last act, or during the cost of a shuffle.
    TooEarly,
    /// The rules refuse the pair.
    Refused(Refusal),
    /// The seat does not hold that item.
    NoItem,
    /// An attack needs another seat to aim at.
    NoTarget,
}

/// Something that has happened to a seat, for a screen to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are plain from their variants")]
pub enum News {
    /// Its round has changed.
    Played(Event),
    /// It has no move, and will be shuffled.
    Stuck,
    /// It has earned an item.
    Earned(Item),
    /// It has spent an item.
    Spent(Item),
    /// Its hint is ready.
    Hinted(Move),
    /// It has been attacked.
    Hit { attack: Attack, by: usize },
    /// It was immune to an attack.
    Shielded { attack: Attack, by: usize },
    /// Its board is clear.
    Finished,
    /// It has stopped.
    Retired(Retirement),
}
