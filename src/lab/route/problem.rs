//! What a search is asked.

use crate::lab::grid::{Grid, Moves, Spot};

/// Find a shortest path from `start` to `goal` on `grid`, by these `moves`.
#[derive(Clone, Debug)]
pub struct Problem {
    pub grid: Grid,
    pub moves: Moves,
    pub start: Spot,
    pub goal: Spot,
}
