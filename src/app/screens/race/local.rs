//! The feed of a race on this device. It waits for the player, and is saved after every act.

use super::feed::Feed;
use crate::app::context::Context;
use crate::game::race::{
    Act, ActError, COUNTDOWN, Contest, Ghost, HeadStart, Opponents, Race, RaceEvent,
};
use crate::gui::Wake;
use crate::level::Level;

/// There is a frame every second, so a longer gap is a sleeping machine.
const LONGEST_TICK: f64 = 3.0;

pub struct Local {
    contest: Contest,
    time: f64,
    /// How many rematches there have been.
    number: u32,
    /// For the next race.
    head_start: HeadStart,
    is_behind: bool,
}

impl Local {
    pub fn new(contest: Contest) -> Self {
        let time = match contest.clock() {
            0 => -(COUNTDOWN as f64),
            clock => clock as f64,
        };
        let head_start = contest.head_start();
        Self { contest, time: time / 1000.0, number: 0, head_start, is_behind: true }
    }

    fn best_key(&self) -> Option<&str> {
        match self.contest.opponents() {
            Opponents::Ghost { best, .. } => best.as_deref(),
            _ => None,
        }
    }

    fn next_contest(&self, cx: &mut Context) -> Option<Contest> {
        let (seed, mut opponents) = (cx.platform.random(), self.contest.opponents().clone());
        let Opponents::Ghost { ghost, best } = &mut opponents else {
            // The menu's boards are dealt at the first or second try.
            let deal = self.contest.level().deal(seed).ok()?.board;
            return self.contest.rematch(&deal, seed, opponents)?.with_head_start(self.head_start);
        };
        if let Some(run) = best.as_deref().and_then(|key| cx.store.best_run(key)) {
            **ghost = run.ghost;
        }
        self.contest.rematch(&self.race().deals()[0], seed, opponents)
    }
}

impl Feed for Local {
    fn race(&self) -> &Race {
        self.contest.race()
    }

    fn take_events(&mut self) -> Vec<(usize, RaceEvent)> {
        self.contest.race_mut().take_events()
    }

    fn level(&self, _board: usize) -> &Level {
        self.contest.level()
    }

    fn time(&self) -> f64 {
        self.time
    }

    fn own_seats(&self) -> &[usize] {
        self.contest.own_seats()
    }

    fn advance(&mut self, seconds: f64, _cx: &mut Context) {
        if self.contest.is_anyone_racing() {
            self.time += seconds.min(LONGEST_TICK);
        }
        self.is_behind = self.time >= 0.0 && self.contest.run_to(self.now());
    }

    fn search(&mut self, seat: usize) -> Option<Act> {
        self.contest.race_mut().search(seat)
    }

    fn wake(&self) -> Wake {
        let until = |due| Wake::After((due as f64 / 1000.0 - self.time).max(0.0) + 0.002);
        self.contest.due_at().map_or(Wake::Never, until).sooner(Wake::now_if(self.is_behind))
    }

    fn act(&mut self, seat: usize, act: Act, cx: &mut Context) -> Result<(), ActError> {
        self.contest.act(seat, act)?;
        self.is_behind = self.contest.run_to(self.now());
        cx.store.save_race(&self.contest);
        if let Some(key) = self.best_key()
            && let Some(ghost) =
                Ghost::of(self.level(0), self.race().seats()[seat].racer.round(), "")
        {
            cx.store.keep_run(key, &ghost);
        }
        Ok(())
    }

    fn wins(&self, seat: usize, _cx: &Context) -> u32 {
        self.contest.wins(seat)
    }

    fn ask_rematch(&mut self, cx: &mut Context) {
        if let Some(contest) = self.next_contest(cx) {
            cx.store.begin_race(&contest);
            *self = Self { number: self.number + 1, ..Self::new(contest) };
        }
    }

    fn race_id(&self) -> u32 {
        self.number
    }

    fn can_pause(&self) -> bool {
        true
    }

    fn suspend(&mut self, cx: &mut Context) {
        cx.store.save_race(&self.contest);
    }

    fn ghost(&self) -> Option<(&Ghost, bool)> {
        Some((self.contest.ghost()?, self.best_key().is_some()))
    }

    fn head_start(&self) -> Option<HeadStart> {
        (*self.contest.opponents() == Opponents::Neighbour).then_some(self.head_start)
    }

    fn set_head_start(&mut self, head_start: HeadStart) {
        self.head_start = head_start;
    }

    fn saved_seed(&self) -> Option<u64> {
        Some(self.contest.seed())
    }
}
