//! The way to make an attempt under any rules: it only asks the position. Frozen, like all of the
//! dealer.

use std::collections::BTreeSet;

use super::attempt::{Attempt, Outcome};
use super::goals::{distances, goal};
use crate::board::{Board, MAX_SIDE, Mark, Move, Pos};
use crate::link::Sight;
use crate::rules::{Position, matches};

/// A position on the path from the start.
struct Node {
    position: Position,
    /// The tiles whose moves are still to be listed, the next last.
    tiles: Vec<Pos>,
    blanks_tried: usize,
    /// The moves left for the latest tile. The last is the one being tried.
    moves: Vec<Move>,
}

pub(super) async fn run(
    attempt: &Attempt<'_>,
    board: &Board,
    dead_ends: &mut BTreeSet<u64>,
) -> Outcome {
    let mut path = vec![Node::new(Position::new(board.clone()), &attempt.order)];
    let mut moves = attempt.moves;
    while let Some(node) = path.last_mut() {
        if node.position.is_won() {
            let tried = path.iter().filter_map(|node| node.moves.last().copied());
            return Outcome::Cleared(tried.collect());
        } else if moves == 0 || attempt.meter.spent() >= attempt.until {
            return Outcome::OutOfWork;
        }
        if let Some(&pair) = node.moves.last() {
            let mut position = node.position.clone();
            position.advance(pair, |_| {});
            if dead_ends.contains(&position.board().digest()) {
                node.moves.pop();
            } else {
                path.push(Node::new(position, &attempt.order));
                moves -= 1;
            }
            attempt.meter.spend(60 + attempt.order.len() / 2).await;
        } else if let Some(from) = node.tiles.pop_if(|_| node.blanks_tried < attempt.width) {
            node.list_moves(from, attempt);
            attempt.meter.spend(2 + node.tiles.len()).await;
        } else {
            dead_ends.insert(node.position.board().digest());
            path.pop();
            if let Some(parent) = path.last_mut() {
                parent.moves.pop();
            }
        }
    }
    Outcome::Exhausted
}

impl Node {
    /// Lines up the tiles that can be picked: in `order`, but those nearest a bomb, key or crate
    /// first. Each of these would split a passage, and strand the tiles before it.
    fn new(position: Position, order: &[Pos]) -> Self {
        let board = position.board();
        // A move takes two bombs at most.
        if board.fuse().is_some_and(|fuse| board.count_of(Mark::Bomb).div_ceil(2) > fuse as usize) {
            return Self { position, tiles: Vec::new(), blanks_tried: 0, moves: Vec::new() };
        }
        let mut tiles = Vec::with_capacity(board.tile_count());
        tiles.extend(order.iter().rev().filter(|&&pos| position.pick(pos).is_ok()));
        let can_break = |pos: &Pos| pos.neighbours().iter().any(|&pos| position.pick(pos).is_ok());
        let targets: Vec<_> = match goal(board) {
            Some(goal) => board.marked(goal).collect(),
            None => board.marked(Mark::Crate).filter(can_break).collect(),
        };
        if !targets.is_empty() {
            let distances = distances(board, targets.into_iter());
            tiles = farthest_first(&tiles, |pos| distances[board.index(pos)]);
        }
        Self { position, tiles, blanks_tried: 0, moves: Vec::new() }
    }

    /// Lists the moves that pair `from` with a tile not yet tried.
    fn list_moves(&mut self, from: Pos, attempt: &Attempt) {
        self.blanks_tried +=
            usize::from(self.position.board().kind_at(from) == Some(attempt.blank));
        let board = self.position.board();
        let (kind, sight) = (board.kind_at(from), Sight::new(board.blocks(), from));
        let is_shut_in = board.blocks().encloses(from);
        let is_partner = |&&to: &&Pos| {
            (!is_shut_in || from.distance(to) == 1)
                && kind.zip(board.kind_at(to)).is_some_and(|(a, b)| matches(a, b))
                && sight.reaches(board.blocks(), to)
        };
        self.moves.extend(self.tiles.iter().filter(is_partner).map(|&to| Move::new(from, to)));
        if attempt.avoids_touching {
            self.moves.sort_by_key(|pair| pair.from.distance(pair.to) > 1);
        }
    }
}

/// A stable counting sort, since a comparison sort would take most of an attempt's time.
fn farthest_first(tiles: &[Pos], distance: impl Fn(Pos) -> u8) -> Vec<Pos> {
    // No two cells are farther apart than this.
    let mut places = [0; 2 * MAX_SIDE];
    for &pos in tiles {
        places[usize::from(distance(pos))] += 1;
    }
    let mut next = 0;
    for place in places.iter_mut().rev() {
        next += std::mem::replace(place, next);
    }
    let mut sorted = tiles.to_vec();
    for &pos in tiles {
        let place = &mut places[usize::from(distance(pos))];
        sorted[*place] = pos;
        *place += 1;
    }
    sorted
}
