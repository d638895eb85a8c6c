//! A series of moves that can be taken back, for the fast depth-first searches.

use crate::board::{Board, Cell, Kind, Move, Pos};

/// A board and the moves that led to it. The board must suit the fast paths.
pub struct Variation {
    board: Board,
    hash: u64,
    played: Vec<Played>,
    /// Every slide so far: where the tile was, and where it went.
    slides: Vec<(Pos, Pos)>,
    /// By cell, an id that follows its tile as it slides.
    ids: Vec<u16>,
}

/// What it takes to undo a move.
struct Played {
    pair: Move,
    kind: Kind,
    slides_before: usize,
}

impl Variation {
    /// A variation with no moves yet.
    pub fn new(board: &Board) -> Self {
        let ids = (0..(board.rows() * board.cols()) as u16).collect();
        Self { board: board.clone(), hash: 1, played: Vec::new(), slides: Vec::new(), ids }
    }

    /// The position reached.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Tells apart the positions that can be reached from the start, by whatever order of moves.
    /// Tiles keep their order as they slide, so it is enough to hash which of them have gone.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The ids of two tiles: the cells they started in.
    pub fn ids(&self, pair: Move) -> [u16; 2] {
        [pair.from, pair.to].map(|pos| self.ids[self.board.index(pos)])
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
        self.hash ^= key(self.ids(pair));
        for &(from, to) in &self.slides[slides_before..] {
            self.ids.swap(self.board.index(from), self.board.index(to));
        }
        self.slides.len() - slides_before
    }

    /// Takes back the last move and returns it, if there is one.
    pub fn pop(&mut self) -> Option<Move> {
        let Played { pair, kind, slides_before } = self.played.pop()?;
        for (from, to) in self.slides.drain(slides_before..).rev() {
            self.board.slide(to, from);
            self.ids.swap(self.board.index(from), self.board.index(to));
        }
        self.board.set(pair.from, Cell::Tile(kind));
        self.board.set(pair.to, Cell::Tile(kind));
        self.hash ^= key(self.ids(pair));
        Some(pair)
    }
}

/// Two tiles of a kind, known by ids that do not change as they slide.
#[derive(Clone, Copy)]
pub(super) struct TilePair {
    pub kind: Kind,
    pub ids: [u16; 2],
}

impl TilePair {
    /// Removing the pair, or putting it back, XORs this into the position's hash.
    pub fn key(self) -> u64 {
        key(self.ids)
    }
}

/// The Zobrist key of two tiles. It is computed each time, so that no table has to be built.
fn key([a, b]: [u16; 2]) -> u64 {
    let mix = |x: u64, odd: u64| x.wrapping_mul(odd) ^ x.wrapping_mul(odd) >> 31;
    let of = |id| mix(mix(u64::from(id) + 1, 0x9E37_79B9_7F4A_7C15), 0xBF58_476D_1CE4_E5B9);
    of(a) ^ of(b)
}
