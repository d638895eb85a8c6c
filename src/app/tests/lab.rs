//! The Lab screen.

use macroquad::math::vec2;
use serde_json::{Value, json};

use super::driver::{DESKTOP, Driver, PHONE};
use super::languages::{Misfits, checked_languages};
use super::screens::SMALL_SIZES;
use crate::gui::Wake;
use crate::platform::{Input, Key, OpenedFile, Phase, Pointer};
use crate::store::{MemoryStorage, Storage};
use crate::text::Language;

/// The only way from left to right is round the foot of the wall.
const HURDLE: [&str; 5] = ["...@...", "...@...", "...@...", "...@...", "......."];

struct Lab(Driver);

impl Lab {
    fn on(tab: &str) -> Self {
        let mut lab = Self::in_store(MemoryStorage::default());
        lab.0.press(&format!("tab-{tab}"));
        lab
    }

    fn in_store(storage: MemoryStorage) -> Self {
        let mut driver = Driver::with(storage);
        driver.press("lab");
        Self(driver)
    }

    fn with_hurdle(tab: &str) -> Self {
        let mut lab = Self::on(tab);
        lab.open(7, 5, &HURDLE.join("\n"));
        lab
    }

    fn open(&mut self, width: usize, height: usize, rows: &str) {
        let text = format!("type octile\nheight {height}\nwidth {width}\nmap\n{rows}");
        self.0.app.input(Input::File(OpenedFile::new("a.map", Ok(text.into()))));
    }

    fn note(&mut self, name: &str) -> Value {
        self.0.state().debug[name].clone()
    }

    /// Plays frames until none is wanted at once.
    fn settle(&mut self) {
        assert!((0..3_000).any(|_| self.0.wait(0.1) == Wake::Never), "it never comes to rest");
    }

    fn play(&mut self, seconds: usize) {
        for _ in 0..seconds * 20 {
            self.0.wait(0.05);
        }
    }

    /// A count of each pane.
    fn counts(&mut self, name: &str) -> Vec<String> {
        let count = |pane: &Value| pane[format!("lab.count.{name}")].as_str().unwrap().to_owned();
        self.note("counts").as_array().unwrap().iter().map(count).collect()
    }

    fn settled(&mut self, name: &str) -> Vec<String> {
        self.settle();
        self.counts(name)
    }

    fn drag(&mut self, from: (usize, usize), to: (usize, usize)) {
        let (from, to) = (self.0.centre(from.0, from.1), self.0.centre(to.0, to.1));
        for (phase, at) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            self.0.point(self.0.pointer, phase, at);
        }
    }

    /// Drags the first start and goal to cells where neither is.
    fn place_ends(&mut self, cells: [(usize, usize); 2]) {
        for index in [0, 1, 0] {
            let from = serde_json::from_value(self.note("ends")[index].clone()).unwrap();
            self.drag(from, cells[index]);
        }
        assert_eq!(self.note("ends"), json!(cells));
    }
}

#[test]
fn link_steps_through_the_games_search_beside_bfs() {
    let mut lab = Lab::with_hurdle("link");
    lab.place_ends([(1, 1), (1, 5)]);
    assert_eq!(lab.settled("turns"), ["2", "2"]);
    assert!(lab.0.world.borrow().announced.contains("BFS, by turns: Turns 2, Length 10,"));
    for id in ["reset", "step", "step", "step", "step-back"] {
        lab.0.press(id);
        lab.settle();
    }
    assert_eq!(lab.counts("expanded")[0], "2");
    lab.0.click(&[(4, 1)]);
    lab.0.press("finish");
    assert_eq!(lab.settled("turns"), ["none", "3"]);
}

#[test]
fn a_finger_inspects_a_cell_in_link_and_paints_it_with_a_second_tap() {
    let mut lab = Lab::with_hurdle("link");
    lab.place_ends([(1, 1), (1, 5)]);
    lab.0.pointer = Pointer::Finger(0);
    lab.0.click(&[(3, 1), (4, 1)]);
    assert_eq!((lab.note("inspected"), &lab.note("grid")[4]), (json!([4, 1]), &json!(".......")));
    lab.0.click(&[(4, 1)]);
    assert_eq!((lab.note("inspected"), &lab.note("grid")[4]), (Value::Null, &json!(".#.....")));
}

#[test]
fn a_painted_grid_outlasts_leaving_a_new_grid_and_a_restart() {
    let storage = MemoryStorage::default();
    let mut lab = Lab::in_store(storage.clone());
    lab.0.press("tab-route");
    lab.0.press("clear");
    lab.drag((0, 5), (0, 20));
    let (grid, ends) = (lab.note("grid"), lab.note("ends"));
    assert_eq!(grid[0].as_str().unwrap().matches('#').count(), 16);
    for leave in [Input::Key(Key::Escape), Input::Back] {
        lab.0.app.input(leave);
        assert_eq!(lab.0.screen(), "menu");
        lab.0.press("lab");
        assert_eq!([lab.note("grid"), lab.note("ends")], [grid.clone(), ends.clone()]);
    }
    lab.0.press("preset-rooms");
    lab.settle();
    assert_ne!(lab.note("grid"), grid);
    lab.0.press("my-grid");
    assert_eq!(lab.note("grid"), grid);
    assert_eq!(Lab::in_store(storage).note("grid"), grid);
}

#[test]
fn a_stored_grid_of_version_1_opens_and_a_damaged_one_is_set_aside() {
    let stored = |text: &str| {
        let mut storage = MemoryStorage::default();
        storage.write("lab", text).unwrap();
        (Lab::in_store(storage.clone()), storage.keys())
    };
    let fixture = include_str!("../../../tests/data/stored/lab-1.json");
    let (mut lab, _) = stored(fixture);
    assert_eq!(lab.note("grid"), json!(HURDLE.map(|row| row.replace('@', "#"))));
    assert_eq!([lab.note("tab"), lab.note("ends")], [json!("route"), json!([[1, 0], [3, 6]])]);
    let (mut lab, keys) = stored(&fixture.replace("\"grid\": \"", "\"grid\": \"!"));
    assert_eq!(lab.note("size"), json!([30, 30]));
    assert!(keys.contains(&"kept-1-lab".to_owned()), "{keys:?}");
}

#[test]
fn the_keys_are_listed_behind_a_button_and_behind_f1() {
    let mut lab = Lab::on("link");
    lab.0.press("keys");
    assert!(lab.0.world.borrow().announced.contains("P: Run or pause."));
    lab.0.keys(&[Key::Escape, Key::F1]);
    assert_eq!(lab.0.screen(), "lab-keys");
}

#[test]
fn route_follows_painting_by_mouse_and_by_finger() {
    for pointer in [Pointer::Mouse, Pointer::Finger(0)] {
        let mut lab = Lab::with_hurdle("route");
        lab.0.pointer = pointer;
        lab.0.press("diagonals");
        assert_eq!(lab.settled("length"), ["10.0", "10.0"]);
        assert!(lab.counts("time").iter().all(|time| time.ends_with('s')));
        lab.0.click(&[(4, 3)]);
        assert_eq!(lab.settled("length"), ["none", "none"]);
        // A stroke that starts on a wall clears, and skips no cell however fast it is.
        lab.drag((0, 3), (3, 3));
        assert_eq!(lab.settled("length"), ["6.0", "6.0"]);
        lab.drag((2, 1), (2, 0));
        assert_eq!(
            lab.note("grid"),
            json!([".......", ".......", ".#.....", ".......", "...#..."])
        );
    }
}

#[test]
fn every_route_search_runs_steps_back_and_agrees() {
    for show in ["bidirectional", "jps"] {
        let mut lab = Lab::on("route");
        lab.0.press(show);
        let (lengths, expanded) = (lab.settled("length"), lab.counts("expanded"));
        assert!(lengths[0] == lengths[1] && lengths[0].parse::<f64>().unwrap() >= 29.0);
        lab.0.press("step-back");
        assert_ne!(lab.settled("length"), lengths);
        lab.0.press("reset");
        assert_eq!(lab.settled("expanded"), ["0", "0"]);
        lab.0.press("run");
        assert_eq!((lab.settled("expanded"), lab.note("running")), (expanded, json!(false)));
    }
}

#[test]
fn the_keyboard_paints_and_carries_an_end() {
    use Key::{Char, Down, Enter, Escape, Left, Right, Up};
    let mut lab = Lab::with_hurdle("link");
    lab.0.keys(&[Char('2')]);
    lab.0.keys(&[[Left; 7], [Up; 7]].concat());
    lab.0.keys(&[Enter, Down, Down, Enter, Right, Down, Enter]);
    assert_eq!(lab.note("grid")[0], "#..#...");
    assert_eq!(lab.note("ends")[0], json!([3, 1]));
    assert_eq!(lab.0.world.borrow().announced, "Row 4, column 2: Start");
    lab.0.keys(&[Enter, Escape]);
    assert_eq!(lab.0.screen(), "lab");
    lab.0.keys(&[Escape]);
    assert_eq!(lab.0.screen(), "menu");
}

#[test]
fn a_pinch_zooms_and_paints_nothing() {
    let mut lab = Lab::on("route");
    let (grid, [x, y]) = (lab.note("grid"), lab.0.centre(5, 15));
    let pitch = |lab: &mut Lab| lab.0.centre(0, 1)[0] - lab.0.centre(0, 0)[0];
    let before = pitch(&mut lab);
    let moves = [
        (0, Phase::Down, 0.0),
        (1, Phase::Down, 40.0),
        (1, Phase::Move, 80.0),
        (1, Phase::Up, 80.0),
        (0, Phase::Up, 0.0),
    ];
    for (finger, phase, right) in moves {
        lab.0.point(Pointer::Finger(finger), phase, [x + right, y]);
    }
    assert!((pitch(&mut lab) / before - 2.0).abs() < 0.01);
    assert_eq!(lab.note("grid"), grid);
}

#[test]
fn the_walker_plans_again_for_a_dragged_target_and_then_rests() {
    let mut lab = Lab::with_hurdle("route");
    lab.0.press("waypoints");
    assert_eq!(lab.settled("plans"), ["1"]);
    lab.drag((2, 6), (0, 6));
    assert_eq!(lab.0.wait(0.05), Wake::Now);
    assert_eq!([lab.settled("plans"), lab.counts("length")], [["2"], ["2.0"]]);
}

#[test]
fn a_crowd_walks_to_its_goals() {
    for planner in ["priority", "lacam"] {
        let mut lab = Lab::on("crowd");
        lab.0.press(planner);
        lab.0.press("run");
        assert_eq!(lab.settled("home"), ["30 / 30"]);
        assert!(lab.counts("ratio")[0].parse::<f64>().unwrap() >= 1.0);
        lab.0.press("walkers-less");
        assert!(lab.settled("step")[0].starts_with("0 / "));
        assert_eq!(lab.note("ends").as_array().unwrap().len(), 40);
    }
}

#[test]
fn a_crowd_that_fills_its_grid_is_counted_truly_and_its_planning_ends() {
    let mut lab = Lab::with_hurdle("crowd");
    lab.0.press("lacam");
    lab.0.press("walkers-more");
    assert_eq!(lab.note("ends").as_array().unwrap().len(), 2 * 31);
    lab.settle();
    let said = lab.0.world.borrow().announced.clone();
    assert!(said.starts_with("The planner gave up") && said.contains("walkers: 31"), "{said}");
    lab.0.press("walkers-less");
    assert_eq!(lab.note("ends").as_array().unwrap().len(), 2 * 30);
}

#[test]
fn bob_gets_home_through_the_maze_preset() {
    let mut lab = Lab::on("maze");
    lab.0.press("preset-maze");
    lab.0.keys(&[Key::Char(']'); 3]);
    let is_home = (0..100).any(|_| {
        lab.play(1);
        lab.counts("arrivals") != ["0"]
    });
    assert!(is_home, "{}", lab.note("status"));
}

#[test]
fn bob_gets_home_and_the_population_outlives_painting() {
    let mut lab = Lab::on("maze");
    lab.0.keys(&[Key::Char(']'); 2]);
    lab.play(12);
    assert_ne!(lab.counts("arrivals"), ["0"]);
    lab.0.press("run");
    let generation: usize = lab.settled("generation")[0].parse().unwrap();
    lab.drag((0, 5), (0, 20));
    lab.0.press("niche");
    lab.0.press("step");
    assert_eq!(lab.settled("generation"), [(generation + 1).to_string()]);
}

#[test]
fn a_bad_map_is_named_and_changes_nothing() {
    let mut lab = Lab::with_hurdle("route");
    lab.open(3, 2, "...\n..");
    assert!(lab.0.message().starts_with("a.map: line 6: size mismatch"));
    assert_eq!(lab.note("size"), json!([5, 7]));
}

#[test]
fn every_tab_takes_a_map_with_no_room() {
    for (width, rows) in [(1, "."), (1, "@"), (3, "@@@"), (3, ".@.")] {
        let mut lab = Lab::on("link");
        lab.open(width, 1, rows);
        for id in ["tab-route", "jps", "waypoints", "tab-crowd", "lacam", "tab-maze", "tab-link"] {
            lab.0.press(id);
            lab.0.press("run");
            lab.play(1);
            lab.0.click(&[(0, 0), (0, width - 1)]);
            lab.play(1);
        }
        assert_eq!(lab.note("size"), json!([1, width]));
    }
}

#[test]
fn of_the_largest_map_the_middle_is_searched_in_slices() {
    let mut lab = Lab::on("route");
    let (open, barred) =
        (".".repeat(4096) + "\n", ".".repeat(2048) + "@" + &".".repeat(2047) + "\n");
    lab.open(4096, 4096, &(open.repeat(1600) + &barred.repeat(2496)));
    assert!(lab.0.message().contains("1024×1024 of its 4096×4096"));
    assert_eq!(lab.0.wait(0.0), Wake::Now);
    let early: usize = lab.counts("expanded")[0].parse().unwrap();
    assert!(lab.settled("expanded")[0].parse::<usize>().unwrap() > 2 * early);
}

#[test]
fn a_map_with_too_many_corners_for_waypoints_says_so() {
    let mut lab = Lab::on("route");
    let rows = [".@".repeat(200), "..".repeat(200), String::new()].join("\n");
    lab.open(400, 400, &rows.repeat(200));
    lab.0.press("waypoints");
    assert_eq!(lab.settled("expanded"), ["0"]);
    assert!(lab.0.world.borrow().announced.starts_with("Too many corners"));
}

#[test]
fn every_option_can_be_reached_and_fits_in_every_language() {
    let journey = [
        ("tab-link", &["preset-rooms", "clear", "size-more", "preset-maze"][..]),
        ("tab-route", &["poor-ties", "diagonals", "jps", "waypoints", "pace-more", "turning-less"]),
        ("tab-crowd", &["lacam", "walkers-more"]),
        ("tab-maze", &["periodic", "standard", "size-less"]),
    ];
    let sizes = [DESKTOP, PHONE, vec2(568.0, 320.0)];
    let english = sizes.map(|size| (size, Language::English));
    let all = checked_languages().into_iter().flat_map(|one| SMALL_SIZES.map(|size| (size, one)));
    let mut misfits = Misfits::default();
    for (size, language) in all.chain(english) {
        let mut lab = Lab::on("link");
        lab.0.resize(size, 1.0);
        lab.0.app.cx.change_settings(|settings| settings.language = Some(language));
        for (tab, ids) in journey {
            lab.0.press(tab);
            for id in ids {
                if size != DESKTOP {
                    lab.0.press("options");
                }
                lab.0.press(id);
                misfits.look(&mut lab.0);
                if size != DESKTOP {
                    lab.0.keys(&[Key::Escape]);
                }
                lab.0.wait(0.5);
                misfits.look(&mut lab.0);
            }
        }
        assert_eq!((lab.note("tab"), lab.note("size")), (json!("maze"), json!([30, 30])));
    }
    misfits.assert_none();
}

#[test]
fn painting_on_a_new_grid_keeps_the_earlier_ones_and_an_export_holds_them_all() {
    let mut lab = Lab::on("route");
    let mut grids = Vec::new();
    for last in [8, 14, 20] {
        lab.0.press("clear");
        lab.drag((0, 5), (0, last));
        grids.push(lab.note("grid"));
    }
    lab.0.app.input(Input::Back);
    let mut there = Lab(Driver::new());
    there.0.open(&lab.0.app.cx.store.export().files[0]);
    there.0.press_all(&["accept", "lab"]);
    for index in [2, 1, 0, 2] {
        assert_eq!(there.note("grid"), grids[index]);
        there.0.press("my-grid");
    }
}
