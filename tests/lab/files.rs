use lianliankan::internal::lab::{Query, Spot, read_map, read_map_middle, read_scenario};
use lianliankan::internal::text::{Language, Message};

use crate::drawn;

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
const SCENARIO: &str = "version 1\n0\tm.map\t4\t2\t2\t0\t3\t1\t1.5\n";

/// The same text as different programs save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let texts = [
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        format!("{text}\r\n \n\n"),
        text.trim_end().to_owned(),
        text.replace('\n', " \n").replace('\t', "  "),
        text.replace("version 1", "Version 1.0").replace("m.map", "my map.map"),
    ];
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts.into_iter().map(String::into_bytes).chain([utf16]).collect()
}

#[test]
fn files_load_the_same_however_they_were_saved() {
    let grid = drawn(&["...#", "###."]);
    let query = Query { line: 2, start: Spot::new(0, 2), goal: Spot::new(1, 3), best_length: 1.5 };
    for (map, scenario) in savings(MAP).iter().zip(savings(SCENARIO)) {
        assert_eq!(read_map(map), Ok(grid.clone()));
        assert_eq!(read_scenario(&scenario, &grid), Ok(vec![query]));
    }
}

#[test]
fn the_middle_of_a_map_can_be_read_alone() {
    assert_eq!(read_map_middle(MAP.as_bytes(), 2), Ok((drawn(&["..", "##"]), [2, 4])));
}

fn check_refusal(error: &Message, line: usize, cause: &str) {
    let text = error.to_string();
    assert!(text.starts_with(&format!("line {line}: ")) && text.contains(cause), "{text}");
    assert!(Language::ALL.iter().all(|&language| !error.render(language).contains('{')));
}

#[test]
fn a_bad_map_is_refused_with_its_line_and_cause() {
    for (good, bad, line, cause) in [
        (MAP, "", 1, "file ends"),
        ("octile", "hex", 1, "type octile"),
        ("height 2\n", "", 2, "height N"),
        ("height 2", "height 0", 2, "height is 0"),
        ("height 2", "height 99999999999999999999", 2, "4096"),
        ("width 4", "width 4097", 3, "4096"),
        ("map\n", "", 4, "\"map\""),
        (".GS@", ".GS", 5, "3 cells"),
        ("OTW.", "OT猫.", 6, "\"猫\" in column 3"),
        ("height 2", "height 3", 7, "after 2 rows"),
        ("height 2", "height 1", 6, "more rows"),
    ] {
        check_refusal(&read_map(MAP.replace(good, bad).as_bytes()).unwrap_err(), line, cause);
    }
}

#[test]
fn a_bad_scenario_is_refused_with_its_line_and_cause() {
    let grid = read_map(MAP.as_bytes()).unwrap();
    for (good, bad, line, cause) in [
        ("version 1", "version 2", 1, "version 1"),
        ("\t1.5", "", 2, "has 8"),
        ("1.5", "far", 2, "\"far\""),
        ("4\t2\t2", "2\t4\t2", 2, "size mismatch"),
        ("2\t0\t3", "-2\t0\t3", 2, "\"-2\""),
        ("2\t0\t3", "3\t0\t3", 2, "start (x 3, y 0) is on a wall"),
        ("3\t1\t", "3\t4294967297\t", 2, "outside"),
        ("1.5\n", "1.5\n\n0 m 4 2 0 0 0 1 1", 4, "goal (x 0, y 1) is on a wall"),
    ] {
        let error = read_scenario(SCENARIO.replace(good, bad).as_bytes(), &grid).unwrap_err();
        check_refusal(&error, line, cause);
    }
}
