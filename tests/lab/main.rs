//! The pathfinding lab, checked against validators that share no code with it.

#[cfg(feature = "app")]
mod commands;
mod crowds;
mod files;
mod mazes;
mod routes;
mod validate;

use lianliankan::internal::lab::{Grid, Spot};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

/// A grid drawn with `#` for walls.
fn drawn(rows: &[&str]) -> Grid {
    Grid::from_fn(rows.len(), rows[0].len(), |at| {
        rows[at.row as usize].as_bytes()[at.col as usize] == b'#'
    })
}

/// A grid of any shape up to `side` a side, and from empty to nearly half wall.
fn any_grid(random: &mut ChaCha8Rng, side: usize) -> Grid {
    let (rows, cols) = (random.random_range(1..=side), random.random_range(1..=side));
    let density = random.random_range(0.0..0.45_f64).powi(random.random_range(1..=2));
    Grid::from_fn(rows, cols, |_| random.random_bool(density))
}

fn any_spot(random: &mut ChaCha8Rng, grid: &Grid) -> Spot {
    let mut within = |size: usize| random.random_range(0..size as i32);
    Spot::new(within(grid.rows()), within(grid.cols()))
}
