//! A deal that is fit to race on.

use crate::board::Board;
use crate::level::{self, Deal, Level, LevelError};
use crate::solve::{Solver, Verdict};
use crate::text::Message;

/// A level being dealt, and solved if it is a fixed board that came with no solution.
#[derive(Debug)]
pub struct Proving {
    dealing: level::Dealing,
    solver: Option<Solver>,
}

impl Proving {
    /// Gets ready to deal `level` from its own seed if it has one, and else from `random`.
    pub fn new(level: &Level, random: u64) -> Self {
        Self { dealing: level.start_deal(level.seed.unwrap_or(random)), solver: None }
    }

    /// Does about `work` more.
    pub fn step(&mut self, work: u64) -> Option<Result<Board, LevelError>> {
        let board = match self.dealing.step(work)? {
            Ok(Deal { board, solution: None }) => board,
            proven => return Some(proven.map(|deal| deal.board)),
        };
        Some(match self.solver.get_or_insert_with(|| Solver::new(&board)).step(work)? {
            Verdict::Winnable(_) => Ok(board),
            _ => Err(Message::new("race.unproven").into()),
        })
    }
}
