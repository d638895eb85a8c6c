//! Move generators for the sliding solver, and the one that suits all of its boards.

use crate::board::{Board, Move};
use crate::link::scan;
use crate::solve::variation::{TilePair, Variation};

/// A position whose moves can be listed, played and taken back. A `Pair` is one of its legal moves.
pub(super) trait MoveGenerator {
    type Pair: Copy;

    /// Adds the legal moves, and may stop early once there are `enough`. Returns the work that took.
    fn list(&mut self, enough: usize, pairs: &mut Vec<Self::Pair>) -> usize;
    fn tiles(&self, pair: Self::Pair) -> TilePair;
    /// Where the pair's tiles are now.
    fn locate(&self, pair: Self::Pair) -> Move;
    /// See [`joint_load`].
    fn load(&self, pair: Self::Pair) -> i32;
    fn push(&mut self, pair: Self::Pair) -> Pushed;
    fn pop(&mut self);
}

/// The greater of two tiles' loads: the tiles piled on each. The top two of one pile have none.
pub fn joint_load([a, b]: [i32; 2], is_stacked: bool) -> i32 {
    if a + b == 1 && is_stacked { 0 } else { a.max(b) }
}

/// What playing a move did.
pub struct Pushed {
    /// Whether nothing slid.
    pub is_quiet: bool,
    /// The work of playing it and of taking it back.
    pub work: usize,
}

/// Any board, scanned afresh in each position.
pub struct Scanned {
    variation: Variation,
}

impl Scanned {
    pub fn new(board: &Board) -> Self {
        Self { variation: Variation::new(board) }
    }
}

impl MoveGenerator for Scanned {
    type Pair = Move;

    fn list(&mut self, enough: usize, pairs: &mut Vec<Move>) -> usize {
        let board = self.variation.board();
        10 + board.rows() * board.cols() / 12 + scan(board, enough, pairs, |_| true) / 2
    }

    fn tiles(&self, pair: Move) -> TilePair {
        let kind = self.variation.board().cell(pair.from).kind().expect("a legal move");
        TilePair { kind, ids: self.variation.ids(pair) }
    }

    fn locate(&self, pair: Move) -> Move {
        pair
    }

    fn load(&self, Move { from, to }: Move) -> i32 {
        let board = self.variation.board();
        let is_one_line = board.shift().line_of(from) == board.shift().line_of(to);
        joint_load([board.load(from), board.load(to)], is_one_line && from.distance(to) == 1)
    }

    fn push(&mut self, pair: Move) -> Pushed {
        let slides = self.variation.push(pair);
        Pushed { is_quiet: slides == 0, work: 15 + 2 * slides }
    }

    fn pop(&mut self) {
        self.variation.pop();
    }
}
