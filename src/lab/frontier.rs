//! The open and closed sets that every best-first search in the lab keeps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{Cell, Grid};

/// Which of several equally promising cells is expanded first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// The one that looks nearest the goal, so that a search follows one good route to its end.
    Nearest,
    /// The one that has waited longest, so that a search widens along all equal routes at once.
    Oldest,
}

// Plain bytes, so that a new table is zeroed memory and costs nothing until it is touched.
const UNSEEN: u8 = 0;
const OPEN: u8 = 1;
const CLOSED: u8 = 2;

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    ties: Ties,
    /// Priority, tie-breaker and cell in one number, which compares without branching.
    queue: BinaryHeap<Reverse<u128>>,
    state: Vec<u8>,
    cost: Vec<u64>,
    parent: Vec<Cell>,
    seen: Vec<Cell>,
}

impl Frontier {
    pub fn new(grid: &Grid, ties: Ties) -> Self {
        let size = grid.size();
        let (state, cost, parent) = (vec![UNSEEN; size], vec![0; size], vec![0; size]);
        Self { ties, queue: BinaryHeap::new(), state, cost, parent, seen: Vec::new() }
    }

    /// Forgets the last search, in time proportional to what it saw.
    pub fn clear(&mut self) {
        self.queue.clear();
        for cell in self.seen.drain(..) {
            self.state[cell as usize] = UNSEEN;
        }
    }

    /// Begins a new search with only `origin` open.
    pub fn restart(&mut self, origin: Cell, estimate: u64) {
        self.clear();
        self.open(origin, origin, 0, estimate, estimate);
    }

    /// Whether `cost` beats every way to `cell` found so far.
    #[inline]
    pub fn improves(&self, cell: Cell, cost: u64) -> bool {
        let state = self.state[cell as usize];
        state == UNSEEN || state == OPEN && cost < self.cost[cell as usize]
    }

    /// Queues `cell`, reached from `parent` at `cost` with about `estimate` still to go.
    #[inline]
    pub fn open(&mut self, cell: Cell, parent: Cell, cost: u64, estimate: u64, priority: u64) {
        let index = cell as usize;
        if self.state[index] == UNSEEN {
            self.state[index] = OPEN;
            self.seen.push(cell);
        }
        self.cost[index] = cost;
        self.parent[index] = parent;
        let tie = match self.ties {
            Ties::Nearest => estimate as u32,
            Ties::Oldest => self.seen.len() as u32,
        };
        let entry = u128::from(priority) << 64 | u128::from(tie) << 32 | u128::from(cell);
        self.queue.push(Reverse(entry));
    }

    /// Queues `cell` as A* does, if this is the best way to it so far.
    #[inline]
    pub fn offer(&mut self, cell: Cell, parent: Cell, cost: u64, estimate: impl FnOnce() -> u64) {
        if self.improves(cell, cost) {
            let estimate = estimate();
            self.open(cell, parent, cost, estimate, cost + estimate);
        }
    }

    /// The best open cell and its priority.
    #[inline]
    pub fn best(&mut self) -> Option<(Cell, u64)> {
        loop {
            let Reverse(entry) = *self.queue.peek()?;
            if self.state[entry as Cell as usize] == OPEN {
                return Some((entry as Cell, (entry >> 64) as u64));
            }
            // It was queued again at a better cost, and closed then.
            self.queue.pop();
        }
    }

    /// Closes the best open cell, and returns it with its priority.
    #[inline]
    pub fn close_best(&mut self) -> Option<(Cell, u64)> {
        let (cell, priority) = self.best()?;
        self.queue.pop();
        self.state[cell as usize] = CLOSED;
        Some((cell, priority))
    }

    pub fn has_seen(&self, cell: Cell) -> bool {
        self.state[cell as usize] != UNSEEN
    }

    /// The best known cost of a cell that has been seen.
    pub fn cost(&self, cell: Cell) -> u64 {
        self.cost[cell as usize]
    }

    /// Where a seen cell was reached from. The origin is its own parent.
    pub fn parent(&self, cell: Cell) -> Cell {
        self.parent[cell as usize]
    }

    /// The way back from a seen cell to the origin, both included.
    pub fn trail(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&at| Some(self.parent(at)).filter(|&back| back != at))
    }

    /// Every cell seen, and whether it is closed.
    pub fn seen(&self) -> impl Iterator<Item = (Cell, bool)> {
        self.seen.iter().map(|&cell| (cell, self.state[cell as usize] == CLOSED))
    }
}
