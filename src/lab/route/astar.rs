//! A*. The estimate never exceeds the real cost and never drops by more than a step costs, so a
//! cell is closed at its least cost, and the path is a shortest one once the goal is closed.

use super::metric::{estimate, step_cost};
use super::problem::Problem;
use crate::lab::frontier::Frontier;
use crate::lab::grid::{Cell, HEADINGS, directions};

/// Opens the neighbours of a cell that has just been closed.
pub fn expand(problem: &Problem, frontier: &mut Frontier, cell: Cell) {
    let Problem { grid, moves, goal, .. } = problem;
    let (spot, cost) = (grid.spot(cell), frontier.cost(cell));
    for direction in directions(grid.exits(cell, *moves)) {
        let left = || estimate(spot.shifted(HEADINGS[direction]), *goal, *moves);
        frontier.offer(grid.beside(cell, direction), cell, cost + step_cost(direction), left);
    }
}
