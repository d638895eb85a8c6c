//! Achievements. None is stored: each follows from the records, so old wins count.

use crate::game::{Marathon, campaign, ladder};
use crate::store::Progress;

#[derive(Clone, Copy)]
pub enum Measure {
    Wins,
    Levels,
    Stars,
    Dailies,
    Streak,
    Combo,
    Marathon,
    Ladder,
    Points,
}

impl Measure {
    pub fn of(self, progress: &Progress) -> u64 {
        let stages = campaign::stages();
        match self {
            // Wins from before there were totals have only their records.
            Self::Wins => {
                progress.totals.wins.max(Self::Levels.of(progress) + Self::Dailies.of(progress))
            }
            Self::Levels => stages.iter().filter_map(|stage| progress.stage(stage)).count() as u64,
            Self::Stars => progress.stars(stages) as u64,
            Self::Dailies => progress.dailies_won() as u64,
            Self::Streak => progress.longest_streak() as u64,
            Self::Combo => progress.totals.best_combo.into(),
            Self::Marathon => {
                progress.record(Marathon::record_key(false)).map_or(0, |run| run.score.value.into())
            }
            Self::Ladder => {
                ladder::RUNGS.iter().filter(|rung| progress.has_beaten(**rung)).count() as u64
            }
            Self::Points => progress.totals.points,
        }
    }

    /// The key of its name.
    pub fn key(self) -> &'static str {
        match self {
            Self::Wins => "menu.statistics.wins",
            Self::Levels => "menu.statistics.levels",
            Self::Stars => "menu.statistics.stars",
            Self::Dailies => "menu.statistics.dailies",
            Self::Streak => "menu.statistics.longest-streak",
            Self::Combo => "menu.statistics.combo",
            Self::Marathon => "menu.statistics.marathon",
            Self::Ladder => "reward.ladder",
            Self::Points => "menu.statistics.points",
        }
    }
}

/// Each one's id, its emoji, and the figure that earns it.
pub const ACHIEVEMENTS: [(&str, &str, Measure, u64); 20] = [
    ("first", "🌱", Measure::Wins, 1),
    ("regular", "🌿", Measure::Wins, 50),
    ("devotee", "🌳", Measure::Wins, 500),
    ("walker", "🥾", Measure::Levels, 8),
    ("traveller", "🧭", Measure::Levels, 60),
    ("summit", "🗻", Measure::Levels, 120),
    ("starry", "⭐", Measure::Stars, 50),
    ("constellation", "🌟", Measure::Stars, 200),
    ("galaxy", "🌌", Measure::Stars, 360),
    ("dawn", "🌅", Measure::Dailies, 1),
    ("almanac", "📅", Measure::Dailies, 50),
    ("week", "🔥", Measure::Streak, 7),
    ("month", "🌕", Measure::Streak, 30),
    ("rhythm", "🥁", Measure::Combo, 8),
    ("lightning", "⚡", Measure::Combo, 24),
    ("runner", "👟", Measure::Marathon, 2_000),
    ("distance", "🏅", Measure::Marathon, 10_000),
    ("challenger", "🥉", Measure::Ladder, 1),
    ("champion", "🏆", Measure::Ladder, 9),
    ("collector", "💰", Measure::Points, 100_000),
];
