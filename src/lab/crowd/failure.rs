//! How planning for a crowd can fail.

use crate::text::Message;

/// Why there is no plan. Walkers are numbered from 0 here, and from 1 in messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Two walkers start on one cell.
    SharedStart(usize, usize),
    /// Two walkers have one goal.
    SharedGoal(usize, usize),
    /// Walls keep this walker from its goal.
    Unreachable(usize),
    /// Every arrangement was tried, so no plan exists.
    Impossible,
    /// The planner reached its limits. A plan may yet exist.
    GaveUp,
}

impl Failure {
    /// The walkers that its message names.
    pub fn walkers(self) -> Vec<usize> {
        match self {
            Self::SharedStart(one, other) | Self::SharedGoal(one, other) => vec![one, other],
            Self::Unreachable(one) => vec![one],
            Self::Impossible | Self::GaveUp => Vec::new(),
        }
    }

    /// What to tell a person.
    pub fn message(self) -> Message {
        let pair = |key, one: usize, other: usize| {
            Message::new(key).with("one", one + 1).with("other", other + 1)
        };
        match self {
            Self::SharedStart(one, other) => pair("lab.crowd.shared_start", one, other),
            Self::SharedGoal(one, other) => pair("lab.crowd.shared_goal", one, other),
            Self::Unreachable(one) => Message::new("lab.crowd.unreachable").with("one", one + 1),
            Self::Impossible => Message::new("lab.crowd.impossible"),
            Self::GaveUp => Message::new("lab.crowd.gave_up"),
        }
    }
}
