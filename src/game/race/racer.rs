//! One seat's own side of a race. Nothing that another seat does reaches it.

use super::act::{Act, Foul, News};
use super::items::{COMBO_PER_ITEM, Item, MAX_ITEMS};
use super::search::{Remedy, Search};
use crate::board::{Board, Move};
use crate::game::limits::Limits;
use crate::game::log::{Command, Entry, Millis};
use crate::game::round::{Denial, Round, Status};

/// How long a seat waits while its stuck board is shuffled.
pub const STUCK_PENALTY: Millis = 3000;

/// A round, and the items earned in it.
#[derive(Debug)]
pub struct Racer {
    round: Round,
    seed: u64,
    earns_items: bool,
    items: Vec<Item>,
    earned: usize,
    hint: Option<Move>,
    resumes_at: Millis,
    /// The search under way, and the item that it is for.
    search: Option<(Search, Item)>,
    news: Vec<News>,
}

impl Racer {
    pub(super) fn new(deal: Board, seed: u64, earns_items: bool) -> Self {
        Self {
            round: Round::new(deal, Limits::default()),
            seed,
            earns_items,
            items: Vec::new(),
            earned: 0,
            hint: None,
            resumes_at: 0,
            search: None,
            news: Vec::new(),
        }
    }

    /// Its round, whose clock stands at the last act.
    pub fn round(&self) -> &Round {
        &self.round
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

    /// Whether a shuffle or a winning move is still being looked for.
    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Carries out `act`, once any search has been finished. A foul changes nothing else.
    pub(super) fn play(&mut self, at: Millis, act: Act) -> Result<(), Foul> {
        let item = match act {
            Act::Retire(_) => return Ok(()),
            Act::Pair(_) => None,
            Act::Use(Item::Attack(_)) => return Err(Foul::NoTarget),
            Act::Use(item) => Some(item),
            Act::Attack(attack, _) => Some(Item::Attack(attack)),
        };
        while self.step() {}
        if self.round.is_over() {
            return Err(Foul::NotRacing);
        } else if at < self.round.clock().max(self.resumes_at) {
            return Err(Foul::TooEarly);
        }
        if let Act::Pair(pair) = act {
            if !self.round.position().is_legal(pair) {
                self.round.position().link(pair).map_err(Foul::Refused)?;
            }
            self.round.run_clock_to(at);
            self.remove(pair);
        } else if let Some(item) = item {
            let slot = self.items.iter().position(|held| *held == item).ok_or(Foul::NoItem)?;
            self.items.remove(slot);
            self.round.run_clock_to(at);
            self.spend(item);
        }
        Ok(())
    }

    /// Repeats an entry of another round on this deal.
    pub(super) fn repeat(&mut self, Entry(at, command): Entry) -> Result<(), Denial> {
        self.round.run_clock_to(at);
        let event = self.round.apply(command)?;
        self.news.push(News::Played(event));
        Ok(())
    }

    fn command(&mut self, command: Command) {
        let event = self.round.apply(command).expect("a racer gives only legal commands");
        self.news.push(News::Played(event));
        self.hint = None;
    }

    fn remove(&mut self, pair: Move) {
        self.command(Command::Pair(pair));
        let is_earned = self.earns_items && self.round.combo().is_multiple_of(COMBO_PER_ITEM);
        if is_earned && self.items.len() < MAX_ITEMS && !self.round.is_over() {
            let item = Item::earned_after(self.earned, self.seed);
            self.earned += 1;
            self.items.push(item);
            self.news.push(News::Earned(item));
        }
        if matches!(self.round.status(), Status::Stuck | Status::Exploded) {
            self.resumes_at = self.round.clock().saturating_add(STUCK_PENALTY);
            self.news.push(News::Stuck);
            self.start_shuffle();
        }
    }

    fn spend(&mut self, item: Item) {
        self.news.push(News::Spent(item));
        match item {
            Item::Attack(_) => {}
            Item::Shuffle => self.start_shuffle(),
            // A win never waits for a search, so that it is known when its deed is heard.
            Item::FreePair
                if self.round.board().tile_count() == 2
                    && let [last] = self.round.position().moves()[..] =>
            {
                self.remove(last);
            }
            Item::Hint | Item::FreePair => {
                self.search = Some((Search::for_move(self.round.history()), item));
            }
        }
    }

    fn start_shuffle(&mut self) {
        let search = Search::for_shuffle(self.round.history(), self.shuffle_seed());
        self.search = Some((search, Item::Shuffle));
    }

    fn shuffle_seed(&self) -> u64 {
        self.seed.wrapping_add(self.round.log().len() as u64)
    }

    /// Does one slice of the search, and returns whether there is more to do.
    pub(super) fn step(&mut self) -> bool {
        let seed = self.shuffle_seed();
        let Some((search, item)) = &mut self.search else { return false };
        if let Some(remedy) = search.step(self.round.history(), seed) {
            let item = *item;
            self.search = None;
            self.take_remedy(remedy, item);
        }
        self.is_busy()
    }

    fn take_remedy(&mut self, Remedy { back, shuffled, first }: Remedy, item: Item) {
        if back > 0 {
            self.command(Command::Undo(back));
        }
        if let Some(board) = shuffled {
            self.command(Command::shuffle_to(&board));
        }
        match (item, first) {
            (Item::FreePair, Some(pair)) => {
                self.command(Command::Hint);
                self.remove(pair);
            }
            (Item::Hint, Some(pair)) => {
                self.command(Command::Hint);
                self.hint = Some(pair);
                self.news.push(News::Hinted(pair));
            }
            _ => {}
        }
    }
}
