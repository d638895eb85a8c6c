//! A file of each released level format opens whole.

use super::level_files::level;
use crate::board::Shift;
use crate::level::{Level, load};

#[test]
fn format_1_opens_whole() {
    let file = load("level-1.json", include_bytes!("../../tests/fixtures/level-1.json")).unwrap();
    let loaded: Vec<_> = file.levels.into_iter().map(Result::unwrap).collect();
    assert!(loaded.iter().all(|loaded| loaded.warnings.is_empty()));
    let (open, fixed) = (&loaded[0].level, &loaded[1].level);
    assert_eq!((open.name.as_str(), open.author.as_deref()), ("庭院", Some("lianliankan")));
    assert_eq!((open.time_limit, open.time_bonus, open.seed), (Some(120.0), 1.5, Some(7)));
    assert_eq!((open.hints, open.shuffles, open.kinds), (1, 0, Some(3)));
    assert_eq!((open.shape.shift, open.shape.border), (Shift::Down, false));
    assert_eq!(open.plain_rows(&open.deal(7).unwrap().board), ["🐼.CC.🐼", "BB##BA", "AABACC"]);
    assert_eq!(fixed.deal(0).unwrap().board.to_rows(), ["ABBA", "#..#"]);
    assert_eq!(fixed.solution.as_ref().map(Vec::len), Some(2));
}

#[test]
fn format_2_opens_whole() {
    let file = load("level-2.json", include_bytes!("../../tests/fixtures/level-2.json")).unwrap();
    let loaded: Vec<_> = file.levels.into_iter().map(Result::unwrap).collect();
    assert!(loaded.iter().all(|loaded| loaded.warnings.is_empty()));
    let (open, fixed) = (&loaded[0].level, &loaded[1].level);
    assert_eq!((open.shape.shift, open.shape.fuse), (Shift::TwistX, Some(6)));
    assert_eq!(open.theme.as_deref(), Some("frozen-lake"));
    let board = open.deal(7).unwrap().board;
    assert_eq!(board.mark_rows(), ["i.hh.i", "k.cc.l", "..b..."]);
    assert_eq!(fixed.solution.as_ref().map(Vec::len), Some(3));
}

#[test]
fn a_grid_file_opens_whole() {
    let grid = Level::parse("grid", include_bytes!("../../tests/fixtures/grid-2.csv")).unwrap();
    let json = r##"{"name": "庭院, again", "time_limit": 60, "fuse": 2, "shift": "down",
        "board": [["cat", "cat", "🐼"], ["#", 12, "🐼"], [12, "", ""]], "marks": ["k.l", "cib", "..."]}"##;
    assert_eq!(grid, level(json));
}
