//! The solver for boards where nothing slides.
//!
//! There a removal never blocks a link, so the order of moves does not matter, only which tiles
//! are paired. The search plays greedily. When that sticks, it finds the pair to blame, guesses
//! that those two are not partners, and plays on from there.
//!
//! Both blame and proof come from a looser game, in which a tile may leave alone if it links to
//! the cell of any partner it is allowed, even one that has gone. Whatever clears the real game
//! clears that one, and greedy play decides it. The idea is from M. de Bondt, arXiv 2010.09014.

mod rules;

use std::collections::BTreeSet;
use std::ops::Range;

use rules::{Claim, Pair, RuleId, Rules};

use super::{Guide, Verdict};
use crate::board::{Blocks, Board, Heading, Kind, Move, Pos};
use crate::link::Sight;
use crate::solve::dice::{Dice, Purpose, luby};
use crate::solve::sliced::Meter;

/// The greedy games of the shortest run, after which the search starts again in another order.
const GAMES_PER_RUN: u64 = 8;
/// A run also ends at this many rules, which bounds memory.
const MOST_RULES: usize = 4096;
/// What a dead end adds to a kind's trouble, of which a quarter fades at each restart.
const TROUBLE: u32 = 16;
/// How many tiles are tried between two looks at the meter.
const BATCH: usize = 32;

struct Pairing<'a> {
    board: &'a Board,
    /// Where each tile is. Those of a kind have numbers in a row.
    cells: Vec<Pos>,
    rules: Rules,
    played: Vec<Pair>,
    /// The order in which this run tries the tiles.
    order: Vec<usize>,
    /// By a kind's first tile, how much guesses about the kind have had to do with dead ends.
    trouble: Vec<u32>,
    /// The tiles still on the board, in that order, and what blocks links between them.
    left: Vec<usize>,
    blocks: Blocks,
    /// By tile, whether a move has claimed it, so that it is no other tile's partner.
    is_taken: Vec<bool>,
    /// By tile, whether it touches one of its kind. If not, it cannot go while it is enclosed.
    touches_kin: Vec<bool>,
    meter: &'a Meter,
    until: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Game {
    Real,
    Loose,
}

pub(super) async fn search(board: &Board, guide: &Guide, meter: &Meter, until: u64) -> Verdict {
    let mut tiles = Vec::with_capacity(board.tile_count());
    board.tiles().for_each(|tile| tiles.push(tile));
    tiles.sort_by_key(|&(_, kind)| kind);
    let mut pairing = Pairing::new(board, &tiles, meter, until);
    meter.spend(5 * tiles.len()).await;
    if !guide.moves.is_empty() {
        pairing.guess_all(&guide.moves).await;
    }
    let mut dice = Dice::new(0, Purpose::Solving);
    let mut run = 0;
    while meter.spent() < until {
        if let Some(verdict) = pairing.run(GAMES_PER_RUN * luby(run)).await {
            return verdict;
        }
        pairing.start_again(&mut dice).await;
        run += 1;
    }
    Verdict::Undecided
}

impl<'a> Pairing<'a> {
    fn new(board: &'a Board, by_kind: &[(Pos, Kind)], meter: &'a Meter, until: u64) -> Self {
        let mut kin = Vec::with_capacity(by_kind.len());
        for group in by_kind.chunk_by(|a, b| a.1 == b.1) {
            let numbers = kin.len()..kin.len() + group.len();
            kin.resize(numbers.end, numbers);
        }
        let touches_kin = |&(pos, kind): &(Pos, Kind)| {
            Heading::ALL.iter().any(|&heading| board.kind_at(pos.step(heading)) == Some(kind))
        };
        Self {
            touches_kin: by_kind.iter().map(touches_kin).collect(),
            board,
            cells: by_kind.iter().map(|&(pos, _)| pos).collect(),
            rules: Rules::new(kin),
            played: Vec::with_capacity(by_kind.len() / 2),
            order: (0..by_kind.len()).collect(),
            trouble: vec![0; by_kind.len()],
            left: Vec::with_capacity(by_kind.len()),
            blocks: board.blocks().clone(),
            is_taken: vec![false; by_kind.len()],
            meter,
            until,
        }
    }

    /// Guesses that each of `moves` is right, if both its tiles are still there.
    async fn guess_all(&mut self, moves: &[Move]) {
        let board = self.board;
        let mut numbers = vec![0; board.rows() * board.cols()];
        for (number, &pos) in self.cells.iter().enumerate() {
            numbers[board.index(pos)] = number;
        }
        for &Move { from, to } in moves {
            if board.kind_at(from).is_some_and(|kind| board.kind_at(to) == Some(kind)) {
                let pair = (numbers[board.index(from)], numbers[board.index(to)]);
                self.rules.guess(Claim { pair, are_partners: true });
            }
            self.meter.spend(10).await;
        }
    }

    async fn run(&mut self, games: u64) -> Option<Verdict> {
        for _ in 0..games {
            self.meter.spend(10 + self.cells.len() / 2).await;
            self.replay();
            self.play_greedily(Game::Real).await;
            if self.left.is_empty() {
                let to_move = |&(a, b): &Pair| Move::new(self.cells[a], self.cells[b]);
                return Some(Verdict::Winnable(self.played.iter().map(to_move).collect()));
            }
            let blamed = self.blame().await;
            if self.meter.spent() >= self.until || self.rules.len() >= MOST_RULES {
                break;
            } else if let Some(pair) = blamed {
                self.rules.guess(Claim { pair, are_partners: false });
            } else {
                let mut guesses = self.guesses_to_blame().await;
                for &guess in &guesses {
                    let (tile, _) = self.rules.pair(guess);
                    self.trouble[self.rules.kin(tile).start] += TROUBLE;
                }
                let Some(latest) = guesses.pop() else { return Some(Verdict::Unwinnable) };
                self.meter.spend(20 + self.rules.len()).await;
                self.rules.overturn(latest, guesses);
            }
        }
        None
    }

    /// Drops every guess and changes the order of play. The last game and what is proven stay.
    async fn start_again(&mut self, dice: &mut Dice) {
        self.meter.spend(3 * self.cells.len() + self.rules.len()).await;
        self.rules.keep_proven(MOST_RULES / 2);
        dice.shuffle(&mut self.order);
        self.trouble.iter_mut().for_each(|trouble| *trouble = *trouble * 3 / 4);
    }

    /// Starts again, with those moves of the last game that are still allowed and linked.
    fn replay(&mut self) {
        self.blocks.clone_from(self.board.blocks());
        self.is_taken.fill(false);
        let mut played = std::mem::take(&mut self.played);
        let mut is_unchanged = true;
        played.retain(|&(a, b)| {
            let is_linked = || self.sight(a).reaches(&self.blocks, self.cells[b]);
            let stands = self.rules.against((a, b)).is_none() && (is_unchanged || is_linked());
            if stands {
                self.take((a, b));
            }
            is_unchanged &= stands;
            stands
        });
        self.played = played;
        self.left.clear();
        self.left.extend(self.order.iter().filter(|&&tile| !self.is_taken[tile]));
    }

    fn take(&mut self, (a, b): Pair) {
        for tile in [a, b] {
            self.is_taken[tile] = true;
            self.blocks.toggle(self.cells[tile]);
        }
    }

    /// Removes tiles as it meets them, until none can go or the work runs out.
    async fn play_greedily(&mut self, game: Game) {
        while self.meter.spent() < self.until {
            let before = self.left.len();
            for first in (0..before).step_by(BATCH) {
                let work = self.try_batch(first, game);
                self.meter.spend(work).await;
            }
            // Most tiles stay or go by chance, so this is faster with no branch than `retain`.
            let mut kept = 0;
            for place in 0..before {
                let tile = self.left[place];
                self.left[kept] = tile;
                kept += usize::from(!self.blocks.is_open(self.cells[tile]));
            }
            self.left.truncate(kept);
            if kept == before {
                return;
            }
        }
    }

    /// Removes those that can go of the tiles from place `first` in `left`. Returns the work.
    fn try_batch(&mut self, first: usize, game: Game) -> usize {
        let mut work = 0;
        for place in first..self.left.len().min(first + BATCH) {
            let tile = self.left[place];
            work += 1;
            let is_enclosed = self.blocks.encloses(self.cells[tile]);
            if self.is_taken[tile] || (is_enclosed && !self.touches_kin[tile]) {
                continue;
            }
            let Range { start, end } = self.rules.kin(tile);
            // In the real game a link serves both tiles, so only one of them need look for it.
            let start = if game == Game::Real { tile + 1 } else { start };
            let sight = self.sight(tile);
            let partner = (start..end).find(|&other| {
                other != tile && !self.is_taken[other] && self.can_pair(&sight, (tile, other))
            });
            work += partner.unwrap_or(end) - start;
            match partner {
                Some(other) if game == Game::Real => {
                    self.take((tile, other));
                    self.played.push((tile, other));
                }
                Some(_) => self.blocks.toggle(self.cells[tile]),
                None => {}
            }
        }
        work
    }

    /// A move to blame for a stuck game, unless the looser game is lost whatever was played.
    ///
    /// It forgives one move after another, letting the tiles left link to those cells, until the
    /// looser game is won. No tile has to be put back for this, since each can leave as it did.
    /// Late moves and untroubled kinds come first, since they are the cheapest to change.
    async fn blame(&mut self) -> Option<Pair> {
        let mut suspects = self.played.clone();
        suspects.reverse();
        suspects.sort_by_key(|&(tile, _)| self.trouble[self.rules.kin(tile).start]);
        for (a, b) in suspects {
            (self.is_taken[a], self.is_taken[b]) = (false, false);
            let kin = self.rules.kin(a);
            let is_helped = |tile: usize| {
                let sight = self.sight(tile);
                self.can_pair(&sight, (tile, a)) || self.can_pair(&sight, (tile, b))
            };
            let is_left = |&tile: &usize| !self.blocks.is_open(self.cells[tile]);
            let helps = kin.clone().filter(is_left).any(is_helped);
            self.meter.spend(2 * kin.len()).await;
            if helps {
                self.play_greedily(Game::Loose).await;
                if self.left.is_empty() {
                    return Some((a, b));
                }
            }
        }
        None
    }

    /// The guesses that stop the looser game, in order: while they hold, no tile left can be the
    /// first of them to go.
    async fn guesses_to_blame(&self) -> Vec<RuleId> {
        let mut rules = BTreeSet::new();
        for &tile in &self.left {
            let sight = self.sight(tile);
            let is_linked =
                |&other: &usize| other != tile && sight.reaches(&self.blocks, self.cells[other]);
            let linked = self.rules.kin(tile).filter(is_linked);
            rules.extend(linked.filter_map(|other| self.rules.against((tile, other))));
            self.meter.spend(2 + self.rules.kin(tile).len()).await;
        }
        let mut guesses = BTreeSet::<RuleId>::new();
        for id in rules {
            guesses.extend(self.rules.guesses(id));
            self.meter.spend(5 + 3 * self.rules.guesses(id).len()).await;
        }
        guesses.into_iter().collect()
    }

    /// Whether a tile, which has this `sight`, links to the cell of another and may pair with it.
    #[inline]
    fn can_pair(&self, sight: &Sight, (tile, other): Pair) -> bool {
        sight.reaches(&self.blocks, self.cells[other])
            && self.rules.against((tile, other)).is_none()
    }

    #[inline]
    fn sight(&self, tile: usize) -> Sight {
        Sight::new(&self.blocks, self.cells[tile])
    }
}
