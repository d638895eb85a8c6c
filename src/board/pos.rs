//! Places on a board, and the directions between them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell's place, from zero at the top left. The lane round the board is at `-1`, `rows` and
/// `cols`. In JSON it is `[row, col]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Pos {
    /// Counted downwards.
    pub row: i32,
    /// Counted rightwards.
    pub col: i32,
}

impl Pos {
    /// The position at `row`, `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The steps between two positions with nothing in the way.
    #[doc(hidden)]
    pub fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The positions after this one up to `end`, which must be in the same row or column.
    pub(crate) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (down, right) = ((end.row - self.row).signum(), (end.col - self.col).signum());
        let steps = 1..=self.distance(end) as i32;
        steps.map(move |steps| Self::new(self.row + steps * down, self.col + steps * right))
    }

    /// The next position along `heading`.
    #[doc(hidden)]
    pub fn step(self, heading: Heading) -> Self {
        let (rows, cols) = heading.offset();
        Self::new(self.row + rows, self.col + cols)
    }

    /// The four positions beside this one, in the order of [`Heading::ALL`].
    pub(crate) fn neighbours(self) -> [Self; 4] {
        Heading::ALL.map(|heading| self.step(heading))
    }
}

impl From<[i32; 2]> for Pos {
    fn from([row, col]: [i32; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.row, pos.col]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

/// Every position of a board of this size, row after row.
pub fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> + Clone {
    (0..rows as i32).flat_map(move |row| (0..cols as i32).map(move |col| Pos::new(row, col)))
}

/// Two tiles to remove, where they are when the move is played. In JSON it is
/// `[[row, col], [row, col]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[Pos; 2]", into = "[Pos; 2]")]
pub struct Move {
    /// The tile picked first.
    pub from: Pos,
    /// The tile picked second.
    pub to: Pos,
}

impl Move {
    /// The move that removes the tiles at `from` and `to`.
    pub const fn new(from: Pos, to: Pos) -> Self {
        Self { from, to }
    }
}

impl From<[Pos; 2]> for Move {
    fn from([from, to]: [Pos; 2]) -> Self {
        Self { from, to }
    }
}

impl From<Move> for [Pos; 2] {
    fn from(pair: Move) -> Self {
        [pair.from, pair.to]
    }
}

/// One of the four directions a link can run in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Heading {
    /// Every heading, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The heading after `quarters` right turns.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The heading that leads back.
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The change in row and column of one step.
    pub fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}
