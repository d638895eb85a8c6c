//! Mouse, fingers and keys on the board.

use super::super::driver::{Driver, PHONE};
use crate::platform::{Input, Key, Phase, Pointer};

const CORNERS: &str = r#"["?....", ".....", "....?"]"#;

fn drag(driver: &mut Driver, pointer: Pointer, cells: &[(usize, usize)]) {
    let points: Vec<_> = cells.iter().map(|&(row, col)| driver.centre(row, col)).collect();
    driver.point(pointer, Phase::Down, points[0]);
    points.iter().for_each(|at| driver.point(pointer, Phase::Move, *at));
    driver.point(pointer, Phase::Up, points[points.len() - 1]);
}

#[test]
fn a_fast_drag_skips_no_cell_and_is_undone_as_one() {
    for pointer in [Pointer::Mouse, Pointer::Finger(3)] {
        let mut driver = Driver::editing(CORNERS);
        driver.press("wall");
        drag(&mut driver, pointer, &[(1, 0), (1, 4), (0, 4)]);
        assert_eq!(driver.board(), ["?...#", "#####", "....?"]);
        driver.press("undo");
        assert_eq!(driver.board(), ["?....", ".....", "....?"]);
        driver.press("redo");
        assert_eq!(driver.board(), ["?...#", "#####", "....?"]);
    }
}

#[test]
fn a_fill_stops_at_other_things_even_corner_to_corner() {
    let mut driver = Driver::editing(r##"["..#..", ".#..A", "#..A."]"##);
    driver.press("fill");
    driver.click(&[(1, 2)]);
    assert_eq!(driver.board(), ["..#??", ".#??A", "#??A."]);
}

#[test]
fn the_mirror_paints_across_down_and_both_ways() {
    let pictures = [
        ["?#.#.", ".....", "....?"],
        ["?#...", ".....", ".#..?"],
        ["?#.#.", ".....", ".#.#?"],
        ["?#...", ".....", "....?"],
    ];
    let mut driver = Driver::editing(CORNERS);
    driver.press("wall");
    for picture in pictures {
        driver.press("mirror");
        driver.click(&[(0, 1)]);
        assert_eq!(driver.board(), picture);
        driver.press("undo");
    }
}

#[test]
fn undo_brings_back_what_a_resize_cut_off() {
    let mut driver = Driver::editing(CORNERS);
    driver.click(&[(2, 4)]);
    driver.press_all(&["cols-less", "rows-more"]);
    assert_eq!(driver.board(), ["?...", "....", "....", "...."]);
    assert_eq!(driver.state().debug["cursor"], serde_json::json!([2, 3]));
    driver.press_all(&["undo", "undo"]);
    assert_eq!(driver.board(), ["?....", ".....", "....?"]);
}

#[test]
fn a_chosen_picture_is_written_as_itself() {
    let mut driver = Driver::editing(r#"["猫..猫"]"#);
    driver.press_all(&["picture", "kind-63"]);
    driver.click(&[(0, 1), (0, 2)]);
    assert_eq!(driver.board(), ["猫🦔🦔猫"]);
    assert_eq!(driver.saved_file().labels, ["猫", "🦔"]);
}

#[test]
fn a_pinch_zooms_and_paints_nothing() {
    let mut driver = Driver::editing(r#"{"rows": 30, "cols": 30}"#);
    driver.resize(PHONE, 2.0);
    driver.press("wall");
    let (before, [x, y]) = (driver.board(), driver.centre(15, 15));
    let [first, second] = [0, 1].map(Pointer::Finger);
    driver.point(first, Phase::Down, [x, y]);
    driver.point(first, Phase::Move, [x - 15.0, y]);
    assert_ne!(driver.board(), before);
    driver.point(second, Phase::Down, [x + 15.0, y]);
    driver.point(second, Phase::Move, [x + 120.0, y]);
    driver.point(second, Phase::Up, [x + 120.0, y]);
    driver.point(first, Phase::Move, [x - 60.0, y]);
    driver.point(first, Phase::Up, [x - 60.0, y]);
    driver.press("redo");
    assert_eq!(driver.board(), before);
    assert!(driver.centre(15, 16)[0] - driver.centre(15, 15)[0] >= 40.0);
    driver.pointer = first;
    driver.click(&[(15, 16)]);
    assert_eq!(driver.board()[15].find('#'), Some(16));
}

#[test]
fn a_level_is_drawn_named_and_shared_by_keys_alone() {
    let mut driver = Driver::editing(CORNERS);
    driver.type_keys("3");
    assert!(driver.world.borrow().announced.starts_with("Brush: Wall."));
    driver.keys(&[Key::Down, Key::Char('d'), Key::Right, Key::Right, Key::Char('d'), Key::Up]);
    assert_eq!(driver.world.borrow().announced, "Empty, row 1, column 3.");
    driver.type_keys("] ");
    driver.finding();
    assert!(driver.world.borrow().announced.contains("🍌 × 1"));
    driver.keys(&[Key::Right, Key::Enter, Key::Down, Key::Left, Key::Delete]);
    assert_eq!(driver.board(), ["?.🍌🍌.", "##...", "....?"]);
    driver.type_keys("uuuu");
    assert_eq!(driver.board(), ["?....", ".....", "....?"]);
    driver.type_keys("rrrnKeys");
    driver.keys(&[Key::Enter, Key::Char('l')]);

    let link = driver.world.borrow().clipboard.clone();
    let mut friend = Driver::new();
    friend.press("editor");
    friend.app.input(Input::Paste(link));
    assert_eq!(friend.board(), ["?.🍌🍌.", "###..", "....?"]);
    assert_eq!(friend.state().debug["name"], "Keys");
}
