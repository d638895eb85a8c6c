//! A board as its author wrote it, before dealing.

use std::collections::BTreeMap;

use super::cell::{Cell, Kind, Slot};
use super::grid::Board;
use super::mark::{self, Mark};
use super::pos::{Pos, positions};
use super::shift::Shift;

/// A board whose dealt tiles have no kinds yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// Row after row.
    pub slots: Vec<Slot>,
    /// Whether links may use the lane round the board.
    pub border: bool,
    /// How tiles slide.
    pub shift: Shift,
    /// The marks. One that does not fit its slot is left out of the board.
    pub marks: BTreeMap<Pos, Mark>,
    /// The moves within which every bomb must be gone.
    pub fuse: Option<u32>,
}

impl Shape {
    /// A full rectangle of dealt tiles, with the border on.
    pub fn rectangle(rows: usize, cols: usize, shift: Shift) -> Self {
        let slots = vec![Slot::Dealt; rows * cols];
        Self { rows, cols, slots, border: true, shift, marks: BTreeMap::new(), fuse: None }
    }

    /// Every position with its slot, row after row.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Slot)> + '_ {
        positions(self.rows, self.cols).zip(self.slots.iter().copied())
    }

    /// The number of tiles left to the dealer.
    pub fn dealt_count(&self) -> usize {
        self.slots.iter().filter(|slot| **slot == Slot::Dealt).count()
    }

    /// The marks as text: a letter for each, and `.` for none.
    pub fn mark_rows(&self) -> Vec<String> {
        mark::write_rows(self.rows, self.cols, |pos| self.marks.get(&pos).copied())
    }

    /// The board with `next_kind` giving each dealt tile its kind, row after row.
    pub fn fill(&self, mut next_kind: impl FnMut() -> Kind) -> Board {
        let mut board = Board::empty(self.rows, self.cols, self.border, self.shift);
        for (pos, slot) in self.cells() {
            match slot {
                Slot::Empty => {}
                Slot::Wall => board.set(pos, Cell::Wall),
                Slot::Dealt => board.set(pos, Cell::Tile(next_kind())),
                Slot::Fixed(kind) => board.set(pos, Cell::Tile(kind)),
            }
        }
        for (&pos, &mark) in &self.marks {
            if board.get(pos).is_some_and(|cell| mark.fits(cell.into())) {
                board.set_mark(pos, Some(mark));
            }
        }
        board.set_fuse(self.fuse);
        board
    }
}

impl From<&Board> for Shape {
    fn from(board: &Board) -> Self {
        Self {
            rows: board.rows(),
            cols: board.cols(),
            slots: board.cells().map(|(_, cell)| cell.into()).collect(),
            border: board.border(),
            shift: board.shift(),
            marks: board.marks().collect(),
            fuse: board.fuse(),
        }
    }
}
