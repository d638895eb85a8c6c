//! Marks: what a tile or a wall can carry. `rules` says what each one does.

use super::cell::{Cell, Slot};
use super::pos::Pos;

/// The letter of a cell with no mark.
const UNMARKED: char = '.';

/// Something on a tile or a wall that changes how it plays. It slides with its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// The tile cannot be picked until a neighbour is removed.
    Ice,
    /// The tile lies face down until a neighbour is removed.
    Hidden,
    /// The wall breaks when a neighbour is removed.
    Crate,
    /// The tile keeps every lock shut.
    Key,
    /// The tile cannot be picked while a key is on the board.
    Lock,
    /// The tile must be removed before the fuse runs out.
    Bomb,
}

impl Mark {
    /// Every mark.
    pub const ALL: [Self; 6] =
        [Self::Ice, Self::Hidden, Self::Crate, Self::Key, Self::Lock, Self::Bomb];

    /// The letter used in level files.
    pub fn letter(self) -> char {
        ['i', 'h', 'c', 'k', 'l', 'b'][self as usize]
    }

    /// The mark that `letter` stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.letter() == letter)
    }

    /// Whether the mark can be on this slot: a crate on a wall, any other on a tile.
    pub fn fits(self, slot: Slot) -> bool {
        match slot {
            Slot::Empty => false,
            Slot::Wall => self == Self::Crate,
            Slot::Dealt | Slot::Fixed(_) => self != Self::Crate,
        }
    }

    /// Reads one letter of a text row, unless it is unknown or does not fit `cell`.
    pub(super) fn read(letter: char, cell: Cell) -> Result<Option<Self>, char> {
        match Self::from_letter(letter) {
            None if letter == UNMARKED => Ok(None),
            Some(mark) if mark.fits(cell.into()) => Ok(Some(mark)),
            _ => Err(letter),
        }
    }
}

/// Text rows with a letter for each mark.
pub(super) fn write_rows(
    rows: usize,
    cols: usize,
    mark_at: impl Fn(Pos) -> Option<Mark>,
) -> Vec<String> {
    let letter = |row, col| mark_at(Pos::new(row, col)).map_or(UNMARKED, Mark::letter);
    (0..rows as i32).map(|row| (0..cols as i32).map(|col| letter(row, col)).collect()).collect()
}

/// The marks of a board in play, and the fuse of its bombs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    /// Empty while there are no marks, so that a board without any pays nothing for them.
    by_cell: Vec<Option<Mark>>,
    counts: [u16; Mark::ALL.len()],
    /// `None` while there is no bomb.
    fuse: Option<u32>,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.by_cell.is_empty()
    }

    pub fn by_cell(&self) -> &[Option<Mark>] {
        &self.by_cell
    }

    pub fn get(&self, index: usize) -> Option<Mark> {
        *self.by_cell.get(index)?
    }

    pub fn count_of(&self, mark: Mark) -> usize {
        self.counts[mark as usize].into()
    }

    pub fn fuse(&self) -> Option<u32> {
        self.fuse
    }

    pub fn set_fuse(&mut self, fuse: Option<u32>) {
        self.fuse = fuse.filter(|_| self.count_of(Mark::Bomb) > 0);
    }

    /// Sets the mark of cell `index`, on a board of this many `cells`.
    pub fn set(&mut self, index: usize, mark: Option<Mark>, cells: usize) {
        if self.get(index) == mark {
            return;
        }
        self.by_cell.resize(cells, None);
        if let Some(old) = std::mem::replace(&mut self.by_cell[index], mark) {
            self.counts[old as usize] -= 1;
        }
        if let Some(new) = mark {
            self.counts[new as usize] += 1;
        }
        if self.counts.iter().all(|&count| count == 0) {
            self.by_cell.clear();
        }
        self.set_fuse(self.fuse);
    }

    pub fn swap(&mut self, a: usize, b: usize) {
        if !self.is_empty() {
            self.by_cell.swap(a, b);
        }
    }
}
