//! The searches that one walker of the priority planner makes for itself. Routes are kept last
//! cell first and without the walker's own, so that the next step is a `pop`.

use rand::RngExt;

use super::problem::Problem;
use crate::lab::frontier::{Frontier, Ties};
use crate::lab::grid::Cell;
use crate::lab::random::Random;

/// The most cells searched for a way round or a place to stand aside, beyond the route's own.
const MAX_DETOUR_CELLS: usize = 2_000;

#[derive(Clone, Debug)]
pub struct Scout {
    frontier: Frontier,
    /// The cells of the route that somebody is looking to get off.
    on_route: Vec<bool>,
    /// The work done since the planner last took it.
    pub work: usize,
}

impl Scout {
    pub fn new(problem: &Problem) -> Self {
        let frontier = Frontier::new(&problem.grid, Ties::Nearest);
        Self { frontier, on_route: vec![false; problem.grid.size()], work: 0 }
    }

    /// A* to the walker's goal. `toll` is the cost of a step onto a cell, or `None` to shun it.
    pub fn route(
        &mut self,
        problem: &Problem,
        walker: usize,
        from: Cell,
        toll: impl Fn(Cell) -> Option<u64>,
    ) -> Option<Vec<Cell>> {
        // The estimate is the true distance round the walls. Only its changes matter, so it
        // starts from any number that cannot run down to zero.
        const START: u64 = 1 << 30;
        self.frontier.restart(from, START);
        let (mut detour_cells, mut least_left) = (0, u64::MAX);
        while detour_cells < MAX_DETOUR_CELLS {
            let (cell, priority) = self.frontier.close_best()?;
            self.work += 1;
            if cell == problem.goal(walker) {
                return Some(self.route_to(cell));
            }
            let cost = self.frontier.cost(cell);
            let left = priority - cost;
            // Equally short ways count too, since open ground has millions of them.
            detour_cells += usize::from(left >= least_left);
            least_left = least_left.min(left);
            for next in problem.grid.neighbours(cell) {
                if let Some(toll) = toll(next) {
                    let is_nearer = problem.is_nearer(walker, cell, next);
                    let left = || if is_nearer { left - 1 } else { left + 1 };
                    self.frontier.offer(next, cell, cost + toll, left);
                }
            }
        }
        None
    }

    /// The cheapest way from `from` to a cell that is neither `passer` nor on its `route`.
    pub fn refuge(
        &mut self,
        problem: &Problem,
        from: Cell,
        (passer, route): (Cell, &[Cell]),
        toll: impl Fn(Cell) -> u64,
        random: &mut Random,
    ) -> Option<Vec<Cell>> {
        self.mark(passer, route, true);
        self.frontier.restart(from, 0);
        let mut refuge = None;
        for _ in 0..MAX_DETOUR_CELLS {
            let Some((cell, cost)) = self.frontier.close_best() else { break };
            self.work += 1;
            if !self.on_route[cell as usize] {
                refuge = Some(self.route_to(cell));
                break;
            }
            for next in problem.grid.neighbours(cell) {
                // A little luck keeps one jam from being tried the same way for ever.
                let cost = cost + 4 * toll(next) + random.random_range(0..4);
                self.frontier.offer(next, cell, cost, || 0);
            }
        }
        self.mark(passer, route, false);
        refuge
    }

    fn mark(&mut self, passer: Cell, route: &[Cell], on_route: bool) {
        for &cell in route.iter().chain([&passer]) {
            self.on_route[cell as usize] = on_route;
        }
    }

    fn route_to(&self, cell: Cell) -> Vec<Cell> {
        let mut route: Vec<Cell> = self.frontier.trail(cell).collect();
        route.pop();
        route
    }
}
