//! The player's own files and folders.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::level::{EXTENSIONS, MAX_FILE_BYTES};
use crate::platform::{Input, OpenedFile};
use crate::text::Message;

/// More than any reader's own limit, so that each can refuse a larger file by name.
const MOST_BYTES_READ: usize = 20 << 20;
/// How long a pipe or a device is given to say all it has.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);
/// How the name of a file starts while it is being written.
const UNFINISHED: &str = ".lianliankan-unfinished-";

/// A file, or the level files of a folder in order of name.
pub fn open(path: &Path) -> Input {
    if !path.is_dir() {
        return Input::File(read(path));
    }
    let is_level = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        path.is_file() && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    match fs::read_dir(path) {
        Ok(entries) => {
            let mut paths: Vec<_> =
                entries.flatten().map(|entry| entry.path()).filter(is_level).collect();
            paths.sort();
            let read = |path: &PathBuf| opened(path, read_start(path, MAX_FILE_BYTES + 1));
            Input::Folder {
                name: path.file_name().unwrap_or(path.as_os_str()).display().to_string(),
                files: paths.iter().map(read).collect(),
            }
        }
        Err(cause) => Input::File(opened(path, Err(cause))),
    }
}

pub fn read(path: &Path) -> OpenedFile {
    if path.is_file() {
        return opened(path, read_start(path, MOST_BYTES_READ));
    }
    // A pipe may never answer, so another thread does the waiting.
    let ((sender, answer), pipe) = (mpsc::channel(), path.to_owned());
    thread::spawn(move || sender.send(read_start(&pipe, MOST_BYTES_READ)));
    opened(path, answer.recv_timeout(PIPE_PATIENCE).unwrap_or(Err(ErrorKind::TimedOut.into())))
}

fn read_start(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn opened(path: &Path, bytes: io::Result<Vec<u8>>) -> OpenedFile {
    let bytes = bytes.map_err(|cause| failure("app.unreadable", path, &cause));
    OpenedFile::new(&path.display().to_string(), bytes)
}

fn failure(key: &'static str, path: &Path, cause: &io::Error) -> Message {
    let cause = match cause.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "app.file.missing",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "app.file.forbidden",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "app.file.full",
        ErrorKind::IsADirectory => "app.file.folder",
        ErrorKind::TimedOut => "app.file.silent",
        _ => "app.file.refused",
    };
    Message::new(key).with("file", path.display()).with_message("cause", Message::new(cause))
}

pub fn save(path: &Path, text: &str) -> Input {
    clear_unfinished(folder_of(path), UNFINISHED);
    match write_whole(path, text, File::sync_all) {
        Ok(()) => Input::Done(Message::new("app.saved").with("file", path.display())),
        Err(cause) => Input::Failed(failure("app.unwritable", path, &cause)),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// Replaces a file whole or not at all. `flush` comes before the new one takes its place.
pub fn write_whole(
    path: &Path,
    text: &str,
    flush: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<()> {
    let unfinished =
        folder_of(path).join(format!("{UNFINISHED}{:x}", RandomState::new().hash_one(())));
    let mut file = File::create_new(&unfinished)?;
    // The lock ends with the process, which tells a write in progress from an abandoned one.
    file.try_lock().ok();
    let written = file.write_all(text.as_bytes()).and_then(|()| flush(&file));
    drop(file);
    let replaced = written.and_then(|()| fs::rename(&unfinished, path));
    if replaced.is_err() {
        fs::remove_file(&unfinished).ok();
    }
    replaced
}

/// Removes what killed games left of their writes in the game's own folder.
pub fn clear_own_folder(folder: &Path) {
    clear_unfinished(folder, UNFINISHED);
    // The first release named them so.
    clear_unfinished(folder, ".tmp");
}

fn clear_unfinished(folder: &Path, prefix: &str) {
    let is_abandoned = |path| File::open(path).is_ok_and(|file| file.try_lock().is_ok());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix) && is_abandoned(entry.path()) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::text::Language;

    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let name =
            |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().display().to_string();
        let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).collect();
        names.sort();
        names
    }

    fn problem(file: OpenedFile) -> String {
        file.bytes.unwrap_err().render(Language::default())
    }

    #[test]
    fn only_abandoned_writes_are_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let leave = |name: &str| File::create(folder.path().join(name)).unwrap();
        let abandoned = format!("{UNFINISHED}1");
        for name in [&abandoned, ".tmpAb3dEf", "progress.json"] {
            leave(name);
        }
        // In a folder of the player's, a file named as any program might name it is left alone.
        let path = folder.path().join("a.json");
        assert!(matches!(save(&path, "{}"), Input::Done(_)));
        assert_eq!(names_in(folder.path()), [".tmpAb3dEf", "a.json", "progress.json"]);

        leave(&abandoned);
        let as_another_window_starts = |_: &File| {
            clear_own_folder(folder.path());
            Ok(())
        };
        write_whole(&path, "[]", as_another_window_starts).unwrap();
        assert_eq!(names_in(folder.path()), ["a.json", "progress.json"]);
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.json");
        fs::write(&path, "old").unwrap();
        assert!(write_whole(&path, "new", |_| Err(ErrorKind::StorageFull.into())).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(names_in(folder.path()), ["a.json"]);
    }

    #[test]
    fn a_missing_file_is_explained_in_the_players_words() {
        let said = problem(read(Path::new("absent.json")));
        assert_eq!(said, "absent.json cannot be read: there is no such file or folder.");
    }

    #[cfg(unix)]
    #[test]
    fn a_pipe_is_read_if_it_answers_and_never_waited_for_without_end() {
        let folder = tempfile::tempdir().unwrap();
        let [silent, spoken] = ["silent.json", "spoken.json"].map(|name| folder.path().join(name));
        let made = std::process::Command::new("mkfifo").args([&silent, &spoken]).status();
        assert!(made.unwrap().success());
        fs::write(folder.path().join("level.CSV"), "A,A").unwrap();

        let Input::Folder { files, .. } = open(folder.path()) else { panic!("not a folder") };
        assert!(matches!(&files[..], [only] if only.name.ends_with("level.CSV")));
        assert!(problem(read(&silent)).ends_with("it does not answer."));
        thread::scope(|scope| {
            scope.spawn(|| fs::write(&spoken, "[]").unwrap());
            assert_eq!(read(&spoken).bytes.unwrap(), b"[]");
        });
    }
}
