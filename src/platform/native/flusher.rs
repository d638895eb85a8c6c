//! Saving at every move without waiting for the disk, and without risking the whole file.
//!
//! A new file takes its place at once, and a thread flushes it afterwards. Until then, the file that
//! it replaced stays as a fallback under a second name, and so does one that is removed. After a
//! power cut, [`recover`] puts the fallbacks back if a new file did not reach the disk whole.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use serde::de::IgnoredAny;

use super::files::write_whole;

/// Stands for `json` in a fallback's name.
const FALLBACK: &str = "fallback";

#[derive(Default)]
struct Work {
    /// The files that have been written and not yet flushed.
    unflushed: BTreeSet<PathBuf>,
    /// Whether the thread is flushing files that it has taken from there.
    is_flushing: bool,
    fallbacks: BTreeSet<PathBuf>,
}

#[derive(Clone, Default)]
pub struct Flusher(Arc<(Mutex<Work>, Condvar)>);

impl Flusher {
    pub fn start() -> Self {
        let flusher = Self::default();
        let for_thread = flusher.clone();
        thread::spawn(move || {
            loop {
                drop(
                    for_thread.0.1.wait_while(for_thread.work(), |work| work.unflushed.is_empty()),
                );
                for_thread.flush();
            }
        });
        flusher
    }

    fn work(&self) -> MutexGuard<'_, Work> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Replaces a file whole or not at all.
    pub fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let (mut work, fallback) = (self.work(), path.with_extension(FALLBACK));
        // A fallback that is there already is older, and so is known to be on the disk.
        let linked = fs::hard_link(path, &fallback).map_err(|cause| cause.kind());
        if !matches!(linked, Ok(()) | Err(ErrorKind::AlreadyExists | ErrorKind::NotFound)) {
            // This file system has no links.
            return write_whole(path, text, File::sync_all);
        }
        work.fallbacks.insert(fallback);
        work.unflushed.insert(path.to_owned());
        self.0.1.notify_one();
        write_whole(path, text, |_| Ok(()))
    }

    /// Removes a file, which an unflushed one may be taking over from.
    pub fn remove(&self, path: &Path) -> io::Result<()> {
        let (mut work, fallback) = (self.work(), path.with_extension(FALLBACK));
        if (work.is_flushing || !work.unflushed.is_empty()) && !fallback.exists() {
            work.fallbacks.insert(fallback.clone());
            return fs::rename(path, fallback);
        }
        fs::remove_file(path)
    }

    /// Flushes what has been written, and drops the fallbacks unless more was written meanwhile.
    fn flush(&self) {
        let paths = {
            let mut work = self.work();
            work.is_flushing = true;
            std::mem::take(&mut work.unflushed)
        };
        for path in paths {
            File::options().write(true).open(&path).and_then(|file| file.sync_all()).ok();
        }
        let mut work = self.work();
        work.is_flushing = false;
        if work.unflushed.is_empty() {
            for fallback in std::mem::take(&mut work.fallbacks) {
                fs::remove_file(fallback).ok();
            }
        }
    }
}

/// Clears the fallbacks that an earlier run left in `folder`, using them if a save was cut short.
pub fn recover(folder: &Path) {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let (fallbacks, others): (Vec<_>, Vec<_>) =
        paths.partition(|path| path.extension().is_some_and(|ending| ending == FALLBACK));
    let is_cut = |path: &Path| {
        fs::read(path).is_ok_and(|bytes| serde_json::from_slice::<IgnoredAny>(&bytes).is_err())
    };
    for fallback in fallbacks {
        let path = fallback.with_extension("json");
        // A game that is taken up again moves to a new key, which ends as its old one did.
        let is_successor = |other: &&PathBuf| **other == path || subject(other) == subject(&path);
        let cut: Vec<_> = others.iter().filter(is_successor).filter(|it| is_cut(it)).collect();
        if cut.is_empty() || is_cut(&fallback) || path.exists() && !is_cut(&path) {
            fs::remove_file(fallback).ok();
        } else if fs::rename(fallback, &path).is_ok() {
            for other in cut.into_iter().filter(|other| **other != path) {
                fs::remove_file(other).ok();
            }
        }
    }
}

/// What a key says once its number, and a game's salt, are left out.
fn subject(path: &Path) -> Vec<&str> {
    let parts: Vec<_> =
        path.file_name().and_then(|it| it.to_str()).unwrap_or("").split('-').collect();
    let skipped = if parts.len() > 3 { 3 } else { 2 };
    [parts[0]].into_iter().chain(parts.into_iter().skip(skipped)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contents(folder: &Path) -> Vec<(String, String)> {
        let read = |entry: io::Result<fs::DirEntry>| {
            let entry = entry.unwrap();
            (entry.file_name().display().to_string(), fs::read_to_string(entry.path()).unwrap())
        };
        let mut all: Vec<_> = fs::read_dir(folder).unwrap().map(read).collect();
        all.sort();
        all
    }

    #[test]
    fn a_power_cut_costs_only_what_was_not_flushed() {
        const NAMES: [&str; 2] = ["game-1-a-quick.json", "game-2-b-quick.json"];
        // Whether the game moves to a new key, and whether the last write is lost.
        for (moves, is_cut) in [(false, false), (false, true), (true, false), (true, true)] {
            let (folder, flusher) = (tempfile::tempdir().unwrap(), Flusher::default());
            let [first, last] = [0, usize::from(moves)].map(|at| folder.path().join(NAMES[at]));
            flusher.write(&first, "[1]").unwrap();
            flusher.flush();
            flusher.write(&first, "[1,2]").unwrap();
            flusher.write(&last, "[1,2,3]").unwrap();
            if moves {
                flusher.remove(&first).unwrap();
            }
            assert_eq!(fs::read_to_string(&last).unwrap(), "[1,2,3]");
            if is_cut {
                fs::write(&last, "").unwrap();
            }
            recover(folder.path());
            let (name, text) =
                if is_cut { (NAMES[0], "[1]") } else { (NAMES[usize::from(moves)], "[1,2,3]") };
            assert_eq!(contents(folder.path()), [(name.to_owned(), text.to_owned())]);
        }
    }

    #[test]
    fn no_fallback_outlasts_the_flush() {
        let (folder, flusher) = (tempfile::tempdir().unwrap(), Flusher::default());
        let [old, new] = ["race.json", "race-1-a.json"].map(|name| folder.path().join(name));
        fs::write(&old, "[]").unwrap();
        for text in ["[1]", "[2]"] {
            flusher.write(&new, text).unwrap();
        }
        flusher.remove(&old).unwrap();
        assert_eq!(contents(folder.path()).len(), 3);
        flusher.flush();
        assert_eq!(contents(folder.path()), [("race-1-a.json".to_owned(), "[2]".to_owned())]);
    }
}
