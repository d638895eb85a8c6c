//! A* over points at wall corners, joined by line of sight.
//!
//! Sight is for a walker as wide as a cell. Its shortest way bends only on cells diagonally off a
//! corner, so the graph has a route whenever the grid has one, and never a longer one.

use std::collections::BTreeMap;

use super::metric::STRAIGHT;
use crate::lab::frontier::{Frontier, Ties};
use crate::lab::grid::{Cell, Grid, HEADINGS, Moves, Spot, directions};

/// A waypoint graph and a search on it. A point's links are found when they are first needed, or
/// with work to spare, as a large map has millions of pairs to test.
#[derive(Clone, Debug)]
pub struct Waypoints {
    grid: Grid,
    points: Vec<Spot>,
    links: BTreeMap<Spot, Vec<Spot>>,
    /// All points before this one have their links.
    linked: usize,
    frontier: Frontier,
    /// The goal, while a search is under way.
    goal: Option<Spot>,
    route: Option<Vec<Spot>>,
    expanded: usize,
}

impl Waypoints {
    /// The graph of `grid`, with no search under way.
    pub fn new(grid: &Grid) -> Self {
        let is_corner = |spot: &Spot| corners(grid, *spot).next().is_some();
        Self {
            grid: grid.clone(),
            points: grid.free_spots().filter(is_corner).collect(),
            links: BTreeMap::new(),
            linked: 0,
            frontier: Frontier::new(grid, Ties::Nearest),
            goal: None,
            route: None,
            expanded: 0,
        }
    }

    /// The walls that the graph goes round.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The waypoints.
    pub fn points(&self) -> &[Spot] {
        &self.points
    }

    /// The links found so far, each once.
    pub fn links(&self) -> impl Iterator<Item = (Spot, Spot)> {
        let all =
            self.links.iter().flat_map(|(&from, ends)| ends.iter().map(move |&to| (from, to)));
        all.filter(|(from, to)| from < to || !self.links.contains_key(to))
    }

    /// Starts on a new query. An end on a wall finishes it at once, with no route.
    pub fn begin(&mut self, start: Spot, goal: Spot) {
        (self.goal, self.route, self.expanded) = (None, None, 0);
        if self.grid.is_free(start) && self.grid.is_free(goal) {
            self.goal = Some(goal);
            self.frontier.restart(self.grid.cell(start), 0);
        }
    }

    /// Searches, then links the rest of the graph. Says whether both are done.
    pub fn step(&mut self, work: usize) -> bool {
        let mut done = 0;
        while done < work {
            if let Some(goal) = self.goal {
                done += self.expand(goal);
            } else if let Some(&point) = self.points.get(self.linked) {
                done += self.link(point);
                self.linked += 1;
            } else {
                return true;
            }
        }
        false
    }

    /// Whether a query is still unanswered.
    pub fn is_searching(&self) -> bool {
        self.goal.is_some()
    }

    /// The start, the waypoints and the goal of the shortest route, once it is found.
    pub fn route(&self) -> Option<&[Spot]> {
        self.route.as_deref()
    }

    /// How many points the latest search has closed.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    fn expand(&mut self, goal: Spot) -> usize {
        let Some((cell, _)) = self.frontier.close_best() else {
            self.goal = None;
            return 1;
        };
        self.expanded += 1;
        let spot = self.grid.spot(cell);
        if spot == goal {
            let trail: Vec<Cell> = self.frontier.trail(cell).collect();
            self.route = Some(trail.iter().rev().map(|&cell| self.grid.spot(cell)).collect());
            self.goal = None;
            return 1;
        }
        let mut work = 1;
        let mut onward = if self.frontier.parent(cell) == cell {
            self.in_sight(spot, |_| true, &mut work)
        } else {
            work += self.link(spot);
            self.links[&spot].clone()
        };
        if sees(&self.grid, spot, goal, &mut work) {
            onward.push(goal);
        }
        let cost = |from: Spot, to| (from.distance_to(to) * STRAIGHT as f64) as u64;
        for &next in &onward {
            let so_far = self.frontier.cost(cell) + cost(spot, next);
            self.frontier.offer(self.grid.cell(next), cell, so_far, || cost(next, goal));
        }
        work + onward.len() / 4
    }

    /// Finds the links of `point` if they are not known, and returns the work that took.
    fn link(&mut self, point: Spot) -> usize {
        let mut work = 1;
        if !self.links.contains_key(&point) {
            let ends = self.in_sight(point, |end| grazes(&self.grid, point, end), &mut work);
            self.links.insert(point, ends);
        }
        work
    }

    /// The wanted points in sight of `from` that a shortest route from there could bend round.
    fn in_sight(&self, from: Spot, wanted: impl Fn(Spot) -> bool, work: &mut usize) -> Vec<Spot> {
        let (grid, mut tested) = (&self.grid, 3 * self.points.len());
        let useful = |&to: &Spot| to != from && wanted(to) && grazes(grid, to, from);
        let points = self.points.iter().copied().filter(useful);
        let seen = points.filter(|&to| sees(grid, from, to, &mut tested)).collect();
        *work += tested / 12;
        seen
    }
}

/// The diagonal steps from `spot` that meet the corner of a wall.
fn corners(grid: &Grid, spot: Spot) -> impl Iterator<Item = (i32, i32)> {
    let exits = grid.exits(grid.cell(spot), Moves::Eight);
    let flanked = exits & (exits >> 1 & 7 | exits << 3 & 8);
    directions(flanked & !exits >> 4).map(|side| HEADINGS[4 + side])
}

/// Whether the line to `other` passes along a corner of `point`, rather than into or out of it.
fn grazes(grid: &Grid, point: Spot, other: Spot) -> bool {
    let (rows, cols) = point.heading_to(other);
    corners(grid, point).any(|(down, right)| rows * down * cols * right <= 0)
}

/// Whether a square the size of a cell can slide straight from one spot to the other.
fn sees(grid: &Grid, from: Spot, to: Spot, tested: &mut usize) -> bool {
    let (down, right) = from.heading_to(to);
    let (rows, cols) = ((to.row - from.row).abs(), (to.col - from.col).abs());
    let (long, short) = (rows.max(cols), rows.min(cols));
    let is_free = |along: i32, across: i32| {
        let (row, col) = if rows > cols { (along, across) } else { (across, along) };
        grid.is_free_cell(grid.cell(from.shifted((row * down, col * right))))
    };
    // Each step along the long axis sweeps two lines of cells, as wide as the drift across it.
    (0..long).all(|along| {
        *tested += 2;
        let mut swept = along * short / long..=((along + 1) * short + long - 1) / long;
        swept.all(|across| is_free(along, across) && is_free(along + 1, across))
    })
}
