//! The seats of a race, and what passes between them: attacks and places.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::act::{Act, ActError, LoggedAct, RaceEvent};
use super::entrant::Entrant;
use super::items::ActiveAttack;
use super::racer::Racer;
use super::seat::{Seat, Standing};
use crate::board::Board;
use crate::game::log::{Entry, Millis};
use crate::solve::Dealer;

/// The most seats in a race where everyone sees every board. Computers only fill these.
pub const SMALL_RACE_SEATS: usize = 6;
/// How long the countdown before a start lasts.
pub const COUNTDOWN: Millis = 3000;

/// The rules that differ between races.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Whether combos earn items.
    pub items: bool,
    /// The race ends this long after its first finish.
    pub time_after_first: Option<Millis>,
}

/// A race, from time zero on.
#[derive(Debug)]
pub struct Race {
    deals: Arc<[Board]>,
    tiles: usize,
    seed: u64,
    terms: Terms,
    seats: Vec<Seat>,
    events: Vec<(usize, RaceEvent)>,
}

/// Running it.
impl Race {
    /// A race over `deals` in turn, each of them winnable. `seed` fixes the shuffles and the items.
    pub fn new(deals: Vec<Board>, seed: u64, terms: Terms, entrants: Vec<Entrant>) -> Self {
        let (tiles, seats, events) = (deals.iter().map(Board::tile_count).sum(), vec![], vec![]);
        let mut race = Self { deals: deals.into(), tiles, seed, terms, seats, events };
        entrants.into_iter().for_each(|entrant| race.add_seat(entrant));
        race
    }

    /// Seats someone at the first board.
    pub fn add_seat(&mut self, entrant: Entrant) {
        let racer = Racer::new(Arc::clone(&self.deals), self.seed, self.terms.items);
        let standing = Standing { left: self.tiles, ..Standing::default() };
        self.seats.push(Seat { entrant, racer, standing });
    }

    /// Gives the entrant of `seat` another name.
    pub fn rename(&mut self, seat: usize, name: &str) {
        name.clone_into(&mut self.seats[seat].entrant.name);
    }

    /// Carries out an act, as the referee does. One that comes after the end still counts for its
    /// own seat, but changes no place.
    pub fn apply(&mut self, logged: &LoggedAct) -> Result<(), ActError> {
        self.play(logged.seat, logged.at, &logged.act)?;
        self.land_attack(logged);
        self.award_places(logged.seat, logged.received);
        Ok(())
    }

    /// The part of [`Race::apply`] that is on the seat's own board, and need not wait for the referee.
    pub fn play(&mut self, seat: usize, at: Millis, act: &Act) -> Result<(), ActError> {
        if matches!(*act, Act::Attack(_, target) if target == seat || target >= self.seats.len()) {
            return Err(ActError::NoTarget);
        }
        let can_play = |own: &&mut Seat| own.left() > 0 && own.standing.stopped.is_none();
        let own = self.seats.get_mut(seat).filter(can_play).ok_or(ActError::NotRacing)?;
        if let Act::Stop(why) = *act {
            own.standing.stopped = Some(why);
            self.events.push((seat, RaceEvent::Stopped));
        } else if at < own.entrant.starts_at {
            return Err(ActError::TooEarly);
        }
        own.racer.play(at, act)?;
        self.follow_racer(seat);
        Ok(())
    }

    /// The part of [`Race::apply`] that reaches another seat.
    pub fn land_attack(&mut self, logged: &LoggedAct) {
        let LoggedAct { seat: by, received, act: Act::Attack(attack, target), .. } = *logged else {
            return;
        };
        let Some(victim) = self.seats.get_mut(target) else { return };
        if victim.is_immune(received) {
            self.events.push((target, RaceEvent::Shielded { attack, by }));
        } else {
            victim.standing.last_attack = Some(ActiveAttack { attack, from: received });
            self.events.push((target, RaceEvent::Hit { attack, by }));
        }
    }

    /// Takes a distant referee's word for how `seat` stands.
    pub fn set_standing(&mut self, seat: usize, standing: Standing) {
        let before = std::mem::replace(&mut self.seats[seat].standing, standing);
        if before.finished_at.is_none() && standing.finished_at.is_some() {
            self.events.push((seat, RaceEvent::Finished));
        }
    }

    /// Has a ghost's seat repeat an entry of its round. Returns whether the rules allow it.
    pub fn repeat(&mut self, seat: usize, entry: Entry) -> bool {
        let (at, own) = (entry.0, &mut self.seats[seat]);
        let is_legal = own.is_racing() && own.racer.repeat(entry).is_ok();
        self.follow_racer(seat);
        self.award_places(seat, at);
        is_legal
    }

    /// Does one slice of the search that `seat` is waiting for. Returns the act to make, once found.
    pub fn search(&mut self, seat: usize) -> Option<Act> {
        self.seats[seat].racer.search(Dealer::shuffling_quickly)
    }

    /// The whole search that `seat` is waiting for, as it was when a `race` 1 save left out its result.
    pub(super) fn search_as_in_format_1(&mut self, seat: usize) -> Act {
        loop {
            if let Some(found) = self.seats[seat].racer.search(Dealer::shuffling) {
                return found;
            }
        }
    }

    /// Gives everyone the place that they hold now.
    pub fn end(&mut self) {
        for (seat, rank) in self.ranking() {
            self.seats[seat].standing.place = Some(rank);
        }
    }

    fn follow_racer(&mut self, seat: usize) {
        let own = &mut self.seats[seat];
        own.standing.left = own.racer.left();
        self.events.extend(own.racer.take_events().into_iter().map(|event| (seat, event)));
    }

    fn award_places(&mut self, seat: usize, at: Millis) {
        let standing = self.seats[seat].standing;
        if standing.left == 0 && standing.finished_at.is_none() {
            let place = Some(self.rank(seat));
            self.set_standing(seat, Standing { finished_at: Some(at), place, ..standing });
        }
        if self.racing().next().is_none() {
            self.end();
        }
    }

    /// What has happened since the last call, and to which seat. It piles up until it is taken.
    pub fn take_events(&mut self) -> Vec<(usize, RaceEvent)> {
        std::mem::take(&mut self.events)
    }
}

/// How it stands.
impl Race {
    /// Its rules.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// Its seats.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Its boards as they were dealt. There is at least one.
    pub fn deals(&self) -> &[Board] {
        &self.deals
    }

    /// The tiles on all of its boards.
    pub fn tiles(&self) -> usize {
        self.tiles
    }

    /// The seats that are still racing.
    pub fn racing(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|seat| self.seats[*seat].is_racing())
    }

    /// The seats that need [`Race::search`].
    pub fn waiting(&self) -> impl Iterator<Item = usize> {
        self.racing().filter(|seat| self.seats[*seat].racer.is_waiting())
    }

    /// Whether every place is known.
    pub fn is_over(&self) -> bool {
        self.seats.iter().all(|seat| seat.standing.place.is_some())
    }

    /// The first to finish.
    pub fn winner(&self) -> Option<usize> {
        let has_won = |it: &Seat| it.standing.place == Some(1) && it.standing.finished_at.is_some();
        self.seats.iter().position(has_won)
    }

    /// When the referee is to end it, once someone has finished.
    pub fn ends_at(&self) -> Option<Millis> {
        let won_at = self.seats[self.winner()?].standing.finished_at?;
        (!self.is_over()).then_some(won_at.saturating_add(self.terms.time_after_first?))
    }

    /// The place that `seat` would take if the race ended now.
    pub fn rank(&self, seat: usize) -> usize {
        let own = self.seats[seat].standing;
        let is_ahead = |other: &&Seat| other.standing.place.is_some() || other.left() < own.left;
        own.place.unwrap_or_else(|| 1 + self.seats.iter().filter(is_ahead).count())
    }

    /// Each seat with its rank, the leader first.
    pub fn ranking(&self) -> Vec<(usize, usize)> {
        let mut ranking: Vec<_> = (0..self.seats.len()).map(|it| (it, self.rank(it))).collect();
        ranking.sort_by_key(|(_, rank)| *rank);
        ranking
    }

    /// The best of `rivals` to attack at `now`: the leader among those who are not immune.
    pub fn target_among(&self, rivals: impl Iterator<Item = usize>, now: Millis) -> Option<usize> {
        let open = rivals.filter(|rival| !self.seats[*rival].is_immune(now));
        open.min_by_key(|rival| self.seats[*rival].left())
    }

    /// Likewise, among all but `seat`.
    pub fn target_for(&self, seat: usize, now: Millis) -> Option<usize> {
        self.target_among(self.racing().filter(|other| *other != seat), now)
    }
}
