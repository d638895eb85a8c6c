//! Every screen, in each language and at each size.

use std::collections::BTreeSet;

use macroquad::math::{Vec2, vec2};
use serde_json::Value;

use super::driver::{DESKTOP, Driver, PHONE};
use super::languages::{Misfits, checked_languages};
use crate::gui::Wake;
use crate::gui::widgets::Role;
use crate::platform::{Input, Key};
use crate::store::HostedClass;
use crate::text::Language;

/// Each screen's name, and the buttons that lead to it from the menu.
pub const TOUR: &[(&str, &[&str])] = &[
    ("menu", &[]),
    ("menu", &["make"]),
    ("menu", &["more"]),
    ("quick", &["quick-options", "shifts"]),
    ("campaign", &["campaign"]),
    ("quick", &["quick-options"]),
    ("classic", &["classic-options"]),
    ("play", &["classic"]),
    ("paused", &["classic", "pause"]),
    ("daily", &["daily"]),
    ("daily", &["daily", "earlier"]),
    ("statistics", &["statistics"]),
    ("rewards", &["rewards"]),
    ("ladder", &["race", "ladder"]),
    ("rule", &["help", "rule-lock"]),
    ("storage", &["quick", "pause", "settings", "storage"]),
    ("play", &["play"]),
    ("settings", &["settings"]),
    ("languages", &["settings", "language"]),
    ("help", &["help"]),
    ("licences", &["help", "licences"]),
    ("licence", &["help", "licences", "licence-2"]),
    ("levels", &["levels"]),
    ("prompt", &["levels", "open-link"]),
    ("word-lists", &["make", "word-lists"]),
    ("word-list", &["make", "word-lists", "new-list"]),
    ("word-list", &["make", "word-lists", "edit-2"]),
    ("word-pair", &["make", "word-lists", "new-list", "add-pair"]),
    ("word-pair", &["make", "word-lists", "edit-2", "pair-0"]),
    ("emoji", &["make", "word-lists", "new-list", "add-pair", "emoji-1"]),
    ("play", &["make", "word-lists", "list-1"]),
    ("editor", &["editor"]),
    ("editor", &["levels", "edit-2"]),
    ("editor-palette", &["editor", "picture"]),
    ("pictures", &["editor", "picture", "more-pictures"]),
    ("pictures", &["editor", "pack", "pictures", "group-letters", "pick-A"]),
    ("editor-marks", &["editor", "marks"]),
    ("editor-menu", &["editor", "menu"]),
    ("editor-keys", &["editor", "menu", "keys"]),
    ("editor-open", &["editor", "menu", "open"]),
    ("editor-pack", &["editor", "pack"]),
    ("editor-pack", &["levels", "edit-0"]),
    ("editor-world", &["editor", "pack", "world"]),
    ("prompt", &["editor", "pack", "pack-intro"]),
    ("share", &["levels", "share-1"]),
    ("lab", &["lab"]),
    ("lab", &["lab", "tab-route"]),
    ("lab", &["lab", "tab-crowd"]),
    ("lab", &["lab", "tab-maze", "run"]),
    ("lab-keys", &["lab", "keys"]),
    ("play", &["campaign", "level-1"]),
    ("play", &["quick-options", "size-8x6", "untimed", "start"]),
    ("race", &["race"]),
    ("countdown", &["race", "rivals-5", "start"]),
    ("countdown", &["race", "two-players"]),
    ("online", &["race", "online"]),
    ("prompt", &["race", "online", "join-room"]),
    ("report", &["race", "online", "report"]),
    ("lobby", &["race", "online", "open-room"]),
    ("lobby", &["race", "online", "open-room", "rivals-more"]),
    ("lobby", &["race", "online", "open-room", "only-watch"]),
    ("lobby", &["race", "online", "open-room", "time-more", "time-more", "time-more"]),
    ("share", &["race", "online", "open-room", "share"]),
    ("room-level", &["race", "online", "open-room", "own-level"]),
    ("countdown", &["race", "online", "open-room", "rivals-more", "start"]),
    ("paused", &["race", "start", "pause"]),
    ("paused", &["daily", "start", "pause"]),
];

const PAIRS: &str = r#"{"board": ["AABB"], "time_limit": 5}"#;
const LETTERS: &str = r#"{"board": ["AA"], "author": "Ann", "intro": "Hello!", "outro": "Bye."}"#;
const FAREWELL: &str = r#"{"board": ["AA"], "author": "Ann", "outro": "Well done!"}"#;
const WORDS: &str = r#"{"board": ["AABB"], "pairs": [["cat", "猫"], ["dog", "狗"]]}"#;
const BOMB: &str = r#"{"board": ["AABB"], "marks": ["..b."], "fuse": 1}"#;
/// Once the first pair has gone, the rest are crossed.
const CROSSED: &str = r#"{"board": ["AB#C", "BA#C"], "border": false}"#;

/// A screen that only play leads to: its name, a level, the cells to click, the seconds to wait,
/// and the buttons to press.
type Detour = (&'static str, &'static str, &'static [(usize, usize)], f64, &'static [&'static str]);

const DETOURS: &[Detour] = &[
    ("board-preview", "0,1,1,0\n9,9,1,1", &[], 0.0, &[]),
    ("word-preview", "Word,Meaning\ncat,feline\ndog,canine", &[], 0.0, &[]),
    ("word-preview", "cat,,feline\ndog,n,\nox,n,bovine\nsow,v,", &[], 0.0, &["side-2-column-3"]),
    ("won", PAIRS, &[(0, 0), (0, 1), (0, 2), (0, 3)], 1.0, &[]),
    ("replay", PAIRS, &[(0, 0), (0, 1), (0, 2), (0, 3)], 1.0, &["watch"]),
    ("won", WORDS, &[(0, 0), (0, 3), (0, 0), (0, 1), (0, 2), (0, 3)], 1.0, &[]),
    ("intro", LETTERS, &[], 0.0, &[]),
    ("won", FAREWELL, &[(0, 0), (0, 1)], 1.0, &[]),
    ("lost", PAIRS, &[], 6.0, &[]),
    ("solution", PAIRS, &[], 6.0, &["show-me"]),
    ("stuck", CROSSED, &[(0, 3), (1, 3)], 1.0, &[]),
    ("lost", BOMB, &[(0, 0), (0, 1)], 1.0, &[]),
    ("confirm", PAIRS, &[(0, 0), (0, 1)], 0.0, &["pause", "restart"]),
    ("x-ray", CROSSED, &[], 0.0, &["pause", "x-ray"]),
    ("x-ray", CROSSED, &[(0, 0), (1, 1)], 0.0, &["why"]),
];

/// A small phone, upright and on its side.
pub const SMALL_SIZES: [Vec2; 2] = [vec2(320.0, 568.0), vec2(740.0, 340.0)];
const SIZES: [Vec2; 4] = [DESKTOP, PHONE, SMALL_SIZES[0], SMALL_SIZES[1]];

/// The results of a class, without which there is no way to their screen.
pub fn class() -> HostedClass {
    let stored = include_str!("../../../tests/data/stored/class-1.json");
    serde_json::from_value(serde_json::from_str::<Value>(stored).unwrap()["data"].take()).unwrap()
}

fn visit_all(check: impl FnMut(&mut Driver, &str)) {
    visit_all_in(Language::English, check);
}

fn visit_all_in(language: Language, mut check: impl FnMut(&mut Driver, &str)) {
    let tour = TOUR.iter().map(|(name, buttons)| (*name, "", &[][..], 0.0, *buttons));
    for (name, level, cells, seconds, buttons) in tour.chain(DETOURS.iter().copied()) {
        for size in SIZES {
            let mut driver = Driver::speaking(language, size);
            driver.app.cx.store.keep_class(&class());
            if !level.is_empty() {
                driver.open(level);
                driver.click(cells);
                driver.wait(seconds);
            }
            for id in buttons {
                // One button may stand where the last did, and this is no double tap.
                driver.wait(0.5);
                driver.press(id);
            }
            let place = format!("{name} by {buttons:?} in {} at {size}", language.tag());
            assert_eq!(driver.screen(), name, "{place}");
            check(&mut driver, &place);
        }
    }
}

#[test]
fn every_screen_fits_in_every_language() {
    let mut misfits = Misfits::default();
    for language in checked_languages() {
        let mut visits = 0;
        visit_all_in(language, |driver, _| {
            misfits.look_through(driver);
            // To save time, the other languages have large text at one size of each screen, in turn.
            if language == Language::English
                || visits % SIZES.len() == visits / SIZES.len() % SIZES.len()
            {
                driver.app.cx.change_settings(|settings| settings.large_text = true);
                driver.app.input(Input::Wheel(1000.0));
                misfits.look_through(driver);
            }
            visits += 1;
        });
    }
    misfits.assert_none();
}

#[test]
fn every_control_has_a_name_suits_a_finger_and_is_reached_by_tab() {
    visit_all(|driver, place| {
        let controls = driver.app.stack.view(&driver.app.cx).controls;
        let ids: BTreeSet<_> = controls.iter().map(|control| &control.id).collect();
        assert_eq!(ids.len(), controls.len(), "an id is used twice: {place}");
        let mut reached = BTreeSet::new();
        // A long list has controls only for the rows near the view, so Tab may find more.
        loop {
            driver.keys(&[Key::Tab]);
            if !reached.insert(driver.state().debug["focus"].as_str().unwrap().to_owned()) {
                break;
            }
        }
        for control in controls.iter().filter(|control| control.role != Role::Area) {
            let id = &control.id;
            assert!(
                control.rect.size().min_element() >= 40.0,
                "{id} is {:?}: {place}",
                control.rect
            );
            assert!(!control.label.is_empty() && !control.label.contains('{'), "{id}: {place}");
            assert!(!control.is_enabled || reached.contains(id), "{id}: {place}");
        }
    });
}

#[test]
fn a_still_screen_with_no_clock_or_music_asks_for_no_frames() {
    visit_all(|driver, place| {
        driver.app.cx.change_settings(|settings| settings.music = 0);
        let has_clock = driver.screen() == "countdown"
            || driver.screen() == "play" && !driver.state().debug["time_left"].is_null();
        let wake = driver.wait(12.0);
        assert!(if has_clock { wake != Wake::Now } else { wake == Wake::Never }, "{place}");
    });
}

#[test]
fn a_screen_reader_hears_the_focus_and_what_a_switch_did() {
    let mut driver = Driver::new();
    driver.keys(&[Key::Tab, Key::Enter]);
    assert!(driver.world.borrow().announced.starts_with("1, Side by Side"));
    driver.keys(&[Key::Escape]);
    driver.press("settings");
    while driver.state().debug["focus"] != "open-pairs" {
        driver.keys(&[Key::Tab]);
    }
    assert!(driver.world.borrow().announced.ends_with(", off"));
    driver.keys(&[Key::Enter]);
    assert!(driver.world.borrow().announced.ends_with(", on"));
}
