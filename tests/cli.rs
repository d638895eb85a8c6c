//! The commands, run as a user runs them.
#![cfg(feature = "app")]

mod cases;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use cases::{case_bytes, cases, level};
use lianliankan::Kind;
use lianliankan::internal::level::Share;
use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder of files to run commands in.
struct Folder(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in files {
            folder.put(name, text);
        }
        folder
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
        command.args(line.split(' ')).current_dir(self.0.path()).env_remove("DISPLAY");
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        Ran { status, out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts the status, and that each line has at least the expected keys.
    #[track_caller]
    fn gives(&self, status: i32, expected: &[Value]) {
        assert_eq!((self.status, self.lines().len()), (status, expected.len()), "{}", self.err);
        for (line, expected) in self.lines().iter().zip(expected) {
            for (key, value) in expected.as_object().unwrap() {
                match key.as_str() {
                    "board" => assert_eq!(relabelled(&line[key]), relabelled(value)),
                    _ => assert_eq!(line.get(key), Some(value), "{key} in {line}"),
                }
            }
        }
    }

    #[track_caller]
    fn refuses(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""));
        assert!(self.err.contains(cause), "{cause:?} is not in: {}", self.err);
    }
}

#[test]
fn recorded_files_give_their_outcomes() {
    let folder = Folder::with(&[]);
    for case in ["files", "grids", "shapes"].into_iter().flat_map(cases) {
        folder.put("level.json", case_bytes(&case));
        let ran = folder.run("check level.json --json");
        if case["refused"].is_array() {
            ran.gives(2, &[json!({"file": "level.json"})]);
            assert!(ran.err.contains(ran.lines()[0]["error"].as_str().unwrap()));
        } else {
            let each = case["loads_each"].as_array().cloned();
            // That board ends with two pairs crossed.
            let is_lost = case["loads"]["board"] == json!(["ABC.", ".CBA"])
                || case["case"] == "minutes and seconds";
            ran.gives(is_lost.into(), &each.unwrap_or_else(|| vec![case["loads"].clone()]));
        }
        let words = case["refused"].as_array().or(case["warning"].as_array());
        for word in words.into_iter().flatten() {
            assert!(ran.err.contains(word.as_str().unwrap()), "{}: {}", case["case"], ran.err);
        }
        // Many of the cases share a board that will settle.
        assert!(words.is_some() || ran.err.lines().all(|line| line.contains("settle")), "{case}");
    }
}

#[test]
fn recorded_word_lists_give_their_pairs() {
    let folder = Folder::with(&[]);
    for case in cases("words") {
        folder.put("list.txt", case_bytes(&case));
        let (ran, name) = (folder.run("check list.txt --json"), &case["case"]);
        let words = case["refused"].as_array().or(case["warning"].as_array());
        for word in words.into_iter().flatten() {
            assert!(ran.err.contains(word.as_str().unwrap()), "{name}: {}", ran.err);
        }
        assert!(words.is_some() || ran.err.is_empty(), "{name}: {}", ran.err);
        if case["refused"].is_array() {
            assert_eq!(ran.status, 2, "{name}");
            continue;
        }
        assert_eq!((ran.status, json!(ran.lines().len())), (0, case["boards"].clone()), "{name}");
        let mut pairs = Vec::new();
        for line in ran.lines() {
            let title = case["name_is"].as_str().unwrap_or("list");
            assert!(line["name"].as_str().unwrap().contains(title), "{name}: {line}");
            let [board, faces] = ["board", "faces"].map(|key| line[key].as_array().unwrap());
            let kinds = board.iter().flat_map(|row| row.as_str().unwrap().chars());
            let faces = faces.iter().flat_map(|row| row.as_array().unwrap());
            let mut tiles: Vec<_> = kinds.zip(faces.map(|face| face.as_str().unwrap())).collect();
            tiles.retain(|(_, face)| !face.is_empty());
            tiles.sort_unstable();
            pairs.extend(tiles.chunks(2).map(|pair| [pair[0].1, pair[1].1].map(str::to_owned)));
        }
        let mut expected: Vec<[String; 2]> = serde_json::from_value(case["pairs"].clone()).unwrap();
        expected.iter_mut().for_each(|pair| pair.sort());
        expected.sort();
        pairs.sort();
        assert_eq!(pairs, expected, "{name}");
    }
}

#[test]
fn every_search_lists_the_recorded_moves() {
    let cases = cases("links");
    let levels: Vec<_> = cases.iter().map(|case| &case["level"]).collect();
    let folder = Folder::with(&[("pack.json", &json!({"levels": levels}).to_string())]);
    let expected =
        (0..).zip(&cases).map(|(index, case)| json!({"index": index, "moves": case["moves"]}));
    let expected: Vec<_> = expected.collect();
    for search in ["astar", "bfs", "scan"] {
        folder.run(&format!("moves pack.json --json --search {search}")).gives(0, &expected);
    }
}

#[test]
fn every_command_follows_the_recorded_marks() {
    let cases = cases("marks");
    let levels: Vec<_> = cases.iter().map(|case| &case["level"]).collect();
    let folder = Folder::with(&[("pack.json", &json!({"levels": levels}).to_string())]);
    let (checked, solved) =
        (folder.run("check pack.json --json"), folder.run("solve pack.json --json"));
    let verdicts: Vec<_> = cases.iter().map(|case| json!({"verdict": case["verdict"]})).collect();
    checked.gives(1, &verdicts);
    solved.gives(1, &verdicts);
    for search in ["astar", "bfs", "scan"] {
        let listed = folder.run(&format!("moves pack.json --json --search {search}")).lines();
        assert_eq!(listed.len(), cases.len());
        for (line, case) in listed.iter().zip(&cases) {
            let moves = line["moves"].as_array().unwrap().iter();
            let pairs: Value = moves.map(|listed| json!([listed["from"], listed["to"]])).collect();
            assert_eq!(pairs, case["legal"], "{case}");
        }
    }
    let position =
        |line: &Value| (relabelled(&line["board"]), line["marks"].clone(), line["fuse"].clone());
    for (case, checked) in cases.iter().zip(checked.lines()) {
        assert_eq!(position(&checked), position(&case["level"]));
        folder.put("level.json", case["level"].to_string());
        folder.put("moves.json", case["moves"].to_string());
        let replayed = folder.run("replay level.json moves.json --json");
        assert_eq!(
            (replayed.status, position(&replayed.lines()[0])),
            (0, position(&case["after"]))
        );
        let dealt = folder.run("deal level.json");
        assert_eq!(position(&dealt.lines()[0]), position(&case["level"]));
        assert_eq!(level(&dealt.out).solution.is_some(), case["verdict"] == "winnable");
    }
}

#[test]
fn marks_are_named_where_they_stop_a_move() {
    let folder = Folder::with(&[
        ("level.txt", "marks: ..i.klb.\nfuse: 1\nAABBCCDD"),
        ("plain.txt", "AABB"),
        ("moves.json", "[[[0, 0], [0, 1]], [[0, 6], [0, 7]]]"),
    ]);
    for search in ["", " --search astar", " --search bfs"] {
        for (pair, cause) in [("0,2 0,3", "[0, 2] is in ice"), ("0,4 0,5", "[0, 5] is locked")] {
            let ran = folder.run(&format!("link level.txt {pair}{search}"));
            assert!(ran.status == 1 && ran.out.contains(cause), "{}", ran.out);
        }
    }
    let late = folder.run("replay level.txt moves.json --json");
    late.gives(1, &[json!({"played": 1, "marks": ["....klb."], "fuse": 0})]);
    assert!(late.err.contains("bomb"));
    assert!(folder.run("check level.txt").out.contains("a fuse of 1 move:\n  ..i.klb."));
    assert!(!folder.run("check plain.txt --json").out.contains("marks"));
}

#[test]
fn the_highest_status_wins_and_a_bad_file_stops_nothing() {
    let folder = Folder::with(&[("won.json", r#"["AA"]"#), ("lost.json", r#"["AB", "BA"]"#)]);
    let (won, lost) = (json!({"verdict": "winnable"}), json!({"verdict": "unwinnable"}));
    folder.run("check --json won.json lost.json").gives(1, &[won.clone(), lost]);
    folder.run("check --json gone.json won.json").gives(2, &[json!({"file": "gone.json"}), won]);
    let solved = [json!({"moves": [[[0, 0], [0, 1]]]}), json!({"file": "lost.json", "moves": []})];
    folder.run("solve --json won.json lost.json").gives(1, &solved);
    let rates = [json!({"win_rate": 1.0}), json!({"win_rate": 0.0})];
    folder.run("rate --json won.json lost.json").gives(0, &rates);
    folder.run("moves --json lost.json").gives(0, &[json!({"moves": []})]);
}

#[test]
fn link_gives_the_path_or_the_turns_needed() {
    let folder = Folder::with(&[
        ("edge.json", r#"["ABAB"]"#),
        ("far.json", r##"{"board": ["A.#", "#..", ".#.", "#A."], "border": false}"##),
        ("shut.json", r#"{"board": ["A#A"], "border": false}"#),
    ]);
    let refused =
        |turns: Value| [json!({"linked": false, "turns": turns, "length": null, "path": []})];
    for search in ["", " --search astar", " --search BFS"] {
        let link = |arguments: &str| folder.run(&format!("link {arguments} --json{search}"));
        let linked = link("edge.json [0,0] 0，2");
        linked.gives(0, &[json!({"linked": true, "turns": 2, "length": 4})]);
        let path = &linked.lines()[0]["path"];
        assert_eq!([&path[0], &path[3]], [&json!([0, 0]), &json!([0, 2])]);
        link("edge.json 0,0 0,1").gives(1, &refused(Value::Null));
        link("far.json 0,0 3,1").gives(1, &refused(json!(4)));
        link("shut.json 0,0 0,2").gives(1, &refused(Value::Null));
    }
    folder.run("link shut.json 0,0 0,1").refuses("no tile at [0, 1]");
    folder.run("link shut.json -1,0 0,2").refuses("no tile at [-1, 0]");
    folder.run("link shut.json 0,0 0,0").refuses("same tile");
    folder.run("link shut.json 0 2").refuses("such as 0,3");
}

#[test]
fn a_trace_has_a_line_per_expansion() {
    let folder = Folder::with(&[("edge.json", r#"["ABAB"]"#)]);
    let mut steps = folder.run("link edge.json 0,0 0,2 --trace --json").lines();
    assert_eq!(steps.pop().unwrap()["expanded"], steps.len());
    assert_eq!(steps[0], json!({"cell": [0, 0], "heading": null, "g": 0, "h": 2, "c": 0, "f": 2}));
    assert_eq!(
        (&steps.last().unwrap()["cell"], &steps.last().unwrap()["f"]),
        (&json!([0, 2]), &json!(6))
    );
}

#[test]
fn replay_stops_at_an_illegal_move() {
    let folder = Folder::with(&[
        ("level.json", r#"{"board": ["AABB"], "shift": "left"}"#),
        ("one.json", "[[[0, 0], [0, 1]]]"),
        ("stale.json", "[[[0, 0], [0, 1]], [[0, 2], [0, 3]], [[0, 0], [0, 1]]]"),
        ("wrong.json", "[[0, 1]]"),
    ]);
    let after_one = [json!({"board": ["BB.."], "played": 1, "cleared": false})];
    folder.run("replay level.json one.json --json").gives(0, &after_one);
    let stale = folder.run("replay level.json stale.json --json");
    stale.gives(1, &after_one);
    assert!(stale.err.contains("move 2"));
    folder.run("replay level.json wrong.json").refuses("wrong.json, line 1");
}

#[test]
fn deals_follow_their_seeds_and_load_again() {
    let open = r#"{"board": [["cat", "?", "?", "cat"], "????", "????"], "seed": 5, "kinds": 4}"#;
    let folder = Folder::with(&[
        ("open.json", open),
        ("pack.json", &format!(r#"{{"levels": [["AA"], {open}]}}"#)),
    ]);
    let deals = folder.run("deal open.json --seed 4 --count 3").lines();
    assert!(deals.len() == 3 && deals[0]["board"] != deals[1]["board"]);
    let fifth = [json!({"board": deals[1]["board"]})];
    folder.run("check open.json --json").gives(0, &fifth);
    let from_pack = folder.run("deal pack.json --index 1");
    from_pack.gives(0, &[json!({"index": 1, "solution": deals[1]["solution"]})]);
    folder.put("dealt.json", &from_pack.out);
    let again = folder.run("deal dealt.json");
    again.gives(0, &fifth);
    assert_eq!(again.err, "");
    folder.run("replay dealt.json dealt.json --json").gives(0, &[json!({"cleared": true})]);
    folder.run("deal pack.json --index 2").refuses("holds 2 levels");
}

#[test]
fn a_fixed_board_is_dealt_as_it_is_with_any_solution() {
    let folder = Folder::with(&[("won.json", r#"["☂️猫猫☂️"]"#), ("lost.json", r#"["AB", "BA"]"#)]);
    let won = folder.run("deal won.json");
    won.gives(0, &[json!({"board": ["☂猫猫☂"]})]);
    assert_eq!(level(&won.out).solution.map(|moves| moves.len()), Some(2));
    let lost = folder.run("deal lost.json");
    lost.gives(0, &[json!({"board": ["AB", "BA"]})]);
    assert!(!lost.out.contains("solution"));
}

#[test]
fn what_is_no_level_gets_a_plain_message() {
    let folder = Folder::with(&[("shut.json", r#"{"board": ["?#?"], "border": false}"#)]);
    fs::File::create(folder.0.path().join("huge.json")).unwrap().set_len(1 << 28).unwrap();
    folder.run("check huge.json").refuses("1 MiB");
    folder.run("check .").refuses("folder");
    folder.run("deal shut.json").refuses("shut.json: No deal");
    folder.run("rate shut.json").refuses("shut.json: No deal");
    fs::create_dir(folder.0.path().join("bare")).unwrap();
    folder.run("check bare").refuses("it is empty");
    folder.run("check https://example.org/level.json").refuses("Download");
    folder.run("check").refuses("Usage");
    folder.run("chek shut.json").refuses("start with a command: play, check");
    folder.run("--seed 1 check shut.json").refuses("start with a command");
}

#[test]
fn a_level_can_be_a_link_or_standard_input() {
    let folder = Folder::with(&[]);
    let code = Share { level: level(r#"["ABBA"]"#), score: None }.encode();
    folder
        .run(&format!("check --json https://example.org/#{code}"))
        .gives(0, &[json!({"tiles": 4})]);
    let mut child = folder.command("check -").stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(br#"["AB", "BA"]"#).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn names_cannot_steer_the_terminal() {
    let name = format!("\u{1b}[2J\u{9b}\u{202e}{}", "x".repeat(480));
    let folder = Folder::with(&[("a.json", &json!({"name": name, "board": ["AA"]}).to_string())]);
    let (for_people, as_json) = (folder.run("check a.json"), folder.run("check a.json --json"));
    as_json.gives(0, &[json!({"name": name})]);
    assert!(for_people.out.len() < 500 && for_people.out.contains("winnable"));
    assert!(!(for_people.out + &as_json.out).contains(['\u{1b}', '\u{9b}', '\u{202e}']));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = Folder::with(&[("a.json", r#"{"rows": 4, "cols": 4}"#)]);
    let mut child = folder.command("deal a.json --count 100000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

/// Rows with their kinds renamed in order of appearance, so that boards can be compared.
fn relabelled(rows: &Value) -> Vec<String> {
    let mut seen = Vec::new();
    let mut rename = |c: char| {
        if !seen.contains(&c) && !".#".contains(c) {
            seen.push(c);
        }
        seen.iter().position(|&known| known == c).map_or(c, |index| Kind::new(index).symbol())
    };
    let rows = rows.as_array().unwrap().iter();
    rows.map(|row| row.as_str().unwrap().chars().map(&mut rename).collect()).collect()
}
