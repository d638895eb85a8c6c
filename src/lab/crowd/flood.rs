//! One walker's earliest way through the others, by bit masks in space and time.
//!
//! The cells it can be on at one step are a mask. The next mask is that one shifted four ways,
//! less walls, the others' cells, and the moves that would swap with one of them.

use rand::RngExt;

use super::problem::Trip;
use crate::lab::grid::{Grid, HEADINGS, Spot};
use crate::lab::random::Random;

/// A tile is 32 columns by this many rows, which compiles to a few vector instructions.
const ROWS: usize = 8;
const MAX_BYTES: usize = 192 << 20;

type Tile = [u32; ROWS];

/// For one tile and step: the cells that may not be entered heading each side, then (`TAKEN`)
/// those that hold a walker.
type Traffic = [Tile; 5];
const TAKEN: usize = 4;

/// How a search stands.
pub enum Progress {
    Spreading,
    Failed,
    Arrived,
}

#[derive(Clone, Debug)]
pub struct Flood {
    /// Tiles in a strip of 32 columns, and strips.
    bands: usize,
    strips: usize,
    /// The last step that a path may use.
    horizon: usize,
    free: Vec<Tile>,
    /// By step, then tile.
    traffic: Vec<Traffic>,
    /// By step, strip and row, with an empty strip and row on every side.
    reach: Vec<u32>,
    trip: Trip,
    step: usize,
    /// The search looks for an arrival within these steps.
    earliest: usize,
    latest: usize,
}

impl Flood {
    /// `None` if the masks would take too much memory.
    pub fn new(grid: &Grid, horizon: usize) -> Option<Self> {
        let (bands, strips) = (grid.rows().div_ceil(ROWS), grid.cols().div_ceil(32));
        let layer = (strips + 2) * (bands * ROWS + 2);
        let bytes_a_step = bands * strips * size_of::<Traffic>() + layer * size_of::<u32>();
        if horizon >= MAX_BYTES / bytes_a_step {
            return None;
        }
        let mut flood = Self {
            bands,
            strips,
            horizon,
            free: vec![[0; ROWS]; bands * strips],
            traffic: vec![[[0; ROWS]; 5]; bands * strips * (horizon + 1)],
            reach: vec![0; layer * (horizon + 1)],
            trip: Trip { start: Spot::default(), goal: Spot::default() },
            step: 0,
            earliest: 0,
            latest: 0,
        };
        for spot in grid.free_spots() {
            let tile = flood.tile(0, spot);
            flood.free[tile][spot.row as usize % ROWS] |= bit(spot);
        }
        Some(flood)
    }

    /// Adds a walker's path to the traffic, or takes it out again. Returns the work done.
    pub fn toggle(&mut self, path: &[Spot]) -> usize {
        for (step, pair) in path.windows(2).enumerate() {
            self.flip(step, TAKEN, pair[0]);
            // By the step from the second cell to the first: north, west, none, east, south.
            let back = 2 * (pair[0].row - pair[1].row) + pair[0].col - pair[1].col;
            if back != 0 {
                self.flip(step + 1, [3, 2, 0, 0, 1][(back + 2) as usize], pair[0]);
            }
        }
        for step in path.len() - 1..=self.horizon {
            self.flip(step, TAKEN, path[path.len() - 1]);
        }
        1 + (self.horizon + 2 * path.len()) / 32
    }

    pub fn is_taken(&self, step: usize, spot: Spot) -> bool {
        self.is_set(step.min(self.horizon), TAKEN, spot)
    }

    /// Starts a search for a path that arrives for good by step `latest`.
    pub fn begin(&mut self, trip: Trip, latest: usize) {
        let last_visit = (0..=self.horizon).rev().find(|&step| self.is_taken(step, trip.goal));
        self.earliest = last_visit.map_or(0, |step| step + 1);
        (self.trip, self.step, self.latest) = (trip, 0, latest.min(self.horizon));
        let (layer, word) = (self.layer(), self.word(0, trip.start));
        self.reach[..layer].fill(0);
        self.reach[word] = bit(trip.start);
    }

    /// Spreads until it has done about `work` more work.
    pub fn spread(&mut self, limit: usize, work: &mut usize) -> Progress {
        let (mut tiles, mut progress) = (0, Progress::Spreading);
        while tiles < 4 * limit && matches!(progress, Progress::Spreading) {
            if self.step >= self.earliest && self.reaches(self.step, self.trip.goal) {
                progress = Progress::Arrived;
            } else if self.step.max(self.earliest - usize::from(self.earliest > 0)) >= self.latest
                || !self.spread_once(&mut tiles)
            {
                progress = Progress::Failed;
            }
        }
        *work += 1 + tiles / 4;
        progress
    }

    /// Fills the next mask, and says whether any cell is left in it.
    fn spread_once(&mut self, tiles: &mut usize) -> bool {
        self.step += 1;
        let (layer, height, Trip { start, goal }) = (self.layer(), self.height(), self.trip);
        // Only what is within reach of both ends matters.
        let (gone, left) = (self.step as i32, (self.latest - self.step) as i32);
        let window = |from: i32, to: i32, size: usize, count: usize| {
            let (low, high) = ((from - gone).max(to - left), (from + gone).min(to + left));
            low.max(0) as usize / size..count.min(high as usize / size + 1)
        };
        let bands = window(start.row, goal.row, ROWS, self.bands);
        let (before, after) = self.reach[(self.step - 1) * layer..].split_at_mut(layer);
        after[..layer].fill(0);
        let traffic = &self.traffic[self.step * self.free.len()..];
        let mut any = [0; ROWS];
        for strip in window(start.col, goal.col, 32, self.strips) {
            for band in bands.clone() {
                let (tile, at) =
                    (strip * self.bands + band, (strip + 1) * height + band * ROWS + 1);
                let rows = |at: usize| *before[at..].first_chunk::<ROWS>().expect("padding");
                let [here, above, below] = [rows(at), rows(at - 1), rows(at + 1)];
                let [on_left, on_right] = [rows(at - height), rows(at + height)];
                let ([east, south, west, north, taken], free) = (&traffic[tile], &self.free[tile]);
                let next: Tile = std::array::from_fn(|row| {
                    let moved = (here[row] << 1 | on_left[row] >> 31) & !east[row]
                        | (here[row] >> 1 | on_right[row] << 31) & !west[row]
                        | above[row] & !south[row]
                        | below[row] & !north[row];
                    (here[row] | moved) & free[row] & !taken[row]
                });
                after[at..at + ROWS].copy_from_slice(&next);
                any = std::array::from_fn(|row| any[row] | next[row]);
            }
            *tiles += bands.len();
        }
        *tiles += 1 + layer / 128;
        any != [0; ROWS]
    }

    /// After an arrival, one of the paths that arrive then, at random.
    pub fn path(&self, random: &mut Random) -> Vec<Spot> {
        let mut path = vec![self.trip.goal; self.step + 1];
        for step in (1..=self.step).rev() {
            let (spot, first) = (path[step], random.random_range(0..4));
            let came = (first..first + 4).find_map(|side| {
                let from = spot.shifted(HEADINGS[(side % 4) ^ 2]);
                (self.reaches(step - 1, from) && !self.is_set(step, side % 4, spot)).then_some(from)
            });
            path[step - 1] = came.unwrap_or(spot);
        }
        path
    }

    fn height(&self) -> usize {
        self.bands * ROWS + 2
    }

    fn layer(&self) -> usize {
        (self.strips + 2) * self.height()
    }

    /// Where in `reach` a spot is. It may be just outside the grid.
    fn word(&self, step: usize, spot: Spot) -> usize {
        let strip = (spot.col + 32) as usize / 32;
        step * self.layer() + strip * self.height() + (spot.row + 1) as usize
    }

    fn reaches(&self, step: usize, spot: Spot) -> bool {
        self.reach[self.word(step, spot)] & bit(spot) != 0
    }

    fn tile(&self, step: usize, spot: Spot) -> usize {
        step * self.free.len() + spot.col as usize / 32 * self.bands + spot.row as usize / ROWS
    }

    fn is_set(&self, step: usize, mask: usize, spot: Spot) -> bool {
        self.traffic[self.tile(step, spot)][mask][spot.row as usize % ROWS] & bit(spot) != 0
    }

    fn flip(&mut self, step: usize, mask: usize, spot: Spot) {
        let tile = self.tile(step, spot);
        self.traffic[tile][mask][spot.row as usize % ROWS] ^= bit(spot);
    }
}

fn bit(spot: Spot) -> u32 {
    1 << (spot.col & 31)
}
