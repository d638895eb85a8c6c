//! Races on one device, against computers, a ghost or a neighbour, with the tally of their wins.

use serde::{Deserialize, Serialize};

use super::act::{Act, ActError, LoggedAct};
use super::entrant::{Entrant, Strength};
use super::ghost::{Ghost, SavedGhost};
use super::head_start::HeadStart;
use super::model::{Race, SMALL_RACE_SEATS, Terms};
use super::rival::Rival;
use crate::board::Board;
use crate::game::log::{Entry, Millis};
use crate::game::transcript::WrittenBoard;
use crate::level::Level;

/// The most that one call of [`Contest::run_to`] does: about 10 ms.
const TURNS_AT_ONCE: usize = 50;
/// How long computers play on once nobody is left to race them.
const OVERTIME: Millis = 600_000;
/// Where a ghost sits.
pub const GHOST_SEAT: usize = 1;

/// Who the first seat races.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponents {
    /// This many computers.
    Computers(usize, Strength),
    /// A ghost.
    Ghost {
        /// Its level and its moves.
        #[serde(alias = "code")]
        ghost: Box<SavedGhost>,
        /// The key that it is kept under, if it is the player's own best.
        best: Option<String>,
    },
    /// Another person at the same screen.
    Neighbour,
}

/// All that it takes to go on with a contest. It is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedContest {
    level: Level,
    opponents: Opponents,
    name: String,
    items: bool,
    /// By seat, before this race.
    wins: Vec<u32>,
    seed: u64,
    deal: WrittenBoard,
    #[serde(rename = "deeds")]
    acts: Vec<LoggedAct>,
    #[serde(default)]
    head_start: HeadStart,
    clock: Millis,
}

impl SavedContest {
    /// What tells this race from any other.
    pub fn seed(&self) -> u64 {
        self.seed
    }
}

/// A race and its referee.
pub struct Contest {
    saved: SavedContest,
    race: Race,
    rivals: Vec<Rival>,
    ghost: Option<Ghost>,
}

impl Contest {
    /// The first race of the player called `name`, on a proven `deal` of `level`. It is `None` if
    /// a ghost is not sound.
    pub fn new(
        level: Level,
        deal: &Board,
        seed: u64,
        opponents: Opponents,
        name: &str,
        items: bool,
    ) -> Option<Self> {
        let (name, deal, wins, acts) = (name.to_owned(), WrittenBoard::of(deal), vec![], vec![]);
        Self::resume(SavedContest {
            level,
            opponents,
            name,
            items,
            wins,
            seed,
            deal,
            acts,
            head_start: HeadStart::default(),
            clock: 0,
        })
    }

    /// The contest as it was saved, unless the rules forbid any of it.
    pub fn resume(mut saved: SavedContest) -> Option<Self> {
        let (mut entrants, mut ghost) = (vec![Entrant::person(&saved.name, 0)], None);
        let mut terms = Terms { items: saved.items, ..Terms::default() };
        match &saved.opponents {
            Opponents::Computers(count, strength) => {
                let numbers = 1..=*count.clamp(&1, &(SMALL_RACE_SEATS - 1));
                entrants.extend(numbers.map(|number| Entrant::computer(*strength, number)));
            }
            Opponents::Ghost { ghost: run, .. } => {
                entrants.push(Entrant::person(ghost.insert(run.replay()?).name(), GHOST_SEAT));
            }
            Opponents::Neighbour => {
                let player = |seat| Entrant {
                    starts_at: saved.head_start.start_of(seat),
                    ..Entrant::person("", seat)
                };
                (entrants, terms.time_after_first) = (vec![player(0), player(1)], Some(0));
            }
        }
        let deal = match &ghost {
            Some(ghost) => ghost.round().deal().clone(),
            None => saved.deal.read().ok()?,
        };
        let mut race = Race::new(vec![deal], saved.seed, terms, entrants);
        let rivals = Rival::all_of(&race, saved.seed).into_iter();
        let rivals = rivals.map(|rival| rival.starting_at(saved.clock)).collect();
        let stored = std::mem::take(&mut saved.acts);
        for (index, logged) in stored.iter().enumerate() {
            while let Some(entry) =
                next_entry(ghost.as_ref(), &race).filter(|next| next.0 <= logged.at)
            {
                race.repeat(GHOST_SEAT, entry.clone()).then_some(())?;
            }
            race.apply(saved.acts.push_mut(logged.clone())).ok()?;
            // A `race` 1 save left out the result of each search.
            let next = || stored[index + 1..].iter().find(|later| later.seat == logged.seat);
            while race.seats()[logged.seat].racer.is_waiting()
                && next().is_none_or(|next| !matches!(next.act, Act::Found(_)))
            {
                let act = race.search_as_in_format_1(logged.seat);
                race.apply(saved.acts.push_mut(LoggedAct { act, ..*logged })).ok()?;
            }
        }
        race.take_events();
        Some(Self { saved, race, rivals, ghost })
    }

    /// The next race, with the tally carried over. It is `None` if a ghost is not sound.
    pub fn rematch(&self, deal: &Board, seed: u64, opponents: Opponents) -> Option<Self> {
        let wins = (0..self.race.seats().len()).map(|seat| self.wins(seat)).collect();
        let (deal, acts, saved) = (WrittenBoard::of(deal), Vec::new(), self.saved.clone());
        Self::resume(SavedContest { opponents, wins, seed, deal, acts, clock: 0, ..saved })
    }

    /// The same race, which has not begun, with one of two neighbours starting before the other.
    pub fn with_head_start(self, head_start: HeadStart) -> Option<Self> {
        Self::resume(SavedContest { head_start, ..self.saved })
    }

    /// Carries out an act of a person's seat, at the time reached.
    pub fn act(&mut self, seat: usize, act: Act) -> Result<(), ActError> {
        self.record(LoggedAct::new(seat, self.saved.clock, act))
    }

    fn record(&mut self, logged: LoggedAct) -> Result<(), ActError> {
        self.race.apply(&logged).map(|()| self.saved.acts.push(logged))
    }

    /// Lets the others play on to `time`, or to the end once every person is done. Returns whether
    /// it has more to do for that.
    pub fn run_to(&mut self, time: Millis) -> bool {
        if self.is_anyone_racing() {
            self.saved.clock = time.max(self.saved.clock);
        }
        (0..TURNS_AT_ONCE).all(|_| self.take_turn())
    }

    /// Does the next thing that is due, if there is one.
    fn take_turn(&mut self) -> bool {
        let (clock, is_live) = (self.saved.clock, self.is_anyone_racing());
        let waiting = self.race.waiting().find(|seat| !self.own_seats().contains(seat));
        if let Some(seat) = waiting {
            let at = self.race.seats()[seat].racer.round().clock();
            let found = self.race.search(seat);
            return found.is_none_or(|act| self.record(LoggedAct::new(seat, at, act)).is_ok());
        }
        let is_due = |at: Millis| !is_live || at <= clock;
        let rivals = self.rivals.iter().enumerate();
        let rival =
            rivals.filter_map(|(index, rival)| Some((rival.due_at(&self.race)?, index))).min();
        let is_overdue =
            rival.is_some_and(|(at, _)| !is_live && at >= clock.saturating_add(OVERTIME));
        if is_overdue || self.race.ends_at().is_some_and(is_due) {
            self.race.end();
            true
        } else if let Some(entry) = next_entry(self.ghost.as_ref(), &self.race) {
            is_due(entry.0) && self.race.repeat(GHOST_SEAT, entry.clone())
        } else if let Some((_, index)) = rival.filter(|(at, _)| is_due(*at)) {
            let logged = self.rivals[index].act(&self.race);
            logged.is_none_or(|logged| self.record(logged).is_ok())
        } else {
            false
        }
    }

    /// When [`Contest::run_to`] will next have something to do.
    pub fn due_at(&self) -> Option<Millis> {
        let rivals = self.rivals.iter().filter_map(|rival| rival.due_at(&self.race));
        rivals.chain(next_entry(self.ghost.as_ref(), &self.race).map(|entry| entry.0)).min()
    }

    /// The seats that people play.
    pub fn own_seats(&self) -> &'static [usize] {
        if self.saved.opponents == Opponents::Neighbour { &[0, 1] } else { &[0] }
    }

    /// Whether a person is still racing.
    pub fn is_anyone_racing(&self) -> bool {
        self.own_seats().iter().any(|seat| self.race.seats()[*seat].is_racing())
    }

    /// The races that `seat` has won, with this one.
    pub fn wins(&self, seat: usize) -> u32 {
        let before = self.saved.wins.get(seat).copied().unwrap_or(0);
        before.saturating_add((self.race.winner() == Some(seat)).into())
    }

    /// The race.
    pub fn race(&self) -> &Race {
        &self.race
    }

    /// The race, for taking its events and doing the people's searches.
    pub fn race_mut(&mut self) -> &mut Race {
        &mut self.race
    }

    /// The level that is dealt.
    pub fn level(&self) -> &Level {
        &self.saved.level
    }

    /// Who is raced.
    pub fn opponents(&self) -> &Opponents {
        &self.saved.opponents
    }

    /// Who starts first, of two neighbours.
    pub fn head_start(&self) -> HeadStart {
        self.saved.head_start
    }

    /// The ghost in the second seat.
    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    /// What tells this race from any other.
    pub fn seed(&self) -> u64 {
        self.saved.seed
    }

    /// The time reached.
    pub fn clock(&self) -> Millis {
        self.saved.clock
    }

    /// What to store.
    pub fn saved(&self) -> &SavedContest {
        &self.saved
    }
}

fn next_entry<'a>(ghost: Option<&'a Ghost>, race: &Race) -> Option<&'a Entry> {
    ghost?.round().log().get(race.seats()[GHOST_SEAT].racer.round().log().len())
}
