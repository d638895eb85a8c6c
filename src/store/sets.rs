//! "My levels": the sets that the player has opened or made.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, Progress, Store, key_of, next_number};
use crate::draft::Entry;
use crate::game::level_key;
use crate::level::{Level, LevelSet};

/// How many edits of a pack a game in progress can follow it through.
const KEPT_FORMER_IDS: usize = 100;

/// Where a saved level went.
pub struct Listed {
    /// Its place.
    pub entry: Entry,
    /// Whether an equal set was listed already, other than the one it replaces.
    pub was_there: bool,
}

/// A set as it is stored. Its key ends in its id.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredSet {
    name: String,
    /// The author of each level that names none. A pack's would otherwise be repeated in all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    levels: Vec<Level>,
    /// The ids that it had before it was edited, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former_ids: Vec<String>,
}

impl Document for StoredSet {
    const FORMAT: &str = "levels";
    const VERSION: u32 = 2;
}

impl StoredSet {
    fn new(set: LevelSet, former_ids: Vec<String>) -> Self {
        let LevelSet { name, mut levels } = set;
        let author = shared_author(&levels);
        for level in &mut levels {
            level.author.take_if(|own| Some(&*own) == author.as_ref());
        }
        Self { name, author, levels, former_ids }
    }

    /// The same set, written as small as it can be.
    pub(super) fn compacted(self) -> Self {
        let former_ids = self.former_ids.clone();
        Self::new(self.into_set(), former_ids)
    }

    fn into_set(self) -> LevelSet {
        let Self { name, author, mut levels, .. } = self;
        for level in levels.iter_mut().filter(|level| level.author.is_none()) {
            level.author.clone_from(&author);
        }
        LevelSet { name, levels }
    }
}

/// The author whose name takes the most room, if every level has one.
fn shared_author(levels: &[Level]) -> Option<String> {
    let mut bytes = BTreeMap::new();
    for level in levels {
        let author = level.author.as_ref()?;
        *bytes.entry(author).or_insert(0) += author.len();
    }
    bytes.into_iter().max_by_key(|(_, bytes)| *bytes).map(|(author, _)| author.clone())
}

fn id_in(key: &str) -> &str {
    key.rsplit('-').next().unwrap_or(key)
}

fn salt_of(id: &str) -> u64 {
    u64::from_str_radix(id, 16).expect("an id is hex")
}

impl Store {
    /// The player's levels, the latest first.
    pub fn sets(&mut self) -> Vec<LevelSet> {
        self.all::<StoredSet>().into_iter().map(|(_, stored)| stored.into_set()).collect()
    }

    /// The set with this id, or what it has been edited into.
    pub fn set(&mut self, id: &str) -> Option<LevelSet> {
        let was_it = |(_, stored): &(_, StoredSet)| stored.former_ids.iter().any(|old| old == id);
        let (_, stored) = self.find_set(id).or_else(|| self.all().into_iter().find(was_it))?;
        Some(stored.into_set())
    }

    fn find_set(&mut self, id: &str) -> Option<(String, StoredSet)> {
        let key = self.keys::<StoredSet>().into_iter().find(|key| id_in(key) == id)?;
        self.documents.read(&key).map(|stored| (key, stored))
    }

    /// Lists a set in "My levels", in place of an earlier copy of it.
    pub fn add_set(&mut self, set: &LevelSet) {
        self.write_set(set.clone(), Vec::new());
    }

    /// Returns the set's key.
    fn write_set(&mut self, set: LevelSet, mut former_ids: Vec<String>) -> String {
        let id = set.id();
        let listed = self.find_set(&id);
        former_ids.extend(listed.iter().flat_map(|(_, old)| old.former_ids.clone()));
        former_ids.truncate(KEPT_FORMER_IDS);
        let stored = StoredSet::new(set, former_ids);
        let Some((key, old)) = listed else { return self.add(&stored, salt_of(&id)) };
        if old != stored {
            self.documents.write(&key, &stored);
        }
        key
    }

    /// Lists those of `sets` that are not listed yet, with the first on top.
    pub fn add_sets(&mut self, sets: Vec<LevelSet>) {
        self.import_sets(sets.into_iter().map(|set| StoredSet::new(set, Vec::new())).collect());
    }

    /// Lists the keys only once, since that takes as long as there are keys.
    pub(super) fn import_sets(&mut self, sets: Vec<StoredSet>) {
        let keys = self.keys::<StoredSet>();
        let mut listed: BTreeMap<_, _> =
            keys.iter().map(|key| (id_in(key).to_owned(), key.clone())).collect();
        for (number, stored) in (next_number(&keys)..=u32::MAX).zip(sets.into_iter().rev()) {
            let id = stored.clone().into_set().id();
            if listed.get(&id).and_then(|key| self.documents.read::<StoredSet>(key)).is_none() {
                let key = key_of::<StoredSet>(number, salt_of(&id));
                self.documents.write_copy(&key, &stored.compacted());
                listed.insert(id, key);
            }
        }
    }

    /// Takes a set off the list.
    pub fn remove_set(&mut self, id: &str) {
        for key in self.keys::<StoredSet>().iter().filter(|key| id_in(key) == id) {
            self.documents.remove(key);
        }
    }

    /// Whether a set with this id is listed.
    pub fn has_set(&self, id: &str) -> bool {
        self.keys::<StoredSet>().iter().any(|key| id_in(key) == id)
    }

    /// Whether the set with this id will outlast this run.
    pub fn is_set_written(&self, id: &str) -> bool {
        self.keys::<StoredSet>().iter().any(|key| id_in(key) == id && self.documents.is_stored(key))
    }

    /// The level at `entry`, unless its set has been changed or removed.
    pub fn level_at(&mut self, entry: &Entry) -> Option<Level> {
        self.find_set(&entry.set)?.1.into_set().levels.into_iter().nth(entry.index)
    }

    /// Lists `level` in place of the one at `entry`, or else by itself.
    pub fn list_level(&mut self, level: &Level, entry: Option<&Entry>) -> Listed {
        let old = entry.and_then(|entry| {
            let (key, stored) = self.find_set(&entry.set)?;
            (entry.index < stored.levels.len()).then_some((entry, key, stored))
        });
        let Some((entry, old_key, stored)) = old else {
            let set = LevelSet::of(level.clone());
            let entry = Entry { set: set.id(), index: 0 };
            let was_there = self.has_set(&entry.set);
            self.add_set(&set);
            return Listed { entry, was_there };
        };
        let former_ids = [vec![entry.set.clone()], stored.former_ids.clone()].concat();
        let mut set = stored.into_set();
        self.keep_results(&std::mem::replace(&mut set.levels[entry.index], level.clone()), level);
        if set.levels.len() == 1 {
            set.name.clone_from(&level.name);
        }
        let id = set.id();
        let was_there = id != entry.set && self.has_set(&id);
        let key = self.write_set(set, if id == entry.set { Vec::new() } else { former_ids });
        self.documents.supersede(&old_key, &key);
        Listed { entry: Entry { set: id, index: entry.index }, was_there }
    }

    /// Results are stored under a key that includes the name, so a renamed level needs its own.
    fn keep_results(&mut self, old: &Level, new: &Level) {
        let renamed = Level { name: new.name.clone(), ..old.clone() };
        let record = self.get::<Progress>().and_then(|progress| progress.record(&level_key(old)));
        if let Some(record) = record.filter(|_| level_key(&renamed) == level_key(new)) {
            self.update(|progress: &mut Progress| progress.add(level_key(new), record));
        }
    }
}
