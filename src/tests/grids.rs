//! Grid files: boards from a text editor or a spreadsheet.

use std::fs;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::level_files::{
    assert_holds, case_bytes, cases, level, project_path, refused, rows, warnings,
};
use crate::board::{Shift, Slot};
use crate::level::{Level, load};

#[test]
fn a_board_may_be_drawn_in_many_ways() {
    for grid in [
        "AB_A  \r#B\r",
        "AB　A\n＃B－＿",
        "ＡＢ０Ａ\n＃Ｂ。．",
        "A　B　.　A\n#　B",
        "A B   A \n# B",
        "A\tB\t\tA\r\n#\tB\t\t\r\n\t\t\t\r\n",
        "cat; a,b; ; cat\n#; a,b",
        "sep=;\n;;;\nA;B;;A\n#;B;;",
        "猫，狗，，猫\n#,狗、、",
        "\"a;b\", \"c, d\", \"\", \"a;b\"\n-1, \"c, d\", 0, -",
        "\"\",\"\"\n\"A\",\"B\",\"\",\"A\"\n\"#\",\"B\"\n\"\",\"\"",
        "7.0,8,0.0,7\n-1,8,,",
        "☂️🇨🇳.☂\n#🇨🇳",
        "legend: {\"empty\": -1, \"wall\": 9}\n0,1,-1,0\n9,1,-1,",
    ] {
        assert_eq!(rows(grid), ["AB.A", "#B.."], "{grid}");
        assert_eq!(warnings(grid), "", "{grid}");
    }
}

#[test]
fn a_blank_line_inside_a_grid_is_an_empty_row() {
    for grid in ["\nAB\n\nAB\n\n", "A,B\n\nA,B", ",\nA,B\n,\nA,B\n,"] {
        assert_eq!(rows(grid), ["AB", "..", "AB"], "{grid}");
    }
}

#[test]
fn keys_may_be_typed_or_come_from_a_spreadsheet() {
    let json =
        r#"{"name": "Hi, \"you\": 2", "time_limit": 90, "shift": "out-x", "board": ["ABBA"]}"#;
    for grid in [
        "NAME： Hi, \"you\": 2\n\nTime limit = 90\ngravity:OUT_X\nseed:\nboard:\nABBA",
        "name,\"Hi, \"\"you\"\": 2\",,\ntime_limit,90,,\nshift:,out-x,,\n,,,\nA,B,B,A",
        "\"name: Hi, \"\"you\"\": 2\";;;\n\"time-limit\";\"90\";\"\"\nshift: out-x;;;\nA;B;B;A",
        "name\tHi, \"you\": 2\t\t\ntime_limit\t90\t\t\nshift\tout-x\t\t\nA\tB\tB\tA",
    ] {
        assert_eq!(level(grid), level(json), "{grid}");
    }
    assert_eq!(level("rows: 2\ncols: 4"), level(r#"{"rows": 2, "cols": 4}"#));
}

#[test]
fn tiles_of_one_symbol_are_a_shape() {
    let shape = level(r##"[".??", "#??"]"##).shape;
    for grid in [" XX\n#XX", "011\n#11", "0,1,1\n-1,1,1", "_❤️❤\n#❤❤", ".??\n#??"] {
        assert_eq!(level(grid).shape, shape, "{grid}");
        assert_eq!(warnings(grid), "", "{grid}");
    }
    assert!(matches!(level("X??X").shape.slots[..2], [Slot::Fixed(_), Slot::Dealt]));
}

#[test]
fn wrong_grids_are_refused_with_place_and_cause() {
    let (tall, wide) = ("XX\n".repeat(61), format!("\nXX\n{}", "X".repeat(62)));
    for (grid, words) in [
        ("\n\nHeart\nXXXX", &["odd", "line 3", "name:"][..]),
        ("爱心\n\nXXXX", &["name:"]),
        ("Hello, world\nXXXX", &["name:"]),
        ("time: 90\nXXXX", &["\"time_limit\""]),
        ("XXXX\nshift: down", &["\"shift\"", "above the grid"]),
        ("12 7 3\n12 7 4", &["commas"]),
        ("name: a\n\nshift: dwon\nXX", &["line 3", "dwon", "down"]),
        ("name: a\nName = b\nXX", &["line 2", "repeated"]),
        ("cols: 3\nXX", &["line 1", "the board has 2"]),
        ("board: [\"AA\"]\nXX", &["Keep one"]),
        ("name: Heart", &["needs"]),
        ("A,A\n\"B,B", &["line 2", "quote"]),
        ("XX\nX\u{200b}X", &["line 2", "U+200B", "[1, 1]"]),
        ("..\n--", &["no tiles"]),
        (&tall, &["61 rows", "60 rows"]),
        (&wide, &["line 3", "62 columns", "60 columns"]),
    ] {
        refused(grid, words);
    }
    for no_title in ["XXX\nXX", "shift: dwon\nAA\nBB"] {
        let error = Level::parse("grid.txt", no_title.as_bytes()).unwrap_err().to_string();
        assert!(!error.contains("name:"), "{error}");
    }
}

#[test]
fn numbers_between_spaces_load_with_a_warning() {
    assert_holds(&warnings("12 7\n12 7"), &["line 1", "commas"]);
    assert_eq!(warnings(" 11 11\n111111"), "");
}

#[test]
fn the_shipped_grids_load_clean() {
    let read = |name: &str| fs::read_to_string(project_path("levels").join(name)).unwrap();
    let (text, sheet) = (read("heart.txt"), read("picnic.csv"));
    assert_eq!(warnings(&text) + &warnings(&sheet), "");
    let (heart, picnic) = (level(&text), level(&sheet));
    assert_eq!((heart.name.as_str(), heart.shape.dealt_count()), ("Sweetheart", 40));
    assert_eq!((picnic.name.as_str(), picnic.shape.shift), ("Picnic", Shift::Down));
    assert!(heart.deal(0).is_ok() && picnic.deal(0).is_ok());
}

/// What the `level` fuzz target checks, on recorded files with a few pieces changed.
#[test]
fn mutated_files_are_refused_or_written_back_equal() {
    const PIECES: [&str; 24] = [
        "",
        "\n",
        "\r",
        "\t",
        " ",
        ",",
        ";",
        "，",
        "\"",
        ":",
        "=",
        "/",
        "/*",
        "*/",
        "//",
        "#",
        "-",
        "0",
        "?",
        "猫",
        "\u{301}",
        "\u{feff}",
        "name:",
        "legend: {\"wall\": \"A\"}\n",
    ];
    let mut seeds: Vec<_> =
        ["grids", "files"].into_iter().flat_map(cases).map(|case| case_bytes(&case)).collect();
    seeds.extend(
        [
            &include_bytes!("../../tests/fixtures/level-2.json")[..],
            include_bytes!("../../tests/fixtures/grid-2.csv"),
        ]
        .map(Vec::from),
    );
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut accepted, mut refusals) = (0, 0);
    for seed in seeds.iter().cycle().take(20_000) {
        let mut bytes = seed.clone();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..3));
            bytes.splice(start..end, PIECES.choose(&mut rng).unwrap().bytes());
        }
        for loaded in load("file", &bytes).map_or_else(|error| vec![Err(error)], |file| file.levels)
        {
            match loaded {
                // A word list is written whole, and not board by board.
                Ok(loaded) if loaded.level.words.is_some() => {}
                Ok(loaded) => {
                    assert_eq!(level(&loaded.level.to_json()), loaded.level, "{bytes:?}");
                    accepted += 1;
                }
                Err(error) => {
                    assert!(!error.to_string().contains(char::is_control), "{bytes:?}");
                    refusals += 1;
                }
            }
        }
    }
    assert!(accepted > 1000 && refusals > 1000, "{accepted} and {refusals}");
}
