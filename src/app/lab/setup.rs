//! What the player has set up: the grid that all tabs share, and each tab's ends and options.

use lianliankan::internal::lab::crowd::{Planner, Trip};
use lianliankan::internal::lab::maze::{Algorithm, Maze, Motion};
use lianliankan::internal::lab::{DEFAULT_SIDE, Grid, Moves, Spot};

/// The sides of the grids that the lab makes.
pub const SIDES: [usize; 4] = [15, DEFAULT_SIDE, 60, 120];
/// Each walker of a crowd keeps a byte for every cell.
const MOST_CROWD_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub walkers: usize,
    pub motion: Motion,
    /// Whose best route Bob follows.
    pub guide: Algorithm,
}

pub struct Setup {
    pub grid: Grid,
    pub options: Options,
    pub seed: u64,
    pub tab: Tab,
    /// What can be dragged on each tab: a start, then its goal, for each walker.
    ends: [Vec<Spot>; 4],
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
            walkers: 30,
            motion: Motion::Bounce,
            guide: Algorithm::Immune,
        };
        let (seed, ends) = (2, Default::default());
        let grid = Maze::default_walls(seed);
        Self { grid, options, seed, tab: Tab::Link, ends }
    }

    pub fn set_grid(&mut self, grid: Grid) {
        (self.grid, self.ends) = (grid, Default::default());
    }

    pub fn set_options(&mut self, options: Options) {
        if options.walkers != self.options.walkers {
            self.ends[Tab::Crowd as usize].clear();
        }
        self.options = options;
    }

    /// The longer side of the grid.
    pub fn side(&self) -> usize {
        self.grid.rows().max(self.grid.cols())
    }

    pub fn most_walkers(&self) -> usize {
        MOST_CROWD_BYTES / (self.grid.rows() * self.grid.cols())
    }

    pub fn ends(&self) -> &[Spot] {
        &self.ends[self.tab as usize]
    }

    /// The first start and goal.
    pub fn pair(&self) -> [Spot; 2] {
        self.ends().first_chunk().copied().unwrap_or_default()
    }

    /// Moves an end, unless a wall or another walker's end of the same kind is there. The two ends
    /// of a lone walker stay apart too.
    pub fn move_end(&mut self, index: usize, to: Spot) -> bool {
        let is_crowd = self.tab == Tab::Crowd;
        let ends = &mut self.ends[self.tab as usize];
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
        let Self { grid, seed, .. } = &*self;
        if !self.ends().is_empty() && self.ends().iter().all(|&end| grid.is_free(end)) {
            return;
        }
        self.ends[self.tab as usize] = match self.tab {
            Tab::Link => super::link::telling_pair(grid, *seed).into(),
            Tab::Route | Tab::Maze => grid.left_and_right().into(),
            Tab::Crowd => {
                let trips =
                    Trip::random(grid, self.options.walkers.min(self.most_walkers()), *seed);
                trips.iter().flat_map(|trip| [trip.start, trip.goal]).collect()
            }
        };
    }
}
