//! The link searches against their baselines.

use lianliankan::internal::board::Heading;
use lianliankan::internal::link::{MAX_TURNS, Visit, astar, bfs};
use lianliankan::internal::rules::Position;
use lianliankan::{Board, Move, Pos, all_moves};

use crate::boards::samples;
use crate::rays::Grid;
use crate::timing::{race, show, table};

/// The F of the best link, by the `pathfinding` crate. It gets our successor function, with all
/// its pruning, and our heuristic, and its states are as small as they can be.
fn crate_astar(board: &Board, from: Pos, goal: Pos) -> Option<u32> {
    let key = |state: Visit| (state.cell, state.heading, state.c as u8);
    let successors = |&(cell, heading, c): &(Pos, Heading, u8)| {
        let state = Visit { cell, heading, g: u32::from(cell != from), h: 0, c: u32::from(c) };
        let steps = Heading::ALL.into_iter().filter_map(move |way| state.step(way, board, goal));
        steps.map(move |next| (key(next), 1 + next.c - state.c))
    };
    let start = key(Visit::start(from, goal));
    pathfinding::prelude::astar(&start, successors, |s| s.0.distance(goal), |s| s.0 == goal)
        .map(|(_, f)| f)
}

pub fn one_pair() {
    table("Board | A* | `pathfinding` | Ratio | BFS | Ratio");
    for (name, boards) in samples() {
        let mut pairs: Vec<(&Board, Move)> = boards
            .iter()
            .flat_map(|board| {
                Position::new(board).matching_pairs().into_iter().map(move |pair| (board, pair))
            })
            .collect();
        pairs = pairs.iter().copied().step_by(pairs.len().div_ceil(20_000)).collect();
        let total = |search: fn(&Board, Pos, Pos) -> Option<u32>| {
            pairs.iter().filter_map(|(board, pair)| search(board, pair.from, pair.to)).sum::<u32>()
                as usize
        };
        let times = race([
            &|| {
                total(|board, from, to| astar(board, from, to).map(|link| link.length + link.turns))
            },
            &|| total(crate_astar),
            &|| {
                total(|board, from, to| {
                    bfs(board, from, to, MAX_TURNS).map(|link| link.length + link.turns)
                })
            },
        ]);
        print_row(&name, times, pairs.len());
    }
}

pub fn every_move() {
    table("Board | Scan | Rays from one tile | Ratio | Rays from both | Ratio");
    for (name, boards) in samples() {
        let grids: Vec<_> = boards.iter().map(Grid::new).collect();
        let total = |count: fn(&Board, &Grid) -> Vec<Move>| {
            boards.iter().zip(&grids).map(|(board, grid)| count(board, grid).len()).sum()
        };
        let times = race([
            &|| total(|board, _| all_moves(board)),
            &|| total(|board, grid| Grid::all_moves(board, |a, b| grid.links_from_one_end(a, b))),
            &|| total(|board, grid| Grid::all_moves(board, |a, b| grid.links_from_both_ends(a, b))),
        ]);
        print_row(&name, times, boards.len());
    }
}

/// Our time for one of `count` items, then each rival's, with its ratio to ours.
fn print_row(name: &str, times: [f64; 3], count: usize) {
    let [ours, first, second] = times.map(|seconds| seconds / count as f64);
    let versus = |rival: f64| format!("{} | {:.1}×", show(rival), rival / ours);
    println!("| {name} | {} | {} | {} |", show(ours), versus(first), versus(second));
}
