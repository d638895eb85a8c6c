//! The player's own files and folders.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use lianliankan::internal::level::MAX_FILE_BYTES;
use lianliankan::internal::text::Message;
use tempfile::Builder;

use crate::platform::{Input, OpenedFile};

/// More than any reader's own limit, so that each can refuse a larger file by name.
const MOST_BYTES_READ: usize = 20 << 20;

/// A file, or the `.json` files of a folder in order of name.
pub fn open(path: &Path) -> Input {
    let name = path.display().to_string();
    if !path.is_dir() {
        return Input::File(read(path, MOST_BYTES_READ));
    }
    let is_json = |path: &PathBuf| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("json"));
    match fs::read_dir(path) {
        Ok(entries) => {
            let mut paths: Vec<_> =
                entries.flatten().map(|entry| entry.path()).filter(is_json).collect();
            paths.sort();
            let name = path.file_name().map_or(name, |last| last.display().to_string());
            Input::Folder {
                name,
                files: paths.iter().map(|path| read(path, MAX_FILE_BYTES + 1)).collect(),
            }
        }
        Err(cause) => Input::File(OpenedFile::unreadable(&name, &cause.to_string())),
    }
}

fn read(path: &Path, limit: usize) -> OpenedFile {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    match File::open(path).and_then(|file| file.take(limit as u64).read_to_end(&mut bytes)) {
        Ok(_) => OpenedFile::new(&name, Ok(bytes)),
        Err(cause) => OpenedFile::unreadable(&name, &cause.to_string()),
    }
}

pub fn save(path: &Path, text: &str) -> Input {
    let about = |key| Message::new(key).with("file", path.display());
    match write_whole(path, text, File::sync_all) {
        Ok(()) => Input::Done(about("app.saved")),
        Err(cause) => Input::Failed(about("app.unwritable").with("cause", cause)),
    }
}

/// Replaces a file whole or not at all. `flush` comes before the new one takes its place.
pub fn write_whole(path: &Path, text: &str, flush: fn(&File) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Opened here, the file gets the usual permissions rather than a temporary file's.
    let mut draft = Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    flush(draft.as_file())?;
    draft.persist(path)?;
    Ok(())
}
