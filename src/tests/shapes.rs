//! Boards as they are pasted from chats, programs, documents and map editors.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::level_files::{assert_holds, level, refused, rows, warnings};
use crate::level::{Level, Role, SymbolBoard, load};

#[test]
fn a_silhouette_is_a_shape_to_deal_into() {
    let shape = level(r#"[".??.", "????"]"#).shape;
    for (gap, tile) in [
        ("⬜", "🟥"),
        ("⬜️", "⬛"),
        ("⬛", "❤️"),
        ("□", "■"),
        ("◻️", "◼️"),
        ("░", "▓"),
        ("·", "#"),
        ("・", "猫"),
        ("○", "●"),
        ("⚪", "⚫"),
        (".", "#"),
        ("0", "＃"),
        (".", "⬜"),
    ] {
        let cells = [[gap, tile, tile, gap], [tile; 4]];
        for between in ["", " ", ",", "\t"] {
            let text = cells.map(|row| row.join(between)).join("\r\n");
            assert_eq!(level(&text).shape, shape, "{text}");
            assert_eq!(warnings(&text), "", "{text}");
        }
    }
    for text in [
        " ##\n####",
        "⬜🟥🟥\n🟥🟥🟥🟥",
        "-1,0,0,-1,\n0,0,0,0",
        "[[-1, 0, 0, -1], [0, 0, 0, 0]]",
        r#"["⬜🟥🟥⬜", "🟥🟥🟥🟥"]"#,
    ] {
        let dealt = level(text).shape.dealt_count();
        assert_eq!((dealt, warnings(text)), (6, String::new()), "{text}");
    }
}

#[test]
fn a_board_that_the_game_could_have_written_is_no_silhouette() {
    let stored = json!({"version": 1, "name": "a", "board": ["⬜🟥🟥⬜"]});
    assert_eq!(rows(&stored.to_string()), ["ABBA"]);
    assert_eq!(warnings(&stored.to_string()), "");
    assert_eq!(serde_json::from_value::<Level>(stored).unwrap().labels, ["⬜", "🟥"]);
    assert_eq!(rows("legend: {\"wall\": \"#\"}\n⬜🟥🟥⬜"), ["ABBA"]);
    refused(r###"{"board": ["..", "##"]}"###, &["no tiles"]);
    refused("-1,-1\n-1,-1", &["no tiles"]);
}

#[test]
fn rows_copied_from_a_program_are_a_grid() {
    for text in [
        "[1,2,0,1],\n[-1,2,0,0],",
        "[1, 2, 0, 1]\n[-1, 2, 0, 0]",
        "{1,2,0,1},\n{-1,2,0,0}",
        "{{1,2,0,1},{-1,2,0,0}}",
        "[[1,2,0,1],[-1,2,0,0]];",
        "// The first level\nint map[2][4] = {\n  {1,2,0,1}, // top\n  /* [9] */ {-1,2,0,0},\n};",
        "int[][] map = new int[][] {\n{1,2,0,1},\n{-1,2,0,0}};",
        "int[,] map = new int[,]\n{\n{1,2,0,1},\n{-1,2,0,0}\n};",
        "let map: number[][] = [[1,2,0,1],[-1,2,0,0]]",
        "board = [\n  ['A', 'B', '.', 'A'],  # it's the top\n  ['#', 'B', ' ', None],\n]",
        "board = [[1,2,0,1],[-1,2,0,0]]",
        "MAP = np.array([[1,2,0,1],\n[-1,2,0,0]])",
        "local map = {\n{A,B,_,A}, -- top\n{-1,B,_,_}}",
        "\"map\": [\n[1,2,0,1],\n[-1,2,0,0]\n],",
        "var map = [\n1,2,0,1,\n-1,2,0,0\n];",
        "const rows2 = [\n\"AB.A\",\n\"#B..\",\n];",
        "hints: 1\n[[1,2,0,1],[-1,2,0,0]]",
    ] {
        assert_eq!(rows(text), ["AB.A", "#B.."], "{text}");
    }
    assert_eq!(level("board = [[0,1],[1,0]];").shape.dealt_count(), 2);
    for brackets in ["name: a\n[]\n[]", "=[]=\n=[]="] {
        assert!(level(brackets).labels.contains(&"[".to_owned()), "{brackets}");
    }
    refused("[[1, 2]\n[2, 1]]", &["line 2", "comma"]);
    refused("[1, 2],\n[2, 1", &["JSON"]);
}

#[test]
fn a_markdown_table_is_the_grid_of_its_cells() {
    for text in [
        "|A|B||A|\n|-|-|-|-|\n|#|B|-|-|",
        "name: x\n\n| **cat** | `a\\|b` | | cat |\n|:--|:-:|--:|---|\n| \\# | a\\|b |\n",
        "1 | 2 | 0 | 1\n--- | --- | --- | ---\n-1 | 2 | 0 | 0",
    ] {
        assert_eq!((rows(text), warnings(text)), (rows("AB.A\n#B"), String::new()), "{text}");
    }
    assert_eq!(rows("|AA|\n|--|"), ["ABBA", "A..A"]);
}

#[test]
fn a_flat_list_is_cut_into_rows() {
    let (data, flipped) = ([1_u32, 2, 0, 1, 0, 2, 0, 0], [1_u32, 2, 0, 0x8000_0001, 0, 2, 0, 0]);
    let bytes: Vec<u8> = flipped.into_iter().flat_map(u32::to_le_bytes).collect();
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6);
    let tiled = |layer| {
        let group = json!({"type": "group", "layers": [layer]});
        let later = json!({"type": "tilelayer", "width": 2, "height": 1, "data": [5, 5]});
        let layers = json!([{"type": "objectgroup", "objects": []}, group, later]);
        json!({"version": "1.10", "width": 4, "height": 2, "tilewidth": 32, "layers": layers})
    };
    let packed = |bytes: &[u8], compression| {
        let data = BASE64_STANDARD.encode(bytes);
        tiled(json!({"encoding": "base64", "compression": compression, "data": data}))
    };
    for file in [
        json!({"width": 4, "height": 2, "data": data}),
        json!({"Cols": "4", "rows": 2, "data": data, "hints": 1}),
        json!({"columns": 4, "data": data}),
        json!({"cols": 4, "rows": 2, "board": data}),
        json!({"cols": 4, "rows": 2, "data": [[1, 2, 0, 1], [0, 2, 0, 0]]}),
        tiled(
            json!({"type": "tilelayer", "name": "Ground", "width": 4, "height": 2, "data": flipped}),
        ),
        packed(&bytes, ""),
        packed(&zlib, "zlib"),
    ] {
        assert_eq!(rows(&file.to_string()), ["AB.A", ".B.."], "{file}");
        assert_eq!(warnings(&file.to_string()), "", "{file}");
    }
    refused(json!({"cols": 4, "rows": 3, "data": data}).to_string(), &["length 8", "12"]);
    refused(json!({"width": 61, "height": 1, "data": data}).to_string(), &["width", "60"]);
    refused(packed(&zlib, "zstd").to_string(), &["Tiled", "CSV"]);
    refused(tiled(json!({"chunks": [{"data": data}]})).to_string(), &["Infinite"]);
}

#[test]
fn a_bare_list_of_levels_is_a_pack() {
    let file = load("set.json", br#"[["AA"], {"rows": 1, "cols": 3}, {"board": ["??"]}]"#).unwrap();
    assert!(file.is_pack);
    assert_eq!(file.levels.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
}

#[test]
fn a_key_may_be_quoted_and_a_time_may_be_minutes_and_seconds() {
    let json =
        r#"{"name": "a, \"b\"", "time_limit": 90, "legend": {"wall": [8, 9]}, "board": ["?8?"]}"#;
    for text in [
        "\"name\": \"a, \\\"b\\\"\",\n\"time limit\" : 1:30,\n\"legend\": {\"wall\": [8, 9]},\nA,8,A",
        "name: a, \"b\";;\n“Time limit”：01：30;;\n\"\"\"legend\"\": {\"\"wall\"\": [8, 9]}\";;\nA;8;A",
        "'name' = a, \"b\"\ntime limit\t0:01:30\nA\t8\tA\n\nlegend: {\"wall\": [8, 9]}\n",
    ] {
        assert_eq!(level(text), level(json), "{text}");
    }
    for time in ["1:75", "1:", "-1:30", "1:2:3:4"] {
        refused(format!("time limit: {time}\nAA"), &["line 1", "seconds", time]);
    }
}

#[test]
fn other_markup_and_stacked_layouts_are_refused_as_such() {
    for (text, word) in [
        ("<map version=\"1.10\">\n<layer/></map>", "XML"),
        ("<level rows=\"2\" cols=\"2\"/>", "XML"),
        ("<?xml version=\"1.0\"?>", "XML"),
        ("<?xml version=\"1.0\"?>\n<html><p>x</p></html>", "web page"),
        ("kmahjongg-layout-v1.1\n# Board size\nw32\nh16", "mahjong"),
        ("Kyodai 3.0\nTurtle\n0011", "mahjong"),
        ("<?xml version=\"1.0\"?>\n<mahjongg><map/></mahjongg>", "mahjong"),
    ] {
        refused(text, &["not a level", word]);
    }
}

/// All that the reader says of a file.
fn remarks(text: &str) -> String {
    Level::parse("a", text.as_bytes()).map_or_else(|error| error.to_string(), |_| warnings(text))
}

/// Each of these gets advice to add a legend, and is then this board, with `?` for a dealt tile.
const DOUBTFUL: [(&str, &[&str]); 15] = [
    ("⬜🟥🟥⬜\n🟦🟦⬜⬜", &[".AA.", "BB.."]),
    ("⬜🟥🟥🟥\n🟦⬜⬜⬜", &[".???", "?..."]),
    ("⬛🟥🟥.\n🟦🟦#⬛", &[".AA.", "BB#."]),
    ("·##·\n.##.", &[".??.", ".??."]),
    ("-1,0,0,-1\n1,2,2,1", &[".AA.", "BCCB"]),
    ("-1\t0\t1\t1\n2\t2\t-1\t-1", &["..AA", "BB.."]),
    (
        "0,1,1,-1\n0,2,2,0\n0,3,3,4\n4,5,5,6\n6,7,8,9\n7,8,9,-1",
        &["ABB.", "ACCA", "ADDE", "EFFG", "GHIJ", "HIJ."],
    ),
    ("-1,-1,-1,-1\n-1,1,2,-1\n-1,2,1,-1\n-1,-1,-1,-1", &["....", ".AB.", ".BA.", "...."]),
    ("0,1,1,0\n9,1,1,1\n0,0,1,0", &[".??.", "#???", "..?."]),
    ("[0,1,1,2],\n[1,1,2,0],", &[".??A", "??A."]),
    ("[[0, 1, 1], [1, 1, 0]]", &[".??", "??."]),
    (r#"["0110", "0110"]"#, &[".??.", ".??."]),
    (r#"{"board": ["A-.A", "-BB-"]}"#, &["A..A", ".BB."]),
    (r#"{"board": ["⬜🟥🟥⬜"]}"#, &[".AA."]),
    (r#"{"width": 2, "height": 2, "data": [1, 1, 1, 1]}"#, &["??", "??"]),
];

#[test]
fn the_legend_that_a_message_advises_works_as_it_is_given() {
    for (text, board) in DOUBTFUL {
        let said = remarks(text);
        let advice = &said[said.find("\"legend\": {").expect(text)..=said.rfind('}').unwrap()];
        let followed = match text.strip_prefix('{') {
            Some(keys) => vec![format!("{{{advice}, {keys}")],
            None => vec![format!("{advice}\n{text}"), format!("{text}\n{advice}\n")],
        };
        for text in followed {
            assert_eq!(
                level(&text).shape,
                level(&json!({"board": board}).to_string()).shape,
                "{text}"
            );
            assert_eq!(warnings(&text), "", "{text}");
        }
    }
}

#[test]
fn other_advice_works_when_it_is_followed() {
    let flat = r#"{"rows": 1, "cols": 2, "map": [7, 7]}"#;
    for (text, advice, wrong, right) in [
        ("Heart\nXXXX", "write name: before it", "Heart", "name: Heart"),
        ("Heart\n\n|X|X|\n|-|-|", "write name: before it", "Heart", "name:Heart"),
        ("time: 1:30\nXXXX", "\"time_limit\"", "time", "\"time_limit\""),
        ("XXXX\nhints: 1", "above the grid", "XXXX\nhints: 1", "hints: 1\nXXXX"),
        ("12 7\n12 7", "put commas between", " ", ","),
        ("```\nAA\n```", "Remove the ``` lines", "```", ""),
        (flat, "Did you mean \"board\"", "map", "board"),
        (r#"{"width": 2, "rows": 2}"#, "Did you mean \"cols\"", "width", "cols"),
        (r#"["A A"]"#, "Write \".\" for an empty cell", " ", "."),
        (r#"["2,2"]"#, "make the row a list such as [1, 2]", "\"2,2\"", "[2, 2]"),
        ("['AA']", "straight double quote", "'", "\""),
        ("{rows: 2, \"cols\": 2}", "double quotes", "rows", "\"rows\""),
        ("[\"AA\"，\"BB\"]", "plain ASCII", "，", ","),
        (r#"{"name": "a\d", "board": ["AA"]}"#, r"backslash as \\", r"\", r"\\"),
        (r#"{"board": [{"rows": 2, "cols": 2}]}"#, "{\"levels\": [...]}", "board", "levels"),
        ("marks: b.\nAA", "needs a \"fuse\"", "AA", "\"fuse\": 1\nAA"),
        ("marks: l.\nAA", "with a key (\"k\")", "l.", "lk"),
        ("cat,猫\ndog,\nox,牛", "Add its other side", "dog,", "dog,狗"),
        ("cat,猫\ndog,\nox,牛", "delete the line", "dog,\n", ""),
        ("Pets\n1,cat,n,猫\n2,dog,n,狗", "such as columns: 2 3", "Pets", "columns: 2 3\nPets"),
        ("Pets\n1,cat,n,猫\n2,dog,n,狗", "4 (猫)", "Pets", "Pets\ncolumns: 2 4"),
    ] {
        assert_holds(&remarks(text), &[advice]);
        assert_eq!(remarks(&text.replace(wrong, right)), "", "{text}");
    }
}

#[test]
fn a_doubtful_board_loads_as_read_until_a_role_is_changed() {
    for (text, _) in DOUBTFUL {
        let board = SymbolBoard::doubtful("a", text.as_bytes()).expect(text);
        let shape = |file: crate::level::LevelFile| file.into_set().unwrap().levels.remove(0).shape;
        assert_eq!(
            board.load().map(shape).ok(),
            load("a", text.as_bytes()).map(shape).ok(),
            "{text}"
        );
    }
    // Here 0 is the tile.
    let mut board = SymbolBoard::doubtful("a", b"name: Swapped\n100\n001\n111").unwrap();
    assert_holds(&board.load().unwrap_err().to_string(), &["odd"]);
    (board.symbols[0].role, board.symbols[1].role) = (Role::Wall, Role::RandomTile);
    let level_read = board.load().unwrap().into_set().unwrap().levels.remove(0);
    assert_eq!(level_read, level("name: Swapped\n#??\n??#\n###"));
    for plain in [
        "猫猫猫\n.BB",
        "AB\nBA",
        "XXX\nXX",
        "ABCDE\nABCDF",
        ".##.",
        r#"{"levels": [[[1, 1, 1, 1]]]}"#,
    ] {
        assert!(SymbolBoard::doubtful("a", plain.as_bytes()).is_none(), "{plain}");
    }
}
