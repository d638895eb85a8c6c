//! Results, streaks and statistics say what happened, whatever the tab did.

use crate::app::tests::driver::{Driver, World};
use crate::platform::{Input, System};
use crate::store::MemoryStorage;
use crate::tests::store::{Quota, photos};

const DAY: i32 = 20_000;
const TIMED: &str = r#"{"board": ["AABB"], "time_limit": 5}"#;
const PACK: &str = r#"{"levels": [["AA"], {"board": ["BBCC"], "time_limit": 60}, ["DD"]]}"#;

fn tab_on(storage: &MemoryStorage, today: i32, hour: u8) -> Driver {
    Driver::in_world(System::default(), storage.clone(), World { today, hour, ..World::default() })
}

fn reloaded(driver: &mut Driver, storage: &MemoryStorage) -> Driver {
    driver.app.input(Input::Suspend);
    let World { today, hour, ref bookmark, .. } = *driver.world.borrow();
    let system = System { bookmark: Some(bookmark.clone()), ..System::default() };
    Driver::in_world(system, storage.clone(), World { today, hour, ..World::default() })
}

fn play_daily(driver: &mut Driver) {
    driver.press("daily");
    if driver.screen() == "daily" {
        let id = if driver.state().buttons.contains_key("resume") { "resume" } else { "start" };
        driver.press(id);
    }
    driver.wait(1.0);
}

#[test]
fn a_daily_counts_on_its_day_or_in_the_hour_after_if_it_was_begun_on_it() {
    for (days_later, hour, counts) in [(0, 23, true), (1, 0, true), (1, 1, false), (2, 0, false)] {
        for reloads in [false, true] {
            let storage = MemoryStorage::default();
            let mut driver = tab_on(&storage, DAY, 23);
            play_daily(&mut driver);
            driver.make_a_move();
            driver.world.borrow_mut().today += days_later;
            driver.world.borrow_mut().hour = hour;
            if reloads {
                driver = reloaded(&mut driver, &storage);
            }
            driver.win();
            let progress = driver.app.cx.store.progress();
            let found = (progress.streak(DAY), progress.dailies_won());
            assert_eq!(found, (counts.into(), 1), "{days_later} {hour} {reloads}");
        }
    }
}

#[test]
fn looking_at_the_daily_costs_its_time_and_displaces_no_game() {
    let storage = MemoryStorage::default();
    let mut driver = tab_on(&storage, DAY, 12);
    driver.open(PACK.replace("[\"AA\"]", "[\"AAEE\"]").as_str());
    driver.click(&[(0, 0), (0, 1)]);
    driver.press_all(&["pause", "leave"]);
    play_daily(&mut driver);
    driver.wait(20.0);
    let left = driver.number("time_left");
    let mut driver = reloaded(&mut driver, &storage);
    assert!(driver.number("time_left") <= left);
    driver.press_all(&["pause", "leave"]);
    let mut driver = tab_on(&storage, DAY, 12);
    driver.press("continue");
    assert_eq!(driver.board(), ["..EE"]);
    driver.open(TIMED);
    driver.press_all(&["pause", "leave"]);
    play_daily(&mut driver);
    assert!(driver.number("time_left") < left);
}

#[test]
fn the_first_win_on_a_deal_whose_solution_was_shown_is_a_helped_one() {
    for leaves in [false, true] {
        let storage = MemoryStorage::default();
        let mut driver = Driver::with(storage.clone());
        driver.open(TIMED);
        driver.wait(7.0);
        driver.press_all(&["show-me", "back"]);
        if leaves {
            driver = Driver::with(storage);
            driver.open(TIMED);
        } else {
            driver.press("restart");
        }
        let win = |driver: &mut Driver| {
            driver.win();
            let store = &mut driver.app.cx.store;
            let entry = store.entries().remove(0);
            let key = crate::game::level_key(&entry.id, 0, &entry.set.levels[0]);
            store.progress().record(&key).map(|record| (record.stars, record.score.helped))
        };
        assert_eq!(win(&mut driver), Some((2, true)));
        driver.press("restart");
        assert_eq!(win(&mut driver).unwrap().0, 3);
    }
}

fn statistics(storage: &MemoryStorage) -> (u64, u64) {
    let totals = Driver::with(storage.clone()).app.cx.store.totals();
    (totals.wins, totals.points)
}

#[test]
fn an_old_tab_of_a_marathon_hides_nothing_and_counts_nothing_twice() {
    for old_tab_moves in [false, true] {
        let storage = MemoryStorage::default();
        let [mut old, mut new] = [(); 2].map(|()| Driver::with(storage.clone()));
        old.press("marathon");
        old.wait(1.0);
        old.make_a_move();
        old.press("pause");
        new.press("marathon");
        new.wait(1.0);
        new.win();
        new.press("next");
        new.wait(1.0);
        let (board, score) = (new.make_a_move(), new.number("score") as u64);
        new.press_all(&["pause", "leave"]);
        old.press("resume");
        if old_tab_moves {
            old.make_a_move();
        }
        old.press_all(&["pause", "leave"]);
        assert_eq!(statistics(&storage), (1, score));
        for way in ["continue", "marathon"] {
            let mut driver = Driver::with(storage.clone());
            driver.press(way);
            driver.wait(1.0);
            assert_eq!(driver.board(), board);
        }
        new.press_all(&["marathon", "pause", "restart", "accept"]);
        assert_eq!(statistics(&storage), (1, score));
        assert!(!new.app.cx.store.unfinished().has(&crate::game::Place::Marathon));
    }
}

#[test]
fn a_game_won_in_two_tabs_counts_once() {
    let storage = MemoryStorage::default();
    let mut tabs = [(); 2].map(|()| Driver::with(storage.clone()));
    tabs[0].open(r#"["AABB"]"#);
    tabs[0].make_a_move();
    tabs[1].open(r#"["AABB"]"#);
    tabs.iter_mut().for_each(Driver::win);
    assert_eq!(statistics(&storage).0, 1);
}

#[test]
fn a_new_run_has_new_boards() {
    let mut driver = Driver::new();
    driver.press("marathon");
    driver.wait(1.0);
    let first = driver.board();
    driver.press_all(&["pause", "restart"]);
    driver.wait(1.0);
    assert_ne!(driver.board(), first);
}

#[test]
fn a_race_counts_once_and_a_new_one_leaves_the_unfinished_one_waiting() {
    let storage = MemoryStorage::default();
    let mut driver = Driver::with(storage.clone());
    driver.press_all(&["race", "start"]);
    driver.wait(3.5);
    let board = driver.make_a_move();
    driver.press_all(&["pause", "leave", "start"]);
    driver.wait(3.5);
    driver.solution().into_iter().for_each(|pair| driver.play(pair));
    driver.wait(2.0);
    let counted = statistics(&storage);
    assert!(counted.0 == 1 && counted.1 > 0);
    reloaded(&mut driver, &storage).wait(2.0);
    assert_eq!(statistics(&storage), counted);

    let backup = driver.app.cx.store.export().files.remove(0);
    let mut there = Driver::new();
    there.open(&backup);
    there.press_all(&["accept", "race", "resume", "resume"]);
    assert_eq!(there.board(), board);
    there.press_all(&["pause", "leave", "discard", "accept"]);
    assert!(!there.state().buttons.contains_key("resume"));
}

#[test]
fn a_reload_on_a_win_holds_the_next_levels_clock() {
    let storage = MemoryStorage::default();
    let mut driver = Driver::with(storage.clone());
    driver.open(PACK);
    driver.win();
    let mut driver = reloaded(&mut driver, &storage);
    driver.wait(5.0);
    assert_eq!(
        (driver.screen(), driver.state().debug["time_left"].as_f64()),
        ("paused", Some(60.0))
    );
    driver.press("resume");
    assert_eq!(driver.board(), ["BBCC"]);
}

#[test]
fn a_reload_keeps_the_board_turned() {
    for moves in [false, true] {
        let storage = MemoryStorage::default();
        let mut driver = Driver::with(storage.clone());
        driver.open(r#"["AABBCC"]"#);
        let upright = driver.centre(0, 5);
        driver.keys(&[crate::platform::Key::Char('t')]);
        if moves {
            driver.make_a_move();
        }
        let centres = driver.state().centres;
        assert_ne!(centres.as_ref().unwrap()[0][5].map(f32::to_bits), upright.map(f32::to_bits));
        assert_eq!(reloaded(&mut driver, &storage).state().centres, centres);
    }
}

#[test]
fn a_packs_file_opens_at_its_first_level_that_is_not_won() {
    let mut driver = Driver::new();
    for board in ["AA", "BBCC", "DD", "AA"] {
        driver.open(PACK);
        assert_eq!(driver.board(), [board]);
        driver.win();
    }
}

#[test]
fn a_full_storage_shows_what_takes_the_room_and_frees_it() {
    let quota = Quota::of(usize::MAX);
    let mut driver = Driver::with(quota.clone());
    driver.open(&serde_json::json!({"board": ["??"], "pictures": photos(0, 2)}).to_string());
    quota.fill();
    driver.open(TIMED);
    driver.press_all(&["pause", "leave", "storage"]);
    driver.press_all(&["remove-0", "cancel"]);
    assert!(driver.app.cx.store.has_unwritten());
    driver.press_all(&["remove-0", "accept"]);
    assert!(!driver.app.cx.store.has_unwritten());
    assert_eq!(Driver::with(quota).app.cx.store.sets()[0].levels[0].time_limit, Some(5.0));
}
