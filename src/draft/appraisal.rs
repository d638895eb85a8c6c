//! What is wrong with a level, whether it can be won and how hard it is, found out in slices.

use std::collections::BTreeSet;

use crate::board::{Pos, Shape};
use crate::level::{Deal, Dealing, Level, Problem};
use crate::rules::{Position, Standing};
use crate::solve::{Difficulty, Rating, Solver, Verdict};
use crate::text::Message;

/// The work after which a rating rests on the games played so far: a second or two.
const RATING_BUDGET: u64 = 150_000_000;

/// Whether a level can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It has problems, so the question does not arise.
    Invalid,
    /// The dealer or the solver is still at work.
    Pending,
    /// The dealer found no deal that can be won.
    NoDeal,
    /// This seed deals, but another that a player might get does not.
    SomeDealsFail,
    /// A solution is known.
    Winnable,
    /// No pair can be removed from the board as it is written.
    NoFirstMove,
    /// It is proven that there is no solution.
    Unwinnable,
    /// The solver ran out of budget.
    Undecided,
}

enum Stage {
    Dealing(Dealing),
    Solving(Box<Solver>),
    Rating { spent: u64 },
    Done,
}

/// The checks on one state of a level.
pub struct Appraisal {
    level: Level,
    seed: u64,
    stage: Stage,
    rating: Option<Rating>,
    /// Why the level would be refused.
    pub problems: Vec<Problem>,
    /// Whether tiles will slide after the first move, wherever it is.
    pub will_settle: bool,
    /// Whether it can be won.
    pub finding: Finding,
    /// What stood in the dealer's way, if it found no deal.
    pub obstacle: Option<Message>,
    /// The deal that the finding is about, once there is one.
    pub deal: Option<Deal>,
}

impl Appraisal {
    /// Finds the problems at once. `seed` deals a level that has no seed of its own.
    pub fn new(level: &Level, seed: u64) -> Self {
        let (problems, seed) = (level.problems(), level.seed.unwrap_or(seed));
        let is_valid = problems.is_empty();
        let mut will_settle = false;
        level.shape.fill(|| crate::Kind::new(0)).settle(|_, _| will_settle = true);
        Self {
            stage: if is_valid { Stage::Dealing(level.start_deal(seed)) } else { Stage::Done },
            rating: is_valid.then(|| level.start_rating(level.seed.unwrap_or(0))),
            finding: if is_valid { Finding::Pending } else { Finding::Invalid },
            level: level.clone(),
            seed,
            problems,
            will_settle,
            obstacle: None,
            deal: None,
        }
    }

    /// Whether nothing that bears on it differs from what it was begun with.
    pub(super) fn is_about(&self, level: &Level, seed: u64) -> bool {
        let old = &self.level;
        self.problems.is_empty()
            && (&old.shape, old.kinds, old.seed) == (&level.shape, level.kinds, level.seed)
            && self.seed == level.seed.unwrap_or(seed)
    }

    /// The board that it is about.
    pub fn shape(&self) -> &Shape {
        &self.level.shape
    }

    /// The cells that the problems point at, in reading order.
    pub fn faulty_cells(&self) -> BTreeSet<Pos> {
        self.problems.iter().flat_map(|problem| problem.cells.iter().copied()).collect()
    }

    /// Whether there is nothing left to find out.
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// The share of random games won so far, once one has been played.
    pub fn win_rate(&self) -> Option<f64> {
        self.rating.as_ref()?.so_far()
    }

    /// The difficulty whose aim is nearest to the finished rating.
    pub fn difficulty(&self) -> Option<Difficulty> {
        Some(match self.win_rate().filter(|_| self.is_done())? {
            0.6.. => Difficulty::Easy,
            0.25.. => Difficulty::Normal,
            _ => Difficulty::Hard,
        })
    }

    /// Does about `work` more.
    pub fn step(&mut self, work: u64) {
        let rate = Stage::Rating { spent: 0 };
        (self.finding, self.stage) = match &mut self.stage {
            Stage::Dealing(dealing) => match dealing.step(work) {
                None => return,
                Some(Err(error)) => {
                    self.obstacle = error.message().nested("cause").cloned();
                    (Finding::NoDeal, Stage::Done)
                }
                Some(Ok(deal)) => match self.deal.insert(deal) {
                    Deal { solution: Some(_), .. } => (Finding::Winnable, rate),
                    deal if Position::new(&deal.board).standing() == Standing::Stuck => {
                        (Finding::NoFirstMove, Stage::Done)
                    }
                    deal => (Finding::Pending, Stage::Solving(Box::new(Solver::new(&deal.board)))),
                },
            },
            Stage::Solving(solver) => match solver.step(work) {
                None => return,
                Some(Verdict::Winnable(moves)) => {
                    self.deal.as_mut().expect("dealt first").solution = Some(moves);
                    (Finding::Winnable, rate)
                }
                Some(Verdict::Unwinnable) => (Finding::Unwinnable, Stage::Done),
                Some(Verdict::Undecided) => (Finding::Undecided, rate),
            },
            Stage::Rating { spent } => {
                *spent += work;
                match self.rating.as_mut().and_then(|rating| rating.step(work)) {
                    None if *spent < RATING_BUDGET => return,
                    Some(Err(_)) if self.level.seed.is_none() => {
                        (Finding::SomeDealsFail, Stage::Done)
                    }
                    _ => (self.finding, Stage::Done),
                }
            }
            Stage::Done => return,
        };
    }
}
