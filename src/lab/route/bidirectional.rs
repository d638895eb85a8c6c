//! Bidirectional A*, as BAE*. The path is a shortest one.
//!
//! Each end orders its cells by `g + h + (g - h')`, where `h'` is the estimate back to that end:
//! the last term is how far the other end's estimate is already known to be off. Any path not yet
//! found costs at least the mean of the two best priorities, so the search ends when its best
//! joined path costs no more than that, and not when the frontiers first touch.

use super::metric::{estimate, step_cost};
use super::problem::Problem;
use crate::lab::frontier::Frontier;
use crate::lab::grid::{Cell, HEADINGS, directions};

/// The cheapest path so far through a cell that both ends have seen.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub cell: Cell,
    pub cost: u64,
}

/// Whether no better path than `meeting` is possible.
pub fn is_settled(frontiers: &mut [Frontier; 2], meeting: Option<Meeting>) -> bool {
    let [forward, backward] = frontiers;
    match (forward.best_priority(), backward.best_priority()) {
        (Some(one), Some(other)) => meeting.is_some_and(|m| 2 * m.cost <= one + other),
        _ => true,
    }
}

/// Closes the best cell of the search from the start (`end` 0) or the goal (1), and opens its
/// neighbours.
pub fn expand(
    problem: &Problem,
    frontiers: &mut [Frontier; 2],
    end: usize,
    meeting: &mut Option<Meeting>,
) {
    let Problem { grid, moves, start, goal } = problem;
    let [forward, backward] = frontiers;
    let (ours, theirs, origin, target) =
        if end == 0 { (forward, backward, start, goal) } else { (backward, forward, goal, start) };
    let Some((cell, _)) = ours.close_best() else { return };
    let (spot, so_far) = (grid.spot(cell), ours.cost(cell));
    for direction in directions(grid.exits(cell, *moves)) {
        let (next, cost) = (grid.beside(cell, direction), so_far + step_cost(direction));
        if !ours.improves(next, cost) {
            continue;
        }
        let there = spot.shifted(HEADINGS[direction]);
        let left = estimate(there, *target, *moves);
        ours.open(next, cell, cost, left, 2 * cost + left - estimate(there, *origin, *moves));
        if theirs.has_seen(next) {
            let cost = cost + theirs.cost(next);
            if meeting.is_none_or(|best| cost < best.cost) {
                *meeting = Some(Meeting { cell: next, cost });
            }
        }
    }
}
