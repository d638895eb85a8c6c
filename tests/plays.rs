//! Moves, and how the board settles after them.

mod boards;

use boards::{cases, field, random_board};
use lianliankan::{Board, Move, all_moves, play};

#[test]
fn boards_settle_as_in_the_recorded_cases() {
    for (mut board, case) in cases(include_str!("data/plays.jsonl")) {
        for pair in field::<Vec<Move>>(&case, "moves") {
            play(&mut board, pair).unwrap();
        }
        assert_eq!(board.to_rows(), field::<Vec<String>>(&case, "board"), "{}", case["level"]);
    }
}

#[test]
fn settling_two_lines_is_enough_once_a_board_has_settled() {
    for mut board in (0..400).map(|seed| random_board(seed, 9, 30)) {
        board.settle(|_, _| {});
        while let Some(pair) = all_moves(&board).pop() {
            let mut quick = board.clone();
            quick.remove_from_settled(pair, |_, _| {});
            play(&mut board, pair).unwrap();
            assert_eq!(quick, board);
            // A board read afresh has its masks and its count of tiles made afresh.
            assert_eq!(
                Board::from_rows(&board.to_rows(), board.border(), board.shift()),
                Some(quick)
            );
        }
    }
}
