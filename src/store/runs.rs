//! The player's fastest wins, to race again. None is ever dropped to make room.
//!
//! A key is `run-NUMBER-OWNER-HASH`: the id of the entry that the level belongs to, or 0, and the
//! hash of the key of its record.

use serde::{Deserialize, Serialize};

use super::format::{Document, hash};
use super::{Store, next_number};
use crate::game::race::{Ghost, SavedGhost};
use crate::game::{Millis, entry_in_key};

/// The fastest win under one record's key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestRun {
    /// The key of its record in the progress.
    pub key: String,
    /// Its level's name.
    pub title: String,
    /// How long it took.
    pub time: Millis,
    /// Its level and its moves.
    #[serde(alias = "code")]
    pub ghost: SavedGhost,
}

impl Document for BestRun {
    const FORMAT: &str = "run";
}

/// The one list that earlier releases kept of them, the latest first.
#[derive(Serialize, Deserialize)]
pub(super) struct OldRuns(Vec<serde_json::Value>);

impl Document for OldRuns {
    const FORMAT: &str = "runs";
}

impl OldRuns {
    /// One whose code is damaged could never be raced, and is left out.
    pub fn into_runs(self) -> impl DoubleEndedIterator<Item = BestRun> {
        self.0.into_iter().filter_map(|run| serde_json::from_value(run).ok())
    }
}

fn ending_for(record_key: &str) -> String {
    let owner = entry_in_key(record_key).filter(|id| id.bytes().all(|it| it.is_ascii_hexdigit()));
    format!("-{:.16}-{}", owner.unwrap_or("0"), hash(record_key.as_bytes()))
}

impl Store {
    /// The fastest win under the key of a record.
    pub fn best_run(&mut self, record_key: &str) -> Option<BestRun> {
        let keys = self.run_keys_for(record_key);
        keys.iter().filter_map(|key| self.documents.read(key)).min_by_key(|run: &BestRun| run.time)
    }

    /// The `count` latest best runs. One that several entries have is given once.
    pub fn latest_runs(&mut self, count: usize) -> Vec<BestRun> {
        let mut runs: Vec<BestRun> = Vec::new();
        for key in self.keys::<BestRun>().iter().rev() {
            if runs.len() == count {
                break;
            }
            let run = self.documents.read::<BestRun>(key);
            runs.extend(run.filter(|run| runs.iter().all(|other| other.ghost != run.ghost)));
        }
        runs
    }

    /// Keeps `ghost` if it is the fastest under the key of a record.
    pub fn keep_run(&mut self, record_key: &str, ghost: &Ghost) {
        let (key, title) = (record_key.to_owned(), ghost.level().name.clone());
        self.add_run(&BestRun { key, title, time: ghost.time(), ghost: ghost.saved() });
    }

    pub(super) fn add_run(&mut self, run: &BestRun) {
        if self.best_run(&run.key).is_some_and(|best| best.time <= run.time) {
            return;
        }
        let (slower, number) = (self.run_keys_for(&run.key), next_number(&self.keys::<BestRun>()));
        let key = format!("{}-{number:010}{}", BestRun::FORMAT, ending_for(&run.key));
        self.documents.write(&key, run);
        slower.iter().for_each(|old| self.documents.supersede(old, &key));
    }

    /// Moves each run of the entry with this id to its `new_key`, if it has one.
    pub(super) fn rekey_runs(&mut self, id: &str, new_key: &dyn Fn(&str) -> Option<String>) {
        for (_, old) in self.runs_by_entry().filter(|(owner, _)| owner == id) {
            let Some(run) = self.documents.read::<BestRun>(&old) else { continue };
            if let Some(key) = new_key(&run.key) {
                let start: Vec<_> = old.split('-').take(2).collect();
                let new = start.join("-") + &ending_for(&key);
                self.documents.write(&new, &BestRun { key, ..run });
                self.documents.supersede(&old, &new);
            }
        }
    }

    fn run_keys_for(&self, record_key: &str) -> Vec<String> {
        let ending = ending_for(record_key);
        self.keys::<BestRun>().into_iter().filter(|key| key.ends_with(&ending)).collect()
    }

    /// The key of each run, after its owner.
    pub(super) fn runs_by_entry(&self) -> impl Iterator<Item = (String, String)> + use<> {
        let with_owner = |key: String| Some((key.split('-').nth(2)?.to_owned(), key));
        self.keys::<BestRun>().into_iter().filter_map(with_owner)
    }
}
