//! Changes to a shape.

use std::collections::BTreeSet;

use crate::board::{Heading, Mark, Pos, Shape, Slot, positions};

/// The fuse that a level gets with its first bomb.
const FIRST_FUSE: u32 = 10;

/// What a brush lays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// A tile, a wall or a gap. A tile laid over a tile keeps its mark.
    Slot(Slot),
    /// A mark. A crate brings its own wall; the others go only on tiles.
    Mark(Mark),
    /// Takes a mark off, and leaves what it was on.
    NoMark,
}

impl Paint {
    /// Whether it can be laid on `slot`.
    pub fn goes_on(self, slot: Slot) -> bool {
        match self {
            Self::Mark(mark) => mark == Mark::Crate || mark.fits(slot),
            Self::Slot(_) | Self::NoMark => true,
        }
    }

    /// What a cell holds once this is laid on it.
    fn over(self, slot: Slot, mark: Option<Mark>) -> (Slot, Option<Mark>) {
        match self {
            _ if !self.goes_on(slot) => (slot, mark),
            Self::Slot(new) => (new, mark.filter(|old| *old != Mark::Crate && old.fits(new))),
            Self::Mark(Mark::Crate) => (Slot::Wall, Some(Mark::Crate)),
            Self::Mark(new) => (slot, Some(new)),
            Self::NoMark => (slot, None),
        }
    }
}

/// Which reflections of a painted cell are painted with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    /// Left and right match.
    pub across: bool,
    /// Top and bottom match.
    pub down: bool,
}

impl Mirror {
    /// Off, across, down, both, and off again.
    pub fn next(self) -> Self {
        Self { across: !self.across, down: self.down != self.across }
    }

    /// `pos` and its reflections, some of which may be the same cell.
    pub fn images(self, shape: &Shape, pos: Pos) -> [Pos; 4] {
        let row = if self.down { shape.rows as i32 - 1 - pos.row } else { pos.row };
        let col = if self.across { shape.cols as i32 - 1 - pos.col } else { pos.col };
        [pos, Pos { row, ..pos }, Pos { col, ..pos }, Pos { row, col }]
    }
}

fn index(shape: &Shape, pos: Pos) -> Option<usize> {
    let (row, col) = (pos.row as usize, pos.col as usize);
    (row < shape.rows && col < shape.cols).then(|| row * shape.cols + col)
}

/// What is at `pos`, or `None` off the board.
pub fn slot_at(shape: &Shape, pos: Pos) -> Option<Slot> {
    Some(shape.slots[index(shape, pos)?])
}

/// Whether any cell has `mark`.
pub fn has_mark(shape: &Shape, mark: Mark) -> bool {
    shape.marks.values().any(|other| *other == mark)
}

/// Lays `with` on those of `cells` that are on the board, and on their reflections.
pub fn paint(shape: &mut Shape, cells: &[Pos], with: Paint, mirror: Mirror) {
    for &pos in cells {
        for image in mirror.images(shape, pos) {
            let Some(index) = index(shape, image) else { continue };
            let (slot, mark) = with.over(shape.slots[index], shape.marks.remove(&image));
            shape.slots[index] = slot;
            shape.marks.extend(mark.map(|mark| (image, mark)));
            if mark == Some(Mark::Bomb) {
                shape.fuse.get_or_insert(FIRST_FUSE);
            }
        }
    }
}

/// The cells that filling from `start` covers: those joined to it side by side that hold what it
/// does. To a mark, tiles of every kind are the same.
pub fn region(shape: &Shape, start: Pos, with: Paint) -> Vec<Pos> {
    let is_for_tiles = !matches!(with, Paint::Slot(_) | Paint::Mark(Mark::Crate));
    let content = |pos| {
        let slot = match slot_at(shape, pos)? {
            Slot::Fixed(_) if is_for_tiles => Slot::Dealt,
            slot => slot,
        };
        Some((slot, shape.marks.get(&pos)))
    };
    let Some(wanted) = content(start) else { return Vec::new() };
    let (mut found, mut open) = (BTreeSet::new(), vec![start]);
    while let Some(pos) = open.pop() {
        if content(pos) == Some(wanted) && found.insert(pos) {
            open.extend(Heading::ALL.map(|heading| pos.step(heading)));
        }
    }
    found.into_iter().collect()
}

/// Cuts the shape, or adds empty cells to it, at the bottom and the right.
pub fn resize(shape: &mut Shape, rows: usize, cols: usize) {
    let slots = positions(rows, cols).map(|pos| slot_at(shape, pos).unwrap_or(Slot::Empty));
    *shape = Shape { rows, cols, slots: slots.collect(), ..shape.clone() };
    shape.marks.retain(|pos, _| (pos.row as usize) < rows && (pos.col as usize) < cols);
}

/// Turns each gap into a dealt tile, and each tile into a gap. Walls and their crates stay.
pub fn swap_gaps_and_tiles(shape: &mut Shape) {
    for slot in &mut shape.slots {
        *slot = match slot {
            Slot::Empty => Slot::Dealt,
            Slot::Wall => Slot::Wall,
            Slot::Dealt | Slot::Fixed(_) => Slot::Empty,
        };
    }
    shape.marks.retain(|_, mark| *mark == Mark::Crate);
}
