//! The baseline solver: depth-first search with restarts, a table of dead positions and safe moves.
//!
//! It lists moves with our bit-mask scan, and has our incremental hash and undo.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use lianliankan::internal::board::MAX_KINDS;
use lianliankan::internal::link::scan;
use lianliankan::internal::solve::{Variation, luby};
use lianliankan::{Board, Move, Shift, Verdict};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

const POSITIONS: u64 = 200_000;
const POSITIONS_PER_RUN: u64 = 200;

/// The keys are hashes already.
#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().expect("a 64-bit key"));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct Search {
    variation: Variation,
    counts: [usize; MAX_KINDS],
    moves: Vec<Move>,
    dead: HashSet<u64, BuildHasherDefault<Unchanged>>,
    rng: ChaCha8Rng,
    positions_left: u64,
}

pub fn solve(board: &Board) -> Verdict {
    let mut search = Search {
        variation: Variation::new(board),
        counts: [0; MAX_KINDS],
        moves: Vec::new(),
        dead: HashSet::default(),
        rng: ChaCha8Rng::seed_from_u64(0),
        positions_left: 0,
    };
    board.tiles().for_each(|(_, kind)| search.counts[kind.index()] += 1);
    let (mut budget, mut run) = (POSITIONS, 0);
    while budget > 0 {
        search.positions_left = budget.min(POSITIONS_PER_RUN * luby(run));
        budget -= search.positions_left;
        run += 1;
        match search.wins() {
            Some(true) => return Verdict::Winnable(search.variation.moves()),
            Some(false) => return Verdict::Unwinnable,
            None => {}
        }
    }
    Verdict::Undecided
}

impl Search {
    /// `None` when the run is out of positions.
    fn wins(&mut self) -> Option<bool> {
        if self.variation.board().tile_count() == 0 {
            return Some(true);
        } else if self.dead.contains(&self.variation.hash()) {
            return Some(false);
        }
        self.positions_left = self.positions_left.checked_sub(1)?;
        let first = self.moves.len();
        self.list_moves();
        let mut outcome = Some(false);
        for index in first..self.moves.len() {
            let (pair, kind) = (self.moves[index], self.kind(self.moves[index]));
            self.variation.push(pair);
            self.counts[kind] -= 2;
            outcome = self.wins();
            if outcome == Some(true) {
                return outcome;
            }
            self.counts[kind] += 2;
            self.variation.pop();
            if outcome.is_none() {
                break;
            }
        }
        self.moves.truncate(first);
        self.dead.extend(outcome.map(|_| self.variation.hash()));
        outcome
    }

    /// Adds the moves in a random order, but with a safe one first: a move that lets its whole
    /// kind go at once. Where nothing slides that cannot lose, and no other is tried.
    fn list_moves(&mut self) {
        let first = self.moves.len();
        scan(self.variation.board(), usize::MAX, &mut self.moves, |_| true);
        self.moves[first..].shuffle(&mut self.rng);
        let moves = &self.moves[first..];
        let is_safe = |&pair: &Move| {
            let takes_the_rest = |&other: &Move| {
                let shares = |pos| pos == other.from || pos == other.to;
                self.kind(other) == self.kind(pair) && !shares(pair.from) && !shares(pair.to)
            };
            let count = self.counts[self.kind(pair)];
            count == 2 || count == 4 && moves.iter().any(takes_the_rest)
        };
        if let Some(safe) = moves.iter().position(is_safe) {
            self.moves.swap(first, first + safe);
            if self.variation.board().shift() == Shift::None {
                self.moves.truncate(first + 1);
            }
        }
    }

    fn kind(&self, pair: Move) -> usize {
        self.variation.board().kind_at(pair.from).expect("a legal move").index()
    }
}
