//! Shuffles a board with bombs, or soon gives up. No stored game depends on it, so it is not frozen.

use super::beam::Width;
use super::deck::{Dealt, Deck};
use super::{beam, forward, last_resort, shuffling};
use crate::rules::Position;
use crate::solve::random::StableRng;
use crate::solve::rooms::has_odd_room;
use crate::solve::sliced::Meter;

/// The work for each step, and the extra for each cell when looking for a way to the bombs.
const WORK: u64 = 200_000;
const WORK_PER_CELL: u64 = 1000;
const BEAM_WIDTHS: [Width; 2] =
    [Width { positions: 1, moves: 8 }, Width { positions: 3, moves: 24 }];

pub(super) async fn deal(deck: &Deck, rng: &mut StableRng, meter: &Meter) -> Option<Dealt> {
    let Deck { board, blank, .. } = deck;
    if Position::new(board).is_doomed() || has_odd_room(board) {
        return None;
    }
    let until = meter.spent() + WORK + WORK_PER_CELL * (board.rows() * board.cols()) as u64;
    let mut opening = None;
    for width in BEAM_WIDTHS {
        if opening.is_none() {
            opening = beam::search(board, *blank, width, rng, meter, until).await;
        }
    }
    let opening = opening?;
    // The beam puts a partner beside each bomb, so these two make the better game.
    if let Some(dealt) = shuffling::deal(deck, rng, meter).await {
        return Some(dealt);
    } else if let Some(solution) = forward::clear(board, *blank, rng, meter, WORK).await {
        return Some(deck.deal_along(solution, rng, meter).await);
    }
    // The work of one game grows with the square of its tiles.
    let work = WORK + 8 * opening.board.tile_count().pow(2) as u64;
    let rest = last_resort::finish(&opening.board, *blank, rng, meter, work).await?;
    Some(deck.deal_along([opening.moves, rest].concat(), rng, meter).await)
}
