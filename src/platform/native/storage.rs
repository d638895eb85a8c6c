//! Documents as files in the user's data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::OnceLock;

use directories::ProjectDirs;

use super::files::{clear_own_folder, write_whole};
use super::flusher::{self, Flusher};
use super::window_size::WindowSize;
use crate::game::Game;
use crate::game::race::SavedContest;
use crate::store::{Document, Storage};

/// Absent where the system has no home for the user.
pub struct Folder(Option<PathBuf>);

/// Whether `key` is written at every move or all through a resize, too often to wait for the disk.
fn is_frequent(key: &str) -> bool {
    let format = key.split('-').next().unwrap_or(key);
    [Game::FORMAT, SavedContest::FORMAT, WindowSize::FORMAT].contains(&format)
}

fn flusher() -> &'static Flusher {
    static FLUSHER: OnceLock<Flusher> = OnceLock::new();
    FLUSHER.get_or_init(Flusher::start)
}

impl Folder {
    pub fn for_this_user() -> Self {
        Self(ProjectDirs::from("", "", "lianliankan").map(|dirs| dirs.data_dir().to_owned()))
    }

    pub fn clear_unfinished_writes(&self) {
        if let Some(folder) = &self.0 {
            clear_own_folder(folder);
            flusher::recover(folder);
        }
    }

    fn folder(&self) -> io::Result<&PathBuf> {
        self.0.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    fn path(&self, key: &str) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(format!("{key}.json")))
    }

    /// What does not wait for the disk is flushed in the background.
    fn try_write(&self, key: &str, text: &str, waits_for_disk: bool) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        let path = self.path(key)?;
        if waits_for_disk {
            write_whole(&path, text, File::sync_all)
        } else {
            flusher().write(&path, text)
        }
    }
}

impl Storage for Folder {
    fn keys(&self) -> Vec<String> {
        let entries = self.folder().and_then(fs::read_dir).into_iter().flatten().flatten();
        entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.to_owned()))
            .collect()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        match self.path(key).and_then(fs::read) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|cause| cause.to_string()),
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.try_write(key, text, !is_frequent(key)).map_err(|cause| cause.to_string())
    }

    fn write_copy(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.try_write(key, text, false).map_err(|cause| cause.to_string())
    }

    fn rename(&mut self, key: &str, new_key: &str) -> Result<(), String> {
        let renamed = self.path(key).and_then(|from| fs::rename(from, self.path(new_key)?));
        renamed.map_err(|cause| cause.to_string())
    }

    fn remove(&mut self, key: &str) {
        let remove = |path: PathBuf| {
            if is_frequent(key) { flusher().remove(&path) } else { fs::remove_file(path) }
        };
        self.path(key).and_then(remove).ok();
    }
}
