//! Files, packs, folders and links, good and bad.

use super::driver::Driver;
use crate::level::{Cover, LevelSet};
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
fn a_shared_deal_is_the_same_board() {
    let mut driver = Driver::playing(r#"{"rows": 8, "cols": 18, "shift": "down", "kinds": 20}"#);
    let deal = driver.board();
    driver.press("pause");
    driver.press("share");
    let link = driver.world.borrow().clipboard.clone();
    assert!(link.len() <= 600, "{}", link.len());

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
    let name = format!("<b>{{text}}\u{1b}[2J\u{202e}{}", "名".repeat(450));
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

fn file(name: &str, text: &str) -> OpenedFile {
    OpenedFile::new(name, Ok(text.into()))
}

fn backup_of(level: &str) -> String {
    Driver::playing(level).app.cx.store.export().files.remove(0)
}

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n";

#[test]
fn a_first_level_that_cannot_be_dealt_does_not_refuse_its_pack() {
    let mut driver =
        Driver::playing(r#"{"levels": [{"board": ["?#?"], "border": false}, ["BB"]]}"#);
    assert!(driver.board() == ["BB"] && driver.message().contains("deal"), "{}", driver.message());
}

#[test]
fn a_later_levels_warning_is_shown() {
    let mut driver = Driver::playing(r#"{"levels": [["AA"], {"board": ["BB"], "shfit": 1}]}"#);
    assert!(driver.message().contains("shfit"));
}

#[test]
fn every_bad_level_and_every_warning_can_be_read() {
    let bad_and_doubtful = |number| format!(r#"["A"], {{"board": ["BB"], "key{number}": 1}},"#);
    let levels = (0..6).map(bad_and_doubtful).collect::<Vec<_>>().concat();
    let pack = format!(r#"{{"levels": [{levels} ["CC"]]}}"#);
    let mut playing = Driver::playing(&pack);
    assert!(playing.message().contains("Left out: 6. Warnings: 6."), "{}", playing.message());
    for id in ["pause", "leave", "levels", "report"] {
        playing.press(id);
    }
    let mut editing = Driver::new();
    editing.press("editor");
    editing.open(&pack);
    for mut driver in [playing, editing] {
        assert_eq!(driver.screen(), "file-report");
        assert!((1..=12).all(|number| driver.message().contains(&format!("level {number} of 13"))));
    }
}

#[test]
fn files_dropped_together_all_arrive() {
    let mut driver = Driver::new();
    let files = [
        file("a.json", r#"["AA"]"#),
        file("backup.json", &backup_of(r#"["XX"]"#)),
        file("b.csv", "B,B"),
        file("bad.json", "{"),
        file("grid.map", MAP),
        file("c.json", r#"{"levels": [["CC"], ["DD"]]}"#),
    ];
    driver.app.input(Input::Files(files.into()));
    assert!(driver.message().contains("bad.json"));
    driver.press("accept");
    assert_eq!(driver.screen(), "lab");
    let names: Vec<_> = driver.app.cx.store.sets().into_iter().map(|set| set.name).collect();
    assert_eq!(names, ["level", "a", "b", "c"]);
}

#[test]
fn a_file_opens_where_it_belongs_wherever_it_is_given() {
    let backup = backup_of(r#"["XX"]"#);
    for way_in in [&["open"][..], &["editor"], &["editor", "menu", "open"], &["lab"], &["settings"]]
    {
        for (text, screen) in [(MAP, "lab"), (&backup, "confirm")] {
            let mut driver = Driver::new();
            way_in.iter().for_each(|id| driver.press(id));
            driver.open(text);
            assert_eq!(
                (driver.screen(), driver.app.cx.store.sets().len()),
                (screen, 0),
                "{way_in:?}"
            );
        }
    }
    for (text, screen) in [(r#"["AA"]"#, "play"), (MAP, "lab"), (&backup, "settings")] {
        let mut driver = Driver::new();
        ["settings", "import"].iter().for_each(|id| driver.press(id));
        driver.open(text);
        assert_eq!(driver.screen(), screen);
    }
}

#[test]
fn a_dropped_backup_is_imported_only_on_a_yes() {
    let (backup, mut driver) = (backup_of(r#"["XX"]"#), Driver::new());
    driver.press("levels");
    for (answer, is_listed) in [("cancel", false), ("accept", true)] {
        driver.open(&backup);
        driver.press(answer);
        assert_eq!(driver.state().buttons.contains_key("remove-0"), is_listed);
    }
}

#[test]
fn pasted_cells_are_played() {
    let mut driver = Driver::new();
    driver.app.input(Input::Paste("hello".into()));
    assert!(driver.screen() == "menu" && driver.message().contains("link"), "{}", driver.message());
    driver.app.input(Input::Paste("A\t\tA\r\nB\t#\tB\r\n".into()));
    assert_eq!(driver.board(), ["A.A", "B#B"]);
}

#[test]
fn a_long_list_builds_no_more_rows_than_a_short_one_and_all_can_be_reached() {
    let ways: [&[&str]; 2] = [&["levels", "level-0"], &["editor", "menu", "open"]];
    for (way, last) in ways.into_iter().zip(["level", "mine"]) {
        let controls = [200, 2000].map(|count| {
            let mut driver = Driver::new();
            let level = crate::level::Level::parse("row", br#"["AA"]"#).unwrap();
            driver.app.cx.store.add_set(&LevelSet {
                name: "Long".into(),
                cover: Cover::default(),
                levels: vec![level; count],
            });
            way.iter().for_each(|id| driver.press(id));
            let controls = driver.app.stack.view(&driver.app.cx).controls;
            assert!(controls.iter().any(|control| control.id == format!("{last}-{}", count - 1)));
            let mut reached = std::collections::BTreeSet::new();
            for _ in 0..200 {
                driver.keys(&[Key::Tab]);
                reached.insert(driver.state().debug["focus"].to_string());
            }
            assert!((0..60).all(|number| reached.contains(&format!("\"{last}-{number}\""))));
            controls.len()
        });
        assert!(controls[0] == controls[1] && controls[0] < 150, "{controls:?}");
    }
}
