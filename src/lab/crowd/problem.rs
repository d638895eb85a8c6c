//! Who is going where, and which way is nearer for each.

use std::collections::{BTreeMap, VecDeque};

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::failure::Failure;
use crate::lab::grid::{Cell, Grid, Spot};
use crate::lab::movingai::Query;
use crate::lab::random::Random;
use crate::text::Message;

/// The largest crowd.
pub const MAX_WALKERS: usize = 10_000;

/// Stands for no walker in a table of walkers.
pub(super) const NOBODY: u16 = u16::MAX;

/// Each walker keeps a byte for every cell, and together they keep at most this many.
const MAX_GUIDE_BYTES: usize = 1 << 29;

/// Where one walker goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    /// Where it starts.
    pub start: Spot,
    /// Where it must end.
    pub goal: Spot,
}

impl From<&Query> for Trip {
    fn from(query: &Query) -> Self {
        Self { start: query.start, goal: query.goal }
    }
}

impl Trip {
    /// Up to `count` trips between distinct cells of the grid's largest connected part.
    pub fn random(grid: &Grid, count: usize, seed: u64) -> Vec<Self> {
        let random = &mut Random::seed_from_u64(seed);
        let mut cells = grid.largest_part();
        let count = count.min(cells.len());
        let starts = cells.partial_shuffle(random, count).0.to_vec();
        let goals = cells.partial_shuffle(random, count).0.iter();
        starts.into_iter().zip(goals).map(|(start, &goal)| Self { start, goal }).collect()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub grid: Grid,
    pub trips: Vec<Trip>,
    /// Each walker's distance to its goal with nobody else about.
    pub solo: Vec<usize>,
    /// Each walker's distance from every cell to its goal, counted 1, 2, 3, 1, 2, 3. That is
    /// enough to tell which of two neighbours is nearer, in a quarter of the memory.
    guides: Vec<Vec<u8>>,
    /// The breadth-first search that is filling the last guide.
    wave: VecDeque<(Cell, usize)>,
}

impl Problem {
    pub fn new(grid: &Grid, trips: &[Trip]) -> Result<Self, Message> {
        let limit = MAX_WALKERS.min(MAX_GUIDE_BYTES / grid.size());
        if trips.len() > limit {
            return Err(Message::new("lab.crowd.too_many").with("limit", limit));
        }
        let (solo, guides, wave) = Default::default();
        Ok(Self { grid: grid.clone(), trips: trips.to_vec(), solo, guides, wave })
    }

    pub fn walkers(&self) -> usize {
        self.trips.len()
    }

    pub fn starts(&self) -> Vec<Cell> {
        self.trips.iter().map(|trip| self.grid.cell(trip.start)).collect()
    }

    pub fn goal(&self, walker: usize) -> Cell {
        self.grid.cell(self.trips[walker].goal)
    }

    /// Whether the step between two neighbours brings `walker` nearer its goal. If it does not,
    /// it takes it a step further away.
    pub fn is_nearer(&self, walker: usize, from: Cell, to: Cell) -> bool {
        let guide = &self.guides[walker];
        matches!(guide[from as usize].wrapping_sub(guide[to as usize]), 1 | 254)
    }

    pub fn is_measured(&self) -> bool {
        self.solo.len() == self.walkers() && self.wave.is_empty()
    }

    /// Goes on filling the guides, and returns the work done.
    pub fn measure(&mut self, work: usize) -> Result<usize, Failure> {
        const CELLS_PER_UNIT: usize = 6;
        if self.wave.is_empty() {
            let walker = self.guides.len();
            let Trip { start, goal } = self.trips[walker];
            if !self.grid.is_free(start) || !self.grid.is_free(goal) {
                return Err(Failure::Unreachable(walker));
            }
            let mut guide = vec![0; self.grid.size()];
            guide[self.goal(walker) as usize] = 1;
            self.guides.push(guide);
            self.wave.push_back((self.goal(walker), 0));
        }
        let walker = self.guides.len() - 1;
        let (guide, start) = (&mut self.guides[walker], self.grid.cell(self.trips[walker].start));
        let mut cells = 0;
        while cells / CELLS_PER_UNIT < work {
            let Some((cell, distance)) = self.wave.pop_front() else { break };
            cells += 1;
            if cell == start {
                self.solo.push(distance);
            }
            let label = guide[cell as usize] % 3 + 1;
            for next in self.grid.neighbours(cell) {
                if guide[next as usize] == 0 {
                    guide[next as usize] = label;
                    self.wave.push_back((next, distance + 1));
                }
            }
        }
        if self.wave.is_empty() && self.solo.len() == walker {
            return Err(Failure::Unreachable(walker));
        }
        Ok(1 + cells / CELLS_PER_UNIT)
    }

    /// Fails if two walkers have one start or one goal.
    pub fn check_ends(&self) -> Result<(), Failure> {
        let (mut starts, mut goals) = (BTreeMap::new(), BTreeMap::new());
        for (walker, trip) in self.trips.iter().enumerate() {
            if let Some(first) = starts.insert(trip.start, walker) {
                return Err(Failure::SharedStart(first, walker));
            }
            if let Some(first) = goals.insert(trip.goal, walker) {
                return Err(Failure::SharedGoal(first, walker));
            }
        }
        Ok(())
    }

    /// The walkers, those with furthest to go first.
    pub fn furthest_first(&self) -> Vec<u16> {
        let mut order: Vec<u16> = (0..self.walkers() as u16).collect();
        order.sort_by_key(|&walker| std::cmp::Reverse(self.solo[usize::from(walker)]));
        order
    }
}
