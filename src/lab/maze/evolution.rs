//! A population of routes that lives on across changes.

use rand::RngExt;

use super::breed::Breeder;
use super::niche;
use super::route::Route;
use crate::lab::grid::{Grid, Spot};
use crate::text::Message;

const POPULATION: usize = 60;
const CROSSOVER_ODDS: f64 = 0.7;
const MUTATION_ODDS: f64 = 0.7;
const VACCINATION_ODDS: f64 = 0.2;
const MOST_NICHES: usize = POPULATION / 3;

/// A genetic algorithm. Each adds one thing to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// Selection, crossover and mutation; the last generation's best replaces the worst.
    Standard,
    /// The best of each group of similar routes survives too.
    Niche,
    /// Routes are also given stretches of the best one from before the change.
    Immune,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: [Self; 3] = [Self::Standard, Self::Niche, Self::Immune];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Niche => "niche",
            Self::Immune => "immune",
        }
    }

    /// What to call it.
    pub fn label(self) -> Message {
        Message::new(match self {
            Self::Standard => "lab.maze.standard",
            Self::Niche => "lab.maze.niche",
            Self::Immune => "lab.maze.immune",
        })
    }
}

/// One algorithm's population. Every call takes the grid as it is now.
#[derive(Clone, Debug)]
pub struct Evolution {
    algorithm: Algorithm,
    breeder: Breeder,
    /// Cheapest first.
    population: Vec<Route>,
    children: Vec<Route>,
    /// The stretches of the old best route that the latest change left free.
    vaccines: Vec<Vec<Spot>>,
    generations: usize,
}

impl Evolution {
    /// Random routes between two cells of the grid.
    pub fn new(algorithm: Algorithm, grid: &Grid, from: Spot, to: Spot, seed: u64) -> Self {
        let mut breeder = Breeder::new(grid, seed);
        let mut population: Vec<_> =
            (0..POPULATION).map(|_| breeder.random_route(grid, from, to)).collect();
        population.sort_by_key(Route::cost);
        Self { algorithm, breeder, population, children: vec![], vaccines: vec![], generations: 0 }
    }

    /// Breeds on, and says whether it stopped because a generation is complete.
    pub fn step(&mut self, grid: &Grid, work: usize) -> bool {
        let mut done = 0;
        while done < work {
            done += self.breed(grid);
            if self.children.len() == POPULATION {
                self.replace_parents(grid);
                return true;
            }
        }
        false
    }

    /// The routes, cheapest first.
    pub fn population(&self) -> &[Route] {
        &self.population
    }

    /// The cheapest route.
    pub fn best(&self) -> &Route {
        &self.population[0]
    }

    /// The generations completed since the latest change.
    pub fn generations(&self) -> usize {
        self.generations
    }

    /// Takes in that the grid has changed.
    pub fn notice_change(&mut self, grid: &Grid) {
        if self.algorithm == Algorithm::Immune {
            let stretches = self.best().spots().split(|&spot| !grid.is_free(spot));
            self.vaccines = stretches.filter(|spots| spots.len() > 1).map(<[_]>::to_vec).collect();
        }
        self.generations = 0;
        self.revise(|_, route| route.price(grid));
    }

    /// Makes every route start from `start`.
    pub fn move_start(&mut self, grid: &Grid, start: Spot) {
        self.revise(|breeder, route| *route = breeder.join(grid, &[&[start], route.spots()]));
    }

    fn revise(&mut self, mut revise: impl FnMut(&mut Breeder, &mut Route)) {
        for route in self.population.iter_mut().chain(&mut self.children) {
            revise(&mut self.breeder, route);
        }
        self.population.sort_by_key(Route::cost);
    }

    /// Adds one child, and returns the work that took.
    fn breed(&mut self, grid: &Grid) -> usize {
        let Self { breeder, population, .. } = self;
        // A tournament of two: in a sorted population the lower index wins.
        let mut draw = || breeder.random.random_range(0..POPULATION);
        let [mother, father] = [(); 2].map(|()| &population[draw().min(draw())]);
        let mut child = if breeder.random.random_bool(CROSSOVER_ODDS) {
            breeder.cross(grid, mother, father)
        } else {
            mother.clone()
        };
        if breeder.random.random_bool(MUTATION_ODDS) {
            child = breeder.mutate(grid, &child);
        }
        if !self.vaccines.is_empty() && self.breeder.random.random_bool(VACCINATION_ODDS) {
            child = self.vaccinate(grid, child);
        }
        let work = 4 + child.steps() / 3;
        self.children.push(child);
        work
    }

    fn vaccinate(&mut self, grid: &Grid, route: Route) -> Route {
        let random = &mut self.breeder.random;
        // Drawing a cell of any vaccine makes the odds go by length.
        let mut by_cell = self.vaccines.iter().flat_map(|v| std::iter::repeat_n(v, v.len()));
        let cells: usize = self.vaccines.iter().map(Vec::len).sum();
        let vaccine = by_cell.nth(random.random_range(0..cells)).expect("a cell in range");
        let luck: f64 = random.random();
        let treated = self.breeder.graft(grid, &route, vaccine);
        let rise = treated.cost() as f64 - route.cost() as f64;
        if luck < acceptance(rise, self.generations + 1) { treated } else { route }
    }

    fn replace_parents(&mut self, grid: &Grid) {
        let mut next = std::mem::take(&mut self.children);
        let survivors = if self.algorithm == Algorithm::Standard {
            vec![self.best().clone()]
        } else {
            niche::leaders(next.iter().chain(&self.population), grid, MOST_NICHES)
        };
        next.sort_by_key(Route::cost);
        next.truncate(POPULATION - survivors.len());
        next.extend(survivors);
        next.sort_by_key(Route::cost);
        self.population = next;
        self.generations += 1;
    }
}

/// The odds of keeping a vaccination that adds `rise` to the cost, in generation `k` from 1.
/// They are 1 or more when the cost does not rise.
fn acceptance(rise: f64, k: usize) -> f64 {
    let temperature = 1.0 / (k as f64 + 1.0).ln();
    (-rise / temperature).exp()
}
