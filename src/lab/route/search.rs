//! A grid search that can be stepped and watched.

use super::bidirectional::{self, Meeting};
use super::jump::Stops;
use super::problem::Problem;
use super::{astar, metric};
use crate::lab::frontier::{Frontier, Ties};
use crate::lab::grid::{Cell, Grid, Moves, Spot};
use crate::text::Message;

/// A way to find a shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A* from the start.
    AStar(Moves, Ties),
    /// A* from both ends.
    Bidirectional(Moves),
    /// Jump point search, in eight directions.
    JumpPoints,
}

impl Method {
    /// What to call it.
    pub fn label(self) -> Message {
        Message::new(match self {
            Self::AStar(_, Ties::Nearest) => "lab.route.astar",
            Self::AStar(_, Ties::Oldest) => "lab.route.astar_poor_ties",
            Self::Bidirectional(_) => "lab.route.bidirectional",
            Self::JumpPoints => "lab.route.jump_points",
        })
    }

    /// The steps that its paths take.
    pub fn moves(self) -> Moves {
        match self {
            Self::AStar(moves, _) | Self::Bidirectional(moves) => moves,
            Self::JumpPoints => Moves::Eight,
        }
    }
}

/// A cell that a search has seen. In jump point search, these are the jump points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The cell.
    pub spot: Spot,
    /// Where it was reached from; for an end, itself.
    pub parent: Spot,
    /// Whether it has been expanded, or is still open.
    pub closed: bool,
    /// Whether it belongs to the frontier that grows from the goal.
    pub from_goal: bool,
}

#[derive(Clone, Debug)]
enum Engine {
    AStar(Frontier),
    Bidirectional([Frontier; 2], Option<Meeting>),
    JumpPoints(Frontier, Stops),
}

/// A search on its own copy of a grid. One serves any number of queries.
#[derive(Clone, Debug)]
pub struct Search {
    problem: Problem,
    engine: Engine,
    expanded: usize,
    finished: bool,
    path: Option<Vec<Spot>>,
}

impl Search {
    /// A search with nothing to do until [`Self::begin`].
    pub fn new(grid: &Grid, method: Method) -> Self {
        let frontier = || Frontier::new(grid, Ties::Nearest);
        let engine = match method {
            Method::AStar(_, ties) => Engine::AStar(Frontier::new(grid, ties)),
            Method::Bidirectional(_) => Engine::Bidirectional([frontier(), frontier()], None),
            Method::JumpPoints => Engine::JumpPoints(frontier(), Stops::new(grid)),
        };
        let (start, goal) = Default::default();
        let problem = Problem { grid: grid.clone(), moves: method.moves(), start, goal };
        Self { problem, engine, expanded: 0, finished: true, path: None }
    }

    /// Starts on a new query. An end on a wall finishes it at once, with no path.
    pub fn begin(&mut self, start: Spot, goal: Spot) {
        (self.problem.start, self.problem.goal) = (start, goal);
        (self.expanded, self.path) = (0, None);
        let Problem { grid, moves, .. } = &self.problem;
        self.finished = !grid.is_free(start) || !grid.is_free(goal);
        let frontiers = match &mut self.engine {
            Engine::AStar(frontier) | Engine::JumpPoints(frontier, _) => {
                std::slice::from_mut(frontier)
            }
            Engine::Bidirectional(frontiers, meeting) => {
                let already_met = start == goal && !self.finished;
                *meeting = already_met.then(|| Meeting { cell: grid.cell(start), cost: 0 });
                frontiers
            }
        };
        for (frontier, end) in frontiers.iter_mut().zip([start, goal]) {
            if self.finished {
                frontier.clear();
            } else {
                frontier.restart(grid.cell(end), metric::estimate(start, goal, *moves));
            }
        }
    }

    /// Expands up to `work` cells, and says whether the search has finished.
    pub fn step(&mut self, work: usize) -> bool {
        let mut done = 0;
        while !self.finished && done < work {
            done += self.expand();
        }
        self.finished
    }

    /// Answers a query in one go.
    pub fn find(&mut self, start: Spot, goal: Spot) -> Option<&[Spot]> {
        self.begin(start, goal);
        while !self.step(usize::MAX / 2) {}
        self.path()
    }

    /// Whether the answer is known.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Every cell of a shortest path, once one is found.
    pub fn path(&self) -> Option<&[Spot]> {
        self.path.as_deref()
    }

    /// How many cells have been closed.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// The open and closed cells of each frontier.
    pub fn visits(&self) -> impl Iterator<Item = Visit> {
        self.frontiers().flat_map(move |(frontier, from_goal)| {
            frontier.seen().iter().map(move |&cell| self.describe(frontier, cell, from_goal))
        })
    }

    /// The visit to one cell of the grid, if there has been one. Of two, the one from the start.
    pub fn visit(&self, spot: Spot) -> Option<Visit> {
        let cell = self.problem.grid.contains(spot).then(|| self.problem.grid.cell(spot))?;
        let (frontier, from_goal) = self.frontiers().find(|(side, _)| side.has_seen(cell))?;
        Some(self.describe(frontier, cell, from_goal))
    }

    /// Each frontier, and whether it grows from the goal.
    fn frontiers(&self) -> impl Iterator<Item = (&Frontier, bool)> {
        let frontiers = match &self.engine {
            Engine::AStar(frontier) | Engine::JumpPoints(frontier, _) => {
                std::slice::from_ref(frontier)
            }
            Engine::Bidirectional(frontiers, _) => frontiers,
        };
        frontiers.iter().zip([false, true])
    }

    fn describe(&self, frontier: &Frontier, cell: Cell, from_goal: bool) -> Visit {
        let [spot, parent] = [cell, frontier.parent(cell)].map(|cell| self.problem.grid.spot(cell));
        Visit { spot, parent, closed: frontier.is_closed(cell), from_goal }
    }

    /// Closes one cell or finishes, and returns the work that took.
    fn expand(&mut self) -> usize {
        let problem = &self.problem;
        let (frontier, stops) = match &mut self.engine {
            Engine::AStar(frontier) => (frontier, None),
            Engine::JumpPoints(frontier, stops) => (frontier, Some(stops)),
            Engine::Bidirectional(frontiers, meeting) => {
                self.finished = bidirectional::is_settled(frontiers, *meeting);
                if self.finished {
                    self.path =
                        meeting.map(|meeting| path_through(problem, frontiers, meeting.cell));
                } else {
                    bidirectional::expand(problem, frontiers, self.expanded % 2, meeting);
                    self.expanded += 1;
                }
                return 1;
            }
        };
        let Some((cell, _)) = frontier.close_best() else {
            self.finished = true;
            return 1;
        };
        self.expanded += 1;
        if cell == problem.grid.cell(problem.goal) {
            self.path = Some(path_through(problem, std::slice::from_ref(frontier), cell));
            self.finished = true;
        } else if let Some(stops) = stops {
            return stops.expand(problem, frontier, cell);
        } else {
            astar::expand(problem, frontier, cell);
        }
        1
    }
}

/// Every cell from the start to `cell`, and on to the goal if a second frontier grew from there.
fn path_through(problem: &Problem, frontiers: &[Frontier], cell: Cell) -> Vec<Spot> {
    let mut points: Vec<Cell> = frontiers[0].trail(cell).collect();
    points.reverse();
    points.extend(frontiers[1..].iter().flat_map(|backward| backward.trail(cell)));
    let (mut at, mut path) = (problem.start, vec![problem.start]);
    for point in points.into_iter().map(|point| problem.grid.spot(point)) {
        while at != point {
            at = at.shifted(at.heading_to(point));
            path.push(at);
        }
    }
    path
}

/// The length of the straight lines that join `path`.
pub fn path_length(path: &[Spot]) -> f64 {
    path.windows(2).fold(0.0, |length, pair| length + pair[0].distance_to(pair[1]))
}
