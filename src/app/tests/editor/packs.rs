//! Making a pack: its levels, its world and its messages.

use super::super::driver::Driver;
use super::keeping::editor_on;
use crate::gui::Wake;
use crate::level::MAX_MESSAGE_CHARS;
use crate::platform::{Input, Key};
use crate::store::MemoryStorage;

const PACK: &str = r#"{"name": "Pack", "levels": [
    {"name": "One", "board": ["AABB"]}, {"name": "Two", "board": ["AB", "BA"], "border": false}]}"#;

impl Driver {
    fn editing_pack(pack: &str) -> Self {
        let mut driver = Self::new();
        driver.press("editor");
        driver.open(pack);
        driver
    }

    /// Each level's name and status, once all are known.
    fn statuses(&mut self) -> Vec<String> {
        while self.wait(0.0) == Wake::Now {}
        serde_json::from_value(self.state().debug["levels"].clone()).unwrap()
    }

    fn level_names(&mut self) -> Vec<String> {
        self.statuses().iter().map(|line| line.split(':').next().unwrap().to_owned()).collect()
    }

    fn write(&mut self, id: &str, text: &str) {
        self.press(id);
        self.keys(&[Key::Command('a')]);
        self.app.input(Input::Paste(text.into()));
        self.press("accept");
    }
}

#[test]
fn levels_are_added_copied_moved_and_removed_and_each_step_is_undone() {
    let mut driver = Driver::editing_pack(PACK);
    let steps: [(&[&str], &[&str]); 5] = [
        (&["copy-0"], &["One", "One (2)", "Two"]),
        (&["up-2"], &["One", "Two", "One (2)"]),
        (&["remove-0", "accept"], &["Two", "One (2)"]),
        (&["add-level", "back"], &["Two", "One (2)", "Level 3"]),
        (&["add-existing", "stage-0"], &["Two", "One (2)", "Level 3", "Side by Side"]),
    ];
    for (buttons, names) in steps {
        driver.press_all(buttons);
        assert_eq!(driver.level_names(), names);
    }
    for (_, names) in steps.iter().rev() {
        assert_eq!(driver.level_names(), *names);
        driver.press("undo");
    }
    assert_eq!(driver.level_names(), ["One", "Two"]);
}

#[test]
fn each_level_shows_its_status_and_one_that_is_wrong_is_named() {
    let mut driver = Driver::editing_pack(PACK);
    assert_eq!(driver.statuses(), ["One: Can be won · Easy", "Two: Cannot be won"]);
    driver.press("share");
    assert_eq!(driver.screen(), "confirm");
    driver.press_all(&["cancel", "level-0", "wall"]);
    driver.click(&[(0, 0)]);
    driver.press_all(&["pack", "share"]);
    let why = "The pack is not ready. Level 1, \"One\": A tile has no partner.";
    assert_eq!((driver.screen(), driver.message().as_str()), ("editor-pack", why));
}

#[test]
fn a_world_is_chosen_for_every_level_or_for_one() {
    let mut driver = Driver::editing_pack(PACK);
    driver.press_all(&["world", "world-tides", "level-1", "world", "world-orchard"]);
    assert_eq!(driver.state().debug["world"], "orchard");
    let pack: serde_json::Value = serde_json::from_str(&driver.saved_text()).unwrap();
    assert_eq!([0, 1].map(|index| &pack["levels"][index]["theme"]), ["tides", "orchard"]);
}

#[test]
fn a_pack_with_its_messages_outlasts_a_restart_and_reaches_a_friend() {
    let storage = MemoryStorage::default();
    let mut author = editor_on(&storage);
    author.click(&[(0, 0), (0, 1)]);
    author.write("intro", "Warm up.");
    author.press_all(&["pack", "copy-0"]);
    author.answer("pack-name", "婷婷的生日");
    author.answer("pack-author", "Nguyễn");
    author.write("pack-intro", "生日快乐！\n🎂");
    author.write("pack-outro", "The end.");
    let mut author = editor_on(&storage);
    author.press_all(&["pack", "share"]);
    author.wait(1.0);

    let mut friend = Driver::new();
    friend.app.input(Input::Paste(author.world.borrow().clipboard.clone()));
    assert_eq!(friend.message(), "生日快乐！\n🎂\n— Nguyễn\nWarm up.\n— Nguyễn");
    for onward in ["start", "next", "start"] {
        friend.press(onward);
        if friend.screen() == "play" {
            friend.win();
        }
    }
    assert_eq!(friend.state().debug["outro"], "The end.\n— Nguyễn");
    assert_eq!(friend.app.cx.store.sets()[0].name, "婷婷的生日");
}

#[test]
fn back_keeps_a_message_and_only_cancel_drops_it() {
    let mut driver = Driver::editing_pack(PACK);
    driver.press("pack-intro");
    driver.app.input(Input::Paste("Kept".into()));
    driver.app.input(Input::Back);
    driver.press("pack-outro");
    driver.app.input(Input::Paste("Dropped".into()));
    driver.press("cancel");
    let saved = driver.saved_text();
    assert!(saved.contains("Kept") && !saved.contains("Dropped"), "{saved}");
}

#[test]
fn a_message_that_is_too_long_is_handed_back_uncut() {
    let (mut driver, long) = (Driver::editing_pack(PACK), "字".repeat(MAX_MESSAGE_CHARS + 1));
    driver.write("pack-intro", &long);
    assert_eq!((driver.screen(), &driver.state().debug["text"]), ("prompt", &long.into()));
    driver.keys(&[Key::Backspace]);
    driver.press("accept");
    assert_eq!(driver.saved_text().matches('字').count(), MAX_MESSAGE_CHARS);
}

#[test]
fn an_unfinished_game_follows_its_level_through_a_new_name_and_a_new_place() {
    let alone = r#"{"name": "One", "board": ["AABB"]}"#;
    let ways: [(_, &[&str], &[&str], &[&str]); 2] = [
        (alone, &[], &[], &["back", "level-0"]),
        (PACK, &["level-0"], &["pack", "down-0"], &["back", "level-0", "level-1"]),
    ];
    for (file, to_board, moving, to_play) in ways {
        let mut driver = Driver::playing(file);
        let left = driver.make_a_move();
        driver.press_all(&["pause", "leave", "levels", "edit-0"]);
        driver.press_all(to_board);
        driver.answer("name", "Renamed");
        driver.press_all(moving);
        driver.press_all(&["save", "replace"]);
        driver.press_all(to_play);
        if driver.screen() == "paused" {
            driver.press("resume");
        }
        assert_eq!(driver.board(), left);
        assert!(driver.title().contains("Renamed"));
        driver.win();
        assert!(driver.app.cx.store.latest_game().is_none(), "a game is left behind");
    }
}

#[test]
fn the_packs_pictures_change_what_its_levels_share_and_leave_each_its_own() {
    let level = |pictures| serde_json::json!({"board": ["????"], "pictures": pictures});
    let levels = [level("🎂🎈"), level("🎁🎈🥳")];
    let mut driver = Driver::editing_pack(&serde_json::json!({"levels": levels}).to_string());
    driver.press("pictures");
    driver.wait(0.1);
    driver.press_all(&["remove-🎈", "pick-😀", "done"]);
    let set =
        crate::level::load("pack", driver.saved_text().as_bytes()).unwrap().into_set().unwrap();
    let listed = set.levels.iter().map(|level| level.pictures.all().map(ToString::to_string));
    assert_eq!(listed.map(Iterator::collect).collect::<Vec<String>>(), ["🎂😀", "🎁🥳😀"]);
}
