//! The priority planner. Each walker follows its own A* route and looks one step ahead.
//!
//! Of two that would collide, the higher in rank plans again while the other waits. If the same
//! collision comes back, it avoids every spot where one has. After that, or with no way round,
//! the other backs off its route and yields, outranking everybody until it has done so.

use std::cmp::Reverse;

use rand::RngExt;

use super::failure::Failure;
use super::plan::{Plan, Wait};
use super::problem::{NOBODY, Problem};
use super::scout::Scout;
use crate::lab::grid::Cell;
use crate::lab::random::Random;

/// The most positions a plan may hold.
const MAX_POSITIONS: usize = 4 << 20;
/// In steps: the bother of passing a walker, and of backing through the one being yielded to.
const PASSING_TOLL: u64 = 5;
const PUSHING_BACK_TOLL: u64 = 200;

#[derive(Clone, Debug, Default)]
struct Walker {
    at: Cell,
    route: Vec<Cell>,
    collisions: Vec<Collision>,
    yielding: Option<Yielding>,
    waits_for: Option<usize>,
}

#[derive(Clone, Debug)]
struct Collision {
    other: usize,
    cell: Cell,
    times: usize,
}

#[derive(Clone, Debug)]
struct Yielding {
    to: usize,
    /// The cells backed through, which the other has to clear.
    retreat: Vec<Cell>,
    /// Counts up from one yielding to the next.
    serial: usize,
    /// The step at which it stops waiting, whatever the other does.
    until: usize,
}

#[derive(Clone, Debug)]
pub struct Priority {
    walkers: Vec<Walker>,
    scout: Scout,
    /// By cell, who is there now and who will be next.
    standing: Vec<u16>,
    coming: Vec<u16>,
    /// The walkers by rank, and how many of them have looked ahead in this step.
    order: Vec<usize>,
    decided: usize,
    step: usize,
    yieldings: usize,
    /// The fewest walkers there have been away from their goals, and the step of that record.
    record: (usize, usize),
}

impl Priority {
    pub fn new(problem: &Problem, plan: &mut Plan) -> Self {
        let nobody = vec![NOBODY; problem.grid.size()];
        let walkers = problem.starts().into_iter().map(|at| Walker { at, ..Walker::default() });
        let mut planner = Self {
            walkers: walkers.collect(),
            scout: Scout::new(problem),
            standing: nobody.clone(),
            coming: nobody,
            order: (0..problem.walkers()).collect(),
            decided: 0,
            step: 0,
            yieldings: 0,
            record: (usize::MAX, 0),
        };
        planner.note_positions(problem, plan);
        planner
    }

    /// Returns the work done, or `None` once `plan` is complete.
    pub fn advance(
        &mut self,
        problem: &Problem,
        plan: &mut Plan,
        random: &mut Random,
    ) -> Result<Option<usize>, Failure> {
        if self.record.0 == 0 {
            return Ok(None);
        }
        if let Some(&walker) = self.order.get(self.decided) {
            self.decided += 1;
            self.look_ahead(problem, walker, random);
            return Ok(Some(1 + std::mem::take(&mut self.scout.work)));
        }
        let patience = 200 + 4 * problem.solo.iter().max().unwrap_or(&0);
        if self.step > self.record.1 + patience || self.step * problem.walkers() > MAX_POSITIONS {
            return Err(Failure::GaveUp);
        }
        self.give_way();
        self.take_step(plan);
        self.note_positions(problem, plan);
        Ok(Some(problem.walkers()))
    }

    fn rank(walkers: &[Walker], walker: usize) -> impl Ord + use<> {
        (Reverse(walkers[walker].yielding.as_ref().map(|yielding| yielding.serial)), walker)
    }

    fn look_ahead(&mut self, problem: &Problem, index: usize, random: &mut Random) {
        let walker = &self.walkers[index];
        if walker.route.is_empty() {
            if let Some(yielding) = walker.yielding.as_ref().filter(|y| !self.is_over(y)) {
                self.walkers[index].waits_for = Some(yielding.to);
                return;
            }
            let route = self.scout.route(problem, index, walker.at, |_| Some(1));
            self.walkers[index].route = route.expect("every goal is within reach");
            self.walkers[index].yielding = None;
        }
        let walker = &self.walkers[index];
        let Some(&next) = walker.route.last().filter(|_| walker.waits_for.is_none()) else {
            return;
        };
        let other = usize::from(self.standing[next as usize]);
        match self.walkers.get(other).map(|other| other.route.last()) {
            Some(None) => self.collide(problem, index, other, random),
            Some(Some(&its_next)) if its_next == walker.at => {
                let mut pair = [index, other];
                pair.sort_by_key(|&walker| Self::rank(&self.walkers, walker));
                self.collide(problem, pair[0], pair[1], random);
            }
            _ => {}
        }
    }

    fn is_over(&self, yielding: &Yielding) -> bool {
        let passer = &self.walkers[yielding.to];
        let is_sidetracked = passer.yielding.as_ref().is_some_and(|y| y.serial > yielding.serial);
        let has_passed = || !passer.route.iter().any(|cell| yielding.retreat.contains(cell));
        self.step >= yielding.until || !is_sidetracked && has_passed()
    }

    /// Settles the collision of `leader` with `other`, who stands on its next cell.
    fn collide(&mut self, problem: &Problem, leader: usize, other: usize, random: &mut Random) {
        let cell = self.walkers[other].at;
        let times = self.walkers[leader].remember(other, cell);
        if times <= 2
            && self.walkers[leader].yielding.is_none()
            && self.go_round(problem, leader, cell)
        {
            if !self.walkers[other].route.is_empty() {
                self.walkers[other].waits_for = Some(leader);
            }
            return;
        }
        // When yielding has not helped either, it may be the wrong one who yields.
        let is_head_on = !self.walkers[other].route.is_empty();
        let turn_about = times > 4 && is_head_on && random.random();
        let (passer, yielder) = if turn_about { (other, leader) } else { (leader, other) };
        if !self.back_off(problem, yielder, passer, random) && is_head_on {
            self.back_off(problem, passer, yielder, random);
        }
    }

    /// Plans round `cell` and the spots of repeated collisions, and says whether there is a way.
    fn go_round(&mut self, problem: &Problem, index: usize, cell: Cell) -> bool {
        let walker = &self.walkers[index];
        let repeated = walker.collisions.iter().filter(|collision| collision.times > 1);
        let shunned: Vec<Cell> = repeated.map(|collision| collision.cell).chain([cell]).collect();
        let toll = |cell: Cell| {
            let there = self.walkers.get(usize::from(self.standing[cell as usize]));
            let is_parked = there.is_some_and(|other| other.route.is_empty());
            (!shunned.contains(&cell)).then_some(if is_parked { PASSING_TOLL } else { 1 })
        };
        let route = self.scout.route(problem, index, walker.at, toll);
        route.map(|route| self.walkers[index].route = route).is_some()
    }

    /// Sends `yielder` off the route of `passer`, and says whether there is anywhere to go.
    fn back_off(
        &mut self,
        problem: &Problem,
        yielder: usize,
        passer: usize,
        random: &mut Random,
    ) -> bool {
        let toll = |cell: Cell| match self.standing[cell as usize] {
            NOBODY => 1,
            walker if usize::from(walker) == passer => PUSHING_BACK_TOLL,
            _ => PASSING_TOLL,
        };
        let (from, passing) = (self.walkers[yielder].at, &self.walkers[passer]);
        let Some(route) =
            self.scout.refuge(problem, from, (passing.at, &passing.route), toll, random)
        else {
            return false;
        };
        self.yieldings += 1;
        let retreat = route.iter().skip(1).copied().chain([from]).collect();
        let until = self.step + 3 * route.len() + 8;
        let yielding = Some(Yielding { to: passer, retreat, serial: self.yieldings, until });
        let walker = &mut self.walkers[yielder];
        (walker.route, walker.yielding, walker.waits_for) = (route, yielding, None);
        true
    }

    /// Makes everybody wait whose next cell will not be free.
    fn give_way(&mut self) {
        for (index, walker) in self.walkers.iter().enumerate() {
            if walker.next() == walker.at {
                self.coming[walker.at as usize] = index as u16;
            }
        }
        for rank in 0..self.order.len() {
            let index = self.order[rank];
            let (at, next) = (self.walkers[index].at, self.walkers[index].next());
            let (booked, standing) = (self.coming[next as usize], self.standing[next as usize]);
            if booked == NOBODY {
                if self.walkers.get(usize::from(standing)).is_some_and(|other| other.next() == at) {
                    self.hold(index, usize::from(standing));
                } else {
                    self.coming[next as usize] = index as u16;
                }
            } else if usize::from(booked) != index {
                self.hold(index, usize::from(booked));
            }
        }
    }

    /// Makes `index` wait for `other`, and so on down the queue behind it.
    fn hold(&mut self, mut index: usize, mut other: usize) {
        while let Some(walker) = self.walkers.get_mut(index) {
            walker.waits_for = Some(other);
            let behind = std::mem::replace(&mut self.coming[walker.at as usize], index as u16);
            (index, other) = (usize::from(behind), index);
        }
    }

    fn take_step(&mut self, plan: &mut Plan) {
        let mut waits = Vec::new();
        for (index, walker) in self.walkers.iter_mut().enumerate() {
            self.standing[walker.at as usize] = NOBODY;
            match walker.waits_for.take() {
                Some(for_walker) => waits.push(Wait { walker: index, for_walker }),
                None => walker.at = walker.route.pop().unwrap_or(walker.at),
            }
            self.coming[walker.at as usize] = NOBODY;
        }
        plan.waits.push(waits);
        (self.step, self.decided) = (self.step + 1, 0);
        self.order.sort_by_key(|&walker| Self::rank(&self.walkers, walker));
    }

    fn note_positions(&mut self, problem: &Problem, plan: &mut Plan) {
        let mut away = 0;
        for (index, walker) in self.walkers.iter().enumerate() {
            self.standing[walker.at as usize] = index as u16;
            plan.record(index, self.step, problem.grid.spot(walker.at));
            away += usize::from(walker.at != problem.goal(index));
        }
        if away < self.record.0 {
            self.record = (away, self.step);
        }
    }
}

impl Walker {
    /// Where it means to be after this step.
    fn next(&self) -> Cell {
        self.route.last().copied().filter(|_| self.waits_for.is_none()).unwrap_or(self.at)
    }

    /// Adds a collision to the list, and returns how many times it has now happened.
    fn remember(&mut self, other: usize, cell: Cell) -> usize {
        let is_same = |known: &&mut Collision| (known.other, known.cell) == (other, cell);
        if let Some(known) = self.collisions.iter_mut().find(is_same) {
            known.times += 1;
            return known.times;
        }
        self.collisions.push(Collision { other, cell, times: 1 });
        1
    }
}
