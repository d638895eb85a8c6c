//! A client's copy of a race. The player's own acts change it at once. Times and places come only
//! from the referee.

use std::rc::Rc;

use super::model::Client;
use super::race_log::RaceLog;
use crate::game::Millis;
use crate::game::race::{Act, ActError, Race, Standing};
use crate::level::Level;

/// A race, kept in step with a [`Client`].
pub struct Replica {
    /// The race's.
    pub id: u32,
    /// One for each board.
    pub levels: Rc<[Level]>,
    /// The race as the player should see it.
    pub race: Race,
    /// The player's seat, or `None` if they watch.
    pub seat: Option<usize>,
    /// Whether only the player's own board is known.
    pub is_class: bool,
    /// How many of the referee's acts it has taken.
    taken: usize,
    revision: u32,
    zero: f64,
}

impl Replica {
    /// The race that `client` was last told of, with no events, once its levels are at hand.
    pub fn new(client: &Client) -> Option<Self> {
        let (log, levels) = (client.race()?, client.race_levels()?);
        let RaceLog { seat, revision, zero, .. } = *log;
        let (id, is_class, race) = (log.dealt.id, log.dealt.is_class, log.dealt.set_up()?);
        let mut replica = Self { id, levels, race, seat, is_class, taken: 0, revision, zero };
        if let Some(seat) = seat {
            let own = log.acts.iter().filter(|logged| logged.seat == seat);
            let pending = log.pending.iter().map(|(at, act)| (*at, act));
            for (at, act) in own.map(|logged| (logged.at, &logged.act)).chain(pending) {
                replica.race.play(seat, at, act).ok();
            }
        }
        replica.take_news(log);
        replica.race.take_events();
        Some(replica)
    }

    /// Takes what `client` has been told, which may be another race.
    pub fn follow(&mut self, client: &Client) {
        match client.race() {
            Some(log) if (log.dealt.id, log.revision) == (self.id, self.revision) => {
                self.take_news(log);
            }
            _ => Self::new(client).into_iter().for_each(|later| *self = later),
        }
    }

    fn take_news(&mut self, log: &RaceLog) {
        self.zero = log.zero;
        for (seat, participant) in log.dealt.participants.iter().enumerate() {
            if seat == self.race.seats().len() {
                self.race.add_seat(participant.entrant.clone());
            }
            self.race.rename(seat, &participant.entrant.name);
        }
        for logged in &log.acts[std::mem::replace(&mut self.taken, log.acts.len())..] {
            if !self.is_class && Some(logged.seat) != self.seat {
                self.race.play(logged.seat, logged.at, &logged.act).ok();
            }
            self.race.land_attack(logged);
        }
        for (seat, told) in log.standings.iter().enumerate() {
            let (Some(told), known) = (*told, self.race.seats()[seat].standing) else { continue };
            let standing = if self.knows_board(seat) {
                Standing { finished_at: told.finished_at, place: told.place, ..known }
            } else {
                // An attack of the player's own is known before the next standings come.
                let attacks = told.last_attack.into_iter().chain(known.last_attack);
                Standing { last_attack: attacks.max_by_key(|attack| attack.from), ..told }
            };
            self.race.set_standing(seat, standing);
        }
    }

    /// Whether it is told the acts of `seat`.
    fn knows_board(&self, seat: usize) -> bool {
        !self.is_class || Some(seat) == self.seat
    }

    /// The seconds since the countdown ended.
    pub fn time(&self, now: f64) -> f64 {
        now - self.zero
    }

    /// Carries out the player's act, and has `client` send it.
    pub fn act(&mut self, act: Act, client: &mut Client, now: f64) -> Result<(), ActError> {
        self.follow(client);
        let is_current = client.race().is_some_and(|log| log.dealt.id == self.id);
        let seat = self.seat.filter(|seat| is_current && self.race.seats()[*seat].is_racing());
        let (seat, at) = (seat.ok_or(ActError::NotRacing)?, (self.time(now) * 1000.0) as Millis);
        self.race.play(seat, at, &act)?;
        client.act(at, act);
        Ok(())
    }
}
