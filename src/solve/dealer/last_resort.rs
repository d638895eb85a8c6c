//! Clears a blank board on which the other methods failed. Frozen, like all of the dealer.
//!
//! It does not use the level's seed, so a shape that it clears is dealt for every seed.

use super::beam::{self, Opening, Width};
use super::goals::goal;
use super::{backtracking, forward};
use crate::board::{Board, Kind, Move};
use crate::solve::random::{Purpose, StableRng};
use crate::solve::sliced::Meter;

pub(super) const WORK: u64 = 30_000_000;
const MOST_POSITIONS: usize = 256;

pub(super) async fn clear(
    board: &Board,
    blank: Kind,
    work: u64,
    meter: &Meter,
) -> Option<Vec<Move>> {
    let rng = &mut StableRng::for_part(0, Purpose::Dealing, 1);
    let until = meter.spent() + work;
    if goal(board).is_none() {
        return finish(board, blank, rng, meter, work).await;
    }
    let mut width = Width { positions: 1, moves: 40 };
    while meter.spent() < until {
        if let Some(Opening { moves, board }) =
            beam::search(board, blank, width, rng, meter, until).await
        {
            // The opening may have stranded a tile, so keep some work for other openings.
            let share = until.saturating_sub(meter.spent()) / 2;
            if let Some(rest) = finish(&board, blank, rng, meter, share).await {
                return Some([moves, rest].concat());
            }
        }
        meter.spend(1000).await;
        width.positions = MOST_POSITIONS.min((3 * width.positions).div_ceil(2));
    }
    None
}

/// Clears a board that has no goal left.
pub(super) async fn finish(
    board: &Board,
    blank: Kind,
    rng: &mut StableRng,
    meter: &Meter,
    work: u64,
) -> Option<Vec<Move>> {
    match forward::clear(board, blank, rng, meter, work / 4).await {
        None => backtracking::clear(board, blank, rng, meter, work - work / 4).await,
        solution => solution,
    }
}
