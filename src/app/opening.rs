//! Starting a level from a file, a folder or a share link. Whatever fails leaves the screen as it is.

use lianliankan::internal::level::LevelSet;
use lianliankan::internal::level::{Level, LevelError, Loaded, Share, load};
use lianliankan::internal::text::Message;

use crate::app::context::Context;
use crate::app::menus::LevelList;
use crate::app::play::{SetStart, open_set};
use crate::platform::OpenedFile;

/// What a file holds: its name, and each of its levels or why that one is bad.
pub fn read_levels(
    file: &OpenedFile,
) -> Result<(String, Vec<Result<Loaded, LevelError>>), Message> {
    let loaded = load(&file.name, file.bytes.as_ref().map_err(Clone::clone)?)
        .map_err(|error| error.message())?;
    Ok((loaded.name, loaded.levels))
}

pub fn open_file(file: &OpenedFile, cx: &mut Context) {
    if let Err(problem) = try_file(file, cx) {
        cx.complain(problem);
    }
}

fn try_file(file: &OpenedFile, cx: &mut Context) -> Result<(), Message> {
    let (name, entries) = read_levels(file)?;
    let wanted = file.index.or_else(|| entries.iter().position(Result::is_ok)).unwrap_or(0);
    let missing = || {
        Message::new("app.no-such-index")
            .with("file", &file.name)
            .with("index", wanted)
            .with("count", entries.len())
    };
    let chosen = entries.get(wanted).ok_or_else(missing)?.as_ref().map_err(LevelError::message)?;
    let levels: Vec<Level> = entries.iter().flatten().map(|loaded| loaded.level.clone()).collect();
    let set = if entries.len() == 1 {
        LevelSet::of(chosen.level.clone())
    } else {
        LevelSet { name, levels }
    };
    let index = file.index.map(|_| entries[..wanted].iter().flatten().count());
    let (seed, file) = (file.seed, Some(file.name.clone()));
    open_set(SetStart { set, index, seed, to_beat: None, file }, cx);
    let errors = entries.iter().filter_map(|entry| Some(entry.as_ref().err()?.message()));
    errors.chain(chosen.warnings.iter().cloned()).for_each(|message| cx.complain(message));
    Ok(())
}

pub fn open_folder(name: &str, files: &[OpenedFile], cx: &mut Context) {
    let mut set = LevelSet { name: name.to_owned(), levels: Vec::new() };
    for file in files {
        let entries =
            read_levels(file).map_err(|problem| cx.complain(problem)).unwrap_or_default().1;
        for entry in entries {
            match entry {
                Ok(loaded) => set.levels.push(loaded.level),
                Err(error) => cx.complain(error.message()),
            }
        }
    }
    if files.is_empty() {
        cx.complain(Message::new("app.empty-folder").with("folder", name));
    } else if !set.levels.is_empty() {
        cx.store.add_set(&set);
        cx.go_home();
        cx.push(LevelList::of_set(set));
    }
}

pub fn open_link(text: &str, cx: &mut Context) {
    match Share::decode(text) {
        Ok(Share { level, score: to_beat }) => {
            let set = LevelSet::of(level);
            open_set(SetStart { set, index: None, seed: None, to_beat, file: None }, cx);
        }
        Err(error) => cx.complain(error.message()),
    }
}
