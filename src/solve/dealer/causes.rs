//! Finds out why a shape has no deal, by taking away one obstacle at a time. No deal depends on it.

use super::deck::{Deck, NoDeal};
use super::last_resort;
use crate::board::{Board, Cell, Kind, Mark, Pos};
use crate::solve::rooms::has_odd_room;
use crate::solve::sliced::Meter;

/// For each attempt to clear an easier board.
const WORK: u64 = 2_500_000;

/// Those that an author can mend most easily come first.
const CAUSES: [NoDeal; 5] =
    [NoDeal::Fuse, NoDeal::Ice, NoDeal::Locks, NoDeal::FixedTiles, NoDeal::Walls];

/// The obstacle without which the board can be cleared. If no single one is to blame, they are
/// taken away together, and the last that had to go is named.
pub(super) async fn find(Deck { board, blank, .. }: &Deck, meter: &Meter) -> NoDeal {
    let is_present = |cause: &NoDeal| without(board, *blank, *cause) != *board;
    let causes: Vec<_> = CAUSES.into_iter().filter(is_present).collect();
    let Some((&last, others)) = causes.split_last() else { return NoDeal::Shape };
    if others.is_empty() {
        return last;
    }
    for &cause in &causes {
        if can_clear(&without(board, *blank, cause), *blank, meter).await {
            return cause;
        }
    }
    let mut easier = without(board, *blank, others[0]);
    for &cause in &others[1..] {
        easier = without(&easier, *blank, cause);
        if can_clear(&easier, *blank, meter).await {
            return cause;
        }
    }
    last
}

async fn can_clear(board: &Board, blank: Kind, meter: &Meter) -> bool {
    // One game on a large board takes more than `WORK`.
    let work = WORK + board.tile_count().pow(2) as u64;
    !has_odd_room(board) && last_resort::clear(board, blank, work, meter).await.is_some()
}

fn without(board: &Board, blank: Kind, cause: NoDeal) -> Board {
    let mut easier = board.clone();
    let mut unmark = |mark| board.marked(mark).for_each(|pos: Pos| easier.set_mark(pos, None));
    match cause {
        NoDeal::Fuse => unmark(Mark::Bomb),
        NoDeal::Ice => unmark(Mark::Ice),
        NoDeal::Locks => unmark(Mark::Lock),
        NoDeal::FixedTiles => board.tiles().for_each(|(pos, _)| easier.set(pos, Cell::Tile(blank))),
        NoDeal::Walls => {
            let walls = board.cells().filter(|(_, cell)| *cell == Cell::Wall);
            walls.for_each(|(pos, _)| easier.set(pos, Cell::Empty));
        }
        NoDeal::Shape => {}
    }
    easier
}
