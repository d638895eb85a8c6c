//! Boards that are piles on one floor, with a border and no walls. Their moves are kept up to date
//! in a fraction of the time that a scan takes.
//!
//! Everything above a pile is open, so nothing can block the middle leg of a link. Each tile has a
//! *reach*: the piles it can look over, the sky if it is on top, and the lane under the floor if it
//! is at the bottom. Two tiles are linked just when they touch or their reaches meet. A move changes
//! the reach of few tiles, and only those are tested again.

use std::ops::Range;

use super::generator::{MoveGenerator, Pushed, joint_load};
use crate::board::{Board, Cell, Kind, MAX_KINDS, Move, Pos, Shift};
use crate::link::{MAX_TURNS, clear_span};
use crate::solve::variation::TilePair;

const _: () = assert!(MAX_TURNS == 2, "a link is two reaches and one leg between them");

/// With more tiles of a kind, testing one against them all is slower than a scan.
const MOST_OF_A_KIND: usize = 16;

/// A reach is a mask: these two bits, and one for each pile, counted from the lane as in `Blocks`.
const SKY: u64 = 1 << 62;
const UNDER_FLOOR: u64 = 1 << 63;

/// A tile's place: its pile times `STRIDE`, plus its height.
type Spot = u16;
const STRIDE: u16 = 64;
const SPOTS: usize = 64 * STRIDE as usize;

#[derive(Clone, Copy)]
struct Tile {
    reach: u64,
    spot: Spot,
}

/// A tile that has gone, or is yet to be put down. It meets and touches nothing.
const LIFTED: Tile = Tile { reach: 0, spot: SPOTS as Spot - 1 };

/// What it takes to undo a move.
struct Played {
    piles: [usize; 2],
    first_lifted: usize,
    first_move_before: usize,
}

pub(super) struct Piles {
    shift: Shift,
    floor: i32,
    /// By id. The tiles of a kind have consecutive ids.
    tiles: Vec<Tile>,
    kinds: Vec<Kind>,
    ids_of_kind: [Range<u16>; MAX_KINDS],
    /// By spot. Those above a pile are out of date.
    ids: Box<[u16; SPOTS]>,
    heights: [u16; 64],
    /// By height, the piles that are taller. Bits past the lane are set too.
    levels: [u64; 64],
    /// The moves of every position on the path. The present one's begin at `first_move`.
    moves: Vec<TilePair>,
    first_move: usize,
    played: Vec<Played>,
    /// Every tile that a move on the path changed, as it was before.
    lifted: Vec<(u16, Tile)>,
    /// The spots whose tiles are to be put down.
    waiting: Vec<Spot>,
}

impl Piles {
    /// `None` unless the board is settled piles, with a border, no walls and few tiles of a kind.
    pub fn new(board: &Board) -> Option<Self> {
        let (shift, rows, cols) = (board.shift(), board.rows(), board.cols());
        let (count, floor) = match shift {
            Shift::Down => (cols, rows - 1),
            Shift::Up => (cols, 0),
            Shift::Right => (rows, cols - 1),
            Shift::Left => (rows, 0),
            _ => return None,
        };
        let has_wall = board.cells().any(|(_, cell)| cell == Cell::Wall);
        if has_wall || !board.border() || board.tile_count() > MOST_OF_A_KIND * MAX_KINDS {
            return None;
        }
        let mut piles = Self {
            shift,
            floor: floor as i32,
            tiles: vec![LIFTED; board.tile_count()],
            kinds: Vec::new(),
            ids_of_kind: [const { 0..0 }; MAX_KINDS],
            ids: Box::new([0; SPOTS]),
            heights: [0; 64],
            levels: [u64::MAX << (count + 2); 64],
            moves: Vec::new(),
            first_move: 0,
            played: Vec::new(),
            lifted: Vec::new(),
            waiting: Vec::new(),
        };
        let mut tiles: Vec<_> = board.tiles().map(|(pos, kind)| (kind, piles.spot(pos))).collect();
        tiles.sort_unstable();
        for (id, &(kind, spot)) in (0..).zip(&tiles) {
            let (ids_of_kind, (pile, height)) = (&mut piles.ids_of_kind[kind.index()], split(spot));
            *ids_of_kind = id - ids_of_kind.len() as u16..id + 1;
            piles.kinds.push(kind);
            piles.ids[usize::from(spot)] = id;
            piles.heights[pile] += 1;
            piles.levels[height] |= 1 << pile;
        }
        let is_settled = piles.levels.is_sorted_by(|below, above| above & !below == 0);
        if !is_settled
            || piles.ids_of_kind.iter().any(|ids_of_kind| ids_of_kind.len() > MOST_OF_A_KIND)
        {
            return None;
        }
        for (_, spot) in tiles {
            piles.put_down(spot);
        }
        Some(piles)
    }

    fn spot(&self, pos: Pos) -> Spot {
        let place = if self.shift.along_rows() { pos.col } else { pos.row };
        (self.shift.line_of(pos) + 1) as u16 * STRIDE + place.abs_diff(self.floor) as u16
    }

    fn pos(&self, spot: Spot) -> Pos {
        let (pile, height) = split(spot);
        let (line, place) = (pile as i32 - 1, (self.floor - height as i32).abs());
        if self.shift.along_rows() { Pos::new(line, place) } else { Pos::new(place, line) }
    }

    /// An array's `map` is not inlined without link-time optimisation, so the search avoids it.
    fn spots(&self, TilePair { ids: [a, b], .. }: TilePair) -> [Spot; 2] {
        [self.tiles[usize::from(a)].spot, self.tiles[usize::from(b)].spot]
    }

    /// The spot above the pile that `spot` is in.
    fn above_pile(&self, spot: Spot) -> Spot {
        spot - spot % STRIDE + self.heights[split(spot).0]
    }

    /// Removes the tile at `spot`, and lifts every other whose place or reach that changes.
    fn take(&mut self, spot: Spot) {
        let top = self.above_pile(spot) - 1;
        let (pile, level) = split(top);
        self.lift(spot);
        for to in spot..top {
            self.ids[usize::from(to)] = self.lift(to + 1);
            self.waiting.push(to);
        }
        self.heights[pile] -= 1;
        self.levels[level] ^= 1 << pile;
        if spot == top && level > 0 {
            self.reconsider(top - 1);
        }
        let valley = clear_span(self.levels[level], pile);
        for side in [valley.trailing_zeros().saturating_sub(1), valley.ilog2() + 1] {
            if usize::from(self.heights[side as usize % 64]) > level {
                self.reconsider(side as u16 * STRIDE + level as u16);
            }
        }
    }

    fn reconsider(&mut self, spot: Spot) {
        self.lift(spot);
        self.waiting.push(spot);
    }

    fn lift(&mut self, spot: Spot) -> u16 {
        let id = self.ids[usize::from(spot) % SPOTS];
        self.lifted.push((id, std::mem::replace(&mut self.tiles[usize::from(id)], LIFTED)));
        id
    }

    /// Gives the tile at `spot` its reach, and adds its moves with the tiles that are down already.
    fn put_down(&mut self, spot: Spot) {
        let (id, above_pile) = (self.ids[usize::from(spot) % SPOTS], self.above_pile(spot));
        if spot >= above_pile || self.tiles[usize::from(id)].spot != LIFTED.spot {
            return;
        }
        let (pile, height) = split(spot);
        let mut reach = clear_span(self.levels[height], pile);
        reach ^= if spot + 1 == above_pile { SKY } else { 1 << pile };
        reach |= if height == 0 { UNDER_FLOOR } else { 0 };
        let kind = self.kinds[usize::from(id)];
        for other in self.ids_of_kind[kind.index()].clone() {
            let tile = self.tiles[usize::from(other)];
            let gap = tile.spot.abs_diff(spot);
            #[expect(clippy::needless_bitwise_bool, reason = "one unpredictable branch, not three")]
            if (tile.reach & reach != 0) | (gap == 1) | (gap == STRIDE) {
                self.moves.push(TilePair { kind, ids: [other, id] });
            }
        }
        self.tiles[usize::from(id)] = Tile { reach, spot };
    }
}

impl MoveGenerator for Piles {
    type Pair = TilePair;

    fn list(&mut self, _: usize, pairs: &mut Vec<TilePair>) -> usize {
        pairs.extend_from_slice(&self.moves[self.first_move..]);
        pairs.len() / 2
    }

    fn tiles(&self, pair: TilePair) -> TilePair {
        pair
    }

    fn locate(&self, pair: TilePair) -> Move {
        let [a, b] = self.spots(pair);
        Move::new(self.pos(a), self.pos(b))
    }

    fn load(&self, pair: TilePair) -> i32 {
        let [a, b] = self.spots(pair);
        let above = |spot| i32::from(self.above_pile(spot) - 1 - spot);
        joint_load([above(a), above(b)], a.abs_diff(b) == 1)
    }

    fn push(&mut self, pair: TilePair) -> Pushed {
        let [a, b] = self.spots(pair);
        let is_quiet = self.load(pair) == 0;
        let (before, first_lifted) = (self.first_move..self.moves.len(), self.lifted.len());
        let piles = [split(a).0, split(b).0];
        self.played.push(Played { piles, first_lifted, first_move_before: before.start });
        // In one pile, taking the lower first would move the other.
        self.take(a.max(b));
        self.take(a.min(b));

        self.first_move = before.end;
        for index in before {
            let tiles = self.moves[index];
            if !self.spots(tiles).contains(&LIFTED.spot) {
                self.moves.push(tiles);
            }
        }
        while let Some(spot) = self.waiting.pop() {
            self.put_down(spot);
        }
        Pushed { is_quiet, work: 5 + self.lifted.len() - first_lifted }
    }

    fn pop(&mut self) {
        let Some(Played { piles, first_lifted, first_move_before }) = self.played.pop() else {
            return;
        };
        for (id, tile) in self.lifted.drain(first_lifted..).rev() {
            self.tiles[usize::from(id)] = tile;
            self.ids[usize::from(tile.spot) % SPOTS] = id;
        }
        for pile in piles {
            self.levels[usize::from(self.heights[pile])] |= 1 << pile;
            self.heights[pile] += 1;
        }
        self.moves.truncate(self.first_move);
        self.first_move = first_move_before;
    }
}

/// The pile and the height.
fn split(spot: Spot) -> (usize, usize) {
    (usize::from(spot / STRIDE) % 64, usize::from(spot % STRIDE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::positions;
    use crate::rules::{all_moves, play};
    use crate::solve::random::{Purpose, StableRng};
    use crate::solve::solver::generator::Scanned;

    /// Checks the moves and loads of the position reached, and returns each move for both generators.
    fn agree(piles: &mut Piles, scanned: &Scanned, board: &Board) -> Vec<(TilePair, Move)> {
        let unordered = |Move { from, to }| Move::new(from.min(to), from.max(to));
        let mut listed = Vec::new();
        piles.list(usize::MAX, &mut listed);
        let mut found: Vec<_> = listed.iter().map(|&c| (c, unordered(piles.locate(c)))).collect();
        found.sort_by_key(|&(_, pair)| pair);
        let mut expected: Vec<_> = all_moves(board).into_iter().map(unordered).collect();
        expected.sort();
        let pairs: Vec<_> = found.iter().map(|&(_, pair)| pair).collect();
        assert_eq!(pairs, expected, "{:?} {:?}", board.shift(), board.to_rows());
        for &(tiles, pair) in &found {
            assert_eq!(piles.load(tiles), scanned.load(pair));
        }
        found
    }

    #[test]
    fn moves_match_the_scan_as_they_are_played_and_taken_back() {
        let mut rng = StableRng::new(0, Purpose::Solving);
        let mut played = 0;
        for round in 0..400 {
            let shift = [Shift::Down, Shift::Up, Shift::Left, Shift::Right][round % 4];
            let (rows, cols) = [(60, 5), (5, 60)]
                .get(round / 4)
                .copied()
                .unwrap_or_else(|| (1 + rng.below(10), 1 + rng.below(14)));
            let kinds = rows * cols / 8 + 1 + rng.below(4);
            let mut cells: Vec<_> = positions(rows, cols).collect();
            rng.shuffle(&mut cells);
            let mut board = Board::empty(rows, cols, true, shift);
            for (index, &pos) in cells.iter().enumerate().skip(round / 8 % 2 * rows * cols / 3) {
                board.set(pos, Cell::Tile(Kind::new(index / 2 % kinds)));
            }
            board.settle(|_, _| {});
            let (mut piles, mut scanned) = (Piles::new(&board).unwrap(), Scanned::new(&board));
            let mut earlier = Vec::new();
            for _ in 0..2 * board.tile_count() {
                let choice = rng.pick(&agree(&mut piles, &scanned, &board));
                if let Some((tiles, pair)) = choice.filter(|_| rng.below(3) > 0) {
                    assert_eq!(piles.push(tiles).is_quiet, scanned.push(pair).is_quiet);
                    earlier.push(board.clone());
                    play(&mut board, pair).unwrap();
                    played += 1;
                } else if let Some(before) = earlier.pop() {
                    piles.pop();
                    scanned.pop();
                    board = before;
                }
            }
        }
        assert!(played > 10_000, "only {played} moves were played");
    }

    #[test]
    fn only_settled_piles_with_a_border_and_few_of_a_kind_are_taken() {
        let is_taken = |rows: &[&str], border, shift| {
            Piles::new(&Board::from_rows(rows, border, shift).unwrap()).is_some()
        };
        assert!(is_taken(&["A.", "BA"], true, Shift::Down));
        assert!(!is_taken(&["A.", "BA"], true, Shift::Up));
        assert!(!is_taken(&["A.", "BA"], false, Shift::Down));
        assert!(!is_taken(&["A.", "#A"], true, Shift::Down));
        assert!(!is_taken(&["AB", "BA"], true, Shift::OutY));
        assert!(!is_taken(&[&"A".repeat(MOST_OF_A_KIND + 2)], true, Shift::Down));
    }
}
