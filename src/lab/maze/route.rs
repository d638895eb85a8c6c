//! What evolves.

use crate::lab::grid::{Grid, Spot};

/// Side steps from Bob to his home. It never crosses a fixed wall, and crosses obstacles at a price.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    spots: Vec<Spot>,
    hits: usize,
    cost: usize,
}

impl Route {
    pub(super) fn new(spots: Vec<Spot>, grid: &Grid) -> Self {
        let hits = spots.iter().filter(|&&spot| !grid.is_free(spot)).count();
        let cost = spots.len() - 1 + hits * (grid.rows() + grid.cols());
        Self { spots, hits, cost }
    }

    /// Its cells, in order.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// Its length.
    pub fn steps(&self) -> usize {
        self.spots.len() - 1
    }

    /// Whether it crosses no obstacle.
    pub fn is_legal(&self) -> bool {
        self.hits == 0
    }

    /// Its steps, plus the grid's height and width for every blocked cell on it.
    pub fn cost(&self) -> usize {
        self.cost
    }

    /// Whether it is legal, and at most 1.2 times as long as the `shortest`.
    pub fn is_good(&self, shortest: usize) -> bool {
        self.is_legal() && 5 * self.steps() <= 6 * shortest
    }
}
