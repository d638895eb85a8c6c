//! A walker with a speed and a turn rate, chasing a target from waypoint to waypoint.

use std::f32::consts::{FRAC_PI_3, PI, TAU};

use super::waypoints::Waypoints;
use crate::lab::grid::{Grid, Spot};

/// How near, in cells, counts as having passed a waypoint.
const NEAR: f32 = 0.3;
/// The longest move made at once, in cells, so that a long frame crosses no wall.
const STRIDE: f32 = 0.1;

/// It plans in [`Self::step`] and moves in [`Self::advance`].
#[derive(Clone, Debug)]
pub struct Walker {
    /// Cells per second.
    pub speed: f32,
    /// Radians per second.
    pub turn_rate: f32,
    graph: Waypoints,
    position: [f32; 2],
    heading: f32,
    target: Spot,
    /// How many points of the route are behind it.
    passed: usize,
    plans: usize,
}

impl Walker {
    /// A walker on `start` that sets out for `target`.
    pub fn new(grid: &Grid, start: Spot, target: Spot) -> Self {
        let mut walker = Self {
            speed: 6.0,
            turn_rate: 8.0,
            graph: Waypoints::new(grid),
            position: centre(start),
            heading: 0.0,
            target,
            passed: 0,
            plans: 0,
        };
        walker.plan();
        walker
    }

    /// Moves the target, and plans again if that is news.
    pub fn set_target(&mut self, target: Spot) {
        if target != self.target {
            self.target = target;
            self.plan();
        }
    }

    /// Takes new walls, and plans again. A walker under a wall stays there until it is cleared.
    pub fn set_grid(&mut self, grid: &Grid) {
        self.graph = Waypoints::new(grid);
        self.plan();
    }

    /// Works on the route, then on the rest of the graph. Says whether both are done.
    pub fn step(&mut self, work: usize) -> bool {
        self.graph.step(work)
    }

    /// Walks for `dt` seconds, or one second at most.
    pub fn advance(&mut self, dt: f32) {
        let dt = dt.clamp(0.0, 1.0);
        let strides = (dt * self.speed / STRIDE).ceil().max(1.0);
        for _ in 0..strides as usize {
            self.stride(dt / strides);
        }
    }

    /// `[row, col]`, where whole numbers are the centres of cells.
    pub fn position(&self) -> [f32; 2] {
        self.position
    }

    /// The cell it is in.
    pub fn spot(&self) -> Spot {
        cell_at(self.position)
    }

    /// Where it faces, in radians clockwise from the right.
    pub fn heading(&self) -> f32 {
        self.heading
    }

    /// The points it has still to reach: none if it has arrived, or has no route.
    pub fn ahead(&self) -> &[Spot] {
        self.graph.route().and_then(|route| route.get(self.passed..)).unwrap_or_default()
    }

    /// The graph, and the search on it.
    pub fn graph(&self) -> &Waypoints {
        &self.graph
    }

    /// How many times it has planned.
    pub fn plans(&self) -> usize {
        self.plans
    }

    fn plan(&mut self) {
        self.graph.begin(self.spot(), self.target);
        // It need not walk to the middle of its own cell, unless that is the target.
        self.passed = usize::from(self.spot() != self.target);
        self.plans += 1;
    }

    fn stride(&mut self, dt: f32) {
        let Some(&next) = self.ahead().first() else { return };
        let [rows, cols] = [0, 1].map(|axis| centre(next)[axis] - self.position[axis]);
        let distance = rows.hypot(cols);
        if next != self.target && distance < NEAR {
            self.passed += 1;
            return self.stride(dt);
        }
        if distance < STRIDE / 2.0 {
            self.position = centre(next);
            self.passed += 1;
            return;
        }
        let off = (rows.atan2(cols) - self.heading + PI).rem_euclid(TAU) - PI;
        let turn = off.abs().min(self.turn_rate * dt).copysign(off);
        self.heading = (self.heading + turn).rem_euclid(TAU);
        // It slows down to turn, which keeps it from circling a point or swinging wide.
        let pace = (1.0 - (off - turn).abs() / FRAC_PI_3).max(0.0);
        let length = (self.speed * pace * dt).min(distance);
        for (axis, share) in [self.heading.sin(), self.heading.cos()].into_iter().enumerate() {
            let mut moved = self.position;
            moved[axis] += share * length;
            if self.graph.grid().is_free(cell_at(moved)) {
                self.position = moved;
            }
        }
    }
}

fn centre(spot: Spot) -> [f32; 2] {
    [spot.row as f32, spot.col as f32]
}

fn cell_at([row, col]: [f32; 2]) -> Spot {
    Spot::new(row.round() as i32, col.round() as i32)
}
