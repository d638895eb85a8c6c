//! The fast solver for boards where nothing slides.
//!
//! There a removal never blocks a link, so the order of moves does not matter, only which tiles
//! are paired. The search plays greedily. When that sticks, it finds the pair to blame, guesses
//! that those two are not partners, and plays on from there.
//!
//! Both blame and proof come from a relaxed game, in which a tile may leave alone if it links to
//! the cell of any partner it is allowed, even one that has gone. Whatever clears the real game
//! clears that one, and greedy play decides it. The idea is from M. de Bondt, arXiv 2010.09014.

mod constraints;

use std::collections::BTreeSet;
use std::ops::Range;

use super::guide::Guide;
use super::verdict::Verdict;
use crate::board::{Blocks, Board, Heading, Kind, Move, Pos};
use crate::link::Sight;
use crate::solve::random::{Purpose, StableRng, luby};
use crate::solve::sliced::Meter;
use constraints::{Claim, ConstraintId, Constraints, Pair};

/// The greedy games of the shortest run, after which the search starts again in another order.
const GAMES_PER_RUN: u64 = 8;
/// A run also ends at this many constraints, which bounds memory.
const MOST_CONSTRAINTS: usize = 4096;
/// What a dead end adds to a kind's count of conflicts. Each restart forgets a quarter of it.
const CONFLICT_WEIGHT: u32 = 16;
/// How many tiles are tried between two looks at the meter.
const BATCH: usize = 32;

struct Pairing<'a> {
    board: &'a Board,
    /// Where each tile is. A kind's numbers are consecutive.
    cells: Vec<Pos>,
    constraints: Constraints,
    played: Vec<Pair>,
    /// The order in which this run tries the tiles.
    order: Vec<usize>,
    /// By a kind's first tile, how often guesses about that kind have led to dead ends.
    conflicts: Vec<u32>,
    /// The tiles still on the board, in that order, and what blocks links between them.
    left: Vec<usize>,
    blocks: Blocks,
    /// By tile, whether a move has claimed it, so that it is no other tile's partner.
    is_taken: Vec<bool>,
    /// By tile, whether it touches one of its kind. If not, it cannot go while it is enclosed.
    touches_equal: Vec<bool>,
    meter: &'a Meter,
    until: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Game {
    Real,
    Relaxed,
}

pub(super) async fn search(board: &Board, guide: &Guide, meter: &Meter, until: u64) -> Verdict {
    let mut tiles = Vec::with_capacity(board.tile_count());
    // `extend` is slower here, since the iterator is nested.
    board.tiles().for_each(|tile| tiles.push(tile));
    tiles.sort_by_key(|&(_, kind)| kind);
    let mut pairing = Pairing::new(board, &tiles, meter, until);
    meter.spend(5 * tiles.len()).await;
    if !guide.moves.is_empty() {
        pairing.guess_all(&guide.moves).await;
    }
    let mut rng = StableRng::new(0, Purpose::Solving);
    let mut run = 0;
    while meter.spent() < until {
        if let Some(verdict) = pairing.run(GAMES_PER_RUN * luby(run)).await {
            return verdict;
        }
        pairing.restart(&mut rng).await;
        run += 1;
    }
    Verdict::Undecided
}

impl<'a> Pairing<'a> {
    fn new(board: &'a Board, by_kind: &[(Pos, Kind)], meter: &'a Meter, until: u64) -> Self {
        let mut same_kind = Vec::with_capacity(by_kind.len());
        for group in by_kind.chunk_by(|a, b| a.1 == b.1) {
            let numbers = same_kind.len()..same_kind.len() + group.len();
            same_kind.resize(numbers.end, numbers);
        }
        let touches_equal = |&(pos, kind): &(Pos, Kind)| {
            Heading::ALL.iter().any(|&heading| board.kind_at(pos.step(heading)) == Some(kind))
        };
        Self {
            touches_equal: by_kind.iter().map(touches_equal).collect(),
            board,
            cells: by_kind.iter().map(|&(pos, _)| pos).collect(),
            constraints: Constraints::new(same_kind),
            played: Vec::with_capacity(by_kind.len() / 2),
            order: (0..by_kind.len()).collect(),
            conflicts: vec![0; by_kind.len()],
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
                self.constraints.guess(Claim { pair, are_partners: true });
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
            if self.meter.spent() >= self.until || self.constraints.len() >= MOST_CONSTRAINTS {
                break;
            } else if let Some(pair) = blamed {
                self.constraints.guess(Claim { pair, are_partners: false });
            } else {
                let mut guesses = self.guesses_to_blame().await;
                for &guess in &guesses {
                    let (tile, _) = self.constraints.pair(guess);
                    self.conflicts[self.constraints.same_kind(tile).start] += CONFLICT_WEIGHT;
                }
                let Some(latest) = guesses.pop() else { return Some(Verdict::Unwinnable) };
                self.meter.spend(20 + self.constraints.len()).await;
                self.constraints.overturn(latest, guesses);
            }
        }
        None
    }

    /// Drops every guess and changes the order of play. The last game and what is proven stay.
    async fn restart(&mut self, rng: &mut StableRng) {
        self.meter.spend(3 * self.cells.len() + self.constraints.len()).await;
        self.constraints.keep_proven(MOST_CONSTRAINTS / 2);
        rng.shuffle(&mut self.order);
        for conflicts in &mut self.conflicts {
            *conflicts = *conflicts * 3 / 4;
        }
    }

    /// Starts again, with those moves of the last game that are still allowed and linked.
    fn replay(&mut self) {
        self.blocks.clone_from(self.board.blocks());
        self.is_taken.fill(false);
        let mut played = std::mem::take(&mut self.played);
        let mut is_unchanged = true;
        played.retain(|&(a, b)| {
            let is_linked = || self.sight(a).reaches(&self.blocks, self.cells[b]);
            let stands =
                self.constraints.against((a, b)).is_none() && (is_unchanged || is_linked());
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
            if self.is_taken[tile] || (is_enclosed && !self.touches_equal[tile]) {
                continue;
            }
            let Range { start, end } = self.constraints.same_kind(tile);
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

    /// A move to blame for a stuck game, unless the relaxed game is lost whatever was played.
    ///
    /// One move after another is relaxed, so that the tiles left may link to its two cells. The
    /// move with which the relaxed game is won gets the blame. No tile has to be put back for this.
    ///
    /// Late moves and kinds with few conflicts come first, since they are the cheapest to change.
    async fn blame(&mut self) -> Option<Pair> {
        let mut suspects = self.played.clone();
        suspects.reverse();
        suspects.sort_by_key(|&(tile, _)| self.conflicts[self.constraints.same_kind(tile).start]);
        for (a, b) in suspects {
            (self.is_taken[a], self.is_taken[b]) = (false, false);
            let same_kind = self.constraints.same_kind(a);
            let is_helped = |tile: usize| {
                let sight = self.sight(tile);
                self.can_pair(&sight, (tile, a)) || self.can_pair(&sight, (tile, b))
            };
            let is_left = |&tile: &usize| !self.blocks.is_open(self.cells[tile]);
            let helps = same_kind.clone().filter(is_left).any(is_helped);
            self.meter.spend(2 * same_kind.len()).await;
            if helps {
                self.play_greedily(Game::Relaxed).await;
                if self.left.is_empty() {
                    return Some((a, b));
                }
            }
        }
        None
    }

    /// The guesses that keep the relaxed game stuck, oldest first: each forbids a link that one of
    /// the tiles left could otherwise use.
    async fn guesses_to_blame(&self) -> Vec<ConstraintId> {
        let mut constraints = BTreeSet::new();
        for &tile in &self.left {
            let sight = self.sight(tile);
            let is_linked =
                |&other: &usize| other != tile && sight.reaches(&self.blocks, self.cells[other]);
            let linked = self.constraints.same_kind(tile).filter(is_linked);
            constraints.extend(linked.filter_map(|other| self.constraints.against((tile, other))));
            self.meter.spend(2 + self.constraints.same_kind(tile).len()).await;
        }
        let mut guesses = BTreeSet::<ConstraintId>::new();
        for id in constraints {
            guesses.extend(self.constraints.guesses(id));
            self.meter.spend(5 + 3 * self.constraints.guesses(id).len()).await;
        }
        guesses.into_iter().collect()
    }

    /// Whether a tile, which has this `sight`, links to the cell of another and may pair with it.
    #[expect(clippy::inline_always, reason = "as a call it slows the whole search by a tenth")]
    #[inline(always)]
    fn can_pair(&self, sight: &Sight, (tile, other): Pair) -> bool {
        sight.reaches(&self.blocks, self.cells[other])
            && self.constraints.against((tile, other)).is_none()
    }

    fn sight(&self, tile: usize) -> Sight {
        Sight::new(&self.blocks, self.cells[tile])
    }
}
