//! Nothing is lost.

use super::driver::Driver;
use crate::app::route::Route;
use crate::platform::{Input, OpenedFile};
use crate::store::{MemoryStorage, Storage};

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
fn reopening_a_level_resumes_it_unless_it_has_changed() {
    let storage = MemoryStorage::default();
    after_one_move(&storage, LEVEL);
    let mut again = Driver::with(storage.clone());
    again.open(LEVEL);
    assert_eq!(again.board(), ["..BBCCDD"]);
    again.open(&LEVEL.replace("100", "99"));
    assert_eq!(again.board(), ["AABBCCDD"]);
    again.app.input(Input::Suspend);
    assert_eq!(continued(&storage).board(), ["..BBCCDD"]);
}

#[test]
fn each_seed_of_a_level_keeps_its_own_game() {
    let mut driver = Driver::new();
    let open = |driver: &mut Driver, seed| {
        let file = OpenedFile::new("a.json", Ok(br#"{"rows": 4, "cols": 4}"#.into()));
        driver.app.input(Input::File(OpenedFile { seed: Some(seed), ..file }));
    };
    let boards = [1, 2].map(|seed| {
        open(&mut driver, seed);
        assert_eq!(driver.state().debug["score"], 0);
        driver.make_a_move()
    });
    open(&mut driver, 1);
    assert_eq!(driver.board(), boards[0]);
}

#[test]
fn every_game_waits_where_it_was_started() {
    let ways: [(&[&str], &[&str]); 5] = [
        (&["marathon"], &["marathon"]),
        (&["daily", "start"], &["daily", "resume"]),
        (&["campaign", "level-4"], &["campaign", "level-4"]),
        (&["quick-options", "size-8x6", "start"], &["quick-options", "resume"]),
        (&["levels", "level-0"], &["levels", "level-0"]),
    ];
    let storage = MemoryStorage::default();
    Driver::with(storage.clone()).open(r#"{"rows": 4, "cols": 4}"#);
    let visit = |buttons: &[&str]| {
        let mut driver = Driver::with(storage.clone());
        buttons.iter().for_each(|id| driver.press(id));
        driver
    };
    let boards = ways.map(|(start, _)| visit(start).make_a_move());
    for level in 5..14 {
        visit(&["campaign", &format!("level-{level}"), "pause", "leave"]);
    }
    assert_eq!(continued(&storage).board(), boards[4]);
    for ((_, back), board) in ways.into_iter().zip(boards) {
        let mut driver = visit(back);
        assert_eq!(driver.board(), board, "{back:?}");
        driver.win();
    }
    let mut last = continued(&storage);
    assert!(last.screen() == "won" && last.title().starts_with("Marathon"));
    last.press("next");
    assert_eq!(storage.keys().iter().filter(|key| key.starts_with("game")).count(), 1);
}

#[test]
fn a_game_is_thrown_away_only_on_a_yes() {
    let ways: [&[&str]; 2] = [&["pause", "restart"], &["pause", "leave", "start"]];
    for (way, (answer, is_kept)) in
        ways.iter().flat_map(|way| [(way, ("cancel", true)), (way, ("accept", false))])
    {
        let storage = MemoryStorage::default();
        let mut driver = Driver::with(storage.clone());
        ["quick-options", "size-8x6", "start"].into_iter().for_each(|id| driver.press(id));
        let board = driver.make_a_move();
        way.iter().for_each(|id| driver.press(id));
        assert_eq!(driver.screen(), "confirm");
        driver.press(answer);
        assert_eq!(continued(&storage).board() == board, is_kept, "{way:?} {answer}");
    }
}

#[test]
fn a_bookmark_leads_back_to_the_game_as_it_stood() {
    let storage = MemoryStorage::default();
    let reloaded = |driver: &mut Driver| {
        let route = driver.app.stack.screen().route(&driver.app.cx);
        let Route::Play { game: Some(bookmark), .. } = route else {
            panic!("no game to return to")
        };
        let mut driver = Driver::with(storage.clone());
        crate::app::screens::play::restore(&bookmark, &mut driver.app.cx);
        driver.wait(0.0);
        driver
    };
    let mut driver = Driver::with(storage.clone());
    driver.open(r#"{"levels": [{"rows": 4, "cols": 4}, ["XX"]]}"#);
    assert_eq!(reloaded(&mut driver).board(), driver.board());
    assert_eq!(driver.make_a_move(), reloaded(&mut driver).board());
    driver.win();
    let mut next = reloaded(&mut driver);
    next.press("resume");
    assert_eq!(next.board(), ["XX"]);
}

#[test]
fn going_back_leaves_the_game_saved() {
    let mut driver = after_one_move(&MemoryStorage::default(), LEVEL);
    driver.wait(20.0);
    driver.app.input(Input::Back);
    driver.press("continue");
    assert!((driver.number("time_left") - 80.0).abs() < 0.5);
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
