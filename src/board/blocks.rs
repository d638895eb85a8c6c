//! Bit masks of where a link cannot pass.

use super::pos::Pos;

/// One mask for every row and every column, the lane's included. A set bit blocks links.
///
/// Lines and bits are both counted from the lane, so row 0 is line 1 and column 0 is bit 1.
/// Everything past the lane is blocked, and so is the lane when the border is off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Blocks {
    pub rows: [u64; 64],
    pub cols: [u64; 64],
}

impl Blocks {
    /// The masks of an empty board.
    pub fn new(rows: usize, cols: usize, border: bool) -> Self {
        let open = |len: usize| if border { 0..len + 2 } else { 1..len + 1 };
        let masks = |lines: usize, len: usize| {
            let mut masks = [u64::MAX; 64];
            masks[open(lines)].fill(!((1 << open(len).end) - (1 << open(len).start)));
            masks
        };
        Self { rows: masks(rows, cols), cols: masks(cols, rows) }
    }

    /// The line, or the bit, of a row or column number. Up to two steps off the board are valid.
    pub fn place(number: i32) -> usize {
        (number + 1) as usize % 64
    }

    /// Whether a link may pass through `pos`, which can be anywhere.
    pub fn is_open(&self, pos: Pos) -> bool {
        let (row, col) = (pos.row.wrapping_add(1) as u32, pos.col.wrapping_add(1) as u32);
        (row | col) < 64 && self.rows[row as usize % 64] >> col & 1 == 0
    }

    /// Whether all four neighbours of `pos`, which must be on the board, block links.
    pub fn encloses(&self, pos: Pos) -> bool {
        let (row, col) = (Self::place(pos.row), Self::place(pos.col));
        (self.rows[row] >> pos.col) & (self.cols[col] >> pos.row) & 0b101 == 0b101
    }

    /// How many cells block the straight way from `from` to `to`, counting `to` but not `from`.
    pub fn count_after(&self, from: Pos, to: Pos) -> u32 {
        let (line, start, end) = if from.row == to.row {
            (self.rows[Self::place(from.row)], Self::place(from.col), Self::place(to.col))
        } else {
            (self.cols[Self::place(from.col)], Self::place(from.row), Self::place(to.row))
        };
        let cells = (2 << start.max(end)) - (1 << start.min(end)) - (1 << start);
        (line & cells).count_ones()
    }

    /// Opens `pos` if it was blocked, and blocks it if it was open.
    pub fn toggle(&mut self, pos: Pos) {
        let (row, col) = (Self::place(pos.row), Self::place(pos.col));
        self.rows[row] ^= 1 << col;
        self.cols[col] ^= 1 << row;
    }
}
