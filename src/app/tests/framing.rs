//! How a board lies in the window: its scale, rotation and zoom.

use macroquad::math::{Vec2, vec2};

use super::driver::{DESKTOP, Driver, PHONE};
use crate::board::Pos;
use crate::platform::{Phase, Pointer};

#[test]
fn clicks_and_links_meet_their_tiles_at_any_scale() {
    let sizes = [DESKTOP, PHONE, vec2(844.0, 390.0), vec2(200.0, 150.0), vec2(3000.0, 2000.0)];
    for (size, density) in sizes.into_iter().zip([1.25, 3.0, 2.625, 1.0, 1.5]) {
        let mut driver = Driver::playing(r#"{"rows": 4, "cols": 12, "shift": "in-x"}"#);
        driver.resize(size, density);
        let centres = driver.state().centres.unwrap();
        assert!(centres.iter().flatten().all(|at| Vec2::from(*at).cmplt(size).all()));
        driver.win();
        assert_eq!(driver.state().centres.unwrap(), centres);
    }
}

#[test]
fn a_wide_board_is_rotated_on_a_phone_with_tiles_a_finger_can_hit() {
    let mut driver = Driver::playing(r#"{"rows": 8, "cols": 12}"#);
    driver.resize(PHONE, 3.0);
    let step = Vec2::from(driver.centre(1, 0)) - Vec2::from(driver.centre(0, 0));
    assert!(step.x <= -44.0 && step.y.abs() < 0.01, "{step}");
}

/// The step on screen from one column to the next, in a row that holds tiles.
fn column_step(driver: &mut Driver) -> Vec2 {
    Vec2::from(driver.centre(1, 7)) - Vec2::from(driver.centre(1, 6))
}

#[test]
fn a_shape_is_rotated_for_larger_tiles_and_can_be_turned_upright() {
    let rows =
        ["..................", ".....??????..??...", ".....?????????.?..", ".................."];
    let mut driver = Driver::playing(&serde_json::json!(rows).to_string());
    driver.resize(PHONE, 1.0);
    assert!(column_step(&mut driver).y >= 44.0);
    driver.make_a_move();
    driver.press("turn");
    assert!(column_step(&mut driver).x >= 30.0, "the margins take no room");
    let centres = driver.state().centres.unwrap();
    assert_eq!((centres.len(), centres[0].len()), (4, 18));
    assert!(centres[1].is_sorted_by(|a, b| 0.0 < a[0] && a[0] < b[0] && b[0] < PHONE.x));
    driver.make_a_move();
    driver.press("turn");
    driver.win();
}

#[test]
fn a_margin_that_tiles_slide_into_is_shown() {
    for shift in crate::board::Shift::ALL.map(crate::board::Shift::name) {
        let rows = ["........", "..????..", "..????..", "........", "........"];
        Driver::playing(&serde_json::json!({"board": rows, "shift": shift}).to_string()).win();
    }
}

#[test]
fn a_pinch_zooms_a_large_board_and_picks_nothing() {
    let mut driver = Driver::playing(r#"{"rows": 20, "cols": 20}"#);
    driver.resize(PHONE, 1.0);
    let [one, two] = [1, 2].map(Pointer::Finger);
    driver.point(one, Phase::Down, [180.0, 400.0]);
    driver.point(two, Phase::Down, [220.0, 400.0]);
    driver.point(two, Phase::Move, [300.0, 400.0]);
    driver.point(one, Phase::Up, [180.0, 400.0]);
    driver.point(two, Phase::Up, [300.0, 400.0]);
    assert!(driver.centre(0, 1)[0] - driver.centre(0, 0)[0] > 40.0);
    assert_eq!(driver.state().selected, None);
    driver.pointer = one;
    driver.click(&[(10, 10)]);
    assert_eq!(driver.state().selected, Some(Pos::new(10, 10)));
}
