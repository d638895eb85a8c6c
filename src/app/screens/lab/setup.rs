//! What the player has set up: the grid that all tabs share, and each tab's ends and options.

use serde::{Deserialize, Serialize};

use super::link_board::telling_pair;
use crate::lab::crowd::{Planner, Trip};
use crate::lab::maze::{Algorithm, Maze, Motion};
use crate::lab::{DEFAULT_SIDE, Grid, Moves, Preset, Spot};

/// The sides of the grids that the lab makes.
pub const SIDES: [usize; 4] = [15, DEFAULT_SIDE, 60, 120];
/// Of a larger map only the middle is shown. Its cells would be far below a pixel, and its
/// searches would want most of a gigabyte.
pub const LARGEST_SIDE: usize = 1024;
/// Each walker of a crowd keeps a byte for every cell.
const MOST_CROWD_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    Link,
    Route,
    Crowd,
    Maze,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Link, Self::Route, Self::Crowd, Self::Maze];

    pub fn name(self) -> &'static str {
        ["link", "route", "crowd", "maze"][self as usize]
    }
}

/// What the Route tab shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteShow {
    Bidirectional,
    JumpPoints,
    Waypoints,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub route: RouteShow,
    pub moves: Moves,
    pub has_poor_ties: bool,
    /// The waypoint walker's, in cells and in degrees a second.
    pub speed: usize,
    pub turn_rate: usize,
    pub planner: Planner,
    pub motion: Motion,
    /// Whose best route Bob follows.
    pub guide: Algorithm,
}

pub struct Setup {
    pub grid: Grid,
    /// Whether the player has painted on it.
    pub is_painted: bool,
    /// How the last grid was generated: its preset, unless it was empty, and its side.
    pub recipe: (Option<Preset>, usize),
    pub options: Options,
    pub seed: u64,
    pub tab: Tab,
    /// What can be dragged on each tab: a start, then its goal, for each walker.
    pub all_ends: [Vec<Spot>; 4],
    /// The size of crowd that the player asked for.
    walkers_wanted: usize,
    /// The largest crowd that the grid holds, as of the last [`Self::place_ends`] for one.
    pub most_walkers: usize,
}

impl Setup {
    pub fn new() -> Self {
        let options = Options {
            route: RouteShow::Bidirectional,
            moves: Moves::Eight,
            has_poor_ties: false,
            speed: 6,
            turn_rate: 360,
            planner: Planner::Priority,
            motion: Motion::Bounce,
            guide: Algorithm::Immune,
        };
        let seed = 2;
        Self {
            grid: Maze::preset_walls(Preset::Bars, seed),
            is_painted: false,
            recipe: (Some(Preset::Bars), DEFAULT_SIDE),
            options,
            seed,
            tab: Tab::Link,
            all_ends: Default::default(),
            walkers_wanted: 30,
            most_walkers: 0,
        }
    }

    pub fn set_grid(&mut self, grid: Grid) {
        (self.grid, self.all_ends, self.is_painted) = (grid, Default::default(), false);
    }

    pub fn set_walkers(&mut self, count: usize) {
        self.walkers_wanted = count;
        self.all_ends[Tab::Crowd as usize].clear();
    }

    /// The longer side of the grid.
    pub fn side(&self) -> usize {
        self.grid.rows().max(self.grid.cols())
    }

    pub fn ends(&self) -> &[Spot] {
        &self.all_ends[self.tab as usize]
    }

    /// The first start and goal.
    pub fn pair(&self) -> [Spot; 2] {
        self.ends().first_chunk().copied().unwrap_or_default()
    }

    /// Moves an end, unless a wall or another walker's end of the same kind is there. The two ends
    /// of a lone walker stay apart too.
    pub fn move_end(&mut self, index: usize, to: Spot) -> bool {
        let is_crowd = self.tab == Tab::Crowd;
        let ends = &mut self.all_ends[self.tab as usize];
        let clashes =
            |(other, &end): (usize, &Spot)| end == to && (!is_crowd || other % 2 == index % 2);
        let can_move =
            index < ends.len() && self.grid.is_free(to) && !ends.iter().enumerate().any(clashes);
        if can_move {
            ends[index] = to;
        }
        can_move
    }

    /// Chooses ends for this tab if it has none, or another tab has walled one in.
    pub fn place_ends(&mut self) {
        let (grid, seed) = (&self.grid, self.seed);
        let affordable = MOST_CROWD_BYTES / (grid.rows() * grid.cols());
        if self.tab == Tab::Crowd {
            self.most_walkers = affordable.min(grid.largest_part().len());
        }
        let ends = self.ends();
        if (1..=affordable).contains(&(ends.len() / 2)) && ends.iter().all(|&end| grid.is_free(end))
        {
            return;
        }
        self.all_ends[self.tab as usize] = match self.tab {
            Tab::Link => telling_pair(grid, seed).into(),
            Tab::Route | Tab::Maze => grid.left_and_right().into(),
            Tab::Crowd => {
                let trips = Trip::random(grid, self.walkers_wanted.min(self.most_walkers), seed);
                trips.iter().flat_map(|trip| [trip.start, trip.goal]).collect()
            }
        };
    }
}
