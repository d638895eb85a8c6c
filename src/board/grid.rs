//! The board in play: its cells, and how they settle.

use super::{Blocks, Cell, Kind, MAX_SIDE, Move, Pos, Shift, positions};

/// A board in play, with the two rules that belong to it: the border and the shift.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    border: bool,
    shift: Shift,
    cells: Vec<Cell>,
    tiles: usize,
    blocks: Box<Blocks>,
}

impl Board {
    /// A board with nothing on it. Each side must be from 1 to 60.
    #[doc(hidden)]
    pub fn empty(rows: usize, cols: usize, border: bool, shift: Shift) -> Self {
        assert!(Self::is_legal_size(rows, cols), "a board of {rows} by {cols}");
        let blocks = Box::new(Blocks::new(rows, cols, border));
        let cells = vec![Cell::Empty; rows * cols];
        Self { rows, cols, border, shift, cells, tiles: 0, blocks }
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
        self.cells.chunks(self.cols).map(|row| row.iter().map(|c| c.symbol()).collect()).collect()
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
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        let on_board = (pos.row as usize) < self.rows && (pos.col as usize) < self.cols;
        on_board.then(|| self.cells[self.index(pos)])
    }

    /// The kind of the tile at `pos`, if there is one.
    #[doc(hidden)]
    #[inline]
    pub fn kind_at(&self, pos: Pos) -> Option<Kind> {
        self.get(pos)?.kind()
    }

    /// Every position with its cell, row after row.
    #[doc(hidden)]
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> + Clone {
        positions(self.rows, self.cols).zip(self.cells.iter().copied())
    }

    /// Every tile, row after row.
    #[doc(hidden)]
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Kind)> + Clone {
        self.cells().filter_map(|(pos, cell)| Some((pos, cell.kind()?)))
    }

    /// Whether a link may pass through `pos`, which can be anywhere.
    #[doc(hidden)]
    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.blocks.is_open(pos)
    }

    /// Puts `cell` at `pos`, which must be on the board. Nothing slides.
    #[doc(hidden)]
    #[inline]
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let index = self.index(pos);
        let old = std::mem::replace(&mut self.cells[index], cell);
        self.tiles += usize::from(cell.kind().is_some());
        self.tiles -= usize::from(old.kind().is_some());
        if (old == Cell::Empty) != (cell == Cell::Empty) {
            self.blocks.toggle(pos);
        }
    }

    /// Removes two tiles, linked or not, and settles. `slid` hears of each tile that slides:
    /// where it was, and where it is.
    #[doc(hidden)]
    pub fn remove(&mut self, pair: Move, slid: impl FnMut(Pos, Pos)) {
        self.set(pair.from, Cell::Empty);
        self.set(pair.to, Cell::Empty);
        self.settle(slid);
    }

    /// [`Board::remove`] for a board that has settled, where only the pair's lines can slide.
    #[doc(hidden)]
    pub fn remove_from_settled(&mut self, pair: Move, mut slid: impl FnMut(Pos, Pos)) {
        self.set(pair.from, Cell::Empty);
        self.set(pair.to, Cell::Empty);
        if self.shift != Shift::None {
            self.settle_line(self.shift.line_of(pair.from), &mut slid);
            self.settle_line(self.shift.line_of(pair.to), &mut slid);
        }
    }

    /// Slides every line by the board's shift.
    #[doc(hidden)]
    pub fn settle(&mut self, mut slid: impl FnMut(Pos, Pos)) {
        let lines = if self.shift.along_rows() { self.rows } else { self.cols };
        for line in 0..lines as i32 {
            self.settle_line(line, &mut slid);
        }
    }

    fn settle_line(&mut self, line: i32, slid: &mut impl FnMut(Pos, Pos)) {
        let along_rows = self.shift.along_rows();
        let len = if along_rows { self.cols } else { self.rows };
        for stretch in self.shift.stretches(len as i32) {
            let at = |height: i32| {
                let place = stretch.floor + height * stretch.step;
                if along_rows { Pos::new(line, place) } else { Pos::new(place, line) }
            };
            let mut rest = 0;
            for height in 0..stretch.len {
                match self.cells[self.index(at(height))] {
                    Cell::Empty => {}
                    Cell::Wall => rest = height + 1,
                    Cell::Tile(_) => {
                        if rest != height {
                            self.slide(at(height), at(rest));
                            slid(at(height), at(rest));
                        }
                        rest += 1;
                    }
                }
            }
        }
    }

    /// Moves the tile at `from` to the empty cell `to`.
    #[inline]
    pub(crate) fn slide(&mut self, from: Pos, to: Pos) {
        let (source, target) = (self.index(from), self.index(to));
        self.cells.swap(source, target);
        self.blocks.toggle(from);
        self.blocks.toggle(to);
    }

    /// What blocks links.
    pub(crate) fn blocks(&self) -> &Blocks {
        &self.blocks
    }

    /// The cells of one row.
    pub(crate) fn row(&self, row: usize) -> &[Cell] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// Where `pos`, which must be on the board, comes in [`Board::cells`].
    #[inline]
    pub(crate) fn index(&self, pos: Pos) -> usize {
        pos.row as usize * self.cols + pos.col as usize
    }
}
