//! A beam search for moves that take every bomb and key of a blank board. Frozen, like all of the
//! dealer.
//!
//! Random play wastes moves, so it fails where a fuse is barely long enough. This search keeps
//! the positions whose [`Routes`] cost least, and tries only the tiles near those routes.

use std::collections::BTreeSet;

use super::goals::{distances, goal};
use super::routes::Routes;
use crate::board::{Board, Kind, Move, Pos, Shift};
use crate::rules::Position;
use crate::solve::random::StableRng;
use crate::solve::sliced::Meter;

/// How many tiles are tried in each position.
const TILES: usize = 24;

/// How many positions are kept after each move, and how many moves are tried in each.
#[derive(Clone, Copy)]
pub(super) struct Width {
    pub positions: usize,
    pub moves: usize,
}

struct Node {
    position: Position,
    moves: Vec<Move>,
    routes: Routes,
}

/// Some first moves, and the board after them.
pub(super) struct Opening {
    pub moves: Vec<Move>,
    pub board: Board,
}

/// Searches until a position has no goal left or the meter reaches `until`.
pub(super) async fn search(
    board: &Board,
    blank: Kind,
    width: Width,
    rng: &mut StableRng,
    meter: &Meter,
    until: u64,
) -> Option<Opening> {
    let position = Position::new(board.clone());
    let routes = Routes::find(&position, blank);
    let mut beam = vec![Node { position, moves: Vec::new(), routes }];
    while goal(beam.first()?.position.board()).is_some() {
        let (mut ranked, mut seen) = (Vec::new(), BTreeSet::new());
        for node in &beam {
            for pair in candidates(node, rng, meter).await.into_iter().take(width.moves) {
                if meter.spent() >= until {
                    return None;
                }
                let mut position = node.position.clone();
                position.advance(pair, |_| {});
                meter.spend(40 + board.rows() * board.cols() / 2).await;
                if position.is_doomed() || !seen.insert(position.board().digest()) {
                    continue;
                }
                let routes = Routes::find(&position, blank);
                meter.spend(routes.work).await;
                let rank = (routes.cost, rng.below(1 << 16));
                let moves = [&node.moves[..], &[pair]].concat();
                ranked.push((rank, Node { position, moves, routes }));
            }
            ranked.sort_by_key(|(rank, _)| *rank);
            ranked.truncate(width.positions);
        }
        beam = ranked.into_iter().map(|(_, node)| node).collect();
    }
    let Node { position, moves, .. } = beam.swap_remove(0);
    Some(Opening { moves, board: position.into_board() })
}

/// Legal moves, those nearest to the routes first.
async fn candidates(node: &Node, rng: &mut StableRng, meter: &Meter) -> Vec<Move> {
    let (position, Routes { ends, blockers, .. }) = (&node.position, &node.routes);
    let board = position.board();
    let distances = distances(board, ends.iter().chain(blockers).copied());
    // Removing a tile from the line of an end makes that end slide.
    let moves_an_end = |pos: Pos| {
        let shares_line =
            |pass: Shift| ends.iter().any(|&end| pass.line_of(end) == pass.line_of(pos));
        board.shift() != Shift::None && board.shift().passes().any(shares_line)
    };
    let mut tiles = Vec::new();
    for (pos, _) in board.tiles().filter(|&(pos, _)| position.pick(pos).is_ok()) {
        let distance = usize::from(distances[board.index(pos)]);
        let distance = if moves_an_end(pos) { distance.min(1) } else { distance };
        tiles.push((4 * distance + rng.below(4), pos));
    }
    tiles.sort_unstable();
    meter.spend(8 * board.rows() * board.cols()).await;
    let mut moves = Vec::new();
    for (index, &(from_rank, from)) in tiles.iter().enumerate().take(TILES) {
        let later = tiles.iter().enumerate().skip(index + 1);
        let legal = later.filter(|(_, (_, to))| position.is_legal(Move::new(from, *to)));
        // A tile's first partner counts however far away it is.
        for (_, (_, &(to_rank, to))) in
            legal.enumerate().take_while(|(nth, (place, _))| *nth == 0 || *place < TILES)
        {
            let takes_goal = board.mark(from).or(board.mark(to)) == goal(board);
            moves.push((!takes_goal, from_rank + to_rank, Move::new(from, to)));
        }
        meter.spend(tiles.len()).await;
    }
    moves.sort_unstable();
    moves.into_iter().map(|(.., pair)| pair).collect()
}
