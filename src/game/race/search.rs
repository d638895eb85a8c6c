//! Finding a way to win for a seat. The answer does not depend on how the work is sliced.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Move};
use crate::game::history::History;
use crate::game::log::Command;
use crate::solve::{Dealer, SLICE, Solver, Verdict};

/// The slices that a proof may take, about 50 ms in all. After that a shuffle is quicker.
const PROOF_SLICES: u32 = 250;

/// How a shuffle is dealt from a board and a seed.
pub type Shuffler = fn(&Board, u64) -> Dealer;

/// What to do to a round so that it is proven winnable. It is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchResult {
    /// The steps to take back first, where walls or a bomb allow no shuffle.
    pub back: usize,
    /// The kinds after a shuffle, as [`Command::Shuffle`] has them.
    pub shuffle: Option<String>,
    /// A winning move after that.
    pub first: Option<Move>,
}

#[derive(Debug)]
pub struct Search {
    stage: Stage,
    seed: u64,
    shuffler: Shuffler,
}

#[derive(Debug)]
enum Stage {
    Proving { solver: Box<Solver>, slices_left: u32 },
    Shuffling { dealer: Dealer, back: usize },
}

impl Search {
    /// Looks for a win as the tiles lie, and failing that for a shuffle.
    pub fn for_move(history: &History, seed: u64, shuffler: Shuffler) -> Self {
        let solver = Box::new(Solver::new(history.position().board()));
        Self { stage: Stage::Proving { solver, slices_left: PROOF_SLICES }, seed, shuffler }
    }

    pub fn for_shuffle(history: &History, seed: u64, shuffler: Shuffler) -> Self {
        Self::shuffling(history, seed, shuffler, usize::from(history.position().has_exploded()))
    }

    fn shuffling(history: &History, seed: u64, shuffler: Shuffler, back: usize) -> Self {
        let back = back.min(history.present());
        let dealer = shuffler(history.position_after(history.present() - back).board(), seed);
        Self { stage: Stage::Shuffling { dealer, back }, seed, shuffler }
    }

    /// Does one slice.
    pub fn step(&mut self, history: &History) -> Option<SearchResult> {
        let Self { seed, shuffler, .. } = *self;
        match &mut self.stage {
            Stage::Proving { solver, slices_left } => match solver.step(SLICE) {
                Some(Verdict::Winnable(moves)) => {
                    let first = moves.first().copied();
                    return Some(SearchResult { back: 0, shuffle: None, first });
                }
                None if *slices_left > 0 => *slices_left -= 1,
                _ => *self = Self::for_shuffle(history, seed, shuffler),
            },
            Stage::Shuffling { dealer, back } => match (dealer.step(SLICE)?, *back) {
                (Ok(dealt), back) => {
                    let Command::Shuffle(kinds) = Command::shuffle_to(&dealt.board) else {
                        unreachable!("it makes a shuffle")
                    };
                    let first = dealt.solution.first().copied();
                    return Some(SearchResult { back, shuffle: Some(kinds), first });
                }
                // The deal itself is proven.
                (Err(_), back) if back == history.present() => {
                    return Some(SearchResult { back, shuffle: None, first: None });
                }
                (Err(_), back) => *self = Self::shuffling(history, seed, shuffler, 2 * back + 1),
            },
        }
        None
    }
}
