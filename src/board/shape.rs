//! A board as its author wrote it, before dealing.

use super::{Board, Cell, Kind, Pos, Shift};

/// What a level puts in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Nothing.
    Empty,
    /// A wall.
    Wall,
    /// A tile whose kind the dealer chooses.
    Dealt,
    /// A tile of this kind.
    Fixed(Kind),
}

impl From<Cell> for Slot {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Empty => Self::Empty,
            Cell::Wall => Self::Wall,
            Cell::Tile(kind) => Self::Fixed(kind),
        }
    }
}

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
}

impl Shape {
    /// A full rectangle of dealt tiles, with the border on.
    pub fn rectangle(rows: usize, cols: usize, shift: Shift) -> Self {
        Self { rows, cols, slots: vec![Slot::Dealt; rows * cols], border: true, shift }
    }

    /// Every position with its slot, row after row.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Slot)> + '_ {
        super::positions(self.rows, self.cols).zip(self.slots.iter().copied())
    }

    /// The number of tiles left to the dealer.
    pub fn dealt_count(&self) -> usize {
        self.slots.iter().filter(|slot| **slot == Slot::Dealt).count()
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
        }
    }
}
