//! What the search for sliding tiles needs of a position, and the way that suits every board.

use crate::board::{Board, Kind, Move};
use crate::link::scan;
use crate::solve::line::{Line, key};

/// Two tiles of a kind, wherever they have slid to.
#[derive(Clone, Copy)]
pub struct Couple {
    pub kind: Kind,
    pub names: [u16; 2],
}

impl Couple {
    /// What its going does to the hash of a position.
    pub fn key(self) -> u64 {
        key(self.names)
    }
}

/// A position whose moves can be listed, played and taken back. A `Pair` is one of its legal moves.
pub trait Track {
    type Pair: Copy;

    /// Adds the legal moves, and may stop early once there are `enough`. Returns the work that took.
    fn list(&mut self, enough: usize, pairs: &mut Vec<Self::Pair>) -> usize;
    fn couple(&self, pair: Self::Pair) -> Couple;
    fn locate(&self, pair: Self::Pair) -> Move;
    /// See [`joint_load`].
    fn load(&self, pair: Self::Pair) -> i32;
    fn push(&mut self, pair: Self::Pair) -> Pushed;
    fn pop(&mut self);
}

/// How many tiles rest on the more laden of two, or none if they are the top two of one pile.
#[inline]
pub fn joint_load([a, b]: [i32; 2], is_stacked: bool) -> i32 {
    if a + b == 1 && is_stacked { 0 } else { a.max(b) }
}

/// What playing a move did.
pub struct Pushed {
    /// Whether nothing slid.
    pub is_quiet: bool,
    /// With the work of taking it back.
    pub work: usize,
}

/// Any board, scanned afresh in each position.
pub struct Scanned {
    line: Line,
}

impl Scanned {
    pub fn new(board: &Board) -> Self {
        Self { line: Line::new(board) }
    }
}

impl Track for Scanned {
    type Pair = Move;

    fn list(&mut self, enough: usize, pairs: &mut Vec<Move>) -> usize {
        let board = self.line.board();
        10 + board.rows() * board.cols() / 12 + scan(board, enough, pairs) / 2
    }

    #[inline]
    fn couple(&self, pair: Move) -> Couple {
        let kind = self.line.board().cell(pair.from).kind().expect("a legal move");
        Couple { kind, names: self.line.names(pair) }
    }

    fn locate(&self, pair: Move) -> Move {
        pair
    }

    #[inline]
    fn load(&self, Move { from, to }: Move) -> i32 {
        let board = self.line.board();
        let is_one_line = board.shift().line_of(from) == board.shift().line_of(to);
        joint_load([board.load(from), board.load(to)], is_one_line && from.distance(to) == 1)
    }

    fn push(&mut self, pair: Move) -> Pushed {
        let slides = self.line.push(pair);
        Pushed { is_quiet: slides == 0, work: 15 + 2 * slides }
    }

    fn pop(&mut self) {
        self.line.pop();
    }
}
