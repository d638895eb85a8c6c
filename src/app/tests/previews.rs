//! Files that are shown as they were read, before they are played.

use serde_json::json;

use super::driver::Driver;
use crate::platform::{Input, Key, OpenedFile, System};
use crate::store::MemoryStorage;

const ART: &str = "⬜🟥🟥🟥\n🟦⬜⬜⬜";
const TABLE: &str = "Word\tSound\tMeaning\ncat\tkæt\t猫\ndog\tdɒɡ\t\nox\tɒks\t牛";

fn pasting(text: &str) -> Driver {
    let mut driver = Driver::new();
    driver.app.input(Input::Paste(text.into()));
    driver
}

fn faces(driver: &mut Driver) -> Vec<String> {
    let mut faces: Vec<_> = driver.state().faces.unwrap().concat();
    faces.retain(|face| !face.is_empty());
    faces.sort();
    faces
}

fn can_play(driver: &mut Driver) -> bool {
    driver.app.stack.view(&driver.app.cx).control("play").is_some_and(|play| play.is_enabled)
}

#[test]
fn a_symbols_role_is_changed_by_a_tap() {
    let mut driver = pasting(ART);
    assert_eq!(driver.state().debug["roles"], json!({"⬜": "tile", "🟥": "tile", "🟦": "tile"}));
    let status = driver.state().debug["status"].to_string();
    assert!(
        status.contains("odd") && !status.contains("legend") && !can_play(&mut driver),
        "{status}"
    );
    assert_eq!(driver.board(), ["ABBB", "CAAA"]);
    driver.press_all(&["symbol-0-gap", "symbol-1-random", "symbol-2-random", "play"]);
    assert_eq!((driver.screen(), driver.state().message), ("play", None));
    assert_eq!(driver.board(), [".AAA", "A..."]);
    assert_eq!(driver.app.cx.store.sets()[0].levels[0].shape.dealt_count(), 4);
}

#[test]
fn a_preview_that_is_left_keeps_the_game_and_stores_nothing() {
    for text in [ART, TABLE] {
        let mut driver = Driver::playing(r#"["AABB"]"#);
        driver.click(&[(0, 0), (0, 1)]);
        driver.app.input(Input::Paste(text.into()));
        assert!(driver.screen().ends_with("-preview"));
        driver.keys(&[Key::Escape]);
        driver.press("resume");
        assert_eq!((driver.board(), driver.app.cx.store.sets().len()), (vec!["..BB".into()], 1));
    }
}

#[test]
fn the_editor_asks_too_and_can_swap_gaps_and_tiles() {
    let mut driver = Driver::new();
    driver.press("editor");
    driver.app.input(Input::Paste(ART.into()));
    driver.press_all(&["symbol-0-gap", "symbol-1-random", "symbol-2-wall", "symbol-2-random"]);
    driver.press("accept");
    assert_eq!((driver.screen(), driver.board()), ("editor", vec![".???".into(), "?...".into()]));
    driver.press_all(&["menu", "swap-gaps"]);
    assert_eq!(driver.board(), ["?...", ".???"]);
    driver.press("undo");
    assert_eq!(driver.board(), [".???", "?..."]);
}

#[test]
fn a_pasted_list_is_one_tap_from_its_first_board() {
    for text in ["Word,Meaning\ncat,猫\ndog,狗", "cat,猫;dog,狗"] {
        let mut driver = pasting(text);
        assert_eq!(driver.state().debug["pairs"], json!([["cat", "猫"], ["dog", "狗"]]));
        driver.press("play");
        assert_eq!((driver.screen(), driver.state().message), ("play", None));
        assert_eq!(faces(&mut driver), ["cat", "dog", "狗", "猫"]);
    }
}

#[test]
fn a_table_is_chosen_from_mended_and_saved() {
    let mut driver = pasting(TABLE);
    driver.press("side-2-column-3");
    assert!(
        !can_play(&mut driver) && driver.state().debug["status"].to_string().contains("line 3")
    );
    driver.answer("mend", "狗");
    driver.answer("row-2-side-1", "kitten");
    driver.answer("name", "Pets");
    driver.press_all(&["row-4-toggle", "skip-first", "save", "save"]);
    let pairs = json!([["Word", "Meaning"], ["kitten", "猫"], ["dog", "狗"]]);
    assert_eq!(driver.state().debug["pairs"], pairs);
    driver.press("share");
    assert_eq!(driver.screen(), "share");
    driver.keys(&[Key::Escape]);
    driver.press("play");
    assert_eq!(faces(&mut driver), ["Meaning", "Word", "dog", "kitten", "狗", "猫"]);
    let [saved] = &driver.app.cx.store.sets()[..] else { panic!("one list is saved") };
    assert_eq!(saved.name, "Pets");
}

#[test]
fn a_side_that_cannot_be_drawn_is_reported() {
    let mut driver = pasting("cat,māo\nox,\u{13000}\u{13001}");
    driver.wait(1.0);
    assert!(driver.state().debug["undrawable"].as_str().unwrap().contains('\u{13000}'));
    driver.answer("mend", "бык");
    driver.wait(1.0);
    assert!(driver.state().debug["undrawable"].is_null());
}

#[test]
fn a_list_that_an_address_names_starts_at_once_unless_it_needs_a_choice() {
    for (text, screen) in [("cat,猫\ndog,狗", "play"), (TABLE, "word-preview")] {
        let mut driver = Driver::new();
        let file =
            OpenedFile { is_from_address: true, ..OpenedFile::new("a.csv", Ok(text.into())) };
        driver.app.input(Input::File(file));
        assert_eq!(driver.screen(), screen);
    }
}

#[test]
fn a_pasted_list_is_named_after_its_words_and_its_mends_are_not_lost_unasked() {
    let mut driver = pasting("cat\t猫\ndog\t狗\nox\t牛\nhen\t鸡");
    driver.press("row-4-toggle");
    let bookmark = Some(driver.world.borrow().bookmark.clone());
    let mut driver = Driver::on(System { bookmark, ..System::default() }, MemoryStorage::default());
    assert_eq!(driver.state().debug["pairs"], json!([["cat", "猫"], ["dog", "狗"], ["ox", "牛"]]));
    driver.app.input(Input::Back);
    driver.press("save");
    assert_eq!(driver.screen(), "menu");
    assert_eq!(driver.app.cx.store.sets()[0].name, "cat, dog, ox…");
}
