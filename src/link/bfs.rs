//! Breadth-first search by turns. It finds the path with the fewest turns, however many, and
//! then the fewest steps.
//!
//! Layer 0 is what the tile sees in straight lines, and layer n + 1 is what layer n sees. Every
//! corner of a path with the fewest turns lies in the first layer that could hold it, so a cell
//! needs to keep only that layer, and the fewest steps within it.

use super::path::Link;
use crate::board::{Board, Heading, Pos};

/// The best way found to a cell.
#[derive(Clone, Copy)]
struct Reached {
    turns: u16,
    steps: u16,
    /// The direction of the last leg, and how long it is.
    heading: Heading,
    leg: u8,
}

pub(super) struct Layers<'a> {
    board: &'a Board,
    from: Pos,
    goal: Pos,
    /// By cell, the lane's included.
    reached: Vec<Option<Reached>>,
    /// Cells in the order they were first reached, so each layer follows the one before.
    found: Vec<Pos>,
    /// How many cells have cast rays.
    pub expanded: usize,
}

/// The best path of at most `max_turns` turns between two different cells of the board.
pub fn bfs(board: &Board, from: Pos, goal: Pos, max_turns: u32) -> Option<Link> {
    Layers::new(board, from, goal).search(max_turns, |_| {})
}

impl<'a> Layers<'a> {
    pub fn new(board: &'a Board, from: Pos, goal: Pos) -> Self {
        let reached = vec![None; (board.rows() + 2) * (board.cols() + 2)];
        Self { board, from, goal, reached, found: Vec::with_capacity(64), expanded: 0 }
    }

    /// Adds layers until one holds the goal, showing each to `observe`.
    pub fn search(&mut self, max_turns: u32, mut observe: impl FnMut(&[Pos])) -> Option<Link> {
        self.cast(self.from, &Heading::ALL, 0, 0);
        let mut layer = 0..self.found.len();
        for turns in 0.. {
            if layer.is_empty() {
                break;
            }
            observe(&self.found[layer.clone()]);
            if self.reached[self.index(self.goal)].is_some() {
                return Some(self.link());
            }
            if u32::from(turns) == max_turns {
                break;
            }
            for index in layer.clone() {
                let cell = self.found[index];
                let Reached { heading, steps, .. } = self.reached[self.index(cell)]?;
                self.cast(cell, &[heading.turned(1), heading.turned(3)], turns + 1, steps);
            }
            layer = layer.end..self.found.len();
        }
        None
    }

    /// Follows rays from `corner`. They pass through cells already reached.
    fn cast(&mut self, corner: Pos, headings: &[Heading], turns: u16, steps: u16) {
        self.expanded += 1;
        for &heading in headings {
            let mut cell = corner.step(heading);
            let mut leg = 1;
            while cell == self.goal || (self.board.is_open(cell) && cell != self.from) {
                self.offer(cell, Reached { turns, steps: steps + u16::from(leg), heading, leg });
                if cell == self.goal {
                    break;
                }
                (cell, leg) = (cell.step(heading), leg + 1);
            }
        }
    }

    fn offer(&mut self, cell: Pos, way: Reached) {
        let index = self.index(cell);
        match self.reached[index] {
            None => self.found.push(cell),
            Some(best) if (best.turns, best.steps) <= (way.turns, way.steps) => return,
            Some(_) => {}
        }
        self.reached[index] = Some(way);
    }

    fn link(&self) -> Link {
        let previous_corner = |&cell: &Pos| {
            let Reached { heading, leg, .. } = self.reached[self.index(cell)]?;
            let (down, right) = heading.offset();
            Some(Pos::new(cell.row - down * i32::from(leg), cell.col - right * i32::from(leg)))
        };
        let mut path: Vec<_> = std::iter::successors(Some(self.goal), previous_corner).collect();
        path.reverse();
        Link::along(path)
    }

    fn index(&self, cell: Pos) -> usize {
        (cell.row + 1) as usize * (self.board.cols() + 2) + (cell.col + 1) as usize
    }
}
