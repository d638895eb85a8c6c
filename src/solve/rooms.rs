//! The rooms that walls divide a board into. No link and no tile ever leaves its room. A crate
//! may break, so it counts as floor.

use crate::board::{Board, Mark, Pos};

/// Every room that holds one of `roots`, as a breadth-first tree from the first such root: each
/// cell with the index of its parent. A root is its own parent, and its room follows it.
///
/// The dealer's sweep depends on this order.
pub(super) fn forest(board: &Board, roots: impl IntoIterator<Item = Pos>) -> Vec<(Pos, usize)> {
    let width = board.cols() + 2;
    let mut seen = vec![false; (board.rows() + 2) * width];
    let mut is_new = |pos: Pos| {
        let is_floor = board.is_open(pos)
            || board.kind_at(pos).is_some()
            || board.mark(pos) == Some(Mark::Crate);
        let index = || (pos.row + 1) as usize * width + (pos.col + 1) as usize;
        is_floor && !std::mem::replace(&mut seen[index()], true)
    };
    let mut cells = Vec::new();
    for root in roots {
        let mut next = cells.len();
        if is_new(root) {
            cells.push((root, next));
        }
        while let Some(&(pos, _)) = cells.get(next) {
            for neighbour in pos.neighbours() {
                if is_new(neighbour) {
                    cells.push((neighbour, next));
                }
            }
            next += 1;
        }
    }
    cells
}

/// Whether some room holds an odd number of some kind, which no play can clear.
pub(super) fn has_odd_room(board: &Board) -> bool {
    let mut odd_kinds = 0_u64;
    let cells = forest(board, board.tiles().map(|(pos, _)| pos));
    for (index, (pos, parent)) in cells.into_iter().enumerate() {
        if parent == index && odd_kinds != 0 {
            return true;
        }
        odd_kinds ^= board.kind_at(pos).map_or(0, |kind| 1 << kind.index());
    }
    odd_kinds != 0
}
