//! The ways into play. Each resumes the game that waits at its place, or else deals one.

use super::launch::{Launch, Launched};
use super::screen::Play;
use crate::app::context::Context;
use crate::app::route::GameRoute;
use crate::game::{Dealing, Mode, Setup};
use crate::level::{Level, LevelSet};
use crate::store::Progress;
use crate::text::Message;

/// A set that has come from a file or a link.
pub struct SetStart {
    pub set: LevelSet,
    /// The level to play. With none, it is one that is unfinished, or the first that can be dealt.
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
    if let Some((score, level)) = to_beat.zip(set.levels.get(index.unwrap_or(0))) {
        cx.store.update(|progress: &mut Progress| progress.accept(level, score));
    }
    let indices = if let Some(index) = index {
        index..index + 1
    } else {
        let unfinished = cx.store.unfinished();
        set.levels.iter().position(|level| unfinished.has_level(level)).unwrap_or(0)..usize::MAX
    };
    Launch::of_set(set.clone(), indices, seed, cx).run(cx, move |launched, cx| {
        if launched.is_ok() {
            match file {
                Some(_) => cx.store.add_set(&set),
                None => cx.store.add_received_set(&set),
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

/// Plays one level of a set that is already listed.
pub fn play_from_set(set: &LevelSet, index: usize, cx: &mut Context) {
    Launch::of_set(set.clone(), index..index + 1, None, cx).run(cx, show);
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
    let show_if_there = |launched: Launched, cx: &mut Context| {
        if launched.is_ok() {
            show(launched, cx);
        }
    };
    match game {
        GameRoute::Saved(place, seed) => {
            if let Some(saved) = cx.store.game_at(place, Some(*seed)) {
                show(Ok(saved), cx);
            }
        }
        GameRoute::Fresh(mode, seed) => Launch::of_mode(mode, *seed, cx).run(cx, show_if_there),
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
