//! Keeps track of whether the position can still be won, a slice of search at a time.

use super::history::History;
use crate::board::Move;
use crate::solve::{Solver, Verdict};

/// What is known about the present position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It is proven winnable, starting with this move.
    Winning(Move),
    /// It is proven lost.
    Lost,
    /// The search is still going.
    Thinking,
    /// The search ran out of budget.
    Unknown,
}

#[derive(Default)]
pub struct Adviser {
    solver: Option<Box<Solver>>,
    gave_up: bool,
    /// Later moves cannot undo this, so it outlives them.
    is_lost: bool,
}

impl Adviser {
    pub fn outlook(&self, history: &History) -> Outlook {
        match history.last_proof() {
            Some((steps, [next, ..])) if steps == history.done() => Outlook::Winning(*next),
            _ if self.is_lost => Outlook::Lost,
            _ if self.gave_up || history.board().tile_count() == 0 => Outlook::Unknown,
            _ => Outlook::Thinking,
        }
    }

    /// Starts afresh after a move, keeping only a proof of loss.
    pub fn follow_move(&mut self) {
        *self = Self { is_lost: self.is_lost, ..Self::default() };
    }

    /// Searches on, and returns what this slice of work has found out, if anything.
    pub fn think(&mut self, history: &mut History, work: u64) -> Option<Outlook> {
        if self.outlook(history) != Outlook::Thinking {
            return None;
        }
        let solver = self.solver.get_or_insert_with(|| {
            let solver = Solver::new(history.board());
            Box::new(match history.last_proof() {
                Some((steps, moves)) => solver.guided_by(&history.board_after(steps), moves),
                None => solver,
            })
        });
        match solver.step(work)? {
            Verdict::Winnable(moves) => history.prove(moves),
            Verdict::Unwinnable => self.is_lost = true,
            Verdict::Undecided => self.gave_up = true,
        }
        self.solver = None;
        Some(self.outlook(history))
    }
}
