//! PIBT, priority inheritance with backtracking: one step for the whole crowd.
//!
//! In order of priority each walker takes the best cell still free. Whoever stands there must
//! choose next, and if that one cannot move, the first takes its next best.

use rand::Rng;

use super::problem::{NOBODY, Problem};
use crate::lab::grid::{Cell, Moves};
use crate::lab::random::Random;

/// A corner of the ring of wall, where no walker goes.
const UNDECIDED: Cell = 0;

#[derive(Clone, Debug)]
pub struct Pibt {
    now: Vec<Cell>,
    next: Vec<Cell>,
    /// By cell, who is there now and who will be next.
    standing: Vec<u16>,
    coming: Vec<u16>,
}

impl Pibt {
    pub fn new(problem: &Problem) -> Self {
        let nobody = vec![NOBODY; problem.grid.size()];
        Self { now: Vec::new(), next: Vec::new(), standing: nobody.clone(), coming: nobody }
    }

    /// A legal next arrangement in which the first walkers of `order` go to the `forced` cells.
    pub fn step(
        &mut self,
        problem: &Problem,
        now: &[Cell],
        order: &[u16],
        forced: &[Cell],
        random: &mut Random,
    ) -> Option<&[Cell]> {
        for (&was, &went) in self.now.iter().zip(&self.next) {
            self.standing[was as usize] = NOBODY;
            self.coming[went as usize] = NOBODY;
        }
        now.clone_into(&mut self.now);
        self.next.clear();
        self.next.resize(now.len(), UNDECIDED);
        for (walker, &cell) in now.iter().enumerate() {
            self.standing[cell as usize] = walker as u16;
        }
        for (rank, walker) in order.iter().map(|&walker| usize::from(walker)).enumerate() {
            let placed = match forced.get(rank) {
                Some(&cell) => self.claim(walker, cell),
                None => self.next[walker] != UNDECIDED || self.place(problem, walker, random),
            };
            if !placed {
                return None;
            }
        }
        Some(&self.next)
    }

    fn walker_on(&self, cell: Cell) -> Option<usize> {
        let walker = self.standing[cell as usize];
        (walker != NOBODY).then_some(usize::from(walker))
    }

    /// Books `cell` for `walker`, unless it is booked or that would be a swap.
    fn claim(&mut self, walker: usize, cell: Cell) -> bool {
        let swaps = self.walker_on(cell).is_some_and(|other| self.next[other] == self.now[walker]);
        let is_free = self.coming[cell as usize] == NOBODY && !swaps;
        if is_free {
            self.book(walker, cell);
        }
        is_free
    }

    fn book(&mut self, walker: usize, cell: Cell) {
        self.coming[cell as usize] = walker as u16;
        self.next[walker] = cell;
    }

    /// Finds `walker` a cell, pushing others on. If there is none it stays, and says so.
    fn place(&mut self, problem: &Problem, walker: usize, random: &mut Random) -> bool {
        let here = self.now[walker];
        let (mut choices, count) = self.choices(problem, walker, random);
        let choices = &mut choices[..count];
        let follower = self.must_pass(problem, walker, choices[0]);
        if follower.is_some() {
            choices.reverse();
        }
        for (rank, &cell) in choices.iter().enumerate() {
            if !self.claim(walker, cell) {
                continue;
            }
            let in_the_way = self.walker_on(cell).filter(|&other| self.next[other] == UNDECIDED);
            if in_the_way.is_some_and(|other| !self.place(problem, other, random)) {
                continue;
            }
            if let Some(follower) = follower.filter(|&f| rank == 0 && self.next[f] == UNDECIDED) {
                self.claim(follower, here);
            }
            return true;
        }
        self.book(walker, here);
        false
    }

    /// The cells `walker` could be on next: nearest its goal first, then least in others' way.
    fn choices(&self, problem: &Problem, walker: usize, random: &mut Random) -> ([Cell; 5], usize) {
        let here = self.now[walker];
        let key = |class: u64, tie: u64, cell: Cell| class << 48 | tie << 32 | u64::from(cell);
        let (mut keys, mut count, mut luck) = ([key(1, 0, here); 5], 1, random.next_u32());
        for cell in problem.grid.neighbours(here) {
            let hinders = |&behind: &Cell| {
                let other = self.walker_on(behind).filter(|_| behind != cell);
                other.is_some_and(|other| problem.is_nearer(other, here, cell))
            };
            let hindered = problem.grid.neighbours(here).filter(hinders).count() as u64;
            let class = if problem.is_nearer(walker, here, cell) { 0 } else { 2 };
            keys[count] = key(class, hindered << 8 | u64::from(luck & 0xff), cell);
            (count, luck) = (count + 1, luck >> 8);
        }
        keys[..count].sort_unstable();
        (keys.map(|key| key as Cell), count)
    }

    /// A neighbour that `walker` must change places with, where pushing on to `best` would only
    /// jam a passage. The walker then backs out to a junction, and the neighbour follows.
    fn must_pass(&self, problem: &Problem, walker: usize, best: Cell) -> Option<usize> {
        let here = self.now[walker];
        if best == here {
            return None;
        }
        let ahead = self.walker_on(best).filter(|&other| {
            self.next[other] == UNDECIDED && self.would_jam(problem, [walker, other], [here, best])
        });
        let behind = || {
            let others = problem.grid.neighbours(here).filter(|&cell| cell != best);
            let mut others = others.filter_map(|cell| self.walker_on(cell));
            others.find(|&other| self.would_jam(problem, [other, walker], [here, best]))
        };
        ahead.or_else(behind).filter(|_| self.leads_to_junction(problem, best, here))
    }

    /// Whether one walker, pushing another from `back` and `front` on, would find no room to
    /// pass and leave it wanting to come back.
    fn would_jam(&self, problem: &Problem, walkers: [usize; 2], cells: [Cell; 2]) -> bool {
        let ([pusher, leader], [mut back, mut front]) = (walkers, cells);
        while problem.is_nearer(pusher, back, front) {
            match self.beyond(problem, back, front) {
                Beyond::Junction => return false,
                Beyond::DeadEnd => break,
                Beyond::Passage(next) => (back, front) = (front, next),
            }
        }
        problem.is_nearer(leader, front, back)
            && (back == problem.goal(pusher) || problem.is_nearer(pusher, back, front))
    }

    fn leads_to_junction(&self, problem: &Problem, origin: Cell, first: Cell) -> bool {
        let (mut back, mut front) = (origin, first);
        while front != origin {
            match self.beyond(problem, back, front) {
                Beyond::Junction => return true,
                Beyond::DeadEnd => break,
                Beyond::Passage(next) => (back, front) = (front, next),
            }
        }
        false
    }

    /// What lies past `front`, coming from `back`. A nook whose owner is home does not count.
    fn beyond(&self, problem: &Problem, back: Cell, front: Cell) -> Beyond {
        let is_filled_nook = |cell: Cell| {
            problem.grid.exits(cell, Moves::Four).is_power_of_two()
                && self.walker_on(cell).is_some_and(|owner| problem.goal(owner) == cell)
        };
        let mut ways = problem.grid.neighbours(front).filter(|&c| c != back && !is_filled_nook(c));
        match (ways.next(), ways.next()) {
            (None, _) => Beyond::DeadEnd,
            (Some(next), None) => Beyond::Passage(next),
            _ => Beyond::Junction,
        }
    }
}

enum Beyond {
    DeadEnd,
    Passage(Cell),
    Junction,
}
