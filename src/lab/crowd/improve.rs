//! Shortening a plan: take a few walkers that block each other, plan them again one by one
//! through all the rest, and keep the result if it is no worse.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::flood::{Flood, Progress};
use super::plan::{Plan, position};
use super::problem::Problem;
use crate::lab::grid::Spot;
use crate::lab::random::Random;

const LARGEST_GROUP: usize = 6;
/// Steps past the end of the first plan that a new path may use.
const SPARE_STEPS: usize = 8;
/// The most work done before the caller is asked again.
const BURST: usize = 200;

#[derive(Clone, Debug)]
pub struct Improver {
    flood: Flood,
    /// How many of the plan's paths have been added to the traffic.
    loaded: usize,
    /// The plan's cost above the lower bound.
    delay: usize,
    /// The walkers being planned again, and the new paths of the first of them. The plan itself
    /// changes only when they all have one, so it is valid at any moment.
    group: Vec<usize>,
    new_paths: Vec<Vec<Spot>>,
    /// The delay that the rest of the group may still have between them.
    allowance: usize,
}

impl Improver {
    /// `None` if the plan is too long for so large a map.
    pub fn new(problem: &Problem, plan: &Plan) -> Option<Self> {
        let flood = Flood::new(&problem.grid, plan.steps() + SPARE_STEPS)?;
        let delay = plan.sum_of_costs() - problem.solo.iter().sum::<usize>();
        Some(Self { flood, loaded: 0, delay, group: vec![], new_paths: vec![], allowance: 0 })
    }

    /// Returns the work done, or `None` once no walker is delayed at all.
    pub fn advance(
        &mut self,
        problem: &Problem,
        plan: &mut Plan,
        random: &mut Random,
    ) -> Option<usize> {
        if self.delay == 0 {
            return None;
        }
        if let Some(path) = plan.paths.get(self.loaded) {
            self.loaded += 1;
            // The first writes to a mask are slow, as its memory is not yet there.
            return Some(self.flood.toggle(path) + 4 * path.len());
        }
        let mut work = 0;
        if self.group.is_empty() {
            self.choose_group(problem, plan, random);
            for &walker in &self.group {
                self.allowance += delay(problem, plan, walker);
                work += self.flood.toggle(&plan.paths[walker]) + plan.paths.len() / 32;
            }
            self.begin_next(problem);
        }
        match self.flood.spread(BURST, &mut work) {
            Progress::Spreading => {}
            Progress::Failed => work += self.restore(plan),
            Progress::Arrived => work += self.take_path(problem, plan, random),
        }
        Some(work)
    }

    fn begin_next(&mut self, problem: &Problem) {
        let walker = self.group[self.new_paths.len()];
        self.flood.begin(problem.trips[walker], problem.solo[walker] + self.allowance);
    }

    fn take_path(&mut self, problem: &Problem, plan: &mut Plan, random: &mut Random) -> usize {
        let path = self.flood.path(random);
        let work = self.flood.toggle(&path) + path.len() / 4;
        self.allowance -= path.len() - 1 - problem.solo[self.group[self.new_paths.len()]];
        self.new_paths.push(path);
        if self.new_paths.len() < self.group.len() {
            self.begin_next(problem);
        } else {
            self.delay -= std::mem::take(&mut self.allowance);
            for (walker, path) in self.group.drain(..).zip(self.new_paths.drain(..)) {
                plan.paths[walker] = path;
            }
        }
        work
    }

    fn restore(&mut self, plan: &Plan) -> usize {
        self.allowance = 0;
        let new: usize = self.new_paths.drain(..).map(|path| self.flood.toggle(&path)).sum();
        let old = self.group.drain(..).map(|walker| self.flood.toggle(&plan.paths[walker]));
        new + old.sum::<usize>()
    }

    /// A delayed walker, and some that it would meet if it went straight for its goal.
    fn choose_group(&mut self, problem: &Problem, plan: &Plan, random: &mut Random) {
        // Small groups succeed more often, so they are drawn more often.
        let size =
            random.random_range(1..=LARGEST_GROUP).min(random.random_range(1..=LARGEST_GROUP));
        // Favouring the most delayed walkers measures worse, but those on time have nothing to gain.
        let draws = (0..3).map(|_| random.random_range(0..problem.walkers()));
        self.group.extend(draws.max_by_key(|&walker| delay(problem, plan, walker) > 0));
        for _ in 0..size {
            let walker = self.group[random.random_range(0..self.group.len())];
            self.add_blockers(problem, plan, walker, size, random);
        }
        self.group[1..].shuffle(random);
    }

    /// Adds whoever is on a shortest way home from some point of `walker`'s path, or on its goal
    /// after that, until the group has `size` walkers.
    fn add_blockers(
        &mut self,
        problem: &Problem,
        plan: &Plan,
        walker: usize,
        size: usize,
        random: &mut Random,
    ) {
        let (grid, path) = (&problem.grid, &plan.paths[walker]);
        let from = random.random_range(0..path.len());
        let mut cell = grid.cell(path[from]);
        for (step, &planned) in path.iter().enumerate().skip(from + 1) {
            if self.group.len() >= size {
                return;
            }
            let nearer = grid.neighbours(cell).filter(|&to| problem.is_nearer(walker, cell, to));
            cell = nearer.max_by_key(|_| random.random::<u32>()).unwrap_or(cell);
            let spot = grid.spot(cell);
            if spot != planned && self.flood.is_taken(step, spot) {
                let blocker = plan.paths.iter().position(|other| position(other, step) == spot);
                self.group.extend(blocker.filter(|blocker| !self.group.contains(blocker)));
            }
        }
    }
}

fn delay(problem: &Problem, plan: &Plan, walker: usize) -> usize {
    plan.paths[walker].len() - 1 - problem.solo[walker]
}
