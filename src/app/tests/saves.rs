//! Nothing is lost.

use lianliankan::internal::store::{MemoryStorage, Storage};

use super::driver::Driver;
use crate::platform::Input;

const LEVEL: &str = r#"{"board": ["AABBCCDD"], "time_limit": 100}"#;

fn after_one_move(storage: &MemoryStorage, level: &str) -> Driver {
    let mut driver = Driver::with(storage.clone());
    driver.open(level);
    driver.click(&[(0, 0), (0, 1)]);
    driver
}

fn continued(storage: &MemoryStorage) -> Driver {
    let mut driver = Driver::with(storage.clone());
    driver.press("continue");
    driver
}

#[test]
fn continue_brings_back_the_board_history_clock_and_score() {
    let storage = MemoryStorage::default();
    let mut first = after_one_move(&storage, LEVEL);
    first.wait(20.0);
    first.click(&[(0, 2), (0, 3), (0, 4), (0, 5)]);
    first.press("undo");
    let mut second = continued(&storage);
    assert_eq!((second.board(), second.number("score") as u32), (vec!["....CCDD".into()], 20));
    assert!((second.number("time_left") - 80.0).abs() < 0.5);
    second.press("redo");
    assert_eq!(second.board(), ["......DD"]);
    (0..3).for_each(|_| second.press("undo"));
    assert_eq!(second.board(), ["AABBCCDD"]);
}

#[test]
fn a_finished_game_is_not_offered_again() {
    let storage = MemoryStorage::default();
    after_one_move(&storage, LEVEL).win();
    assert!(!Driver::with(storage).state().buttons.contains_key("continue"));
}

#[test]
fn reopening_a_level_does_not_displace_the_saved_game() {
    let storage = MemoryStorage::default();
    after_one_move(&storage, LEVEL);
    let mut reloaded = Driver::with(storage.clone());
    reloaded.open(LEVEL);
    reloaded.app.input(Input::Suspend);
    assert_eq!(continued(&storage).board(), ["..BBCCDD"]);
}

#[test]
fn damaged_and_newer_saves_are_kept_aside_and_reported() {
    let newer = r#"{"format": "game", "version": 99, "data": 1}"#;
    for (text, why) in [("{\"format\": \"ga", "damaged"), (newer, "newer")] {
        let mut storage = MemoryStorage::default();
        after_one_move(&storage, LEVEL);
        let key = storage.keys().into_iter().find(|key| key.starts_with("game")).unwrap();
        storage.write(&key, text).unwrap();
        let mut driver = Driver::with(storage.clone());
        assert!(driver.message().contains(why), "{}", driver.message());
        driver.open(LEVEL);
        driver.win();
        assert_eq!(storage.read(&format!("kept-1-{key}")).unwrap().unwrap(), text.as_bytes());
    }
}

#[test]
fn two_windows_keep_each_others_games_results_and_settings() {
    let storage = MemoryStorage::default();
    let mut windows = [LEVEL, r#"["XXYY"]"#].map(|level| after_one_move(&storage, level));
    windows[1].win();
    assert_eq!(continued(&storage).board(), ["..BBCCDD"]);
    windows[0].win();
    for (window, setting) in windows.iter_mut().zip(["light", "letters"]) {
        ["leave", "settings", setting].into_iter().for_each(|id| window.press(id));
    }
    let text = |key| String::from_utf8(storage.read(key).unwrap().unwrap()).unwrap();
    assert_eq!(text("progress").matches("level/").count(), 2);
    assert!(text("settings").contains("light") && text("settings").contains("letters"));
}
