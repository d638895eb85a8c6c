//! The open and closed sets that every best-first search in the lab keeps.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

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
    /// The priority of the cell closed last, and the cells opened since with no higher one. On a
    /// grid that is about half of them, and they need no sorting.
    level: u64,
    on_level: VecDeque<Cell>,
    state: Vec<u8>,
    cost: Vec<u64>,
    parent: Vec<Cell>,
    seen: Vec<Cell>,
}

impl Frontier {
    pub fn new(grid: &Grid, ties: Ties) -> Self {
        let size = grid.size();
        let (state, cost, parent) = (vec![UNSEEN; size], vec![0; size], vec![0; size]);
        let (queue, level, on_level, seen) = Default::default();
        Self { ties, queue, level, on_level, state, cost, parent, seen }
    }

    /// Forgets the last search, in time proportional to what it saw.
    pub fn clear(&mut self) {
        self.queue.clear();
        self.on_level.clear();
        for cell in self.seen.drain(..) {
            self.state[cell as usize] = UNSEEN;
        }
    }

    /// Begins a new search with only `origin` open.
    pub fn restart(&mut self, origin: Cell, estimate: u64) {
        self.clear();
        self.level = estimate;
        self.open(origin, origin, 0, estimate, estimate);
    }

    /// Whether `cost` beats every way to `cell` found so far.
    pub fn improves(&self, cell: Cell, cost: u64) -> bool {
        let state = self.state[cell as usize];
        state == UNSEEN || state == OPEN && cost < self.cost[cell as usize]
    }

    /// Queues `cell`, reached from `parent` at `cost` with about `estimate` still to go.
    pub fn open(&mut self, cell: Cell, parent: Cell, cost: u64, estimate: u64, priority: u64) {
        let index = cell as usize;
        if self.state[index] == UNSEEN {
            self.state[index] = OPEN;
            self.seen.push(cell);
        }
        self.cost[index] = cost;
        self.parent[index] = parent;
        if priority <= self.level {
            return self.on_level.push_back(cell);
        }
        let tie = match self.ties {
            Ties::Nearest => estimate as u32,
            Ties::Oldest => self.seen.len() as u32,
        };
        let entry = u128::from(priority) << 64 | u128::from(tie) << 32 | u128::from(cell);
        self.queue.push(Reverse(entry));
    }

    /// Queues `cell` as A* does, if this is the best way to it so far.
    pub fn offer(&mut self, cell: Cell, parent: Cell, cost: u64, estimate: impl FnOnce() -> u64) {
        if self.improves(cell, cost) {
            let estimate = estimate();
            self.open(cell, parent, cost, estimate, cost + estimate);
        }
    }

    /// The least priority of any open cell.
    pub fn best_priority(&mut self) -> Option<u64> {
        if self.on_level.is_empty() { self.queued_priority() } else { Some(self.level) }
    }

    /// Closes the best open cell, and returns it with its priority.
    pub fn close_best(&mut self) -> Option<(Cell, u64)> {
        let on_level = if self.ties == Ties::Nearest {
            self.on_level.pop_back()
        } else if self.queued_priority() == Some(self.level) {
            None
        } else {
            self.on_level.pop_front()
        };
        let cell = if let Some(cell) = on_level {
            cell
        } else {
            self.level = self.queued_priority()?;
            self.queue.pop()?.0 as Cell
        };
        self.state[cell as usize] = CLOSED;
        Some((cell, self.level))
    }

    fn queued_priority(&mut self) -> Option<u64> {
        loop {
            let Reverse(entry) = *self.queue.peek()?;
            if self.state[entry as Cell as usize] == OPEN {
                return Some((entry >> 64) as u64);
            }
            // It was queued again at a better cost, and closed then.
            self.queue.pop();
        }
    }

    pub fn is_closed(&self, cell: Cell) -> bool {
        self.state[cell as usize] == CLOSED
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

    /// Every cell seen, in order.
    pub fn seen(&self) -> &[Cell] {
        &self.seen
    }
}
