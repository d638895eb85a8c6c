//! Starting a level from a file, a folder or a share link. Whatever fails leaves the screen as it is.

use lianliankan::internal::game::{Mode, Session};
use lianliankan::internal::level::LevelSet;
use lianliankan::internal::level::{Level, LevelError, Loaded, Share, load};
use lianliankan::internal::text::Message;

use crate::app::context::Context;
use crate::app::menus::LevelList;
use crate::app::play::Play;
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
    let index = entries[..wanted].iter().flatten().count();
    let in_file =
        |cause| Message::new("app.in-file").with("file", &file.name).with_message("cause", cause);
    start(&set, index, file.seed, None, cx).map_err(in_file)?;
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
    let started = Share::decode(text)
        .map_err(|error| error.message())
        .and_then(|share| start(&LevelSet::of(share.level), 0, None, share.score, cx));
    if let Err(problem) = started {
        cx.complain(problem);
    }
}

fn start(
    set: &LevelSet,
    index: usize,
    seed: Option<u64>,
    to_beat: Option<u32>,
    cx: &mut Context,
) -> Result<(), Message> {
    let session = deal_from_set(set, index, seed, to_beat, cx)?;
    cx.store.add_set(set);
    cx.go_home();
    cx.push(Play::opened(session));
    Ok(())
}

/// Deals a set's level, from `seed` if given, else from the level's own or a new one.
pub fn deal_from_set(
    set: &LevelSet,
    index: usize,
    seed: Option<u64>,
    to_beat: Option<u32>,
    cx: &mut Context,
) -> Result<Session, Message> {
    let level = set.levels[index].clone();
    let seed = seed.or(level.seed).unwrap_or_else(|| cx.platform.random());
    let mode = Mode::Set { id: set.id(), index, count: set.levels.len(), to_beat };
    Session::new(mode, level, seed, cx.settings().relaxed).map_err(|error| error.message())
}
