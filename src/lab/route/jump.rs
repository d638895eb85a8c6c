//! Jump point search, with no corner cutting. The path is a shortest one in eight directions.
//!
//! Of all equal paths it follows only the one that takes its diagonal steps first. Such a path
//! leaves a straight line only just past the end of a wall, so every other cell is jumped over.

use super::metric::estimate;
use super::problem::Problem;
use crate::lab::frontier::Frontier;
use crate::lab::grid::{Cell, Grid, HEADINGS, Moves, Spot, directions};

/// For each side direction, a bit per cell at which a straight run must stop: a wall, or a cell
/// where it may turn. Bits are in running order, so one instruction scans 64 cells.
#[derive(Clone, Debug)]
pub struct Stops {
    masks: [Vec<u64>; 4],
    /// A spot's bit is `base + row * per_row + col * per_col`.
    layouts: [[i32; 3]; 4],
}

impl Stops {
    pub fn new(grid: &Grid) -> Self {
        let (height, width) = (grid.rows() as i32 + 2, grid.cols() as i32 + 2);
        let last = height * width - 1;
        let layouts = [
            [width + 1, width, 1],
            [height + 1, 1, height],
            [last - width - 1, -width, -1],
            [last - height - 1, -1, -height],
        ];
        let masks = std::array::from_fn(|_| vec![u64::MAX; grid.size().div_ceil(64)]);
        let mut stops = Self { masks, layouts };
        for spot in grid.free_spots() {
            let exits = grid.exits(grid.cell(spot), Moves::Eight);
            for side in 0..4 {
                let bit = stops.bit(spot, side);
                stops.masks[side][bit / 64] ^= u64::from(turns(exits, side) == 0) << (bit % 64);
            }
        }
        stops
    }

    fn bit(&self, spot: Spot, side: usize) -> usize {
        let [base, per_row, per_col] = self.layouts[side];
        (base + spot.row * per_row + spot.col * per_col) as usize
    }

    /// Runs from `from` to the goal or the next cell where it may turn, unless a wall comes first.
    fn run(&self, problem: &Problem, from: Spot, side: usize) -> Option<Spot> {
        let (origin, mask) = (self.bit(from, side), &self.masks[side]);
        let mut stop = origin + 1;
        // The ring of wall ends every run.
        while mask[stop / 64] >> (stop % 64) == 0 {
            stop = (stop / 64 + 1) * 64;
        }
        stop += (mask[stop / 64] >> (stop % 64)).trailing_zeros() as usize;
        if (origin + 1..=stop).contains(&self.bit(problem.goal, side)) {
            return Some(problem.goal);
        }
        let ((down, right), steps) = (HEADINGS[side], (stop - origin) as i32);
        let end = from.shifted((down * steps, right * steps));
        problem.grid.is_free_cell(problem.grid.cell(end)).then_some(end)
    }

    /// Goes diagonally to the goal or the first cell from which a straight run finds something.
    fn slant(
        &self,
        problem: &Problem,
        from: Spot,
        diagonal: usize,
        work: &mut usize,
    ) -> Option<Spot> {
        let mut at = from;
        while problem.grid.exits(problem.grid.cell(at), Moves::Eight) & 1 << diagonal != 0 {
            at = at.shifted(HEADINGS[diagonal]);
            *work += 1;
            let finds = |side| self.run(problem, at, side % 4).is_some();
            if at == problem.goal || finds(diagonal) || finds(diagonal + 1) {
                return Some(at);
            }
        }
        None
    }

    /// Opens the jump points that follow a cell that has just been closed. Returns the work done.
    pub fn expand(&self, problem: &Problem, frontier: &mut Frontier, cell: Cell) -> usize {
        let grid = &problem.grid;
        let (spot, exits) = (grid.spot(cell), grid.exits(cell, Moves::Eight));
        let heading = grid.spot(frontier.parent(cell)).heading_to(spot);
        let onward = match HEADINGS.iter().position(|&known| known == heading) {
            None => u8::MAX,
            Some(side @ 0..4) => 1 << side | turns(exits, side),
            Some(diagonal) => 1 << diagonal | 1 << (diagonal % 4) | 1 << ((diagonal + 1) % 4),
        };
        let mut slanted = 0;
        for direction in directions(onward & exits) {
            let found = match direction {
                0..4 => self.run(problem, spot, direction),
                _ => self.slant(problem, spot, direction, &mut slanted),
            };
            if let Some(point) = found {
                let cost = frontier.cost(cell) + estimate(spot, point, Moves::Eight);
                let left = || estimate(point, problem.goal, Moves::Eight);
                frontier.offer(grid.cell(point), cell, cost, left);
            }
        }
        2 + slanted / 4
    }
}

/// The directions in which a run heading `side` may turn at a cell with these `exits`: toward a
/// free flank that the cell before could not have reached diagonally.
fn turns(exits: u8, side: usize) -> u8 {
    let (right, back, left) = ((side + 1) % 4, (side + 2) % 4, (side + 3) % 4);
    let turn = |flank: usize, behind: usize, ahead: usize| {
        (exits >> flank & !exits >> (4 + behind) & 1) * (1 << flank | 1 << (4 + ahead))
    };
    turn(right, right, side) | turn(left, back, left)
}
