//! Rule cards, what a screen reader is told, and what winning earns.

use macroquad::math::{Rect, Vec2, vec2};

use super::driver::{DESKTOP, Driver, PHONE};
use super::languages::{Misfits, checked_languages};
use super::modes::shows;
use super::screens::SMALL_SIZES;
use crate::app::screens::play::{play_from_set, resume_or_start};
use crate::app::widgets::rule::Rule;
use crate::game::{Mode, Outcome, campaign};
use crate::gui::Wake;
use crate::gui::layout::around;
use crate::platform::Key;
use crate::store::{Progress, Record};
use crate::text::Language;

fn first_with(rule: Rule) -> usize {
    campaign::stages().iter().position(|stage| rule.is_in(&stage.level)).unwrap()
}

impl Driver {
    fn start_stage(&mut self, index: usize) {
        self.app.cx.go_home();
        resume_or_start(&Mode::Campaign(campaign::stages()[index].id.into()), &mut self.app.cx);
        self.wait(0.0);
    }

    fn record_wins(&mut self, count: usize) {
        self.app.cx.store.update(|progress: &mut Progress| {
            for stage in &campaign::stages()[..count] {
                let record = Record::of(Outcome { score: 1, seconds: 1, help: 0 }, true);
                progress.add(Mode::Campaign(stage.id.into()).record_key().unwrap(), record);
            }
        });
    }

    fn has_card(&mut self) -> bool {
        self.state().buttons.contains_key("start")
    }

    fn heard(&self) -> String {
        self.world.borrow().announced.clone()
    }
}

#[test]
fn each_rule_has_one_card_which_holds_the_clock() {
    for rule in Rule::ALL {
        let (mut driver, index) = (Driver::new(), first_with(rule));
        driver.record_wins(index);
        driver.start_stage(index);
        assert!(driver.has_card() && driver.heard().contains(&rule.sentence(&driver.app.cx)));
        assert_eq!(driver.wait(20.0), Wake::Never, "{}", rule.id());
        assert_eq!(driver.state().debug["seconds"], 0);
        driver.press("start");
        driver.wait(2.0);
        assert!(!driver.has_card() && driver.number("seconds") > 0.0, "{}", rule.id());
        driver.start_stage(index);
        assert!(!driver.has_card(), "{} is shown again", rule.id());
    }
}

#[test]
fn a_rule_that_was_won_with_needs_no_card_and_a_pick_takes_one_away() {
    let (mut driver, index) = (Driver::new(), first_with(Rule::Ice));
    driver.start_stage(index);
    driver.make_a_move();
    assert!(!driver.has_card() && driver.state().buttons.contains_key("hint"));

    let mut veteran = Driver::new();
    veteran.record_wins(index + 1);
    veteran.start_stage(index);
    assert!(!veteran.has_card());
}

#[test]
fn no_card_covers_a_tile() {
    let sizes = [DESKTOP, PHONE, SMALL_SIZES[1], vec2(844.0, 390.0), vec2(1024.0, 500.0)];
    for (language, rule) in
        checked_languages().into_iter().flat_map(|it| Rule::ALL.map(|rule| (it, rule)))
    {
        let mut driver = Driver::speaking(language, DESKTOP);
        driver.start_stage(first_with(rule));
        while driver.has_card() {
            for size in sizes {
                driver.resize(size, 1.0);
                let (state, scale) = (driver.state(), size.x / driver.app.cx.shell.size.x);
                let centres = state.centres.unwrap().concat().into_iter().map(Vec2::from);
                let centres: Vec<_> = centres.collect();
                let cell = Vec2::splat(centres[0].distance(centres[1]));
                let tiles = centres.iter().map(|centre| around(*centre, cell));
                let board = tiles.reduce(Rect::combine_with).unwrap();
                let letters = driver.app.frame().0.placed_letters().into_iter();
                let pens = letters.filter(|it| it.0.is_alphabetic()).map(|it| it.1 * scale);
                let covered =
                    pens.chain([state.buttons["start"].into()]).find(|at| board.contains(*at));
                assert_eq!(covered, None, "{} {} at {size}", language.tag(), rule.id());
            }
            driver.wait(0.5);
            driver.press("start");
        }
    }
}

#[test]
fn a_marathon_starts_at_once_and_shows_its_first_slide_on_a_card() {
    let mut driver = Driver::new();
    driver.press("marathon");
    assert!(!driver.has_card());
    driver.win();
    driver.press("next");
    driver.wait(0.0);
    assert!(driver.has_card() && driver.heard().contains(&Rule::Slide.sentence(&driver.app.cx)));
    let time_left = driver.number("time_left");
    assert_eq!(driver.wait(20.0), Wake::Never);
    assert_eq!(driver.state().debug["time_left"], time_left);
}

#[test]
fn a_file_starts_at_once_and_names_its_new_rule_until_the_first_move() {
    let slide = r#"{"board": ["BB", "AA"], "shift": "down", "time_limit": 60}"#;
    let ice = r#"{"board": ["BB", "AA"], "shift": "down", "marks": ["i.", ".."]}"#;
    for (level, words) in [(slide, "the tiles slide"), (ice, "Thaws when")] {
        let mut driver = Driver::playing(level);
        assert!(!driver.has_card() && shows(&mut driver, words), "{words}");
        driver.click(&[(1, 0), (1, 1)]);
        driver.wait(5.0);
        assert!(!shows(&mut driver, words), "{words}");
    }
}

#[test]
fn cards_and_a_finished_chapter_fit_a_small_phone_in_every_language() {
    let mut misfits = Misfits::default();
    for (language, size) in
        checked_languages().into_iter().flat_map(|it| SMALL_SIZES.map(|size| (it, size)))
    {
        let mut driver = Driver::speaking(language, size);
        driver.start_stage(first_with(Rule::Lock));
        while driver.has_card() {
            misfits.look(&mut driver);
            driver.press("start");
        }
        driver.record_wins(7);
        driver.start_stage(7);
        driver.win();
        driver.wait(5.0);
        misfits.look(&mut driver);
    }
    misfits.assert_none();
}

#[test]
fn the_first_level_points_at_a_pair_for_free_until_it_is_won() {
    let mut driver = Driver::new();
    driver.start_stage(0);
    driver.wait(3.0);
    assert_eq!(driver.state().hint, None);
    driver.wait(2.0);
    let pair = driver.state().hint.expect("a pair is pointed out");
    let before = driver.board();
    driver.play(pair);
    assert_ne!(driver.board(), before);
    assert_eq!(driver.state().debug["help"], 0);

    let mut veteran = Driver::new();
    veteran.record_wins(1);
    veteran.start_stage(0);
    veteran.wait(10.0);
    assert_eq!(veteran.state().hint, None);
}

#[test]
fn a_screen_reader_hears_the_terms_the_clock_the_slides_and_the_result() {
    let level = r#"{"board": ["BB", "AA"], "shift": "down", "time_limit": 32, "hints": 2}"#;
    let mut driver = Driver::playing(level);
    for part in ["Time left: 0:32.", "Tiles slide down.", "Hints left: 2."] {
        assert!(driver.heard().contains(part), "{}", driver.heard());
    }
    driver.wait(2.5);
    assert_eq!(driver.heard(), "Time left: 0:30.");
    driver.click(&[(1, 0), (1, 1)]);
    assert!(driver.heard().contains("Tiles that slid: 2."), "{}", driver.heard());
    driver.click(&[(1, 0), (1, 1)]);
    let score = format!("Stars: 3 of 3. Score: {}.", driver.state().debug["score"]);
    assert!(driver.heard().contains(&score), "{}", driver.heard());
}

#[test]
fn the_x_ray_reads_out_the_sum_under_the_cursor() {
    let mut driver = Driver::playing(r#"["A.BB", "..CC", ".A.."]"#);
    driver.keys(&[Key::Char('x')]);
    driver.click(&[(2, 1), (0, 0)]);
    driver.wait(30.0);
    driver.keys(&[Key::Right]);
    assert!(driver.heard().starts_with("Empty, row 1, column 2. F "), "{}", driver.heard());
    driver.keys(&[Key::Char('x')]);
    assert_eq!((driver.screen(), driver.number("help") as u32), ("play", 1));
}

#[test]
fn tab_visits_every_control_of_a_game_before_it_leaves_the_page() {
    let (mut driver, mut visited) = (Driver::playing(r#"["AABB"]"#), Vec::new());
    while driver.state().debug["tab_leaves"][1] == false {
        driver.keys(&[Key::Tab]);
        visited.push(driver.state().debug["focus"].as_str().unwrap().to_owned());
    }
    assert_eq!(visited, ["pause", "hint", "shuffle"]);
}

#[test]
fn stars_open_looks_and_old_records_earn_achievements() {
    let mut driver = Driver::new();
    driver.resize(PHONE, 1.0);
    driver.record_wins(4);
    driver.press("rewards");
    assert_eq!(driver.state().debug["achievements"], serde_json::json!(["first"]));
    assert!(driver.heard().contains("12 / 24"), "{}", driver.heard());
    driver.press_all(&["look-jade", "look-frost"]);
    let settings = driver.app.cx.settings();
    assert_eq!(
        (settings.tile_back.as_deref(), settings.link_style.as_deref()),
        (Some("jade"), None)
    );
}

#[test]
fn a_finished_chapter_leads_into_its_world() {
    let mut driver = Driver::new();
    driver.record_wins(7);
    driver.start_stage(7);
    let world = driver.state().debug["world"].clone();
    driver.win();
    driver.press("play-in-world");
    assert_eq!((driver.screen(), &driver.state().debug["world"]), ("play", &world));
    assert!(driver.title().contains('×'), "{}", driver.title());
}

#[test]
fn winning_a_rung_also_counts_for_those_that_it_covers() {
    let mut driver = Driver::new();
    driver.press_all(&["race", "ladder", "rung-4"]);
    driver.wait(3.0);
    driver.wait(1.0);
    for pair in driver.solution() {
        driver.play(pair);
    }
    let progress = driver.app.cx.store.progress();
    let beaten = crate::game::ladder::RUNGS.map(|rung| progress.has_beaten(rung));
    assert_eq!(beaten, [true, false, false, true, false, false, false, false, false]);
}

#[test]
fn an_example_speaks_the_players_language_and_its_game_outlasts_a_change_of_it() {
    let (mut driver, german) = (Driver::new(), Language::of_locale("de"));
    let named =
        |driver: &Driver, name| driver.app.cx.store.examples().find(|it| it.set.name == name);
    let entry = named(&driver, "Four Winds").unwrap();
    play_from_set(&entry, 0, &mut driver.app.cx);
    driver.wait(0.0);
    let board = driver.make_a_move();
    driver.app.cx.go_home();
    driver.app.cx.change_settings(|settings| settings.language = Some(german));
    driver.wait(0.0);
    let translated = named(&driver, "Vier Winde").unwrap();
    assert_eq!((&translated.id, translated.set.levels[0].name.as_str()), (&entry.id, "Nordwind"));
    play_from_set(&translated, 0, &mut driver.app.cx);
    driver.wait(0.0);
    assert_eq!(driver.board(), board);
    assert!(
        named(&driver, "Geburtstag").unwrap().set.cover.intro.unwrap().starts_with("Alles Gute")
    );
}
