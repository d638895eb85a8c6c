//! A storage that fails, and carrying everything elsewhere.

mod records;

use std::cell::Cell;
use std::rc::Rc;

use super::driver::Driver;
use crate::level::{Level, LevelSet};
use crate::platform::{Input, OpenedFile, System};
use crate::store::{Backup, MemoryStorage, Settings, Storage, Store, ThemeChoice};

const LEVEL: &str = r#"{"board": ["AABBCCDD"], "name": "Row"}"#;

/// A storage whose room and permissions a test controls.
#[derive(Clone, Default)]
pub struct Disk {
    pub files: MemoryStorage,
    pub is_full: Rc<Cell<bool>>,
    is_unreadable: Rc<Cell<bool>>,
    listings: Rc<Cell<usize>>,
}

impl Disk {
    pub fn full() -> Self {
        Self { is_full: Rc::new(Cell::new(true)), ..Self::default() }
    }

    pub fn text(&self, key: &str) -> String {
        String::from_utf8(self.files.read(key).unwrap().unwrap_or_default()).unwrap()
    }

    fn count(&self, format: &str) -> usize {
        self.files.keys().iter().filter(|key| key.starts_with(format)).count()
    }

    fn contents(&self) -> Vec<(String, String)> {
        self.files.keys().into_iter().map(|key| (self.text(&key), key)).collect()
    }
}

impl Storage for Disk {
    fn keys(&self) -> Vec<String> {
        self.listings.set(self.listings.get() + 1);
        self.files.keys()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        if self.is_unreadable.get() { Err("EACCES".into()) } else { self.files.read(key) }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        if self.is_full.get() { Err("ENOSPC".into()) } else { self.files.write(key, text) }
    }

    fn rename(&mut self, key: &str, new_key: &str) -> Result<(), String> {
        if self.is_full.get() { Err("ENOSPC".into()) } else { self.files.rename(key, new_key) }
    }

    fn remove(&mut self, key: &str) {
        self.files.remove(key);
    }
}

fn shows_sign(driver: &mut Driver) -> bool {
    driver.state().debug["unsaved"] == true
}

fn win(driver: &mut Driver, level: &str) {
    driver.open(level);
    driver.win();
}

fn import(driver: &mut Driver, text: &str) {
    driver.press("import");
    driver.app.input(Input::File(OpenedFile::new("backup.json", Ok(text.into()))));
}

fn export(driver: &mut Driver) -> String {
    driver.press("export");
    driver.world.borrow_mut().saved_files.pop().unwrap().1
}

#[test]
fn a_sign_stays_on_every_screen_until_the_storage_takes_everything() {
    let disk = Disk::full();
    let mut driver = Driver::with(disk.clone());
    assert!(!shows_sign(&mut driver));
    driver.open(LEVEL);
    assert!(driver.message().contains("cannot be saved") && !driver.message().contains("ENOSPC"));
    driver.wait(6.0);
    driver.click(&[(0, 0), (0, 1)]);
    for id in ["pause", "leave", "editor", "back", "levels", "back", "continue"] {
        driver.press(id);
        assert!(driver.message().starts_with("Not saved"), "{id}: {}", driver.message());
    }
    disk.is_full.set(false);
    driver.wait(6.0);
    assert!(!shows_sign(&mut driver));
    assert_eq!((disk.count("game"), disk.count("levels")), (1, 1));
}

#[test]
fn a_win_in_a_full_store_is_written_on_leaving_beside_another_windows_win() {
    for leave in [
        |driver: &mut Driver| driver.press("leave"),
        |driver: &mut Driver| driver.app.input(Input::Suspend),
    ] {
        let disk = Disk::full();
        let mut first = Driver::with(disk.clone());
        win(&mut first, LEVEL);
        win(&mut Driver::with(disk.files.clone()), r#"["XX"]"#);
        disk.is_full.set(false);
        leave(&mut first);
        assert_eq!(disk.text("progress").matches("level/").count(), 2);
    }
}

#[test]
fn results_that_could_not_be_read_for_a_while_are_not_overwritten() {
    let disk = Disk::default();
    win(&mut Driver::with(disk.clone()), r#"["XX"]"#);
    let before = disk.text("progress");
    disk.is_unreadable.set(true);
    let mut driver = Driver::with(disk.clone());
    win(&mut driver, LEVEL);
    assert!(shows_sign(&mut driver) && disk.text("progress") == before);
    disk.is_unreadable.set(false);
    driver.wait(6.0);
    assert_eq!(disk.text("progress").matches("level/").count(), 2);
}

#[test]
fn unwritten_settings_change_only_what_was_changed() {
    let disk = Disk::default();
    let mut first = Driver::with(disk.clone());
    first.press_all(&["settings", "mute"]);
    disk.is_full.set(true);
    first.press("light");
    Driver::with(disk.files.clone()).press_all(&["settings", "mute", "open-pairs"]);
    disk.is_full.set(false);
    first.wait(6.0);
    let stored: Settings = Store::new(Box::new(disk)).get().unwrap();
    assert_eq!(
        (stored.theme, stored.muted, stored.show_open_pairs),
        (Some(ThemeChoice::Light), false, true)
    );
}

#[test]
fn an_earlier_draft_stays_until_the_later_one_is_written() {
    let disk = Disk::default();
    let mut driver = Driver::with(disk.clone());
    driver.press("editor");
    driver.click(&[(0, 0)]);
    let before = disk.contents();
    disk.is_full.set(true);
    driver.click(&[(0, 1), (0, 2)]);
    assert_eq!((disk.contents(), driver.app.cx.store.drafts().len()), (before, 1));
    disk.is_full.set(false);
    driver.wait(6.0);
    assert!(matches!(&disk.contents()[..], [(text, _)] if text.contains("???.")));
}

#[test]
fn a_switch_stores_what_was_pressed_whatever_another_window_did() {
    let disk = Disk::default();
    let mut windows = [(); 2].map(|()| Driver::with(disk.clone()));
    for id in ["settings", "mute", "relaxed", "reduced-motion"] {
        windows.iter_mut().for_each(|window| window.press(id));
        if id != "settings" {
            assert!(
                disk.text("settings")
                    .contains(&format!("{}\":true", id.replace('-', "_").replace("mute", "muted")))
            );
        }
    }
}

/// A backup with a result, two games, their levels and a draft.
fn backup() -> String {
    let mut driver = Driver::new();
    win(&mut driver, r#"["XX"]"#);
    for level in [r#"["EEFF"]"#, LEVEL] {
        driver.open(level);
        driver.click(&[(0, 0), (0, 1)]);
    }
    driver.press_all(&["pause", "leave", "editor"]);
    driver.click(&[(1, 2)]);
    driver.press_all(&["back", "settings", "light"]);
    export(&mut driver)
}

#[test]
fn everything_travels_in_a_file() {
    let (text, disk) = (backup(), Disk::default());
    let mut there = Driver::with(disk.clone());
    there.press("settings");
    import(&mut there, &text[..99]);
    assert!(there.message().contains("backup.json was not imported"), "{}", there.message());
    import(&mut there, &text);
    assert!(there.message().starts_with("Imported"));
    assert_eq!(["game", "levels", "draft"].map(|format| disk.count(format)), [2, 3, 1]);
    assert_eq!(export(&mut there), text);
    there.press_all(&["back", "continue"]);
    assert_eq!(there.board(), ["..BBCCDD"]);
}

#[test]
fn an_import_displaces_no_game_or_draft_and_adds_nothing_the_second_time() {
    let (text, disk) = (backup(), Disk::default());
    let mut driver = Driver::with(disk.clone());
    driver.open(r#"["YYZZ"]"#);
    driver.click(&[(0, 0), (0, 1)]);
    driver.press_all(&["pause", "leave", "editor"]);
    driver.click(&[(0, 0)]);
    driver.press_all(&["back", "settings"]);
    import(&mut driver, &text);
    let once = disk.contents();
    import(&mut driver, &text);
    assert_eq!((disk.contents(), disk.count("game"), disk.count("draft")), (once, 3, 2));
    driver.press_all(&["back", "editor"]);
    assert!(driver.board()[0].starts_with('?'));
    driver.press_all(&["back", "continue"]);
    assert_eq!(driver.board(), ["..ZZ"]);
}

#[test]
fn an_import_says_what_it_could_not_store_or_read() {
    let text = backup();
    let newer = text.replace(r#""format":"draft","version":"#, r#""format":"draft","version":9"#);
    for (disk, text, news) in
        [(Disk::full(), &text, "could not be stored"), (Disk::default(), &newer, "left out: 1")]
    {
        let mut driver = Driver::with(disk);
        driver.press("settings");
        import(&mut driver, text);
        let message = driver.message();
        assert!(message.contains(news) && !message.contains("Imported"), "{message}");
        assert_eq!(driver.app.cx.store.sets().len(), 3);
    }
}

#[test]
fn an_import_lists_the_storage_no_more_often_for_more_levels() {
    let listings = [2, 200].map(|count| {
        let level = |number| Level::parse(&format!("{number}"), br#"["AA"]"#).unwrap();
        let mut here = Store::new(Box::new(Disk::default()));
        here.add_sets((0..count).map(|number| LevelSet::of(level(number))).collect());
        let disk = Disk::default();
        let mut there = Store::new(Box::new(disk.clone()));
        there.import(&Backup::read("backup", here.export().files[0].as_bytes()).unwrap());
        assert_eq!((there.sets(), disk.count("levels")), (here.sets(), count));
        disk.listings.get()
    });
    assert_eq!(listings[0], listings[1]);
}

#[test]
fn a_browser_that_may_erase_progress_is_told_to_export_once_there_is_some() {
    for may_evict in [false, true] {
        let mut driver = Driver::on(System { may_evict, ..System::default() }, Disk::default());
        driver.press_all(&["levels", "back"]);
        assert_eq!(driver.message(), "");
        for (level, is_first) in [(LEVEL, true), (r#"["XX"]"#, false)] {
            win(&mut driver, level);
            driver.press("leave");
            assert_eq!(driver.message().contains("Export"), may_evict && is_first);
        }
    }
}
