//! Giving what earlier releases stored to the entries that it belongs to.
//!
//! They stored a level's results under its fingerprint alone, so every entry with such a level showed
//! them, and each of those entries keeps them. Every step can be repeated, and an entry is rewritten
//! last, so an upgrade that the storage cuts short is finished at the next start.

use std::collections::BTreeMap;

use super::runs::OldRuns;
use super::sets::{StoredSet, digest_in, id_in};
use super::{Document, Progress, SetEntry, Store};
use crate::game::{Game, Mode, level_key};
use crate::level::{LevelSet, fingerprint};

/// The entries that earlier releases listed, and the examples.
#[derive(Default)]
pub(super) struct OldEntries {
    /// Each with the ids that its games may name it by.
    entries: Vec<(SetEntry, Vec<String>)>,
    /// The keys of today for each old key of a level's results.
    keys: BTreeMap<String, Vec<String>>,
}

impl OldEntries {
    /// `entries` come with the ids that they had before they were edited.
    pub fn new(entries: Vec<(SetEntry, Vec<String>)>) -> Self {
        let mut all = Self::default();
        let examples = SetEntry::examples().map(|example| (example, Vec::new()));
        for (entry, mut old_ids) in entries.into_iter().chain(examples) {
            for (index, level) in entry.set.levels.iter().enumerate() {
                let old_key = format!("level/{:016x}", fingerprint(level));
                all.keys.entry(old_key).or_default().push(level_key(&entry.id, index, level));
            }
            old_ids.push(entry.set.id());
            all.entries.push((entry, old_ids));
        }
        all
    }

    /// Moves a game to the entry that it was started in or, if that has gone, one with its level.
    pub fn adopt(&self, game: &mut Game) {
        let Mode::Set { id, index, .. } = game.mode().clone() else { return };
        let identity = |level: &crate::Level| LevelSet::of(level.clone()).id();
        let (print, wanted) = (fingerprint(game.level()), identity(game.level()));
        let place_in = |(entry, _): &(SetEntry, _)| {
            let levels = &entry.set.levels;
            let is_it = |at: &usize| {
                levels.get(*at).is_some_and(|it| fingerprint(it) == print && identity(it) == wanted)
            };
            let index = [index].into_iter().chain(0..levels.len()).find(is_it)?;
            Some(Mode::Set { id: entry.id.clone(), index, count: levels.len(), to_beat: None })
        };
        let own = self.entries.iter().filter(|(_, old_ids)| old_ids.contains(&id));
        if let Some(mode) = own.chain(&self.entries).find_map(place_in) {
            game.join_set(&mode);
        }
    }
}

impl Store {
    /// Brings everything up to date, and drops the photos that nothing shows.
    pub(super) fn upgrade(&mut self) {
        self.documents.tidy_photos();
        let mut old_keys = self.keys::<StoredSet>();
        old_keys.retain(|key| digest_in(key).is_none());
        let (old_games, old_runs) = (self.old_game_keys(), self.get::<OldRuns>());
        let has_old_results = self.get::<Progress>().is_some_and(|it| it.has_old_level_keys());
        if old_keys.is_empty() && old_games.is_empty() && old_runs.is_none() && !has_old_results {
            return;
        }
        let (mut keys, mut entries) = (Vec::new(), Vec::new());
        for key in old_keys.into_iter().rev() {
            let Some(stored) = self.documents.read::<StoredSet>(&key) else { continue };
            let old_ids = stored.former_ids.clone();
            entries.push((SetEntry { id: id_in(&key).to_owned(), ..stored.into_entry() }, old_ids));
            keys.push(key);
        }
        let old = OldEntries::new(entries);
        self.adopt_results(&old);
        for key in old_games {
            if let Some((mut game, _)) = self.game_in(key.clone()) {
                old.adopt(&mut game);
                self.move_game(&key, &game);
            }
        }
        if let Some(runs) = old_runs {
            self.adopt_runs(runs, &old);
        }
        if !self.has_unwritten() {
            self.documents.remove(OldRuns::FORMAT);
            for (key, (entry, _)) in keys.iter().zip(old.entries) {
                self.replace_entry(key, entry);
            }
        }
    }

    pub(super) fn adopt_results(&mut self, old: &OldEntries) {
        let before = self.get::<Progress>().unwrap_or_default();
        let mut after = before.clone();
        after.copy_results(&old.keys);
        if after != before {
            self.update(|progress: &mut Progress| progress.copy_results(&old.keys));
        }
    }

    pub(super) fn adopt_runs(&mut self, runs: OldRuns, old: &OldEntries) {
        for run in runs.into_runs().rev() {
            for key in old.keys.get(&run.key).cloned().unwrap_or_else(|| vec![run.key.clone()]) {
                self.add_run(&super::BestRun { key, ..run.clone() });
            }
        }
    }
}
