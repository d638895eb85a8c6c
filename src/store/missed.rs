//! The words of each list that the player has missed or had hinted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::level::{Level, WordPair, Words};

/// By the id of a list's entry, and then by a pair's digest. A pair that was missed in a game that
/// is still going on has that game's seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissedWords(BTreeMap<String, BTreeMap<String, Option<u64>>>);

fn key(pair: &WordPair) -> String {
    format!("{:016x}", pair.digest())
}

impl MissedWords {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes that `pair` of the list `id` was missed in the game that was dealt from `seed`.
    pub fn add(&mut self, id: &str, pair: &WordPair, seed: u64) {
        self.0.entry(id.to_owned()).or_default().insert(key(pair), Some(seed));
    }

    /// Ends that game, whose pairs are `words`. If it `is_won`, those that it did not miss are known.
    pub fn finish(&mut self, id: &str, words: &Words, seed: u64, is_won: bool) {
        let Some(missed) = self.0.get_mut(id) else { return };
        for key in words.pairs().iter().map(key) {
            let was_missed = missed.get_mut(&key).and_then(Option::take) == Some(seed);
            if is_won && !was_missed {
                missed.remove(&key);
            }
        }
        self.0.retain(|_, missed| !missed.is_empty());
    }

    /// The missed pairs among `boards` of the list `id`, in their order.
    pub fn among(&self, id: &str, boards: &[Level]) -> Vec<WordPair> {
        let Some(missed) = self.0.get(id) else { return Vec::new() };
        let pairs = boards.iter().filter_map(|level| level.words.as_ref()).flat_map(Words::pairs);
        pairs.filter(|pair| missed.contains_key(&key(pair))).cloned().collect()
    }

    /// Gives the words of each entry in `new_ids` to the entry with its new id.
    pub(super) fn rename_entries(&mut self, new_ids: &BTreeMap<String, String>) {
        for (id, missed) in std::mem::take(&mut self.0) {
            self.merge(Self([(new_ids.get(&id).cloned().unwrap_or(id), missed)].into()));
        }
    }

    /// Adds the words of `other`.
    pub(super) fn merge(&mut self, other: Self) {
        for (id, theirs) in other.0 {
            let missed = self.0.entry(id).or_default();
            for (key, seed) in theirs {
                missed.entry(key).or_insert(seed);
            }
        }
    }
}
