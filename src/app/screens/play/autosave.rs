//! Saving the game in play and its result.

use super::celebration::Milestone;
use crate::app::context::Context;
use crate::game::race::Ghost;
use crate::game::{Day, Game, Mode};
use crate::store::{BestRun, GameSlot, Progress};

pub struct Autosave {
    pub slot: GameSlot,
    /// The day that the game was opened on and, once it is closed, the day that it counts for.
    day: Day,
    /// What the game achieved, once it is closed.
    pub milestone: Milestone,
    /// The fastest win of this sort, once it has been looked up.
    pub best_run: Option<BestRun>,
}

impl Autosave {
    pub fn new(slot: GameSlot, cx: &Context) -> Self {
        Self { slot, day: cx.platform.today(), milestone: Milestone::None, best_run: None }
    }

    /// Saves `game` or, if it is finished, its result.
    pub fn keep(&mut self, game: &Game, cx: &mut Context) {
        let combo = game.round().combo();
        if combo > cx.store.progress().totals.best_combo && *game.mode() != Mode::Trial {
            let raise = |progress: &mut Progress| {
                progress.totals.best_combo = combo.max(progress.totals.best_combo);
            };
            cx.store.update(raise);
        }
        if game.is_finished() {
            self.close(game, cx);
        } else {
            cx.store.save_game(&mut self.slot, game, cx.platform.random());
        }
    }

    /// Records whatever `game` has earned, and forgets it.
    pub fn close(&mut self, game: &Game, cx: &mut Context) {
        let before = cx.store.progress().clone();
        self.day = game.counts_for(cx.platform.today(), cx.platform.hour());
        let is_new_best = cx.store.close_game(&mut self.slot, game, self.day);
        let best = if is_new_best { Milestone::NewBest } else { Milestone::None };
        self.milestone = Milestone::in_campaign(game, &before, cx.store.progress()).unwrap_or(best);
    }

    /// Looks up the fastest win of the sort of `game`, which may be its own `ghost`.
    pub fn find_best_run(&mut self, game: &Game, ghost: Option<Ghost>, cx: &mut Context) {
        let Some(key) = self.record_key(game) else { return };
        if let Some(ghost) = ghost {
            cx.store.keep_run(&key, &ghost);
        }
        self.best_run = cx.store.best_run(&key);
    }

    /// The name that the best results of `game` are stored under.
    pub fn record_key(&self, game: &Game) -> Option<String> {
        game.record_key(self.day)
    }
}
