//! The race in progress, and the player's fastest wins, to race again.

use serde::{Deserialize, Serialize};

use super::Store;
use super::format::Document;
use crate::game::Millis;
use crate::game::race::{Ghost, SavedContest};

/// The most runs kept, and the most bytes of their codes. The oldest make room.
const MOST_RUNS: usize = 200;
const MOST_BYTES: usize = 200_000;

impl Document for SavedContest {
    const FORMAT: &str = "race";
}

/// The fastest win under one record's key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestRun {
    /// The key of its record in the progress.
    pub key: String,
    /// Its level's name.
    pub title: String,
    /// How long it took.
    pub time: Millis,
    /// Its ghost's code.
    pub code: String,
}

/// Best runs, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestRuns(pub Vec<BestRun>);

impl Document for BestRuns {
    const FORMAT: &str = "runs";

    fn merged(self, _base: Option<Self>, mut stored: Self) -> Self {
        stored.merge(self);
        stored
    }
}

impl BestRuns {
    /// The run under `key`.
    pub fn get(&self, key: &str) -> Option<&BestRun> {
        self.0.iter().find(|run| run.key == key)
    }

    fn is_beaten_by(&self, key: &str, time: Millis) -> bool {
        self.get(key).is_none_or(|best| time < best.time)
    }

    fn add(&mut self, run: BestRun) {
        if self.is_beaten_by(&run.key, run.time) {
            self.0.retain(|other| other.key != run.key);
            self.0.insert(0, run);
            self.0.truncate(MOST_RUNS);
            let mut bytes = 0;
            self.0.retain(|run| {
                bytes += run.code.len();
                bytes <= MOST_BYTES
            });
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().rev().for_each(|run| self.add(run));
    }
}

impl Store {
    /// Keeps `ghost` if it is the fastest under `key`.
    pub fn keep_run(&mut self, key: &str, ghost: &Ghost) {
        if self.get::<BestRuns>().unwrap_or_default().is_beaten_by(key, ghost.time()) {
            let (key, title) = (key.to_owned(), ghost.level().name.clone());
            let run = BestRun { key, title, time: ghost.time(), code: ghost.encode() };
            self.update(|runs: &mut BestRuns| runs.add(run));
        }
    }

    /// Keeps a race, in place of any earlier one.
    pub fn save_race(&mut self, race: &SavedContest) {
        self.documents.write(SavedContest::FORMAT, race);
    }
}
