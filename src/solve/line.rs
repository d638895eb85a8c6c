//! A line of play that can be taken back, for depth-first searches.

use crate::board::{Board, Cell, Kind, Move, Pos};

/// A board and the moves that led to it.
pub struct Line {
    board: Board,
    hash: u64,
    played: Vec<Played>,
    /// Every slide so far: where the tile was, and where it went.
    slides: Vec<(Pos, Pos)>,
    /// By cell, a name that follows its tile as it slides.
    names: Vec<u16>,
}

/// What it takes to undo a move.
struct Played {
    pair: Move,
    kind: Kind,
    slides_before: usize,
}

impl Line {
    /// A line with no moves yet.
    pub fn new(board: &Board) -> Self {
        let names = (0..(board.rows() * board.cols()) as u16).collect();
        Self { board: board.clone(), hash: 1, played: Vec::new(), slides: Vec::new(), names }
    }

    /// The position reached.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Names the position among those that this line can reach, by whatever order of moves. Tiles
    /// keep their order as they slide, so which of them have gone is all that tells two apart.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Names the two tiles, wherever they have slid from.
    pub fn names(&self, pair: Move) -> [u16; 2] {
        [pair.from, pair.to].map(|pos| self.names[self.board.index(pos)])
    }

    /// The moves played.
    pub fn moves(&self) -> Vec<Move> {
        self.played.iter().map(|played| played.pair).collect()
    }

    /// Plays a legal move, and returns how many tiles slid.
    pub fn push(&mut self, pair: Move) -> usize {
        let kind = self.board.kind_at(pair.from).expect("a legal move");
        let slides_before = self.slides.len();
        let slid = |from, to| self.slides.push((from, to));
        self.board.set(pair.from, Cell::Empty);
        self.board.set(pair.to, Cell::Empty);
        if self.played.is_empty() {
            self.board.settle(slid);
        } else {
            self.board.settle_lines_of(pair, slid);
        }
        self.played.push(Played { pair, kind, slides_before });
        self.hash ^= key(self.names(pair));
        for &(from, to) in &self.slides[slides_before..] {
            self.names.swap(self.board.index(from), self.board.index(to));
        }
        self.slides.len() - slides_before
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn pop(&mut self) -> Option<Move> {
        let Played { pair, kind, slides_before } = self.played.pop()?;
        for (from, to) in self.slides.drain(slides_before..).rev() {
            self.board.slide(to, from);
            self.names.swap(self.board.index(from), self.board.index(to));
        }
        self.board.set(pair.from, Cell::Tile(kind));
        self.board.set(pair.to, Cell::Tile(kind));
        self.hash ^= key(self.names(pair));
        Some(pair)
    }
}

/// The Zobrist key of two tiles, mixed on the spot so that no table has to be built.
pub(super) fn key(names: [u16; 2]) -> u64 {
    let mix = |x: u64, odd: u64| x.wrapping_mul(odd) ^ x.wrapping_mul(odd) >> 31;
    let [a, b] = names
        .map(|name| mix(mix(u64::from(name) + 1, 0x9E37_79B9_7F4A_7C15), 0xBF58_476D_1CE4_E5B9));
    a ^ b
}
