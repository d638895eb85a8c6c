//! What the buttons and keys of a race ask for.

use crate::game::race::HeadStart;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Opens the card that pauses the race, or offers to leave one that goes on.
    Pause,
    Resume,
    /// Spends the item in this slot.
    Spend {
        seat: usize,
        slot: usize,
    },
    /// Aims attacks at this seat or, for a watcher, shows its board.
    Choose(usize),
    GiveUp,
    /// Puts the results aside, to watch those who are still racing.
    LookOn,
    Rematch,
    SetHeadStart(HeadStart),
    /// Takes a seat in a race that is being watched.
    StartLate,
    AskToEnd,
    /// The host ends the race with this id.
    End(u32),
    /// Opens the host's results.
    Report,
    /// Replays this seat's round.
    Watch(usize),
    Share,
    Settings,
    Help,
    Leave,
}
