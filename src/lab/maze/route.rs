//! What evolves.

use crate::lab::grid::{Grid, Spot};

/// Side steps from Bob to his home. It may cross walls, at a price.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    spots: Vec<Spot>,
    hits: usize,
    cost: usize,
}

impl Route {
    pub(super) fn new(spots: Vec<Spot>, grid: &Grid) -> Self {
        let mut route = Self { spots, hits: 0, cost: 0 };
        route.price(grid);
        route
    }

    /// Its cells, in order.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    /// Its length.
    pub fn steps(&self) -> usize {
        self.spots.len() - 1
    }

    /// Whether it crosses no wall.
    pub fn is_legal(&self) -> bool {
        self.hits == 0
    }

    /// Its steps, plus the grid's height and width for every blocked cell on it.
    pub fn cost(&self) -> usize {
        self.cost
    }

    /// Works out the cost again, on a grid that has changed.
    pub(super) fn price(&mut self, grid: &Grid) {
        self.hits = self.spots.iter().filter(|&&spot| !grid.is_free(spot)).count();
        self.cost = self.steps() + self.hits * (grid.rows() + grid.cols());
    }
}
