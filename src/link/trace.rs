//! Records of the searches, for watching them.

use super::astar::{self, Observer};
use super::bfs::Layers;
use super::path::Link;
use super::state::Visit;
use crate::board::{Board, Pos};

/// One turn of the A* loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expansion {
    /// The state taken from the open list.
    pub state: Visit,
    /// Its successors.
    pub queued: Vec<Visit>,
}

/// A whole run of A*.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AStarTrace {
    /// From the start to the goal, or to the last open state.
    pub steps: Vec<Expansion>,
    /// What it found.
    pub link: Option<Link>,
}

/// A whole run of BFS.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BfsTrace {
    /// Entry n holds the cells first reached with n turns.
    pub layers: Vec<Vec<Pos>>,
    /// How many cells cast rays.
    pub expanded: usize,
    /// The path with the fewest turns, which may be more than two.
    pub link: Option<Link>,
}

impl Observer for Vec<Expansion> {
    fn expanded(&mut self, state: Visit) {
        self.push(Expansion { state, queued: Vec::new() });
    }

    fn queued(&mut self, state: Visit) {
        if let Some(step) = self.last_mut() {
            step.queued.push(state);
        }
    }
}

/// Runs A* between two cells, whatever they hold. Empty unless they differ and are on the board.
pub fn trace_astar(board: &Board, from: Pos, to: Pos) -> AStarTrace {
    let mut trace = AStarTrace::default();
    if are_two_cells(board, from, to) {
        trace.link = astar::search(board, from, to, &mut trace.steps);
    }
    trace
}

/// Runs BFS between two cells, whatever they hold. Empty unless they differ and are on the board.
pub fn trace_bfs(board: &Board, from: Pos, to: Pos) -> BfsTrace {
    let mut trace = BfsTrace::default();
    if are_two_cells(board, from, to) {
        let mut layers = Layers::new(board, from, to);
        trace.link = layers.search(u32::MAX, |layer| trace.layers.push(layer.to_vec()));
        trace.expanded = layers.expanded;
    }
    trace
}

fn are_two_cells(board: &Board, from: Pos, to: Pos) -> bool {
    from != to && board.get(from).is_some() && board.get(to).is_some()
}
