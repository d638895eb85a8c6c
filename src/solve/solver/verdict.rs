//! What a search can find out.

use crate::board::Move;

/// What the solver found out. The first two are proofs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves clear the board.
    Winnable(Vec<Move>),
    /// No moves clear the board.
    Unwinnable,
    /// The budget of work ran out.
    Undecided,
}

impl Verdict {
    /// `winnable`, `unwinnable` or `undecided`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Winnable(_) => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Undecided => "undecided",
        }
    }
}
