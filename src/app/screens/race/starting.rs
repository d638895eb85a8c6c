//! The ways into a race on this device.

use super::local::Local;
use super::screen::RaceScreen;
use crate::app::context::Context;
use crate::game::race::{Contest, Ghost, HeadStart, Opponents, Proving};
use crate::level::Level;
use crate::store::BestRun;
use crate::text::Message;

/// Starts a race on a new deal of one of the menu's boards, which take no time to deal.
pub fn start(
    level: Level,
    opponents: Opponents,
    items: bool,
    head_start: HeadStart,
    cx: &mut Context,
) {
    let seed = cx.platform.random();
    match Proving::new(&level, seed).step(u64::MAX).expect("the dealer has a limit") {
        Ok(deal) => {
            let contest = Contest::new(level, &deal, seed, opponents, &cx.settings().name, items);
            begin(contest.and_then(|contest| contest.with_head_start(head_start)), cx);
        }
        Err(error) => cx.complain(error.message()),
    }
}

/// Starts a race against `ghost`, which is the player's own if it is kept under the key `best`.
pub fn race_ghost(ghost: &Ghost, best: Option<String>, cx: &mut Context) {
    let (level, deal, seed) = (ghost.level().clone(), ghost.round().deal(), cx.platform.random());
    let opponents = Opponents::Ghost { ghost: Box::new(ghost.saved()), best };
    begin(Contest::new(level, deal, seed, opponents, &cx.settings().name, false), cx);
}

pub fn race_best(run: &BestRun, cx: &mut Context) {
    match run.ghost.replay() {
        Some(ghost) => race_ghost(&ghost, Some(run.key.clone()), cx),
        None => begin(None, cx),
    }
}

fn begin(contest: Option<Contest>, cx: &mut Context) {
    let Some(contest) = contest else { return cx.complain(Message::new("race.ghost-damaged")) };
    cx.store.begin_race(&contest);
    show(contest, cx);
}

fn show(contest: Contest, cx: &mut Context) {
    let screen = RaceScreen::new(Box::new(Local::new(contest)), cx);
    cx.push(screen);
}

/// Goes on with the race of `seed`, if it is still there.
pub fn resume(seed: u64, cx: &mut Context) {
    if let Some(contest) = cx.store.race(seed) {
        show(contest, cx);
    }
}
