//! The operators that all three algorithms share. None of them searches: new stretches of route
//! come from a random walk that sees only the four cells beside it.

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::route::Route;
use crate::lab::Random;
use crate::lab::grid::{Grid, HEADINGS, Spot};

/// The odds of a random walk's steps: to a fresh free cell nearer its aim, to one further away,
/// and nearer regardless.
const ODDS: [u32; 3] = [96, 12, 1];

#[derive(Clone, Debug)]
pub struct Breeder {
    pub random: Random,
    /// A note on each cell, zero between operations.
    notes: Vec<u32>,
}

impl Breeder {
    pub fn new(grid: &Grid, seed: u64) -> Self {
        Self { random: Random::seed_from_u64(seed), notes: vec![0; grid.size()] }
    }

    /// A route by way of any cell at all.
    pub fn random_route(&mut self, grid: &Grid, from: Spot, to: Spot) -> Route {
        let via = self.near(grid, from, grid.rows().max(grid.cols()));
        self.join(grid, &[&[from], &[via], &[to]])
    }

    /// The start of one route and the rest of another, joined where they are closest.
    pub fn cross(&mut self, grid: &Grid, first: &Route, second: &Route) -> Route {
        let (first, second) = (first.spots(), second.spots());
        let cut = self.random.random_range(0..first.len());
        self.join(grid, &[&first[..=cut], &second[nearest(second, first[cut])..]])
    }

    /// The route with one stretch walked afresh, most often where it is blocked.
    pub fn mutate(&mut self, grid: &Grid, route: &Route) -> Route {
        let spots = route.spots();
        let blocked = (0..spots.len()).filter(|&index| !grid.is_free(spots[index]));
        let is_repair = !route.is_legal() && self.random.random_bool(0.7);
        let centre = is_repair.then(|| blocked.choose(&mut self.random)).flatten();
        let centre = centre.unwrap_or_else(|| self.random.random_range(0..spots.len()));
        // Every scale is as likely as the next, from a corner to the whole route.
        let span = 2 << self.random.random_range(0..=spots.len().ilog2());
        let from = centre.saturating_sub(self.random.random_range(1..=span));
        let to = route.steps().min(centre + self.random.random_range(1..=span));
        let via = self.random.random_bool(0.5).then(|| self.near(grid, spots[centre], span / 2));
        self.join(grid, &[&spots[..=from], via.as_slice(), &spots[to..]])
    }

    /// The route, led through `stretch` from the cells nearest its two ends.
    pub fn graft(&mut self, grid: &Grid, route: &Route, stretch: &[Spot]) -> Route {
        let spots = route.spots();
        let (from, to) = (nearest(spots, stretch[0]), nearest(spots, stretch[stretch.len() - 1]));
        self.join(grid, &[&spots[..=from], stretch, &spots[to..]])
    }

    /// One route through all the `pieces`, with random walks across the gaps.
    pub fn join(&mut self, grid: &Grid, pieces: &[&[Spot]]) -> Route {
        let mut spots = Vec::with_capacity(2 * (grid.rows() + grid.cols()));
        for piece in pieces.iter().filter(|piece| !piece.is_empty()) {
            self.wander(grid, &mut spots, piece[0]);
            spots.extend_from_slice(piece);
        }
        self.cut_loops(grid, &mut spots);
        Route::new(spots, grid)
    }

    fn near(&mut self, grid: &Grid, spot: Spot, radius: usize) -> Spot {
        let mut pick = |at: i32, size: usize| {
            let (low, high) = (at - radius as i32, at + radius as i32);
            self.random.random_range(low.max(0)..=high.min(size as i32 - 1))
        };
        Spot::new(pick(spot.row, grid.rows()), pick(spot.col, grid.cols()))
    }

    /// Walks on from the end of `spots` to `aim`. Only untrodden cells can lead it away from
    /// there, so it arrives.
    fn wander(&mut self, grid: &Grid, spots: &mut Vec<Spot>, aim: Spot) {
        let Some(mut at) = spots.last().copied() else { return };
        let first = spots.len() - 1;
        while at != aim {
            let cell = grid.cell(at);
            self.notes[cell as usize] = 1;
            let nearer = [aim.col > at.col, aim.row > at.row, aim.col < at.col, aim.row < at.row];
            let mut total = 0;
            let bounds: [u32; 4] = std::array::from_fn(|side| {
                let next = grid.beside(cell, side);
                let is_fresh = grid.is_free_cell(next) && self.notes[next as usize] == 0;
                total += match (is_fresh, nearer[side]) {
                    (true, true) => ODDS[0],
                    (true, false) => ODDS[1],
                    (false, true) => ODDS[2],
                    (false, false) => 0,
                };
                total
            });
            let draw = self.random.random_range(0..total);
            at = at.shifted(HEADINGS[bounds.iter().filter(|&&bound| bound <= draw).count()]);
            spots.push(at);
        }
        for &spot in &spots[first..] {
            self.notes[grid.cell(spot) as usize] = 0;
        }
    }

    /// Where the route comes back beside itself, drops what lies between.
    fn cut_loops(&mut self, grid: &Grid, spots: &mut Vec<Spot>) {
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
        for spot in std::mem::replace(spots, kept) {
            self.notes[grid.cell(spot) as usize] = 0;
        }
    }
}

fn nearest(spots: &[Spot], to: Spot) -> usize {
    (0..spots.len()).min_by_key(|&index| spots[index].steps_to(to)).unwrap_or(0)
}
