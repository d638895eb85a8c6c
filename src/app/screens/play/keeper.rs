//! Saving the game in play and its result, and finding it again after a reload.

use serde::{Deserialize, Serialize};

use super::celebration::Feat;
use crate::app::context::Context;
use crate::game::race::Ghost;
use crate::game::{Day, Game, Mode, Place, Sequel};
use crate::store::{BestRun, BestRuns, GameSlot, Progress};

pub struct Keeper {
    pub slot: GameSlot,
    /// The day that play began or resumed. A daily puzzle won just past midnight still counts.
    day: Day,
    /// What the game achieved, once it is closed.
    pub feat: Feat,
    /// The fastest win of this sort, once it has been looked up.
    pub best_run: Option<BestRun>,
}

impl Keeper {
    pub fn new(slot: GameSlot, cx: &Context) -> Self {
        Self { slot, day: cx.platform.today(), feat: Feat::None, best_run: None }
    }

    /// Saves `game` or, if it is finished, its result.
    pub fn keep(&mut self, game: &Game, cx: &mut Context) {
        let combo = game.round().combo();
        if combo > cx.progress.totals.best_combo && *game.mode() != Mode::Trial {
            let raise = |progress: &mut Progress| {
                progress.totals.best_combo = combo.max(progress.totals.best_combo);
            };
            cx.progress = cx.store.update(raise);
        }
        if game.is_finished() {
            self.close(game, cx);
        } else {
            cx.store.save_game(&mut self.slot, game, cx.platform.random());
        }
    }

    /// Records whatever `game` has earned, and forgets it.
    pub fn close(&mut self, game: &Game, cx: &mut Context) {
        let is_new_best = cx.store.close_game(&mut self.slot, game, self.day);
        let before = std::mem::take(&mut cx.progress);
        cx.reload();
        let best = if is_new_best { Feat::NewBest } else { Feat::None };
        self.feat = Feat::in_campaign(game, &before, &cx.progress).unwrap_or(best);
    }

    /// Looks up the fastest win of the sort of `game`, which may be its own `ghost`.
    pub fn find_best_run(&mut self, game: &Game, ghost: Option<Ghost>, cx: &mut Context) {
        let Some(key) = self.record_key(game) else { return };
        if let Some(ghost) = ghost {
            cx.store.keep_run(&key, &ghost);
        }
        self.best_run = cx.store.get::<BestRuns>().and_then(|runs| runs.get(&key).cloned());
    }

    /// The name that the best results of `game` are stored under.
    pub fn record_key(&self, game: &Game) -> Option<String> {
        game.record_key(self.day)
    }
}

/// Where a reload returns to.
#[derive(Serialize, Deserialize)]
pub enum Bookmark {
    /// The game that was dealt from this seed.
    Saved(Place, u64),
    /// A game with no move in it, with its seed if it has been dealt.
    Fresh(Mode, Option<u64>),
}

impl Bookmark {
    pub fn of(game: &Game) -> Option<Self> {
        let (place, seed) = (game.place()?, game.setup().seed);
        match Sequel::of(game) {
            Some(Sequel::Level(mode)) => Some(Self::Fresh(mode, None)),
            _ if game.is_finished() => None,
            _ if game.is_begun() => Some(Self::Saved(place, seed)),
            _ => Some(Self::Fresh(game.mode().clone(), Some(seed))),
        }
    }
}
