//! "My levels": the sets that the player has opened or made.
//!
//! An entry keeps its id through every edit, and its results and games are stored under that id.
//! Its key is `levels-NUMBER-DIGEST-ID`, so the keys alone tell whether a set is listed already.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::format::{encode, hash};
use super::{Document, Store, next_number};
use crate::draft::Entry;
use crate::game::campaign;
use crate::level::{Album, Cover, Level, LevelSet, Pictures, hoist_pictures};

/// An entry of My levels, or an example.
#[derive(Clone, Debug, PartialEq)]
pub struct SetEntry {
    /// Tells it from every other entry, however alike they are.
    pub id: String,
    /// Its levels.
    pub set: LevelSet,
    /// Whether it first came in a link.
    pub is_received: bool,
}

impl SetEntry {
    /// The examples that come with the game. An example's results are stored under its name.
    pub fn examples() -> impl Iterator<Item = Self> {
        static EXAMPLES: LazyLock<Vec<SetEntry>> = LazyLock::new(|| {
            let entry = |set: LevelSet| {
                let id = hash(format!("example/{}", set.name).as_bytes());
                SetEntry { id, set, is_received: false }
            };
            campaign::examples().map(entry).collect()
        });
        EXAMPLES.iter().cloned()
    }
}

/// Where a saved draft went.
pub struct Listed {
    /// Its place.
    pub entry: Entry,
    /// Whether it was not added, because an equal set was listed already.
    pub was_there: bool,
}

/// A set as it is stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredSet {
    /// Versions 1 and 2 have none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    name: String,
    /// The author of each level that names none. A pack's would otherwise be repeated in all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Cover::is_blank")]
    cover: Cover,
    #[serde(default, skip_serializing_if = "Album::is_empty")]
    album: Album,
    /// Those of each level that has none of its own.
    #[serde(default, skip_serializing_if = "Pictures::is_empty")]
    pictures: Pictures,
    levels: Vec<Level>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_received: bool,
    /// In version 2 an edit changed the id, and these are the earlier ones.
    #[serde(default, skip_serializing)]
    pub former_ids: Vec<String>,
}

impl Document for StoredSet {
    const FORMAT: &str = "levels";
    const VERSION: u32 = 3;
}

impl StoredSet {
    /// With no id yet.
    pub fn new(set: LevelSet) -> Self {
        let LevelSet { name, cover, mut levels } = set;
        let author = shared_author(&levels);
        for level in &mut levels {
            level.author.take_if(|own| Some(&*own) == author.as_ref());
        }
        let mut pictures = hoist_pictures(&mut levels);
        let album = Album::gather(&mut pictures, &mut levels);
        let (id, former_ids) = Default::default();
        Self { id, name, author, cover, album, pictures, levels, is_received: false, former_ids }
    }

    pub fn into_entry(self) -> SetEntry {
        let Self { id, name, author, cover, album, pictures, mut levels, is_received, .. } = self;
        let pictures = album.fill_in(&pictures);
        for level in &mut levels {
            level.author = level.author.take().or_else(|| author.clone());
            level.pictures = album.fill_in(&level.pictures);
            level.inherit_pictures(&pictures);
        }
        SetEntry { id, set: LevelSet { name, cover, levels }, is_received }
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

/// The same for two sets only if everything in them is.
fn digest_of(set: &LevelSet) -> String {
    hash(encode(&StoredSet::new(set.clone())).as_bytes())
}

pub(super) fn id_in(key: &str) -> &str {
    key.rsplit('-').next().unwrap_or(key)
}

/// The keys of versions 1 and 2 hold none.
pub(super) fn digest_in(key: &str) -> Option<&str> {
    key.splitn(3, '-').nth(2)?.split_once('-').map(|(digest, _)| digest)
}

fn number_in(key: &str) -> u32 {
    key.split('-').nth(1).and_then(|number| number.parse().ok()).unwrap_or(0)
}

/// What is listed, for adding any number of sets after one look at the keys.
pub(super) struct Catalogue {
    keys_by_digest: BTreeMap<String, String>,
    ids: BTreeSet<String>,
    next_number: u32,
}

/// Where a set is listed, or will be.
pub(super) struct Placing {
    key: String,
    pub is_listed: bool,
}

impl Placing {
    pub fn id(&self) -> &str {
        id_in(&self.key)
    }
}

impl Store {
    /// The player's levels, the latest first.
    pub fn sets(&mut self) -> Vec<LevelSet> {
        self.entries().into_iter().map(|entry| entry.set).collect()
    }

    /// The entries of My levels, the latest first.
    pub fn entries(&mut self) -> Vec<SetEntry> {
        let keys = self.keys::<StoredSet>();
        keys.iter().rev().filter_map(|key| self.entry_under(key)).collect()
    }

    /// The entry or the example with this id.
    pub fn entry(&mut self, id: &str) -> Option<SetEntry> {
        let listed = self.find_entry(id).map(|(_, entry)| entry);
        listed.or_else(|| self.examples().find(|example| example.id == id))
    }

    /// The examples, in the player's language.
    pub fn examples(&self) -> impl Iterator<Item = SetEntry> + use<> {
        let language = self.language;
        SetEntry::examples()
            .map(move |it| SetEntry { set: campaign::translated(it.set, language), ..it })
    }

    pub(super) fn entry_under(&mut self, key: &str) -> Option<SetEntry> {
        let stored: StoredSet = self.documents.read(key)?;
        Some(SetEntry { id: id_in(key).to_owned(), ..stored.into_entry() })
    }

    fn find_entry(&mut self, id: &str) -> Option<(String, SetEntry)> {
        let key = self.keys::<StoredSet>().into_iter().rfind(|key| id_in(key) == id)?;
        self.entry_under(&key).map(|entry| (key, entry))
    }

    pub(super) fn catalogue(&mut self) -> Catalogue {
        let keys = self.keys::<StoredSet>();
        let mut with_digest = |key: &String| {
            let digest = digest_in(key).map(str::to_owned);
            Some((digest.or_else(|| Some(digest_of(&self.entry_under(key)?.set)))?, key.clone()))
        };
        Catalogue {
            keys_by_digest: keys.iter().filter_map(&mut with_digest).collect(),
            ids: keys.iter().map(|key| id_in(key).to_owned()).collect(),
            next_number: next_number(&keys),
        }
    }

    /// Finds `set` in the catalogue, or enters it: under `wanted_id` if that is free. By default the
    /// id comes from the content, so one file has one id on every device, and after it was removed.
    pub(super) fn place_set(
        &mut self,
        catalogue: &mut Catalogue,
        set: &LevelSet,
        wanted_id: Option<&str>,
    ) -> Placing {
        let digest = digest_of(set);
        let listed = catalogue.keys_by_digest.get(&digest).cloned();
        if let Some(key) = listed {
            return Placing { is_listed: self.documents.read::<StoredSet>(&key).is_some(), key };
        }
        let is_id = |id: &&str| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        let mut id = wanted_id.filter(is_id).unwrap_or(&digest).to_owned();
        while !catalogue.ids.insert(id.clone()) {
            id = hash(id.as_bytes());
        }
        let key = format!("{}-{:010}-{digest}-{id}", StoredSet::FORMAT, catalogue.next_number);
        catalogue.next_number = catalogue.next_number.saturating_add(1);
        catalogue.keys_by_digest.insert(digest, key.clone());
        Placing { key, is_listed: false }
    }

    fn placing_of(&mut self, set: &LevelSet) -> Placing {
        let mut catalogue = self.catalogue();
        self.place_set(&mut catalogue, set, None)
    }

    /// The id that `set` is listed under, or would be.
    pub fn id_for(&mut self, set: &LevelSet) -> String {
        self.placing_of(set).id().to_owned()
    }

    /// Lists a set in "My levels", unless an equal one is there. Returns its id.
    pub fn add_set(&mut self, set: &LevelSet) -> String {
        self.add_entry(set, false).id().to_owned()
    }

    /// Likewise, for one that came in a link. The player's own stays theirs.
    pub fn add_received_set(&mut self, set: &LevelSet) -> String {
        self.add_entry(set, true).id().to_owned()
    }

    fn add_entry(&mut self, set: &LevelSet, is_received: bool) -> Placing {
        let placing = self.placing_of(set);
        if !placing.is_listed {
            self.documents.write(&placing.key, &stored(placing.id(), set.clone(), is_received));
        }
        placing
    }

    /// Lists those of `sets` that are not listed yet, with the first on top.
    pub fn add_sets(&mut self, sets: Vec<LevelSet>) {
        let mut catalogue = self.catalogue();
        for set in sets.into_iter().rev() {
            let placing = self.place_set(&mut catalogue, &set, None);
            self.copy_set(&placing, set, false);
        }
    }

    /// Writes one of many sets, whose originals are in the player's own files.
    pub(super) fn copy_set(&mut self, placing: &Placing, set: LevelSet, is_received: bool) {
        if !placing.is_listed {
            self.documents.write_copy(&placing.key, &stored(placing.id(), set, is_received));
        }
    }

    /// Stores `entry` in place of what is under `old_key`, at the same place in the list.
    pub(super) fn replace_entry(&mut self, old_key: &str, entry: SetEntry) {
        let SetEntry { id, set, is_received } = entry;
        let (number, digest) = (number_in(old_key), digest_of(&set));
        let key = format!("{}-{number:010}-{digest}-{id}", StoredSet::FORMAT);
        self.documents.write(&key, &stored(&id, set, is_received));
        self.documents.supersede(old_key, &key);
    }

    /// Takes an entry off the list, with its unfinished games and its best runs.
    pub fn remove_entry(&mut self, id: &str) {
        for (_, key) in self.owned_keys().iter().filter(|(owner, _)| owner == id) {
            self.documents.remove(key);
        }
        self.retry();
    }

    /// The key of each entry and of all that belongs to one, after the entry's id.
    pub(super) fn owned_keys(&self) -> Vec<(String, String)> {
        let entries = self.keys::<StoredSet>().into_iter().map(|key| (id_in(&key).to_owned(), key));
        entries.chain(self.games_by_entry()).chain(self.runs_by_entry()).collect()
    }

    /// Whether an entry with this id is listed.
    pub fn has_entry(&self, id: &str) -> bool {
        self.keys::<StoredSet>().iter().any(|key| id_in(key) == id)
    }

    /// Whether the entry with this id will outlast this run.
    pub fn is_entry_written(&self, id: &str) -> bool {
        self.keys::<StoredSet>().iter().any(|key| id_in(key) == id && self.documents.is_stored(key))
    }

    /// What saving `draft` at `entry` would replace.
    pub fn replaced_by(&mut self, draft: &LevelSet, entry: &Entry) -> Option<LevelSet> {
        let mut listed = self.find_entry(&entry.set)?.1.set;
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
        let Some((entry, (key, old))) = entry.zip(entry.and_then(|at| self.find_entry(&at.set)))
        else {
            let placing = self.add_entry(draft, false);
            let entry = Entry { set: placing.id().to_owned(), index: None };
            return Listed { entry, was_there: placing.is_listed };
        };
        let index = entry.index.filter(|_| old.set.is_pack());
        let set = index.map_or(draft.clone(), |index| {
            let mut set = old.set.clone();
            set.levels[index] = draft.levels[0].clone();
            set
        });
        self.replace_entry(
            &key,
            SetEntry { id: old.id.clone(), set: set.clone(), is_received: false },
        );
        self.carry_over(&old.id, &old.set, &set);
        Listed { entry: Entry { set: old.id, index }, was_there: false }
    }
}

fn stored(id: &str, set: LevelSet, is_received: bool) -> StoredSet {
    StoredSet { id: id.to_owned(), is_received, ..StoredSet::new(set) }
}
