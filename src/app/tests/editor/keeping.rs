//! Opening levels, and keeping drafts.

use macroquad::math::vec2;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::super::driver::Driver;
use crate::game::campaign;
use crate::level::Level;
use crate::platform::Key;
use crate::store::{MemoryStorage, Storage};

const PACK: &str = r#"{"name": "Pack", "levels": [["AA.."], ["BB.."], ["C"]]}"#;

pub fn editor_on(storage: &MemoryStorage) -> Driver {
    let mut driver = Driver::with(storage.clone());
    driver.press("editor");
    driver
}

#[test]
fn opening_and_saving_any_level_loses_nothing() {
    let odd = r##"{"board": [["12", "a.b", "#"], ["#", "12", "a.b"]], "legend": {"wall": "x"},
        "name": "\u0007", "kinds": 1000, "time_limit": 0.25, "hints": 4294967295, "seed": 0}"##;
    let levels = campaign::stages().iter().map(|stage| stage.level.clone());
    let levels = levels.chain(campaign::examples().flat_map(|set| set.levels));
    // A word list has an editor of its own.
    let levels = levels.filter(|level| level.words.is_none());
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
fn a_damaged_draft_is_kept_aside_and_the_one_before_it_opens() {
    let fixture = include_str!("../../../../tests/data/stored/draft-1.json");
    let mut storage = MemoryStorage::default();
    storage.write("draft-0000000001-0", fixture).unwrap();
    storage.write("draft-0000000002-0", &fixture.replace("A?#.", "A?#")).unwrap();
    let mut driver = editor_on(&storage);
    assert_eq!(driver.board(), ["🍎?#.", "猫??猫"]);
    assert!(driver.message().contains("kept-1-draft-0000000002-0"));
}

#[test]
fn random_edits_are_stored_at_once_and_undo_and_redo_exactly() {
    let mut keys = vec![Key::Up, Key::Down, Key::Left, Key::Right, Key::Right, Key::Delete];
    keys.extend("1234556[]]ipfxddur     ".chars().map(Key::Char));
    let buttons = ["cols-less", "cols-more", "rows-less", "rows-more", "shift-up", "fix-deal"];
    for seed in 0..10 {
        let (storage, mut rng) = (MemoryStorage::default(), ChaCha8Rng::seed_from_u64(seed));
        let mut driver = Driver::with(storage.clone());
        // With a fuse the options need this height.
        driver.resize(vec2(1280.0, 900.0), 1.0);
        driver.edit(r#"["A??.", "猫#.猫", "..A."]"#);
        let look = |driver: &mut Driver| (driver.board(), driver.state().marks);
        let first = look(&mut driver);
        for _ in 0..12 {
            driver.press(buttons.choose(&mut rng).unwrap());
            (0..10).for_each(|_| driver.keys(&[*keys.choose(&mut rng).unwrap()]));
            assert_eq!(look(&mut editor_on(&storage)), look(&mut driver));
        }
        driver.type_keys(&"r".repeat(140));
        let last = look(&mut driver);
        for (key, board) in [("u", first), ("r", last)] {
            driver.type_keys(&key.repeat(140));
            assert_eq!(look(&mut driver), board);
        }
    }
}
