//! Moves: which are legal, what they do to marks, and how the board settles after them.

use super::boards::{cases, field, random_marked_board};
use crate::board::{Board, Cell, Mark, Move, Pos, Shape, Shift};
use crate::link::Search;
use crate::rules::{Change, Position, Refusal, Standing, all_moves, play};

fn marked(rows: &[&str], marks: &[&str], fuse: Option<u32>, shift: Shift) -> Position {
    Position::new(Board::from_rows(rows, true, shift).unwrap().with_marks(marks, fuse).unwrap())
}

fn pair(from: [i32; 2], to: [i32; 2]) -> Move {
    Move::new(from.into(), to.into())
}

#[test]
fn boards_settle_as_in_the_recorded_cases() {
    for (mut board, case) in cases(include_str!("../../tests/data/plays.jsonl")) {
        for pair in field::<Vec<Move>>(&case, "moves") {
            play(&mut board, pair).unwrap();
        }
        assert_eq!(board.to_rows(), field::<Vec<String>>(&case, "board"), "{}", case["level"]);
    }
}

#[test]
fn marks_play_as_in_the_recorded_cases() {
    for (board, case) in cases(include_str!("../../tests/data/marks.jsonl")) {
        let (mut position, level, after) = (Position::new(board), &case["level"], &case["after"]);
        for search in [Search::AStar, Search::Bfs, Search::Scan] {
            let legal: Vec<_> = position.links(search).into_iter().map(|link| link.0).collect();
            assert_eq!(legal, field::<Vec<Move>>(&case, "legal"), "{search:?} on {level}");
        }
        for pair in field::<Vec<Move>>(&case, "moves") {
            position.play(pair).unwrap();
        }
        let board = position.board();
        let expected = (field(after, "board"), field(after, "marks"), field(after, "fuse"));
        assert_eq!((board.to_rows(), board.mark_rows(), board.fuse()), expected, "{level}");
    }
}

#[test]
fn a_change_lists_what_the_move_cleared_and_slid() {
    let mut position = marked(&["AAB", "#CB", "C.."], &["k.l", "cib", "..."], Some(2), Shift::Down);
    let change = position.play(pair([0, 0], [0, 1])).unwrap();
    assert_eq!((change.taken, change.fuse), ([Some(Mark::Key), None], Some(1)));
    let cleared = [([1, 0], Mark::Crate), ([1, 1], Mark::Ice), ([0, 2], Mark::Lock)];
    assert_eq!(change.cleared, cleared.map(|(pos, mark)| (pos.into(), mark)));
    assert_eq!(position.board().to_rows(), ["...", "..B", "CCB"]);
    assert_eq!(position.board().mark_rows(), ["...", "...", "..b"]);
}

#[test]
fn refusals_name_the_mark_in_the_way() {
    let mut position = marked(&["AABBCCDDEE"], &["i..l..k.b."], Some(1), Shift::None);
    assert_eq!(position.pick(Pos::new(0, 0)), Err(Refusal::Frozen(Pos::new(0, 0))));
    assert_eq!(position.link(pair([0, 2], [0, 3])), Err(Refusal::Locked(Pos::new(0, 3))));
    assert_eq!(position.link(pair([0, 0], [0, 0])), Err(Refusal::SameTile));
    assert_eq!(position.standing(), Standing::Open);
    assert_eq!(position.play(pair([0, 4], [0, 5])).unwrap().fuse, Some(0));
    assert_eq!(position.play(pair([0, 8], [0, 9])), Err(Refusal::Exploded));
    assert_eq!((position.standing(), position.moves()), (Standing::Exploded, vec![]));
    assert_eq!(marked(&["AA"], &["i."], None, Shift::None).standing(), Standing::Stuck);
    assert_eq!(marked(&[".#"], &[".c"], None, Shift::None).standing(), Standing::Won);
}

#[test]
fn rows_of_marks_that_do_not_fit_are_not_read() {
    let read = |marks: &[&str], fuse| {
        Board::from_rows(&["A#.A"], true, Shift::None).unwrap().with_marks(marks, fuse)
    };
    assert_eq!(read(&["bc.h"], Some(3)).unwrap().mark_rows(), ["bc.h"]);
    for marks in [&["..."][..], &["....", "...."], &["x..."], &["c..."], &[".i.."], &["..h."]] {
        assert_eq!(read(marks, Some(3)), None, "{marks:?}");
    }
    assert_eq!(read(&["b..."], None), None);
}

/// The board that `change` says `before` became.
fn applied(before: &Board, change: &Change) -> Board {
    let mut shape = Shape { fuse: change.fuse, ..Shape::from(before) };
    let index = |pos: Pos| pos.row as usize * before.cols() + pos.col as usize;
    for &(pos, mark) in &change.cleared {
        assert_eq!(shape.marks.remove(&pos), Some(mark));
        if mark == Mark::Crate {
            shape.slots[index(pos)] = Cell::Empty.into();
        }
    }
    let mut lift = |pos: Pos| {
        let slot = std::mem::replace(&mut shape.slots[index(pos)], Cell::Empty.into());
        (slot, shape.marks.remove(&pos))
    };
    assert_eq!([change.pair.from, change.pair.to].map(|pos| lift(pos).1), change.taken);
    let lifted: Vec<_> = change.slides.iter().map(|&(from, to)| (lift(from), to)).collect();
    for ((slot, mark), to) in lifted {
        shape.slots[index(to)] = slot;
        shape.marks.extend(mark.map(|mark| (to, mark)));
    }
    shape.fill(|| unreachable!("no tile is dealt"))
}

/// A position that has been played on settles only two lines, and a new one settles them all.
#[test]
fn whole_games_agree_with_their_changes_and_with_fresh_positions() {
    for board in (0..1500).map(|seed| random_marked_board(seed, 9, 30)) {
        let mut position = Position::new(board);
        while let Some(pair) = all_moves(position.board()).pop() {
            let mut board = position.board().clone();
            let change = position.play(pair).unwrap();
            assert_eq!(applied(&board, &change), *position.board());
            assert_eq!(play(&mut board, pair), Ok(change.link));
            assert_eq!(board, *position.board());
        }
    }
}
