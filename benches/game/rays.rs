//! The baselines for listing moves: each pair's rays, walked cell by cell. Neither builds paths.

use std::ops::Range;

use lianliankan::internal::board::MAX_KINDS;
use lianliankan::{Board, Move, Pos};

const WIDTH: usize = 64;

/// A row and a column of the grid.
type Cell = (usize, usize);

/// Which cells are open, with a closed margin so that a walk needs no test for the edge.
pub struct Grid(Vec<bool>);

impl Grid {
    pub fn new(board: &Board) -> Self {
        let pos = |cell| Pos::new((cell / WIDTH) as i32 - 2, (cell % WIDTH) as i32 - 2);
        Self((0..(board.rows() + 4) * WIDTH).map(|cell| board.is_open(pos(cell))).collect())
    }

    pub fn all_moves(board: &Board, is_linked: impl Fn(Cell, Cell) -> bool) -> Vec<Move> {
        let mut moves = Vec::with_capacity(32);
        let mut latest = [usize::MAX; MAX_KINDS];
        let mut tiles: Vec<(Pos, usize)> = Vec::with_capacity(board.tile_count());
        board.tiles().for_each(|(to, kind)| {
            let before = std::mem::replace(&mut latest[kind.index()], tiles.len());
            let mut earlier = before;
            while let Some(&(from, next)) = tiles.get(earlier) {
                let [a, b] = [from, to].map(|pos| (pos.row as usize + 2, pos.col as usize + 2));
                if is_linked(a, b) {
                    moves.push(Move::new(from, to));
                }
                earlier = next;
            }
            tiles.push((to, before));
        });
        moves
    }

    /// The usual test: walk each ray from one tile, and from every cell on it turn and try to
    /// reach the other with one more turn at most.
    pub fn links_from_one_end(&self, a: Cell, b: Cell) -> bool {
        let is_open = |(row, col): Cell| self.0[row * WIDTH + col];
        let is_clear = |a: Cell, b: Cell| {
            (a.1.min(b.1) + 1..a.1.max(b.1)).all(|col| is_open((a.0, col)))
                && (a.0.min(b.0) + 1..a.0.max(b.0)).all(|row| is_open((row, a.1)))
        };
        [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().any(|(down, right)| {
            let next =
                |(row, col): Cell| (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            let mut cell = next(a);
            while is_open(cell) {
                let corner = if down == 0 { (b.0, cell.1) } else { (cell.0, b.1) };
                if (corner == b || is_open(corner)) && is_clear(cell, corner) && is_clear(corner, b)
                {
                    return true;
                }
                cell = next(cell);
            }
            cell == b
        })
    }

    /// The scan's reasoning without its masks: walk both tiles' rays, then the lines between them.
    pub fn links_from_both_ends(&self, a: Cell, b: Cell) -> bool {
        self.joins(a, b, (WIDTH, 1)) || self.joins((a.1, a.0), (b.1, b.0), (1, WIDTH))
    }

    /// Whether some line that both tiles see is open between them. Cells are (line, place).
    fn joins(&self, a: Cell, b: Cell, strides: (usize, usize)) -> bool {
        let is_open = |line: usize, place: usize| self.0[line * strides.0 + place * strides.1];
        let ray = |(line, place): Cell| -> Range<usize> {
            let mut seen = line..line + 1;
            while is_open(seen.start - 1, place) {
                seen.start -= 1;
            }
            while is_open(seen.end, place) {
                seen.end += 1;
            }
            seen
        };
        let (from_a, from_b) = (ray(a), ray(b));
        (from_a.start.max(from_b.start)..from_a.end.min(from_b.end))
            .any(|line| (a.1.min(b.1) + 1..a.1.max(b.1)).all(|place| is_open(line, place)))
    }
}
