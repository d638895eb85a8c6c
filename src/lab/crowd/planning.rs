//! Planning for a crowd, from measuring the map to polishing the plan.

use rand::SeedableRng;

use super::failure::Failure;
use super::improve::Improver;
use super::lacam::Lacam;
use super::plan::Plan;
use super::priority::Priority;
use super::problem::{Problem, Trip};
use crate::lab::grid::Grid;
use crate::lab::random::Random;
use crate::text::Message;

/// A way to plan for a crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Planner {
    /// Each follows its own route, and collisions are settled by rank as they come up.
    Priority,
    /// A search over whole arrangements of the crowd, whose plan is then improved.
    Lacam,
}

impl Planner {
    /// Every planner.
    pub const ALL: [Self; 2] = [Self::Priority, Self::Lacam];

    /// What to call it.
    pub fn label(self) -> Message {
        Message::new(match self {
            Self::Priority => "lab.crowd.priority",
            Self::Lacam => "lab.crowd.lacam",
        })
    }
}

/// How far planning has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Finding each walker's distances.
    Measuring,
    /// Looking for a first plan.
    Searching,
    /// There is a plan, and more work may shorten it. This can go on for ever.
    Improving,
    /// There is a plan, and it is final.
    Solved,
    /// There will be no plan.
    Failed(Failure),
}

#[derive(Clone, Debug)]
enum Stage {
    Measuring(Planner),
    Priority(Box<Priority>),
    Lacam(Box<Lacam>),
    Improving(Box<Improver>),
}

/// A crowd being planned for.
#[derive(Clone, Debug)]
pub struct Crowd {
    problem: Problem,
    stage: Stage,
    status: Status,
    plan: Plan,
    random: Random,
}

impl Crowd {
    /// Refuses a crowd that is too large for its map.
    pub fn new(grid: &Grid, trips: &[Trip], planner: Planner, seed: u64) -> Result<Self, Message> {
        Ok(Self {
            problem: Problem::new(grid, trips)?,
            stage: Stage::Measuring(planner),
            status: Status::Measuring,
            plan: Plan::default(),
            random: Random::seed_from_u64(seed),
        })
    }

    /// Plans on, and says whether the status is final. The caller decides when to stop improving.
    pub fn step(&mut self, work: usize) -> bool {
        let mut done = 0;
        while done < work && !self.is_finished() {
            match self.advance(work - done) {
                Ok(spent) => done += spent,
                Err(failure) => self.status = Status::Failed(failure),
            }
        }
        self.is_finished()
    }

    /// Ends planning now. The best plan so far is final, and with none the planner has given up.
    pub fn stop(&mut self) {
        self.status = match self.status {
            Status::Measuring | Status::Searching => Status::Failed(Failure::GaveUp),
            Status::Improving | Status::Solved => Status::Solved,
            failed @ Status::Failed(_) => failed,
        };
    }

    /// How far planning has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The best plan so far that brings everybody home.
    pub fn plan(&self) -> Option<&Plan> {
        matches!(self.status, Status::Improving | Status::Solved).then_some(&self.plan)
    }

    /// How far the priority planner's walkers have come, even if they never get home.
    pub fn attempt(&self) -> Option<&Plan> {
        matches!(self.stage, Stage::Priority(_)).then_some(&self.plan)
    }

    /// The sum of the walkers' solo distances, once known. No plan costs less.
    pub fn lower_bound(&self) -> Option<usize> {
        self.problem.is_measured().then(|| self.problem.solo.iter().sum())
    }

    fn is_finished(&self) -> bool {
        matches!(self.status, Status::Solved | Status::Failed(_))
    }

    /// Does a small piece of work, and returns its size.
    fn advance(&mut self, work: usize) -> Result<usize, Failure> {
        let Self { problem, stage, status, plan, random } = self;
        let spent = match stage {
            Stage::Measuring(_) if !problem.is_measured() => return problem.measure(work),
            Stage::Measuring(planner) => {
                problem.check_ends()?;
                *stage = match planner {
                    Planner::Priority => Stage::Priority(Box::new(Priority::new(problem, plan))),
                    Planner::Lacam => Stage::Lacam(Box::new(Lacam::new(problem))),
                };
                *status = Status::Searching;
                Some(problem.walkers() + 1)
            }
            Stage::Priority(priority) => priority.advance(problem, plan, random)?,
            Stage::Lacam(lacam) => lacam.advance(problem, plan, random)?,
            Stage::Improving(improver) => improver.advance(problem, plan, random),
        };
        if spent.is_none() {
            let is_first_plan = matches!(stage, Stage::Lacam(_));
            *status = Status::Solved;
            if is_first_plan && let Some(improver) = Improver::new(problem, plan) {
                (*stage, *status) = (Stage::Improving(Box::new(improver)), Status::Improving);
            }
        }
        Ok(spent.unwrap_or(work))
    }
}
