//! Files, packs, folders and links, good and bad.

use super::driver::Driver;
use crate::platform::{Input, Key, OpenedFile};

#[test]
fn a_bad_file_shows_its_message_and_the_game_stays() {
    let mut driver = Driver::playing(r#"["AABB"]"#);
    driver.click(&[(0, 0), (0, 1)]);
    let huge = " ".repeat(2 << 20);
    let files = [
        ("{\n\"board\": [", "line 2"),
        ("<!doctype html><html>", "HTML"),
        (&huge, "1 MiB"),
        (r#"{"board": ["?#?"], "border": false}"#, "deal"),
    ];
    for (text, cause) in files {
        driver.wait(1.0);
        driver.open(text);
        assert!(
            driver.message().contains(cause) && driver.message().contains("level.json"),
            "{}",
            driver.message()
        );
        assert_eq!((driver.screen(), driver.board()), ("play", vec!["..BB".into()]));
    }
}

#[test]
fn a_mended_file_takes_down_the_message_of_the_broken_one() {
    let mut driver = Driver::new();
    driver.open(r#"["AAA"]"#);
    assert!(driver.state().message.is_some());
    driver.open(r#"["AAAA"]"#);
    assert_eq!((driver.screen(), driver.state().message), ("play", None));
}

#[test]
fn a_warning_shows_over_the_level_it_is_about() {
    let mut driver = Driver::playing(r#"{"board": ["AA"], "shfit": "down"}"#);
    assert!(driver.message().contains("shfit"));
}

#[test]
fn a_pack_is_played_in_order_and_a_bad_level_hides_none() {
    let mut driver = Driver::playing(r#"{"levels": [["AA"], ["A"], ["BB", "CC"]]}"#);
    assert!(driver.message().contains("level.json"));
    driver.win();
    driver.press("next");
    assert_eq!(driver.board(), ["BB", "CC"]);
}

#[test]
fn a_folder_opens_as_a_set() {
    let mut driver = Driver::new();
    driver.app.input(Input::Folder { name: "mine".into(), files: Vec::new() });
    assert!(driver.message().contains("mine") && driver.screen() == "menu");
    let files = [("a.json", "oops"), ("b.json", r#"["BB"]"#)]
        .map(|(name, text)| OpenedFile::new(name, Ok(text.into())));
    driver.app.input(Input::Folder { name: "mine".into(), files: files.into() });
    assert!(driver.message().contains("a.json"));
    driver.press("level-0");
    assert_eq!(driver.board(), ["BB"]);
}

#[test]
fn an_opened_level_is_listed_once_and_removed_only_on_a_yes() {
    let mut driver = Driver::playing(r#"["AA"]"#);
    driver.open(r#"["AA"]"#);
    driver.win();
    driver.press("leave");
    driver.press("levels");
    for (answer, left) in [("cancel", 1), ("accept", 0)] {
        driver.press("remove-0");
        driver.press(answer);
        assert_eq!(driver.app.cx.store.sets().len(), left);
    }
}

#[test]
fn levels_that_differ_in_any_key_are_both_listed() {
    let mut driver = Driver::playing(r#"["XX"]"#);
    for key in ["author", "hints", "shuffles", "seed", "time_bonus", "time_limit", "name"] {
        driver.open(&format!(r#"{{"board": ["AA"], "{key}": "7"}}"#));
    }
    driver.open(r#"["AA"]"#);
    assert_eq!(driver.app.cx.store.sets().len(), 9);
}

#[test]
fn a_shared_deal_is_the_same_board_with_the_score_to_beat() {
    let mut driver = Driver::playing(r#"{"rows": 8, "cols": 18, "shift": "down", "kinds": 20}"#);
    let deal = driver.board();
    driver.win();
    driver.press("share");
    let link = driver.world.borrow().clipboard.clone();
    assert!(link.len() <= 600, "{}", link.len());
    let score = lianliankan::internal::level::Share::decode(&link).unwrap().score;
    assert_eq!(score, Some(driver.number("score") as u32));

    let mut friend = Driver::new();
    friend.app.input(Input::Paste(link[..link.len() - 9].into()));
    assert!(friend.screen() == "menu" && friend.state().message.is_some());
    friend.press("levels");
    friend.press("open-link");
    friend.app.input(Input::Paste(link));
    friend.keys(&[Key::Enter]);
    assert_eq!(friend.board(), deal);
}

#[test]
fn a_hostile_name_is_only_text() {
    let name = format!("<b>{{text}}\u{1b}[2J\u{202e}{}", "名".repeat(10_000));
    let mut driver = Driver::playing(
        &serde_json::json!({"name": name, "author": name, "board": ["AABB"]}).to_string(),
    );
    let announced = driver.world.borrow().announced.clone();
    assert!(announced.starts_with("<b>{text} [2J ") && announced.chars().count() < 300);
    driver.click(&[(0, 0), (0, 1)]);
    for button in ["pause", "leave", "levels", "remove-0"] {
        driver.press(button);
        driver.wait(0.0);
    }
    assert_eq!(driver.app.cx.store.sets()[0].levels[0].name, name);
}
