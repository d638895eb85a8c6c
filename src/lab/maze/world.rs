//! The maze: fixed walls, and obstacles that change.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::lab::grid::{Grid, HEADINGS, Spot};
use crate::lab::{DEFAULT_SIDE, Preset, Random};
use crate::text::Message;

/// The share of a maze's free cells that obstacles cover.
const OBSTACLE_PERCENT: usize = 10;

/// How the obstacles change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// They travel, and rebound off walls and each other.
    Bounce,
    /// They come and go, each to its own beat.
    Periodic,
    /// They shift by a cell at random.
    Jitter,
}

impl Motion {
    /// Every motion.
    pub const ALL: [Self; 3] = [Self::Bounce, Self::Periodic, Self::Jitter];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bounce => "bounce",
            Self::Periodic => "periodic",
            Self::Jitter => "jitter",
        }
    }

    /// What to call it.
    pub fn label(self) -> Message {
        Message::new(match self {
            Self::Bounce => "lab.maze.bounce",
            Self::Periodic => "lab.maze.periodic",
            Self::Jitter => "lab.maze.jitter",
        })
    }
}

/// A block that moves, or comes and goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// Its top left cell.
    pub corner: Spot,
    /// Where that was before the latest change.
    pub previous: Spot,
    /// Its height.
    pub rows: i32,
    /// Its width.
    pub cols: i32,
    /// Whether it blocks its cells now.
    pub present: bool,
    heading: (i32, i32),
    period: u32,
    phase: u32,
}

impl Obstacle {
    fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.rows * self.cols).map(move |n| self.corner.shifted((n / self.cols, n % self.cols)))
    }
}

/// Walls and obstacles between an entrance on the left and a home on the right.
#[derive(Clone, Debug)]
pub struct Maze {
    walls: Grid,
    /// The walls and the obstacles that are present.
    grid: Grid,
    obstacles: Vec<Obstacle>,
    entrance: Spot,
    home: Spot,
    motion: Motion,
    random: Random,
}

impl Maze {
    /// [`Preset::Bars`] of the default size, with a way from the left column to the right one.
    pub fn default_walls(seed: u64) -> Grid {
        let random = &mut Random::seed_from_u64(seed);
        loop {
            let walls = Preset::Bars.grid(DEFAULT_SIDE, DEFAULT_SIDE, random.random());
            let [entrance, home] = walls.left_and_right();
            if (entrance.col, home.col) == (0, DEFAULT_SIDE as i32 - 1) {
                return walls;
            }
        }
    }

    /// A maze on any fixed walls, from the left to the right.
    pub fn new(walls: &Grid, motion: Motion, seed: u64) -> Self {
        Self::between(walls, walls.left_and_right(), motion, seed)
    }

    /// A maze between any two cells.
    pub fn between(walls: &Grid, [entrance, home]: [Spot; 2], motion: Motion, seed: u64) -> Self {
        let (grid, random) = (walls.clone(), Random::seed_from_u64(!seed));
        let mut maze = Self {
            walls: walls.clone(),
            grid,
            obstacles: Vec::new(),
            entrance,
            home,
            motion,
            random,
        };
        maze.scatter_obstacles(&walls.largest_part());
        maze
    }

    /// What blocks the way now: the fixed walls and the obstacles that are present.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The fixed walls.
    pub fn walls(&self) -> &Grid {
        &self.walls
    }

    /// The obstacles, present or not.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// Where Bob comes in.
    pub fn entrance(&self) -> Spot {
        self.entrance
    }

    /// Where Bob is going.
    pub fn home(&self) -> Spot {
        self.home
    }

    /// Paints or clears a fixed wall, anywhere but on the ends. It destroys an obstacle under it.
    pub fn set_wall(&mut self, spot: Spot, wall: bool) {
        if spot == self.entrance || spot == self.home || self.walls.is_free(spot) != wall {
            return;
        }
        let is_under = |obstacle: &mut Obstacle| obstacle.spots().any(|covered| covered == spot);
        for obstacle in self.obstacles.extract_if(.., is_under) {
            stamp(&mut self.grid, obstacle, false);
        }
        self.walls.set_wall(spot, wall);
        self.grid.set_wall(spot, wall);
    }

    /// Moves every obstacle on by one beat. None lands on `bob` or on an end.
    pub fn change(&mut self, bob: Spot) {
        for index in 0..self.obstacles.len() {
            let mut old = self.obstacles[index];
            stamp(&mut self.grid, old, false);
            old.previous = old.corner;
            let new = match self.motion {
                Motion::Bounce => {
                    let (down, right) = old.heading;
                    let rebounds = [(down, right), (-down, right), (down, -right), (-down, -right)];
                    rebounds.into_iter().find_map(|heading| self.moved(old, heading, bob))
                }
                Motion::Jitter => {
                    let heading = HEADINGS[self.random.random_range(0..HEADINGS.len())];
                    self.moved(old, heading, bob)
                }
                Motion::Periodic => {
                    let phase = (old.phase + 1) % old.period;
                    let present = phase < old.period * 2 / 3 && self.fits(old, bob);
                    Some(Obstacle { present, phase, ..old })
                }
            };
            self.obstacles[index] = new.unwrap_or(old);
            stamp(&mut self.grid, self.obstacles[index], true);
        }
    }

    fn moved(&self, obstacle: Obstacle, heading: (i32, i32), bob: Spot) -> Option<Obstacle> {
        let moved = Obstacle { corner: obstacle.corner.shifted(heading), heading, ..obstacle };
        self.fits(moved, bob).then_some(moved)
    }

    fn fits(&self, obstacle: Obstacle, bob: Spot) -> bool {
        let spared = [bob, self.entrance, self.home];
        obstacle.spots().all(|spot| self.grid.is_free(spot) && !spared.contains(&spot))
    }

    fn scatter_obstacles(&mut self, part: &[Spot]) {
        /// More would make a change too slow for one frame.
        const MOST: usize = 1_000;
        let mut covered = 0;
        for _ in 0..part.len().min(MOST) {
            let random = &mut self.random;
            let corner = *part.choose(random).expect("the loop runs only if there are cells");
            let obstacle = Obstacle {
                corner,
                previous: corner,
                rows: random.random_range(1..=2),
                cols: random.random_range(1..=2),
                present: true,
                heading: HEADINGS[random.random_range(0..HEADINGS.len())],
                period: random.random_range(3..=11),
                phase: random.random_range(0..11),
            };
            if covered * 100 < part.len() * OBSTACLE_PERCENT && self.fits(obstacle, self.entrance) {
                covered += obstacle.spots().count();
                stamp(&mut self.grid, obstacle, true);
                self.obstacles.push(obstacle);
            }
        }
    }
}

/// Puts an obstacle that is present on the grid, or lifts it off.
fn stamp(grid: &mut Grid, obstacle: Obstacle, wall: bool) {
    if obstacle.present {
        obstacle.spots().for_each(|spot| grid.set_wall(spot, wall));
    }
}
