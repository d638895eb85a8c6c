//! The three algorithms side by side in one maze, with Bob walking home.

use std::collections::VecDeque;

use super::evolution::{Algorithm, Evolution};
use super::world::Maze;
use crate::lab::grid::Spot;

/// How many generations the history goes back.
const HISTORY: usize = 600;

/// How one generation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The generation's number, counted from the start of the race.
    pub generation: usize,
    /// Each algorithm's best cost, in the order of [`Algorithm::ALL`].
    pub costs: [usize; 3],
    /// Whether the maze changed just before it.
    pub after_change: bool,
}

/// The caller's clock decides how often to call [`Self::step`], [`Self::change`] and
/// [`Self::walk`]. Routes run from wherever Bob is.
#[derive(Clone, Debug)]
pub struct Race {
    maze: Maze,
    evolutions: [Evolution; 3],
    /// Which of them is breeding.
    turn: usize,
    history: VecDeque<Sample>,
    changed: bool,
    bob: Spot,
}

impl Race {
    /// Bob at the entrance, and three equal populations.
    pub fn new(maze: Maze, seed: u64) -> Self {
        let (bob, home) = (maze.entrance(), maze.home());
        let evolutions =
            Algorithm::ALL.map(|kind| Evolution::new(kind, maze.grid(), bob, home, seed));
        Self { maze, evolutions, turn: 0, history: VecDeque::new(), changed: false, bob }
    }

    /// Breeds on, and says whether it stopped because all three have completed a generation.
    pub fn step(&mut self, work: usize) -> bool {
        let share = work.div_ceil(self.evolutions.len());
        while let Some(evolution) = self.evolutions.get_mut(self.turn) {
            if !evolution.step(self.maze.grid(), share) {
                return false;
            }
            self.turn += 1;
        }
        self.turn = 0;
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(Sample {
            generation: self.history.back().map_or(1, |last| last.generation + 1),
            costs: self.evolutions.each_ref().map(|evolution| evolution.best().cost()),
            after_change: std::mem::take(&mut self.changed),
        });
        true
    }

    /// Moves the obstacles on by one beat.
    pub fn change(&mut self) {
        self.maze.change(self.bob);
        self.notice_change();
    }

    /// Paints or clears fixed walls, anywhere but on Bob and the ends, as one change.
    pub fn set_walls(&mut self, walls: impl IntoIterator<Item = (Spot, bool)>) {
        for (spot, wall) in walls.into_iter().filter(|&(spot, _)| spot != self.bob) {
            self.maze.set_wall(spot, wall);
        }
        self.notice_change();
    }

    /// Bob takes a step along the best route of `guide`, or waits if that is blocked anywhere.
    /// From home he goes back to the entrance. Returns where he now is.
    pub fn walk(&mut self, guide: Algorithm) -> Spot {
        let best = self.evolution(guide).best();
        if best.is_legal() {
            self.bob = best.spots().get(1).copied().unwrap_or(self.maze.entrance());
            for evolution in &mut self.evolutions {
                evolution.move_start(self.maze.grid(), self.bob);
            }
        }
        self.bob
    }

    /// Where Bob is.
    pub fn bob(&self) -> Spot {
        self.bob
    }

    /// The walls, obstacles and ends.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// One algorithm's population.
    pub fn evolution(&self, algorithm: Algorithm) -> &Evolution {
        &self.evolutions[algorithm as usize]
    }

    /// The latest generations, oldest first.
    pub fn history(&self) -> &VecDeque<Sample> {
        &self.history
    }

    fn notice_change(&mut self) {
        self.changed = true;
        for evolution in &mut self.evolutions {
            evolution.notice_change(self.maze.grid());
        }
    }
}
