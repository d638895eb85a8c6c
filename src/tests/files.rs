//! The level format: what loads, what is refused, and what is written.

use std::collections::BTreeSet;

use serde_json::json;

use super::level_files::{assert_holds, level, random_level, refused, rows, warnings};
use crate::board::{Kind, Mark, Move, Pos, Shape, Shift, Slot};
use crate::level::{
    FileType, Level, LevelSet, MAX_FILE_BYTES, MAX_PACK_LEVELS, MAX_TEXT_CHARS, Share, fingerprint,
    load, load_moves,
};

#[test]
fn missing_keys_take_their_defaults() {
    let level = Level::parse("C:\\my levels/a.b.json", br#"{"rows": 2, "cols": 5}"#).unwrap();
    assert_eq!((level.name.as_str(), &level.author, level.seed), ("a.b", &None, None));
    assert_eq!((level.time_limit, level.time_bonus), (None, 0.0));
    assert_eq!((level.hints, level.shuffles, level.dealt_kinds()), (3, 2, 3));
    assert_eq!(level.shape, Shape::rectangle(2, 5, Shift::None));
}

#[test]
fn dealt_kinds_follow_the_pairs_and_stay_apart_from_fixed_ones() {
    assert_eq!(level(r#"{"rows": 20, "cols": 20}"#).dealt_kinds(), 36);
    assert_eq!(level(r#"{"rows": 2, "cols": 2, "kinds": 50}"#).dealt_kinds(), 2);
    assert_eq!(rows(r#"{"board": ["X??X"], "kinds": 1}"#), ["ABBA"]);
}

#[test]
fn values_may_be_spelt_in_many_ways() {
    let clean = level(
        r#"{"name": "2048", "rows": 2, "cols": 2, "border": false, "time_limit": 120,
            "seed": 18446744073709551615, "hints": 0, "shift": "in-y"}"#,
    );
    let typed = level(
        r#"{" NAME": 2048, "rows": "2", "Cols": 2.0, "border": "False", "time-limit": 1.2e2,
            "seed": "18446744073709551615.0", "hints": " 0 ", "shift": null, "Gravity": "In_Y",
            "version": "1.0", "$schema": "x"}"#,
    );
    assert_eq!(typed, clean);
    assert_eq!(clean.seed, Some(u64::MAX));
}

#[test]
fn cells_may_be_spelt_in_many_ways() {
    for board in [
        r#"[[7, "8", 0.0, "7.0"], ["-1", 8e0, "", null]]"#,
        r#"[["cat ", "dog", " ", "cat"], ["＃", " dog", "．", "0"]]"#,
        r#"["⭐️☂.⭐", [-1, "☂️", 0, 0]]"#,
        r##"["👨‍👩‍👧🇨🇳.👨‍👩‍👧", "#🇨🇳.."]"##,
        r#"{"board": ["12 1", "*2  "], "legend": {"Empty": " ", "wall": "*"}}"#,
        r#"{"board": ["1201", "9200"], "legend": {"empty": 0, "wall": [8, "9"]}}"#,
        r##"{"board": [[".", "#", null, "."], ["x", "#", "", "_"]],
             "legend": {"empty": "_", "wall": "x"}}"##,
    ] {
        assert_eq!(rows(board), ["AB.A", "#B.."], "{board}");
        assert_eq!(warnings(board), "", "{board}");
    }
}

#[test]
fn a_deal_does_not_depend_on_how_fixed_kinds_are_spelt() {
    let deal = |board: serde_json::Value| level(&board.to_string()).deal(5).unwrap().solution;
    assert_eq!(deal(json!(["Z????A", "A????Z"])), deal(json!(["猫????狗", "狗????猫"])));
}

#[test]
fn wrong_files_are_refused_with_place_and_cause() {
    for (json, words) in [
        (" \r\n", &["empty"][..]),
        ("\n<!DOCTYPE html><p>Not found", &["HTML"]),
        ("// The answer\n42", &["line 2", "object", "42"]),
        ("{\n\"board\": [\"AA\"", &["line 2", "ends"]),
        ("{\n\"board\": [\"AA\",,\n]}", &["line 2", "column 16"]),
        ("/* 好\n\n好 */ {\"rows\" 2}", &["line 3", "column 14", "colon"]),
        ("[\"AA\",\n##,\n\"BB\"]", &["line 2", "double quotes"]),
        ("[\"AA\"] // one\n/ two", &["line 2", "column 1", "comment"]),
        ("[\"AA\" /* never closed ]", &["ends"]),
        ("[\"AA\", \"BB]\n", &["quote is not closed"]),
        ("{\"名\": “x”}", &["line 1", "column 7", "straight"]),
        ("```json\n[\"AA\"]\n```", &["```"]),
        (r#"{"rows": NaN}"#, &["NaN is not a number"]),
        (r#"{"shift": none}"#, &["none is not", "quotes"]),
        ("{time_limit: 5}", &["time_limit is not", "quotes"]),
        (r#"{"shift": "up", "shift": null}"#, &["repeated", "shift"]),
        (r#"{"rows": 2, "cols": 61}"#, &["\"cols\"", "60 columns"]),
        ("{\"rows\": 2，\"cols\": 2}", &["full-width"]),
        ("{\"rows\": 2\n\"cols\": 2}", &["line 2", "comma"]),
        ("{\"shift\": \"up\",\n\"gravity\": \"up\"}", &["line 2", "repeated", "gravity"]),
        (r#"{"board": ["AA"], "legend": {"wall": 1, "Wall": 2}}"#, &["repeated"]),
        (r#"{"board": ["AA"], "legend": {"wall": 1, "empty": "1"}}"#, &["two meanings"]),
        (r#"{"bord": ["AA"]}"#, &["needs", "bord"]),
        (r#"{"rows": 2}"#, &["cols"]),
        (r#"{"board": ["AA"], "cols": 3}"#, &["cols", "3", "2"]),
        (r#"{"board": "AA"}"#, &["list of rows"]),
        ("[\"A\",\n\"BB\",\n\"CC\"]", &["line 1", "row 0"]),
        (r#"["AA　BB"]"#, &["space", "[0, 2]"]),
        (r#"["A，A"]"#, &["comma"]),
        (r#"["A\u200bA"]"#, &["U+200B"]),
        ("[[1, 1.5]]", &["[0, 1]", "1.5"]),
        ("[1, 1]", &["row 0"]),
        (r#"{"board": [{"rows": 2, "cols": 2}]}"#, &["levels"]),
        ("[]", &["no tiles"]),
        (r#"["aA"]"#, &["\"a\"", "odd"]),
        (r#"["???"]"#, &["dealt", "3"]),
        (r#"["011", "111"]"#, &["odd", "legend"]),
        (r#"{"board": ["??"], "kinds": 0}"#, &["kinds"]),
        (r#"{"board": ["AA"], "time_limit": "2 min"}"#, &["time_limit", "seconds", "2 min"]),
        (r#"{"board": ["AA"], "time_bonus": "inf"}"#, &["time_bonus"]),
        (r#"{"board": ["AA"], "hints": -1}"#, &["hints", "-1"]),
        (r#"{"board": ["AA"], "seed": 1.5}"#, &["seed", "whole"]),
        (r#"{"board": ["AA"], "border": "maybe"}"#, &["border", "true or false"]),
        (r#"{"version": 4, "board": 5}"#, &["version", "newer"]),
        (r#"{"levels": []}"#, &["levels"]),
        (r#"{"levels": [["AA"]], "board": ["AA"]}"#, &["not both"]),
    ] {
        refused(json, words);
    }
}

#[test]
fn only_marked_utf_16_loads() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    assert_eq!(Level::parse("test.json", &utf_16("\u{feff}[\"猫猫\"]")), Ok(level("[\"猫猫\"]")));
    refused(utf_16("[\"AA\"]"), &["save it as UTF-8"]);
}

#[test]
fn limits_are_exact_and_named() {
    let padded = |size: usize| "[\"AA\"]".to_owned() + &" ".repeat(size - 6);
    level(&padded(MAX_FILE_BYTES));
    refused(padded(MAX_FILE_BYTES + 1), &["1 MiB"]);
    level(&json!(vec!["?".repeat(60); 60]).to_string());
    refused(json!(vec!["??"; 61]).to_string(), &["60 rows"]);
    refused(json!(["?".repeat(62)]).to_string(), &["60 columns"]);
    let kinds = |count: u32| (1..=count).flat_map(|kind| [kind; 2]).collect::<Vec<_>>();
    level(&json!(kinds(64).chunks(8).collect::<Vec<_>>()).to_string());
    refused(json!(kinds(65).chunks(10).collect::<Vec<_>>()).to_string(), &["64 kinds"]);
    refused(r#"{"rows": 20, "cols": 20, "kinds": 65}"#, &["64 kinds"]);
    let board = ["AA".to_owned() + &"?".repeat(58), "?".repeat(60), "?".repeat(60)];
    refused(json!({"board": board, "kinds": 64}).to_string(), &["64 kinds", "1 fixed"]);
    refused("[".repeat(100_000), &["line 1"]);
}

#[test]
fn long_texts_and_packs_are_refused_by_name() {
    let (longest, long) = ("猫".repeat(MAX_TEXT_CHARS), "猫".repeat(MAX_TEXT_CHARS + 1));
    for key in ["name", "author"] {
        level(&json!({key: longest, "board": ["AA"]}).to_string());
        refused(json!({key: long, "board": ["AA"]}).to_string(), &[key, "501", "500 characters"]);
        refused(json!({key: long, "levels": [["AA"]]}).to_string(), &[key, "500 characters"]);
        refused(json!({"levels": [{key: long, "board": ["AA"]}]}).to_string(), &[key, "level 1"]);
        refused(format!("{key}: {long}\nAA"), &[key, "500 characters"]);
    }
    refused(json!([vec!["x".repeat(101); 2]]).to_string(), &["100 characters"]);
    let pack = |count| json!({"levels": vec![["AA"]; count]}).to_string();
    assert_eq!(load(&long, pack(MAX_PACK_LEVELS).as_bytes()).unwrap().name, longest);
    refused(pack(MAX_PACK_LEVELS + 1), &["5001", "5000 levels"]);
}

#[test]
fn what_was_stored_or_shared_opens_past_the_limits() {
    let long = "x".repeat(100 * MAX_TEXT_CHARS);
    let stored = json!({"name": long, "author": long, "board": [[long, long]]});
    let level: Level = serde_json::from_value(stored).unwrap();
    assert_eq!([&level.name, level.author.as_ref().unwrap(), &level.labels[0]], [&long; 3]);
    assert!(level.deal(0).is_ok());
    let share = Share { level, score: None };
    assert_eq!(Share::decode(&share.encode()), Ok(share));
}

#[test]
fn a_full_rectangle_is_stored_by_its_size() {
    let level = level(r#"{"rows": 60, "cols": 60}"#);
    assert_eq!(level.to_json_line(), r#"{"version":1,"name":"test","rows":60,"cols":60}"#);
}

#[test]
fn other_files_are_refused_as_what_they_are() {
    let big_backup = format!(r#"{{"format":"backup","data":"{}"}}"#, "猫".repeat(MAX_FILE_BYTES));
    let files: [(&[u8], _, _); 15] = [
        (include_bytes!("../../tests/data/stored/backup-1.json"), FileType::Backup, "backup"),
        (b"{\"data\": {},\r\n \"format\" : \"backup\"}", FileType::Backup, "backup"),
        (big_backup.as_bytes(), FileType::Backup, "backup"),
        (b"type octile\r\nheight 1\r\nwidth 2\r\nmap\r\n", FileType::Map, "map"),
        (b"version 1\n0\tm\xe9.map\t2\t1\t0\t0\t1\t0\t1", FileType::Scenario, "scenario"),
        (b"\x89PNG\r\n\x1a\n\0\0", FileType::Picture, "picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", FileType::Picture, "picture"),
        (b"RIFF\x24\0\0\0WEBPVP8 ", FileType::Picture, "picture"),
        (b"<?xml version=\"1.0\"?>\n<svg></svg>", FileType::Picture, "picture"),
        (b"PK\x03\x04\x14\0opendocument.spreadsheet", FileType::Workbook, "CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", FileType::Workbook, "workbook"),
        (b"PK\x03\x04\x14\0word/document.xml", FileType::Document, "document"),
        (b"{\\rtf1\\ansi AABB}", FileType::Document, "plain text"),
        (b"\xef\xbb\xbf <h1>Not found</h1>", FileType::WebPage, "web page"),
        (b"<!DOCTYPE html><p>caf\xe9", FileType::WebPage, "web page"),
    ];
    for (bytes, file_type, word) in files {
        assert_eq!(FileType::of(bytes), file_type);
        refused(bytes, &["not a level", word]);
    }
    let named_backup = json!({"name": "\"format\": \"backup\"", "board": ["AA"]}).to_string();
    for text in ["BMMB", "GIF88FIG", "<>><", "version: 1\nAA", &named_backup] {
        assert_eq!(FileType::of(text.as_bytes()), FileType::Level);
        level(text);
    }
}

#[test]
fn comments_and_trailing_commas_change_nothing() {
    let loose = "/* 我的\r关卡 */ {\r\"name\": \"a//b#/*\", // #1\r\"board\": [\"#AA\", /**/],\r}";
    assert_eq!(level(loose), level(r##"{"name": "a//b#/*", "board": ["#AA"]}"##));
}

#[test]
fn one_warning_covers_a_key_repeated_through_a_pack() {
    let mut levels = vec![json!({"board": ["AA"], "kindCount": 1}); 30];
    levels[7]["colour"] = json!("red");
    let warnings = warnings(&json!({"levels": levels}).to_string());
    let [repeated, single] = warnings.lines().collect::<Vec<_>>()[..] else { panic!("{warnings}") };
    assert_holds(repeated, &["level 1 of 30", "\"kinds\"", "30 times"]);
    assert!(single.contains("level 8 of 30") && !single.contains("times"), "{single}");
}

#[test]
fn doubtful_files_load_with_a_warning() {
    for (json, words) in [
        (r#"{"board": ["AA"], "timeLimit": 5}"#, &["timeLimit", "\"time_limit\""][..]),
        (r#"{"board": ["AA"], "legend": {"walls": 9}}"#, &["walls", "\"wall\""]),
        (r#"{"board": ["AA"], "kindCount": 5}"#, &["kindCount", "\"kinds\""]),
        (r#"{"board": ["AA"], "num_hints": 5}"#, &["num_hints", "\"hints\""]),
        (r#"["A__A", "_BB_"]"#, &["legend", "\"empty\": \"_\""]),
        (r#"{"levels": [["AA"]], "shift": "down"}"#, &["shift", "each level"]),
        (r#"{"board": ["A.A"], "shift": "left"}"#, &["settle", "[0, 2]"]),
    ] {
        assert_holds(&warnings(json), words);
    }
    assert!(!warnings(r#"{"board": ["AA"], "colour": 1}"#).contains("Did you mean"));
    assert_eq!(warnings("[[1, 1]]") + &warnings("[[1, 1, 2, 2]]"), "");
    assert_eq!(warnings(r#"["A--A"]"#), "");
}

#[test]
fn a_solution_is_kept_only_if_it_clears_the_board() {
    let file =
        |board: &str, moves: &str| format!(r#"{{"board": ["{board}"], "solution": {moves}}}"#);
    let both = r#"[[[0, 1], ["0", 2.0]], [[0, 0], [0, 3]]]"#;
    assert_eq!(level(&file("ABBA", both)).solution.unwrap().len(), 2);
    for (json, cause) in [
        (file("ABAB", both), "move 1"),
        (file("ABBACC", both), "leaves 2"),
        (file("A??A", both), "dealt"),
        (file("AA", "[[0, 1]]"), "Move 1"),
        (file("AA", "[[[2147483647, -2147483648], [0, 1]]]"), "move 1"),
    ] {
        assert_eq!(level(&json).solution, None);
        assert_holds(&warnings(&json), &["solution is dropped", cause]);
    }
    let mut edited = level(&file("ABBA", both));
    edited.shape = level(r#"["ABAB"]"#).shape;
    assert_eq!(edited.deal(0).unwrap().solution, None);
}

#[test]
fn one_bad_level_in_a_pack_hides_no_other() {
    let pack = r#"{"name": "Set", "levels": [["AA"],
        {"rows": 2, "rows": 2}, {"levels": [["AA"]]}, null, {"name": "Last", "board": ["??"]}]}"#;
    let file = load("pack.json", pack.as_bytes()).unwrap();
    assert_eq!((file.name.as_str(), file.is_pack), ("Set", true));
    let names = file.levels.iter().map(|loaded| Some(loaded.as_ref().ok()?.level.name.as_str()));
    assert_eq!(names.collect::<Vec<_>>(), [Some("pack"), None, None, None, Some("Last")]);
    let error = file.levels[1].as_ref().unwrap_err().to_string();
    assert_holds(&error, &["pack.json", "level 2 of 5", "line 2", "repeated"]);
}

#[test]
fn a_packs_author_stands_for_levels_with_none() {
    let pack = br#"{"author": "A", "levels": [["AA"], {"board": ["AA"], "author": "B"}]}"#;
    let levels = load("pack.json", pack).unwrap().levels.into_iter();
    let authors: Vec<_> = levels.map(|loaded| loaded.unwrap().level.author.unwrap()).collect();
    assert_eq!(authors, ["A", "B"]);
}

#[test]
fn messages_keep_a_users_text_harmless() {
    let key = format!("\u{1b}[2J{{file}}{}", "x".repeat(10_000));
    let warning = warnings(&json!({"board": ["AA"], key: 1}).to_string());
    assert!(warning.len() < 400 && !warning.contains('\u{1b}') && warning.contains("{file}"));
}

#[test]
fn problems_mark_their_cells() {
    let mut level = level(r#"["AA??"]"#);
    level.shape.slots[3] = Slot::Fixed(Kind::new(0));
    let cells: Vec<_> = level.problems().into_iter().map(|problem| problem.cells).collect();
    let at = |cols: &[i32]| cols.iter().map(|&col| Pos::new(0, col)).collect::<Vec<_>>();
    assert_eq!(cells, [at(&[0, 1, 3]), at(&[2])]);
    assert_holds(&level.deal(0).unwrap_err().to_string(), &["odd"]);
}

#[test]
fn kinds_with_gaps_in_their_numbers_deal_and_save() {
    let mut shape = Shape::rectangle(1, 6, Shift::None);
    shape.slots[..2].fill(Slot::Fixed(Kind::new(63)));
    let mut level = Level::new("gaps", shape);
    level.kinds = Some(2);
    let deal = level.deal(0).unwrap();
    assert_eq!(deal.board.to_rows()[0].matches('σ').count(), 2);
    assert_eq!(super::level_files::level(&level.fixed(&deal).to_json()).solution, deal.solution);
}

#[test]
fn a_shape_with_no_deal_is_an_error() {
    let error = level(r#"{"board": ["?#?"], "border": false}"#).deal(0).unwrap_err();
    assert_holds(&error.to_string(), &["No deal"]);
}

#[test]
fn written_files_are_tidy() {
    let json = r##"{"time_limit": 90.0, "board": ["🐼??🐼", "#..#"], "hints": 3}"##;
    let tidy = "{\n  \"version\": 1,\n  \"name\": \"test\",\n  \"board\": [\n    \"🐼??🐼\",\n    \
                \"#..#\"\n  ],\n  \"time_limit\": 90\n}\n";
    assert_eq!(level(json).to_json(), tidy);
}

#[test]
fn written_levels_load_back_equal() {
    for seed in 0..300 {
        let open = random_level(seed);
        let fixed = open.deal(seed).map(|deal| open.fixed(&deal));
        for original in [open].into_iter().chain(fixed) {
            assert_eq!(level(&original.to_json()), original);
            assert_eq!(level(&original.to_json_line()), original);
            assert_eq!(serde_json::from_value::<Level>(json!(original)).unwrap(), original);
            assert!(!warnings(&original.to_json()).contains("legend"));
            let plain = original.clone().with_plain_labels();
            assert!(!json!(plain)["board"][0].is_array() && json!(plain)["legend"].is_null());
            assert_eq!(level(&plain.to_json()).solution, original.solution);
        }
    }
    assert!(serde_json::from_value::<Level>(json!({"board": ["A"]})).is_err());
}

#[test]
fn files_of_moves_are_read_like_levels() {
    let expected = Ok(vec![Move::new(Pos::new(0, 0), Pos::new(0, 1))]);
    for text in ["\u{feff}[[[0, 0.0], [\"0\", 1]]]\r\n", r#"{"moves": [[[0, 0], [0, 1]]]}"#] {
        assert_eq!(load_moves("m.json", text.as_bytes()), expected);
    }
    let error = load_moves("m.json", b"[[[0, 0], [0, 1]],\n[[0, 0]]]").unwrap_err();
    assert_holds(&error.to_string(), &["m.json", "line 2", "Move 2"]);
}

#[test]
fn wrong_marks_are_refused_with_place_and_cause() {
    for (keys, words) in [
        (r#""marks": "i..""#, &["marks", "list of text rows"][..]),
        (r#""marks": [[0, 0, 0], "..."]"#, &["marks", "list of text rows"]),
        (r#""marks": ["..."]"#, &["marks", "size", "rows is 1", "is 2"]),
        ("\"marks\": [\"...\",\n\"....\"]", &["line 2", "marks", "row 1", "length 4"]),
        (r#""marks": ["..x", "..."]"#, &["\"x\"", "[0, 2]", "i (ice)"]),
        (r#""marks": [". .", "..."]"#, &["Unknown mark", "[0, 1]"]),
        (r#""marks": ["..i", "..."]"#, &["ice", "[0, 2]", "on a tile"]),
        ("\"marks\": [\"...\",\n\"..h\"]", &["line 2", "hidden", "[1, 2]", "on a tile"]),
        (r#""marks": ["...", "c.."]"#, &["crate", "[1, 0]", "on a wall"]),
        (r#""marks": [".l.", "..."]"#, &["lock", "[0, 1]", "no key"]),
        (r#""marks": ["b..", "..."]"#, &["bomb", "[0, 0]", "fuse"]),
        (r#""marks": ["b..", "..."], "fuse": 0"#, &["fuse", "from 1"]),
        (r#""marks": ["b..", "..."], "fuse": 1.5"#, &["fuse", "whole"]),
    ] {
        refused(format!(r#"{{"board": ["AA#", "??."], {keys}}}"#), words);
    }
}

#[test]
fn marks_that_an_edit_has_left_wrong_are_problems() {
    let mut level = level(r#"{"rows": 2, "cols": 2, "marks": ["kl", "bl"], "fuse": 2}"#);
    level.shape.marks.remove(&Pos::new(0, 0));
    level.shape.marks.insert(Pos::new(0, 2), Mark::Ice);
    level.shape.fuse = Some(0);
    let cells: Vec<_> = level.problems().into_iter().map(|problem| json!(problem.cells)).collect();
    assert_eq!(cells, [json!([[0, 2]]), json!([[0, 1], [1, 1]]), json!([[1, 0]])]);
    assert!(level.deal(0).is_err());
}

#[test]
fn version_2_is_written_only_where_it_is_used() {
    for (keys, version) in [
        (r#""marks": ["H。"]"#, 2),
        (r#""shift": "Twist_Y""#, 2),
        (r#""shift": "in", "version": 1"#, 2),
        (r#""shift": "in-x", "version": 2, "marks": [".."], "theme": "frozen-lake""#, 1),
        (r#""fuse": 3"#, 1),
    ] {
        let level = level(&format!(r#"{{"board": ["AA"], {keys}}}"#));
        assert_eq!(json!(level)["version"], version, "{keys}");
        assert_eq!(warnings(&level.to_json()), "");
    }
    assert_holds(&warnings(r#"{"board": ["AA"], "fuse": 3}"#), &["fuse", "ignored"]);
    assert_holds(&warnings(r#"{"board": ["AA"], "theme": {}}"#), &["theme", "text"]);
}

#[test]
fn marks_and_the_fuse_make_another_level_and_the_theme_does_not() {
    let ids = |keys: &str| {
        let level = level(&format!(r#"{{"board": ["ABBA"], {keys}}}"#));
        (fingerprint(&level), LevelSet::of(level).id())
    };
    assert_eq!(ids(r#""marks": ["...."], "fuse": 3, "theme": "frozen-lake""#), ids(""));
    let others = [
        "",
        r#""marks": ["i..."]"#,
        r#""marks": ["...i"]"#,
        r#""marks": ["h..."]"#,
        r#""marks": ["b..."], "fuse": 1"#,
        r#""marks": ["b..."], "fuse": 2"#,
    ];
    let (fingerprints, ids): (BTreeSet<_>, BTreeSet<_>) = others.into_iter().map(ids).unzip();
    assert_eq!([fingerprints.len(), ids.len()], [others.len(); 2]);
}
