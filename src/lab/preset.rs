//! Ready-made layouts of walls.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::grid::{Grid, HEADINGS, Spot};
use super::random::Random;
use crate::text::Message;

/// The side of the grid that the lab starts with.
pub const DEFAULT_SIDE: usize = 30;

/// A kind of layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// Short straight walls over a fifth of the cells.
    Bars,
    /// A fifth of the cells, anywhere.
    Random,
    /// Square rooms with a door in every wall.
    Rooms,
    /// Winding passages two cells wide, with one way between any two places.
    Maze,
}

impl Preset {
    /// Every preset.
    pub const ALL: [Self; 4] = [Self::Bars, Self::Random, Self::Rooms, Self::Maze];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bars => "bars",
            Self::Random => "random",
            Self::Rooms => "rooms",
            Self::Maze => "maze",
        }
    }

    /// What to call it.
    pub fn label(self) -> Message {
        Message::new(match self {
            Self::Bars => "lab.preset.bars",
            Self::Random => "lab.preset.random",
            Self::Rooms => "lab.preset.rooms",
            Self::Maze => "lab.preset.maze",
        })
    }

    /// A grid of this kind.
    pub fn grid(self, rows: usize, cols: usize, seed: u64) -> Grid {
        let random = &mut Random::seed_from_u64(seed);
        match self {
            Self::Bars => bars(rows, cols, random),
            Self::Random => scattered(rows, cols, random),
            Self::Rooms => Chambers::new(rows, cols, 6).with_doors(random),
            Self::Maze => Chambers::new(rows, cols, 3).with_passages(random),
        }
    }
}

fn bars(rows: usize, cols: usize, random: &mut Random) -> Grid {
    let (mut grid, mut blocked) = (Grid::open(rows, cols), 0);
    while 5 * blocked < rows * cols {
        let [row, col] = [rows, cols].map(|side| random.random_range(0..side as i32));
        let (mut spot, heading) = (Spot::new(row, col), HEADINGS[random.random_range(0..4)]);
        for _ in 0..random.random_range(3..=7) {
            blocked += usize::from(grid.is_free(spot));
            grid.set_wall(spot, true);
            spot = spot.shifted(heading);
        }
    }
    grid
}

fn scattered(rows: usize, cols: usize, random: &mut Random) -> Grid {
    let mut walls: Vec<bool> = (0..rows * cols).map(|index| index % 5 == 4).collect();
    walls.shuffle(random);
    Grid::from_fn(rows, cols, |spot| walls[spot.row as usize * cols + spot.col as usize])
}

/// A lattice of closed square chambers, each known by its top left cell. Those along the bottom
/// and the right are a cell larger where a wall would fall on the grid's edge.
struct Chambers {
    grid: Grid,
    /// A chamber's side and one wall.
    pitch: i32,
}

impl Chambers {
    fn new(rows: usize, cols: usize, pitch: i32) -> Self {
        let divides = |at: i32, side: usize| at % pitch == pitch - 1 && at + 1 < side as i32;
        let is_wall = |spot: Spot| divides(spot.row, rows) || divides(spot.col, cols);
        Self { grid: Grid::from_fn(rows, cols, is_wall), pitch }
    }

    fn next(&self, chamber: Spot, side: usize) -> Option<Spot> {
        let (down, right) = HEADINGS[side];
        let next = chamber.shifted((down * self.pitch, right * self.pitch));
        self.grid.contains(next).then_some(next)
    }

    /// The cells of wall between two chambers that are side by side.
    fn wall(&self, one: Spot, other: Spot) -> Vec<Spot> {
        let (first, inside) = (one.min(other), self.pitch - 1);
        let shift = |along| if one.row == other.row { (along, inside) } else { (inside, along) };
        let cells = (0..inside).map(|along| first.shifted(shift(along)));
        cells.filter(|&spot| self.grid.contains(spot)).collect()
    }

    fn with_doors(mut self, random: &mut Random) -> Grid {
        let pitch = self.pitch;
        for room in self.grid.spots().filter(|at| at.row % pitch == 0 && at.col % pitch == 0) {
            for next in [self.next(room, 0), self.next(room, 1)].into_iter().flatten() {
                let wall = self.wall(room, next);
                self.grid.set_wall(wall[random.random_range(0..wall.len())], false);
            }
        }
        self.grid
    }

    /// Digs depth first, which makes long passages.
    fn with_passages(mut self, random: &mut Random) -> Grid {
        let mut dug = vec![false; self.grid.size()];
        let mut trail = vec![Spot::default()];
        while let Some(&chamber) = trail.last() {
            dug[self.grid.cell(chamber) as usize] = true;
            let sides = (0..4).filter_map(|side| self.next(chamber, side));
            let fresh: Vec<Spot> = sides.filter(|&at| !dug[self.grid.cell(at) as usize]).collect();
            if let Some(&next) = fresh.choose(random) {
                for spot in self.wall(chamber, next) {
                    self.grid.set_wall(spot, false);
                }
                trail.push(next);
            } else {
                trail.pop();
            }
        }
        self.grid
    }
}
