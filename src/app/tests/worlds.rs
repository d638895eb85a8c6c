//! Which world shows where, and what happens while its art is on the way.

use super::driver::Driver;
use crate::app::assets::worlds::World;
use crate::app::screens::play::resume_or_start;
use crate::game::{Mode, Outcome, campaign};
use crate::level::Share;
use crate::platform::{Input, parts};
use crate::store::{Progress, Record};

const TIDES: &str =
    r#"{"rows": 4, "cols": 6, "kinds": 6, "seed": 3, "time_limit": 60, "theme": "tides"}"#;

impl Driver {
    fn look(&mut self) -> (String, bool) {
        let debug = self.state().debug;
        (debug["world"].as_str().unwrap().to_owned(), debug["scenery"] == true)
    }

    fn start(&mut self, mode: &Mode) {
        resume_or_start(mode, &mut self.app.cx);
        self.wait(0.1);
    }

    fn fetching(level: &str) -> Self {
        let mut driver = Self::new();
        driver.world.borrow_mut().withholds_parts = true;
        driver.open(level);
        driver
    }

    fn deliver(&mut self, id: &str, arrives: bool) {
        let name = format!("world-{id}.txt");
        self.app.input(Input::Part { bytes: parts::built_in(&name).filter(|_| arrives), name });
        self.wait(0.01);
    }
}

#[test]
fn a_level_wears_its_theme_and_any_other_the_classic_world() {
    assert_eq!(Driver::playing(TIDES).look(), ("tides".into(), true));
    assert_eq!(Driver::playing(r#"["AA"]"#).look(), ("classic".into(), true));
    let mut unknown = Driver::playing(r#"{"board": ["AA"], "theme": "moon"}"#);
    assert_eq!(unknown.look(), ("classic".into(), true));
    assert!(unknown.message().contains("orchard"));
}

#[test]
fn a_screen_opened_from_play_keeps_its_colours_without_the_scenery() {
    let mut driver = Driver::playing(TIDES);
    driver.press("pause");
    assert_eq!(driver.look(), ("tides".into(), true));
    driver.press("settings");
    assert_eq!(driver.look(), ("tides".into(), false));
}

#[test]
fn a_written_emoji_is_itself_in_any_world() {
    let level = r#"{"board": ["🍎🍎🔑🔑🦑🦑"], "theme": "tides"}"#;
    assert_eq!(Driver::playing(level).pictures(), "🍎🍎🔑🔑🦑🦑");
}

#[test]
fn a_shared_campaign_deal_has_the_same_world_and_pictures() {
    let mut driver = Driver::new();
    driver.start(&Mode::Campaign("02-01-lantern".into()));
    let pictures = driver.pictures();
    driver.press("pause");
    driver.press("share");
    let link = driver.world.borrow().clipboard.clone();
    assert_eq!(Share::decode(&link).unwrap().level.theme.as_deref(), Some("festival"));
    let mut friend = Driver::new();
    friend.app.input(Input::Link(link));
    assert_eq!((friend.look().0, friend.pictures()), ("festival".into(), pictures));
}

#[test]
fn winning_all_of_a_chapter_opens_its_world_and_moves_the_title_on() {
    let mut driver = Driver::new();
    let cx = &mut driver.app.cx;
    cx.change_settings(|settings| settings.quick_world = Some("orchard".into()));
    let mut progress = Progress::default();
    for stage in &campaign::stages()[..8] {
        assert_eq!(World::of_quick_play(cx.settings(), &progress).id, "classic");
        assert_eq!(World::reached(&progress).id, "orchard");
        let key = Mode::Campaign(stage.id.to_owned()).record_key().unwrap();
        progress.add(key, Record::of(Outcome { score: 1, seconds: 1, help: 0 }, true));
    }
    assert_eq!(World::of_quick_play(cx.settings(), &progress).id, "orchard");
    assert_eq!(World::reached(&progress).id, "festival");
    assert_eq!(World::all().iter().filter(|world| world.is_open(&progress)).count(), 2);
}

#[test]
fn a_board_waits_for_its_pictures_with_the_clock_stopped() {
    let mut driver = Driver::fetching(TIDES);
    driver.wait(1.5);
    assert_eq!((driver.screen(), driver.look()), ("dealing", ("tides".into(), false)));
    driver.deliver("tides", true);
    assert_eq!((driver.screen(), driver.look().1), ("play", true));
    assert!(driver.number("time_left") > 59.5);
    assert_eq!(driver.pictures(), Driver::playing(TIDES).pictures());
}

#[test]
fn a_board_that_stops_waiting_keeps_its_pictures_when_the_world_comes() {
    let mut driver = Driver::fetching(TIDES);
    driver.wait(2.1);
    assert_eq!(driver.screen(), "play");
    let pictures = driver.pictures();
    driver.deliver("tides", true);
    assert_eq!((driver.pictures(), driver.look().1), (pictures, true));
}

#[test]
fn neither_a_failed_fetch_nor_the_classic_world_keeps_a_board_waiting() {
    let mut driver = Driver::fetching(TIDES);
    driver.deliver("tides", false);
    assert_eq!((driver.screen(), driver.message()), ("play", Driver::playing(TIDES).message()));
    driver.win();
    assert_eq!(Driver::fetching(r#"["AA"]"#).screen(), "play");
}
