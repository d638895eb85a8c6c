//! Nothing is lost.

use lianliankan::internal::store::{MemoryStorage, Storage};

use super::driver::Driver;
use crate::platform::{Input, OpenedFile};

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

pub struct Full;

impl Storage for Full {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn read(&self, _: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(None)
    }

    fn write(&mut self, _: &str, _: &str) -> Result<(), String> {
        Err("the disk is full".into())
    }

    fn rename(&mut self, _: &str, _: &str) -> Result<(), String> {
        Err("the disk is full".into())
    }

    fn remove(&mut self, _: &str) {}
}

#[test]
fn a_full_store_gives_one_notice_and_play_goes_on() {
    let mut driver = Driver::with(Full);
    driver.open(LEVEL);
    assert!(driver.message().contains("the disk is full"));
    driver.wait(5.0);
    driver.click(&[(0, 0), (0, 1)]);
    assert_eq!(driver.state().message, None);
    ["pause", "leave", "continue"].into_iter().for_each(|id| driver.press(id));
    driver.win();
}

#[test]
fn progress_travels_in_a_file() {
    let mut here = Driver::playing(r#"["XX"]"#);
    here.win();
    here.open(LEVEL);
    here.click(&[(0, 0), (0, 1)]);
    ["pause", "settings", "light", "export"].into_iter().for_each(|id| here.press(id));
    let (name, text) = here.world.borrow().saved_files[0].clone();

    let mut there = Driver::new();
    there.press("settings");
    for (text, news) in [(&text[..99], "not imported"), (&text, "Imported")] {
        there.wait(5.0);
        there.press("import");
        there.app.input(Input::File(OpenedFile::new(&name, Ok(text.into()))));
        assert!(there.message().contains(news), "{}", there.message());
    }
    assert_eq!(there.app.cx.store.export(), text);
}
