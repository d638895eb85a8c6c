//! Stars, best results and the daily streak. Merging two of these never loses anything.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::Document;
use crate::game::{Day, Game, Mode, Outcome, Status, level_key, score};
use crate::level::Level;

/// A best score or time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// Points or seconds.
    pub value: u32,
    /// Whether it was reached with help.
    pub helped: bool,
}

/// The best results on one level, or one kind of quick play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The most stars. A marathon earns none.
    pub stars: u8,
    /// The highest score.
    pub score: Best,
    /// The shortest time to a win.
    pub time: Option<Best>,
}

impl Record {
    /// The record that `game` sets if it ends here. A marathon's score counts however it ends.
    pub fn set_by(game: &Game) -> Option<Self> {
        let outcome = game.outcome();
        match game.marathon() {
            Some(_) => (outcome.score > 0).then(|| Self::of(outcome, false)),
            None => (game.round().status() == Status::Won).then(|| Self::of(outcome, true)),
        }
    }

    /// The record that one outcome sets.
    pub fn of(outcome: Outcome, is_won: bool) -> Self {
        let best = |value| Best { value, helped: outcome.help > 0 };
        Self {
            stars: if is_won { score::stars(outcome.help) } else { 0 },
            score: best(outcome.score),
            time: is_won.then(|| best(outcome.seconds)),
        }
    }

    fn merged(self, other: Self) -> Self {
        Self {
            stars: self.stars.max(other.stars),
            score: std::cmp::max_by_key(self.score, other.score, |best| (best.value, !best.helped)),
            time: self
                .time
                .into_iter()
                .chain(other.time)
                .min_by_key(|best| (best.value, best.helped)),
        }
    }
}

/// Every record, by the key of what was played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    records: BTreeMap<String, Record>,
    /// The scores that friends have sent, by the key of the level.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    challenges: BTreeMap<String, u32>,
}

impl Document for Progress {
    const FORMAT: &str = "progress";

    fn merged(mut self, _base: Option<Self>, stored: Self) -> Self {
        self.merge(stored);
        self
    }
}

impl Progress {
    /// The record under `key`.
    pub fn record(&self, key: &str) -> Option<Record> {
        self.records.get(key).copied()
    }

    /// The record of a built-in mode.
    pub fn record_of(&self, mode: &Mode) -> Option<Record> {
        self.record(&mode.record_key()?)
    }

    /// Keeps whatever in `record` beats the one under `key`.
    pub fn add(&mut self, key: String, record: Record) {
        self.records.entry(key).and_modify(|old| *old = old.merged(record)).or_insert(record);
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (key, record) in other.records {
            self.add(key, record);
        }
        for (key, score) in other.challenges {
            self.challenges.entry(key).or_insert(score);
        }
    }

    /// The score of the friend who last sent `level`.
    pub fn challenge(&self, level: &Level) -> Option<u32> {
        self.challenges.get(&level_key(level)).copied()
    }

    /// Keeps the score that a friend has sent with `level`.
    pub fn accept(&mut self, level: &Level, score: u32) {
        self.challenges.insert(level_key(level), score);
    }

    /// Daily puzzles won on consecutive days. Today's is not missed until tomorrow.
    pub fn streak(&self, today: Day) -> usize {
        let is_won = |day: &Day| self.record_of(&Mode::Daily(*day)).is_some();
        usize::from(is_won(&today)) + (Day::MIN..today).rev().take_while(is_won).count()
    }
}
