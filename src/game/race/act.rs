//! What a seat does in a race, and what comes of it.

use serde::{Deserialize, Serialize};

use super::items::{Attack, Item};
use super::search::SearchResult;
use crate::board::Move;
use crate::game::log::Millis;
use crate::game::round::Event;
use crate::rules::Refusal;

/// Something that a seat does. It is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// Removes a pair.
    Pair(Move),
    /// Picks two tiles that do not match.
    Miss(Move),
    /// Spends a hint, a shuffle or a free pair.
    Use(Item),
    /// Spends an attack on this seat.
    Attack(Attack, usize),
    /// Takes the shuffle or the move that the seat was waiting for. The log holds the result, so
    /// that nobody who reads it has to search again.
    Found(Box<SearchResult>),
    /// Stops racing.
    #[serde(rename = "retire")]
    Stop(StopReason),
}

/// Why a seat stopped before its board was clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StopReason {
    /// The player gave up, or left.
    GaveUp,
    /// Another won first. Only `race` 1 saves hold it: a race now ends for all seats at once.
    Beaten,
}

/// An act, its seat and its times, in milliseconds since the countdown ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoggedAct {
    /// Who acted.
    pub seat: usize,
    /// When, on the player's clock. Combos and the cost of a shuffle go by this.
    pub at: Millis,
    /// When the referee received it. Finishing times and attacks go by this.
    #[serde(rename = "heard")]
    pub received: Millis,
    /// What they did.
    pub act: Act,
}

impl LoggedAct {
    /// An act that the referee receives at once.
    pub fn new(seat: usize, at: Millis, act: Act) -> Self {
        Self { seat, at, received: at, act }
    }
}

/// Why an act changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ActError {
    /// There is no such seat, or it has finished or stopped.
    NotRacing,
    /// It is timed before the seat's start or last act, or during the cost of a shuffle.
    TooEarly,
    /// The rules refuse the pair.
    Refused(Refusal),
    /// The seat does not hold that item.
    NoItem,
    /// An attack needs another seat to aim at.
    NoTarget,
    /// It does not fit the board, or is not the search result that the seat is waiting for.
    Impossible,
}

/// Something that has happened to a seat, for a screen to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are plain from their variants")]
pub enum RaceEvent {
    /// Its round has changed.
    Played(Event),
    /// It has no move, and will be shuffled.
    Stuck,
    /// It has cleared a board, and has the next.
    NextBoard,
    /// It has earned an item.
    Earned(Item),
    /// Its hint is ready.
    Hinted(Move),
    /// It has been attacked.
    Hit { attack: Attack, by: usize },
    /// It was immune to an attack.
    Shielded { attack: Attack, by: usize },
    /// Its last board is clear.
    Finished,
    /// It has stopped.
    Stopped,
}
