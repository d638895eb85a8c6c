//! A population of routes that lives on across changes.

use rand::RngExt;

use super::breed::Breeder;
use super::niche;
use super::route::Route;
use super::world::Maze;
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

/// One algorithm's population. Every call takes the maze as it is now.
#[derive(Clone, Debug)]
pub struct Evolution {
    algorithm: Algorithm,
    breeder: Breeder,
    start: Spot,
    /// Cheapest first. While it is empty, the children are random routes.
    population: Vec<Route>,
    children: Vec<Route>,
    /// The stretches of the old best route that the latest change left free.
    vaccines: Vec<Vec<Spot>>,
    generations: usize,
    is_walled_in: bool,
}

impl Evolution {
    /// No routes yet. The first generation will be random routes home from the entrance.
    pub fn new(algorithm: Algorithm, maze: &Maze, seed: u64) -> Self {
        Self {
            algorithm,
            breeder: Breeder::new(maze.grid(), seed),
            start: maze.entrance(),
            population: Vec::new(),
            children: Vec::new(),
            vaccines: Vec::new(),
            generations: 0,
            is_walled_in: false,
        }
    }

    /// Breeds on, and says whether it stopped because a generation is complete.
    pub fn step(&mut self, maze: &Maze, work: usize) -> bool {
        let mut done = 0;
        while done < work && !self.is_walled_in {
            match self.breed(maze) {
                Some(child) => {
                    done += 4 + (child.steps() + std::mem::take(&mut self.breeder.steps)) / 4;
                    self.children.push(child);
                }
                None => self.is_walled_in = true,
            }
            if self.children.len() == POPULATION {
                self.replace_parents(maze.grid());
                return true;
            }
        }
        self.is_walled_in
    }

    /// The routes, cheapest first.
    pub fn population(&self) -> &[Route] {
        &self.population
    }

    /// The cheapest route, once there is one.
    pub fn best(&self) -> Option<&Route> {
        self.population.first()
    }

    /// Whether the fixed walls have been found to leave no way home.
    pub fn is_walled_in(&self) -> bool {
        self.is_walled_in
    }

    /// The generations completed since the latest change.
    pub fn generations(&self) -> usize {
        self.generations
    }

    /// Takes in that obstacles have moved.
    pub fn notice_change(&mut self, maze: &Maze) {
        let best = self.best().filter(|_| self.algorithm == Algorithm::Immune);
        let spots = best.map_or(&[][..], Route::spots);
        let stretches = spots.split(|&spot| !maze.grid().is_free(spot));
        self.vaccines = stretches.filter(|spots| spots.len() > 1).map(<[_]>::to_vec).collect();
        self.generations = 0;
        self.revise(|_, route| Some(Route::new(route.spots().to_vec(), maze.grid())));
    }

    /// Takes in that fixed walls have changed. A route that cannot be led round them dies.
    pub fn notice_walls(&mut self, maze: &Maze) {
        self.notice_change(maze);
        self.is_walled_in = false;
        self.revise(|breeder, route| breeder.mend(maze, route));
    }

    /// Makes every route start from `start`. Unless that is one step away, they start afresh.
    pub fn move_start(&mut self, maze: &Maze, start: Spot) {
        if std::mem::replace(&mut self.start, start).steps_to(start) <= 1 {
            self.revise(|breeder, route| breeder.join(maze, &[&[start], route.spots()]));
        } else {
            (self.population, self.children, self.vaccines) = Default::default();
        }
    }

    fn revise(&mut self, mut revise: impl FnMut(&mut Breeder, &Route) -> Option<Route>) {
        for routes in [&mut self.population, &mut self.children] {
            *routes = routes.iter().filter_map(|route| revise(&mut self.breeder, route)).collect();
        }
        self.population.sort_by_key(Route::cost);
    }

    /// One child, unless walls leave no way home. An operator that gives up changes nothing.
    fn breed(&mut self, maze: &Maze) -> Option<Route> {
        let Self { breeder, population, .. } = self;
        if population.is_empty() {
            return breeder.random_route(maze, self.start);
        }
        // A tournament of two: in a sorted population the lower index wins.
        let mut draw = || breeder.random.random_range(0..population.len());
        let [mother, father] = [(); 2].map(|()| &population[draw().min(draw())]);
        let crosses = breeder.random.random_bool(CROSSOVER_ODDS);
        let crossed = crosses.then(|| breeder.cross(maze, mother, father)).flatten();
        let mut child = crossed.unwrap_or_else(|| mother.clone());
        if breeder.random.random_bool(MUTATION_ODDS) {
            child = breeder.mutate(maze, &child).unwrap_or(child);
        }
        if !self.vaccines.is_empty() && self.breeder.random.random_bool(VACCINATION_ODDS) {
            child = self.vaccinated(maze, &child).unwrap_or(child);
        }
        Some(child)
    }

    /// The route with a vaccine in it, if it keeps that.
    fn vaccinated(&mut self, maze: &Maze, route: &Route) -> Option<Route> {
        let random = &mut self.breeder.random;
        // Drawing a cell of any vaccine makes the odds go by length.
        let mut by_cell = self.vaccines.iter().flat_map(|v| std::iter::repeat_n(v, v.len()));
        let cells: usize = self.vaccines.iter().map(Vec::len).sum();
        let vaccine = by_cell.nth(random.random_range(0..cells)).expect("a cell in range");
        let luck: f64 = random.random();
        let treated = self.breeder.graft(maze, route, vaccine)?;
        let rise = treated.cost() as f64 - route.cost() as f64;
        (luck < acceptance(rise, self.generations + 1)).then_some(treated)
    }

    fn replace_parents(&mut self, grid: &Grid) {
        let mut next = std::mem::take(&mut self.children);
        let survivors = if self.algorithm == Algorithm::Standard {
            Vec::from_iter(self.best().cloned())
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
