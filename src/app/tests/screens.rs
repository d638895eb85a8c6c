//! Every screen, in each language and at each size.

use std::collections::BTreeSet;

use lianliankan::internal::text::Language;
use macroquad::math::vec2;

use super::driver::{DESKTOP, Driver, PHONE};
use crate::gui::Wake;
use crate::gui::art::fonts::Glyph;
use crate::gui::widgets::Role;
use crate::platform::Key;

/// Each screen's name, and the buttons that lead to it from the menu.
pub const TOUR: &[(&str, &[&str])] = &[
    ("menu", &[]),
    ("campaign", &["campaign"]),
    ("quick", &["quick"]),
    ("settings", &["settings"]),
    ("help", &["help"]),
    ("licences", &["help", "licences"]),
    ("licence", &["help", "licences", "licence-2"]),
    ("levels", &["levels"]),
    ("prompt", &["levels", "open-link"]),
    ("editor", &["editor"]),
    ("editor", &["levels", "edit-1"]),
    ("editor-palette", &["editor", "picture"]),
    ("editor-menu", &["editor", "menu"]),
    ("editor-keys", &["editor", "menu", "keys"]),
    ("editor-open", &["editor", "menu", "open"]),
    ("lab", &["lab"]),
    ("lab", &["lab", "tab-route"]),
    ("lab", &["lab", "tab-crowd"]),
    ("lab", &["lab", "tab-maze", "run"]),
    ("play", &["campaign", "level-1"]),
    ("play", &["quick", "size-8x6", "untimed", "start"]),
    ("paused", &["daily", "pause"]),
];

fn visit_all(check: impl Fn(&mut Driver, &str)) {
    for language in Language::ALL {
        for size in [DESKTOP, PHONE, vec2(844.0, 390.0)] {
            for (name, buttons) in TOUR {
                let mut driver = Driver::new();
                driver.resize(size, 1.0);
                driver.app.cx.change_settings(|settings| settings.language = Some(language));
                buttons.iter().for_each(|id| driver.press(id));
                assert_eq!(driver.screen(), *name);
                check(&mut driver, &format!("{buttons:?} in {language:?} at {size}"));
            }
        }
    }
}

#[test]
fn every_control_has_a_name_suits_a_finger_and_is_reached_by_tab() {
    visit_all(|driver, place| {
        let controls = driver.app.stack.view(&driver.app.cx).controls;
        let ids: BTreeSet<_> = controls.iter().map(|control| &control.id).collect();
        assert_eq!(ids.len(), controls.len(), "an id is used twice: {place}");
        let mut reached = BTreeSet::new();
        for _ in &controls {
            driver.keys(&[Key::Tab]);
            reached.insert(driver.state().debug["focus"].as_str().unwrap().to_owned());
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
fn a_still_screen_with_no_clock_asks_for_no_frames() {
    visit_all(|driver, place| {
        let has_clock = driver.screen() == "play" && !driver.state().debug["time_left"].is_null();
        let wake = driver.wait(12.0);
        assert!(if has_clock { wake != Wake::Now } else { wake == Wake::Never }, "{place}");
    });
}

#[test]
fn both_languages_have_every_text_with_the_same_blanks() {
    let outline = |language: Language| -> Vec<_> {
        let blanks = |text: &'static String| -> BTreeSet<_> {
            text.split('{')
                .skip(1)
                .filter_map(|rest| Some(rest.split_once('}')?.0))
                .filter(|name| name.chars().all(|c| c.is_ascii_lowercase() || c == '_'))
                .collect()
        };
        language.catalogue().iter().map(|(key, text)| (key, blanks(text))).collect()
    };
    let (english, chinese) = (outline(Language::English), outline(Language::Chinese));
    assert_eq!(english.len(), chinese.len());
    english.iter().zip(&chinese).for_each(|(a, b)| assert_eq!(a, b));
}

#[test]
fn a_screen_reader_hears_the_focus_and_what_a_switch_did() {
    let mut driver = Driver::new();
    driver.keys(&[Key::Enter]);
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

#[test]
fn no_glyph_is_missing() {
    let missing = |text: &str| -> String {
        text.chars().filter(|c| !c.is_control() && Glyph::find(*c, true).is_none()).collect()
    };
    for text in Language::ALL.into_iter().flat_map(|language| language.catalogue().values()) {
        assert_eq!(missing(text), "", "{text}");
    }
    assert_eq!(missing("连连看←↑→↓×·… 我的猫喜欢吃饺子，《熊猫乐园》！Ünïcödé"), "");
}
