//! Clears a blank board that defeats random play. Frozen, like all of the dealer.
//!
//! Among walls, random play strands tiles where no other can reach them. So each attempt works from
//! the ends of the passages towards one cell, and the tiles left stay together. A narrow attempt
//! must take one of the first few blanks, and so sees at once that it has stranded one. A full
//! attempt tries every move, so it finds a way if there is one and the work lasts.

use std::collections::BTreeSet;

use super::attempt::{Attempt, Outcome, sweeping_order};
use super::{plain, sweep};
use crate::board::{Board, Kind, Move};
use crate::rules::Position;
use crate::solve::random::{StableRng, luby};
use crate::solve::sliced::Meter;

pub(super) const WORK: u64 = 80_000_000;
const FULL: usize = usize::MAX;
/// The attempts of one round: each one's width, and whether it avoids tiles that touch.
const ROUND: [(usize, bool); 5] = [(1, true), (2, true), (1, false), (3, false), (FULL, true)];
/// The moves that an attempt of the first round may try, for each tile on the board.
const MOVES_PER_TILE: u64 = 2;

/// What makes each attempt.
#[derive(Clone, Copy)]
enum Method {
    /// For any rules.
    Plain,
    /// For a board that suits the fast paths.
    Sweep,
}

pub(super) async fn clear(
    board: &Board,
    blank: Kind,
    rng: &mut StableRng,
    meter: &Meter,
    work: u64,
) -> Option<Vec<Move>> {
    let method =
        if Position::new(board).suits_fast_paths() { Method::Sweep } else { Method::Plain };
    clear_by(board, blank, method, rng, meter, work).await
}

async fn clear_by(
    board: &Board,
    blank: Kind,
    method: Method,
    rng: &mut StableRng,
    meter: &Meter,
    work: u64,
) -> Option<Vec<Move>> {
    let until = meter.spent() + work;
    let mut lost = BTreeSet::new();
    for round in 0.. {
        for (width, avoids_touching) in ROUND {
            let order = sweeping_order(board, rng);
            meter.spend(6 * order.len()).await;
            let moves = luby(round) * MOVES_PER_TILE * board.tile_count() as u64;
            let attempt = Attempt { order, blank, width, avoids_touching, moves, meter, until };
            // What a narrow attempt gives up on may still be winnable.
            let dead_ends = if width == FULL { &mut lost } else { &mut BTreeSet::new() };
            let outcome = match method {
                Method::Plain => plain::run(&attempt, board, dead_ends).await,
                Method::Sweep => sweep::run(&attempt, board, dead_ends).await,
            };
            match outcome {
                Outcome::Cleared(solution) => return Some(solution),
                Outcome::Exhausted if width == FULL => return None,
                _ if meter.spent() >= until => return None,
                _ => {}
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Shift, positions};
    use crate::rules::play;
    use crate::solve::random::Purpose;
    use crate::solve::sliced::Sliced;

    const BLANK: Kind = Kind::new(2);

    fn is_cleared(board: &Board, method: Method) -> bool {
        let start = board.clone();
        let search = Sliced::new(|meter| async move {
            let rng = &mut StableRng::new(0, Purpose::Dealing);
            clear_by(&start, BLANK, method, rng, &meter, WORK).await
        });
        let Some(moves) = search.finish() else { return false };
        let mut board = board.clone();
        assert!(moves.into_iter().all(|pair| play(&mut board, pair).is_ok()));
        assert_eq!(board.tile_count(), 0);
        true
    }

    #[test]
    fn the_sweep_clears_the_same_boards_as_the_plain_method() {
        let mut rng = StableRng::new(1, Purpose::Dealing);
        let mut counts = [0; 2];
        for shift in Shift::ALL.into_iter().cycle().take(780) {
            let (rows, cols) = (3 + rng.below(3), 4 + rng.below(3));
            let mut board = Board::empty(rows, cols, rng.below(2) == 0, shift);
            let mut cells: Vec<_> = positions(rows, cols).collect();
            rng.shuffle(&mut cells);
            for (index, &pos) in cells.iter().enumerate().take(12 + rng.below(10)) {
                let tile = Cell::Tile(Kind::new(index / 2).min(BLANK));
                board.set(pos, if index < 12 { tile } else { Cell::Wall });
            }
            if Position::new(&board).suits_fast_paths() {
                let expected = is_cleared(&board, Method::Plain);
                assert_eq!(is_cleared(&board, Method::Sweep), expected, "{board:?}");
                counts[usize::from(expected)] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
    }
}
