//! What the editor says of a level, and fixing a deal.

use serde_json::json;

use super::super::driver::Driver;
use crate::board::Shift;
use crate::gui::Wake;
use crate::level::Level;
use crate::solve::{Difficulty, Size, kinds_for};

#[test]
fn the_odd_kind_is_marked_and_holds_up_testing_sharing_and_saving() {
    let mut driver = Driver::editing(r#"["🍎🐸🍎🐸", "🐸..🐸"]"#);
    driver.press("gap");
    driver.click(&[(0, 1)]);
    assert_eq!(driver.state().debug["faulty"], json!([[0, 3], [1, 0], [1, 3]]));
    for id in ["test", "share", "save"] {
        driver.press(id);
        assert!(driver.message().contains("not ready") && driver.message().contains("🐸 × 3"));
    }
    assert_eq!((driver.screen(), driver.app.cx.store.sets()), ("editor", vec![]));
    assert_eq!(driver.world.borrow().clipboard, "");
    driver.click(&[(0, 3)]);
    assert_eq!(
        (driver.state().debug["faulty"].clone(), driver.finding()),
        (json!([]), "Winnable".into())
    );
}

#[test]
fn the_verdict_follows_the_level() {
    let mut driver = Driver::editing(r#"["?#?"]"#);
    assert_eq!(driver.finding(), "Winnable");
    driver.press("border");
    assert_eq!(driver.finding(), "NoDeal");
    assert!(driver.app.frame().0.letters().contains("Wallskeepsometilesapart"));
    driver.press("test");
    assert_eq!(driver.screen(), "editor");

    let mut driver = Driver::editing(r#"["AB", "BA", "CC"]"#);
    assert_eq!(driver.finding(), "Unwinnable");
    driver.press_all(&["share", "cancel"]);
    assert_eq!(driver.world.borrow().clipboard, "");
    driver.press_all(&["share", "accept"]);
    assert!(driver.world.borrow().clipboard.contains("#llk1-"));
}

#[test]
fn too_many_kinds_are_named() {
    let mut driver = Driver::editing(r#"{"rows": 12, "cols": 12, "kinds": 64}"#);
    driver.type_keys("2x ");
    assert!(driver.message().starts_with("Too many kinds"));
}

#[test]
fn the_rating_is_the_one_that_the_command_gives_and_is_named_as_in_quick_play() {
    for difficulty in Difficulty::ALL {
        let kinds = kinds_for(Size::Medium, Shift::Down, difficulty);
        let file = json!({"rows": 8, "cols": 12, "kinds": kinds, "shift": "down"}).to_string();
        let mut driver = Driver::editing(&file);
        driver.finding();
        let rate = Level::parse("level", file.as_bytes()).unwrap().win_rate(0).unwrap();
        assert_eq!(driver.state().debug["win_rate"], rate);
        let status = driver.state().debug["status"].to_string();
        assert!(status.contains(&format!("Can be won · {difficulty:?}")), "{status}");
    }
}

#[test]
fn the_deal_just_tested_is_fixed_with_its_solution_until_the_board_changes() {
    let mut driver = Driver::editing(r#"{"board": ["A????A", "??##??"], "shift": "down"}"#);
    driver.press_all(&["new-deal", "test"]);
    let tested = driver.board();
    driver.press_all(&["pause", "leave", "fix-deal"]);
    assert_eq!(driver.board(), tested);
    driver.press("hints-more");
    assert_eq!(driver.saved_file().solution.map(|moves| moves.len()), Some(5));
    driver.press("gap");
    driver.click(&[(1, 2)]);
    assert_eq!(driver.saved_file().solution, None);
    driver.press("fix-deal");
    assert!(driver.saved_file().solution.is_some());
    driver.type_keys("uuuu");
    assert_eq!(driver.board(), ["A????A", "??##??"]);
}

#[test]
fn a_seeded_level_is_tested_on_the_deal_that_its_players_get() {
    let file = r#"{"rows": 4, "cols": 6, "seed": 9}"#;
    let pattern = |rows: Vec<String>| {
        let cells: Vec<char> = rows.concat().chars().collect();
        cells.iter().map(|cell| cells.iter().position(|c| c == cell)).collect::<Vec<_>>()
    };
    let mut driver = Driver::editing(file);
    driver.press("test");
    assert_eq!(pattern(driver.board()), pattern(Driver::playing(file).board()));
}

#[test]
fn the_largest_board_is_painted_while_it_is_checked_and_a_test_waits_for_its_deal() {
    let mut driver = Driver::editing(r#"{"rows": 60, "cols": 60, "shift": "left"}"#);
    driver.press_all(&["wall", "mirror"]);
    assert_eq!(driver.wait(0.0), Wake::Now);
    driver.click(&[(59, 0)]);
    assert_eq!(driver.board()[59].matches('#').count(), 2);
    driver.press("test");
    assert_eq!(
        (driver.screen(), driver.state().debug["finding"].clone()),
        ("editor", json!("Pending"))
    );
    while driver.screen() == "editor" {
        assert_eq!(driver.wait(0.0), Wake::Now);
    }
    assert_eq!(driver.screen(), "play");
}
