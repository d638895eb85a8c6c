//! Finding a way to win for a seat. The answer does not depend on how the work is sliced.

use crate::board::{Board, Move};
use crate::game::history::History;
use crate::solve::{Dealer, SLICE, Solver, Verdict};

/// The slices that a proof may take, about 50 ms in all. After that a shuffle is quicker.
const PROOF_SLICES: u32 = 250;

/// What to do to a round so that it is proven winnable.
#[derive(Debug)]
pub struct Remedy {
    /// The steps to take back first, where walls or a bomb allow no shuffle.
    pub back: usize,
    pub shuffled: Option<Board>,
    /// A winning move after that.
    pub first: Option<Move>,
}

#[derive(Debug)]
pub enum Search {
    Proving { solver: Box<Solver>, slices_left: u32 },
    Shuffling { dealer: Dealer, back: usize },
}

impl Search {
    /// Looks for a win as the tiles lie, and failing that for a shuffle.
    pub fn for_move(history: &History) -> Self {
        let solver = Box::new(Solver::new(history.position().board()));
        Self::Proving { solver, slices_left: PROOF_SLICES }
    }

    pub fn for_shuffle(history: &History, seed: u64) -> Self {
        Self::shuffling(history, seed, usize::from(history.position().has_exploded()))
    }

    fn shuffling(history: &History, seed: u64, back: usize) -> Self {
        let back = back.min(history.present());
        let position = history.position_after(history.present() - back);
        Self::Shuffling { dealer: Dealer::shuffling(position.board(), seed), back }
    }

    /// Does one slice.
    pub fn step(&mut self, history: &History, seed: u64) -> Option<Remedy> {
        match self {
            Self::Proving { solver, slices_left } => match solver.step(SLICE) {
                Some(Verdict::Winnable(moves)) => {
                    return Some(Remedy { back: 0, shuffled: None, first: moves.first().copied() });
                }
                None if *slices_left > 0 => *slices_left -= 1,
                _ => *self = Self::for_shuffle(history, seed),
            },
            Self::Shuffling { dealer, back } => match (dealer.step(SLICE)?, *back) {
                (Ok(dealt), back) => {
                    let first = dealt.solution.first().copied();
                    return Some(Remedy { back, shuffled: Some(dealt.board), first });
                }
                // The deal itself is proven.
                (Err(_), back) if back == history.present() => {
                    return Some(Remedy { back, shuffled: None, first: None });
                }
                (Err(_), back) => *self = Self::shuffling(history, seed, 2 * back + 1),
            },
        }
        None
    }
}
