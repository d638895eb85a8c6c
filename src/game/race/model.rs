//! The seats of a race, and what passes between them: attacks, retirements and places.

use serde::{Deserialize, Serialize};

use super::act::{Act, Deed, Foul, News, Retirement};
use super::entrant::Entrant;
use super::items::{Attack, Spell};
use super::racer::Racer;
use crate::board::Board;
use crate::game::log::{Entry, Millis};
use crate::solve::SLICE;

/// The most seats in a race.
pub const MAX_SEATS: usize = 6;
/// How long the countdown before time zero lasts.
pub const COUNTDOWN: Millis = 3000;

/// The rules that differ between races.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Whether combos earn items.
    pub items: bool,
    /// A seat that removes no pair for this long is out.
    pub idle_limit: Option<Millis>,
    /// The race ends this long after its first finish.
    pub last_call: Option<Millis>,
}

impl Terms {
    /// The terms of a room, where nobody may keep the others waiting.
    pub fn online(items: bool) -> Self {
        Self { items, idle_limit: Some(30_000), last_call: Some(30_000) }
    }
}

/// An entrant, their board, and how their race stands.
#[derive(Debug)]
pub struct Seat {
    /// Who it is.
    pub entrant: Entrant,
    /// Their own board and items.
    pub racer: Racer,
    /// When they cleared the board.
    pub finished_at: Option<Millis>,
    /// Why they stopped short.
    pub retired: Option<Retirement>,
    last_spell: Option<Spell>,
    last_pair_at: Millis,
    /// Acts that are foreseen and not yet confirmed.
    unheard: usize,
}

impl Seat {
    /// Whether it has neither finished nor retired.
    pub fn is_racing(&self) -> bool {
        self.finished_at.is_none() && self.retired.is_none()
    }

    /// The tiles on its board.
    pub fn left(&self) -> usize {
        self.racer.round().board().tile_count()
    }

    /// The attack that it is under at `now`.
    pub fn spell(&self, now: Millis) -> Option<Spell> {
        self.last_spell.filter(|spell| now < spell.until() && self.is_racing())
    }

    /// Whether an attack at `now` would be wasted.
    pub fn is_immune(&self, now: Millis) -> bool {
        !self.is_racing() || self.last_spell.is_some_and(|spell| now < spell.immune_until())
    }

    /// When a freeze and the cost of a shuffle are both over. Screens and computers wait for it.
    pub fn free_at(&self) -> Millis {
        let freeze = self.last_spell.filter(|spell| spell.attack == Attack::Freeze);
        freeze.map_or(0, Spell::until).max(self.racer.resumes_at())
    }
}

/// A race, from time zero on.
#[derive(Debug)]
pub struct Race {
    terms: Terms,
    seats: Vec<Seat>,
    /// The seats that have finished, in order.
    finishers: Vec<usize>,
    news: Vec<(usize, News)>,
}

/// Running it.
impl Race {
    /// A race on `deal`, which must be winnable. `seed` fixes the shuffles and the items.
    pub fn new(deal: &Board, seed: u64, terms: Terms, entrants: Vec<Entrant>) -> Self {
        let seat = |entrant| Seat {
            entrant,
            racer: Racer::new(deal.clone(), seed, terms.items),
            finished_at: None,
            retired: None,
            last_spell: None,
            last_pair_at: 0,
            unheard: 0,
        };
        let seats = entrants.into_iter().map(seat).collect();
        Self { terms, seats, finishers: Vec::new(), news: Vec::new() }
    }

    /// Carries out a deed. If its seat is busy, that search is first finished in one go.
    pub fn apply(&mut self, deed: Deed) -> Result<(), Foul> {
        self.foresee(deed.seat, deed.at, deed.act)?;
        self.confirm(deed);
        Ok(())
    }

    /// The half of [`Race::apply`] that is on the seat's own board, which need not wait for the
    /// referee.
    pub fn foresee(&mut self, seat: usize, at: Millis, act: Act) -> Result<(), Foul> {
        if matches!(act, Act::Attack(_, target) if target == seat || target >= self.seats.len()) {
            return Err(Foul::NoTarget);
        }
        let own = self.seats.get_mut(seat).filter(|own| own.is_racing()).ok_or(Foul::NotRacing)?;
        let played = own.racer.play(at, act);
        own.unheard += usize::from(played.is_ok());
        self.gather_news(seat);
        played
    }

    /// The other half, for the oldest foreseen act of its seat.
    pub fn confirm(&mut self, Deed { seat, heard, act, .. }: Deed) {
        let Some(own) = self.seats.get_mut(seat).filter(|own| own.unheard > 0) else { return };
        own.unheard -= 1;
        match act {
            Act::Pair(_) => own.last_pair_at = heard,
            Act::Use(_) => {}
            Act::Attack(attack, target) => {
                self.cast(Spell { attack, by: seat, from: heard }, target);
            }
            Act::Retire(why) => {
                own.retired = Some(why);
                self.news.push((seat, News::Retired(why)));
            }
        }
        self.check_finish(seat, heard);
    }

    /// Has a ghost's seat repeat an entry of its round. Returns whether the rules allow it.
    pub fn repeat(&mut self, seat: usize, entry: Entry) -> bool {
        let (at, own) = (entry.0, &mut self.seats[seat]);
        let is_legal = own.is_racing() && own.racer.repeat(entry).is_ok();
        self.gather_news(seat);
        self.check_finish(seat, at);
        is_legal
    }

    fn cast(&mut self, spell @ Spell { attack, by, from }: Spell, target: usize) {
        let Some(victim) = self.seats.get_mut(target) else { return };
        if victim.is_immune(from) {
            self.news.push((target, News::Shielded { attack, by }));
        } else {
            victim.last_spell = Some(spell);
            self.news.push((target, News::Hit { attack, by }));
        }
    }

    fn check_finish(&mut self, seat: usize, at: Millis) {
        let own = &mut self.seats[seat];
        if own.is_racing() && own.unheard == 0 && own.left() == 0 {
            own.finished_at = Some(at);
            self.finishers.push(seat);
            self.news.push((seat, News::Finished));
        }
    }

    /// Spends about `work` on each busy seat. Returns whether any is still busy.
    pub fn step(&mut self, work: u64) -> bool {
        for seat in 0..self.seats.len() {
            let racer = &mut self.seats[seat].racer;
            _ = (0..work.div_ceil(SLICE)).all(|_| racer.step());
            self.gather_news(seat);
        }
        self.is_busy()
    }

    fn gather_news(&mut self, seat: usize) {
        self.news.extend(self.seats[seat].racer.take_news().into_iter().map(|news| (seat, news)));
    }

    /// What has happened since the last call, and to which seat. It piles up until it is taken.
    pub fn take_news(&mut self) -> Vec<(usize, News)> {
        std::mem::take(&mut self.news)
    }

    /// The next retirement that the terms will force. The referee applies it when its time comes.
    pub fn next_retirement(&self) -> Option<Deed> {
        let beaten = self.ends_at().map(|at| (at, Retirement::Beaten));
        let forced = |seat| {
            let idle = self.idle_at(seat).map(|at| (at, Retirement::Idle));
            let (at, why) = beaten.into_iter().chain(idle).min_by_key(|(at, _)| *at)?;
            Some(Deed::new(seat, at, Act::Retire(why)))
        };
        self.racing().filter_map(forced).min_by_key(|deed| deed.at)
    }

    /// Lifts the limits on time, for a race that goes on without its referee.
    pub fn lift_limits(&mut self) {
        (self.terms.idle_limit, self.terms.last_call) = (None, None);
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

    /// The board that everyone began on.
    pub fn deal(&self) -> &Board {
        self.seats[0].racer.round().deal()
    }

    /// The seats that are still racing.
    pub fn racing(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|seat| self.seats[*seat].is_racing())
    }

    /// Whether [`Race::step`] has work to do.
    pub fn is_busy(&self) -> bool {
        self.seats.iter().any(|seat| seat.racer.is_busy())
    }

    /// Whether every place is known.
    pub fn is_over(&self) -> bool {
        self.racing().next().is_none() && !self.is_busy()
    }

    /// The first to clear the board.
    pub fn winner(&self) -> Option<usize> {
        self.finishers.first().copied()
    }

    /// When the last call ends, once it has begun.
    pub fn ends_at(&self) -> Option<Millis> {
        Some(self.seats[self.winner()?].finished_at?.saturating_add(self.terms.last_call?))
    }

    /// When `seat` is out unless it removes a pair.
    pub fn idle_at(&self, seat: usize) -> Option<Millis> {
        Some(self.seats[seat].last_pair_at.saturating_add(self.terms.idle_limit?))
    }

    /// The place, from 1, that `seat` would take if the race ended now. Equals share one.
    pub fn rank(&self, seat: usize) -> usize {
        let standing = |seat: usize| {
            let finish = self.finishers.iter().position(|finisher| *finisher == seat);
            (finish.unwrap_or(usize::MAX), self.seats[seat].left())
        };
        1 + (0..self.seats.len()).filter(|other| standing(*other) < standing(seat)).count()
    }

    /// The place of `seat`, once nothing can change it.
    pub fn place(&self, seat: usize) -> Option<usize> {
        (self.seats[seat].finished_at.is_some() || self.is_over()).then(|| self.rank(seat))
    }

    /// The best seat for `seat` to attack at `now`: the leader among those who are not immune.
    pub fn target_for(&self, seat: usize, now: Millis) -> Option<usize> {
        let others = self.racing().filter(|other| *other != seat);
        others
            .filter(|other| !self.seats[*other].is_immune(now))
            .min_by_key(|other| self.seats[*other].left())
    }
}
