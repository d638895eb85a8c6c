//! The system's dialogs for opening and saving. The game waits while one is up.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rfd::FileDialog;

use super::{files, os};
use crate::platform::Input;
use crate::text::Message;

thread_local! {
    static LAST_CLOSED: Cell<Option<Instant>> = const { Cell::new(None) };
}

pub fn pick_file() -> Input {
    open(FileDialog::new().pick_file())
}

pub fn pick_folder() -> Input {
    open(FileDialog::new().pick_folder())
}

pub fn pick_photos() -> Input {
    // Cameras write capitals, and some systems mind.
    let endings = ["jpg", "jpeg", "png", "JPG", "JPEG", "PNG"];
    let paths = FileDialog::new().add_filter("JPEG, PNG", &endings).pick_files();
    let read =
        |paths: Vec<PathBuf>| Input::Files(paths.iter().map(|path| files::read(path)).collect());
    answer(paths.map(read), "app.nothing-opened", "picture.no-dialog")
}

pub fn save_file(name: &str, text: &str) -> Input {
    let path = FileDialog::new().set_file_name(name).save_file();
    answer(path.map(|path| files::save(&path, text)), "app.nothing-saved", "app.no-save-dialog")
}

fn open(path: Option<PathBuf>) -> Input {
    answer(path.map(|path| files::open(&path)), "app.nothing-opened", "app.no-open-dialog")
}

/// A system with no dialogs answers just as Cancel does, so there the words cover both.
fn answer(answer: Option<Input>, if_cancelled: &'static str, if_unsure: &'static str) -> Input {
    LAST_CLOSED.set(Some(Instant::now()));
    let key = if os::MAY_LACK_DIALOGS { if_unsure } else { if_cancelled };
    answer.unwrap_or(Input::Done(Message::new(key)))
}

/// Events wait while a dialog is up, so the focus that it took is reported after it has gone.
pub fn has_dialog_just_closed() -> bool {
    LAST_CLOSED.get().is_some_and(|closed| closed.elapsed() < Duration::from_secs(1))
}
