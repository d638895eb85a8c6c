//! The X-ray screen.

use super::driver::Driver;
use super::languages::{Misfits, checked_languages};
use super::screens::SMALL_SIZES;
use crate::app::board::BoardView;
use crate::app::screens::x_ray;
use crate::board::{Move, Pos};
use crate::gui::Wake;
use crate::level::Level;
use crate::platform::{Input, Key};

fn opened(level: &str, last_try: Option<Move>) -> Driver {
    let mut driver = Driver::new();
    let board = Level::parse("a", level.as_bytes()).unwrap().deal(0).unwrap().board;
    let cx = &mut driver.app.cx;
    let view = BoardView::of_deal(
        "board",
        &board,
        &crate::level::Level::new("", (&board).into()),
        cx.art(),
    );
    x_ray::open(
        board.clone(),
        &view,
        last_try.map(|pair| (pair, board)),
        |has_shown, cx| cx.announce(&format!("shown: {has_shown}")),
        cx,
    );
    driver.wait(0.0);
    driver
}

/// What it tells its opener on closing.
fn has_shown(mut driver: Driver) -> bool {
    driver.app.input(Input::Back);
    driver.world.borrow().announced.contains("shown: true")
}

fn status(driver: &mut Driver) -> String {
    driver.state().debug["status"].as_str().unwrap().to_owned()
}

#[test]
fn looking_removes_nothing_and_counts_only_once_a_search_is_shown() {
    let mut driver = opened(r#"["ABBA"]"#, None);
    driver.click(&[(0, 1), (0, 0)]);
    assert_eq!(driver.state().selected, Some(Pos::new(0, 0)));
    driver.click(&[(0, 3)]);
    assert_eq!(driver.wait(30.0), Wake::Never);
    assert!(status(&mut driver).ends_with("Linked. Turns: 2, steps: 5."));
    assert_eq!(driver.board(), ["ABBA"]);
    assert!(has_shown(driver));
    assert!(!has_shown(opened(r#"["ABBA"]"#, None)));
}

#[test]
fn each_step_gives_the_sum_of_the_state_just_expanded() {
    let mut driver = opened(r#"["ABBA"]"#, Some(Move::new(Pos::new(0, 0), Pos::new(0, 3))));
    driver.press("finish");
    driver.press("step-back");
    let said = driver.world.borrow().announced.clone();
    assert!(
        said.ends_with("F 6 is G 4 (steps taken), plus H 1 (to go), plus C 1 (turns)."),
        "{said}"
    );
    driver.keys(&[Key::Char('b')]);
    assert_eq!(status(&mut driver), "Turns: 0. Cells first reached with that many: 3.");
}

#[test]
fn a_hidden_tile_is_neither_shown_nor_matched() {
    let mut driver = opened(r#"{"board": ["ABBA"], "marks": ["...h"]}"#, None);
    driver.click(&[(0, 0), (0, 3)]);
    assert_eq!(driver.message(), "The X-ray cannot see a hidden face.");
    assert_eq!(driver.state().selected, Some(Pos::new(0, 0)));
    assert!(!has_shown(driver));
}

#[test]
fn a_boxed_in_tile_is_explained_and_that_fits_in_every_language() {
    let (pair, languages) = (Move::new(Pos::new(1, 1), Pos::new(0, 0)), checked_languages());
    let mut driver = opened(r#"["AB.", "CAC", ".B."]"#, Some(pair));
    assert!(status(&mut driver).contains("boxed in"));
    let mut misfits = Misfits::default();
    for size in SMALL_SIZES {
        for &language in &languages {
            driver.resize(size, 1.0);
            driver.app.cx.change_settings(|settings| settings.language = Some(language));
            for search in ["bfs", "astar"] {
                driver.press(search);
                misfits.look(&mut driver);
            }
        }
    }
    misfits.assert_none();
}

#[test]
fn its_state_holds_the_board_as_the_rules_have_it_while_it_replays_a_removed_pair() {
    let mut driver = Driver::playing(r#"["猫QQ猫"]"#);
    driver.click(&[(0, 1), (0, 2)]);
    driver.keys(&[Key::Char('x')]);
    assert_eq!((driver.screen(), driver.board()), ("x-ray", vec!["猫..猫".to_owned()]));
    assert_eq!(driver.state().debug["x_ray_step"], 1);
}
