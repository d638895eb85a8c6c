//! Opening, saving, and losing nothing.

use lianliankan::Level;
use lianliankan::internal::game::campaign;
use lianliankan::internal::store::{MemoryStorage, Storage, Store};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::super::driver::Driver;
use super::super::storage::Disk;
use crate::platform::Key;

const PACK: &str = r#"{"name": "Pack", "levels": [["AA.."], ["BB.."], ["C"]]}"#;

fn editor_on(storage: &MemoryStorage) -> Driver {
    let mut driver = Driver::with(storage.clone());
    driver.press("editor");
    driver
}

fn listed(driver: &mut Driver) -> Vec<(String, u32)> {
    let levels = driver.app.cx.store.sets().into_iter().flat_map(|set| set.levels);
    levels.map(|level| (level.name, level.hints)).collect()
}

#[test]
fn opening_and_saving_any_level_loses_nothing() {
    let odd = r##"{"board": [["12", "a.b", "#"], ["#", "12", "a.b"]], "legend": {"wall": "x"},
        "name": "\u0007", "kinds": 1000, "time_limit": 0.25, "hints": 4294967295, "seed": 0}"##;
    let levels = campaign::stages().iter().map(|stage| stage.level.clone());
    let levels = levels.chain(campaign::examples().flat_map(|set| set.levels));
    let storage = MemoryStorage::default();
    for level in levels.chain([Level::parse("odd", odd.as_bytes()).unwrap()]) {
        editor_on(&storage).open(&level.to_json());
        assert_eq!(editor_on(&storage).saved_file(), level);
    }
}

#[test]
fn a_campaign_level_and_a_level_of_a_pack_can_be_opened() {
    let mut driver = Driver::new();
    driver.press_all(&["editor", "menu", "open", "stage-11"]);
    assert_eq!(driver.saved_file(), campaign::stages()[11].level);
    driver.press_all(&["menu", "open"]);
    driver.open(PACK);
    assert!(driver.message().contains("level 3 of 3"));
    driver.press("level-1");
    assert_eq!(driver.board(), ["BB.."]);
    driver.open("{");
    assert!(driver.message().contains("level.json") && driver.board() == ["BB.."]);
}

#[test]
fn an_invalid_draft_survives_a_crash_and_is_replaced_only_on_a_yes() {
    let storage = MemoryStorage::default();
    let mut first = editor_on(&storage);
    first.click(&[(1, 2)]);
    let mut second = editor_on(&storage);
    assert_eq!(second.board()[1], "..?.........");
    second.open(r#"["AA"]"#);
    second.press_all(&["cancel", "menu", "new", "cancel", "back", "levels", "edit-0", "cancel"]);
    assert_eq!(second.board(), first.board());
    second.open(r#"["AA"]"#);
    second.press("accept");
    assert_eq!(editor_on(&storage).board(), ["AA"]);
    assert_eq!(storage.keys().len(), 1);
}

#[test]
fn two_windows_keep_both_drafts() {
    let storage = MemoryStorage::default();
    editor_on(&storage).open(r#"["AA.."]"#);
    let [mut one, mut other] = [editor_on(&storage), editor_on(&storage)];
    one.click(&[(0, 2)]);
    other.click(&[(0, 3)]);
    let mut later = editor_on(&storage);
    assert_eq!(later.board(), ["AA.?"]);
    for board in ["AA?.", "AA.?"] {
        later.press_all(&["menu", "open", "draft-0"]);
        assert_eq!(later.board(), [board]);
    }
}

#[test]
fn a_version_1_draft_opens_whole_and_a_damaged_one_is_kept_aside() {
    let fixture = include_str!("../../../../tests/data/stored/draft-1.json");
    let mut storage = MemoryStorage::default();
    storage.write("draft-0000000001-0", fixture).unwrap();
    let (_, draft) = Store::new(Box::new(storage.clone())).drafts().remove(0);
    let stored: serde_json::Value = serde_json::from_str(fixture).unwrap();
    assert_eq!(serde_json::to_value(draft).unwrap(), stored["data"]);

    storage.write("draft-0000000002-0", &fixture.replace("A?#.", "A?#")).unwrap();
    let mut driver = editor_on(&storage);
    assert_eq!(driver.board(), ["🍎?#.", "猫??猫"]);
    assert!(driver.message().contains("kept-1-draft-0000000002-0"));
}

#[test]
fn saving_again_updates_the_entry_even_after_a_restart() {
    let storage = MemoryStorage::default();
    let mut driver = editor_on(&storage);
    driver.press_all(&["mirror", "picture", "kind-9"]);
    driver.click(&[(0, 0)]);
    driver.press_all(&["save", "hints-more", "save"]);
    let mut driver = editor_on(&storage);
    driver.answer("name", "Second");
    driver.keys(&[Key::Command('s')]);
    assert_eq!(listed(&mut driver), [("Second".into(), 4)]);
    driver.press_all(&["back", "levels", "remove-0", "accept"]);
    assert_eq!(listed(&mut driver), []);
}

#[test]
fn a_listed_level_is_replaced_only_when_asked() {
    let mut driver = Driver::playing(r#"{"name": "Gift", "board": ["AA"]}"#);
    driver.press_all(&["pause", "leave", "levels", "edit-0", "hints-less", "save", "close"]);
    assert_eq!(listed(&mut driver), [("Gift".into(), 3)]);
    driver.press_all(&["save", "keep-both"]);
    assert_eq!(listed(&mut driver), [("Gift".into(), 2), ("Gift".into(), 3)]);
    driver.press_all(&["back", "edit-1", "hints-more", "save", "replace"]);
    assert_eq!(listed(&mut driver), [("Gift".into(), 4), ("Gift".into(), 2)]);
}

#[test]
fn a_level_of_a_set_is_saved_in_its_place() {
    let mut driver = Driver::playing(PACK);
    driver.press_all(&["pause", "leave", "levels", "level-0", "edit-1", "wall"]);
    driver.click(&[(0, 3)]);
    driver.press_all(&["save", "replace", "back", "level-1"]);
    assert_eq!(driver.board(), ["BB.#"]);
    let sets = driver.app.cx.store.sets();
    assert_eq!((sets.len(), sets[0].name.as_str(), sets[0].levels.len()), (1, "Pack", 2));
}

#[test]
fn a_level_that_a_full_store_refuses_is_not_called_saved() {
    let mut driver = Driver::with(Disk::full());
    driver.edit(r#"["AA"]"#);
    driver.press_all(&["hints-more", "save", "save"]);
    assert!(driver.message().contains("could not be stored"));
    assert_eq!(listed(&mut driver), [("level".into(), 4)]);
    driver.press_all(&["menu", "new"]);
    assert_eq!(driver.screen(), "confirm");
}

#[test]
fn random_edits_are_stored_at_once_and_undo_and_redo_exactly() {
    let mut keys = vec![Key::Up, Key::Down, Key::Left, Key::Right, Key::Right, Key::Delete];
    keys.extend("1234[]]ifxddur    ".chars().map(Key::Char));
    let buttons = ["cols-less", "cols-more", "rows-less", "rows-more", "shift-up", "fix-deal"];
    for seed in 0..10 {
        let (storage, mut rng) = (MemoryStorage::default(), ChaCha8Rng::seed_from_u64(seed));
        let mut driver = Driver::with(storage.clone());
        driver.edit(r#"["A??.", "猫#.猫", "..A."]"#);
        let first = driver.board();
        for _ in 0..12 {
            driver.press(buttons.choose(&mut rng).unwrap());
            (0..10).for_each(|_| driver.keys(&[*keys.choose(&mut rng).unwrap()]));
            assert_eq!(editor_on(&storage).board(), driver.board());
        }
        driver.type_keys(&"r".repeat(140));
        let last = driver.board();
        for (key, board) in [("u", first), ("r", last)] {
            driver.type_keys(&key.repeat(140));
            assert_eq!(driver.board(), board);
        }
    }
}
