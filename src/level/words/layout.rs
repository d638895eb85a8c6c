//! The shape of a word board, and where its pairs go.
//!
//! **This file is frozen**, like the dealer: a list and a seed give one board in every release.
//!
//! With one pair of each kind and nothing sliding, a move only ever opens lines. So a board that
//! can be cleared in one order can never be lost.

use super::faces::{Words, kind_for};
use crate::board::{Board, Cell, Kind, Move, Shape, Shift, Slot};
use crate::rules::all_moves;
use crate::solve::{Dealt, Purpose, StableRng};

/// With fewer pairs than this, a board may be too small to keep three quarters of them apart.
const FEWEST_KEPT_APART: usize = 8;
/// A move between neighbours is drawn this many times less often than any other.
const APART_WEIGHT: usize = 4;

/// A narrow rectangle, so that upright on a phone each tile is wide enough for a word. Cells that
/// are left over are taken from its corners.
pub fn shape(pairs: usize) -> Shape {
    let rows = match pairs {
        0..=1 => 1,
        2..=5 => 2,
        6..=15 => 3,
        16..=24 => 4,
        _ => 5,
    };
    let cols = (2 * pairs).div_ceil(rows);
    let mut shape = Shape::rectangle(rows, cols, Shift::None);
    let cells = rows * cols;
    for corner in [cells - 1, cols - 1, cells - cols, 0].into_iter().take(cells - 2 * pairs) {
        shape.slots[corner] = Slot::Empty;
    }
    shape
}

/// Deals `words` onto their [`shape`]. At least a quarter of the pairs can be linked at once, and
/// at most a quarter touch.
pub fn deal(words: &Words, seed: u64) -> Dealt {
    // The boards of a list share a seed, and must not share a layout.
    let rng = &mut StableRng::for_part(seed, Purpose::Dealing, words.digest() as u32);
    let count = words.pairs().len();
    let mut board = shape(count).fill(|| Kind::new(0));
    let solution = loop {
        let moves = clear(board.clone(), count.div_ceil(4), rng);
        let touching = moves.iter().filter(|pair| touches(**pair)).count();
        if count < FEWEST_KEPT_APART || touching <= count / 4 {
            break moves;
        }
    };
    let mut order: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut order);
    for (pair, index) in solution.iter().zip(order) {
        let tile = Cell::Tile(kind_for(index, rng.below(2) == 1));
        board.set(pair.from, tile);
        board.set(pair.to, tile);
    }
    Dealt { board, solution }
}

/// Clears a board on which all tiles match. The first `open` moves are all legal from the start.
fn clear(mut board: Board, open: usize, rng: &mut StableRng) -> Vec<Move> {
    let mut choices = weighted_moves(&board);
    let mut moves = Vec::new();
    while let Some(pair) = rng.pick(&choices) {
        board.set(pair.from, Cell::Empty);
        board.set(pair.to, Cell::Empty);
        moves.push(pair);
        if moves.len() < open {
            choices.retain(|it| board.kind_at(it.from).and(board.kind_at(it.to)).is_some());
        } else {
            choices = weighted_moves(&board);
        }
    }
    moves
}

/// The legal moves in reading order, each as many times as its weight.
fn weighted_moves(board: &Board) -> Vec<Move> {
    let ordered = |Move { from, to }| Move::new(from.min(to), from.max(to));
    let mut moves: Vec<Move> = all_moves(board).into_iter().map(ordered).collect();
    moves.sort_unstable();
    let weighted = |pair| std::iter::repeat_n(pair, if touches(pair) { 1 } else { APART_WEIGHT });
    moves.into_iter().flat_map(weighted).collect()
}

fn touches(pair: Move) -> bool {
    pair.from.distance(pair.to) == 1
}
