//! What an author says to the player.

use serde_json::json;

use super::driver::Driver;
use super::screens::SMALL_SIZES;
use crate::level::MAX_MESSAGE_CHARS;
use crate::platform::Input;

#[test]
fn the_clock_waits_for_the_opening_message_which_is_not_shown_again() {
    let mut driver = Driver::new();
    driver.open(r#"{"board": ["AABB"], "time_limit": 5, "author": "Ann", "intro": "<b>Hi</b>"}"#);
    driver.wait(60.0);
    assert_eq!((driver.screen(), driver.message().as_str()), ("intro", "<b>Hi</b>\n— Ann"));
    assert_eq!(driver.state().board, None);
    driver.press("start");
    assert!(driver.number("time_left") > 4.0);
    driver.make_a_move();
    driver.press_all(&["pause", "leave", "continue"]);
    assert_ne!(driver.screen(), "intro");
}

#[test]
fn a_packs_messages_come_before_its_first_level_and_after_its_last() {
    let mut driver = Driver::new();
    driver.open(
        r#"{"intro": "Hello", "outro": "Goodbye", "levels": [
            {"board": ["AA"], "outro": "One down"}, {"board": ["BB"], "outro": "Two down"}]}"#,
    );
    assert_eq!(driver.message(), "Hello");
    for (onward, outro) in [("start", "One down"), ("next", "Two down\nGoodbye")] {
        driver.press(onward);
        driver.win();
        assert_eq!(driver.state().debug["outro"], outro);
        driver.wait(3.0);
    }
}

#[test]
fn the_longest_message_can_be_read_to_its_end_on_the_smallest_screen() {
    let long = "字".repeat(MAX_MESSAGE_CHARS - 1) + "终";
    for size in SMALL_SIZES {
        let mut driver = Driver::new();
        driver.resize(size, 1.0);
        driver.open(&json!({"board": ["AA"], "intro": long, "outro": long}).to_string());
        for onward in ["start", "leave"] {
            driver.wait(3.0);
            driver.app.input(Input::Wheel(-1000.0));
            let canvas = driver.app.frame().0;
            assert!(canvas.letters().contains('终'), "before {onward} at {size}");
            assert_eq!(canvas.letters_beyond(size.x), "");
            driver.press(onward);
            if driver.screen() == "play" {
                driver.win();
            }
        }
    }
}
