//! Every legal move at once, by bit masks.
//!
//! The test of a pair is that of [`super::sight`], but with a table of the lines open between any
//! two places, so it is four ANDs. Whether a pair is linked, or a tile has another partner, cannot
//! be predicted, so no loop here branches on it: each writes its item, and then counts it or not.

use super::sight::{bits, run};
use crate::board::{Board, MAX_KINDS, Move, Pos};

/// In place of a tile's index.
const NONE: u16 = u16::MAX;

/// Lists moves, keeping its memory from one board to the next.
#[derive(Default)]
pub struct Scanner {
    tiles: Vec<Tile>,
    /// The pairs of the next round, as indices of tiles.
    pairs: Vec<(u16, u16)>,
    /// Tables of open lines. See [`open_between`].
    open: Vec<u64>,
}

/// A tile that could move.
#[derive(Clone, Copy, Default)]
struct Tile {
    /// What it sees along its column and its row.
    rows: u64,
    cols: u64,
    row: u8,
    col: u8,
    /// The one before it of its kind.
    earlier: u16,
}

/// Every legal move, each pair once, in no particular order.
pub fn all_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    Scanner::default().scan(board, usize::MAX, &mut moves);
    moves
}

impl Scanner {
    /// Adds the legal moves to `moves`, and may stop early once that holds `enough`. Returns the
    /// number of tiles and pairs tested.
    pub fn scan(&mut self, board: &Board, enough: usize, moves: &mut Vec<Move>) -> usize {
        let (rows, cols, blocks) = (board.rows(), board.cols(), board.blocks());
        let (mut tested, mut count) = self.gather(board);
        self.open.resize(triangle(cols) + triangle(rows), 0);
        let (open_rows, open_cols) = self.open.split_at_mut(triangle(cols));
        open_between(&blocks.cols[1..=cols], open_rows);
        open_between(&blocks.rows[1..=rows], open_cols);

        // In round n, each tile meets the nth before it of its kind.
        let (tiles, pairs) = (&self.tiles[..], &mut self.pairs[..]);
        while count > 0 && moves.len() < enough {
            let (mut found, mut kept) = (moves.len(), 0);
            moves.resize(found + count, Move::new(Pos::default(), Pos::default()));
            for place in 0..count {
                let (first, second) = pairs[place];
                let (a, b) = (&tiles[usize::from(first)], &tiles[usize::from(second)]);
                let by_row = a.rows & b.rows & open_rows[entry(a.col.min(b.col), a.col.max(b.col))];
                let by_col = a.cols & b.cols & open_cols[entry(a.row, b.row)];
                moves[found] = Move::new(a.pos(), b.pos());
                found += usize::from(by_row | by_col != 0);
                pairs[kept] = (a.earlier, second);
                kept += usize::from(a.earlier != NONE);
            }
            moves.truncate(found);
            tested += std::mem::replace(&mut count, kept);
        }
        tested
    }

    /// Lists the tiles that are next to an open cell or an equal tile, since no other can move.
    /// Pairs each with the one before it of its kind, and returns the numbers of tiles and pairs.
    fn gather(&mut self, board: &Board) -> (usize, usize) {
        let blocks = board.blocks();
        self.tiles.resize(board.tile_count(), Tile::default());
        self.pairs.resize(board.tile_count(), (NONE, NONE));
        let (tiles, pairs) = (&mut self.tiles[..], &mut self.pairs[..]);
        let mut latest = [NONE; MAX_KINDS];
        let (mut index, mut count, mut above) = (0, 0, 0);
        for row in 0..board.rows() {
            let (line, cell) = (blocks.rows[row + 1], board.row(row));
            let enclosed = (blocks.rows[row] & blocks.rows[row + 2]) >> 1 & line & line >> 2;
            let (right, below) = board.equal_neighbours(row);
            let touching = right | right << 1 | below | std::mem::replace(&mut above, below);
            for col in bits(line >> 1 & (!enclosed | touching) & ((1 << board.cols()) - 1)) {
                let Some(kind) = cell(col).kind() else { continue };
                let earlier = std::mem::replace(&mut latest[kind.index()], index as u16);
                let (rows, cols) = (run(blocks.cols[(col + 1) % 64], row + 1), run(line, col + 1));
                tiles[index] = Tile { rows, cols, row: row as u8, col: col as u8, earlier };
                pairs[count] = (earlier, index as u16);
                count += usize::from(earlier != NONE);
                index += 1;
            }
        }
        (index, count)
    }
}

impl Tile {
    fn pos(&self) -> Pos {
        Pos::new(self.row.into(), self.col.into())
    }
}

/// For every two of `lines`, the crossing lines that are open strictly between them.
fn open_between(lines: &[u64], table: &mut [u64]) {
    for last in 0..lines.len() {
        let entries = &mut table[triangle(last)..][..=last];
        entries[last] = u64::MAX;
        let mut open = u64::MAX;
        for (entry, line) in entries.iter_mut().zip(&lines[..last]).rev() {
            *entry = open;
            open &= !line;
        }
    }
}

/// Where two lines, the lesser first, come in a table.
fn entry(first: u8, last: u8) -> usize {
    triangle(last.into()) + usize::from(first)
}

fn triangle(side: usize) -> usize {
    side * (side + 1) / 2
}
