//! Every linked pair at once, by bit masks.
//!
//! The test of a pair is that of [`super::sight`], but with tables of the lines blocked between any
//! two places, so it is four ANDs. The processor cannot predict whether a pair is linked, so the
//! loops here do not branch on it. They gather the answers in a mask, and read it after each batch.

use std::cell::RefCell;

use super::path::MAX_TURNS;
use super::sight::bits;
use crate::board::{Board, MAX_KINDS, MAX_SIDE, Move, Pos};

const _: () = assert!(MAX_TURNS == 2, "a link is tested as three legs");

/// In place of a tile's index.
const NONE: u16 = u16::MAX;
/// The pairs whose answers fit in one mask.
const BATCH: usize = 64;

/// A power of two, so that an index is kept in bounds by a mask and not a branch.
const TILES: usize = (MAX_SIDE * MAX_SIDE + BATCH).next_power_of_two();

/// Two tiles, by index.
type Pair = (u16, u16);
/// A mask for every two lines: see [`blocked_between`].
type Table = [[u64; 64]; 64];

/// The memory that scans work in.
struct Workspace {
    tiles: [Tile; TILES],
    /// A ring of the pairs to test: one for each tile at most, and the batch being tested.
    queue: [Pair; TILES],
    col_table: Table,
    row_table: Table,
}

thread_local! {
    /// On a small board, clearing new memory would take a tenth of the time.
    static WORKSPACE: RefCell<Box<Workspace>> = RefCell::new(Box::new(Workspace {
        tiles: [Tile::default(); TILES],
        queue: [(0, 0); TILES],
        col_table: [[0; 64]; 64],
        row_table: [[0; 64]; 64],
    }));
}

/// A tile that could move.
#[derive(Clone, Copy, Default)]
struct Tile {
    /// What it sees along its column and its row.
    rows: u64,
    cols: u64,
    row: u8,
    col: u8,
    /// The index of the previous tile of its kind.
    earlier: u16,
}

/// Adds the linked pairs of equal tiles that are `wanted` to `moves`, each once and in no particular
/// order. May stop early once that holds `enough`. Returns the number of tiles and pairs tested.
pub fn scan(
    board: &Board,
    enough: usize,
    moves: &mut Vec<Move>,
    wanted: impl Fn(Move) -> bool,
) -> usize {
    WORKSPACE.with_borrow_mut(|workspace| {
        let blocks = board.blocks();
        blocked_between(&blocks.cols[1..=board.cols()], &mut workspace.col_table);
        blocked_between(&blocks.rows[1..=board.rows()], &mut workspace.row_table);
        let (tiles, queued) = workspace.gather(board);
        tiles + workspace.test_pairs(queued, enough, moves, wanted)
    })
}

impl Workspace {
    /// Lists the exposed tiles, and queues each with the one before it of its kind. Returns the
    /// numbers of tiles and of pairs.
    #[inline(never)] // Its inner loop needs every register.
    fn gather(&mut self, board: &Board) -> (usize, usize) {
        let mut exposed = [0; MAX_SIDE];
        find_exposed(board, &mut exposed);
        let mut latest = [NONE; MAX_KINDS];
        let mut columns = board.blocks().cols;
        let (mut index, mut queued) = (0, 0);
        for (row, &exposed) in exposed[..board.rows()].iter().enumerate() {
            let (mut line, cell) = (board.blocks().rows[row + 1], board.row(row));
            for col in bits(exposed) {
                let rows = look_along(&mut columns[(col + 1) % 64], 2 << row);
                let cols = look_along(&mut line, 2 << col);
                let Some(kind) = cell(col).kind() else { continue };
                let earlier = std::mem::replace(&mut latest[kind.index()], index as u16);
                let (row, col) = (row as u8, col as u8);
                self.tiles[index % TILES] = Tile { rows, cols, row, col, earlier };
                self.queue[queued % TILES] = (earlier, index as u16);
                queued += usize::from(earlier != NONE);
                index += 1;
            }
        }
        (index, queued)
    }

    /// Tests the `queued` pairs, and returns how many it tested. After a pair (a, b) it queues the
    /// tile before a with b, so that b meets every earlier tile of its kind.
    fn test_pairs(
        &mut self,
        mut queued: usize,
        enough: usize,
        moves: &mut Vec<Move>,
        wanted: impl Fn(Move) -> bool,
    ) -> usize {
        let Self { tiles, queue, col_table, row_table } = self;
        let tile = |index: u16| &tiles[usize::from(index) % TILES];
        let mut tested = 0;
        while tested < queued && moves.len() < enough {
            let (end, mut linked) = (tested + BATCH, 0);
            while tested < queued && tested < end {
                let (first, second) = queue[tested % TILES];
                let (a, b) = (tile(first), tile(second));
                queue[queued % TILES] = (a.earlier, second);
                queued += usize::from(a.earlier != NONE);
                let (left, right) = (a.col.min(b.col), a.col.max(b.col));
                let by_row = a.rows & b.rows & !entry(col_table, left, right);
                let by_col = a.cols & b.cols & !entry(row_table, a.row, b.row);
                linked = 2 * linked + u64::from(by_row | by_col != 0);
                tested += 1;
            }
            for age in bits(linked) {
                let (a, b) = queue[(tested - 1 - age) % TILES];
                let pair = Move::new(tile(a).pos(), tile(b).pos());
                if wanted(pair) {
                    moves.push(pair);
                }
            }
        }
        tested
    }
}

/// Marks in each row the blocks that are next to an open cell or an equal one, since no other can
/// move.
fn find_exposed(board: &Board, exposed: &mut [u64; MAX_SIDE]) {
    let (lines, on_board) = (&board.blocks().rows, (1 << board.cols()) - 1);
    for (row, exposed) in exposed[..board.rows()].iter_mut().enumerate() {
        let (up, line, down) = (lines[row], lines[row + 1], lines[row + 2]);
        let enclosed = (up & down) >> 1 & line & line >> 2;
        let touching = if enclosed & on_board == 0 { 0 } else { board.equal_neighbours(row) };
        *exposed = line >> 1 & (!enclosed | touching) & on_board;
    }
}

/// What the cell at `bit` sees along `line`. The bits below it are then set, to mark them as done.
///
/// This is called in order for every block that is next to an open cell. So the clear bits still
/// below this one all adjoin it, and only the upper end has to be found.
fn look_along(line: &mut u64, bit: u64) -> u64 {
    let (open, beyond) = (!*line ^ bit, *line & (bit << 1).wrapping_neg());
    *line |= bit - 1;
    open & (beyond - 1)
}

impl Tile {
    fn pos(&self) -> Pos {
        Pos::new(self.row.into(), self.col.into())
    }
}

/// For every two of `lines`, the crossing lines that are blocked strictly between them. Entries
/// with nothing between them are never written, so stay zero.
fn blocked_between(lines: &[u64], table: &mut Table) {
    for last in 2..lines.len() {
        let [before, entries] =
            table.get_disjoint_mut([last - 1, last]).expect("two different lines");
        for first in 0..last - 1 {
            entries[first] = before[first] | lines[last - 1];
        }
    }
}

fn entry(table: &Table, first: u8, last: u8) -> u64 {
    table[usize::from(last) % 64][usize::from(first) % 64]
}
