//! What a client knows of a race: what the referee has said, its own acts on their way, and the clock.

use std::collections::VecDeque;

use crate::game::Millis;
use crate::game::race::{Act, COUNTDOWN, LoggedAct, Standing};
use crate::room::lobby::{MemberId, Participant};
use crate::room::wire::{DealtRace, MAX_UNANSWERED_ACTS, Request, Snapshot, Standings};

/// This many of the longest act fit in a message.
const ACTS_PER_MESSAGE: usize = 48;

/// A race, as a client has been told of it.
#[derive(Debug)]
pub struct RaceLog {
    /// How it was set up.
    pub dealt: DealtRace,
    /// The player's seat, or `None` if they watch.
    pub seat: Option<usize>,
    /// The acts that the referee has passed on.
    pub acts: Vec<LoggedAct>,
    /// The latest of each seat, once there has been one.
    pub(super) standings: Vec<Option<Standing>>,
    /// In a class, the player's seat and those nearest it, each with its rank.
    pub nearest: Vec<(usize, usize)>,
    /// Whether the server no longer knows this race, or this player in it.
    pub is_lost: bool,
    /// The player's acts that the referee has not yet passed back.
    pub(super) pending: VecDeque<(Millis, Act)>,
    /// How many of those have been sent. After a cut that is unknown until a snapshot comes.
    sent: Option<usize>,
    /// Goes up when the player's seat has changed by anything but `pending`.
    pub(super) revision: u32,
    /// When the countdown ends, on the client's clock.
    pub(super) zero: f64,
}

impl RaceLog {
    pub(super) fn new(snapshot: Snapshot, member: MemberId, now: f64) -> Self {
        let mut log = Self {
            dealt: snapshot.race.clone(),
            seat: None,
            acts: Vec::new(),
            standings: Vec::new(),
            nearest: Vec::new(),
            is_lost: false,
            pending: VecDeque::new(),
            sent: None,
            revision: 0,
            zero: f64::MAX,
        };
        log.catch_up(snapshot, member, now);
        log
    }

    /// Whether the referee has given every place.
    pub fn is_over(&self) -> bool {
        self.standings.iter().all(|standing| standing.is_some_and(|it| it.place.is_some()))
    }

    /// Takes what was missed from a later snapshot of the same race.
    pub(super) fn catch_up(&mut self, snapshot: Snapshot, member: MemberId, now: f64) {
        self.dealt = snapshot.race;
        self.find_seat(member);
        snapshot.acts.into_iter().skip(self.acts.len()).for_each(|act| self.add_act(act, now));
        self.add_standings(snapshot.standings);
        self.set_clock(snapshot.clock, now);
        self.sent = Some(0);
    }

    pub(super) fn add_participant(&mut self, participant: Participant, member: MemberId) {
        self.dealt.participants.push(participant);
        self.find_seat(member);
    }

    fn find_seat(&mut self, member: MemberId) {
        self.standings.resize(self.dealt.participants.len(), None);
        let before = std::mem::replace(&mut self.seat, self.dealt.seat_of(member));
        self.revision += u32::from(before != self.seat);
    }

    pub(super) fn add_act(&mut self, logged: LoggedAct, now: f64) {
        if logged.received > 0 {
            self.set_clock(logged.received.saturating_add(COUNTDOWN), now);
        }
        if Some(logged.seat) == self.seat {
            if self.pending.pop_front().is_none_or(|(at, act)| at != logged.at || act != logged.act)
            {
                // Another tab has played this seat, or the referee has withdrawn it.
                self.pending.clear();
                self.revision += 1;
            }
            self.sent = self.sent.map(|sent| sent.saturating_sub(1).min(self.pending.len()));
        }
        self.acts.push(logged);
    }

    pub(super) fn add_standings(&mut self, Standings { changed, mut nearest }: Standings) {
        for (seat, standing) in changed {
            self.standings.get_mut(seat).into_iter().for_each(|known| *known = Some(standing));
        }
        nearest.retain(|(seat, _)| *seat < self.standings.len());
        self.nearest = nearest;
    }

    /// The quickest message shows best what the referee's clock says.
    pub(super) fn set_clock(&mut self, since_countdown: Millis, now: f64) {
        self.zero = self.zero.min(now - (since_countdown as f64 - COUNTDOWN as f64) / 1000.0);
    }

    /// Sends nothing more until a snapshot shows which acts arrived.
    pub(super) fn await_snapshot(&mut self) {
        self.sent = None;
    }

    /// The next of the player's acts to send.
    pub(super) fn next_request(&mut self) -> Option<Request> {
        let sent = self.sent.as_mut().filter(|_| !self.is_lost)?;
        let end = self.pending.len().min(MAX_UNANSWERED_ACTS).min(*sent + ACTS_PER_MESSAGE);
        let acts: Vec<_> = self.pending.range(std::mem::replace(sent, end)..end).cloned().collect();
        (!acts.is_empty()).then_some(Request::Acts(self.dealt.id, acts))
    }
}
