//! Games of uniformly random legal moves. Deals depend on every draw and charge in this file.
//!
//! A move is found by drawing equal pairs until one is linked. That is quicker than listing the
//! moves, far quicker on a large board, and does not depend on the order of any scan.

use super::random::StableRng;
use super::sliced::Meter;
use crate::board::{Board, Kind, MAX_KINDS, Move, Pos};
use crate::rules::{Effect, Position, matches};

/// How many pairs are drawn between two looks at the meter.
const BATCH: usize = 32;

/// A tile, followed as it slides.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub start: Pos,
    pub pos: Pos,
    pub kind: Kind,
}

/// A game that only goes forwards. Tiles are known by number, and a kind's numbers are consecutive.
#[derive(Clone)]
pub(super) struct Playout {
    pub position: Position,
    pub tiles: Vec<Tile>,
    /// The numbers of the tiles still on the board, in order.
    pub left: Vec<u16>,
    pub moves: Vec<Move>,
    /// By cell, the number of the tile that is there, or was there last.
    numbers: Vec<u16>,
    counts: [u16; MAX_KINDS],
}

impl Playout {
    pub fn new(board: Board) -> Self {
        let mut tiles: Vec<_> =
            board.tiles().map(|(pos, kind)| Tile { start: pos, pos, kind }).collect();
        tiles.sort_by_key(|tile| tile.kind);
        let mut numbers = vec![0; board.rows() * board.cols()];
        let mut counts = [0; MAX_KINDS];
        for (number, tile) in tiles.iter().enumerate() {
            numbers[board.index(tile.pos)] = number as u16;
            counts[tile.kind.index()] += 1;
        }
        let (left, moves) = ((0..tiles.len() as u16).collect(), Vec::new());
        Self { position: Position::new(board), tiles, left, moves, numbers, counts }
    }

    pub fn tile(&self, number: u16) -> Tile {
        self.tiles[usize::from(number)]
    }

    /// The tile now at `pos`.
    pub fn tile_at(&self, pos: Pos) -> Tile {
        self.tile(self.number_at(pos))
    }

    /// The number of the tile now at `pos`.
    pub fn number_at(&self, pos: Pos) -> u16 {
        self.numbers[self.position.board().index(pos)]
    }

    /// How many kinds are left.
    pub fn kind_count(&self) -> usize {
        self.counts.iter().filter(|&&count| count > 0).count()
    }

    /// Plays a legal move, and returns the work that took.
    pub fn play(&mut self, pair: Move) -> usize {
        self.play_watching(pair, |_| {})
    }

    /// [`Playout::play`], which also tells `watch` what the move does.
    pub fn play_watching(&mut self, pair: Move, mut watch: impl FnMut(Effect)) -> usize {
        for pos in [pair.from, pair.to] {
            let number = self.number_at(pos);
            self.counts[self.tile(number).kind.index()] -= 1;
            self.left.remove(self.left.partition_point(|&other| other < number));
        }
        let mut work = 12 + self.left.len() / 256;
        let cols = self.position.board().cols();
        let index = |pos: Pos| pos.row as usize * cols + pos.col as usize;
        self.position.advance(pair, |effect| {
            watch(effect);
            if let Effect::Slid(from, to) = effect {
                let number = self.numbers[index(from)];
                self.numbers[index(to)] = number;
                self.tiles[usize::from(number)].pos = to;
                work += 1;
            }
        });
        self.moves.push(pair);
        work
    }

    /// Plays at random until no move is left or the meter reaches `until`. Says whether it won.
    pub async fn play_out(&mut self, rng: &mut StableRng, meter: &Meter, until: u64) -> bool {
        while meter.spent() < until {
            let Some(pair) = self.random_move(rng, meter).await else { break };
            meter.spend(self.play(pair)).await;
        }
        self.left.is_empty()
    }

    /// A legal move, each as likely as any other.
    pub async fn random_move(&self, rng: &mut StableRng, meter: &Meter) -> Option<Move> {
        // Equal tiles are close together in `left`, so a pair is drawn as a place and a small gap.
        let places = self.left.len().checked_sub(1)?;
        let gaps = usize::from(self.counts.iter().fold(1, |most, &count| most.max(count))) - 1;
        for _ in 0..(places * gaps).div_ceil(BATCH) {
            let mut draws = 0;
            let found = (0..BATCH).find_map(|_| {
                draws += 1;
                let (place, gap) = rng.two_below(places, gaps);
                self.move_between(place, place + gap + 1)
            });
            meter.spend(draws * 2).await;
            if found.is_some() {
                return found;
            }
        }
        // So many misses mean few moves or none, and only a full list can tell which.
        let mut legal = Vec::new();
        for place in 0..places {
            legal.extend((1..=gaps).filter_map(|gap| self.move_between(place, place + gap)));
            meter.spend(gaps).await;
        }
        rng.pick(&legal)
    }

    /// The move that takes the tiles at two places in `left`, if it is legal.
    #[inline]
    pub fn move_between(&self, first: usize, second: usize) -> Option<Move> {
        let (from, to) = (self.tile(self.left[first]), self.tile(*self.left.get(second)?));
        (matches(from.kind, to.kind) && self.position.can_join(from.pos, to.pos))
            .then_some(Move::new(from.pos, to.pos))
    }
}
