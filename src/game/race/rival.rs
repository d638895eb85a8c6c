//! A computer that plays a seat as a person would: it notices near and straight pairs first, plays
//! in bursts, and must turn a hidden tile over to know it.

use super::act::{Act, LoggedAct};
use super::entrant::Strength;
use super::items::{Attack, Item};
use super::model::Race;
use super::seat::Seat;
use crate::board::{Board, Mark, Move, Pos, Shift};
use crate::game::log::Millis;
use crate::link::Search;
use crate::solve::{Purpose, StableRng};

/// How soon a seat that waits for a search is looked at again.
const RETRY: Millis = 50;

/// A computer player. It only proposes acts, which the referee applies like anyone's.
pub struct Rival {
    seat: usize,
    /// The milliseconds that the plainest pair takes.
    pace: f64,
    rng: StableRng,
    due_at: Millis,
    plan: Option<Plan>,
    /// The pairs to come before the next pause.
    burst: usize,
    last: Option<Pos>,
    /// The hidden tiles that it has turned over.
    seen: Vec<Pos>,
    /// The shuffles that the board had had then.
    shuffles: u32,
}

enum Plan {
    Act(Act),
    Peek(Pos),
}

impl Rival {
    /// The player of `seat`. One seed gives each seat a character of its own.
    pub fn new(seat: usize, strength: Strength, seed: u64) -> Self {
        let mut rng = StableRng::for_part(seed, Purpose::Rivals, seat as u32);
        let pace = [1750.0, 1080.0, 660.0][strength as usize] * spread(&mut rng, 0.08);
        let (seen, shuffles) = (Vec::new(), 0);
        Self { seat, pace, rng, due_at: 0, plan: None, burst: 0, last: None, seen, shuffles }
    }

    /// A player for each computer's seat in `race`.
    pub fn all_of(race: &Race, seed: u64) -> Vec<Self> {
        let rival =
            |(index, seat): (usize, &Seat)| Some(Self::new(index, seat.entrant.computer?, seed));
        race.seats().iter().enumerate().filter_map(rival).collect()
    }

    /// Has it begin at `time`, in a race that is already under way.
    pub fn starting_at(self, time: Millis) -> Self {
        Self { due_at: time, ..self }
    }

    /// When to call [`Rival::act`], unless its race is over.
    pub fn due_at(&self, race: &Race) -> Option<Millis> {
        let seat = &race.seats()[self.seat];
        seat.is_racing().then(|| self.due_at.max(seat.free_at()))
    }

    /// Does what is due, which may be only to think. The act is legal, and must be applied before
    /// the next call.
    pub fn act(&mut self, race: &Race) -> Option<LoggedAct> {
        let (now, seat) = (self.due_at(race)?, &race.seats()[self.seat]);
        self.due_at = now;
        if seat.racer.is_waiting() {
            self.due_at += RETRY;
            return None;
        }
        match self.plan.take() {
            Some(Plan::Act(act)) => return Some(LoggedAct::new(self.seat, now, act)),
            Some(Plan::Peek(pos)) => self.seen.push(pos),
            None => {
                let (plan, effort) = self.think(race, now);
                let hindrance = match seat.attack_at(now).map(|active| active.attack) {
                    Some(Attack::Fog) => 1.8,
                    Some(Attack::Mirror) => 1.4,
                    Some(Attack::Freeze) | None => 1.0,
                };
                self.plan = plan;
                self.due_at +=
                    (self.pace * effort * hindrance * spread(&mut self.rng, 0.3)) as Millis;
            }
        }
        None
    }

    /// What to do next, and how many times its pace that takes.
    fn think(&mut self, race: &Race, now: Millis) -> (Option<Plan>, f64) {
        let racer = &race.seats()[self.seat].racer;
        let (position, board) = (racer.round().position(), racer.round().board());
        if let Some(pair) = racer.hint() {
            return (Some(self.take(pair, board)), 0.5);
        }
        let spend = |item: &Item| match *item {
            Item::Attack(attack) => Some(Act::Attack(attack, race.target_for(self.seat, now)?)),
            item => Some(Act::Use(item)),
        };
        if let Some(act) = racer.items().iter().find_map(spend).filter(|_| self.rng.below(3) == 0) {
            return (Some(Plan::Act(act)), 0.4);
        }
        let shuffles = racer.round().help().shuffles;
        if std::mem::replace(&mut self.shuffles, shuffles) != shuffles {
            self.seen.clear();
        }
        let unknown: Vec<Pos> =
            board.marked(Mark::Hidden).filter(|pos| !self.seen.contains(pos)).collect();
        let mut links = position.links(Search::Scan);
        links.retain(|(pair, ..)| !unknown.contains(&pair.from) && !unknown.contains(&pair.to));
        let noticed = links.iter().map(|&(pair, turns, length)| {
            let reach =
                self.last.map_or(0, |last| last.distance(pair.from).min(last.distance(pair.to)));
            let distance = 0.06 * f64::from(length.min(15)) + 0.025 * f64::from(reach.min(15));
            let effort = 0.6 + 0.35 * f64::from(turns) + distance;
            let is_bomb = |pos| board.mark(pos) == Some(Mark::Bomb);
            let urgency = if is_bomb(pair.from) || is_bomb(pair.to) { 0.3 } else { 1.0 };
            (pair, effort * urgency * spread(&mut self.rng, 0.25))
        });
        match noticed.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((pair, effort)) => {
                // Few pairs among many tiles are hard to find.
                let search = (board.tile_count() as f64 / links.len() as f64 / 25.0).min(1.5);
                (Some(self.take(pair, board)), effort + search + self.pause())
            }
            None => (self.rng.pick(&unknown).map(Plan::Peek), 0.6),
        }
    }

    fn take(&mut self, pair: Move, board: &Board) -> Plan {
        self.last = Some(pair.to);
        if board.shift() != Shift::None {
            self.seen.clear();
        }
        Plan::Act(Act::Pair(pair))
    }

    /// The time spent looking round before a burst of pairs.
    fn pause(&mut self) -> f64 {
        if self.burst > 0 {
            self.burst -= 1;
            return 0.0;
        }
        self.burst = 2 + self.rng.below(6);
        1.8 * spread(&mut self.rng, 0.5)
    }
}

/// A number within `by` of 1.
fn spread(rng: &mut StableRng, by: f64) -> f64 {
    1.0 + by * (rng.below(2001) as f64 / 1000.0 - 1.0)
}
