//! The lab's grid as one of the game's boards, for the Link tab.

use crate::board::{Board, Cell, MAX_SIDE, Pos, Shift, positions};
use crate::lab::crowd::Trip;
use crate::lab::{Grid, Spot};
use crate::link::trace_astar;

pub fn pos(spot: Spot) -> Pos {
    Pos::new(spot.row, spot.col)
}

/// The rows and columns of the grid that fit on a board.
pub fn extent(grid: &Grid) -> [usize; 2] {
    [grid.rows().min(MAX_SIDE), grid.cols().min(MAX_SIDE)]
}

pub fn board_of(grid: &Grid) -> Board {
    let [rows, cols] = extent(grid);
    let mut board = Board::empty(rows, cols, false, Shift::None);
    for at in positions(rows, cols).filter(|at| !grid.is_free(Spot::new(at.row, at.col))) {
        board.set(at, Cell::Wall);
    }
    board
}

/// Two cells that are worth watching: of some at random, those with the longest link.
pub fn telling_pair(grid: &Grid, seed: u64) -> [Spot; 2] {
    let ([rows, cols], board) = (extent(grid), board_of(grid));
    let corner = Grid::from_fn(rows, cols, |spot| !grid.is_free(spot));
    let length = |trip: &Trip| {
        let link = trace_astar(&board, pos(trip.start), pos(trip.goal)).link;
        link.map(|link| (link.turns, link.length))
    };
    let best = Trip::random(&corner, 300, seed).into_iter().max_by_key(length);
    best.map_or_else(Default::default, |trip| [trip.start, trip.goal])
}
