//! The server's side of one race: it keeps the time, checks each act and plays the computers.
//!
//! Times are the room's, except in acts, where they count from the end of the countdown.

use std::collections::VecDeque;

use crate::game::Millis;
use crate::game::race::{
    Act, ActError, ActiveAttack, Attack, COUNTDOWN, LoggedAct, Race, RaceEvent, Rival,
    STUCK_PENALTY, StopReason,
};
use crate::room::lobby::{MemberId, Participant};
use crate::room::wire::{DealtRace, MAX_UNANSWERED_ACTS};

/// A client's clock follows the referee's, so only drift can put it ahead.
const CLOCK_SLACK: Millis = 1000;
/// Acts that come this soon after a freeze were made before their player was told of it.
const FREEZE_GRACE: Millis = 800;
/// A seat may make this many acts, and more for each tile. It bounds the log.
const SPARE_ACTS: usize = 5000;

pub struct Referee {
    dealt: DealtRace,
    race: Race,
    log: Vec<LoggedAct>,
    /// When the countdown ends.
    zero: Millis,
    ended_at: Option<Millis>,
    rivals: Vec<Rival>,
    /// By seat.
    queues: Vec<Queue>,
    /// Goes up whenever a seat joins, finishes or stops, and when the race ends.
    milestones: usize,
}

/// A seat's acts wait here while it pays for a shuffle, and while it is frozen. An honest client
/// waits by itself, but the referee does not rely on that.
#[derive(Clone, Default)]
struct Queue {
    acts: VecDeque<(Millis, Act)>,
    penalty_ends: Millis,
    submitted: usize,
}

/// How it stands.
impl Referee {
    pub fn dealt(&self) -> &DealtRace {
        &self.dealt
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn log(&self) -> &[LoggedAct] {
        &self.log
    }

    pub fn milestones(&self) -> usize {
        self.milestones
    }

    /// The time since the countdown began. It stops when the race ends.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.ended_at.unwrap_or(now) + COUNTDOWN - self.zero
    }

    fn clock(&self, now: Millis) -> Millis {
        now.saturating_sub(self.zero)
    }

    /// The people who are still racing.
    pub fn racing_members(&self) -> impl Iterator<Item = MemberId> {
        self.race.racing().filter_map(|seat| self.dealt.participants[seat].member)
    }

    /// When [`Referee::advance`] next has something to do. It was last called at `now`.
    pub fn due(&self, now: Millis) -> Option<Millis> {
        let held =
            (0..self.queues.len()).filter_map(|seat| self.next_act_at(seat, self.clock(now)));
        let rivals = self.rivals.iter().filter_map(|rival| rival.due_at(&self.race));
        Some(self.zero + held.chain(rivals).chain(self.race.ends_at()).min()?)
    }

    /// When the first act in the queue of `seat` may be carried out, if there is one.
    fn next_act_at(&self, seat: usize, clock: Millis) -> Option<Millis> {
        let (queue, own) = (&self.queues[seat], &self.race.seats()[seat]);
        if matches!(queue.acts.front()?, (_, Act::Found(_) | Act::Stop(_))) {
            return Some(0);
        }
        let holds =
            |it: &ActiveAttack| it.attack == Attack::Freeze && it.from + FREEZE_GRACE < clock;
        let thaws_at = own.attack_at(clock).filter(holds).map_or(0, ActiveAttack::until);
        Some(thaws_at.max(queue.penalty_ends))
    }

    /// A computer that needs a shuffle or a winning move. People's own machines find theirs.
    fn waiting_computer(&self) -> Option<usize> {
        self.race.waiting().find(|seat| self.dealt.participants[*seat].member.is_none())
    }

    pub fn has_work(&self) -> bool {
        self.waiting_computer().is_some()
    }
}

/// Running it.
impl Referee {
    /// Begins the countdown.
    pub fn new(dealt: DealtRace, now: Millis) -> Option<Self> {
        let race = dealt.set_up()?;
        let rivals = Rival::all_of(&race, dealt.seed);
        let queues = vec![Queue::default(); dealt.participants.len()];
        let (log, zero) = (Vec::new(), now + COUNTDOWN);
        Some(Self { dealt, race, log, zero, ended_at: None, rivals, queues, milestones: 0 })
    }

    /// Seats a latecomer, who has a countdown of their own.
    pub fn add_seat(&mut self, now: Millis, mut participant: Participant) -> &Participant {
        participant.entrant.starts_at = self.elapsed(now);
        self.race.add_seat(participant.entrant.clone());
        self.queues.push(Queue::default());
        self.milestones += 1;
        self.dealt.participants.push_mut(participant)
    }

    pub fn rename(&mut self, member: MemberId, name: &str) {
        if let Some(seat) = self.dealt.seat_of(member) {
            name.clone_into(&mut self.dealt.participants[seat].entrant.name);
        }
    }

    /// Takes an act for [`Referee::advance`] to judge. Returns whether an honest client could have
    /// sent it.
    pub fn submit(&mut self, now: Millis, seat: usize, at: Millis, act: Act) -> bool {
        let (clock, queue) = (self.clock(now), &mut self.queues[seat]);
        queue.submitted += 1;
        let is_honest = at <= clock + CLOCK_SLACK
            && act != Act::Stop(StopReason::Beaten)
            && queue.acts.len() < MAX_UNANSWERED_ACTS
            && queue.submitted < SPARE_ACTS + 8 * self.race.tiles();
        if is_honest {
            queue.acts.push_back((at, act));
        }
        is_honest
    }

    /// Empties the queue of `member`. A client that returns sends again whatever the log lacks.
    pub fn clear_queue(&mut self, member: MemberId) {
        if let Some(seat) = self.dealt.seat_of(member) {
            let queue = &mut self.queues[seat];
            queue.submitted -= std::mem::take(&mut queue.acts).len();
        }
    }

    /// `member` has gone for good, and so has given up.
    pub fn withdraw(&mut self, now: Millis, member: MemberId) {
        let seat = self.dealt.seat_of(member).filter(|seat| self.race.seats()[*seat].is_racing());
        if let Some(seat) = seat {
            self.clear_queue(member);
            self.apply(LoggedAct::new(seat, self.clock(now), Act::Stop(StopReason::GaveUp))).ok();
        }
    }

    pub fn end(&mut self, now: Millis) {
        self.race.end();
        self.ended_at.get_or_insert(now);
        self.milestones += 1;
    }

    /// Does all that is due. Returns the people who broke the rules.
    pub fn advance(&mut self, now: Millis) -> Vec<MemberId> {
        let (Some(clock), mut cheats) = (now.checked_sub(self.zero), Vec::new()) else {
            return Vec::new();
        };
        for seat in 0..self.queues.len() {
            if self.judge_queue(seat, clock).is_err() {
                self.queues[seat].acts.clear();
                cheats.extend(self.dealt.participants[seat].member);
            }
        }
        for index in 0..self.rivals.len() {
            while self.rivals[index].due_at(&self.race).is_some_and(|due| due <= clock) {
                if let Some(logged) = self.rivals[index].act(&self.race) {
                    self.apply(LoggedAct { received: clock, ..logged }).ok();
                }
            }
        }
        let is_due = self.race.is_over() || self.race.ends_at().is_some_and(|end| end <= clock);
        if is_due && self.ended_at.is_none() {
            self.end(now);
        }
        cheats
    }

    fn judge_queue(&mut self, seat: usize, clock: Millis) -> Result<(), ActError> {
        while self.next_act_at(seat, clock).is_some_and(|due| due <= clock)
            && let Some((at, act)) = self.queues[seat].acts.pop_front()
        {
            match self.apply(LoggedAct { seat, at, received: clock, act }) {
                // It was on its way when the seat was withdrawn.
                Ok(()) | Err(ActError::NotRacing) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn apply(&mut self, logged: LoggedAct) -> Result<(), ActError> {
        self.race.apply(&logged)?;
        for (seat, event) in self.race.take_events() {
            match event {
                RaceEvent::Stuck => {
                    self.queues[seat].penalty_ends = logged.received + STUCK_PENALTY;
                }
                RaceEvent::Finished | RaceEvent::Stopped => self.milestones += 1,
                _ => {}
            }
        }
        self.log.push(logged);
        Ok(())
    }

    /// Does one slice of a computer's search.
    pub fn work(&mut self, now: Millis) {
        if let Some(seat) = self.waiting_computer()
            && let Some(act) = self.race.search(seat)
        {
            self.apply(LoggedAct::new(seat, self.clock(now), act))
                .expect("its own search is sound");
        }
    }
}
