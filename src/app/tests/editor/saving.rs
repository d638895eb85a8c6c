//! Saving in "My levels" never replaces a level by surprise.

use super::super::driver::Driver;
use super::super::storage::Disk;
use super::keeping::editor_on;
use crate::game::level_key;
use crate::store::MemoryStorage;

const GIFT: &str = r#"{"name": "Gift", "board": ["AA"]}"#;
const PACK: &str = r#"{"name": "Pack", "levels": [["AA.."], ["BB.."]]}"#;

/// Each listed level's name and hints, the latest first.
fn listed(driver: &mut Driver) -> Vec<String> {
    let levels = driver.app.cx.store.sets().into_iter().flat_map(|set| set.levels);
    levels.map(|level| format!("{} {}", level.name, level.hints)).collect()
}

fn having_won(file: &str) -> Driver {
    let mut driver = Driver::playing(file);
    driver.win();
    driver.press_all(&["leave", "levels"]);
    driver
}

#[test]
fn saving_again_updates_the_entry() {
    let mut driver = Driver::editing(GIFT);
    driver.press_all(&["save", "hints-more", "save", "hints-more", "save"]);
    assert_eq!((driver.screen(), listed(&mut driver)), ("editor", vec!["Gift 5".into()]));
}

#[test]
fn saving_asks_first_after_a_restart_or_under_another_name() {
    for (restarts, name) in [(true, "Gift"), (false, "Other"), (true, "Other")] {
        let storage = MemoryStorage::default();
        let mut driver = editor_on(&storage);
        driver.open(GIFT);
        driver.press("save");
        if restarts {
            driver = editor_on(&storage);
        }
        driver.answer("name", name);
        driver.press_all(&["hints-more", "save"]);
        assert_eq!(
            (driver.screen(), listed(&mut driver)),
            ("editor-replace", vec!["Gift 3".into()])
        );
        driver.press("replace");
        assert_eq!(listed(&mut driver), [format!("{name} 4")]);
    }
}

#[test]
fn a_copy_is_a_new_entry_and_later_saves_go_to_it() {
    let ways: [&[&str]; 2] =
        [&["menu", "save-copy"], &["hints-less", "save", "keep-both", "hints-more"]];
    for way in ways {
        let mut driver = having_won(GIFT);
        driver.press("edit-0");
        driver.press_all(way);
        driver.press_all(&["hints-more", "save"]);
        assert_eq!(listed(&mut driver), ["Gift (2) 4", "Gift 3"]);
        driver.press_all(&["menu", "save-copy"]);
        assert_eq!(listed(&mut driver), ["Gift (3) 4", "Gift (2) 4", "Gift 3"]);
    }
}

#[test]
fn saving_a_level_equal_to_a_listed_one_gives_no_right_to_replace_it() {
    let mut from_list = having_won(GIFT);
    from_list.press("edit-0");
    let mut from_file = having_won(GIFT);
    from_file.press("back");
    from_file.edit(GIFT);
    for mut driver in [from_list, from_file] {
        driver.press_all(&["save", "hints-more", "save"]);
        assert_eq!(
            (driver.screen(), listed(&mut driver)),
            ("editor-replace", vec!["Gift 3".into()])
        );
    }
}

#[test]
fn a_renamed_level_keeps_its_stars_and_a_redrawn_one_does_not() {
    for (edits, stars) in [(&[][..], Some(3)), (&["cols-more"], None)] {
        let mut driver = having_won(GIFT);
        driver.press("edit-0");
        driver.answer("name", "Present");
        driver.press_all(edits);
        driver.press_all(&["save", "replace", "back"]);
        let entry = driver.app.cx.store.entries().remove(0);
        let key = level_key(&entry.id, 0, &entry.set.levels[0]);
        assert_eq!(driver.app.cx.store.progress().record(&key).map(|record| record.stars), stars);
    }
}

#[test]
fn a_level_that_cannot_be_dealt_is_not_listed() {
    let mut driver = Driver::editing(r#"{"board": ["?#?"], "border": false}"#);
    driver.finding();
    for way in [&["save"][..], &["menu", "save-copy"]] {
        driver.press_all(way);
        assert!(driver.message().contains("not ready") && listed(&mut driver).is_empty());
    }
}

#[test]
fn a_level_of_a_pack_is_saved_in_its_place_and_the_pack_is_still_found() {
    let mut driver = having_won(PACK);
    let id = driver.app.cx.store.entries().remove(0).id;
    driver.press_all(&["level-0", "edit-1", "wall"]);
    for (col, way) in [(3, &["save", "replace"][..]), (2, &["save"])] {
        driver.click(&[(0, col)]);
        driver.press_all(way);
    }
    driver.press_all(&["back", "level-1"]);
    assert_eq!(driver.board(), ["BB##"]);
    let (sets, found) = (driver.app.cx.store.sets(), driver.app.cx.store.entry(&id));
    assert_eq!((sets[0].name.as_str(), sets[0].levels.len()), ("Pack", 2));
    assert_eq!(sets, [found.unwrap().set]);
}

#[test]
fn a_level_is_called_saved_only_once_the_storage_has_taken_it() {
    let disk = Disk::full();
    let mut driver = Driver::with(disk.clone());
    driver.edit(GIFT);
    driver.press_all(&["hints-more", "save", "save"]);
    assert!(driver.message().contains("could not be stored"));
    driver.press_all(&["menu", "new", "cancel"]);
    disk.is_full.set(false);
    driver.wait(6.0);
    driver.press_all(&["menu", "new"]);
    assert_eq!(driver.screen(), "editor");
    assert_eq!(listed(&mut Driver::with(disk)), ["Gift 4"]);
}

#[test]
fn save_does_not_wait_for_the_checks() {
    let levels = vec![serde_json::json!({"rows": 40, "cols": 40, "shift": "down"}); 30];
    let mut driver = Driver::new();
    driver.press("editor");
    driver.open(&serde_json::json!({"name": "Slow", "levels": levels}).to_string());
    driver.press("save");
    assert!(driver.state().debug["levels"].to_string().contains("Checking"));
    assert_eq!(driver.app.cx.store.sets().len(), 1);
}

#[test]
fn the_question_before_discarding_offers_to_save() {
    for (is_listed, way) in [(false, &["save"][..]), (true, &["save", "replace"])] {
        let mut driver = if is_listed { having_won(GIFT) } else { Driver::editing(GIFT) };
        if is_listed {
            driver.press("edit-0");
        }
        driver.press_all(&["hints-more", "menu", "new"]);
        driver.press_all(way);
        assert_eq!(listed(&mut driver), ["Gift 4"]);
        assert!(driver.board().concat().chars().all(|cell| cell == '.'));
    }
}
