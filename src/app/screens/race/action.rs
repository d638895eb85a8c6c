//! What the buttons and keys of a race ask for.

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
    /// Replays this seat's round.
    Watch(usize),
    Share,
    Settings,
    Help,
    Leave,
}
