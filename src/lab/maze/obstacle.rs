//! A block in the maze that moves, or comes and goes.

use crate::lab::grid::{Grid, HEADINGS, Spot};

/// How many cells away the way round an obstacle may lie.
const DETOUR: i32 = 15;

/// A block that moves, or comes and goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// Its top left cell.
    pub corner: Spot,
    /// Where that was before the latest change.
    pub previous: Spot,
    /// Its height.
    pub rows: i32,
    /// Its width.
    pub cols: i32,
    /// Whether it blocks its cells now.
    pub present: bool,
    pub(super) heading: (i32, i32),
    pub(super) period: u32,
    pub(super) phase: u32,
}

impl Obstacle {
    pub(super) fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.rows * self.cols).map(move |n| self.corner.shifted((n / self.cols, n % self.cols)))
    }

    pub(super) fn covers(self, spot: Spot) -> bool {
        (0..self.rows).contains(&(spot.row - self.corner.row))
            && (0..self.cols).contains(&(spot.col - self.corner.col))
    }

    /// Puts it on the grid, or lifts it off, if it is present.
    pub(super) fn stamp(self, grid: &mut Grid, is_wall: bool) {
        for spot in self.spots().filter(|_| self.present) {
            grid.set_wall(spot, is_wall);
        }
    }

    /// Whether the free cells beside it can all reach each other nearby, without crossing it.
    pub(super) fn leaves_a_way_round(self, grid: &Grid) -> bool {
        const SIDE: usize = 2 * DETOUR as usize + 1;
        let free_beside = |spot: Spot| {
            let sides = HEADINGS[..4].iter().map(move |&heading| spot.shifted(heading));
            sides.filter(|&side| grid.is_free(side) && !self.covers(side))
        };
        let mut unreached: Vec<Spot> = self.spots().flat_map(free_beside).collect();
        let mut wave = std::collections::VecDeque::from_iter(unreached.first().copied());
        let mut seen = [[false; SIDE]; SIDE];
        while let Some(spot) = wave.pop_front() {
            unreached.retain(|&side| side != spot);
            if unreached.is_empty() {
                break;
            }
            wave.extend(free_beside(spot).filter(|next| {
                let row = (next.row - self.corner.row + DETOUR) as usize;
                let col = (next.col - self.corner.col + DETOUR) as usize;
                row < SIDE && col < SIDE && !std::mem::replace(&mut seen[row][col], true)
            }));
        }
        unreached.is_empty()
    }
}
