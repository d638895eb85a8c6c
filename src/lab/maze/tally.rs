//! Judging the responses to changes, and counting them by how many generations they took.

use crate::lab::frontier::Ties;
use crate::lab::grid::{Grid, Moves};
use crate::lab::route::{Method, Search};

/// Half a second holds thousands of generations, so responses are also counted within these many.
pub const GENERATION_LIMITS: [usize; 3] = [5, 20, 100];

/// How one algorithm has answered the changes that blocked its best route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The changes counted.
    pub changes: usize,
    /// Those answered with a good route within each of [`GENERATION_LIMITS`].
    pub within: [usize; 3],
}

impl Tally {
    /// Counts a change that took this many generations to answer, or was never answered.
    pub fn add(&mut self, generations: Option<usize>) {
        self.changes += 1;
        for (count, limit) in self.within.iter_mut().zip(GENERATION_LIMITS) {
            *count += usize::from(generations.is_some_and(|generations| generations <= limit));
        }
    }

    /// The percentage answered within each of [`GENERATION_LIMITS`], once there is a change.
    pub fn percents(&self) -> Option<[f64; 3]> {
        let percent = |count| 100.0 * count as f64 / self.changes as f64;
        (self.changes > 0).then(|| self.within.map(percent))
    }
}

/// The search that says how long the shortest route is. No algorithm ever sees its path.
pub(super) fn judge(grid: &Grid) -> Search {
    Search::new(grid, Method::AStar(Moves::Four, Ties::Nearest))
}
