//! Measuring how soon an algorithm recovers from changes. A* is the judge, and only the judge.

use core::time::Duration;

use super::evolution::{Algorithm, Evolution};
use super::route::Route;
use super::tally::judge;
use super::world::{Maze, Motion};
use crate::lab::grid::{Grid, Spot};
use crate::lab::preset::Preset;

/// How soon after a change a response must come.
pub const DEADLINE: Duration = Duration::from_millis(500);

/// The generations bred before each change. A count, so that a seed repeats on any machine.
const GENERATIONS_BETWEEN: usize = 20;
/// After this many changes in a row that do not count, the trial moves to a new maze.
const MOST_IDLE_CHANGES: usize = 100;
/// A map is given up after this many such moves in a row, each with new obstacles.
const MOST_IDLE_MAPS: usize = 10;

/// The fixed walls of a trial.
#[derive(Clone, Debug)]
pub enum Walls {
    /// A 30×30 grid that the seed decides.
    Preset(Preset),
    /// This grid.
    Map(Grid),
}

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
        self.route.is_good(self.shortest) && self.elapsed <= DEADLINE
    }
}

/// One algorithm in one maze. A seed gives every algorithm the same maze and the same changes.
#[derive(Clone, Debug)]
pub struct Trial {
    maze: Maze,
    evolution: Evolution,
    walls: Walls,
    motion: Motion,
    algorithm: Algorithm,
    seed: u64,
}

impl Trial {
    /// A trial from the left of `walls` to their right.
    pub fn new(walls: Walls, motion: Motion, algorithm: Algorithm, seed: u64) -> Self {
        let maze = match &walls {
            Walls::Preset(preset) => Maze::new(&Maze::preset_walls(*preset, seed), motion, seed),
            Walls::Map(grid) => Maze::new(grid, motion, seed),
        };
        let evolution = Evolution::new(algorithm, &maze, seed);
        Self { maze, evolution, walls, motion, algorithm, seed }
    }

    /// Runs to the next change that blocks the best route and leaves a way home, and times the
    /// response by `clock`. `None` on a map where no such change comes.
    pub fn respond(&mut self, mut clock: impl FnMut() -> Duration) -> Option<Response> {
        let tries = if matches!(self.walls, Walls::Map(_)) { MOST_IDLE_MAPS } else { usize::MAX };
        (0..tries).find_map(|_| {
            let response = (0..MOST_IDLE_CHANGES).find_map(|_| self.change(&mut clock));
            if response.is_none() {
                let seed = self.seed.wrapping_add(1 << 32);
                *self = Self::new(self.walls.clone(), self.motion, self.algorithm, seed);
            }
            response
        })
    }

    fn change(&mut self, clock: &mut impl FnMut() -> Duration) -> Option<Response> {
        let Self { maze, evolution, .. } = self;
        for _ in 0..GENERATIONS_BETWEEN {
            evolution.step(maze, usize::MAX);
        }
        let before = evolution.best()?.spots().to_vec();
        let was_free: Vec<bool> = before.iter().map(|&at| maze.grid().is_free(at)).collect();
        maze.change(maze.entrance());
        let is_blocked =
            before.iter().zip(was_free).any(|(&at, was)| was && !maze.grid().is_free(at));

        let judging = clock();
        let shortest =
            judge(maze.grid()).find(maze.entrance(), maze.home()).map(|path| path.len() - 1);
        let changed = clock();
        evolution.notice_change(maze);
        let shortest = shortest.filter(|_| is_blocked)?;
        loop {
            let (elapsed, best) = (clock().saturating_sub(changed), evolution.best()?);
            if best.is_good(shortest) || elapsed >= DEADLINE {
                return Some(Response {
                    grid: maze.grid().clone(),
                    blocked: before,
                    route: best.clone(),
                    shortest,
                    generations: evolution.generations(),
                    elapsed,
                    astar_elapsed: changed.saturating_sub(judging),
                });
            }
            evolution.step(maze, usize::MAX);
        }
    }
}
