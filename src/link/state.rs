//! A state of the A* search, and the steps that lead out of it.

use super::path::MAX_TURNS;
use crate::board::{Board, Heading, Pos};

/// A state of the search, and what it cost to get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// Where the path has got to.
    pub cell: Pos,
    /// The direction of its last step. The start has made none, and may leave any way for free.
    pub heading: Heading,
    /// Steps taken.
    pub g: u32,
    /// Manhattan distance left.
    pub h: u32,
    /// Turns taken.
    pub c: u32,
}

impl Visit {
    /// The state a search begins in.
    pub fn start(from: Pos, goal: Pos) -> Self {
        Self { cell: from, heading: Heading::Up, g: 0, h: from.distance(goal), c: 0 }
    }

    /// The priority: the least is expanded first.
    pub fn f(&self) -> u32 {
        self.g + self.h + self.c
    }

    /// The state one step along `heading`, unless it is blocked or bound to need too many turns.
    #[inline] // As a call it slows A* by a third.
    pub fn step(&self, heading: Heading, board: &Board, goal: Pos) -> Option<Self> {
        let has_moved = self.g > 0;
        let turns_back = has_moved && heading == self.heading.opposite();
        let is_turn = has_moved && heading != self.heading;
        let (cell, c) = (self.cell.step(heading), self.c + u32::from(is_turn));
        if turns_back || c + turns_needed(cell, heading, goal) > MAX_TURNS {
            return None;
        }
        let is_free = board.is_open(cell) || cell == goal;
        is_free.then(|| Self { cell, heading, g: self.g + 1, h: cell.distance(goal), c })
    }
}

/// The turns it would take to reach `goal` with nothing in the way.
fn turns_needed(cell: Pos, heading: Heading, goal: Pos) -> u32 {
    let (down, right) = heading.offset();
    let (rows, cols) = (goal.row - cell.row, goal.col - cell.col);
    // Where the goal is, for someone at `cell` who faces along `heading`.
    let steps_ahead = rows * down + cols * right;
    let steps_aside = rows * right - cols * down;
    match (steps_ahead >= 0, steps_aside == 0) {
        (true, true) => 0,
        (true, false) => 1,
        (false, false) => 2,
        (false, true) => 3,
    }
}
