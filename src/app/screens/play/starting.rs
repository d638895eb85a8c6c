//! The ways into play. Each resumes the game that waits at its place, or else deals one.

use super::launch::{Launch, Launched};
use super::screen::Play;
use crate::app::context::Context;
use crate::app::route::GameRoute;
use crate::game::{Dealing, Mode, Place, Setup, level_key};
use crate::level::{Level, LevelSet};
use crate::store::{Progress, SetEntry};
use crate::text::Message;

/// A set that has come from a file or a link.
pub struct SetStart {
    pub set: LevelSet,
    /// The level to play. With none, it is one that is unfinished, or the first not yet won.
    pub index: Option<usize>,
    /// Overrides the level's own.
    pub seed: Option<u64>,
    /// The score of the friend who sent it.
    pub to_beat: Option<u32>,
    /// The name of its file, for errors. A link has none.
    pub file: Option<String>,
}

/// Lists a set and plays it in place of whatever is on screen. If none of it can be dealt, it says
/// so and nothing else changes.
pub fn open_set(SetStart { set, index, seed, to_beat, file }: SetStart, cx: &mut Context) {
    let entry = SetEntry { id: cx.store.id_for(&set), set, is_received: file.is_none() };
    let first = index.unwrap_or_else(|| where_to_go_on(&entry, cx));
    if let Some((score, level)) = to_beat.zip(entry.set.levels.get(first)) {
        let key = level_key(&entry.id, first, level);
        cx.store.update(|progress: &mut Progress| progress.accept(key, score));
    }
    let indices = first..index.map_or(usize::MAX, |index| index + 1);
    Launch::of_set(entry.clone(), indices, seed, cx).run(cx, move |launched, cx| {
        if launched.is_ok() {
            if entry.is_received {
                cx.store.add_received_set(&entry.set);
            } else {
                cx.store.add_set(&entry.set);
            }
            cx.go_home();
        }
        let in_file = |cause| match file {
            Some(file) => {
                Message::new("app.in-file").with("file", file).with_message("cause", cause)
            }
            None => cause,
        };
        show(launched.map_err(in_file), cx);
    });
}

/// The first level with an unfinished game, or else the first that is not won, or else the first.
fn where_to_go_on(SetEntry { id, set, .. }: &SetEntry, cx: &mut Context) -> usize {
    cx.store.refresh();
    let (unfinished, progress) = (cx.store.unfinished(), cx.store.progress());
    let mut levels = set.levels.iter().enumerate();
    let begun =
        levels.clone().position(|(at, level)| unfinished.has(&Place::of_level(id, at, level)));
    let is_unwon = |(at, level)| progress.record(&level_key(id, at, level)).is_none();
    begun.or_else(|| levels.position(is_unwon)).unwrap_or(0)
}

/// Plays an entry from where the player left it.
pub fn play_entry(entry: &SetEntry, cx: &mut Context) {
    let first = where_to_go_on(entry, cx);
    Launch::of_set(entry.clone(), first..usize::MAX, None, cx).run(cx, show);
}

/// Plays one level of an entry.
pub fn play_from_set(entry: &SetEntry, index: usize, cx: &mut Context) {
    Launch::of_set(entry.clone(), index..index + 1, None, cx).run(cx, show);
}

/// Plays a level from the editor. Nothing of it is kept.
pub fn try_level(level: Level, cx: &mut Context) {
    start(Setup::new(Mode::Trial, level, 0), cx);
}

/// Plays the game that waits at the place of `mode`, or else a new one.
pub fn resume_or_start(mode: &Mode, cx: &mut Context) {
    Launch::of_mode(mode, None, cx).run(cx, show);
}

/// Deals a new game, whatever waits at its place.
pub fn start(setup: Setup, cx: &mut Context) {
    Launch::dealing(Dealing::new(setup, cx.settings().relaxed)).run(cx, show);
}

/// Plays the latest unfinished game, and returns whether there is one.
pub fn continue_latest(cx: &mut Context) -> bool {
    cx.store.latest_game().map(|saved| show(Ok(saved), cx)).is_some()
}

/// Returns to the game that was on screen before a reload, if it is still there.
pub fn restore(game: &GameRoute, cx: &mut Context) {
    match game {
        GameRoute::Saved(place, seed) => {
            if let Some(saved) = cx.store.game_at(place, Some(*seed)) {
                show(Ok(saved), cx);
            }
        }
        GameRoute::Fresh { mode, seed, is_turned } => {
            let is_turned = *is_turned;
            Launch::of_mode(mode, Some(*seed), cx).run(cx, move |launched, cx| {
                if let Ok((mut game, slot)) = launched {
                    if game.is_turned() != is_turned {
                        game.turn();
                    }
                    show(Ok((game, slot)), cx);
                }
            });
        }
        GameRoute::Next(mode) => Launch::of_mode(mode, None, cx).run(cx, |launched, cx| {
            if let Ok((game, slot)) = launched {
                let play = Play::new(game, slot, cx).held();
                cx.push(play);
            }
        }),
    }
}

fn show(launched: Launched, cx: &mut Context) {
    match launched {
        Ok((game, slot)) => {
            let play = Play::new(game, slot, cx);
            cx.push(play);
        }
        Err(problem) => cx.complain(problem),
    }
}
