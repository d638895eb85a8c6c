//! One attempt to clear a blank board by backtracking. Frozen, like all of the dealer.

use crate::board::{Board, Kind, Move, Pos};
use crate::solve::random::StableRng;
use crate::solve::rooms::forest;
use crate::solve::sliced::Meter;

/// What an attempt may try, and for how long.
pub(super) struct Attempt<'a> {
    /// The cells, in the order that their tiles are tried.
    pub order: Vec<Pos>,
    pub blank: Kind,
    /// Each move must take one of the first this many blanks, or a fixed tile before them.
    pub width: usize,
    /// Whether tiles that touch are paired last.
    pub avoids_touching: bool,
    /// The most moves to try.
    pub moves: u64,
    pub meter: &'a Meter,
    pub until: u64,
}

pub(super) enum Outcome {
    Cleared(Vec<Move>),
    Exhausted,
    OutOfWork,
}

/// The cells of each room, every branch of a spanning tree before the cell that it hangs from.
pub(super) fn sweeping_order(board: &Board, rng: &mut StableRng) -> Vec<Pos> {
    let mut roots: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
    rng.shuffle(&mut roots);
    let cells = forest(board, roots);
    let mut sizes = vec![1; cells.len()];
    for (index, &(_, parent)) in cells.iter().enumerate().rev() {
        if parent != index {
            sizes[parent] += sizes[index];
        }
    }
    // Each branch gets a stretch of the order, and its own first cell goes last in it.
    let mut order = vec![Pos::default(); cells.len()];
    let mut free_from: Vec<usize> = (0..cells.len()).collect();
    for (index, &(pos, parent)) in cells.iter().enumerate() {
        if parent != index {
            free_from[index] = free_from[parent];
            free_from[parent] += sizes[index];
        }
        order[free_from[index] + sizes[index] - 1] = pos;
    }
    order
}
