//! The bit-mask test of one pair.
//!
//! Any link is three legs, of which the outer two may have no length. Each tile sees along its
//! column to some rows; the tiles are linked if a row that both see is open between them. The
//! same goes with rows and columns exchanged.

use super::path::MAX_TURNS;
use crate::board::{Blocks, Board, Move, Pos};

const _: () = assert!(MAX_TURNS == 2, "a link is tested as three legs");

/// What a cell sees in straight lines, itself included, as bits in the manner of [`Blocks`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Sight {
    /// The rows it sees along its column.
    pub rows: u64,
    /// The columns it sees along its row.
    pub cols: u64,
    pub pos: Pos,
}

impl Sight {
    pub fn new(blocks: &Blocks, pos: Pos) -> Self {
        let (row, col) = (Blocks::place(pos.row), Blocks::place(pos.col));
        Self {
            rows: clear_span(blocks.cols[col], row),
            cols: clear_span(blocks.rows[row], col),
            pos,
        }
    }

    /// Whether a path of at most two turns leads to the cell `to`.
    pub fn reaches(&self, blocks: &Blocks, to: Pos) -> bool {
        self.meets(blocks, &Self::new(blocks, to))
    }

    pub fn meets(&self, blocks: &Blocks, other: &Self) -> bool {
        self.rows_to(blocks, other).next().is_some() || self.cols_to(blocks, other).next().is_some()
    }

    /// The rows that can carry the middle leg.
    fn rows_to(&self, blocks: &Blocks, other: &Self) -> impl Iterator<Item = i32> {
        open_lines(&blocks.rows, self.rows & other.rows, self.pos.col, other.pos.col)
    }

    /// The columns that can carry the middle leg.
    fn cols_to(&self, blocks: &Blocks, other: &Self) -> impl Iterator<Item = i32> {
        open_lines(&blocks.cols, self.cols & other.cols, self.pos.row, other.pos.row)
    }
}

/// `bit`, and the clear bits of `line` that adjoin it on both sides.
pub(crate) fn clear_span(line: u64, bit: usize) -> u64 {
    let above = line & (!1 << bit);
    let below = line & ((1 << bit) - 1);
    let first = (below << 1 | 1).ilog2();
    (above & above.wrapping_neg()) - (1 << first)
}

/// The numbers of those `candidates` among `lines` that are open strictly between `a` and `b`.
fn open_lines(lines: &[u64; 64], candidates: u64, a: i32, b: i32) -> impl Iterator<Item = i32> {
    let between = ((1 << Blocks::place(a.max(b))) - 1) & (!1 << Blocks::place(a.min(b)));
    bits(candidates)
        .filter(move |&line| lines[line % 64] & between == 0)
        .map(|line| line as i32 - 1)
}

/// The places of the set bits, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Whether a path of at most two turns joins two different cells of the board, whatever they hold.
pub fn is_linked(board: &Board, from: Pos, to: Pos) -> bool {
    Sight::new(board.blocks(), from).reaches(board.blocks(), to)
}

/// The turns and the length of the best link.
pub(crate) fn measure(board: &Board, Move { from, to }: Move) -> Option<(u32, u32)> {
    let blocks = board.blocks();
    let (a, b) = (Sight::new(blocks, from), Sight::new(blocks, to));
    let by_rows = a.rows_to(blocks, &b).map(|row| [[row, from.col], [row, to.col]]);
    let by_cols = a.cols_to(blocks, &b).map(|col| [[from.row, col], [to.row, col]]);
    let cost = |[first, second]: [Pos; 2]| {
        if first == second {
            return (0, from.distance(to));
        }
        let turns = u32::from(first != from) + u32::from(second != to);
        (turns, from.distance(first) + first.distance(second) + second.distance(to))
    };
    by_rows.chain(by_cols).map(|corners| cost(corners.map(Pos::from))).min()
}
