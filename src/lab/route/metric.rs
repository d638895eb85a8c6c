//! Costs as whole numbers, so that equal routes tie exactly.

use crate::lab::grid::{Moves, Spot};

// Their ratio is √2 to twelve digits, and the estimate across the largest map fits in 32 bits.
pub const STRAIGHT: u64 = 470_832;
const DIAGONAL: u64 = 665_857;

pub fn step_cost(direction: usize) -> u64 {
    if direction < 4 { STRAIGHT } else { DIAGONAL }
}

/// The cost between two spots if there were no walls.
pub fn estimate(from: Spot, to: Spot, moves: Moves) -> u64 {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let diagonals = if moves == Moves::Eight { rows.min(cols) } else { 0 };
    u64::from(rows + cols - 2 * diagonals) * STRAIGHT + u64::from(diagonals) * DIAGONAL
}
