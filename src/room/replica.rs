//! A client's copy of a race. The player's own acts change it at once, and the referee's word
//! follows. With no referee it goes on alone.

use std::collections::VecDeque;

use super::client::{Client, Presence};
use super::record::Record;
use crate::game::Millis;
use crate::game::race::{Act, Deed, Foul, Race, Retirement};
use crate::level::Level;

/// The seconds that a player who has stopped waits for a lost referee, before a result is shown.
const PATIENCE: f64 = 4.0;

/// A race, kept in step with a [`Client`].
pub struct Replica {
    /// The heat's.
    pub id: u32,
    /// The level, with its deal.
    pub level: Level,
    /// The race as the player should see it.
    pub race: Race,
    /// The player's, unless they watch.
    pub seat: Option<usize>,
    /// How many of the referee's deeds it has taken.
    taken: usize,
    foreseen: VecDeque<(Millis, Act)>,
    /// Whether it has been its own referee.
    is_alone: bool,
}

impl Replica {
    /// The race of `record` as it stands, with no news of how it came to.
    pub fn new(record: &Record) -> Self {
        let (level, mut race) = record.heat.set_up().expect("a client keeps only a sound heat");
        for deed in &record.heat.deeds {
            race.apply(*deed).ok();
        }
        let mut foreseen = record.pending.clone();
        foreseen.retain(|(at, act)| {
            record.seat.is_some_and(|seat| race.foresee(seat, *at, *act).is_ok())
        });
        race.take_news();
        let (id, seat, taken) = (record.heat.id, record.seat, record.heat.deeds.len());
        Self { id, level, race, seat, taken, foreseen, is_alone: false }
    }

    /// Takes what `client` has heard, which may be another race.
    pub fn follow(&mut self, client: &Client, now: f64) {
        let Some(record) = client.record() else { return };
        let is_refereed = *client.presence() == Presence::Present && !record.is_orphaned;
        if record.heat.id != self.id || self.is_alone && is_refereed {
            *self = Self::new(record);
        }
        while let Some(&deed) = record.heat.deeds.get(self.taken) {
            self.taken += 1;
            if Some(deed.seat) != self.seat || self.foreseen.is_empty() {
                self.race.apply(deed).ok();
            } else if self.foreseen.pop_front() == Some((deed.at, deed.act)) {
                self.race.confirm(deed);
            } else {
                *self = Self::new(record);
            }
        }
        let is_lost = match client.presence() {
            Presence::Gone(_) => true,
            Presence::Returning(_) => self.due(client).is_some_and(|due| due <= now),
            Presence::Joining | Presence::Present => record.is_orphaned,
        };
        if is_lost || self.is_alone {
            self.go_on_alone(millis(record.time(now)));
        }
    }

    /// When [`Replica::follow`] will stop waiting for a referee, if it is waiting for one.
    pub fn due(&self, client: &Client) -> Option<f64> {
        let Presence::Returning(since) = client.presence() else { return None };
        let gave_up = matches!(self.foreseen.back(), Some((_, Act::Retire(_))));
        let own = &self.race.seats()[self.seat?];
        let has_stopped = gave_up || own.left() == 0 || !own.is_racing();
        (has_stopped && !self.is_alone).then_some(since + PATIENCE)
    }

    /// The others stand still, and are ranked as they stood once the player has stopped.
    fn go_on_alone(&mut self, clock: Millis) {
        self.is_alone = true;
        self.race.lift_limits();
        if let Some(seat) = self.seat {
            for (at, act) in self.foreseen.drain(..) {
                self.race.confirm(Deed::new(seat, at, act));
            }
        }
        let racing: Vec<usize> = self.race.racing().collect();
        if !self.seat.is_some_and(|seat| racing.contains(&seat)) {
            for seat in racing {
                self.race.apply(Deed::new(seat, clock, Act::Retire(Retirement::Beaten))).ok();
            }
        }
    }

    /// Carries out the player's act, and has `client` send it.
    pub fn act(&mut self, act: Act, client: &mut Client, now: f64) -> Result<(), Foul> {
        let record = client.record().filter(|record| record.heat.id == self.id);
        // A clear board has finished, though the referee may not have said so yet.
        let seat = self.seat.filter(|seat| self.race.seats()[*seat].left() > 0);
        let (seat, record) = seat.zip(record).ok_or(Foul::NotRacing)?;
        let at = millis(record.time(now));
        self.race.foresee(seat, at, act)?;
        self.foreseen.push_back((at, act));
        client.act(at, act);
        self.follow(client, now);
        Ok(())
    }
}

fn millis(seconds: f64) -> Millis {
    (seconds * 1000.0) as Millis
}
