//! The marathon, the daily puzzle, quick play, packs and challenges: their words and rules agree.

use macroquad::math::vec2;

use super::driver::Driver;
use super::languages::{Misfits, checked_languages};
use super::play::with_setting;
use super::screens::SMALL_SIZES;
use crate::app::board::faces::{Face, Faces};
use crate::app::board::shift_name;
use crate::app::screens::play::board_is_rotated;
use crate::board::{Kind, Shift};
use crate::game::campaign;
use crate::level::{Level, Share};
use crate::platform::Input;
use crate::store::{MemoryStorage, TileSet};
use crate::text::Language;

/// Whether `text` is drawn on screen, once any card has arrived.
pub fn shows(driver: &mut Driver, text: &str) -> bool {
    driver.wait(0.5);
    let canvas = driver.app.stack.view(&driver.app.cx).canvas;
    canvas.letters().contains(&text.replace(' ', ""))
}

#[test]
fn a_marathon_carries_its_score_and_records_it_when_given_up() {
    let mut driver = Driver::new();
    driver.press("marathon");
    driver.win();
    let score = driver.state().debug["score"].clone();
    driver.press("next");
    assert_eq!(
        (driver.title().as_str(), &driver.state().debug["score"]),
        ("Marathon · stage 2", &score)
    );
    driver.press_all(&["pause", "restart", "accept"]);
    assert_eq!((driver.screen(), driver.title().as_str()), ("play", "Marathon · stage 1"));
    assert_eq!(driver.app.cx.store.progress().record("marathon").unwrap().score.value, score);
}

#[test]
fn the_daily_puzzle_follows_the_date_and_builds_a_streak() {
    let deal_on = |driver: &mut Driver, day| {
        driver.world.borrow_mut().today = day;
        driver.press_all(&["daily", "start"]);
        let deal = driver.board();
        driver.win();
        driver.press_all(&["leave", "back"]);
        driver.wait(0.5);
        deal
    };
    let mut driver = Driver::new();
    let deals = [20_000, 20_001].map(|day| deal_on(&mut driver, day));
    assert_ne!(deals[0], deals[1]);
    assert_eq!(deal_on(&mut Driver::new(), 20_001), deals[1]);
    assert_eq!(
        [20_001, 20_002, 20_003].map(|day| driver.app.cx.store.progress().streak(day)),
        [2, 2, 0]
    );
}

#[test]
fn an_old_puzzle_waits_under_its_own_name_and_mends_no_streak() {
    let mut driver = Driver::new();
    driver.press_all(&["daily", "start"]);
    let board = driver.make_a_move();
    driver.press_all(&["pause", "leave", "back"]);
    driver.wait(0.5);
    driver.world.borrow_mut().today = 1;
    driver.world.borrow_mut().hour = 9;
    driver.press_all(&["daily", "start"]);
    assert_eq!(driver.title(), "Daily puzzle");
    driver.win();
    driver.press("leave");
    driver.wait(0.5);
    driver.press("day-1");
    assert_eq!((driver.board(), driver.title().as_str()), (board, "Yesterday's puzzle"));
    driver.win();
    assert!(shows(&mut driver, "does not count toward a streak"));
    assert_eq!(driver.app.cx.store.progress().streak(1), 1);
}

#[test]
fn relaxed_is_followed_by_every_mode_and_by_restart() {
    let ways: [&[&str]; 4] = [
        &["marathon"],
        &["daily", "start"],
        &["campaign", "level-9"],
        &["quick-options", "size-8x6", "start"],
    ];
    for way in ways {
        let mut driver = Driver::new();
        for (relaxed, buttons) in
            [(true, way), (false, &["pause", "restart"]), (true, &["pause", "restart"])]
        {
            driver.app.cx.change_settings(|settings| settings.relaxed = relaxed);
            driver.press_all(buttons);
            let debug = driver.state().debug;
            assert_eq!((debug["time_left"].is_null(), debug["help"].as_u64()), (relaxed, Some(0)));
        }
    }
}

#[test]
fn a_tip_names_the_direction_as_it_is_seen() {
    let mut driver = Driver::new();
    let number = campaign::position("05-01-hill").unwrap() + 1;
    driver.press_all(&["campaign", &format!("level-{number}")]);
    while driver.state().buttons.contains_key("start") {
        driver.press("start");
    }
    assert!(shows(&mut driver, "Tiles slide down"));
    driver.resize(vec2(280.0, 650.0), 1.0);
    assert!(shows(&mut driver, "Tiles slide left"));
    driver.press("turn");
    assert!(shows(&mut driver, "Tiles slide down"));
}

#[test]
fn no_tip_on_a_sliding_board_names_a_direction_itself() {
    let sliding = campaign::stages().iter().filter(|stage| stage.level.shape.shift != Shift::None);
    let tips =
        sliding.filter_map(|stage| Language::English.find(&format!("campaign.tip.{}", stage.id)));
    let directions =
        ["down", "fall", "falls", "rise", "rises", "above", "below", "top", "row", "column"];
    for tip in tips {
        let mut words = tip.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase);
        assert!(!words.any(|word| directions.contains(&word.as_str())), "{tip}");
    }
}

#[test]
fn quick_play_keeps_the_chosen_slide_through_a_change_of_size() {
    let mut driver = Driver::new();
    driver.resize(vec2(430.0, 1400.0), 1.0);
    driver.press_all(&["quick-options", "size-8x6", "shifts", "shift-down"]);
    let seen = ["size-8x6", "size-12x8"].map(|size| {
        driver.press(size);
        let cx = &driver.app.cx;
        let quick = cx.settings().quick.unwrap();
        let is_rotated = board_is_rotated(quick.size.rows(), quick.size.cols(), cx);
        (is_rotated, shift_name(quick.shift, is_rotated, &cx.shell))
    });
    assert_eq!(seen, [(false, "Down"), (true, "Down")]);
}

#[test]
fn quick_play_deals_every_shift_at_once() {
    for shift in Shift::ALL.map(Shift::name) {
        let mut driver = Driver::new();
        let shift_button = format!("shift-{shift}");
        driver.press_all(&["quick-options", "shifts", &shift_button, "start"]);
        assert_eq!(
            (driver.screen(), driver.state().debug["shift"].as_str()),
            ("play", Some(shift))
        );
    }
}

#[test]
fn a_pack_skips_what_cannot_be_dealt_and_shows_its_progress_and_its_end() {
    let bad = r#"{"name": "Walled", "board": ["?#?"], "border": false}"#;
    let mut driver = Driver::playing(&format!(r#"{{"levels": [{bad}, ["AA"], {bad}, ["BB"]]}}"#));
    assert!(driver.message().contains("\"Walled\" was skipped"), "{}", driver.message());
    assert!(driver.title().starts_with("2 of 4"));
    driver.win();
    driver.press("next");
    assert!(driver.message().contains("was skipped") && driver.board() == ["BB"]);
    driver.win();
    assert!(shows(&mut driver, "Level 4 of 4: that was the last one"));
    assert!(!driver.state().buttons.contains_key("next"));
}

#[test]
fn next_level_follows_a_pack_that_was_edited_meanwhile() {
    let mut driver = Driver::playing(r#"{"levels": [["AA"], ["BB"]]}"#);
    let store = &mut driver.app.cx.store;
    let entry = crate::draft::Entry { set: store.entries().remove(0).id, index: Some(1) };
    let level = Level::parse("new", br#"["CCCC"]"#).unwrap();
    store.list_draft(&crate::level::LevelSet::of(level), Some(&entry));
    driver.win();
    driver.press("next");
    assert_eq!(driver.board(), ["CCCC"]);
}

fn challenge(file: &str, score: u32) -> Input {
    let level = Level::parse("sent", file.as_bytes()).unwrap();
    Input::Link(Share { level, score: Some(score) }.encode())
}

#[test]
fn a_challenge_stays_with_its_level_and_says_how_it_went() {
    for (score, verdict) in [(29, "You beat 29"), (30, "You tied"), (31, "You missed")] {
        let mut driver = Driver::new();
        driver.app.input(challenge(r#"["AABB"]"#, score));
        driver.press_all(&["pause", "leave"]);
        driver.wait(0.5);
        driver.press_all(&["levels", "level-0"]);
        assert!(shows(&mut driver, &format!("Score to beat: {score}")));
        driver.win();
        assert!(shows(&mut driver, verdict));
    }
}

#[test]
fn a_relaxed_game_is_not_set_against_a_score_made_on_the_clock() {
    let mut driver = with_setting("relaxed", r#"["XX"]"#);
    driver.app.input(challenge(r#"{"board": ["AABB"], "time_limit": 60}"#, 300));
    driver.win();
    assert!(shows(&mut driver, "Turn Relaxed off") && !shows(&mut driver, "missed"));
}

#[test]
fn each_ending_fits_in_every_language() {
    type Way = fn(&mut Driver);
    const TRAP: &str = r###"{"board": ["AA#DD", "#A.##", "##A##"], "border": false}"###;
    let lose = |driver: &mut Driver| {
        driver.open(TRAP);
        driver.wait(0.5);
        driver.click(&[(0, 1), (1, 1)]);
        driver.press("hint");
    };
    let ways: [Way; 6] = [
        |driver| {
            driver.open(r#"{"levels": [["AA"], ["BB"]]}"#);
            driver.win();
        },
        |driver| {
            driver.open(r#"{"board": ["AA"], "time_limit": 0.1}"#);
            driver.wait(1.0);
        },
        |driver| {
            driver.open(r#"{"board": ["AABB"], "marks": ["..b."], "fuse": 1}"#);
            driver.wait(0.5);
            driver.click(&[(0, 0), (0, 1)]);
        },
        |driver| {
            driver.press("marathon");
            driver.make_a_move();
            driver.press_all(&["pause", "restart", "cancel", "leave"]);
        },
        |driver| {
            driver.press_all(&["quick-options", "size-8x6", "start"]);
            driver.make_a_move();
            driver.press_all(&["pause", "leave"]);
        },
        lose,
    ];
    let mut misfits = Misfits::default();
    for (language, size) in
        checked_languages().into_iter().flat_map(|one| SMALL_SIZES.map(|size| (one, size)))
    {
        for way in ways {
            let mut driver = Driver::speaking(language, size);
            way(&mut driver);
            driver.wait(0.5);
            misfits.look(&mut driver);
        }
    }
    misfits.assert_none();
}

#[test]
fn each_campaign_level_fits_in_every_language() {
    let (mut driver, mut misfits, languages) =
        (Driver::new(), Misfits::default(), checked_languages());
    for stage in campaign::stages() {
        let mode = crate::game::Mode::Campaign(stage.id.to_owned());
        crate::app::screens::play::resume_or_start(&mode, &mut driver.app.cx);
        driver.wait(0.0);
        assert_eq!(driver.screen(), "play", "{} is dealt at once", stage.id);
        for size in SMALL_SIZES {
            driver.resize(size, 1.0);
            driver.wait(0.5);
            for &language in &languages {
                driver.app.cx.shell.language = language;
                misfits.look(&mut driver);
            }
        }
    }
    misfits.assert_none();
}

#[test]
fn classic_is_mahjong_on_a_plain_table_with_no_clock_and_no_combo() {
    let mut driver = Driver::new();
    driver.press("classic");
    let (board, debug) = (driver.board(), driver.state().debug);
    assert_eq!((board.len(), board[0].chars().count()), (6, 14));
    assert!(debug["time_left"].is_null() && debug["scenery"] == false);
    assert!(driver.pictures().contains("bamboo"));
    driver.win();
    assert_eq!(driver.state().debug["score"], 42 * 10);
    driver.press("next");
    assert_eq!((driver.screen(), driver.board().len()), ("play", 6));
    assert_ne!(driver.board(), board);
}

#[test]
fn classic_keeps_its_size_and_its_unfinished_game() {
    let storage = MemoryStorage::default();
    let mut driver = Driver::with(storage.clone());
    driver.press_all(&["classic", "pause", "options", "size-18x8", "start"]);
    let board = driver.make_a_move();
    driver.app.input(Input::Suspend);
    let mut driver = Driver::with(storage);
    driver.press("classic");
    assert_eq!(driver.board(), board);
    driver.make_a_move();
    driver.make_a_move();
    assert_eq!((board.len(), driver.state().debug["score"].as_u64()), (8, Some(30)));
}

#[test]
fn corner_numerals_go_on_suits_and_winds_only() {
    let faces = Faces::of_set(TileSet::Mahjong).with_numerals(true);
    let has_numeral = |kind: &usize| {
        matches!(faces.of(Kind::new(*kind)), Face::Mahjong { has_numeral: true, .. })
    };
    assert_eq!((0..36).filter(has_numeral).count(), 3 * 9 + 4);
}
