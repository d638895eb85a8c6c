//! Whether a position can be won.
//!
//! `plain` serves any rules. `pairing` and `sliding` are far faster, for the rules that
//! [`Position::suits_fast_paths`] allows them.

mod generator;
mod guide;
mod lost;
mod obstacles;
mod ordering;
mod pairing;
mod piles;
mod plain;
mod sliding;
mod verdict;

use generator::Scanned;
use guide::Guide;
use piles::Piles;
pub use verdict::Verdict;

use super::rooms::has_odd_room;
use super::sliced::{Meter, Sliced};
use crate::board::{Board, Move, Shift};
use crate::rules::Position;

/// The work after which a position is left undecided: a second or two.
const BUDGET: u64 = 150_000_000;

/// Searches for a way to clear `board`. The budget counts work, not time, so one board always
/// gets the same verdict from one release.
pub fn solve(board: &Board) -> Verdict {
    Solver::new(board).search.finish()
}

/// What the plain solver alone finds, whatever the rules. Tests hold the fast ones to it.
#[cfg(test)]
pub fn solve_plainly(board: &Board) -> Verdict {
    let board = board.clone();
    Sliced::new(
        |meter| async move { plain::search(&board, &Guide::default(), &meter, BUDGET).await },
    )
    .finish()
}

/// A search made in slices.
#[derive(Debug)]
pub struct Solver {
    board: Board,
    search: Sliced<Verdict>,
}

impl Solver {
    /// Gets ready to do what [`solve`] does. It only copies the board.
    pub fn new(board: &Board) -> Self {
        Self::with(board.clone(), None)
    }

    /// Starts again, trying first to rejoin `solution`, which clears the `earlier` position of the
    /// same game. A solution that does not fit is only a poor guide: the verdict is still a proof.
    pub fn guided_by(self, earlier: &Board, solution: &[Move]) -> Self {
        Self::with(self.board, Some((earlier.clone(), solution.to_vec())))
    }

    fn with(board: Board, known: Option<(Board, Vec<Move>)>) -> Self {
        let start = board.clone();
        let search = Sliced::new(|meter| async move {
            let guide = match known {
                Some((earlier, solution)) => Guide::follow(earlier, solution, &start, &meter).await,
                None => Guide::default(),
            };
            search(&start, guide, &meter, BUDGET).await
        });
        Self { board, search }
    }

    /// Does about `work` more. The verdict does not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<Verdict> {
        self.search.step(work)
    }
}

/// Whether a small part of the usual budget proves that `board` cannot be won.
pub(super) async fn is_quickly_proven_lost(board: &Board, meter: &Meter) -> bool {
    search(board, Guide::default(), meter, BUDGET / 32).await == Verdict::Unwinnable
}

/// A solution of `board` found within `budget`, guided by a `solution` of an `earlier` position.
pub(super) async fn solve_near(
    board: &Board,
    earlier: &Board,
    solution: &[Move],
    meter: &Meter,
    budget: u64,
) -> Option<Vec<Move>> {
    let guide = Guide::follow(earlier.clone(), solution.to_vec(), board, meter).await;
    match search(board, guide, meter, budget).await {
        Verdict::Winnable(moves) => Some(moves),
        Verdict::Unwinnable | Verdict::Undecided => None,
    }
}

async fn search(board: &Board, guide: Guide, meter: &Meter, budget: u64) -> Verdict {
    if let Some(rest) = guide.rest {
        return Verdict::Winnable(rest);
    }
    let until = meter.spent() + budget;
    meter.spend(3 * board.rows() * board.cols()).await;
    if has_odd_room(board) {
        Verdict::Unwinnable
    } else if Position::new(board).suits_fast_paths() {
        search_fast(board, &guide, meter, until).await
    } else if is_lost_under_easier_rules(board, &guide, meter, budget / 64).await {
        Verdict::Unwinnable
    } else {
        plain::search(board, &guide, meter, until).await
    }
}

async fn search_fast(board: &Board, guide: &Guide, meter: &Meter, until: u64) -> Verdict {
    if board.shift() == Shift::None {
        pairing::search(board, guide, meter, until).await
    } else if let Some(piles) = Piles::new(board) {
        sliding::search(board, piles, guide, meter, until).await
    } else {
        sliding::search(board, Scanned::new(board), guide, meter, until).await
    }
}

/// Looks for a loss that owes nothing to the fuse or the order of moves. The plain solver would
/// have to try every order to see it.
async fn is_lost_under_easier_rules(
    board: &Board,
    guide: &Guide,
    meter: &Meter,
    budget: u64,
) -> bool {
    let position = Position::new(board.clone());
    let easier = position.without_restrictions();
    plain::is_lost_when_relaxed(&position, meter).await
        || Position::new(&easier).suits_fast_paths()
            && search_fast(&easier, guide, meter, meter.spent() + budget).await
                == Verdict::Unwinnable
}
