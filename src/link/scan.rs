//! Every legal move at once, by bit masks.
//!
//! The test of a pair is that of [`super::sight`], but with tables of the lines blocked between any
//! two places, so it is four ANDs. Whether a pair is linked, or a tile has another partner, cannot
//! be predicted, so no loop here branches on it. Nor does any store's address wait for a link
//! test, since that would hold up the loads after it: the answers are gathered in a mask.

use super::sight::bits;
use crate::board::{Board, MAX_KINDS, MAX_SIDE, Move, Pos};

/// In place of a tile's index.
const NONE: u16 = u16::MAX;
/// The pairs whose answers fit in one mask.
const BATCH: usize = 64;

/// The exposed tiles, the rows and the columns that [`all_moves`] has room for on the stack.
const FEW_TILES: usize = 96;
const FEW_ROWS: usize = 8;
const FEW_COLS: usize = 18;

/// Two tiles, by index.
type Pair = (u16, u16);

/// Lists moves, keeping its memory from one board to the next.
#[derive(Default)]
pub struct Scanner {
    tiles: Vec<Tile>,
    queue: Vec<Pair>,
    tables: Vec<u64>,
}

/// The memory that one scan works in.
struct Room<'a> {
    tiles: &'a mut [Tile],
    /// A ring of the pairs to test.
    queue: &'a mut [Pair],
    /// One for columns and one for rows. See [`blocked_between`].
    tables: &'a mut [u64],
    /// The sides that the tables cover, which may be more than the board's.
    rows: usize,
    cols: usize,
}

/// A tile that could move.
#[derive(Clone, Copy, Default)]
struct Tile {
    /// What it sees along its column and its row.
    rows: u64,
    cols: u64,
    row: u8,
    col: u8,
    /// Where the entries for its row and its column begin in the tables.
    row_entries: u16,
    col_entries: u16,
    /// The one before it of its kind.
    earlier: u16,
}

/// Every legal move, each pair once, in no particular order.
pub fn all_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::with_capacity(BATCH);
    let mut exposed = [0; MAX_SIDE];
    let count = find_exposed(board, &mut exposed);
    // On a small board, three allocations would take a sixth of the time.
    if count <= FEW_TILES && board.rows() <= FEW_ROWS && board.cols() <= FEW_COLS {
        let room = Room {
            tiles: &mut [Tile::default(); FEW_TILES],
            queue: &mut [(0, 0); ring_length(FEW_TILES)],
            tables: &mut [0; triangle(FEW_ROWS) + triangle(FEW_COLS)],
            rows: FEW_ROWS,
            cols: FEW_COLS,
        };
        room.scan(board, &exposed, usize::MAX, &mut moves);
    } else {
        Scanner::default().room(board, count).scan(board, &exposed, usize::MAX, &mut moves);
    }
    moves
}

impl Scanner {
    /// Adds the legal moves to `moves`, and may stop early once that holds `enough`. Returns the
    /// number of tiles and pairs tested.
    pub fn scan(&mut self, board: &Board, enough: usize, moves: &mut Vec<Move>) -> usize {
        let mut exposed = [0; MAX_SIDE];
        let count = find_exposed(board, &mut exposed);
        count + self.room(board, count).scan(board, &exposed, enough, moves)
    }

    fn room(&mut self, board: &Board, tiles: usize) -> Room<'_> {
        self.tiles.resize(self.tiles.len().max(tiles), Tile::default());
        self.queue.resize(self.queue.len().max(ring_length(tiles)), (0, 0));
        let (rows, cols) = (board.rows(), board.cols());
        self.tables.resize(triangle(rows) + triangle(cols), 0);
        Room {
            tiles: &mut self.tiles,
            queue: &mut self.queue,
            tables: &mut self.tables,
            rows,
            cols,
        }
    }
}

impl Room<'_> {
    /// Tests the pairs among the `exposed` tiles, and returns how many it tested.
    #[expect(clippy::inline_always, reason = "fixed lengths spare `all_moves` its bounds checks")]
    #[inline(always)]
    fn scan(self, board: &Board, exposed: &[u64], enough: usize, moves: &mut Vec<Move>) -> usize {
        let Self { tiles, queue, tables, rows, cols } = self;
        let blocks = board.blocks();
        let (col_table, row_table) = tables.split_at_mut(triangle(cols));
        blocked_between(&blocks.cols[1..=cols], col_table);
        blocked_between(&blocks.rows[1..=rows], row_table);
        let mut queued = gather(board, &exposed[..board.rows()], tiles, queue);

        // A tested pair queues its later tile with the next one back, until their kind runs out.
        let (mut tested, wrap) = (0, queue.len() - 1);
        while tested < queued && moves.len() < enough {
            let (end, mut linked) = (tested + BATCH, 0);
            while tested < queued && tested < end {
                let (first, second) = queue[tested & wrap];
                let (a, b) = (&tiles[usize::from(first)], &tiles[usize::from(second)]);
                queue[queued & wrap] = (a.earlier, second);
                queued += usize::from(a.earlier != NONE);
                // Of the two ways round, the right one is the greater.
                let cols = entry(a.col_entries, b.col).max(entry(b.col_entries, a.col));
                let rows = entry(b.row_entries, a.row);
                let by_row = a.rows & b.rows & !col_table[cols];
                let by_col = a.cols & b.cols & !row_table[rows];
                linked = 2 * linked + u64::from(by_row | by_col != 0);
                tested += 1;
            }
            for age in bits(linked) {
                let (a, b) = queue[(tested - 1 - age) & wrap];
                moves.push(Move::new(tiles[usize::from(a)].pos(), tiles[usize::from(b)].pos()));
            }
        }
        tested
    }
}

/// Marks in each row the blocks that are next to an open cell or an equal one, since no other can
/// move, and counts them.
fn find_exposed(board: &Board, exposed: &mut [u64; MAX_SIDE]) -> usize {
    let lines = &board.blocks().rows;
    let (mut count, on_board) = (0, (1 << board.cols()) - 1);
    for (row, exposed) in exposed[..board.rows()].iter_mut().enumerate() {
        let (up, line, down) = (lines[row], lines[row + 1], lines[row + 2]);
        let enclosed = (up & down) >> 1 & line & line >> 2;
        let touching = if enclosed & on_board == 0 { 0 } else { board.equal_neighbours(row) };
        *exposed = line >> 1 & (!enclosed | touching) & on_board;
        count += exposed.count_ones() as usize;
    }
    count
}

/// Lists the exposed tiles, and queues each with the one before it of its kind. Returns the number
/// of pairs.
#[inline(never)] // Its inner loop needs every register.
fn gather(board: &Board, exposed: &[u64], tiles: &mut [Tile], queue: &mut [Pair]) -> usize {
    let mut latest = [NONE; MAX_KINDS];
    let mut columns = board.blocks().cols;
    let (mut index, mut queued) = (0, 0);
    for (row, (&exposed, &line)) in exposed.iter().zip(&board.blocks().rows[1..]).enumerate() {
        let (mut line, cell) = (line, board.row(row));
        for col in bits(exposed) {
            let rows = pass(&mut columns[(col + 1) % 64], 2 << row);
            let cols = pass(&mut line, 2 << col);
            let Some(kind) = cell(col).kind() else { continue };
            let earlier = std::mem::replace(&mut latest[kind.index()], index as u16);
            let (row_entries, col_entries) = (triangle(row) as u16, triangle(col) as u16);
            let (row, col) = (row as u8, col as u8);
            tiles[index] = Tile { rows, cols, row, col, row_entries, col_entries, earlier };
            queue[queued] = (earlier, index as u16);
            queued += usize::from(earlier != NONE);
            index += 1;
        }
    }
    queued
}

/// What the cell at `bit` sees along `line`, whose bits up to there are then set.
///
/// Every block that is next to an open cell is passed in turn, so the clear bits still below this
/// one all adjoin it, and only the upper end has to be found.
#[inline]
fn pass(line: &mut u64, bit: u64) -> u64 {
    let (open, beyond) = (!*line ^ bit, *line & (bit << 1).wrapping_neg());
    *line |= bit - 1;
    open & (beyond - 1)
}

impl Tile {
    fn pos(&self) -> Pos {
        Pos::new(self.row.into(), self.col.into())
    }
}

/// For every two of `lines`, the crossing lines that are blocked strictly between them. The entry
/// for two is at `triangle(last) + first`.
#[inline]
fn blocked_between(lines: &[u64], table: &mut [u64]) {
    for last in 0..lines.len() {
        table[triangle(last) + last] = 0;
        let mut blocked = 0;
        for first in (0..last).rev() {
            table[triangle(last) + first] = blocked;
            blocked |= lines[first];
        }
    }
}

fn entry(entries_of_last: u16, first: u8) -> usize {
    usize::from(entries_of_last) + usize::from(first)
}

/// A ring holds a pair for each tile, and the batch being tested.
const fn ring_length(tiles: usize) -> usize {
    (tiles + BATCH).next_power_of_two()
}

const fn triangle(side: usize) -> usize {
    side * (side + 1) / 2
}
