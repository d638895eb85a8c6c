//! The open list of A*: a bucket queue that remembers where each state came from. A binary heap
//! would give the same answers, more slowly.

use super::path::MAX_TURNS;
use super::state::Visit;
use crate::board::{Heading, Pos};

const _: () = assert!(MAX_TURNS == 2, "a node holds the steps of three legs in a byte");

/// A step adds at most 3 to F (2 for leading away, 1 for turning), so four buckets used in a ring
/// hold every waiting state.
const BUCKETS: usize = 4;
/// In place of a node's index: the start, or the end of a bucket.
const NONE: u32 = u32::MAX;

/// A state, packed small: three legs on the largest board are under 256 steps.
struct Node {
    cell: Pos,
    heading: Heading,
    g: u8,
    h: u8,
    c: u8,
    parent: u32,
    /// The node under this one in its bucket.
    under: u32,
}

/// Gives out states by least F and, among equals, newest first, which drives on towards the goal.
pub(super) struct OpenList {
    start: Visit,
    has_started: bool,
    /// Every state queued since the start.
    nodes: Vec<Node>,
    /// The newest node of each bucket.
    tops: [u32; BUCKETS],
    waiting: usize,
    /// The state last given out, and its F.
    current: u32,
    f: usize,
}

impl OpenList {
    /// A list that holds only `start`.
    pub fn starting_at(start: Visit) -> Self {
        Self {
            start,
            has_started: false,
            nodes: Vec::new(),
            tops: [NONE; BUCKETS],
            waiting: 0,
            current: NONE,
            f: start.f() as usize,
        }
    }

    /// Queues a successor of the state last given out.
    pub fn push(&mut self, state: Visit) {
        if self.nodes.is_empty() {
            // A tile with no way out costs no allocation, and most others just this one.
            self.nodes = Vec::with_capacity(48);
        }
        self.waiting += 1;
        let top = &mut self.tops[state.f() as usize % BUCKETS];
        let under = std::mem::replace(top, self.nodes.len() as u32);
        let Visit { cell, heading, g, h, c } = state;
        let (g, h, c) = (g as u8, h as u8, c as u8);
        self.nodes.push(Node { cell, heading, g, h, c, parent: self.current, under });
    }

    /// Takes out the state to expand next.
    pub fn pop_least_f(&mut self) -> Option<Visit> {
        if self.waiting == 0 {
            return (!std::mem::replace(&mut self.has_started, true)).then_some(self.start);
        }
        self.waiting -= 1;
        while self.tops[self.f % BUCKETS] == NONE {
            self.f += 1;
        }
        let top = &mut self.tops[self.f % BUCKETS];
        let Node { cell, heading, g, h, c, under, .. } = self.nodes[*top as usize];
        self.current = std::mem::replace(top, under);
        Some(Visit { cell, heading, g: g.into(), h: h.into(), c: c.into() })
    }

    /// The start, the corners, and the cell of the state last given out.
    pub fn corners_of_last_popped(&self) -> Vec<Pos> {
        let mut path = Vec::with_capacity(4);
        let (mut index, mut heading) = (self.current, None);
        while let Some(node) = self.nodes.get(index as usize) {
            if heading != Some(node.heading) {
                path.push(node.cell);
            }
            (index, heading) = (node.parent, Some(node.heading));
        }
        path.push(self.start.cell);
        path.reverse();
        path
    }
}
