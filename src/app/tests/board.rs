//! The board widget by itself.

use macroquad::math::{Rect, Vec2, vec2};

use super::driver::{Driver, PHONE};
use crate::app::board::{BoardView, Pick, shift_name};
use crate::app::screens::play::resume_or_start;
use crate::board::{Board, Move, Pos, Shift};
use crate::game::{Mode, campaign};
use crate::rules::Position;

fn marked(rows: &str, marks: &str) -> Position {
    let board = Board::from_rows(&[rows.to_owned()], true, Shift::None).unwrap();
    Position::new(board.with_marks(&[marks.to_owned()], Some(3)).unwrap())
}

#[test]
fn a_hidden_face_is_named_only_while_selected_or_hinted() {
    let (cx, position) = (Driver::new().app.cx, marked("AAAA", "hhh."));
    let (board, cell) = (position.board(), |col| Pos::new(0, col));
    let mut view =
        BoardView::of_deal("board", board, &crate::level::Level::new("", board.into()), cx.art());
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
        cx.art(),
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
        let mut view = BoardView::of_deal(
            "board",
            &board,
            &crate::level::Level::new("", (&board).into()),
            cx.art(),
        );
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

/// The steps on screen to the next column and to the next row, in the middle of the board.
fn steps(driver: &mut Driver) -> [Vec2; 2] {
    let centres = driver.state().centres.unwrap();
    let (row, col) = (centres.len() / 2, centres[0].len() / 2);
    let at = |row: usize, col: usize| Vec2::from(centres[row][col]);
    [at(row, col) - at(row, col - 1), at(row, col) - at(row - 1, col)]
}

#[test]
fn every_campaign_level_suits_a_finger_on_a_phone_and_none_is_mirrored() {
    let mut driver = Driver::new();
    driver.resize(PHONE, 3.0);
    for stage in campaign::stages() {
        resume_or_start(&Mode::Campaign(stage.id.to_owned()), &mut driver.app.cx);
        while driver.state().centres.is_none() {
            driver.wait(0.1);
            if driver.state().buttons.contains_key("start") {
                driver.press("start");
            }
        }
        let [across, down] = steps(&mut driver);
        assert!(across.length().min(down.length()) >= 40.0, "{}: {across} {down}", stage.id);
        assert!(across.perp_dot(down) > 0.0, "{} is mirrored", stage.id);
        driver.app.cx.go_home();
        driver.wait(0.1);
    }
}

#[test]
fn tiles_on_a_rotated_board_slide_the_way_that_is_named() {
    let ways = [
        (Shift::Down, "Left", -Vec2::X),
        (Shift::Left, "Up", -Vec2::Y),
        (Shift::Right, "Down", Vec2::Y),
        (Shift::Up, "Right", Vec2::X),
    ];
    let mut driver = Driver::playing(r#"{"rows": 8, "cols": 12}"#);
    driver.resize(PHONE, 1.0);
    let [across, down] = steps(&mut driver);
    for ((shift, name, way), step) in ways.into_iter().zip([down, -across, across, -down]) {
        assert_eq!(shift_name(shift, true, &driver.app.cx.shell), name);
        assert!(step.normalize().abs_diff_eq(way, 0.001), "{shift:?}: {step}");
    }
}

#[test]
fn a_board_takes_the_room_in_a_laptops_window() {
    for (level, least) in
        [(r#"{"rows": 8, "cols": 12}"#, 80.0), (r#"{"rows": 8, "cols": 18}"#, 66.0)]
    {
        let mut driver = Driver::playing(level);
        driver.resize(vec2(1366.0, 768.0), 1.0);
        assert!(steps(&mut driver)[0].x >= least, "{level}");
    }
}

#[test]
fn a_notice_covers_no_tile_on_a_phone_on_its_side() {
    let mut driver = Driver::playing(r#"{"rows": 8, "cols": 12}"#);
    driver.resize(vec2(740.0, 340.0), 1.0);
    let area = driver.app.stack.view(&driver.app.cx).notice_area;
    assert!(area.right() < driver.centre(7, 0)[0] - steps(&mut driver)[0].x / 2.0);
}
