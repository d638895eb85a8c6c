//! One seat's own side of a race: its boards and its items. Nothing that another seat does reaches it.

use std::sync::Arc;

use super::act::{Act, ActError, RaceEvent};
use super::items::{COMBO_PER_ITEM, Item, MAX_ITEMS};
use super::search::{Search, SearchResult, Shuffler};
use crate::board::{Board, Kind, Move};
use crate::game::limits::Limits;
use crate::game::log::{Command, Entry, Millis};
use crate::game::round::{Denial, Round, Status};
use crate::rules::Refusal;

/// How long a seat waits while its stuck board is shuffled.
pub const STUCK_PENALTY: Millis = 3000;
/// No more of a seat's misses are counted.
const MAX_MISSES: usize = 2000;

/// A round on each of a race's boards in turn, and the items earned in them.
#[derive(Debug)]
pub struct Racer {
    deals: Arc<[Board]>,
    board_index: usize,
    /// The tiles on the boards after this one.
    later_tiles: usize,
    round: Round,
    seed: u64,
    earns_items: bool,
    items: Vec<Item>,
    earned: usize,
    hint: Option<Move>,
    resumes_at: Millis,
    /// The item whose [`Act::Found`] must come next. A stuck board waits for a shuffle.
    waits_for: Option<Item>,
    /// Only whoever plays the seat runs one.
    search: Option<Search>,
    misses: Vec<(usize, Kind)>,
    events: Vec<RaceEvent>,
}

/// How it stands.
impl Racer {
    /// The round on its present board, whose clock stands at the last act.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Which of the race's boards it is on.
    pub fn board_index(&self) -> usize {
        self.board_index
    }

    /// The tiles on this board and those after it.
    pub(super) fn left(&self) -> usize {
        self.round.board().tile_count() + self.later_tiles
    }

    /// The items held, oldest first.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The move that a hint is showing.
    pub fn hint(&self) -> Option<Move> {
        self.hint
    }

    /// When the cost of the last stuck board is paid.
    pub fn resumes_at(&self) -> Millis {
        self.resumes_at
    }

    /// Whether it is waiting for a shuffle or a winning move to be found.
    pub fn is_waiting(&self) -> bool {
        self.waits_for.is_some()
    }

    /// For each miss, its board and the kind of the tile that was picked first.
    pub fn misses(&self) -> &[(usize, Kind)] {
        &self.misses
    }
}

impl Racer {
    pub(super) fn new(deals: Arc<[Board]>, seed: u64, earns_items: bool) -> Self {
        Self {
            board_index: 0,
            later_tiles: deals[1..].iter().map(Board::tile_count).sum(),
            round: Round::new(deals[0].clone(), Limits::default()),
            deals,
            seed,
            earns_items,
            items: Vec::new(),
            earned: 0,
            hint: None,
            resumes_at: 0,
            waits_for: None,
            search: None,
            misses: Vec::new(),
            events: Vec::new(),
        }
    }

    pub(super) fn take_events(&mut self) -> Vec<RaceEvent> {
        std::mem::take(&mut self.events)
    }

    /// Carries out `act`. One that is refused changes nothing.
    pub(super) fn play(&mut self, at: Millis, act: &Act) -> Result<(), ActError> {
        match *act {
            Act::Stop(_) => Ok(()),
            Act::Found(ref result) => self.take_result(result).ok_or(ActError::Impossible),
            _ if self.is_waiting() => Err(ActError::Impossible),
            _ if at < self.round.clock().max(self.resumes_at) => Err(ActError::TooEarly),
            Act::Pair(pair) => {
                if !self.round.position().is_legal(pair) {
                    self.round.position().link(pair).map_err(ActError::Refused)?;
                }
                self.round.run_clock_to(at);
                self.remove(pair);
                Ok(())
            }
            Act::Miss(pair) => self.count_miss(pair).ok_or(ActError::Impossible),
            Act::Use(Item::Attack(_)) => Err(ActError::NoTarget),
            Act::Use(item) => self.spend(at, item).map(|()| self.waits_for = Some(item)),
            Act::Attack(attack, _) => self.spend(at, Item::Attack(attack)),
        }
    }

    /// Repeats an entry of another round on this deal.
    pub(super) fn repeat(&mut self, Entry(at, command): Entry) -> Result<(), Denial> {
        self.round.run_clock_to(at);
        let event = self.round.apply(command)?;
        self.events.push(RaceEvent::Played(event));
        Ok(())
    }

    /// Does one slice of the search that it is waiting for.
    pub(super) fn search(&mut self, shuffler: Shuffler) -> Option<Act> {
        let (item, history) = (self.waits_for?, self.round.history());
        let seed = self.seed.wrapping_add(self.round.log().len() as u64);
        let search = self.search.get_or_insert_with(|| match item {
            Item::Shuffle => Search::for_shuffle(history, seed, shuffler),
            _ => Search::for_move(history, seed, shuffler),
        });
        let result = search.step(history)?;
        self.search = None;
        Some(Act::Found(Box::new(result)))
    }

    fn command(&mut self, command: Command) {
        let event = self.round.apply(command).expect("a command is checked before it is given");
        self.events.push(RaceEvent::Played(event));
        self.hint = None;
    }

    fn remove(&mut self, pair: Move) {
        self.command(Command::Pair(pair));
        let is_earned = self.earns_items && self.round.combo().is_multiple_of(COMBO_PER_ITEM);
        if is_earned && self.items.len() < MAX_ITEMS && self.left() > 0 {
            let item = Item::earned_after(self.earned, self.seed);
            self.earned += 1;
            self.items.push(item);
            self.events.push(RaceEvent::Earned(item));
        }
        match self.round.status() {
            Status::Stuck | Status::Exploded => {
                self.resumes_at = self.round.clock().saturating_add(STUCK_PENALTY);
                self.waits_for = Some(Item::Shuffle);
                self.events.push(RaceEvent::Stuck);
            }
            Status::Won if self.later_tiles > 0 => self.start_next_board(),
            _ => {}
        }
    }

    fn start_next_board(&mut self) {
        self.board_index += 1;
        let (deal, clock) = (self.deals[self.board_index].clone(), self.round.clock());
        self.later_tiles -= deal.tile_count();
        self.round = Round::new(deal, Limits::default());
        self.round.run_clock_to(clock);
        self.events.push(RaceEvent::NextBoard);
    }

    fn count_miss(&mut self, pair: Move) -> Option<()> {
        let is_miss = matches!(self.round.position().link(pair), Err(Refusal::DifferentKinds));
        let (_, kind) = self.round.board().tiles().find(|(pos, _)| *pos == pair.from)?;
        (is_miss && self.misses.len() < MAX_MISSES)
            .then(|| self.misses.push((self.board_index, kind)))
    }

    fn spend(&mut self, at: Millis, item: Item) -> Result<(), ActError> {
        let slot = self.items.iter().position(|held| *held == item).ok_or(ActError::NoItem)?;
        self.items.remove(slot);
        self.round.run_clock_to(at);
        Ok(())
    }

    /// The result may come from another machine, so it is first tried on a copy of the round.
    fn take_result(&mut self, SearchResult { back, shuffle, first }: &SearchResult) -> Option<()> {
        let (item, mut trial) = (self.waits_for?, self.round.clone());
        let undo = (*back > 0).then_some(Command::Undo(*back));
        let commands = undo.into_iter().chain(shuffle.clone().map(Command::Shuffle));
        commands.clone().try_for_each(|command| trial.enact(command)).ok()?;
        let is_legal = first.is_none_or(|pair| trial.position().is_legal(pair));
        if trial.status() != Status::Playing || !is_legal {
            return None;
        }
        (self.waits_for, self.search) = (None, None);
        commands.for_each(|command| self.command(command));
        match (item, *first) {
            (Item::FreePair, Some(pair)) => {
                self.command(Command::Hint);
                self.remove(pair);
            }
            (Item::Hint, Some(pair)) => {
                self.command(Command::Hint);
                self.hint = Some(pair);
                self.events.push(RaceEvent::Hinted(pair));
            }
            _ => {}
        }
        Some(())
    }
}
