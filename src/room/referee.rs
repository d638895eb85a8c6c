//! The server's side of one race: it keeps the time, checks each act and plays the computers.
//!
//! Times are the room's, except in deeds, where they count from the end of the countdown.

use std::collections::VecDeque;

use super::wire::{Heat, Notice};
use crate::game::Millis;
use crate::game::race::{
    Act, Attack, COUNTDOWN, Deed, Foul, News, Race, Retirement, Rival, STUCK_PENALTY, Spell,
};

/// A client's clock follows the referee's, so only drift can put it ahead.
const CLOCK_SLACK: Millis = 1000;
/// Acts that come this soon after a freeze were made before their player heard of it.
const FREEZE_GRACE: Millis = 800;
/// More than a board of the largest size takes.
const MOST_WAITING: usize = 400;

pub(super) struct Referee {
    heat: Heat,
    race: Race,
    /// When the countdown ends.
    zero: Millis,
    rivals: Vec<Rival>,
    /// By seat.
    queues: Vec<Queue>,
    /// How many deeds the room has been given.
    told: usize,
}

/// A seat's acts wait here while its board is shuffled, and while it is frozen. An honest client
/// waits by itself, but the referee does not rely on that.
#[derive(Clone, Default)]
struct Queue {
    acts: VecDeque<(Millis, Act)>,
    penalty_ends: Millis,
}

impl Referee {
    /// Begins the countdown.
    pub fn new(heat: Heat, now: Millis) -> Option<Self> {
        let (_, race) = heat.set_up()?;
        let rivals = Rival::all_of(&race, heat.seed);
        let queues = vec![Queue::default(); heat.starters.len()];
        Some(Self { heat, race, zero: now + COUNTDOWN, rivals, queues, told: 0 })
    }

    pub fn heat(&self) -> &Heat {
        &self.heat
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    /// The race so far.
    pub fn snapshot(&self, now: Millis) -> Notice {
        Notice::Race(Box::new(self.heat.clone()), now + COUNTDOWN - self.zero)
    }

    pub fn next_untold(&mut self) -> Option<Deed> {
        let deed = *self.heat.deeds.get(self.told)?;
        self.told += 1;
        Some(deed)
    }

    /// Takes an act for [`Referee::advance`] to judge. Returns whether an honest client could have
    /// sent it.
    pub fn submit(&mut self, now: Millis, seat: usize, at: Millis, act: Act) -> bool {
        let acts = &mut self.queues[seat].acts;
        let is_honest = at <= now.saturating_sub(self.zero) + CLOCK_SLACK
            && !matches!(act, Act::Retire(Retirement::Idle | Retirement::Beaten))
            && acts.len() < MOST_WAITING;
        if is_honest {
            acts.push_back((at, act));
        }
        is_honest
    }

    /// A player who returns sends again whatever the snapshot lacks.
    pub fn forget_waiting(&mut self, seat: usize) {
        self.queues[seat].acts.clear();
    }

    pub fn retire(&mut self, now: Millis, seat: usize, why: Retirement) {
        self.apply(Deed::new(seat, now.saturating_sub(self.zero), Act::Retire(why))).ok();
    }

    /// Does all that is due. Returns the seats that broke the rules.
    pub fn advance(&mut self, now: Millis) -> Vec<usize> {
        let Some(clock) = now.checked_sub(self.zero) else { return Vec::new() };
        let seats = 0..self.queues.len();
        let cheats = seats.filter(|seat| self.judge_waiting(*seat, clock).is_err()).collect();
        for index in 0..self.rivals.len() {
            while self.rivals[index].due_at(&self.race).is_some_and(|due| due <= clock) {
                if let Some(deed) = self.rivals[index].act(&self.race) {
                    self.apply(Deed { heard: clock, ..deed }).ok();
                }
            }
        }
        while let Some(forced) = self.race.next_retirement().filter(|deed| deed.at <= clock) {
            self.apply(forced).expect("only a seat that is racing is retired");
        }
        // People are not kept waiting for computers.
        let racing: Vec<usize> = self.race.racing().collect();
        if racing.iter().all(|seat| self.heat.starters[*seat].member.is_none()) {
            racing.into_iter().for_each(|seat| self.retire(now, seat, Retirement::Beaten));
        }
        cheats
    }

    fn judge_waiting(&mut self, seat: usize, clock: Millis) -> Result<(), Foul> {
        while !self.race.seats()[seat].racer.is_busy()
            && self.held_until(seat, clock) <= clock
            && let Some((at, act)) = self.queues[seat].acts.pop_front()
        {
            match self.apply(Deed { seat, at, heard: clock, act }) {
                // It was on its way when the seat was retired.
                Ok(()) | Err(Foul::NotRacing) => {}
                Err(foul) => {
                    self.forget_waiting(seat);
                    return Err(foul);
                }
            }
        }
        Ok(())
    }

    fn held_until(&self, seat: usize, clock: Millis) -> Millis {
        let freeze = self.race.seats()[seat]
            .spell(clock)
            .filter(|spell| spell.attack == Attack::Freeze && spell.from + FREEZE_GRACE < clock);
        freeze.map_or(0, Spell::until).max(self.queues[seat].penalty_ends)
    }

    fn apply(&mut self, deed: Deed) -> Result<(), Foul> {
        self.race.apply(deed)?;
        self.heat.deeds.push(deed);
        self.note_penalties(deed.heard);
        Ok(())
    }

    fn note_penalties(&mut self, clock: Millis) {
        for (seat, news) in self.race.take_news() {
            if news == News::Stuck {
                self.queues[seat].penalty_ends = clock + STUCK_PENALTY;
            }
        }
    }

    /// Spends about `work` on each seat's shuffle or hint.
    pub fn work(&mut self, now: Millis, work: u64) {
        self.race.step(work);
        self.note_penalties(now.saturating_sub(self.zero));
    }

    /// When [`Referee::advance`] next has something to do. It was last called at `now`.
    pub fn due(&self, now: Millis) -> Option<Millis> {
        let clock = now.saturating_sub(self.zero);
        let is_waiting = |seat: &usize| {
            !self.queues[*seat].acts.is_empty() && !self.race.seats()[*seat].racer.is_busy()
        };
        let held = self.race.racing().filter(is_waiting).map(|seat| self.held_until(seat, clock));
        let rivals = self.rivals.iter().filter_map(|rival| rival.due_at(&self.race));
        let forced = self.race.next_retirement().map(|deed| deed.at);
        Some(self.zero + held.chain(rivals).chain(forced).min()?)
    }
}
