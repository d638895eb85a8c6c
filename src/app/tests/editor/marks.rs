//! Ice, crates, keys, locks, bombs and face-down tiles in the editor.

use macroquad::math::vec2;
use serde_json::json;

use super::super::driver::Driver;
use crate::platform::{Input, Key, Pointer};
use crate::store::MemoryStorage;

impl Driver {
    fn marks(&mut self) -> Vec<String> {
        self.state().marks.unwrap_or_default()
    }

    fn paint_mark(&mut self, id: &str, cells: &[(usize, usize)]) {
        self.press_all(&["marks", &format!("mark-{id}")]);
        self.click(cells);
    }
}

#[test]
fn every_mark_is_painted_on_a_small_phone_and_reaches_a_friend() {
    let storage = MemoryStorage::default();
    let mut author = Driver::with(storage.clone());
    author.edit(r#"["AABB", "CCDD", "EE.."]"#);
    author.resize(vec2(320.0, 568.0), 2.0);
    author.pointer = Pointer::Finger(1);
    let painted = [
        ("key", (0, 0)),
        ("lock", (0, 2)),
        ("ice", (1, 0)),
        ("hidden", (1, 2)),
        ("bomb", (2, 0)),
        ("crate", (2, 2)),
    ];
    for (id, cell) in painted {
        author.paint_mark(id, &[cell]);
    }
    author.press_all(&["options", "fuse-less", "shift-twist-y", "shift-none", "close"]);
    let expected = (["k.l.", "i.h.", "b.c."].map(String::from).to_vec(), Some(9));
    assert_eq!(author.finding(), "Winnable");
    author.press_all(&["share", "copy", "close"]);

    let mut restarted = Driver::with(storage);
    restarted.press("editor");
    let mut friend = Driver::new();
    friend.app.input(Input::Paste(author.world.borrow().clipboard.clone()));
    for mut driver in [author, restarted, friend] {
        assert_eq!(driver.board(), ["AABB", "CCDD", "EE#."]);
        assert_eq!((driver.marks(), driver.state().fuse), expected);
    }
}

#[test]
fn a_mark_stays_only_where_it_fits() {
    let mut driver = Driver::editing(r##"["????", "#..."]"##);
    driver.paint_mark("ice", &[(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1)]);
    assert!(driver.message().contains("goes on a tile"));
    driver.paint_mark("crate", &[(1, 2), (1, 3)]);
    assert_eq!(driver.marks(), ["iiii", "..cc"]);
    for (key, cell) in [("2", (0, 0)), ("3", (0, 1)), ("4", (0, 2)), ("6", (0, 3)), ("3", (1, 2))] {
        driver.type_keys(key);
        driver.click(&[cell]);
    }
    assert_eq!(driver.board(), ["🍎#.?", "#.##"]);
    assert_eq!(driver.marks(), ["i...", "...c"]);
}

#[test]
fn marks_are_filled_mirrored_cut_off_and_undone() {
    let mut driver = Driver::editing(r#"["A?.?A", "BB.CC"]"#);
    driver.press("fill");
    driver.paint_mark("hidden", &[(0, 0)]);
    assert_eq!(driver.marks(), ["hh...", "hh..."]);
    driver.press_all(&["fill", "mirror"]);
    driver.paint_mark("key", &[(1, 0)]);
    assert_eq!(driver.marks(), ["hh...", "kh..k"]);
    driver.press_all(&["cols-less", "cols-more"]);
    assert_eq!(driver.marks(), ["hh...", "kh..."]);
    driver.type_keys("uu");
    assert_eq!(driver.marks(), ["hh...", "kh..k"]);
    driver.type_keys("uu");
    assert_eq!(driver.state().marks, None);
}

#[test]
fn a_lock_without_a_key_is_pointed_at_and_mended_by_keys_alone() {
    let mut driver = Driver::editing(r#"["??", "??"]"#);
    driver.type_keys("5[[");
    assert!(driver.world.borrow().announced.starts_with("Brush: Lock."));
    driver.keys(&[Key::Down, Key::Right, Key::Enter, Key::Up, Key::Left]);
    assert_eq!(driver.state().debug["faulty"], json!([[1, 1]]));
    assert!(driver.message().contains("Row 2, column 2 is locked"), "{}", driver.message());
    driver.type_keys("p");
    assert!(driver.world.borrow().announced.starts_with("Random tile, Lock, row 2, column 2"));
    driver.keys(&[Key::Char('['), Key::Up, Key::Enter]);
    assert_eq!(
        (driver.marks(), driver.finding()),
        (vec![".k".into(), ".l".into()], "Winnable".into())
    );
    driver.keys(&[Key::Delete]);
    assert_eq!((driver.board()[0].as_str(), driver.marks()[0].as_str()), ("??", ".."));
}

#[test]
fn the_verdict_follows_the_fuse_which_goes_with_the_last_bomb() {
    let mut driver = Driver::editing(r#"["AABB"]"#);
    assert!(!driver.state().buttons.contains_key("fuse"));
    driver.paint_mark("bomb", &[(0, 0), (0, 2)]);
    for (fuse, finding) in [("2", "Winnable"), ("0", "Winnable"), ("1", "Unwinnable")] {
        driver.answer("fuse", fuse);
        assert_eq!(driver.finding(), finding);
    }
    assert_eq!(driver.saved_file().shape.fuse, Some(1));
    driver.paint_mark("none", &[(0, 0), (0, 2)]);
    driver.keys(&[Key::Command('S')]);
    let text = driver.world.borrow_mut().saved_files.pop().unwrap().1;
    assert!(text.contains("\"version\": 1") && !text.contains("fuse"), "{text}");
}

#[test]
fn a_board_with_no_first_move_says_so() {
    let mut driver = Driver::editing(r#"["AA"]"#);
    driver.paint_mark("ice", &[(0, 0)]);
    assert_eq!(driver.finding(), "NoFirstMove");
    driver.press("share");
    assert_eq!(driver.screen(), "confirm");
}

#[test]
fn a_kept_deal_keeps_its_marks_and_a_new_mark_drops_the_solution() {
    let file =
        r#"{"board": ["????", "????"], "marks": ["i...", "...b"], "fuse": 3, "shift": "out"}"#;
    let mut driver = Driver::editing(file);
    driver.finding();
    driver.press("fix-deal");
    let level = driver.saved_file();
    assert_eq!((level.shape.mark_rows(), level.shape.fuse), (driver.marks(), Some(3)));
    assert_eq!((level.shape.marks.len(), level.solution.map(|moves| moves.len())), (2, Some(4)));
    driver.paint_mark("hidden", &[(0, 1)]);
    assert_eq!(driver.saved_file().solution, None);
}
