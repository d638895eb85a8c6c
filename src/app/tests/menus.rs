//! The ways in: the large button, quick play, the calendar, the map and the statistics.

use macroquad::math::vec2;

use super::driver::{Driver, PHONE};
use crate::game::{Outcome, campaign};
use crate::platform::{Input, System};
use crate::store::{MemoryStorage, Progress, Record, ThemeChoice};

/// 26 December 2026.
const TODAY: i32 = 20_813;

fn with_records(keys: impl IntoIterator<Item = String>) -> Driver {
    let mut driver = Driver::new();
    driver.world.borrow_mut().today = TODAY;
    let record = Record::of(Outcome { score: 100, seconds: 50, help: 0 }, true);
    driver.app.cx.store.update(|progress: &mut Progress| {
        for key in keys {
            progress.add(key, record);
        }
    });
    // The menu reads the store on entering.
    driver.press("help");
    driver.app.input(Input::Back);
    driver.wait(1.0);
    driver
}

fn having_won(levels: usize) -> Driver {
    with_records(campaign::stages()[..levels].iter().map(|stage| format!("campaign/{}", stage.id)))
}

fn title(driver: &mut Driver) -> String {
    driver.state().debug["title"].as_str().unwrap().to_owned()
}

fn label(driver: &mut Driver, id: &str) -> Option<String> {
    Some(driver.app.stack.view(&driver.app.cx).control(id)?.label.clone())
}

#[test]
fn the_large_button_plays_the_next_level_and_then_the_unfinished_game() {
    let mut driver = having_won(3);
    assert_eq!(label(&mut driver, "continue"), None);
    driver.press("play");
    assert_eq!(title(&mut driver), "4 · Apple");
    let first = driver.solution()[0];
    driver.play(first);
    let board = driver.board();
    driver.app.input(Input::Back);
    assert_eq!((driver.screen(), label(&mut driver, "play")), ("menu", None));
    driver.press("continue");
    assert_eq!(driver.board(), board);
}

#[test]
fn quick_play_starts_in_one_tap_as_last_chosen_and_only_in_an_open_world() {
    let mut driver = having_won(8);
    for id in ["quick-options", "size-8x6", "world-orchard", "world-festival"] {
        driver.press(id);
    }
    assert!(driver.message().contains("Lantern Festival"));
    driver.app.input(Input::Back);
    driver.press("quick");
    assert_eq!((driver.screen(), driver.board().len()), ("play", 6));
    assert_eq!(driver.state().debug["world"], "orchard");
}

#[test]
fn the_map_opens_at_the_players_place() {
    let mut driver = having_won(42);
    driver.resize(PHONE, 1.0);
    driver.press("campaign");
    assert!((300.0..600.0).contains(&driver.state().buttons["level-43"][1]));
}

#[test]
fn the_calendar_offers_past_days_but_no_later_one_and_they_mend_no_streak() {
    let mut driver = with_records([format!("daily/{}", TODAY - 2), format!("daily/{TODAY}")]);
    assert_eq!(label(&mut driver, "daily").unwrap(), "Daily puzzle, 26 December · done");
    driver.press("daily");
    assert_eq!(label(&mut driver, "day-24").unwrap(), "24 December 2026, 3 of 3 stars");
    assert_eq!(label(&mut driver, "day-27"), None);
    // 1 December 2026 is a Tuesday, so the 7th starts the second week.
    let buttons = driver.state().buttons;
    assert!(buttons["day-7"][0] < buttons["day-1"][0] && buttons["day-6"][0] > buttons["day-5"][0]);
    driver.press("day-25");
    driver.win();
    let progress = driver.app.cx.store.progress();
    assert_eq!(
        (progress.streak(TODAY), progress.longest_streak(), progress.dailies_won()),
        (1, 1, 3)
    );
    driver.app.input(Input::Back);
    driver.press("earlier");
    assert!(label(&mut driver, "day-30").unwrap().starts_with("30 November 2026"));
}

#[test]
fn statistics_count_each_game_once_and_an_import_adds_nothing_twice() {
    let mut driver = Driver::playing(r#"{"board": ["AABBCC"]}"#);
    driver.wait(1.5);
    driver.win();
    driver.wait(2.0);
    driver.app.input(Input::Suspend);
    driver.app.input(Input::Back);
    driver.press("statistics");
    let heard = driver.world.borrow().announced.clone();
    assert!(
        heard.contains("Boards cleared: 1. Points: 60. Time played: 0 h 0 min. Best combo: 3."),
        "{heard}"
    );
    let totals = driver.app.cx.store.progress().totals;
    driver.app.input(Input::Back);
    driver.press("settings");
    driver.press("export");
    let (_, backup) = driver.world.borrow().saved_files[0].clone();
    driver.open(&backup);
    if driver.screen() == "confirm" {
        driver.press("accept");
    }
    assert_eq!((driver.app.cx.store.progress().totals, totals.seconds), (totals, 2));
}

#[test]
fn music_plays_only_while_a_round_does() {
    let mut driver = Driver::new();
    let bars_after = |driver: &mut Driver, seconds| {
        driver.wait(seconds);
        driver.world.borrow().bars
    };
    assert_eq!(bars_after(&mut driver, 5.0), 0);
    driver.press("play");
    assert!((4..=6).contains(&bars_after(&mut driver, 10.0)));
    driver.app.input(Input::Suspend);
    assert_eq!(driver.world.borrow().bars, 0, "a hidden page gets no further frame");
    assert_eq!(bars_after(&mut driver, 5.0), 0);
    driver.press("resume");
    assert_eq!(bars_after(&mut driver, 1.5), 1);
    driver.app.cx.change_settings(|settings| settings.music = 0);
    assert_eq!(bars_after(&mut driver, 5.0), 0);
}

#[test]
fn the_title_has_ten_buttons_and_the_rest_are_one_press_away() {
    let mut driver = Driver::new();
    assert_eq!(driver.state().buttons.len(), 10);
    let behind = [
        ("make", &["editor", "levels", "open"][..]),
        ("more", &["quick-options", "statistics", "help", "language", "lab"]),
    ];
    for (tab, ids) in behind {
        driver.press(tab);
        assert!(ids.iter().all(|id| driver.state().buttons.contains_key(*id)), "{tab}");
    }
    driver.press("back");
    assert!(driver.state().buttons.contains_key("classic"));
}

#[test]
fn the_game_under_continue_can_be_given_up() {
    let mut driver = Driver::new();
    driver.press("quick");
    driver.make_a_move();
    driver.app.input(Input::Back);
    driver.press_all(&["drop", "cancel"]);
    assert!(driver.state().buttons.contains_key("continue"));
    driver.wait(1.0);
    driver.press_all(&["drop", "accept"]);
    assert!(driver.state().buttons.contains_key("play"));
    assert!(driver.app.cx.store.latest_game().is_none());

    driver.wait(1.0);
    driver.press("classic");
    driver.app.input(Input::Back);
    driver.wait(1.0);
    driver.press_all(&["drop", "accept"]);
    assert!(driver.app.cx.store.latest_game().is_none());
}

#[test]
fn a_first_win_offers_the_next_level_and_keeps_the_rest_behind_more() {
    let mut driver = Driver::new();
    driver.press("play");
    driver.win();
    driver.wait(1.0);
    assert_eq!(driver.state().buttons.into_keys().collect::<Vec<_>>(), ["more", "next"]);
    driver.press("more");
    assert!(driver.state().buttons.contains_key("share"));
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let system = System { theme: Some(ThemeChoice::Light), ..System::default() };
    let mut driver = Driver::on(system, MemoryStorage::default());
    assert_eq!(driver.app.cx.theme_choice(), ThemeChoice::Light);
    driver.app.input(Input::SystemTheme(ThemeChoice::Dark));
    assert_eq!(driver.app.cx.theme_choice(), ThemeChoice::Dark);
    driver.press_all(&["settings", "light"]);
    assert_eq!(driver.app.cx.theme_choice(), ThemeChoice::Light);
    driver.press("system");
    assert_eq!(driver.app.cx.theme_choice(), ThemeChoice::Dark);
}

#[test]
fn large_text_enlarges_by_the_same_amount_in_any_window() {
    for size in [PHONE, vec2(320.0, 568.0), vec2(1366.0, 768.0)] {
        let mut driver = Driver::new();
        driver.resize(size, 2.0);
        driver.press_all(&["settings", "large-text"]);
        let shell = &driver.app.cx.shell;
        assert!((size.x / shell.size.x * shell.text_scale - 1.35).abs() < 0.01, "{size}");
    }
}

#[test]
fn high_contrast_and_a_plain_background_leave_out_the_scenery() {
    for id in ["high-contrast", "plain-background"] {
        let mut driver = Driver::new();
        assert_eq!(driver.state().debug["scenery"], true);
        driver.press_all(&["settings", id, "back"]);
        assert_eq!(driver.state().debug["scenery"], false);
        assert_eq!(driver.app.cx.shell.theme.is_high_contrast, id == "high-contrast");
    }
}

#[test]
fn a_hidden_clock_shows_only_its_last_seconds() {
    let mut driver = Driver::playing(r#"{"board": ["AABB"], "time_limit": 20}"#);
    assert!(driver.app.frame().0.letters().contains("0:20"));
    driver.app.cx.change_settings(|settings| settings.hide_clock = true);
    assert!(!driver.app.frame().0.letters().contains("0:20"));
    driver.wait(10.5);
    assert!(driver.app.frame().0.letters().contains("0:10"));

    driver.app.input(Input::Back);
    driver.press_all(&["race", "start"]);
    driver.wait(5.5);
    assert!(!driver.app.frame().0.letters().contains("0:02"));
    driver.app.cx.change_settings(|settings| settings.hide_clock = false);
    assert!(driver.app.frame().0.letters().contains("0:02"));
}

#[test]
fn mute_and_its_own_switch_each_stop_vibration() {
    for (switches, vibrations) in [(&[][..], 1), (&["mute"], 0), (&["vibration"], 0)] {
        let mut driver = Driver::new();
        driver.press("settings");
        driver.press_all(switches);
        driver.open(r#"["AABB"]"#);
        driver.make_a_move();
        assert_eq!(driver.world.borrow().vibrations, vibrations, "{switches:?}");
    }
}
