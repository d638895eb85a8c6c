//! `lab route`, `lab crowd` and `lab maze`, run as a user runs them.

use std::process::Command;

use lianliankan::internal::lab::crowd::Trip;
use lianliankan::internal::lab::{Grid, Moves, Spot};
use serde_json::{Value, json};

use crate::drawn;
use crate::routes::reference;
use crate::validate::{checked_cost, checked_length};

const ROWS: [&str; 3] = ["....#.", ".#..#.", "....#."];
/// The start and goal of each query, as row and column. The last goal is out of reach.
const ENDS: [[i32; 4]; 3] = [[0, 0, 2, 3], [2, 3, 0, 0], [0, 1, 0, 5]];

/// The exit status, standard output and standard error.
fn lab(arguments: &str) -> (i32, String, String) {
    let folder = tempfile::TempDir::new().unwrap();
    let map = format!("type octile\nheight 3\nwidth 6\nmap\n{}", ROWS.join("\n").replace('#', "@"));
    let queries = ENDS.map(|[a, b, c, d]| format!("0 a.map 6 3 {b} {a} {d} {c} 0")).join("\n");
    for (name, text) in [
        ("short.map", map.replace("height 3", "height 4")),
        ("a.map", map),
        ("a.scen", format!("version 1\n{queries}")),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
    let ran = command.arg("lab").args(arguments.split(' ')).current_dir(&folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (ran.status.code().unwrap(), text(ran.stdout), text(ran.stderr))
}

fn json_lines(arguments: &str, expected_status: i32) -> Vec<Value> {
    let (status, out, err) = lab(&format!("{arguments} --json"));
    assert_eq!(status, expected_status, "{err}");
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn spot(value: &Value) -> Spot {
    let [row, col] = serde_json::from_value(value.clone()).unwrap();
    Spot::new(row, col)
}

fn spots(value: &Value) -> Vec<Spot> {
    value.as_array().unwrap().iter().map(spot).collect()
}

fn trip(query: usize) -> Trip {
    let [a, b, c, d] = ENDS[query];
    Trip { start: Spot::new(a, b), goal: Spot::new(c, d) }
}

#[test]
fn route_prints_a_line_per_query() {
    let diagonal = 3.0 + std::f64::consts::SQRT_2;
    for (flags, moves, length) in [
        ("", Moves::Eight, diagonal),
        (" --search jps", Moves::Eight, diagonal),
        (" --search bidirectional --moves 4", Moves::Four, 5.0),
    ] {
        let lines = json_lines(&format!("route a.map a.scen{flags}"), 0);
        let ends = [trip(0).start, trip(0).goal];
        let walked = checked_length(&drawn(&ROWS), &spots(&lines[0]["path"]), ends, moves);
        let printed = lines[0]["length"].as_f64().unwrap();
        assert!((walked - length).abs() + (printed - length).abs() < 1e-9, "{flags}");
        assert!(lines[0]["expanded"].as_u64() > Some(0));
        assert_eq!((&lines[2]["length"], &lines[2]["path"]), (&Value::Null, &json!([])));
    }
    assert!(lab("route a.map a.scen").1.contains("[0, 1] to [0, 5]: unreachable"));
}

#[test]
fn crowd_prints_a_position_per_walker_per_step() {
    for planner in ["priority", "lacam"] {
        let command = format!("crowd a.map a.scen --planner {planner} --millis 0 --agents");
        let answer = &json_lines(&format!("{command} 2"), 0)[0];
        let paths: Vec<_> = answer["paths"].as_array().unwrap().iter().map(spots).collect();
        assert_eq!(paths[0].len(), paths[1].len());
        assert!((0..2).all(|walker| paths[walker].ends_with(&[trip(walker).goal])));
        let cost = checked_cost(&drawn(&ROWS), &[trip(0), trip(1)], &paths);
        assert_eq!([&answer["sum_of_costs"], &answer["lower_bound"]], [cost, 10]);
        assert_eq!(json_lines(&format!("{command} 3"), 1)[0]["solved"], false);
    }
}

#[test]
fn maze_prints_a_line_per_change_or_a_table() {
    let lines = json_lines("maze --motion jitter --algorithm niche --changes 3 --seed 5", 0);
    assert_eq!(lines.len(), 3);
    for line in lines {
        let rows: Vec<String> = serde_json::from_value(line["grid"].clone()).unwrap();
        let grid = drawn(&rows.iter().map(String::as_str).collect::<Vec<_>>());
        let (ends, path) = ([spot(&line["start"]), spot(&line["goal"])], spots(&line["path"]));
        let shortest = reference(&grid, ends[0], ends[1], Moves::Four).unwrap();
        assert_eq!(line["shortest"], shortest as u64);
        let length = checked_length(&Grid::open(30, 30), &path, ends, Moves::Four);
        let is_good = path.iter().all(|&at| grid.is_free(at)) && 5.0 * length <= 6.0 * shortest;
        assert_eq!(line["timely"], is_good && line["millis"].as_f64() <= Some(500.0));
    }
    let table = lab("maze --motion bounce --changes 1").1;
    let algorithms = table.lines().skip(1).map(|row| row.split_whitespace().nth(1).unwrap());
    assert_eq!(algorithms.collect::<Vec<_>>(), ["standard", "niche", "immune"]);
    assert!(table.contains("in 5 gen.   in 20  in 100"));
    assert!(table.lines().skip(1).all(|row| row.matches('%').count() == 4), "{table}");
}

#[test]
fn maze_takes_its_walls_from_a_preset_or_a_map() {
    let grid = |flags| json_lines(&format!("maze --changes 1 {flags}"), 0)[0]["grid"].clone();
    let maze = grid("--walls maze");
    assert!((2..29).step_by(3).all(|at| maze[at].as_str().unwrap().as_bytes()[at] == b'#'));
    assert_eq!(grid("--map a.map --motion jitter").as_array().unwrap().len(), ROWS.len());
}

#[test]
fn bad_input_and_usage_are_refused_by_name() {
    for (arguments, words) in [
        ("route short.map a.scen", "short.map: line 8: size mismatch"),
        ("route a.scen a.map", "a.scen: line 1: expected \"type octile\""),
        ("route a.map none.scen", "none.scen: The file cannot be read"),
        ("route a.map a.scen --search jps --moves 4", "--moves 8"),
        ("crowd a.map a.scen --agents 4", "a.scen: --agents is 4, but it holds only 3"),
        ("crowd a.map a.scen --agents 0", "--agents"),
        ("maze --map short.map", "short.map: line 8: size mismatch"),
        ("maze --motion spin", "bounce, periodic, jitter"),
    ] {
        let (status, out, err) = lab(arguments);
        assert!(status == 2 && out.is_empty() && err.contains(words), "{arguments}: {err}");
    }
    assert_eq!(json_lines("route short.map a.scen", 2)[0]["file"], "short.map");
}
