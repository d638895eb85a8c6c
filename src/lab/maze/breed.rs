//! The operators that all three algorithms share.
//!
//! New stretches of route come from a random walk that sees only the four cells beside it. It
//! never treads a cell twice and backs out of dead ends, so it can find its way through a maze, but
//! it knows nothing of which way is short. It never crosses a fixed wall, and rarely an obstacle.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::route::Route;
use super::world::Maze;
use crate::lab::grid::{Cell, Grid, HEADINGS, Spot};
use crate::lab::random::Random;

/// The odds of a random walk's steps.
const NEARER_ODDS: u32 = 96;
const FURTHER_ODDS: u32 = 12;
const OBSTACLE_ODDS: u32 = 1;
/// A walk across a gap gives up after this many times the grid's height and width in steps.
const PATIENCE: usize = 4;

/// Each operator gives `None` where its walk gives up.
#[derive(Clone, Debug)]
pub struct Breeder {
    pub random: Random,
    /// The steps walked since this was last taken.
    pub steps: usize,
    /// A note on each cell, zero between operations.
    notes: Vec<u32>,
    /// The cells that the present walk has trodden.
    trodden: Vec<Cell>,
}

impl Breeder {
    pub fn new(grid: &Grid, seed: u64) -> Self {
        let (random, notes) = (Random::seed_from_u64(seed), vec![0; grid.size()]);
        Self { random, steps: 0, notes, trodden: Vec::new() }
    }

    /// A route home that first makes for any cell at all. `None` only if walls leave no way.
    pub fn random_route(&mut self, maze: &Maze, from: Spot) -> Option<Route> {
        let (walls, mut spots) = (maze.walls(), vec![from]);
        let lure = self.near(walls, from, walls.rows().max(walls.cols()));
        self.walk(maze, &mut spots, lure, patience(walls));
        self.walk(maze, &mut spots, maze.home(), usize::MAX).then(|| self.finish(maze, spots))
    }

    /// The start of one route and the rest of another, joined where they are closest.
    pub fn cross(&mut self, maze: &Maze, first: &Route, second: &Route) -> Option<Route> {
        let (first, second) = (first.spots(), second.spots());
        let cut = self.random.random_range(0..first.len());
        self.join(maze, &[&first[..=cut], &second[nearest(second, first[cut])..]])
    }

    /// The route with one stretch walked afresh, most often where it is blocked.
    pub fn mutate(&mut self, maze: &Maze, route: &Route) -> Option<Route> {
        let (grid, spots) = (maze.grid(), route.spots());
        let blocked = (0..spots.len()).filter(|&index| !grid.is_free(spots[index]));
        let is_repair = !route.is_legal() && self.random.random_bool(0.7);
        let centre = is_repair.then(|| blocked.choose(&mut self.random)).flatten();
        let centre = centre.unwrap_or_else(|| self.random.random_range(0..spots.len()));
        // Every scale is as likely as the next, from a corner to the whole route.
        let span = 2 << self.random.random_range(0..=spots.len().ilog2());
        let from = centre.saturating_sub(self.random.random_range(1..=span));
        let to = route.steps().min(centre + self.random.random_range(1..=span));
        let via = self.random.random_bool(0.5).then(|| self.near(grid, spots[centre], span / 2));
        let via = via.filter(|&via| grid.is_free(via));
        self.join(maze, &[&spots[..=from], via.as_slice(), &spots[to..]])
    }

    /// The route, led through `stretch` from the cells nearest its two ends.
    pub fn graft(&mut self, maze: &Maze, route: &Route, stretch: &[Spot]) -> Option<Route> {
        let spots = route.spots();
        let (from, to) = (nearest(spots, stretch[0]), nearest(spots, stretch[stretch.len() - 1]));
        self.join(maze, &[&spots[..=from], stretch, &spots[to..]])
    }

    /// The route priced afresh, and led round any wall that has been painted across it.
    pub fn mend(&mut self, maze: &Maze, route: &Route) -> Option<Route> {
        let pieces: Vec<_> = route.spots().split(|&spot| !maze.walls().is_free(spot)).collect();
        self.join(maze, &pieces)
    }

    /// One route through all the `pieces`, with random walks across the gaps.
    pub fn join(&mut self, maze: &Maze, pieces: &[&[Spot]]) -> Option<Route> {
        let mut spots = Vec::with_capacity(pieces.iter().map(|piece| piece.len() + 16).sum());
        for piece in pieces.iter().filter(|piece| !piece.is_empty()) {
            if !spots.is_empty() && !self.walk(maze, &mut spots, piece[0], patience(maze.walls())) {
                return None;
            }
            spots.extend_from_slice(piece);
        }
        Some(self.finish(maze, spots))
    }

    fn near(&mut self, grid: &Grid, spot: Spot, radius: usize) -> Spot {
        let mut pick = |at: i32, size: usize| {
            let (low, high) = (at - radius as i32, at + radius as i32);
            self.random.random_range(low.max(0)..=high.min(size as i32 - 1))
        };
        Spot::new(pick(spot.row, grid.rows()), pick(spot.col, grid.cols()))
    }

    /// Walks on from the end of `spots` for at most `limit` steps, and says whether it got to `aim`.
    fn walk(&mut self, maze: &Maze, spots: &mut Vec<Spot>, aim: Spot, limit: usize) -> bool {
        let (known, mut at) = (spots.len(), spots[spots.len() - 1]);
        while at != aim && self.trodden.len() < limit {
            let cell = maze.walls().cell(at);
            self.notes[cell as usize] = 1;
            self.trodden.push(cell);
            match self.next_step(maze, at, aim) {
                Some(next) => spots.push(next),
                None if spots.len() > known => spots.truncate(spots.len() - 1),
                None => break,
            }
            at = spots[spots.len() - 1];
        }
        self.steps += self.trodden.len();
        for cell in self.trodden.drain(..) {
            self.notes[cell as usize] = 0;
        }
        at == aim
    }

    /// A random neighbour that is neither wall nor trodden, or the aim if that is one.
    fn next_step(&mut self, maze: &Maze, at: Spot, aim: Spot) -> Option<Spot> {
        let (walls, cell) = (maze.walls(), maze.walls().cell(at));
        if at.steps_to(aim) == 1 && walls.is_free(aim) {
            return Some(aim);
        }
        let is_nearer = [aim.col > at.col, aim.row > at.row, aim.col < at.col, aim.row < at.row];
        let mut total = 0;
        let bounds: [u32; 4] = std::array::from_fn(|side| {
            let next = walls.beside(cell, side);
            total += match maze.grid().is_free_cell(next) {
                _ if !walls.is_free_cell(next) || self.notes[next as usize] != 0 => 0,
                false => OBSTACLE_ODDS,
                true if is_nearer[side] => NEARER_ODDS,
                true => FURTHER_ODDS,
            };
            total
        });
        let draw = (total > 0).then(|| self.random.random_range(0..total))?;
        Some(at.shifted(HEADINGS[bounds.iter().filter(|&&bound| bound <= draw).count()]))
    }

    /// Makes a route of `spots`. Where they come back beside themselves, it drops what lies between.
    fn finish(&mut self, maze: &Maze, spots: Vec<Spot>) -> Route {
        let grid = maze.grid();
        for (index, &spot) in spots.iter().enumerate() {
            self.notes[grid.cell(spot) as usize] = index as u32;
        }
        let (mut kept, last) = (Vec::with_capacity(spots.len()), spots[spots.len() - 1]);
        let mut at = spots[0];
        while at != last {
            kept.push(at);
            let latest = (0..4).map(|side| self.notes[grid.beside(grid.cell(at), side) as usize]);
            at = spots[latest.fold(0, u32::max) as usize];
        }
        kept.push(last);
        for spot in spots {
            self.notes[grid.cell(spot) as usize] = 0;
        }
        Route::new(kept, grid)
    }
}

fn patience(grid: &Grid) -> usize {
    PATIENCE * (grid.rows() + grid.cols())
}

fn nearest(spots: &[Spot], to: Spot) -> usize {
    (0..spots.len()).min_by_key(|&index| spots[index].steps_to(to)).unwrap_or(0)
}
