//! The three algorithms side by side in one maze, with Bob walking home.

use std::collections::VecDeque;

use super::evolution::{Algorithm, Evolution};
use super::route::Route;
use super::tally::{GENERATION_LIMITS, Tally, judge};
use super::world::Maze;
use crate::lab::grid::Spot;
use crate::lab::route::Search;

/// How many generations the history goes back.
const HISTORY: usize = 600;

/// How one generation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The generation's number, counted from the start of the race.
    pub generation: usize,
    /// Each algorithm's best cost, in the order of [`Algorithm::ALL`], if it has a route.
    pub costs: [Option<usize>; 3],
    /// Whether the maze changed just before it.
    pub after_change: bool,
}

/// One algorithm in the race.
#[derive(Clone, Debug)]
struct Entrant {
    evolution: Evolution,
    tally: Tally,
    /// The generations since a change blocked its best route, until it has a good one again.
    unanswered_for: Option<usize>,
}

/// The caller's clock decides how often to call [`Self::step`], [`Self::change`] and
/// [`Self::walk`]. Routes run from wherever Bob is.
#[derive(Clone, Debug)]
pub struct Race {
    maze: Maze,
    entrants: [Entrant; 3],
    /// Which of them is breeding.
    turn: usize,
    /// The search from Bob to his home, for as long as neither he nor the maze changes.
    judge: Option<Search>,
    history: VecDeque<Sample>,
    changed: bool,
    bob: Spot,
}

impl Race {
    /// Bob at the entrance, and three algorithms with the same luck.
    pub fn new(maze: Maze, seed: u64) -> Self {
        let entrants = Algorithm::ALL.map(|algorithm| Entrant {
            evolution: Evolution::new(algorithm, &maze, seed),
            tally: Tally::default(),
            unanswered_for: None,
        });
        let (bob, history) = (maze.entrance(), VecDeque::new());
        Self { maze, entrants, turn: 0, judge: None, history, changed: false, bob }
    }

    /// Breeds on, and says whether it stopped because all three have completed a generation.
    pub fn step(&mut self, work: usize) -> bool {
        let share = work.div_ceil(self.entrants.len());
        while let Some(entrant) = self.entrants.get_mut(self.turn) {
            if !entrant.evolution.step(&self.maze, share) {
                return false;
            }
            entrant.unanswered_for = entrant.unanswered_for.map(|generations| generations + 1);
            self.turn += 1;
        }
        if !self.judge_responses(work) {
            return false;
        }
        self.turn = 0;
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(Sample {
            generation: self.history.back().map_or(1, |last| last.generation + 1),
            costs: self
                .entrants
                .each_ref()
                .map(|entrant| entrant.evolution.best().map(Route::cost)),
            after_change: std::mem::take(&mut self.changed),
        });
        true
    }

    /// Moves the obstacles on by one beat.
    pub fn change(&mut self) {
        self.maze.change(self.bob);
        (self.changed, self.judge) = (true, None);
        for Entrant { evolution, unanswered_for, .. } in &mut self.entrants {
            let is_blocked = |best: &Route| {
                best.is_legal() && best.spots().iter().any(|&at| !self.maze.grid().is_free(at))
            };
            if evolution.best().is_some_and(is_blocked) {
                unanswered_for.get_or_insert(0);
            }
            evolution.notice_change(&self.maze);
        }
    }

    /// Paints or clears fixed walls, anywhere but on Bob and the ends, as one change.
    pub fn set_walls(&mut self, walls: impl IntoIterator<Item = (Spot, bool)>) {
        self.maze.set_walls(walls, self.bob);
        (self.changed, self.judge) = (true, None);
        for entrant in &mut self.entrants {
            entrant.evolution.notice_walls(&self.maze);
        }
    }

    /// The best route of `guide`, from Bob up to the first obstacle on it.
    pub fn way_ahead(&self, guide: Algorithm) -> &[Spot] {
        let spots = self.evolution(guide).best().map_or(&[][..], Route::spots);
        &spots[..spots.iter().take_while(|&&spot| self.maze.grid().is_free(spot)).count()]
    }

    /// Bob takes a step along the way ahead, if there is any. From home he goes back to the
    /// entrance. Returns where he now is.
    pub fn walk(&mut self, guide: Algorithm) -> Spot {
        let next = if self.bob == self.maze.home() {
            Some(self.maze.entrance())
        } else {
            self.way_ahead(guide).get(1).copied()
        };
        if let Some(next) = next {
            (self.bob, self.judge) = (next, None);
            for entrant in &mut self.entrants {
                entrant.evolution.move_start(&self.maze, next);
            }
        }
        self.bob
    }

    /// Where Bob is.
    pub fn bob(&self) -> Spot {
        self.bob
    }

    /// The walls, obstacles and ends.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// One algorithm's population.
    pub fn evolution(&self, algorithm: Algorithm) -> &Evolution {
        &self.entrants[algorithm as usize].evolution
    }

    /// How soon one algorithm has had a good route again, after obstacles blocked its best.
    pub fn tally(&self, algorithm: Algorithm) -> Tally {
        self.entrants[algorithm as usize].tally
    }

    /// The latest generations, oldest first.
    pub fn history(&self) -> &VecDeque<Sample> {
        &self.history
    }

    /// Tallies the responses that are now good enough or too late. Returns `false` while the judge
    /// needs more work.
    fn judge_responses(&mut self, work: usize) -> bool {
        if self.entrants.iter().all(|entrant| entrant.unanswered_for.is_none()) {
            return true;
        }
        let search = self.judge.get_or_insert_with(|| {
            let mut search = judge(self.maze.grid());
            search.begin(self.bob, self.maze.home());
            search
        });
        if !search.step(work) {
            return false;
        }
        let [.., last_limit] = GENERATION_LIMITS;
        for Entrant { evolution, tally, unanswered_for } in &mut self.entrants {
            // With no way home, the change is dropped uncounted.
            let Some((generations, path)) = unanswered_for.take().zip(search.path()) else {
                continue;
            };
            if evolution.best().is_some_and(|best| best.is_good(path.len() - 1)) {
                tally.add(Some(generations));
            } else if generations >= last_limit {
                tally.add(None);
            } else {
                *unanswered_for = Some(generations);
            }
        }
        true
    }
}
