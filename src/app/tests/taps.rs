//! Taps that come too soon, flicks, and the browser's Back.

use super::driver::{Driver, PHONE};
use crate::gui::Wake;
use crate::platform::{Input, Key, Phase, Pointer};

const FINGER: Pointer = Pointer::Finger(1);

fn on_a_phone() -> Driver {
    let mut driver = Driver::new();
    driver.resize(PHONE, 1.0);
    driver.pointer = FINGER;
    driver
}

#[test]
fn the_second_half_of_a_double_tap_presses_nothing_on_the_next_screen() {
    let mut driver = on_a_phone();
    driver.press("marathon");
    driver.keys(&[Key::Escape]);
    driver.wait(1.0);
    let leave = driver.state().buttons["leave"];
    driver.click_at(leave);
    let view = driver.app.stack.view(&driver.app.cx);
    let mut nearby = [0.0, 10.0, -10.0].into_iter().map(|off| [leave[0] + off, leave[1] + off]);
    let again = nearby.find(|at| view.control_at((*at).into()).is_some()).expect("a mode is there");
    driver.wait(0.15);
    driver.click_at(again);
    assert_eq!(driver.screen(), "menu");
    driver.wait(0.6);
    driver.click_at(again);
    assert_ne!(driver.screen(), "menu");
}

#[test]
fn a_card_takes_no_tap_or_key_until_it_can_be_seen() {
    for reduces_motion in [false, true] {
        let mut driver = Driver::new();
        driver.app.cx.change_settings(|settings| settings.reduced_motion = Some(reduces_motion));
        driver.open(r#"{"board": ["AA"], "time_limit": 1}"#);
        driver.wait(1.05);
        assert_eq!((driver.screen(), driver.state().buttons.len()), ("lost", 0));
        driver.keys(&[Key::Enter]);
        for y in (200..600).step_by(20) {
            driver.click_at([640.0, y as f32]);
        }
        assert_eq!(driver.screen(), "lost");
        driver.wait(0.6);
        driver.keys(&[Key::Enter]);
        assert_eq!(driver.screen(), "play");
    }
}

/// Drags the campaign's map up by 150 in 0.06 s, and lets go after `rest` seconds.
fn flick(rest: f64) -> Driver {
    let mut driver = on_a_phone();
    driver.press("campaign");
    driver.wait(1.0);
    driver.point(FINGER, Phase::Down, [200.0, 600.0]);
    for y in [550.0, 500.0, 450.0] {
        driver.wait(0.02);
        driver.point(FINGER, Phase::Move, [200.0, y]);
    }
    driver.wait(rest);
    driver.point(FINGER, Phase::Up, [200.0, 450.0]);
    driver
}

fn top_of_list(driver: &mut Driver) -> f32 {
    driver.app.stack.view(&driver.app.cx).control("level-1").unwrap().rect.y
}

#[test]
fn a_flicked_list_glides_on_and_comes_to_rest() {
    let mut driver = flick(0.0);
    let released = top_of_list(&mut driver);
    assert_eq!(driver.wait(3.0), Wake::Never);
    assert!(released - top_of_list(&mut driver) > 300.0);

    let mut driver = flick(0.3);
    let released = top_of_list(&mut driver);
    driver.wait(3.0);
    assert!((released - top_of_list(&mut driver)).abs() < 1.0, "the finger had stopped");
}

#[test]
fn a_tap_stops_a_gliding_list_and_opens_nothing() {
    let mut driver = flick(0.0);
    driver.wait(0.6);
    let (_, level) =
        driver.state().buttons.into_iter().find(|(id, _)| id.starts_with("level-")).unwrap();
    driver.click_at(level);
    assert_eq!((driver.screen(), driver.wait(0.1)), ("campaign", Wake::Never));
}

#[test]
fn back_leads_from_every_screen_to_the_menu() {
    for (name, buttons) in super::screens::TOUR {
        let mut driver = Driver::new();
        driver.app.cx.store.keep_class(&super::screens::class());
        for id in *buttons {
            driver.press(id);
        }
        for _ in 0..=buttons.len() {
            driver.app.input(Input::Back);
        }
        assert_eq!(driver.screen(), "menu", "from {name}");
        assert!(!driver.app.stack.can_go_back());
    }
}
