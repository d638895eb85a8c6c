//! The grid that every experiment runs on.

use serde::{Serialize, Serializer};

/// A position, from zero at the top left. It serialises as `[row, col]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    /// Rows below the top.
    pub row: i32,
    /// Columns from the left.
    pub col: i32,
}

impl Spot {
    /// The spot at `row` and `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The Manhattan distance to `other`.
    pub fn steps_to(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The straight-line distance to `other`.
    pub fn distance_to(self, other: Self) -> f64 {
        let (rows, cols) = (f64::from(self.row - other.row), f64::from(self.col - other.col));
        (rows * rows + cols * cols).sqrt()
    }

    pub(super) fn shifted(self, (rows, cols): (i32, i32)) -> Self {
        Self::new(self.row + rows, self.col + cols)
    }

    /// The side or diagonal step that leads most directly to `other`.
    pub(super) fn heading_to(self, other: Self) -> (i32, i32) {
        ((other.row - self.row).signum(), (other.col - self.col).signum())
    }
}

impl std::fmt::Display for Spot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

/// The steps a walker may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// Up, down, left and right.
    Four,
    /// Also diagonally, for √2, where that cuts no corner.
    Eight,
}

/// An index into a grid that has a ring of wall round it, so that no step needs a range check.
pub(super) type Cell = u32;

/// The step of each direction: east, south, west and north, then the diagonals. Diagonal `4 + d`
/// lies between sides `d` and `(d + 1) % 4`, and side `d ^ 2` is opposite side `d`.
pub(super) const HEADINGS: [(i32, i32); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

/// A rectangle of free cells and walls. Everything outside it is wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    free: Vec<bool>,
    /// For each cell, a bit per direction in which a step may leave it.
    exits: Vec<u8>,
    offsets: [i32; 8],
}

impl Grid {
    /// A grid with no walls.
    pub fn open(rows: usize, cols: usize) -> Self {
        Self::from_fn(rows, cols, |_| false)
    }

    /// A grid with a wall wherever `is_wall` says so.
    pub fn from_fn(rows: usize, cols: usize, mut is_wall: impl FnMut(Spot) -> bool) -> Self {
        assert!(rows > 0 && cols > 0, "a grid has at least one cell");
        let size = (rows + 2) * (cols + 2);
        let offsets = HEADINGS.map(|(down, right)| down * (cols as i32 + 2) + right);
        let mut grid = Self { rows, cols, free: vec![false; size], exits: vec![0; size], offsets };
        for spot in grid.spots() {
            let cell = grid.cell(spot);
            grid.free[cell as usize] = !is_wall(spot);
        }
        for spot in grid.spots() {
            grid.find_exits(grid.cell(spot));
        }
        grid
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every position, row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let cols = self.cols as i32;
        (0..self.rows as i32).flat_map(move |row| (0..cols).map(move |col| Spot::new(row, col)))
    }

    /// Every position that is no wall, row by row.
    pub fn free_spots(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self.is_free(spot))
    }

    /// Whether `spot` is inside the rectangle.
    pub fn contains(&self, spot: Spot) -> bool {
        (spot.row as usize) < self.rows && (spot.col as usize) < self.cols
    }

    /// Whether a walker may stand on `spot`.
    pub fn is_free(&self, spot: Spot) -> bool {
        self.contains(spot) && self.is_free_cell(self.cell(spot))
    }

    /// Paints or clears a wall. Outside the grid it does nothing.
    pub fn set_wall(&mut self, spot: Spot, wall: bool) {
        if self.contains(spot) {
            let cell = self.cell(spot);
            self.free[cell as usize] = !wall;
            self.find_exits(cell);
            for direction in 0..HEADINGS.len() {
                self.find_exits(self.beside(cell, direction));
            }
        }
    }

    /// The largest set of free cells that a walker can move between.
    pub fn largest_part(&self) -> Vec<Spot> {
        let (mut unseen, mut largest) = (self.free.clone(), Vec::new());
        for seed in 0..self.size() {
            if !std::mem::take(&mut unseen[seed]) {
                continue;
            }
            let (mut part, mut done) = (vec![seed as Cell], 0);
            while let Some(&cell) = part.get(done) {
                let fresh = |next: &Cell| std::mem::take(&mut unseen[*next as usize]);
                part.extend(self.neighbours(cell).filter(fresh));
                done += 1;
            }
            if part.len() > largest.len() {
                largest = part;
            }
        }
        largest.into_iter().map(|cell| self.spot(cell)).collect()
    }

    /// The cells of the largest part that are nearest the middle of the left and the right side.
    pub fn left_and_right(&self) -> [Spot; 2] {
        let (part, middle) = (self.largest_part(), self.rows as i32 / 2);
        [0, self.cols as i32 - 1].map(|col| {
            let remoteness = |spot: &&Spot| (spot.col.abs_diff(col), spot.row.abs_diff(middle));
            part.iter().min_by_key(remoteness).copied().unwrap_or(Spot::new(middle, col))
        })
    }

    /// The rows as text: `.` is free and `#` is wall.
    pub fn text_rows(&self) -> Vec<String> {
        let symbol = |row, col| if self.is_free(Spot::new(row, col)) { '.' } else { '#' };
        let text = |row| (0..self.cols as i32).map(|col| symbol(row, col)).collect();
        (0..self.rows as i32).map(text).collect()
    }

    fn find_exits(&mut self, cell: Cell) {
        let mut exits = 0;
        if self.is_free_cell(cell) {
            let free = |direction| u8::from(self.is_free_cell(self.beside(cell, direction)));
            for side in 0..4 {
                let diagonal = free(side) & free((side + 1) % 4) & free(4 + side);
                exits |= free(side) << side | diagonal << (4 + side);
            }
        }
        self.exits[cell as usize] = exits;
    }

    /// How many cells there are, the ring included.
    pub(super) fn size(&self) -> usize {
        self.free.len()
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        ((spot.row + 1) * (self.cols as i32 + 2) + spot.col + 1) as Cell
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        let stride = self.cols as Cell + 2;
        Spot::new((cell / stride) as i32 - 1, (cell % stride) as i32 - 1)
    }

    pub(super) fn is_free_cell(&self, cell: Cell) -> bool {
        self.free[cell as usize]
    }

    pub(super) fn beside(&self, cell: Cell, direction: usize) -> Cell {
        cell.wrapping_add_signed(self.offsets[direction])
    }

    /// A bit per direction in which a step may leave `cell`.
    pub(super) fn exits(&self, cell: Cell, moves: Moves) -> u8 {
        self.exits[cell as usize] & if moves == Moves::Four { 0x0f } else { 0xff }
    }

    /// The free side neighbours of a free cell.
    pub(super) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        directions(self.exits(cell, Moves::Four)).map(move |side| self.beside(cell, side))
    }
}

/// The directions whose bits are set.
pub(super) fn directions(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let direction = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        direction
    })
}
