//! What the lobby's buttons ask for.

use crate::level::LevelSet;
use crate::room::{MemberId, Options, Request};

pub enum Action {
    /// Anything that only has to be sent to the room.
    Send(Request),
    Watch,
    Share,
    Choose(Options),
    AskLevel,
    Offer(Box<LevelSet>),
    AskToRemove(MemberId, String),
    AskName,
    Results,
    Retry,
    Leave,
}
