//! Everything stored, as files to carry elsewhere.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::format::{Envelope, decode, encode};
use super::races::BestRuns;
use super::sets::StoredSet;
use super::{Document, Progress, Settings, Store};
use crate::draft::Draft;
use crate::game::race::{Contest, SavedContest};
use crate::game::{Game, Sequel};
use crate::text::Message;

/// The largest file that Export writes and Import reads.
pub const MAX_BACKUP_BYTES: usize = 16 << 20;

type AnyDocument = Envelope<Box<RawValue>>;

/// Each document keeps its own format and version, and so migrates as it would in the store.
#[derive(Default, Serialize, Deserialize)]
struct BackupFile {
    documents: Vec<AnyDocument>,
}

impl Document for BackupFile {
    const FORMAT: &str = "backup";
    const VERSION: u32 = 2;

    fn migrate(_version: u32, data: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            settings: Box<RawValue>,
            progress: Box<RawValue>,
            sets: Vec<Box<RawValue>>,
            game: Option<Box<RawValue>>,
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
    fn of(documents: Vec<AnyDocument>, limit: usize) -> Self {
        let room = limit - encode(&BackupFile::default()).len();
        let (mut files, mut too_large) = (Vec::new(), 0);
        let (mut file, mut used) = (BackupFile::default(), 0);
        for document in documents {
            let size =
                serde_json::to_vec(&document).expect("documents serialise").len() + ",".len();
            if size > room {
                too_large += 1;
                continue;
            }
            if used + size > room {
                files.push(encode(&std::mem::take(&mut file)));
                used = 0;
            }
            used += size;
            file.documents.push(document);
        }
        files.push(encode(&file));
        Self { files, too_large }
    }
}

/// An exported file that has been read, and can be imported.
#[derive(Default)]
pub struct Backup {
    settings: Option<Settings>,
    progress: Option<Progress>,
    best_runs: Option<BestRuns>,
    games: Vec<Game>,
    drafts: Vec<Draft>,
    sets: Vec<StoredSet>,
    /// How many of its documents are damaged or from a later release.
    pub unreadable: usize,
}

impl Backup {
    /// Reads an exported file. `file` names it in the refusal.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Message> {
        let refuse =
            |why| Message::new("store.not-imported").with("file", file).with_message("why", why);
        if bytes.len() > MAX_BACKUP_BYTES {
            let limit = MAX_BACKUP_BYTES >> 20;
            return Err(refuse(Message::new("store.too-large").with("limit", limit)));
        }
        let BackupFile { documents } = decode(bytes).map_err(|why| refuse(why.message()))?;
        let mut backup = Self::default();
        for document in &documents {
            if backup.take(document).is_none() {
                backup.unreadable += 1;
            }
        }
        Ok(backup)
    }

    fn take(&mut self, document: &AnyDocument) -> Option<()> {
        match document.format.as_str() {
            Settings::FORMAT => self.settings = Some(document.open().ok()?),
            Progress::FORMAT => self.progress = Some(document.open().ok()?),
            BestRuns::FORMAT => self.best_runs = Some(document.open().ok()?),
            Game::FORMAT => self.games.push(document.open().ok()?),
            Draft::FORMAT => self.drafts.push(document.open().ok()?),
            StoredSet::FORMAT => self.sets.push(document.open().ok()?),
            _ => return None,
        }
        Some(())
    }
}

impl Store {
    /// Everything, whether or not the storage has taken it.
    pub fn export(&mut self) -> Export {
        let mut documents = vec![
            Envelope::of(&self.get::<Settings>().unwrap_or_default()),
            Envelope::of(&self.get::<Progress>().unwrap_or_default()),
        ];
        documents.extend(self.games().iter().map(Envelope::of));
        documents.extend(self.drafts().iter().map(|(_, draft)| Envelope::of(draft)));
        let sets = self.all::<StoredSet>().into_iter();
        documents.extend(sets.map(|(_, set)| Envelope::of(&set.compacted())));
        documents.extend(self.get::<BestRuns>().as_ref().map(Envelope::of));
        Export::of(documents, MAX_BACKUP_BYTES)
    }

    /// Takes a backup's settings, and adds the rest of it to what is stored. Doing so twice
    /// changes nothing more.
    pub fn import(&mut self, backup: Backup) {
        if let Some(imported) = backup.settings {
            self.update(|settings: &mut Settings| *settings = imported);
        }
        if let Some(imported) = backup.progress {
            self.update(|progress: &mut Progress| progress.merge(imported));
        }
        if let Some(imported) = backup.best_runs {
            self.update(|runs: &mut BestRuns| runs.merge(imported));
        }
        self.import_games(&backup.games);
        self.add_oldest(&backup.drafts);
        self.import_sets(backup.sets);
    }
}

/// Reads `bytes` as each stored format in turn, for fuzzing. Returns how many accepted them.
pub fn read_any(bytes: &[u8]) -> usize {
    let accepted = [
        decode::<Game>(bytes).map(|game| (Sequel::of(&game), game.share())).is_ok(),
        decode::<Settings>(bytes).is_ok(),
        decode::<Progress>(bytes).is_ok(),
        decode::<BestRuns>(bytes).is_ok(),
        decode::<SavedContest>(bytes).map(Contest::resume).is_ok(),
        decode::<StoredSet>(bytes).is_ok(),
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
            let Export { files, too_large } = Export::of(documents.collect(), limit);
            assert!(files.iter().all(|file| file.len() <= limit));
            let count =
                |file: &String| decode::<BackupFile>(file.as_bytes()).unwrap().documents.len();
            assert_eq!((files.iter().map(count).sum::<usize>(), too_large), (5, 1));
        }
    }
}
