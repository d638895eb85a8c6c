//! Measuring how soon an algorithm recovers from changes. A* is the judge, and only the judge.

use core::time::Duration;

use super::evolution::{Algorithm, Evolution};
use super::route::Route;
use super::world::{Maze, Motion};
use crate::lab::route::{Method, Search};
use crate::lab::{Grid, Moves, Spot, Ties};

/// How soon after a change a response must come.
pub const DEADLINE: Duration = Duration::from_millis(500);

/// The generations bred before each change. A count, so that a seed repeats on any machine.
const GENERATIONS_BETWEEN: usize = 20;
/// After this many changes in a row that do not count, the trial moves to a new maze.
const MOST_IDLE_CHANGES: usize = 100;

/// What became of one counted change.
#[derive(Clone, Debug)]
pub struct Response {
    /// The walls and obstacles after the change.
    pub grid: Grid,
    /// The best route before the change, which the change blocked.
    pub blocked: Vec<Spot>,
    /// The first route that was good enough, or else the best at the deadline.
    pub route: Route,
    /// The steps of the shortest route.
    pub shortest: usize,
    /// The generations from the change to `route`.
    pub generations: usize,
    /// The time from the change to `route`.
    pub elapsed: Duration,
    /// How long A* took to plan from scratch.
    pub astar_elapsed: Duration,
}

impl Response {
    /// Whether a legal route at most 1.2 times the shortest came by the deadline.
    pub fn is_timely(&self) -> bool {
        is_good(&self.route, self.shortest) && self.elapsed <= DEADLINE
    }
}

fn is_good(route: &Route, shortest: usize) -> bool {
    route.is_legal() && 5 * route.steps() <= 6 * shortest
}

/// One algorithm in one maze. A seed gives every algorithm the same maze and the same changes.
#[derive(Clone, Debug)]
pub struct Trial {
    maze: Maze,
    evolution: Evolution,
    setting: (Motion, Algorithm, u64),
}

impl Trial {
    /// A trial on [`Maze::default_walls`].
    pub fn new(motion: Motion, algorithm: Algorithm, seed: u64) -> Self {
        let maze = Maze::new(&Maze::default_walls(seed), motion, seed);
        let evolution = Evolution::new(algorithm, maze.grid(), maze.entrance(), maze.home(), seed);
        Self { maze, evolution, setting: (motion, algorithm, seed) }
    }

    /// Runs to the next change that blocks the best route and leaves a way home, and times the
    /// response by `clock`.
    pub fn respond(&mut self, mut clock: impl FnMut() -> Duration) -> Response {
        loop {
            if let Some(response) = (0..MOST_IDLE_CHANGES).find_map(|_| self.change(&mut clock)) {
                return response;
            }
            let (motion, algorithm, seed) = self.setting;
            *self = Self::new(motion, algorithm, seed.wrapping_add(1 << 32));
        }
    }

    fn change(&mut self, clock: &mut impl FnMut() -> Duration) -> Option<Response> {
        let Self { maze, evolution, .. } = self;
        for _ in 0..GENERATIONS_BETWEEN {
            evolution.step(maze.grid(), usize::MAX);
        }
        let before = evolution.best().clone();
        let was_free: Vec<bool> =
            before.spots().iter().map(|&at| maze.grid().is_free(at)).collect();
        maze.change(maze.entrance());
        let grid = maze.grid();
        let is_blocked =
            before.spots().iter().zip(was_free).any(|(&at, was)| was && !grid.is_free(at));

        let judging = clock();
        let mut judge = Search::new(grid, Method::AStar(Moves::Four, Ties::Nearest));
        let shortest = judge.find(maze.entrance(), maze.home()).map(|path| path.len() - 1);
        let changed = clock();
        evolution.notice_change(grid);
        let shortest = shortest.filter(|_| is_blocked)?;
        loop {
            let elapsed = clock().saturating_sub(changed);
            if is_good(evolution.best(), shortest) || elapsed >= DEADLINE {
                return Some(Response {
                    grid: grid.clone(),
                    blocked: before.spots().to_vec(),
                    route: evolution.best().clone(),
                    shortest,
                    generations: evolution.generations(),
                    elapsed,
                    astar_elapsed: changed.saturating_sub(judging),
                });
            }
            evolution.step(grid, usize::MAX);
        }
    }
}

/// A row of the table of algorithms and motions.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// The counted changes.
    pub changes: usize,
    /// How many responses were timely.
    pub timely: usize,
    /// The mean generations to a response.
    pub generations: f64,
    /// The median time to a response.
    pub median: Duration,
    /// The time within which 95% of responses came.
    pub slow: Duration,
    /// The median time that A* took to plan from scratch.
    pub astar_median: Duration,
}

impl Summary {
    /// The titles of the columns that this displays as, for a terminal.
    pub const HEADING: &str = "changes  timely  generations  median ms    95% ms   A* ms";

    /// Sums up responses. One that missed the deadline counts with what it had used by then.
    pub fn of(responses: impl Iterator<Item = Response>) -> Self {
        let (mut timely, mut generations, mut times, mut astar_times) = (0, 0, vec![], vec![]);
        for response in responses {
            timely += usize::from(response.is_timely());
            generations += response.generations;
            times.push(response.elapsed);
            astar_times.push(response.astar_elapsed);
        }
        let changes = times.len();
        let percentile = |times: &mut [Duration], percent: usize| {
            times.sort_unstable();
            times.get((changes * percent).saturating_sub(1) / 100).copied().unwrap_or_default()
        };
        Self {
            changes,
            timely,
            generations: generations as f64 / changes as f64,
            median: percentile(&mut times, 50),
            slow: percentile(&mut times, 95),
            astar_median: percentile(&mut astar_times, 50),
        }
    }
}

impl std::fmt::Display for Summary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { changes, generations, .. } = self;
        let timely = 100.0 * self.timely as f64 / *changes as f64;
        let [median, slow, astar] =
            [self.median, self.slow, self.astar_median].map(|time| time.as_secs_f64() * 1e3);
        write!(
            f,
            "{changes:7} {timely:6.1}% {generations:12.1} {median:10.2} {slow:9.2} {astar:7.3}"
        )
    }
}
