//! The three link searches, against recorded cases, a brute-force search and each other.

use std::collections::HashSet;

use pathfinding::prelude::dijkstra;
use serde_json::Value;

use super::boards::{cases, field, random_board};
use crate::board::{Board, Cell, Heading, Kind, Move, Pos, Shift};
use crate::link::{Link, Search, trace_astar, trace_bfs};
use crate::rules::{Position, Refusal, all_moves, find_link, play};

const SEARCHES: [Search; 3] = [Search::AStar, Search::Bfs, Search::Scan];

fn board(rows: &[&str], border: bool) -> Board {
    Board::from_rows(rows, border, Shift::None).unwrap()
}

fn link(board: &Board, from: [i32; 2], to: [i32; 2]) -> Result<Link, Refusal> {
    find_link(board, from.into(), to.into())
}

fn all_links(board: &Board, search: Search) -> Vec<(Move, u32, u32)> {
    Position::new(board).links(search)
}

fn equal_pairs(board: &Board) -> impl Iterator<Item = Move> {
    Position::new(board).matching_pairs().into_iter()
}

/// Read from the cells, not from the masks that the searches use.
fn is_free(board: &Board, pos: Pos) -> bool {
    let within_lane = (-1..=board.rows() as i32).contains(&pos.row)
        && (-1..=board.cols() as i32).contains(&pos.col);
    board.get(pos).map_or(board.border() && within_lane, |cell| cell == Cell::Empty)
}

/// The fewest turns of any path, and then the fewest steps.
fn brute_force(board: &Board, Move { from, to }: Move) -> Option<(u32, u32)> {
    const TURN: u32 = 10_000;
    let steps = |&(cell, last): &(Pos, Option<Heading>)| {
        Heading::ALL.into_iter().filter_map(move |heading| {
            let next = cell.step(heading);
            let cost = if last.is_some_and(|last| last != heading) { TURN + 1 } else { 1 };
            (next == to || is_free(board, next)).then_some(((next, Some(heading)), cost))
        })
    };
    dijkstra(&(from, None), steps, |state| state.0 == to)
        .map(|(_, cost)| (cost / TURN, cost % TURN))
}

fn assert_walkable(board: &Board, pair: Move, link: &Link) {
    let mut cell = pair.from;
    assert_eq!(link.path[0], cell);
    for &corner in &link.path[1..] {
        assert!((corner.row == cell.row) != (corner.col == cell.col), "{link:?}");
        while cell != corner {
            cell.row += (corner.row - cell.row).signum();
            cell.col += (corner.col - cell.col).signum();
            assert!(cell == pair.to || is_free(board, cell), "{link:?} crosses {cell}");
        }
    }
    assert_eq!(cell, pair.to);
}

#[test]
fn every_search_matches_the_recorded_cases() {
    for (board, case) in cases(include_str!("../../tests/data/links.jsonl")) {
        let entry = |m: &Value| {
            (Move::new(field(m, "from"), field(m, "to")), field(m, "turns"), field(m, "length"))
        };
        let mut expected: Vec<_> = field::<Vec<Value>>(&case, "moves").iter().map(entry).collect();
        expected.sort_unstable();
        for search in SEARCHES {
            assert_eq!(all_links(&board, search), expected, "{search:?} on {}", case["level"]);
        }
    }
}

#[test]
fn every_search_matches_brute_force() {
    let small = (0..600).map(|seed| random_board(seed, 9, 20));
    for board in small.chain((0..6).map(|seed| random_board(seed, 60, 10))) {
        let mut legal = Vec::new();
        for pair in equal_pairs(&board) {
            let found = match find_link(&board, pair.from, pair.to) {
                Ok(link) => {
                    legal.push((pair, link.turns, link.length));
                    Some(link)
                }
                Err(Refusal::TooManyTurns(link)) => Some(link).filter(|link| link.turns > 2),
                Err(_) => None,
            };
            if let Some(link) = &found {
                assert_walkable(&board, pair, link);
            }
            let cost = found.map(|link| (link.turns, link.length));
            assert_eq!(cost, brute_force(&board, pair), "{pair:?} on {:?}", board.to_rows());
        }
        // Each search decides alone here, so A* leaves its fallback nothing to find.
        for search in SEARCHES {
            assert_eq!(all_links(&board, search), legal, "{search:?} on {:?}", board.to_rows());
        }
        assert_eq!(all_moves(&board).len(), legal.len());
    }
}

#[test]
fn a_scan_is_not_misled_by_what_the_last_one_left_in_memory() {
    for board in (0..300).map(|seed| random_board(seed, 20, 80)) {
        let is_legal = |pair: &Move| find_link(&board, pair.from, pair.to).is_ok();
        let legal: Vec<_> = equal_pairs(&board).filter(is_legal).collect();
        let mut moves = all_moves(&board);
        moves.sort_unstable();
        assert_eq!(moves, legal, "{:?}", board.to_rows());
    }
}

#[test]
fn the_scan_matches_astar_on_large_crowded_boards() {
    for board in (0..12).map(|seed| random_board(seed, 60, 600)) {
        assert_eq!(all_links(&board, Search::Scan), all_links(&board, Search::AStar));
    }
}

#[test]
fn links_go_round_every_edge_of_the_largest_board() {
    for (ends, lane) in [
        ([[0, 0], [0, 59]], [-1, 0]),
        ([[59, 0], [59, 59]], [60, 0]),
        ([[0, 0], [59, 0]], [0, -1]),
        ([[0, 59], [59, 59]], [0, 60]),
    ] {
        for border in [true, false] {
            let mut board =
                Board::from_rows(&vec!["#".repeat(60); 60], border, Shift::None).unwrap();
            for end in ends {
                board.set(end.into(), Cell::Tile(Kind::new(63)));
            }
            let found = link(&board, ends[0], ends[1]).map(|link| (link.path[1], link.length));
            assert_eq!(found, if border { Ok((lane.into(), 61)) } else { Err(Refusal::NoPath) });
            for search in SEARCHES {
                assert_eq!(all_links(&board, search).len(), usize::from(border));
            }
        }
    }
}

#[test]
fn a_link_never_passes_through_a_third_equal_tile() {
    let board = board(&["A.A.A.A"], false);
    assert_eq!(link(&board, [0, 0], [0, 4]), Err(Refusal::NoPath));
    for search in SEARCHES {
        assert_eq!(all_links(&board, search).len(), 3);
    }
}

#[test]
fn refusals_say_why_and_leave_the_board_alone() {
    let mut board = board(&["AB#", "BA."], true);
    for pos in [[0, 2], [1, 2], [-1, 0], [0, 3], [i32::MAX, i32::MIN], [i32::MIN, 0]] {
        assert_eq!(link(&board, [0, 0], pos), Err(Refusal::NoTile(pos.into())));
        assert_eq!(link(&board, pos, pos), Err(Refusal::NoTile(pos.into())));
        assert_eq!(trace_astar(&board, pos.into(), [i32::MAX, 0].into()).steps, []);
    }
    assert_eq!(link(&board, [0, 0], [0, 0]), Err(Refusal::SameTile));
    assert_eq!(link(&board, [0, 0], [0, 1]), Err(Refusal::DifferentKinds));
    let refusal = play(&mut board, Move::new(Pos::new(0, 0), Pos::new(1, 1))).unwrap_err();
    assert_eq!(refusal.to_string(), "the path needs 3 turns, and 2 is the most");
    assert_eq!(board.to_rows(), ["AB#", "BA."]);
}

#[test]
fn traces_show_the_searches_that_the_game_runs() {
    for board in (0..150).map(|seed| random_board(seed, 9, 12)) {
        for Move { from, to } in equal_pairs(&board) {
            let trace = trace_astar(&board, from, to);
            assert_eq!(trace.link, find_link(&board, from, to).ok());
            assert!(trace.steps.is_sorted_by_key(|step| step.state.f()));
            let mut open = vec![trace.steps[0].state];
            let mut closed = HashSet::new();
            for step in &trace.steps {
                let state = step.state;
                assert!(
                    open.contains(&state) && state.c <= 2 && state.h == state.cell.distance(to)
                );
                assert!(closed.insert((state.cell, state.heading, state.c)));
                open.extend(&step.queued);
            }
            let layers = trace_bfs(&board, from, to);
            if let Some(link) = layers.link {
                assert_eq!(layers.layers.len() as u32, link.turns + 1);
                assert!(link.path[1..].iter().zip(&layers.layers).all(|(c, l)| l.contains(c)));
            }
        }
    }
}
