//! Finding a level in the list.

use super::driver::Driver;
use crate::platform::Input;

impl Driver {
    /// What a screen reader calls each of the player's `count` rows that is on show, in order.
    fn rows(&mut self, count: usize) -> Vec<String> {
        let controls = self.app.stack.view(&self.app.cx).controls.into_iter();
        let is_own = |id: &str| (0..count).any(|number| id == format!("level-{number}"));
        controls.filter(|control| is_own(&control.id)).map(|control| control.label).collect()
    }
}

/// The list of three, of which "apple" is won.
fn listing() -> Driver {
    let mut driver = Driver::playing(r#"{"name": "Level 10", "author": "婷婷", "board": ["AA"]}"#);
    driver.open(r#"{"name": "Level 2", "levels": [{"name": "Moon", "board": ["BB"]}, ["CC"]]}"#);
    driver.open(r#"{"name": "apple", "board": ["DD"]}"#);
    driver.win();
    driver.press_all(&["leave", "levels"]);
    driver
}

#[test]
fn the_list_is_sorted_by_date_by_name_or_by_what_is_left_to_win() {
    let mut driver = listing();
    driver.open(r#"{"name": "Zoo", "board": ["EE"]}"#);
    driver.press_all(&["pause", "leave", "levels"]);
    for order in [
        ["Zoo", "apple", "Level 2", "Level 10"],
        ["apple", "Level 2", "Level 10", "Zoo"],
        ["Zoo", "Level 2", "Level 10", "apple"],
    ] {
        assert_eq!(driver.rows(4), order);
        driver.press("sort");
    }
}

#[test]
fn a_search_finds_names_authors_and_the_levels_in_a_pack() {
    let mut driver = listing();
    let searches: [(_, &[&str]); 4] = [
        ("LEVEL", &["Level 2", "Level 10"]),
        ("婷 level", &["Level 10"]),
        ("pear", &[]),
        ("moon", &["Level 2"]),
    ];
    for (typed, found) in searches {
        driver.answer("search", typed);
        assert_eq!(driver.rows(3), found, "{typed}");
    }
    driver.press_all(&["remove-1", "accept", "clear-search"]);
    assert_eq!(driver.rows(2), ["apple", "Level 10"]);
}

#[test]
fn a_level_is_told_from_a_received_copy_and_from_a_received_deal_of_it() {
    let mut friend = Driver::playing(r#"{"name": "Gift", "rows": 2, "cols": 4}"#);
    friend.press_all(&["pause", "share"]);
    let deal = friend.world.borrow().clipboard.clone();
    friend.press_all(&["leave", "levels", "share-0"]);
    let level = friend.world.borrow().clipboard.clone();

    let mut driver = Driver::playing(r#"{"name": "Gift", "rows": 2, "cols": 6}"#);
    for link in [level, deal] {
        driver.app.input(Input::Paste(link));
        driver.wait(1.0);
    }
    driver.app.cx.go_home();
    driver.wait(1.0);
    driver.press("levels");
    assert_eq!(driver.rows(3), ["Gift, Their deal", "Gift, Received", "Gift"]);
}
