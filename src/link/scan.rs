//! Every legal move at once, by bit masks.

use super::Sight;
use super::sight::bits;
use crate::board::{Board, MAX_KINDS, Move, Pos};

/// Lists moves, keeping its memory from one board to the next.
#[derive(Default)]
pub struct Scanner {
    /// Tiles with an open neighbour, each with the index of the one before it of its kind.
    exposed: Vec<(Sight, u16)>,
}

/// Every legal move, each pair once, in no particular order.
pub fn all_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::with_capacity(32);
    Scanner::default().scan(board, usize::MAX, &mut moves);
    moves
}

impl Scanner {
    /// Adds the legal moves to `moves`, and may stop early once that holds `enough`. Returns the
    /// number of pairs tested.
    pub fn scan(&mut self, board: &Board, enough: usize, moves: &mut Vec<Move>) -> usize {
        let blocks = board.blocks();
        let mut latest = [u16::MAX; MAX_KINDS];
        let mut tested = 0;
        self.exposed.clear();
        for row in 0..board.rows() {
            for col in bits((blocks.rows[row + 1] >> 1) & ((1 << board.cols()) - 1)) {
                let to = Pos::new(row as i32, col as i32);
                let Some(kind) = board.row(row)[col].kind() else { continue };
                for from in [Pos::new(to.row - 1, to.col), Pos::new(to.row, to.col - 1)] {
                    if board.kind_at(from) == Some(kind) {
                        moves.push(Move::new(from, to));
                    }
                }
                if blocks.encloses(to) {
                    continue;
                }
                let sight = Sight::new(blocks, to);
                let mut earlier = latest[kind.index()];
                while let Some((other, next)) = self.exposed.get(usize::from(earlier)) {
                    if other.meets(blocks, &sight) && other.pos.distance(to) > 1 {
                        moves.push(Move::new(other.pos, to));
                    }
                    earlier = *next;
                    tested += 1;
                }
                self.exposed.push((sight, latest[kind.index()]));
                latest[kind.index()] = self.exposed.len() as u16 - 1;
                if moves.len() >= enough {
                    return tested;
                }
            }
        }
        tested
    }
}
