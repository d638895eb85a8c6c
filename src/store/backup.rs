//! Everything stored, as files to carry elsewhere.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::format::{Envelope, decode, encode};
use super::photos::{self, Photos, StoredPhoto};
use super::progress::renamed_key;
use super::runs::OldRuns;
use super::sets::{StoredSet, digest_in, id_in};
use super::upgrade::OldEntries;
use super::{BestRun, Document, HostedClass, Progress, SetEntry, Settings, Store};
use crate::draft::Draft;
use crate::game::race::{Contest, SavedContest};
use crate::game::{Game, Mode, Sequel};
use crate::text::Message;

/// The largest file that Export writes and Import reads.
pub const MAX_BACKUP_BYTES: usize = 16 << 20;
/// A file's documents, each with its photos put back, come to at most this many times its limit.
const MOST_GROWTH: usize = 64;
pub(super) const LAB_FORMAT: &str = "lab";

/// A grid painted in the lab, which alone can read it.
#[derive(Serialize, Deserialize)]
struct LabGrid(serde_json::Value);

impl Document for LabGrid {
    const FORMAT: &str = LAB_FORMAT;
}

type AnyDocument = Envelope<Box<RawValue>>;

/// Each document keeps its own format and version, and so migrates as it would in the store.
#[derive(Default, Serialize, Deserialize)]
struct BackupFile {
    documents: Vec<AnyDocument>,
}

impl Document for BackupFile {
    const FORMAT: &str = "backup";
    const VERSION: u32 = 3;

    fn migrate(version: u32, data: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            settings: Box<RawValue>,
            progress: Box<RawValue>,
            sets: Vec<Box<RawValue>>,
            game: Option<Box<RawValue>>,
        }
        if version == 2 {
            return serde_json::from_str(data);
        }
        let Version1 { settings, progress, sets, game } = serde_json::from_str(data)?;
        let documents = [(Settings::FORMAT, settings), (Progress::FORMAT, progress)]
            .into_iter()
            .chain(sets.into_iter().map(|set| (StoredSet::FORMAT, set)))
            .chain(game.map(|game| (Game::FORMAT, game)))
            .map(|(format, data)| Envelope { format: format.to_owned(), version: 1, data });
        Ok(Self { documents: documents.collect() })
    }
}

/// What Export offers to save.
#[derive(Debug)]
pub struct Export {
    /// One file, or as many as it takes to keep each within [`MAX_BACKUP_BYTES`].
    pub files: Vec<String>,
    /// How many documents are left out because no file could hold one of them.
    pub too_large: usize,
}

impl Export {
    /// Each file holds the photos that its documents refer to, once.
    fn of(documents: Vec<AnyDocument>, photos: &Photos, limit: usize) -> Self {
        let room = limit - encode(&BackupFile::default()).len();
        let photos: BTreeMap<_, _> = photos
            .iter()
            .map(|(id, address)| (id.as_str(), Envelope::of(&StoredPhoto(address.clone()))))
            .collect();
        let size_of = |document: &AnyDocument| {
            serde_json::to_vec(document).expect("documents serialise").len() + ",".len()
        };
        let sizes: BTreeMap<_, _> = photos.iter().map(|(id, it)| (*id, size_of(it))).collect();
        let (mut files, mut too_large) = (Vec::new(), 0);
        let (mut file, mut held, mut used, mut grown) = (Vec::new(), BTreeSet::new(), 0, 0);
        for document in documents {
            let references = photos::references(document.data.get());
            let references: Vec<_> = references.filter_map(|id| sizes.get_key_value(id)).collect();
            let ids: BTreeSet<&str> = references.iter().map(|(id, _)| **id).collect();
            let growth: usize = references.iter().map(|(_, size)| **size).sum();
            let own = size_of(&document);
            let size_beside = |held: &BTreeSet<&str>| {
                own + ids.difference(held).map(|id| sizes[id]).sum::<usize>()
            };
            if size_beside(&BTreeSet::new()) > room || growth > limit {
                too_large += 1;
                continue;
            }
            if used + size_beside(&held) > room || grown + growth > MOST_GROWTH * limit {
                files.push(encode(&BackupFile { documents: std::mem::take(&mut file) }));
                (held, used, grown) = (BTreeSet::new(), 0, 0);
            }
            (used, grown) = (used + size_beside(&held), grown + growth);
            file.push(document);
            file.extend(ids.into_iter().filter(|id| held.insert(id)).map(|id| photos[id].clone()));
        }
        files.push(encode(&BackupFile { documents: file }));
        Self { files, too_large }
    }
}

/// Exported files that have been read, and can be imported.
#[derive(Default)]
pub struct Backup {
    documents: Vec<AnyDocument>,
    photos: Photos,
}

/// What an import could not do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many documents are damaged or from a later release.
    pub unreadable: usize,
    /// How many more now wait in memory for room in the storage.
    pub unstored: usize,
}

impl Backup {
    /// Reads an exported file. `file` names it in the refusal.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Message> {
        let refuse =
            |why| Message::new("store.not-imported").with("file", file).with_message("why", why);
        let too_large = |limit: usize| Message::new("store.too-large").with("limit", limit >> 20);
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(refuse(too_large(MAX_BACKUP_BYTES)));
        }
        let BackupFile { documents } = decode(bytes).map_err(|why| refuse(why.message()))?;
        let mut backup = Self::default();
        for document in documents {
            match document.open() {
                Ok(StoredPhoto(address)) if !address.contains(['"', '\\']) => {
                    backup.photos.insert(photos::id_of(&address), address);
                }
                _ => backup.documents.push(document),
            }
        }
        let growth = |document: &AnyDocument| {
            let ids = photos::references(document.data.get());
            ids.filter_map(|id| backup.photos.get(id)).map(|it| it.len() as u64).sum::<u64>()
        };
        let (growths, limit) = (backup.documents.iter().map(growth), MAX_BACKUP_BYTES as u64);
        if growths.clone().any(|it| it > limit) || growths.sum::<u64>() > MOST_GROWTH as u64 * limit
        {
            return Err(refuse(too_large(MAX_BACKUP_BYTES)));
        }
        Ok(backup)
    }

    /// Adds the next file of the same export.
    pub fn append(&mut self, other: Self) {
        self.documents.extend(other.documents);
        self.photos.extend(other.photos);
    }

    /// Opens its documents of one format, the oldest first, each with its version. Those that open
    /// are counted in `opened`.
    fn open<T: Document>(&self, opened: &mut usize) -> impl Iterator<Item = (T, u32)> {
        let documents = self.documents.iter().rev().filter(|it| it.format == T::FORMAT);
        documents.filter_map(move |Envelope { format, version, data }| {
            let data = photos::join(data.get(), |id| self.photos.get(id).cloned());
            let (format, data) = (format.clone(), RawValue::from_string(data).ok()?);
            let document = Envelope { format, version: *version, data }.open().ok()?;
            *opened += 1;
            Some((document, *version))
        })
    }
}

impl Store {
    /// Everything, whether or not the storage has taken it.
    pub fn export(&mut self) -> Export {
        let mut photos = Photos::new();
        let documents = [
            vec![split(&self.get::<Settings>().unwrap_or_default(), &mut photos)],
            vec![split(&self.get::<Progress>().unwrap_or_default(), &mut photos)],
            self.exported_sets(&mut photos),
            self.drafts().iter().map(|(_, draft)| split(draft, &mut photos)).collect(),
            self.exported::<BestRun>(&mut photos),
            self.exported::<Game>(&mut photos),
            self.exported::<SavedContest>(&mut photos),
            self.exported::<LabGrid>(&mut photos),
            self.exported::<HostedClass>(&mut photos),
        ];
        Export::of(documents.into_iter().flatten().collect(), &photos, MAX_BACKUP_BYTES)
    }

    /// The documents of a format, the latest first.
    fn exported<T: Document>(&mut self, photos: &mut Photos) -> Vec<AnyDocument> {
        let keys = self.keys::<T>();
        keys.iter().rev().filter_map(|key| self.exported_under::<T>(key, photos)).collect()
    }

    /// One of today's version is copied as it is stored, which spares decoding its photos.
    fn exported_under<T: Document>(
        &mut self,
        key: &str,
        photos: &mut Photos,
    ) -> Option<AnyDocument> {
        let text = self.documents.split_text(key, photos);
        let stored = text.and_then(|text| serde_json::from_str::<AnyDocument>(&text).ok());
        let current = stored.filter(|it| it.format == T::FORMAT && it.version == T::VERSION);
        current.or_else(|| Some(split(&self.documents.read::<T>(key)?, photos)))
    }

    fn exported_sets(&mut self, photos: &mut Photos) -> Vec<AnyDocument> {
        let keys = self.keys::<StoredSet>();
        let exported = keys.iter().rev().filter_map(|key| {
            if digest_in(key).is_some() {
                return self.exported_under::<StoredSet>(key, photos);
            }
            // It is still to be upgraded, and has its id only in its key.
            let mut set: StoredSet = self.documents.read(key)?;
            id_in(key).clone_into(&mut set.id);
            Some(split(&set, photos))
        });
        exported.collect()
    }

    /// Takes a backup's settings, and adds the rest of it to what is stored. Doing so twice changes
    /// nothing more. What is hardest to make again is stored first, in case the room runs out.
    pub fn import(&mut self, backup: &Backup) -> Imported {
        let (waiting, mut opened) = (self.documents.unwritten_count(), 0);
        let (mut catalogue, mut new_ids) = (self.catalogue(), BTreeMap::new());
        let (mut placed, mut old_entries) = (Vec::new(), Vec::new());
        for (stored, _) in backup.open::<StoredSet>(&mut opened) {
            let old_ids = stored.former_ids.clone();
            let entry = stored.into_entry();
            let is_old = entry.id.is_empty();
            let id = if is_old { entry.set.id() } else { entry.id.clone() };
            let placing = self.place_set(&mut catalogue, &entry.set, Some(&id));
            if is_old {
                old_entries
                    .push((SetEntry { id: placing.id().to_owned(), ..entry.clone() }, old_ids));
            }
            new_ids.insert(id, placing.id().to_owned());
            placed.push((placing, entry));
        }
        let old = OldEntries::new(old_entries);

        for (imported, _) in backup.open::<Settings>(&mut opened) {
            self.update(|settings: &mut Settings| *settings = imported);
        }
        for (mut imported, _) in backup.open::<Progress>(&mut opened) {
            imported.rename_entries(&new_ids);
            self.update(|progress: &mut Progress| progress.merge(imported));
        }
        self.adopt_results(&old);
        // The player's own come before those that friends sent.
        placed.sort_by_key(|(_, entry)| entry.is_received);
        for (placing, entry) in placed {
            self.copy_set(&placing, entry.set, entry.is_received);
        }
        let mut drafts: Vec<Draft> = backup.open(&mut opened).map(|(draft, _)| draft).collect();
        for entry in drafts.iter_mut().filter_map(|draft| draft.entry.as_mut()) {
            entry.set = new_ids.get(&entry.set).unwrap_or(&entry.set).clone();
        }
        drafts.reverse();
        self.add_oldest(&drafts);
        let grids: Vec<LabGrid> = backup.open(&mut opened).map(|(grid, _)| grid).collect();
        self.add_oldest(&grids.into_iter().rev().collect::<Vec<_>>());
        let classes: Vec<HostedClass> = backup.open(&mut opened).map(|(class, _)| class).collect();
        self.add_oldest(&classes.into_iter().rev().collect::<Vec<_>>());
        opened += self.import_play(backup, &new_ids, &old);
        Imported {
            unreadable: backup.documents.len() - opened,
            unstored: self.documents.unwritten_count().saturating_sub(waiting),
        }
    }

    /// Imports the best runs, games and races, and returns how many documents it opened.
    fn import_play(
        &mut self,
        backup: &Backup,
        new_ids: &BTreeMap<String, String>,
        old: &OldEntries,
    ) -> usize {
        let mut opened = 0;
        for (runs, _) in backup.open::<OldRuns>(&mut opened) {
            self.adopt_runs(runs, old);
        }
        for (run, _) in backup.open::<BestRun>(&mut opened) {
            self.add_run(&BestRun {
                key: renamed_key(&run.key, new_ids).unwrap_or(run.key),
                ..run
            });
        }
        let mut keys = self.keys::<Game>().into_iter().collect();
        for (mut game, version) in backup.open::<Game>(&mut opened) {
            if version < 3 {
                old.adopt(&mut game);
            } else if let Mode::Set { id, index, count, to_beat } = game.mode().clone() {
                let id = new_ids.get(&id).cloned().unwrap_or(id);
                game.join_set(&Mode::Set { id, index, count, to_beat });
            }
            self.import_game(&game, &mut keys);
        }
        for (race, _) in backup.open(&mut opened) {
            self.import_race(race);
        }
        opened
    }
}

/// `document` with references for its photos, which are added to `photos`.
fn split<T: Document>(document: &T, photos: &mut Photos) -> AnyDocument {
    let (text, own) = photos::split(&encode(document));
    photos.extend(own);
    serde_json::from_str(&text).expect("it is still a document")
}

/// Reads `bytes` as each stored format in turn, for fuzzing. Returns how many accepted them.
pub fn read_any(bytes: &[u8]) -> usize {
    let accepted = [
        decode::<Game>(bytes).map(|game| (Sequel::of(&game), game.share())).is_ok(),
        decode::<Settings>(bytes).is_ok(),
        decode::<HostedClass>(bytes).is_ok(),
        decode::<Progress>(bytes).is_ok(),
        decode::<OldRuns>(bytes).map(|runs| runs.into_runs().count()).is_ok(),
        decode::<BestRun>(bytes).map(|run| run.ghost.replay()).is_ok(),
        decode::<SavedContest>(bytes).map(Contest::resume).is_ok(),
        decode::<StoredSet>(bytes).map(StoredSet::into_entry).is_ok(),
        decode::<Draft>(bytes).map(|draft| (draft.rows(), draft.contents().finished())).is_ok(),
        Backup::read("backup", bytes).is_ok(),
    ];
    accepted.into_iter().filter(|is_ok| *is_ok).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_is_cut_into_files_within_the_limit() {
        let settings = || Envelope::of(&Settings::default());
        let one_file =
            |count| encode(&BackupFile { documents: (0..count).map(|_| settings()).collect() });
        for limit in one_file(2).len() - 2..one_file(2).len() + 3 {
            let data = serde_json::value::to_raw_value(&"x".repeat(limit)).unwrap();
            let documents = (0..5).map(|_| settings()).chain([Envelope { data, ..settings() }]);
            let Export { files, too_large } =
                Export::of(documents.collect(), &Photos::new(), limit);
            assert!(files.iter().all(|file| file.len() <= limit));
            let count =
                |file: &String| decode::<BackupFile>(file.as_bytes()).unwrap().documents.len();
            assert_eq!((files.iter().map(count).sum::<usize>(), too_large), (5, 1));
        }
    }
}
