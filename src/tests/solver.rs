//! The solver, against recorded verdicts and an exhaustive search.

use std::collections::HashMap;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::boards::{
    MIXED, assert_clears, can_be_won, cases, field, in_slices, marked_shape, random_board,
    random_marked_board, shuffled, with_random_marks,
};
use crate::board::{Board, Mark, Move, Pos, Shape, Shift};
use crate::rules::{Position, all_moves, play};
use crate::solve::{SLICE, Solver, Verdict, deal, solve, solve_plainly};

fn check(board: &Board, verdict: &Verdict, is_winnable: bool) {
    let expected = if is_winnable { "winnable" } else { "unwinnable" };
    assert_eq!(verdict.name(), expected, "{:?}", Shape::from(board));
    if let Verdict::Winnable(moves) = verdict {
        assert_clears(board, moves);
    }
}

fn marked_cases() -> impl Iterator<Item = (Board, serde_json::Value)> {
    cases(include_str!("../../tests/data/marks.jsonl"))
}

#[test]
fn verdicts_match_the_recorded_cases() {
    for (board, case) in
        cases(include_str!("../../tests/data/verdicts.jsonl")).chain(marked_cases())
    {
        check(&board, &solve(&board), field::<String>(&case, "verdict") == "winnable");
    }
}

#[test]
fn verdicts_match_exhaustive_search() {
    let mut lost_with_a_move_left = 0;
    for board in (0..6000).map(|seed| random_board(seed, 6, 10)) {
        let is_winnable = can_be_won(&board);
        check(&board, &solve(&board), is_winnable);
        lost_with_a_move_left += usize::from(!is_winnable && !all_moves(&board).is_empty());
    }
    assert!(lost_with_a_move_left > 400, "only {lost_with_a_move_left} boards needed a proof");
}

/// Full boards stick far more often, so these reach the shortcuts that a proof rests on.
#[test]
fn verdicts_match_exhaustive_search_on_full_boards() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut lost_with_moves_left = 0;
    for round in 0..2700 {
        let (rows, cols) = [(4, 6), (6, 5), (5, 6)][round % 3];
        let shift = Shift::ALL[(round / 3 % 16_usize).saturating_sub(3)];
        let kinds = rng.random_range(rows * cols / 5..=rows * cols * 2 / 5);
        let shape = Shape { border: rng.random_bool(0.2), ..Shape::rectangle(rows, cols, shift) };
        let board = shuffled(&shape, kinds, &mut rng);
        let is_winnable = can_be_won(&board);
        check(&board, &solve(&board), is_winnable);
        lost_with_moves_left += usize::from(!is_winnable && all_moves(&board).len() > 1);
    }
    assert!(lost_with_moves_left > 200, "only {lost_with_moves_left} boards needed a proof");
}

#[test]
fn verdicts_match_exhaustive_search_under_every_mark_and_shift() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let sparse = (0..6000).map(|seed| random_marked_board(seed, 6, 9));
    let full = (0..3000).map(|seed| {
        let shape = Shape { border: seed % 3 > 0, ..Shape::rectangle(4, 5, Shift::None) };
        let shape = marked_shape(shape, &[(Mark::Crate, 2 * (seed as usize % 2))], 0, seed);
        with_random_marks(&shuffled(&shape, rng.random_range(3..=8), &mut rng), seed)
    });
    // By shift, mark and verdict, the boards that offered a choice of moves.
    let mut searched = HashMap::<_, usize>::new();
    for board in sparse.chain(full) {
        let is_winnable = can_be_won(&board);
        check(&board, &solve(&board), is_winnable);
        check(&board, &solve_plainly(&board), is_winnable);
        for mark in Mark::ALL.into_iter().filter(|&mark| board.count_of(mark) > 0) {
            *searched.entry((board.shift(), mark, is_winnable)).or_default() +=
                usize::from(all_moves(&board).len() > 1);
        }
    }
    assert_eq!(searched.len(), Shift::ALL.len() * Mark::ALL.len() * 2);
    assert!(searched.values().all(|&count| count >= 5), "{searched:?}");
}

/// These boards are too large for exhaustive search.
#[test]
fn the_fast_solvers_agree_with_the_plain_one() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut counts = [0; 2];
    for shift in Shift::ALL.into_iter().cycle().take(520) {
        let shape = Shape { border: rng.random_bool(0.3), ..Shape::rectangle(6, 7, shift) };
        let board = shuffled(&shape, rng.random_range(11..=16), &mut rng);
        if Position::new(&board).suits_fast_paths() {
            let plain = solve_plainly(&board);
            let is_winnable = plain != Verdict::Unwinnable;
            check(&board, &plain, is_winnable);
            check(&board, &solve(&board), is_winnable);
            counts[usize::from(is_winnable)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

/// A dealt board with every mark, after some moves of its solution and three careless ones.
/// Returns it with the verdicts of the solver and of a hint.
fn after_careless_moves(shift: Shift, seed: u64, good_moves: usize) -> (Board, [Verdict; 2]) {
    let shape = marked_shape(Shape::rectangle(8, 12, shift), &MIXED, 30, seed);
    let dealt = deal(&shape, 14, seed).unwrap();
    let mut board = dealt.board.clone();
    for &pair in &dealt.solution[..good_moves] {
        play(&mut board, pair).unwrap();
    }
    for _ in 0..3 {
        let Some(pair) = all_moves(&board).into_iter().min() else { break };
        play(&mut board, pair).unwrap();
    }
    let hint = Solver::new(&board).guided_by(&dealt.board, &dealt.solution).step(u64::MAX);
    let verdicts = [solve(&board), hint.unwrap()];
    (board, verdicts)
}

/// Too many orders of moves are left to try them all, so these are positions that can be won. Playing
/// each answer through the rules proves it.
#[test]
fn full_boards_with_every_mark_are_won_after_careless_moves() {
    for (seed, shift) in (0..).zip(Shift::ALL) {
        let (board, verdicts) = after_careless_moves(shift, seed, 0);
        verdicts.iter().for_each(|verdict| check(&board, verdict, true));
    }
}

#[test]
fn endgames_with_every_mark_match_exhaustive_search_after_careless_moves() {
    let mut counts = [0; 2];
    for (seed, shift) in (0..130).zip(Shift::ALL.into_iter().cycle()) {
        let (board, verdicts) = after_careless_moves(shift, seed, 32);
        let is_winnable = can_be_won(&board);
        verdicts.iter().for_each(|verdict| check(&board, verdict, is_winnable));
        counts[usize::from(is_winnable)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 3), "{counts:?}");
}

#[test]
fn a_cleared_board_is_won_and_an_odd_kind_is_lost() {
    for shift in Shift::ALL {
        let board = |rows: &[&str]| Board::from_rows(rows, true, shift).unwrap();
        assert_eq!(solve(&board(&[".#"])), Verdict::Winnable(Vec::new()));
        assert_eq!(solve(&board(&["AAA", "BB."])), Verdict::Unwinnable);
    }
}

#[test]
fn slices_give_the_same_verdict() {
    for (board, _) in
        cases(include_str!("../../tests/data/verdicts.jsonl")).chain(marked_cases()).step_by(7)
    {
        let mut solver = Solver::new(&board);
        let verdict = in_slices(|| solver.step(97));
        assert_eq!(verdict, solve(&board));
        assert_eq!(solver.step(0), Some(verdict));
    }
}

#[test]
fn a_position_on_the_known_solution_gets_the_rest_of_it_in_one_slice() {
    for shift in Shift::ALL {
        let dealt = deal(&Shape::rectangle(8, 18, shift), 36, 5).unwrap();
        let mut board = dealt.board.clone();
        for (turn, &pair) in dealt.solution.iter().enumerate() {
            let verdict = Solver::new(&board).guided_by(&dealt.board, &dealt.solution).step(SLICE);
            assert_eq!(verdict, Some(Verdict::Winnable(dealt.solution[turn..].to_vec())));
            play(&mut board, pair).unwrap();
        }
    }
}

#[test]
fn no_guide_changes_a_verdict() {
    let far_off = [Move::new(Pos::new(i32::MAX, -7), Pos::new(0, 0))];
    let mut stranger = (random_board(0, 6, 10), Vec::new());
    let starts =
        (0..1000).flat_map(|seed| [random_board(seed, 6, 10), random_marked_board(seed, 6, 8)]);
    for start in starts {
        let Verdict::Winnable(solution) = solve(&start) else { continue };
        for pair in all_moves(&start).into_iter().take(3) {
            let mut board = start.clone();
            play(&mut board, pair).unwrap();
            let is_winnable = can_be_won(&board);
            let cut_short = &solution[..solution.len() - 1];
            let guides = [(&start, &solution[..]), (&start, cut_short), (&board, &far_off)];
            for (earlier, moves) in guides.into_iter().chain([(&stranger.0, &stranger.1[..])]) {
                let mut solver = Solver::new(&board).guided_by(earlier, moves);
                check(&board, &in_slices(|| solver.step(SLICE)), is_winnable);
            }
        }
        stranger = (start, solution);
    }
}

#[test]
fn the_largest_boards_are_solved() {
    for (shift, kinds) in
        [(Shift::None, 64), (Shift::None, 1), (Shift::Down, 64), (Shift::InX, 2), (Shift::Out, 36)]
    {
        let board = deal(&Shape::rectangle(60, 60, shift), kinds, 1).unwrap().board;
        check(&board, &solve(&board), true);
    }
}
