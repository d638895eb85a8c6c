//! The maze: fixed walls, and obstacles that change.
//!
//! An obstacle never closes a passage that has no way round it. In a real maze one would otherwise
//! nearly always stand between Bob and his home.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::obstacle::Obstacle;
use crate::lab::grid::{Grid, HEADINGS, Spot};
use crate::lab::preset::{DEFAULT_SIDE, Preset};
use crate::lab::random::Random;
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
    /// A preset of the default size, with a way from the left column to the right one.
    pub fn preset_walls(preset: Preset, seed: u64) -> Grid {
        let random = &mut Random::seed_from_u64(seed);
        loop {
            let walls = preset.grid(DEFAULT_SIDE, DEFAULT_SIDE, random.random());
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

    /// Paints or clears fixed walls, anywhere but on `bob` and the ends. That destroys the
    /// obstacles under them, and those left with no way round.
    pub fn set_walls(&mut self, walls: impl IntoIterator<Item = (Spot, bool)>, bob: Spot) {
        let spared = [bob, self.entrance, self.home];
        for (spot, is_wall) in walls.into_iter().filter(|(spot, _)| !spared.contains(spot)) {
            if self.walls.is_free(spot) == is_wall {
                for obstacle in self.obstacles.extract_if(.., |obstacle| obstacle.covers(spot)) {
                    obstacle.stamp(&mut self.grid, false);
                }
                self.walls.set_wall(spot, is_wall);
                self.grid.set_wall(spot, is_wall);
            }
        }
        self.obstacles.retain(|obstacle| {
            let stays = !obstacle.present || obstacle.leaves_a_way_round(&self.grid);
            obstacle.stamp(&mut self.grid, stays);
            stays
        });
    }

    /// Moves every obstacle on by one beat. None lands on `bob` or on an end.
    pub fn change(&mut self, bob: Spot) {
        for index in 0..self.obstacles.len() {
            let mut old = self.obstacles[index];
            old.stamp(&mut self.grid, false);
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
            self.obstacles[index].stamp(&mut self.grid, true);
        }
    }

    fn moved(&self, obstacle: Obstacle, heading: (i32, i32), bob: Spot) -> Option<Obstacle> {
        let moved = Obstacle { corner: obstacle.corner.shifted(heading), heading, ..obstacle };
        self.fits(moved, bob).then_some(moved)
    }

    fn fits(&self, obstacle: Obstacle, bob: Spot) -> bool {
        let spared = [bob, self.entrance, self.home];
        obstacle.spots().all(|spot| self.grid.is_free(spot) && !spared.contains(&spot))
            && obstacle.leaves_a_way_round(&self.grid)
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
                obstacle.stamp(&mut self.grid, true);
                self.obstacles.push(obstacle);
            }
        }
    }
}
