//! `.xlsx` workbooks, built here from their parts.

use std::fmt::Write as _;
use std::io::{Cursor, Write as _};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::level_files::{level, refused};
use super::word_tables::{list, pairs};
use crate::level::{Level, load};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/// Styles 1 to 4 show hours and minutes, a date, a percentage and a fraction.
const STYLES: &str = r#"<styleSheet><cellXfs><xf/><xf numFmtId="20"/><xf numFmtId="14"/>
    <xf numFmtId="9"/><xf numFmtId="12"/></cellXfs></styleSheet>"#;

/// A workbook of these sheets, each the XML of its cells, and with one shared string.
fn workbook(sheets: &[&str], shared: &str) -> Vec<u8> {
    let relation = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut relations, mut parts) = (String::new(), String::new(), Vec::new());
    for (number, cells) in sheets.iter().enumerate() {
        let path = format!("worksheets/sheet{number}.xml");
        write!(names, r#"<sheet name="S{number}" sheetId="{number}" r:id="r{number}"/>"#).unwrap();
        relations += &relation(&format!("r{number}"), "worksheet", &path);
        let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
        parts.push((format!("xl/{path}"), sheet));
    }
    let root = relation("r", "officeDocument", "xl/workbook.xml");
    let others = [
        ("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>")),
        ("xl/sharedStrings.xml", format!("<sst><si><t>{shared}</t></si></sst>")),
        ("xl/styles.xml", STYLES.to_owned()),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in parts.into_iter().chain(others.map(|(path, text)| (path.into(), text))) {
        archive.start_file(path, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The XML of cells written as `B2=text`, `B2#number` or `B2@time of day`.
fn cells(written: &[&str]) -> String {
    let cell = |written: &&str| {
        let (place, rest) = written.split_at(written.find(['=', '#', '@']).unwrap());
        match rest.split_at(1) {
            ("=", text) => format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#),
            (sign, value) => {
                format!(r#"<c r="{place}" s="{}"><v>{value}</v></c>"#, u8::from(sign == "@"))
            }
        }
    };
    written.iter().map(cell).collect()
}

#[test]
fn the_first_sheet_with_anything_on_it_is_a_grid() {
    let board = cells(&[
        "B1=\"legend\": {\"wall\": 9}",
        "B2=time limit",
        "C2@0.0625",
        "B4#7",
        "C4=say \"a\"",
        "E4#7.0",
        "B5#9",
        "C5=say \"a\"",
    ]);
    let file = workbook(&["", &cells(&["Z9= "]), &board, &cells(&["A1=other"])], "");
    let json = r#"{"time_limit": 90, "board": [[7, "say \"a\"", 0, 7], [-1, "say \"a\"", 0, 0]]}"#;
    assert_eq!(Level::parse("test.xlsx", &file), Ok(level(json)));
}

#[test]
fn percentages_and_fractions_are_read_as_they_were_typed() {
    let row = |(row, value): (u32, f64)| {
        format!(r#"<c r="A{row}" s="3"><v>{value}</v></c><c r="B{row}" s="4"><v>{value}</v></c>"#)
    };
    let sheet = [(1, 0.5), (2, 1.25), (3, -0.07)].map(row).concat();
    assert_eq!(pairs(workbook(&[&sheet], "")), "50%|1/2, 125%|1 1/4, -7%|-7/100");
}

#[test]
fn a_sheet_of_words_is_a_list() {
    let date = r#"<c r="B7" s="2"><v>45292</v></c><c r="C7" t="b"><v>1</v></c>"#;
    let sheet = cells(&[
        "B2=Unit 3",
        "B3=run,\njog",
        "C3=跑，奔跑",
        "B5=0.1+0.2",
        "C5#0.30000000000000004",
        "B6=7×8",
        "C6#56",
    ]) + date;
    let file = workbook(&[&sheet], "");
    assert_eq!(pairs(&file), "run, jog|跑，奔跑, 0.1+0.2|0.3, 7×8|56, 2024-01-01|TRUE");
    assert_eq!(list(&file).name, "Unit 3");
    assert_eq!(pairs(workbook(&[&cells(&["A1=cat 猫", "A2=dog 狗"])], "")), "cat|猫, dog|狗");
    refused(workbook(&[&(sheet + &cells(&["B9=lonely"]))], ""), &["line 9", "lonely"]);
}

#[test]
fn a_workbook_past_a_limit_is_refused_by_its_name() {
    let copies = r#"<c t="s"><v>0</v></c>"#.repeat(1000);
    refused(workbook(&[&" ".repeat(9 << 20)], ""), &["8 MiB"]);
    refused(workbook(&[&"<xf/>".repeat(60_000)], ""), &["too large"]);
    refused(workbook(&[&cells(&["A1=a", "XFD1048576=a"])], ""), &["200000"]);
    refused(workbook(&[&copies], &"x".repeat(100_000)), &["1 MiB"]);
    refused(workbook(&[""], ""), &["empty"]);
    let whole = workbook(&[&cells(&["A1=a", "B1=a"])], "");
    refused(&whole[..whole.len() / 2], &["workbook cannot be read"]);
}

#[test]
fn damaged_sheets_are_refused_or_read() {
    const PIECES: [&str; 8] = ["", "<", "\"", "0", "99999999999", "ZZZZZZZZ", "-", "e300"];
    let sheet = cells(&["A1=cat", "B1#12", "A2=dog", "B2@0.5"]);
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let loads = |_: &u32| {
        let (mut sheet, at) = (sheet.clone(), rng.random_range(0..sheet.len()));
        sheet.replace_range(at..at + rng.random_range(0..2), PIECES[rng.random_range(0..8)]);
        load("a.xlsx", &workbook(&[&sheet], "")).is_ok()
    };
    assert!((30..370).contains(&(0..400).filter(loads).count()));
}
