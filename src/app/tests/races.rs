//! Races on this device: against computers, a ghost and a neighbour.

use macroquad::math::vec2;

use super::driver::{Driver, PHONE};
use super::languages::{Misfits, checked_languages};
use crate::board::{Board, Move, Shift};
use crate::game::race::RaceChoices;
use crate::gui::Wake;
use crate::platform::{Input, Key, Phase, Pointer, System};
use crate::solve::{Verdict, solve};
use crate::store::MemoryStorage;

const SMALL: &str = r#"{"name": "Yard", "board": ["AABB", "CCDD"], "time_limit": 60}"#;

impl Driver {
    /// Goes from the menu to the end of a race's countdown.
    fn start_race(&mut self, buttons: &[&str]) {
        self.press("race");
        buttons.iter().for_each(|id| self.press(id));
        assert_eq!((self.screen(), self.state().board), ("countdown", None));
        self.wait(3.1);
        assert_eq!(self.screen(), "play");
    }

    fn left(&mut self) -> Vec<usize> {
        self.state().race.unwrap().players.iter().map(|player| player.left).collect()
    }

    fn places(&mut self) -> Vec<Option<usize>> {
        self.state().race.unwrap().players.iter().map(|player| player.place).collect()
    }

    fn names(&mut self) -> Vec<String> {
        self.state().race.unwrap().players.into_iter().map(|player| player.name).collect()
    }

    fn clear_board(&mut self, seconds_a_pair: f64) {
        for pair in self.solution() {
            self.wait(seconds_a_pair);
            self.play(pair);
        }
        self.wait(1.0);
    }

    /// The winning line of the second player on a shared screen, as points to press.
    fn second_players_points(&mut self) -> Vec<[f32; 2]> {
        let second = self.state().debug["second"].clone();
        let rows: Vec<String> = serde_json::from_value(second["board"].clone()).unwrap();
        let centres: Vec<Vec<[f32; 2]>> =
            serde_json::from_value(second["centres"].clone()).unwrap();
        let Verdict::Winnable(moves) = solve(&Board::from_rows(&rows, true, Shift::None).unwrap())
        else {
            panic!("{rows:?}")
        };
        let cells = moves.into_iter().flat_map(|Move { from, to }| [from, to]);
        cells.map(|pos| centres[pos.row as usize][pos.col as usize]).collect()
    }

    fn reloaded(&mut self, storage: &MemoryStorage) -> Self {
        self.app.input(Input::Suspend);
        let bookmark = Some(self.world.borrow().bookmark.clone());
        Self::on(System { bookmark, ..System::default() }, storage.clone())
    }
}

/// The link to a win of four pairs, at two seconds each, by Mei.
pub fn challenge() -> String {
    let mut driver = Driver::playing(SMALL);
    driver.clear_board(2.0);
    driver.press("share");
    driver.wait(1.0);
    driver.press("name");
    driver.app.input(Input::Paste("Mei".into()));
    driver.keys(&[Key::Enter]);
    driver.world.borrow().clipboard.clone()
}

#[test]
fn a_race_against_computers_runs_to_its_results_and_a_rematch_keeps_the_tally() {
    let mut driver = Driver::new();
    assert!(driver.state().race.is_none());
    driver.start_race(&["rivals-2", "hard", "size-8x6", "items", "start"]);
    assert_eq!(driver.names(), ["You", "Panda", "Fox"]);
    let first = driver.board();
    driver.wait(8.0);
    assert!(driver.left()[1..].iter().all(|left| (2..48).contains(left)));
    assert_eq!(driver.places(), [None; 3]);
    driver.clear_board(0.0);
    assert_eq!(driver.wait(20.0), Wake::Never);
    assert_eq!(
        (driver.screen(), driver.left(), driver.places()[0]),
        ("results", vec![0; 3], Some(1))
    );

    driver.press("rematch");
    assert_eq!(driver.screen(), "countdown");
    driver.wait(90.0);
    assert_ne!(driver.board(), first);
    driver.clear_board(0.0);
    assert_eq!(driver.places()[0], Some(3));
    let wins: Vec<u32> = serde_json::from_value(driver.state().debug["wins"].clone()).unwrap();
    assert_eq!((wins[0], wins[1] + wins[2]), (1, 1));
}

#[test]
fn a_race_has_no_undo_and_waits_through_a_hidden_tab_a_reload_and_back() {
    let storage = MemoryStorage::default();
    let mut driver = Driver::with(storage.clone());
    driver.start_race(&["start"]);
    driver.wait(9.0);
    let (board, left) = (driver.make_a_move(), driver.left());
    driver.keys(&[Key::Char('u'), Key::Command('z'), Key::Char('x')]);
    assert_eq!((driver.screen(), driver.board()), ("play", board.clone()));
    driver.app.input(Input::Suspend);
    assert_eq!(driver.wait(60.0), Wake::Never);
    assert_eq!(
        (driver.screen(), driver.state().board, driver.left()),
        ("paused", None, left.clone())
    );

    let mut driver = driver.reloaded(&storage);
    assert_eq!((driver.screen(), driver.left()), ("paused", left.clone()));
    driver.press("resume");
    driver.app.input(Input::Back);
    assert_eq!(driver.screen(), "race");
    driver.wait(1.0);
    driver.press("resume");
    driver.wait(1.0);
    driver.press("resume");
    assert_eq!(driver.board(), board);
}

#[test]
fn a_friend_sees_who_challenges_them_and_races_the_ghost() {
    let (storage, link) = (MemoryStorage::default(), challenge());
    let mut driver = Driver::with(storage.clone());
    driver.app.input(Input::Link(link));
    driver.wait(30.0);
    let mut driver = driver.reloaded(&storage);
    let message = driver.message();
    // 10 + 20 + 30 + 40 for the pairs, and 51 whole seconds at 5.
    assert!(message.starts_with("Mei challenges you!") && message.contains("355"), "{message}");
    let letters = |driver: &mut Driver| driver.app.stack.view(&driver.app.cx).canvas.letters();
    assert!(letters(&mut driver).contains("turns"), "a newcomer is told the rule");
    driver.press("start");
    driver.wait(3.0 + 5.0);
    assert_eq!((driver.names(), driver.left()), (vec!["You".into(), "Mei".into()], vec![8, 4]));
    driver.clear_board(0.25);
    assert_eq!((driver.screen(), driver.places()), ("results", vec![Some(1), Some(2)]));
    assert_eq!(driver.reloaded(&storage).screen(), "results");

    let mut veteran = Driver::playing(SMALL);
    veteran.win();
    veteran.app.input(Input::Link(challenge()));
    assert!(!letters(&mut veteran).contains("turns"));
}

#[test]
fn a_finished_round_is_watched_again_at_its_own_pace() {
    let mut driver = Driver::playing(SMALL);
    driver.clear_board(2.0);
    driver.press("watch");
    let tiles = |driver: &mut Driver| driver.board().concat().replace('.', "").len();
    driver.wait(5.0);
    assert_eq!((driver.screen(), tiles(&mut driver)), ("replay", 4));
    assert_eq!((driver.wait(6.0), tiles(&mut driver)), (Wake::Never, 0));
    driver.press("reset");
    assert_eq!(tiles(&mut driver), 8);
    driver.press("back");
    assert_eq!(driver.screen(), "won");
}

#[test]
fn ones_own_best_is_raced_and_gives_way_only_to_a_faster_run() {
    let mut driver = Driver::playing(SMALL);
    driver.clear_board(2.0);
    driver.press("race-best");
    for (pace, place) in [(3.0, 2), (1.5, 1), (1.75, 2)] {
        driver.wait(3.0);
        assert_eq!(driver.names()[1], "Your best");
        driver.clear_board(pace);
        assert_eq!(driver.places()[0], Some(place), "at {pace} s a pair");
        driver.press("rematch");
    }
}

#[test]
fn two_fingers_that_are_down_at_once_each_play_their_own_half() {
    for size in [vec2(1180.0, 820.0), PHONE] {
        let mut driver = Driver::new();
        driver.resize(size, 1.0);
        driver.start_race(&["two-players"]);
        let (pair, second) = (driver.solution()[0], driver.second_players_points());
        let first =
            [pair.from, pair.to].map(|pos| driver.centre(pos.row as usize, pos.col as usize));
        let centres = driver.state().centres;
        for points in first.into_iter().zip(second).map(<[_; 2]>::from) {
            for phase in [Phase::Down, Phase::Move, Phase::Up] {
                (0..2).for_each(|finger| {
                    driver.point(Pointer::Finger(finger as u64), phase, points[finger]);
                });
            }
        }
        assert_eq!(driver.left(), [94, 94], "at {size}");
        // One slips while the other is down. That is no pinch.
        let second = driver.second_players_points();
        driver.point(Pointer::Finger(0), Phase::Down, first[0]);
        driver.point(Pointer::Finger(1), Phase::Down, second[0]);
        driver.point(Pointer::Finger(0), Phase::Move, [first[0][0] - 30.0, first[0][1] - 30.0]);
        driver.point(Pointer::Finger(1), Phase::Up, second[0]);
        driver.click_at(second[1]);
        assert_eq!((driver.left(), driver.state().centres), (vec![94, 92], centres), "at {size}");
    }
}

#[test]
fn the_keyboard_races_the_mouse_and_the_first_to_clear_ends_it() {
    let mut driver = Driver::new();
    driver.start_race(&["size-8x6", "two-players"]);
    let (pair, points, mut cursor) = (driver.solution()[0], driver.second_players_points(), (0, 0));
    for (pos, point) in [pair.from, pair.to].into_iter().zip(&points) {
        let steps = |count: i32, keys: [Key; 2]| {
            vec![keys[usize::from(count > 0)]; count.unsigned_abs() as usize]
        };
        driver.keys(&steps(pos.row - cursor.0, [Key::Up, Key::Char('s')]));
        driver.click_at(*point);
        driver.keys(&steps(pos.col - cursor.1, [Key::Char('a'), Key::Right]));
        driver.keys(&[Key::Char(' ')]);
        cursor = (pos.row, pos.col);
    }
    assert_eq!(driver.left(), [46, 46]);
    points[2..].iter().for_each(|point| driver.click_at(*point));
    assert_eq!((driver.screen(), driver.places()), ("results", vec![Some(2), Some(1)]));

    // The loser is still looking at the keys.
    driver.wait(3.0);
    driver.keys(&[Key::Right, Key::Char(' '), Key::Down, Key::Enter]);
    assert_eq!(driver.screen(), "results");
    driver.keys(&[Key::BackTab, Key::Enter]);
    assert_eq!(driver.screen(), "race");
}

#[test]
fn a_head_start_keeps_the_other_board_covered_and_lasts_for_the_rematch() {
    let mut driver = Driver::new();
    driver.start_race(&["size-8x6", "head-start-more", "two-players"]);
    assert_eq!((driver.screen(), driver.state().board), ("play", None));
    let points = driver.second_players_points();
    points[..2].iter().for_each(|point| driver.click_at(*point));
    driver.wait(10.0);
    driver.make_a_move();
    assert_eq!(driver.left(), [46, 46]);
    points[2..].iter().for_each(|point| driver.click_at(*point));
    driver.wait(3.0);
    driver.press_all(&["head-start-less", "head-start-less", "rematch"]);
    driver.wait(4.0);
    assert!(driver.state().board.is_some() && !driver.state().debug.contains_key("second"));
}

#[test]
fn each_attack_hinders_its_victim_for_a_while_and_leaves_their_board_alone() {
    let (mut driver, mut suffered) = (Driver::new(), Vec::new());
    let choices = RaceChoices { size: crate::solve::Size::Large, ..RaceChoices::default() };
    driver.app.cx.change_settings(|settings| settings.race = Some(choices));
    driver.start_race(&["two-players"]);
    // Six items are one of each.
    for _ in 0..6 {
        driver.second_players_points()[..10].iter().for_each(|point| driver.click_at(*point));
        let (board, centres) = (driver.board(), driver.state().centres);
        driver.press("second-item-1");
        driver.wait(0.5);
        if let Some(attack) = driver.state().debug["attack"].as_str().map(str::to_owned) {
            assert_eq!(driver.board(), board);
            assert_eq!(driver.state().centres != centres, attack == "mirror");
            assert_eq!(driver.make_a_move() == board, attack == "freeze");
            suffered.push(attack);
        }
        driver.wait(11.0);
        assert_eq!(driver.state().centres, centres);
    }
    suffered.sort();
    assert_eq!(suffered, ["fog", "freeze", "mirror"]);
}

#[test]
fn each_part_of_a_race_fits_in_every_language() {
    let (link, mut misfits) = (challenge(), Misfits::default());
    for language in checked_languages() {
        for size in [vec2(320.0, 568.0), vec2(740.0, 340.0)] {
            let mut driver = Driver::speaking(language, size);
            let mut check = |driver: &mut Driver, screen: &str| {
                driver.wait(0.75);
                assert_eq!(driver.screen(), screen);
                misfits.look(driver);
            };
            driver.start_race(&["rivals-5", "size-8x6", "start"]);
            driver.solution()[..15].iter().for_each(|pair| driver.play(*pair));
            check(&mut driver, "play");
            ["pause", "give-up"].iter().for_each(|id| driver.press(id));
            check(&mut driver, "results");
            driver.app.input(Input::Link(link.clone()));
            check(&mut driver, "challenge");
            driver.press("start");
            driver.wait(3.1);
            driver.clear_board(0.0);
            check(&mut driver, "results");
            driver.press("share");
            check(&mut driver, "share");
        }
    }
    misfits.assert_none();
}
