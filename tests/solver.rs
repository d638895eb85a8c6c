//! The solver, against recorded verdicts and an exhaustive search.

mod boards;

use boards::{assert_clears, can_be_won, cases, field, in_slices, random_board};
use lianliankan::internal::board::Shape;
use lianliankan::internal::solve::{SLICE, Solver, deal};
use lianliankan::{Board, Kind, Move, Pos, Shift, Verdict, all_moves, play, solve};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn check(board: &Board, verdict: &Verdict, is_winnable: bool) {
    let expected = if is_winnable { "winnable" } else { "unwinnable" };
    assert_eq!(verdict.name(), expected, "{:?} {:?}", board.shift(), board.to_rows());
    if let Verdict::Winnable(moves) = verdict {
        assert_clears(board, moves);
    }
}

#[test]
fn verdicts_match_the_recorded_cases() {
    for (board, case) in cases(include_str!("data/verdicts.jsonl")) {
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
        let shift = Shift::ALL[(round / 3 % 12_usize).saturating_sub(3)];
        let kinds = rng.random_range(rows * cols / 5..=rows * cols * 2 / 5);
        let mut tiles: Vec<_> = (0..rows * cols).map(|tile| Kind::new(tile / 2 % kinds)).collect();
        tiles.shuffle(&mut rng);
        let shape = Shape { border: rng.random_bool(0.2), ..Shape::rectangle(rows, cols, shift) };
        let board = shape.fill(|| tiles.pop().unwrap());
        let is_winnable = can_be_won(&board);
        check(&board, &solve(&board), is_winnable);
        lost_with_moves_left += usize::from(!is_winnable && all_moves(&board).len() > 1);
    }
    assert!(lost_with_moves_left > 200, "only {lost_with_moves_left} boards needed a proof");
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
    for (board, _) in cases(include_str!("data/verdicts.jsonl")).step_by(7) {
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
    for start in (0..1500).map(|seed| random_board(seed, 6, 10)) {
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
    for (shift, kinds) in [(Shift::None, 64), (Shift::None, 1), (Shift::Down, 64), (Shift::InX, 2)]
    {
        let board = deal(&Shape::rectangle(60, 60, shift), kinds, 1).unwrap().board;
        check(&board, &solve(&board), true);
    }
}
