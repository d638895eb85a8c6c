//! "My levels": the sets that the player has opened or made.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, Store, key_of, next_number};
use crate::draft::Entry;
use crate::level::{Cover, Level, LevelSet, Pictures, hoist_pictures};

/// How many edits of a pack a game in progress can follow it through.
const KEPT_FORMER_IDS: usize = 100;

/// Where a saved draft went.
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
    #[serde(default, skip_serializing_if = "Cover::is_blank")]
    cover: Cover,
    /// Those of each level that has none of its own.
    #[serde(default, skip_serializing_if = "Pictures::is_empty")]
    pictures: Pictures,
    levels: Vec<Level>,
    /// Whether it first came in a link.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_received: bool,
    /// The ids that it had before it was edited, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former_ids: Vec<String>,
}

impl Document for StoredSet {
    const FORMAT: &str = "levels";
    const VERSION: u32 = 2;
}

impl StoredSet {
    fn new(set: LevelSet) -> Self {
        let LevelSet { name, cover, mut levels } = set;
        let author = shared_author(&levels);
        for level in &mut levels {
            level.author.take_if(|own| Some(&*own) == author.as_ref());
        }
        let pictures = hoist_pictures(&mut levels);
        Self { name, author, cover, pictures, levels, is_received: false, former_ids: Vec::new() }
    }

    /// The same set, written as small as it can be.
    pub(super) fn compacted(self) -> Self {
        let (is_received, former_ids) = (self.is_received, self.former_ids.clone());
        Self { is_received, former_ids, ..Self::new(self.into_set()) }
    }

    fn into_set(self) -> LevelSet {
        let Self { name, author, cover, pictures, mut levels, .. } = self;
        for level in &mut levels {
            level.author = level.author.take().or_else(|| author.clone());
            level.inherit_pictures(&pictures);
        }
        LevelSet { name, cover, levels }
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
        self.sets_and_origins().into_iter().map(|(set, _)| set).collect()
    }

    /// Likewise, each with whether it came in a link.
    pub fn sets_and_origins(&mut self) -> Vec<(LevelSet, bool)> {
        let with_origin = |(_, stored): (_, StoredSet)| {
            let is_received = stored.is_received;
            (stored.into_set(), is_received)
        };
        self.all().into_iter().map(with_origin).collect()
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
        self.write_set(&set.id(), StoredSet::new(set.clone()));
    }

    /// Likewise, for one that came in a link. The player's own stays theirs.
    pub fn add_received_set(&mut self, set: &LevelSet) {
        self.write_set(&set.id(), StoredSet { is_received: true, ..StoredSet::new(set.clone()) });
    }

    /// Returns the set's key.
    fn write_set(&mut self, id: &str, mut stored: StoredSet) -> String {
        let listed = self.find_set(id);
        stored.former_ids.extend(listed.iter().flat_map(|(_, old)| old.former_ids.clone()));
        stored.former_ids.truncate(KEPT_FORMER_IDS);
        let Some((key, old)) = listed else { return self.add(&stored, salt_of(id)) };
        stored.is_received = old.is_received;
        if old != stored {
            self.documents.write(&key, &stored);
        }
        key
    }

    /// Lists those of `sets` that are not listed yet, with the first on top.
    pub fn add_sets(&mut self, sets: Vec<LevelSet>) {
        self.import_sets(sets.into_iter().map(StoredSet::new).collect());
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

    /// What saving `draft` at `entry` would replace.
    pub fn replaced_by(&mut self, draft: &LevelSet, entry: &Entry) -> Option<LevelSet> {
        let mut listed = self.find_set(&entry.set)?.1.into_set();
        match entry.index.filter(|_| listed.is_pack()) {
            None => Some(listed),
            // One level of a pack cannot be replaced by a pack.
            Some(index) if draft.is_pack() || index >= listed.levels.len() => None,
            Some(index) => Some(LevelSet::of(listed.levels.swap_remove(index))),
        }
    }

    /// Lists `draft` in place of what it replaces at `entry`, or else by itself.
    pub fn list_draft(&mut self, draft: &LevelSet, entry: Option<&Entry>) -> Listed {
        let entry = entry.filter(|entry| self.replaced_by(draft, entry).is_some());
        let Some((entry, (old_key, stored))) = entry.zip(entry.and_then(|e| self.find_set(&e.set)))
        else {
            let entry = Entry { set: draft.id(), index: None };
            let was_there = self.has_set(&entry.set);
            self.add_set(draft);
            return Listed { entry, was_there };
        };
        let old_ids = [vec![entry.set.clone()], stored.former_ids.clone()].concat();
        let old = stored.into_set();
        let index = entry.index.filter(|_| old.is_pack());
        let set = index.map_or(draft.clone(), |index| {
            let mut set = old.clone();
            set.levels[index] = draft.levels[0].clone();
            set
        });
        self.carry_over(&old, &old_ids, &set);
        let id = set.id();
        let was_there = id != entry.set && self.has_set(&id);
        let former_ids = if id == entry.set { Vec::new() } else { old_ids };
        let key = self.write_set(&id, StoredSet { former_ids, ..StoredSet::new(set) });
        self.documents.supersede(&old_key, &key);
        Listed { entry: Entry { set: id, index }, was_there }
    }
}
