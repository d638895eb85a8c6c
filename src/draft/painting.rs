//! Changes to a shape.

use std::collections::BTreeSet;

use crate::board::{Heading, Pos, Shape, Slot, positions};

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

/// Puts `slot` in those of `cells` that are on the board, and in their reflections.
pub fn paint(shape: &mut Shape, cells: &[Pos], slot: Slot, mirror: Mirror) {
    for &pos in cells {
        for image in mirror.images(shape, pos) {
            if let Some(index) = index(shape, image) {
                shape.slots[index] = slot;
            }
        }
    }
}

/// The cells that hold what `start` does and are joined to it side by side.
pub fn region(shape: &Shape, start: Pos) -> Vec<Pos> {
    let Some(slot) = slot_at(shape, start) else { return Vec::new() };
    let (mut found, mut open) = (BTreeSet::new(), vec![start]);
    while let Some(pos) = open.pop() {
        if slot_at(shape, pos) == Some(slot) && found.insert(pos) {
            open.extend(Heading::ALL.map(|heading| pos.step(heading)));
        }
    }
    found.into_iter().collect()
}

/// Cuts the shape, or adds empty cells to it, at the bottom and the right.
pub fn resize(shape: &mut Shape, rows: usize, cols: usize) {
    let slots = positions(rows, cols).map(|pos| slot_at(shape, pos).unwrap_or(Slot::Empty));
    *shape = Shape { rows, cols, slots: slots.collect(), ..shape.clone() };
}
