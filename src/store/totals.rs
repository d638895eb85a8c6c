//! What a player has done over all their games.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Round, Status};

/// Counts that only ever grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// Games and races won. Each stage of a marathon is one.
    pub wins: u64,
    /// Points scored.
    pub points: u64,
    /// Seconds played.
    pub seconds: u64,
    /// The most pairs in one combo.
    pub best_combo: u32,
}

impl Totals {
    /// What a game has come to so far.
    pub(super) fn of_game(game: &Game) -> Self {
        let (outcome, stages) = (game.outcome(), game.marathon().map_or(0, |run| run.stage as u64));
        let wins = stages.saturating_add((game.round().status() == Status::Won).into());
        Self { wins, points: outcome.score.into(), seconds: outcome.seconds.into(), best_combo: 0 }
    }

    /// What the player's round of a race has come to.
    pub(super) fn of_race(round: &Round, is_won: bool) -> Self {
        Self {
            wins: is_won.into(),
            points: round.points().into(),
            seconds: round.clock().div_ceil(1000),
            best_combo: round.best_combo(),
        }
    }

    /// Each count as `join` makes it of the two, and the better combo.
    pub(super) fn combined(self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        Self {
            wins: join(self.wins, other.wins),
            points: join(self.points, other.points),
            seconds: join(self.seconds, other.seconds),
            best_combo: self.best_combo.max(other.best_combo),
        }
    }
}
