//! Turns a solution into one that takes a bomb as soon as it can.
//!
//! Any solution beats the fuse, but it may begin with moves that have nothing to do with a bomb.
//! As hints, those would look like mistakes.

use std::collections::{BTreeSet, VecDeque};

use super::playout::Playout;
use super::sliced::{Meter, Sliced};
use super::solver::solve_near;
use crate::board::{Board, Mark, Move};
use crate::rules::Position;

/// The work for finding a shortest route, for each proof that one wins, and for reordering the
/// known solution if none is found. Together they take about 50 ms.
const SEARCH_WORK: u64 = 3_000_000;
const PROOF_WORK: u64 = 500_000;
const REORDER_WORK: u64 = 1_000_000;

/// The search, made in slices.
#[derive(Debug)]
pub struct BombRoute(Sliced<Vec<Move>>);

impl BombRoute {
    /// `solution` must clear `board`. With no bomb on the board, it comes back as it is.
    pub fn new(board: &Board, solution: &[Move]) -> Self {
        let (board, solution) = (board.clone(), solution.to_vec());
        Self(Sliced::new(|meter| async move {
            let known = postpone_detours(&board, solution, &meter).await;
            shorter_route(&board, &known, &meter).await.unwrap_or(known)
        }))
    }

    /// Does about `work` more. The moves clear the board, and do not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<Vec<Move>> {
        self.0.step(work)
    }
}

/// How many moves of `solution` come before the first that takes a bomb.
fn moves_before_bomb(board: &Board, solution: &[Move]) -> usize {
    if board.count_of(Mark::Bomb) == 0 {
        return 0;
    }
    let mut position = Position::new(board.clone());
    let spares_bombs = |pair: &&Move| {
        let spares = !position.takes_bomb(**pair);
        position.advance(**pair, |_| {});
        spares
    };
    solution.iter().take_while(spares_bombs).count()
}

/// Searches breadth first for a solution that takes a bomb sooner than `known` does.
async fn shorter_route(board: &Board, known: &[Move], meter: &Meter) -> Option<Vec<Move>> {
    let (limit, until) = (moves_before_bomb(board, known), meter.spent() + SEARCH_WORK);
    let pass = 20 + board.rows() * board.cols() / 2;
    let (mut routes, mut seen) = (VecDeque::from([Vec::new()]), BTreeSet::new());
    while let Some(route) = routes.pop_front().filter(|route| route.len() < limit) {
        let mut position = Position::new(board.clone());
        for &pair in &route {
            position.advance(pair, |_| {});
        }
        for pair in position.moves() {
            meter.spend(pass).await;
            if meter.spent() >= until {
                return None;
            }
            let takes_bomb = position.takes_bomb(pair);
            if !takes_bomb && route.len() + 1 == limit {
                continue;
            }
            let mut next = position.clone();
            next.advance(pair, |_| {});
            if next.is_doomed() || !seen.insert(next.board().digest()) {
                continue;
            }
            let route = [&route[..], &[pair]].concat();
            if !takes_bomb {
                routes.push_back(route);
            } else if let Some(rest) =
                solve_near(next.board(), board, known, meter, PROOF_WORK).await
            {
                return Some([route, rest].concat());
            }
        }
    }
    None
}

/// Puts each move that the first bomb does not need after that bomb, if the result still wins.
async fn postpone_detours(board: &Board, mut solution: Vec<Move>, meter: &Meter) -> Vec<Move> {
    let (mut bomb, until) = (moves_before_bomb(board, &solution), meter.spent() + REORDER_WORK);
    let start = Playout::new(board.clone());
    // Tiles are known by number here, since another order of moves makes them slide differently.
    let (mut game, mut pairs) = (start.clone(), Vec::new());
    for &pair in &solution {
        pairs.push([game.number_at(pair.from), game.number_at(pair.to)]);
        meter.spend(game.play(pair)).await;
    }
    for detour in (0..bomb).rev().take_while(|_| meter.spent() < until) {
        let mut reordered = pairs.clone();
        reordered[detour..=bomb].rotate_left(1);
        if let Some(moves) = replay(start.clone(), &reordered, meter).await {
            (pairs, solution, bomb) = (reordered, moves, bomb - 1);
        }
    }
    solution
}

/// The moves that take `pairs` of tiles in order, if all are legal.
async fn replay(mut game: Playout, pairs: &[[u16; 2]], meter: &Meter) -> Option<Vec<Move>> {
    for &[from, to] in pairs {
        let pair = Move::new(game.tile(from).pos, game.tile(to).pos);
        if !game.position.is_legal(pair) {
            return None;
        }
        meter.spend(10 + game.play(pair)).await;
    }
    Some(game.moves)
}
