//! What a player has done over all their games.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Status};

/// Counts that only ever grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// Games won. Each stage of a marathon is one.
    pub wins: u64,
    /// Points scored.
    pub points: u64,
    /// Seconds played.
    pub seconds: u64,
    /// The most pairs in one combo.
    pub best_combo: u32,
}

impl Totals {
    /// Counts a game that has ended or been given up.
    pub(super) fn count(&mut self, game: &Game) {
        let (outcome, stages) = (game.outcome(), game.marathon().map_or(0, |run| run.stage as u64));
        let wins = stages.saturating_add((game.round().status() == Status::Won).into());
        let (points, seconds) = (outcome.score.into(), outcome.seconds.into());
        *self = self.combined(Self { wins, points, seconds, best_combo: 0 }, u64::saturating_add);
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
