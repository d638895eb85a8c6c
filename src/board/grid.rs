//! The board in play: its cells and their marks.

use super::blocks::Blocks;
use super::cell::{Cell, Kind};
use super::mark::{self, Mark, Marks};
use super::pos::{Pos, positions};
use super::shift::Shift;

/// The most rows or columns. With its lane, a line then fits one 64-bit mask.
pub const MAX_SIDE: usize = 60;
/// The cells that are compared at once.
const WORD: usize = 8;

/// A board in play, with the rules that belong to it: the border, the shift and any marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    border: bool,
    shift: Shift,
    /// A byte for each cell, row after row, then a spare word so that a word can be read at any.
    codes: Vec<u8>,
    tiles: usize,
    blocks: Box<Blocks>,
    marks: Marks,
}

impl Board {
    /// A board with nothing on it. Each side must be from 1 to 60.
    #[doc(hidden)]
    pub fn empty(rows: usize, cols: usize, border: bool, shift: Shift) -> Self {
        assert!(Self::is_legal_size(rows, cols), "a board of {rows} by {cols}");
        let blocks = Box::new(Blocks::new(rows, cols, border));
        let codes = vec![Cell::Empty.code(); rows * cols + WORD];
        Self { rows, cols, border, shift, codes, tiles: 0, blocks, marks: Marks::default() }
    }

    fn is_legal_size(rows: usize, cols: usize) -> bool {
        (1..=MAX_SIDE).contains(&rows) && (1..=MAX_SIDE).contains(&cols)
    }

    /// Reads what [`Board::to_rows`] wrote, keeping each kind's number.
    #[doc(hidden)]
    pub fn from_rows(rows: &[impl AsRef<str>], border: bool, shift: Shift) -> Option<Self> {
        let cols = rows.first()?.as_ref().chars().count();
        let is_rectangle = rows.iter().all(|row| row.as_ref().chars().count() == cols);
        if !is_rectangle || !Self::is_legal_size(rows.len(), cols) {
            return None;
        }
        let mut board = Self::empty(rows.len(), cols, border, shift);
        let symbols = rows.iter().flat_map(|row| row.as_ref().chars());
        for (pos, symbol) in positions(rows.len(), cols).zip(symbols) {
            board.set(pos, Cell::from_symbol(symbol)?);
        }
        Some(board)
    }

    /// The board as text: `.` for empty, `#` for a wall and one letter per kind.
    pub fn to_rows(&self) -> Vec<String> {
        let text = |row: &[u8]| row.iter().map(|&code| Cell::from_code(code).symbol()).collect();
        self.codes.chunks(self.cols).take(self.rows).map(text).collect()
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether links may use the lane round the board.
    pub fn border(&self) -> bool {
        self.border
    }

    /// How tiles slide after each move.
    pub fn shift(&self) -> Shift {
        self.shift
    }

    /// The number of tiles left. At zero the board is won.
    pub fn tile_count(&self) -> usize {
        self.tiles
    }

    /// What is at `pos`, or `None` off the board.
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        let on_board = (pos.row as usize) < self.rows && (pos.col as usize) < self.cols;
        on_board.then(|| self.cell(pos))
    }

    /// The kind of the tile at `pos`, if there is one.
    #[doc(hidden)]
    pub fn kind_at(&self, pos: Pos) -> Option<Kind> {
        self.get(pos)?.kind()
    }

    /// Every position with its cell, row after row.
    #[doc(hidden)]
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> + Clone {
        positions(self.rows, self.cols).zip(self.codes.iter().copied().map(Cell::from_code))
    }

    /// Every tile, row after row.
    #[doc(hidden)]
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Kind)> + Clone {
        self.cells().filter_map(|(pos, cell)| Some((pos, cell.kind()?)))
    }

    /// Whether a link may pass through `pos`, which can be anywhere.
    #[doc(hidden)]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.blocks.is_open(pos)
    }

    /// Puts `cell` at `pos`, which must be on the board. Nothing slides, and a mark stays if it
    /// still fits.
    #[doc(hidden)]
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let index = self.index(pos);
        let old = Cell::from_code(std::mem::replace(&mut self.codes[index], cell.code()));
        self.tiles += usize::from(cell.kind().is_some());
        self.tiles -= usize::from(old.kind().is_some());
        if (old == Cell::Empty) != (cell == Cell::Empty) {
            self.blocks.toggle(pos);
        }
        if self.marks.get(index).is_some_and(|mark| !mark.fits(cell.into())) {
            self.set_mark(pos, None);
        }
    }

    /// Moves the tile at `from`, with its mark, to the empty cell `to`.
    pub(crate) fn slide(&mut self, from: Pos, to: Pos) {
        let (source, target) = (self.index(from), self.index(to));
        self.codes.swap(source, target);
        self.marks.swap(source, target);
        self.blocks.toggle(from);
        self.blocks.toggle(to);
    }

    /// A 64-bit hash of the cells, the marks and the fuse, for tables of positions. It is the same
    /// on every platform.
    pub(crate) fn digest(&self) -> u64 {
        let cells = self.codes.as_chunks::<WORD>().0.iter().map(|&word| u64::from_le_bytes(word));
        let add_mark = |word: u64, mark: &Option<Mark>| word << 3 | mark.map_or(7, |m| m as u64);
        let marks = self.marks.by_cell().chunks(21).map(|marks| marks.iter().fold(0, add_mark));
        let fuse = self.fuse().map_or(u64::MAX, u64::from);
        cells.chain(marks).fold(mix(fuse), |hash, word| mix(hash ^ word))
    }

    /// What blocks links.
    pub(crate) fn blocks(&self) -> &Blocks {
        &self.blocks
    }

    /// What is at `pos`, which must be on the board.
    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        Cell::from_code(self.codes[self.index(pos)])
    }

    /// The cells of one row.
    pub(crate) fn row(&self, row: usize) -> impl Fn(usize) -> Cell {
        let codes = &self.codes[row * self.cols..];
        |col| Cell::from_code(codes[col])
    }

    /// A mask of a row, with a bit set for each cell that is equal to one of its neighbours. Bits
    /// for cells on the board's edge, and past it, may be set as well.
    pub(crate) fn equal_neighbours(&self, row: usize) -> u64 {
        let (start, count) = (row * self.cols, self.cols.div_ceil(WORD));
        let words = |start: usize| &self.codes[start..].as_chunks::<WORD>().0[..count];
        let (here, left, right) = (words(start), words(start.saturating_sub(1)), words(start + 1));
        let above = words(if row > 0 { start - self.cols } else { start });
        let below = words(if row + 1 < self.rows { start + self.cols } else { start });
        (0..count).rev().fold(0, |mask, i| {
            mask << WORD | equal_bytes(here[i], [left[i], right[i], above[i], below[i]])
        })
    }

    /// Where `pos`, which must be on the board, comes in [`Board::cells`].
    pub(crate) fn index(&self, pos: Pos) -> usize {
        pos.row as usize * self.cols + pos.col as usize
    }
}

/// Marks and the fuse.
#[doc(hidden)]
impl Board {
    /// The mark at `pos`, if there is one.
    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        self.get(pos).and_then(|_| self.marks.get(self.index(pos)))
    }

    /// Every mark, row after row.
    pub fn marks(&self) -> impl Iterator<Item = (Pos, Mark)> {
        let pos = |index| Pos::new((index / self.cols) as i32, (index % self.cols) as i32);
        let by_cell = self.marks.by_cell().iter().enumerate();
        by_cell.filter_map(move |(index, mark)| mark.map(|mark| (pos(index), mark)))
    }

    /// Where `mark` is, row after row.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Pos> {
        let marks = self.marks().filter(move |&(_, other)| other == mark);
        marks.map(|(pos, _)| pos).take(self.count_of(mark))
    }

    /// Whether any mark is left.
    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// How many cells carry `mark`.
    pub fn count_of(&self, mark: Mark) -> usize {
        self.marks.count_of(mark)
    }

    /// The moves within which every bomb must be gone, while a bomb is left.
    pub fn fuse(&self) -> Option<u32> {
        self.marks.fuse()
    }

    /// The marks as text: a letter for each, and `.` for none.
    pub fn mark_rows(&self) -> Vec<String> {
        mark::write_rows(self.rows, self.cols, |pos| self.mark(pos))
    }

    /// This board with the marks that [`Board::mark_rows`] wrote. `None` if the rows are of another
    /// size, a letter is unknown or on the wrong sort of cell, or a bomb has no fuse.
    pub fn with_marks(mut self, rows: &[impl AsRef<str>], fuse: Option<u32>) -> Option<Self> {
        let is_whole = |row: &str| row.chars().count() == self.cols;
        if rows.len() != self.rows || !rows.iter().all(|row| is_whole(row.as_ref())) {
            return None;
        }
        let letters = rows.iter().flat_map(|row| row.as_ref().chars());
        for (pos, letter) in positions(self.rows, self.cols).zip(letters) {
            self.set_mark(pos, Mark::read(letter, self.cell(pos)).ok()?);
        }
        self.set_fuse(fuse);
        (self.count_of(Mark::Bomb) == 0 || fuse.is_some()).then_some(self)
    }

    /// Sets the mark at `pos`, which must be on the board, in a cell that the mark fits.
    pub(crate) fn set_mark(&mut self, pos: Pos, mark: Option<Mark>) {
        self.marks.set(self.index(pos), mark, self.rows * self.cols);
    }

    /// Sets the fuse, if there is a bomb for it.
    pub(crate) fn set_fuse(&mut self, fuse: Option<u32>) {
        self.marks.set_fuse(fuse);
    }
}

/// The mixing step of the `SplitMix64` generator: each bit of the result depends on all of `word`.
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

/// A bit for each byte of `word` that is the same in one of the `others`. All must be below 128.
fn equal_bytes(word: [u8; WORD], others: [[u8; WORD]; 4]) -> u64 {
    const TOP_BITS: u64 = 0x8080_8080_8080_8080;
    // Equal bytes XOR to zero, and only a zero leaves the top bit set when it is subtracted. The
    // multiplication then moves the eight top bits into one byte.
    let equal = |other| TOP_BITS - (u64::from_le_bytes(word) ^ u64::from_le_bytes(other));
    let any = others.into_iter().fold(0, |any, other| any | equal(other));
    (any & TOP_BITS).wrapping_mul(0x0002_0408_1020_4081) >> 56
}
