//! A reload returns to where the player was, unless the file has changed.

use serde_json::json;

use super::driver::Driver;
use crate::level::{Level, Share};
use crate::platform::{Input, OpenedFile, System};
use crate::store::MemoryStorage;

const PACK: &str = r#"{"levels": [["AA"], ["BBCCDD"], ["EE"]]}"#;

/// A browser tab, whose address delivers the same link or file at every load.
struct BrowserTab {
    driver: Driver,
    storage: MemoryStorage,
    address: Address,
}

#[derive(Clone, Copy)]
enum Address {
    Plain,
    Link(&'static str),
    File(&'static str),
}

impl BrowserTab {
    fn visit(address: Address, storage: &MemoryStorage) -> Self {
        let mut tab = Self { driver: Driver::new(), storage: storage.clone(), address };
        tab.load(None);
        tab
    }

    fn reload(&mut self) -> &mut Driver {
        self.driver.app.input(Input::Suspend);
        let bookmark = self.driver.world.borrow().bookmark.clone();
        self.load(Some(bookmark));
        &mut self.driver
    }

    fn load(&mut self, bookmark: Option<String>) {
        self.driver = Driver::on(System { bookmark, ..System::default() }, self.storage.clone());
        match self.address {
            Address::Plain => {}
            Address::Link(level) => {
                let level = Level::parse("gift", level.as_bytes()).unwrap();
                self.driver.app.input(Input::Link(Share { level, score: None }.encode()));
            }
            Address::File(text) => {
                let file = OpenedFile::new("pack.json", Ok(text.into()));
                self.driver.app.input(Input::File(OpenedFile { is_from_address: true, ..file }));
            }
        }
        self.driver.wait(0.0);
    }
}

/// The board of the game on screen, which may have come back paused.
fn board_in_play(driver: &mut Driver) -> Vec<String> {
    if driver.screen() == "paused" {
        driver.press("resume");
    }
    assert_eq!(driver.screen(), "play");
    driver.board()
}

#[test]
fn a_game_from_a_link_or_a_file_comes_back_as_it_stood() {
    const DEALT: &str = r#"{"rows": 4, "cols": 6}"#;
    for address in [Address::Link(DEALT), Address::File(DEALT)] {
        let mut tab = BrowserTab::visit(address, &MemoryStorage::default());
        for _ in 0..3 {
            let board = tab.driver.board();
            assert_eq!(board_in_play(tab.reload()), board);
            let pair = tab.driver.solution()[0];
            tab.driver.play(pair);
        }
    }
}

#[test]
fn a_pack_comes_back_on_the_level_reached_unless_its_file_has_changed() {
    let mut tab = BrowserTab::visit(Address::File(PACK), &MemoryStorage::default());
    tab.driver.win();
    tab.driver.press("next");
    assert_eq!(board_in_play(tab.reload()), ["BBCCDD"]);
    tab.driver.click(&[(0, 0), (0, 1)]);
    assert_eq!(board_in_play(tab.reload()), ["..CCDD"]);
    tab.address = Address::File(r#"{"levels": [["XX"], ["YY"]]}"#);
    assert_eq!(board_in_play(tab.reload()), ["XX"]);
}

#[test]
fn the_address_does_not_take_over_the_screen_that_the_player_went_on_to() {
    let ways: [(&[&str], &str); 8] = [
        (&[], "menu"),
        (&["editor"], "editor"),
        (&["editor", "menu", "open"], "editor"),
        (&["settings"], "settings"),
        (&["campaign"], "campaign"),
        (&["lab"], "lab"),
        (&["levels"], "levels"),
        (&["levels", "open-link"], "levels"),
    ];
    for address in [Address::Link(r#"["AABB"]"#), Address::File(PACK)] {
        for (way, screen) in ways {
            let mut tab = BrowserTab::visit(address, &MemoryStorage::default());
            for id in ["pause", "leave"].iter().chain(way) {
                tab.driver.press(id);
            }
            assert_eq!([tab.reload().screen(), tab.reload().screen()], [screen; 2]);
        }
    }
}

#[test]
fn a_packs_list_comes_back_over_my_levels() {
    let mut tab = BrowserTab::visit(Address::File(PACK), &MemoryStorage::default());
    for id in ["pause", "leave", "levels", "level-0"] {
        tab.driver.press(id);
    }
    assert_eq!(tab.reload().screen(), "set");
    tab.driver.press("back");
    assert_eq!(tab.driver.screen(), "levels");
}

#[test]
fn a_removed_level_comes_back_with_a_fresh_visit_and_not_with_a_reload() {
    let (link, storage) = (Address::Link(r#"["AABB"]"#), MemoryStorage::default());
    let mut tab = BrowserTab::visit(link, &storage);
    for id in ["pause", "leave", "levels", "remove-0", "accept"] {
        tab.driver.press(id);
    }
    assert_eq!(tab.reload().app.cx.store.sets(), []);
    assert_eq!(BrowserTab::visit(Address::Plain, &storage).driver.screen(), "menu");
    assert_eq!(BrowserTab::visit(link, &storage).driver.board(), ["AABB"]);
}

#[test]
fn a_refused_file_is_refused_again() {
    let mut tab = BrowserTab::visit(Address::File(r#"["A"]"#), &MemoryStorage::default());
    assert!(tab.reload().message().contains("pack.json"));
}

#[test]
fn each_tab_comes_back_to_its_own_draft() {
    let storage = MemoryStorage::default();
    let mut tabs = [(); 2].map(|()| BrowserTab::visit(Address::Plain, &storage));
    for tab in &mut tabs {
        tab.driver.press("editor");
    }
    for (col, tab) in tabs.iter_mut().enumerate() {
        tab.driver.click(&[(0, col)]);
    }
    assert_eq!(tabs.map(|mut tab| tab.reload().board()[0].find('?')), [Some(0), Some(1)]);
}

#[test]
fn a_half_entered_pair_comes_back_and_changes_the_pair_that_it_was_opened_on() {
    let mut tab = BrowserTab::visit(Address::Plain, &MemoryStorage::default());
    tab.driver.press_all(&["make", "word-lists", "new-list", "add-pair"]);
    tab.driver.answer("type-1", "dog");
    assert_eq!(tab.reload().state().debug["pair"], json!(["dog", ""]));
    assert_eq!(tab.reload().state().debug["pair"], json!(["dog", ""]));
    tab.driver.answer("type-2", "Hund");
    tab.driver.wait(0.6);
    tab.driver.press("accept");
    assert_eq!(tab.reload().screen(), "word-list");

    tab.driver.app.input(Input::Paste("cat = Katze".into()));
    tab.driver.press("pair-1");
    tab.driver.answer("type-2", "Kater");
    tab.reload().press("accept");
    assert_eq!(tab.driver.saved_list(), json!([["dog", "Hund"], ["cat", "Kater"]]));
}
