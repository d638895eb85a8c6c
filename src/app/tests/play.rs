//! Playing, with the faults that other games of this kind have.

use super::driver::Driver;
use crate::board::{Move, Pos};
use crate::gui::Wake;
use crate::platform::{Input, Key, Phase, Pointer};

fn path(cells: &[(i32, i32)]) -> Vec<Pos> {
    cells.iter().map(|(row, col)| Pos::new(*row, *col)).collect()
}

pub fn with_setting(setting: &str, level: &str) -> Driver {
    let mut driver = Driver::new();
    driver.press("settings");
    driver.press(setting);
    driver.open(level);
    driver
}

#[test]
fn a_link_may_go_round_the_edge() {
    let mut driver = Driver::playing(r#"["ABBA"]"#);
    driver.click(&[(0, 0), (0, 3)]);
    assert_eq!(driver.board(), [".BB."]);
    assert_eq!(driver.state().link.unwrap().len(), 4);
}

#[test]
fn a_link_does_not_pass_through_a_third_equal_tile() {
    let mut driver = Driver::playing(r#"{"board": ["AAAA"], "border": false}"#);
    driver.click(&[(0, 0), (0, 2)]);
    assert_eq!(driver.board(), ["AAAA"]);
    assert!(driver.message().contains("No path"));
}

#[test]
fn a_refusal_counts_the_turns_and_offers_the_x_ray() {
    let mut driver = Driver::playing(r#"["ABCC", "BADD"]"#);
    driver.click(&[(0, 0), (1, 1)]);
    assert!(driver.message().contains("needs 3 turns"), "{}", driver.message());
    driver.press("why");
    assert!(driver.screen() == "x-ray" && !driver.state().debug["x_ray_step"].is_null());
    driver.press("back");
    driver.click(&[(0, 2)]);
    assert!(driver.state().message.is_none() && !driver.state().buttons.contains_key("why"));
}

#[test]
fn fast_taps_remove_two_tiles_and_select_the_third() {
    let mut driver = Driver::playing(r#"["AAAA"]"#);
    driver.pointer = Pointer::Finger(1);
    driver.click(&[(0, 0), (0, 1), (0, 2)]);
    assert_eq!(driver.board(), ["..AA"]);
    assert_eq!(driver.state().selected, Some(Pos::new(0, 2)));
}

#[test]
fn a_vanishing_tile_cannot_be_selected() {
    let mut driver = Driver::playing(r#"["AABB"]"#);
    driver.click(&[(0, 0), (0, 1), (0, 1)]);
    assert_eq!(driver.state().selected, None);
    driver.click(&[(0, 2), (0, 3)]);
    assert_eq!(driver.screen(), "won");
}

#[test]
fn another_kind_moves_the_selection_and_the_same_tile_clears_it() {
    let mut driver = Driver::playing(r#"["AABB"]"#);
    driver.click(&[(0, 0), (0, 2)]);
    assert_eq!((driver.state().selected, driver.state().message), (Some(Pos::new(0, 2)), None));
    driver.click(&[(0, 2)]);
    assert_eq!(driver.state().selected, None);
}

#[test]
fn a_hint_is_for_the_board_after_the_tiles_fell() {
    let mut driver = Driver::playing(r#"{"board": ["BB", "AA"], "shift": "down"}"#);
    driver.click(&[(1, 0), (1, 1)]);
    driver.press("hint");
    let Move { from, to } = driver.state().hint.unwrap();
    assert_eq!((from.row, to.row), (1, 1));
}

#[test]
fn hints_alone_win_under_every_shift() {
    for shift in crate::board::Shift::ALL.map(crate::board::Shift::name) {
        let mut driver = Driver::playing(&format!(
            r#"{{"rows": 6, "cols": 8, "shift": "{shift}", "hints": 24}}"#
        ));
        for _ in 0..24 {
            driver.press("hint");
            let hint = driver.state().hint.unwrap();
            driver.play(hint);
        }
        assert_eq!(driver.screen(), "won");
    }
}

#[test]
fn nothing_happens_while_paused() {
    let mut driver = Driver::playing(r#"{"board": ["AABB"], "time_limit": 30}"#);
    let tiles = [driver.centre(0, 0), driver.centre(0, 1)];
    driver.app.input(Input::Suspend);
    let time = driver.number("time_left");
    assert_eq!((driver.screen(), driver.state().board), ("paused", None));
    assert_eq!(driver.wait(60.0), Wake::Never);
    driver.keys(&[Key::Char('h'), Key::Char('s')]);
    driver.point(Pointer::Mouse, Phase::Down, tiles[0]);
    driver.point(Pointer::Mouse, Phase::Down, tiles[1]);
    driver.press("resume");
    assert_eq!((driver.board(), driver.state().hint), (vec!["AABB".into()], None));
    assert!(time - driver.number("time_left") < 0.1);
}

#[test]
fn a_shuffle_always_leaves_a_win() {
    let mut driver =
        Driver::playing(r#"{"rows": 4, "cols": 6, "kinds": 12, "border": false, "shuffles": 20}"#);
    for _ in 0..20 {
        driver.press("shuffle");
        driver.wait(0.5);
        assert_eq!(driver.solution().len(), 12);
    }
    assert_eq!(driver.state().debug["help"], 20);
}

#[test]
fn a_double_tap_on_shuffle_spends_one() {
    let mut driver = Driver::playing(r#"{"rows": 4, "cols": 6}"#);
    driver.press("shuffle");
    driver.wait(0.15);
    driver.press("shuffle");
    assert_eq!(driver.state().debug["help"], 1);
}

#[test]
fn a_shuffle_that_cannot_help_says_so_and_costs_nothing() {
    let mut driver = Driver::playing(r###"{"board": ["AA#", "#A.", "##A"], "border": false}"###);
    driver.click(&[(0, 1), (1, 1)]);
    assert_eq!(driver.screen(), "stuck");
    driver.press("shuffle");
    assert!(driver.message().contains("none was spent"));
    assert_eq!(driver.state().debug["help"], 0);
    driver.press("undo");
    driver.win();
}

#[test]
fn combos_multiply_and_lapse_and_undo_ends_them() {
    let mut driver = Driver::playing(r#"["AABBCCDDEEFF"]"#);
    driver.click(&[(0, 0), (0, 1), (0, 2), (0, 3)]);
    assert_eq!(driver.state().debug["score"], 30);
    driver.wait(5.0);
    driver.click(&[(0, 4), (0, 5), (0, 6), (0, 7)]);
    driver.press("undo");
    driver.click(&[(0, 6), (0, 7)]);
    assert_eq!(driver.state().debug["score"], 50);
}

#[test]
fn time_runs_out_and_the_solution_can_be_watched_and_stepped() {
    let mut driver = Driver::playing(r#"{"rows": 2, "cols": 4, "time_limit": 5}"#);
    assert!(matches!(driver.wait(2.0), Wake::After(seconds) if seconds <= 1.01));
    driver.wait(4.0);
    assert_eq!((driver.screen(), driver.state().debug["seconds"].as_u64()), ("lost", Some(5)));
    driver.press("show-me");
    let tiles = |driver: &mut Driver| driver.board().concat().replace('.', "").len();
    driver.wait(0.8);
    driver.press("run");
    assert_eq!((driver.wait(5.0), tiles(&mut driver)), (Wake::Never, 6));
    for (button, left) in [("step", 4), ("step-back", 6), ("finish", 0), ("reset", 8)] {
        driver.press(button);
        assert_eq!(tiles(&mut driver), left, "{button}");
    }
    driver.press("run");
    driver.wait(5.0);
    assert_eq!((driver.screen(), tiles(&mut driver)), ("solution", 0));
    driver.press("back");
    assert_eq!(driver.screen(), "lost");
}

#[test]
fn a_sleeping_machine_does_not_lose_the_game() {
    let mut driver = Driver::playing(r#"{"board": ["AA"], "time_limit": 60}"#);
    driver.world.borrow_mut().now += 3600.0;
    driver.wait(0.0);
    assert!(driver.number("time_left") > 55.0);
}

/// A position that still has moves after its losing one.
const SLOW_TRAP: &str = r###"{"board": ["AA#DD", "#A.##", "##A##"], "border": false}"###;

#[test]
fn a_hint_in_a_lost_position_is_free_and_offers_the_way_back() {
    let mut driver = Driver::playing(SLOW_TRAP);
    let start = driver.board();
    driver.wait(0.5);
    driver.click(&[(0, 1), (1, 1)]);
    driver.press("hint");
    assert!(driver.message().contains("cannot be won"));
    assert_eq!((driver.state().hint, driver.state().debug["help"].as_u64()), (None, Some(0)));
    driver.press("rewind");
    assert_eq!((driver.board(), driver.state().message), (start, None));
}

#[test]
fn a_lost_position_is_reported_with_no_hints_left_and_offers_only_what_there_is() {
    for (shuffles, offers_shuffle) in [(0, false), (1, true)] {
        let limits = format!(r#"{{"hints": 0, "shuffles": {shuffles}, "#);
        let mut driver = Driver::playing(&SLOW_TRAP.replace('{', &limits));
        driver.press("hint");
        assert_eq!(driver.message(), "No hints left.");
        driver.click(&[(0, 1), (1, 1)]);
        driver.press("hint");
        assert!(driver.message().contains("cannot be won"));
        assert_eq!(driver.message().contains("shuffle"), offers_shuffle);
    }
}

#[test]
fn a_setting_warns_as_soon_as_a_move_loses() {
    for (setting, warns) in [("warn-lost", true), ("open-pairs", false)] {
        let mut driver = with_setting(setting, SLOW_TRAP);
        driver.click(&[(0, 1), (1, 1)]);
        driver.wait(0.5);
        assert_eq!(driver.message().contains("cannot be won"), warns);
    }
}

#[test]
fn a_setting_shuffles_when_stuck() {
    for (setting, screen) in [("auto-shuffle", "play"), ("open-pairs", "stuck")] {
        let mut driver = with_setting(setting, r#"{"board": ["AB#C", "BA#C"], "border": false}"#);
        driver.click(&[(0, 3), (1, 3)]);
        assert_eq!(driver.screen(), screen);
    }
}

#[test]
fn the_x_ray_is_help_once_it_shows_a_search_and_plays_nothing() {
    let mut driver = Driver::playing(r#"{"board": ["ABBA"], "time_limit": 60}"#);
    ["pause", "x-ray"].into_iter().for_each(|id| driver.press(id));
    driver.click(&[(0, 0), (0, 3)]);
    driver.wait(10.0);
    ["back", "resume"].into_iter().for_each(|id| driver.press(id));
    assert_eq!((driver.screen(), driver.board()), ("play", vec!["ABBA".into()]));
    assert_eq!(driver.state().debug["help"], 1);
    assert!(driver.number("time_left") > 59.0);
    driver.click(&[(0, 0), (0, 3)]);
    driver.keys(&[Key::Char('x'), Key::Escape]);
    assert_eq!(driver.state().debug["help"], 2);
}

#[test]
fn an_x_ray_that_shows_nothing_costs_no_star_and_saves_no_time() {
    let mut driver = Driver::playing(r#"{"board": ["ABBA"], "time_limit": 60}"#);
    for (seconds, left) in [(20.0, 40.0), (60.0, 10.0)] {
        driver.keys(&[Key::Char('x')]);
        driver.wait(seconds);
        driver.press("back");
        assert!((driver.number("time_left") - left).abs() < 0.5);
    }
    assert_eq!((driver.screen(), driver.state().debug["help"].as_u64()), ("play", Some(0)));
}

#[test]
fn a_tile_that_cannot_be_picked_says_why_and_state_follows_the_marks() {
    let mut driver = Driver::playing(
        r##"{"board": ["AAB", "#CB", "C.."], "marks": ["k.l", "cib", "..."], "fuse": 2,
            "shift": "down"}"##,
    );
    for (cell, why) in [((1, 1), "in ice"), ((0, 2), "locked")] {
        driver.click(&[cell]);
        assert!(driver.message().contains(why) && driver.state().selected.is_none());
    }
    driver.click(&[(0, 0), (0, 1)]);
    let state = driver.state();
    assert_eq!(state.board.unwrap(), ["...", "..B", "CCB"]);
    assert_eq!((state.marks.unwrap().concat(), state.fuse), ("........b".into(), Some(1)));
    let heard = driver.world.borrow().announced.clone();
    assert!(["thawed: 1", "broken: 1", "opened: 1", "fuse: 1"].iter().all(|n| heard.contains(n)));
}

#[test]
fn a_bomb_going_off_offers_the_way_back() {
    let mut driver = Driver::playing(r#"{"board": ["AABB"], "marks": ["..b."], "fuse": 1}"#);
    driver.wait(0.5);
    driver.click(&[(0, 0), (0, 1)]);
    assert_eq!((driver.screen(), driver.state().fuse), ("lost", Some(0)));
    driver.press("rewind");
    assert_eq!((driver.screen(), driver.state().fuse), ("play", Some(1)));
    driver.click(&[(0, 2), (0, 3), (0, 0), (0, 1)]);
    assert_eq!((driver.screen(), driver.state().fuse), ("won", None));
}

#[test]
fn a_screen_reader_hears_a_hidden_face_only_while_it_is_selected() {
    let mut driver = Driver::playing(r#"{"board": ["🍎🍎🍌🍌"], "marks": ["..hh"]}"#);
    let mut hear = |keys: &[Key]| {
        driver.keys(keys);
        driver.world.borrow().announced.contains('🍌')
    };
    assert!(!hear(&[Key::Right, Key::Right]));
    assert!(hear(&[Key::Enter]));
    assert!(!hear(&[Key::Right]));
}

/// Corridors one cell wide, which take the dealer long to fill.
fn maze() -> String {
    let row = |row: usize| match row % 4 {
        1 => format!("{}?", "#".repeat(58)),
        3 => format!("?{}", "#".repeat(58)),
        _ => "?".repeat(59),
    };
    let mut rows: Vec<_> = (0..59).map(row).collect();
    rows[0].replace_range(..1, ".");
    serde_json::json!({"board": rows, "border": false, "time_limit": 60}).to_string()
}

#[test]
fn a_long_deal_or_shuffle_takes_many_frames_and_none_of_the_clock() {
    let frames_of_dealing = |driver: &mut Driver| {
        (0..10_000)
            .take_while(|_| driver.screen() == "dealing" && driver.wait(0.2) == Wake::Now)
            .count()
    };
    let mut driver = Driver::new();
    driver.open(&maze());
    driver.press("cancel");
    assert_eq!((driver.screen(), driver.app.cx.store.sets().len()), ("menu", 0));
    driver.open(&maze());
    assert!(frames_of_dealing(&mut driver) > 5);
    let deal = driver.board();
    driver.press("shuffle");
    assert!(frames_of_dealing(&mut driver) > 5);
    assert!(driver.screen() == "play" && driver.board() != deal);
    assert!(driver.number("time_left") > 59.5);
}

#[test]
fn the_first_level_can_be_reached_and_won_by_keyboard() {
    let mut driver = Driver::new();
    driver.keys(&[Key::Enter]);
    for pos in driver.solution().into_iter().flat_map(<[Pos; 2]>::from) {
        driver.keys(&[[Key::Up; 8], [Key::Left; 8], [Key::Left; 8]].concat());
        driver.keys(
            &[vec![Key::Down; pos.row as usize], vec![Key::Right; pos.col as usize]].concat(),
        );
        assert!(driver.world.borrow().announced.contains(&format!(
            "row {}, column {}",
            pos.row + 1,
            pos.col + 1
        )));
        driver.keys(&[Key::Enter]);
    }
    assert_eq!(driver.screen(), "won");
    driver.wait(0.5);
    driver.keys(&[Key::Enter]);
    assert_eq!(driver.screen(), "play");
}

#[test]
fn a_restart_is_the_same_deal() {
    let mut driver = Driver::playing(r#"{"rows": 4, "cols": 6}"#);
    let deal = driver.board();
    driver.press("shuffle");
    driver.press("pause");
    driver.press("restart");
    driver.press("accept");
    assert_eq!((driver.board(), driver.state().link), (deal, None));
}

#[test]
fn muting_silences_play() {
    let mut driver = Driver::playing(r#"["AABB"]"#);
    driver.click(&[(0, 0), (0, 1)]);
    assert_eq!(driver.state().link, Some(path(&[(0, 0), (0, 1)])));
    driver.keys(&[Key::Char('m')]);
    driver.win();
    assert_eq!(driver.world.borrow().sounds, 2);
}
