//! `LaCAM`: a depth-first search over arrangements of the whole crowd.
//!
//! PIBT proposes each next arrangement. Every return to an arrangement forces a new combination
//! of moves on its most urgent walkers, so that in the end all its successors are tried: within
//! its limits, the search finds a plan if there is one.

use std::collections::BTreeMap;
use std::rc::Rc;

use rand::RngExt;

use super::failure::Failure;
use super::pibt::Pibt;
use super::plan::Plan;
use super::problem::Problem;
use crate::lab::grid::Cell;
use crate::lab::random::Random;

const MAX_BYTES: usize = 128 << 20;
const MAX_WORK: usize = 100_000_000;
/// How often a return to a known arrangement goes back to the start, to escape a hopeless region.
const RESTART_ODDS: f64 = 0.001;

#[derive(Clone, Debug)]
struct Node {
    cells: Rc<[Cell]>,
    /// The walkers, longest away from their goals first.
    order: Box<[u16]>,
    parent: usize,
    /// How many walkers have their moves forced, and the number of the next combination.
    forced: usize,
    combination: usize,
}

impl Node {
    /// The next untried combination of forced moves.
    fn next_forced(&mut self, problem: &Problem) -> Option<Vec<Cell>> {
        let (mut digits, mut is_last) = (self.combination, true);
        let choose = |&walker: &u16| {
            let here = self.cells[usize::from(walker)];
            let count = problem.grid.neighbours(here).count() + 1;
            let choice = digits % count;
            digits /= count;
            is_last &= choice + 1 == count;
            problem.grid.neighbours(here).nth(choice).unwrap_or(here)
        };
        let cells = self.order.get(..self.forced)?.iter().map(choose).collect();
        self.combination = if is_last { 0 } else { self.combination + 1 };
        self.forced += usize::from(is_last);
        Some(cells)
    }
}

#[derive(Clone, Debug)]
pub struct Lacam {
    pibt: Pibt,
    nodes: Vec<Node>,
    /// A tree, as a hash table would stall a frame whenever it grew.
    known: BTreeMap<Rc<[Cell]>, usize>,
    stack: Vec<usize>,
    /// Once the goal is found, the nodes still to be copied to the plan, last first.
    solution: Option<Vec<usize>>,
    recorded: usize,
    work: usize,
}

impl Lacam {
    pub fn new(problem: &Problem) -> Self {
        let (nodes, known, stack) = Default::default();
        let pibt = Pibt::new(problem);
        let mut lacam = Self { pibt, nodes, known, stack, solution: None, recorded: 0, work: 0 };
        lacam.add(problem, problem.starts().into(), problem.furthest_first().into(), 0);
        lacam
    }

    /// Returns the work done, or `None` once `plan` is complete.
    pub fn advance(
        &mut self,
        problem: &Problem,
        plan: &mut Plan,
        random: &mut Random,
    ) -> Result<Option<usize>, Failure> {
        if let Some(solution) = &mut self.solution {
            let Some(node) = solution.pop() else { return Ok(None) };
            for (walker, &cell) in self.nodes[node].cells.iter().enumerate() {
                plan.record(walker, self.recorded, problem.grid.spot(cell));
            }
            self.recorded += 1;
            return Ok(Some(1 + problem.walkers() / 2));
        }
        let work = 6 + 2 * problem.walkers();
        self.work += work;
        let node_bytes = 200 + 6 * problem.walkers();
        if self.work > MAX_WORK || self.nodes.len() * node_bytes > MAX_BYTES {
            return Err(Failure::GaveUp);
        }
        let top = *self.stack.last().ok_or(Failure::Impossible)?;
        self.try_successor(problem, top, random);
        Ok(Some(work))
    }

    fn try_successor(&mut self, problem: &Problem, top: usize, random: &mut Random) {
        let Some(forced) = self.nodes[top].next_forced(problem) else {
            self.stack.pop();
            return;
        };
        let Node { cells, order, .. } = &self.nodes[top];
        let Some(next) = self.pibt.step(problem, cells, order, &forced, random) else { return };
        if let Some(&known) = self.known.get(next) {
            self.stack.push(if random.random_bool(RESTART_ODDS) { 0 } else { known });
            return;
        }
        let is_home =
            |walker: &&u16| next[usize::from(**walker)] == problem.goal(usize::from(**walker));
        let away = order.iter().filter(|walker| !is_home(walker));
        let order = away.chain(self.nodes[0].order.iter().filter(is_home)).copied().collect();
        let cells = next.into();
        self.add(problem, cells, order, top);
    }

    fn add(&mut self, problem: &Problem, cells: Rc<[Cell]>, order: Box<[u16]>, parent: usize) {
        let index = self.nodes.len();
        let all_home = cells.iter().enumerate().all(|(walker, &at)| at == problem.goal(walker));
        self.known.insert(Rc::clone(&cells), index);
        self.nodes.push(Node { cells, order, parent, forced: 0, combination: 0 });
        self.stack.push(index);
        if all_home {
            let back = |&node: &usize| (node != 0).then(|| self.nodes[node].parent);
            self.solution = Some(std::iter::successors(Some(index), back).collect());
        }
    }
}
