//! A* with a count of turns. It finds the link with the fewest turns, then the fewest steps.
//!
//! States are expanded in order of F = G + H + C:
//!
//! - G is the steps taken,
//! - H is the Manhattan distance left,
//! - C is the turns taken.
//!
//! No step lowers F, so the first state to arrive has the least F of any link. That is the link
//! the rules ask for: one with no turn or one turn never detours, so its F is the distance plus
//! its turns, and every link with two turns has a greater F, which then grows with its length.
//!
//! A state is a cell, a heading and a turn count. A cell alone would not do: the first path to
//! reach a cell may have spent the turn that a later one still has.

use super::frontier::Frontier;
use super::path::{Link, MAX_TURNS};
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
    #[inline]
    pub fn start(from: Pos, goal: Pos) -> Self {
        Self { cell: from, heading: Heading::Up, g: 0, h: from.distance(goal), c: 0 }
    }

    /// The priority: the least is expanded first.
    #[inline]
    pub fn f(&self) -> u32 {
        self.g + self.h + self.c
    }

    /// The state one step along `heading`, unless it is blocked or bound to need a third turn.
    #[inline]
    pub fn step(&self, heading: Heading, board: &Board, goal: Pos) -> Option<Self> {
        let has_moved = self.g > 0;
        let turns_back = has_moved && heading == self.heading.turned(2);
        let c = self.c + u32::from(has_moved && heading != self.heading);
        let cell = self.cell.step(heading);
        if turns_back || c + turns_needed(cell, heading, goal) > MAX_TURNS {
            return None;
        }
        let is_free = board.is_open(cell) || cell == goal;
        is_free.then(|| Self { cell, heading, g: self.g + 1, h: cell.distance(goal), c })
    }
}

/// The turns it would take to reach `goal` with nothing in the way.
#[inline]
fn turns_needed(cell: Pos, heading: Heading, goal: Pos) -> u32 {
    let (down, right) = heading.offset();
    let (rows, cols) = (goal.row - cell.row, goal.col - cell.col);
    let is_behind = rows * down + cols * right < 0;
    let is_in_line = rows * right == cols * down;
    match (is_behind, is_in_line) {
        (false, true) => 0,
        (false, false) => 1,
        (true, false) => 2,
        (true, true) => 3,
    }
}

/// Watches a search. The unit type watches nothing, and compiles to nothing.
pub(super) trait Observer {
    fn expanded(&mut self, _state: Visit) {}
    fn queued(&mut self, _state: Visit) {}
}

impl Observer for () {}

/// The link between two different cells of the board, whatever they hold.
pub fn astar(board: &Board, from: Pos, goal: Pos) -> Option<Link> {
    search(board, from, goal, &mut ())
}

pub(super) fn search(
    board: &Board,
    from: Pos,
    goal: Pos,
    observer: &mut impl Observer,
) -> Option<Link> {
    let mut state = Visit::start(from, goal);
    let mut open = Frontier::after(state);
    let mut closed = Closed::default();
    loop {
        if closed.insert(state) {
            observer.expanded(state);
            if state.cell == goal {
                return Some(Link::along(open.path_from(from)));
            }
            for heading in Heading::ALL {
                if let Some(next) = state.step(heading, board, goal) {
                    observer.queued(next);
                    open.push(next);
                }
            }
        }
        state = open.pop()?;
    }
}

/// The states already expanded.
///
/// Only one path leads to a state with fewer than two turns, so those never come up twice. The
/// rest head straight for the goal, so a heading and a distance name each: one bit apiece.
#[derive(Default)]
struct Closed([u64; 4]);

impl Closed {
    /// Adds `state`, and says whether it is new.
    fn insert(&mut self, state: Visit) -> bool {
        if state.c < MAX_TURNS {
            return true;
        }
        let distances = &mut self.0[state.heading as usize];
        let is_new = *distances >> state.h & 1 == 0;
        *distances |= 1 << state.h;
        is_new
    }
}
