//! Combos, celebrations and shared results.

use super::driver::Driver;
use super::modes::shows;
use crate::app::screens::play::resume_or_start;
use crate::game::race::Ghost;
use crate::game::{Mode, Outcome, campaign};
use crate::gui::Wake;
use crate::store::{Progress, Record};

fn letters(driver: &mut Driver) -> String {
    driver.app.stack.view(&driver.app.cx).canvas.letters()
}

#[test]
fn a_combo_keeps_counting_past_its_multiplier_and_then_the_screen_rests() {
    let mut driver = Driver::playing(&format!(r#"["{}"]"#, "A".repeat(16)));
    // Music asks for frames of its own.
    driver.app.cx.change_settings(|settings| settings.muted = true);
    for pair in 0..7 {
        driver.click(&[(0, 2 * pair), (0, 2 * pair + 1)]);
        driver.wait(1.0);
    }
    assert!(letters(&mut driver).contains("7Combo×5"));
    assert_eq!(driver.wait(3.1), Wake::Never);
    assert!(!letters(&mut driver).contains("Combo"));
}

#[test]
fn points_fly_to_the_score_unless_motion_is_reduced() {
    for (is_reduced, at_first) in [(false, "Score0"), (true, "Score10")] {
        let mut driver = Driver::playing(r#"["AABB"]"#);
        driver.app.cx.change_settings(|settings| settings.reduced_motion = Some(is_reduced));
        driver.click(&[(0, 0), (0, 1)]);
        let seen = letters(&mut driver);
        assert!(seen.contains(at_first) && seen.contains("+10") != is_reduced, "{seen}");
        driver.wait(1.0);
        assert!(letters(&mut driver).contains("Score10"));
    }
}

#[test]
fn a_best_a_chapter_and_the_campaign_are_each_celebrated_once() {
    let stages = campaign::stages();
    let mode = |index: usize| Mode::Campaign(stages[index].id.to_owned());
    let cases = [
        (1..7, "Cleared!"),
        (0..8, "New best!"),
        (1..8, "Chapter complete!"),
        (1..stages.len(), "Campaign complete!"),
    ];
    for (won, heading) in cases {
        let mut driver = Driver::new();
        let record = Record::of(Outcome { score: 1, seconds: 99, help: 0 }, true);
        driver.app.cx.store.update(|progress: &mut Progress| {
            for index in won {
                progress.add(mode(index).record_key().unwrap(), record);
            }
        });
        resume_or_start(&mode(0), &mut driver.app.cx);
        driver.wait(0.0);
        driver.win();
        assert!(shows(&mut driver, heading), "{heading}");
        assert_eq!(driver.wait(8.0), Wake::Never);
        driver.press("restart");
        driver.win();
        assert!(shows(&mut driver, "Cleared!"));
    }
}

#[test]
fn a_daily_is_shared_with_its_date_stars_and_time_before_the_link() {
    let mut driver = Driver::new();
    driver.world.borrow_mut().today = 19_782;
    resume_or_start(&Mode::Daily(19_782), &mut driver.app.cx);
    driver.wait(0.0);
    driver.wait(61.0);
    driver.win();
    let score = driver.number("score") as u32;
    driver.press("share");
    let text = driver.world.borrow().clipboard.clone();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], "Lianliankan daily puzzle, 29 February 2024");
    assert_eq!(lines[1], format!("⭐⭐⭐ 1:02 · {score} points"));
    assert!(lines[2].starts_with("https://example.org/#llk"));
    assert_eq!(Ghost::decode(&text).unwrap().unwrap().score(), score);
}
