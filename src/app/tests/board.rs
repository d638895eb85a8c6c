//! The board widget by itself.

use macroquad::math::{Rect, vec2};

use super::driver::Driver;
use crate::app::board::{BoardView, Pick};
use crate::board::{Board, Move, Pos, Shift};
use crate::rules::Position;

fn marked(rows: &str, marks: &str) -> Position {
    let board = Board::from_rows(&[rows.to_owned()], true, Shift::None).unwrap();
    Position::new(board.with_marks(&[marks.to_owned()], Some(3)).unwrap())
}

#[test]
fn a_hidden_face_is_named_only_while_selected_or_hinted() {
    let (cx, position) = (Driver::new().app.cx, marked("AAAA", "hhh."));
    let (board, cell) = (position.board(), |col| Pos::new(0, col));
    let mut view = BoardView::of_deal("board", board, &crate::level::Level::new("", board.into()));
    let face_down = |view: &BoardView| {
        [0, 1, 2, 3].map(|col| view.describe(cell(col), board, &cx).starts_with("Face-down"))
    };
    assert_eq!(face_down(&view), [true, true, true, false]);
    view.pick(cell(2), &position, &cx.shell);
    assert_eq!(face_down(&view), [true, true, false, false]);
    let geometry = view.geometry(cx.shell.window(), board);
    view.show_hint(Move::new(cell(0), cell(1)), &geometry, &cx.shell);
    assert_eq!(face_down(&view), [false, false, true, false]);
}

#[test]
fn a_tile_that_cannot_be_picked_leaves_the_selection_alone() {
    let (cx, position) = (Driver::new().app.cx, marked("AAAA", "k.il"));
    let mut view = BoardView::of_deal(
        "board",
        position.board(),
        &crate::level::Level::new("", position.board().into()),
    );
    view.pick(Pos::new(0, 1), &position, &cx.shell);
    for col in [2, 3] {
        assert!(matches!(view.pick(Pos::new(0, col), &position, &cx.shell), Pick::Blocked(_)));
        assert_eq!(view.selected(), Some(Pos::new(0, 1)));
    }
    assert!(matches!(view.pick(Pos::new(0, 0), &position, &cx.shell), Pick::Pair(_)));
}

#[test]
fn a_hint_brings_both_of_its_tiles_into_sight_however_far_the_zoom() {
    let (cx, area) = (Driver::new().app.cx, Rect::new(10.0, 60.0, 370.0, 500.0));
    let board = Board::from_rows(&vec!["A".repeat(30); 30], true, Shift::None).unwrap();
    for (from, to) in
        [((0, 0), (29, 29)), ((0, 0), (0, 29)), ((28, 3), (29, 3)), ((2, 20), (14, 20))]
    {
        let mut view =
            BoardView::of_deal("board", &board, &crate::level::Level::new("", (&board).into()));
        view.camera = view.geometry(area, &board).shot.zoomed(area.center(), 9.0, vec2(40.0, 0.0));
        let pair = Move::new(Pos::new(from.0, from.1), Pos::new(to.0, to.1));
        view.show_hint(pair, &view.geometry(area, &board), &cx.shell);
        for pos in [pair.from, pair.to] {
            let rect = view.geometry(area, &board).rect(pos);
            assert!(
                area.contains(rect.point()) && area.contains(rect.point() + rect.size()),
                "{pair:?}"
            );
        }
    }
}
