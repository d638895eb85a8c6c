//! The game in a frame, and the language and theme that an address asks for.

use super::driver::Driver;
use crate::level::{Level, Share};
use crate::platform::{Input, OpenedFile, System};
use crate::store::{MemoryStorage, ThemeChoice};
use crate::text::Language;

const TIMED: &str = r#"{"name": "Quiz", "board": ["AABB"], "time_limit": 5}"#;

fn in_frame(file: &str, storage: &MemoryStorage, bookmark: Option<String>) -> Driver {
    let system = System { is_framed: true, bookmark, ..System::default() };
    let mut driver = Driver::on(system, storage.clone());
    let file = OpenedFile::new("quiz.json", Ok(file.into()));
    driver.app.input(Input::File(OpenedFile { is_from_address: true, ..file }));
    driver
}

fn framed(file: &str) -> Driver {
    in_frame(file, &MemoryStorage::default(), None)
}

fn posted(driver: &Driver) -> Vec<(&'static str, u8)> {
    driver.world.borrow().results.iter().map(|result| (result.event, result.stars)).collect()
}

#[test]
fn the_clock_starts_at_the_first_pick_and_the_loss_is_posted() {
    let mut driver = framed(TIMED);
    driver.app.input(Input::Suspend);
    assert_eq!(driver.wait(20.0).delay(), None);
    assert_eq!((driver.screen(), driver.number("time_left")), ("play", 5.0));
    driver.click(&[(0, 0)]);
    driver.wait(8.0);
    assert_eq!((driver.screen(), posted(&driver)), ("lost", vec![("lost", 0)]));
    assert_eq!(driver.world.borrow().results[0].seconds, 5);
}

#[test]
fn each_level_of_the_address_is_posted_and_no_other() {
    let mut driver = framed(r#"{"pictures": ["🐱", "🐶"], "levels": [["AA"], ["BBCC"]]}"#);
    driver.win();
    let score = driver.number("score") as u32;
    assert_eq!(driver.world.borrow().results[0].score, score);
    driver.press("next");
    driver.win();
    assert_eq!(posted(&driver), [("won", 3), ("won", 3)]);

    driver.open(r#"["CCDDEE"]"#);
    driver.win();
    let level = Level::parse("gift", TIMED.as_bytes()).unwrap();
    let link = Share { level, score: None }.encode();
    driver.app.input(Input::Paste(link.clone()));
    driver.win();
    assert_eq!(posted(&driver).len(), 2);
    driver.app.input(Input::Link(link));
    driver.win();
    assert_eq!(posted(&driver).len(), 3);
}

#[test]
fn a_bomb_that_goes_off_is_posted_as_a_loss() {
    let mut driver = framed(r#"{"board": ["AABB"], "marks": ["...b"], "fuse": 1}"#);
    driver.click(&[(0, 0), (0, 1)]);
    assert_eq!((driver.screen(), posted(&driver)), ("lost", vec![("lost", 0)]));
}

#[test]
fn a_round_is_posted_after_a_reload() {
    let storage = MemoryStorage::default();
    let mut before = in_frame(TIMED, &storage, None);
    before.make_a_move();
    let mut after = in_frame(TIMED, &storage, Some(before.world.borrow().bookmark.clone()));
    assert_eq!(after.board(), ["..BB"]);
    after.win();
    assert_eq!(posted(&after), [("won", 3)]);
}

#[test]
fn the_language_and_theme_of_an_address_are_not_stored_and_yield_to_a_choice() {
    let (storage, german) = (MemoryStorage::default(), Language::of_locale("de"));
    let (visit_language, visit_theme) = (Some(german), Some(ThemeChoice::Light));
    let system = System { visit_language, visit_theme, ..System::default() };
    let look = |driver: &Driver| (driver.app.cx.shell.language, driver.app.cx.theme_choice());
    let mut driver = Driver::on(system, storage.clone());
    driver.app.cx.change_settings(|settings| settings.muted = true);
    assert_eq!(look(&driver), (german, ThemeChoice::Light));
    assert_eq!(look(&Driver::with(storage)), (Language::default(), ThemeChoice::Dark));
    driver.press_all(&["language", "language-en"]);
    driver.wait(1.0);
    driver.press_all(&["settings", "dark"]);
    assert_eq!(look(&driver), (Language::default(), ThemeChoice::Dark));
}
