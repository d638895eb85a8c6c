//! The editor, from an empty board to a link.

mod checking;
mod keeping;
mod marks;
mod packs;
mod painting;
mod pictures;
mod saving;

use super::driver::Driver;
use crate::gui::Wake;
use crate::level::{Level, MAX_TEXT_CHARS};
use crate::platform::{Input, Key};

impl Driver {
    /// The editor, with this file dropped on it.
    fn editing(level: &str) -> Self {
        let mut driver = Self::new();
        driver.edit(level);
        driver
    }

    fn edit(&mut self, level: &str) {
        self.press("editor");
        // Over the board, the wheel would zoom and not scroll the options.
        self.app.cx.shell.pointer = Some(self.app.cx.shell.size * 0.85);
        self.open(level);
        assert_eq!(self.screen(), "editor");
    }

    fn type_keys(&mut self, text: &str) {
        self.keys(&text.chars().map(Key::Char).collect::<Vec<_>>());
    }

    /// Draws frames until the editor wants no more, and returns what it has found.
    fn finding(&mut self) -> String {
        while self.wait(0.0) == Wake::Now {}
        self.state().debug["finding"].as_str().unwrap().to_owned()
    }

    /// The file that the editor writes.
    fn saved_text(&mut self) -> String {
        self.keys(&[Key::Command('S')]);
        self.world.borrow_mut().saved_files.pop().expect("a file").1
    }

    fn saved_file(&mut self) -> Level {
        Level::parse("saved", self.saved_text().as_bytes()).unwrap()
    }
}

#[test]
fn a_drawing_is_named_tested_shared_and_won_by_a_friend() {
    let mut author = Driver::new();
    author.press_all(&["editor", "mirror"]);
    author.click(&[(2, 4), (2, 5), (3, 3), (4, 5)]);
    author.answer("name", "小桥流水");
    let drawing = author.board();
    author.press("test");
    author.win();
    author.press("leave");
    assert_eq!((author.screen(), author.board()), ("editor", drawing));
    author.press("share");

    let mut friend = Driver::new();
    friend.app.input(Input::Paste(author.world.borrow().clipboard.clone()));
    assert_eq!(friend.board().concat().chars().filter(|cell| *cell != '.').count(), 8);
    friend.win();
    assert_eq!(friend.app.cx.store.sets()[0].name, "小桥流水");
}

#[test]
fn every_key_can_be_set_and_is_saved_a_row_to_a_line() {
    let mut driver = Driver::editing(r#"["??"]"#);
    let typed = [
        ("name", " 猫 / <b> "),
        ("cols", "３"),
        ("rows", "2"),
        ("kinds", "5"),
        ("time-limit", "1：30"),
        ("time-bonus", "1.5"),
        ("hints", "0"),
        ("author", "某人"),
        ("seed", "18446744073709551615"),
    ];
    typed.iter().for_each(|(id, text)| driver.answer(id, text));
    driver.press_all(&["shift-left", "border", "shuffles-more", "time-limit-more", "kinds-less"]);
    driver.press_all(&["menu", "save-file"]);
    let expected = r#"{
  "version": 1,
  "name": "猫 / <b>",
  "author": "某人",
  "board": [
    "??.",
    "..."
  ],
  "kinds": 4,
  "shift": "left",
  "border": false,
  "time_limit": 120,
  "time_bonus": 1.5,
  "hints": 0,
  "shuffles": 3,
  "seed": 18446744073709551615
}
"#;
    assert_eq!(driver.world.borrow().saved_files, [("猫-b.json".into(), expected.into())]);
    ["kinds", "time-limit", "seed", "author"].iter().for_each(|id| driver.answer(id, ""));
    let level = driver.saved_file();
    assert_eq!((level.kinds, level.time_limit, level.seed, level.author), (None, None, None, None));
}

#[test]
fn a_wrong_number_is_refused_and_changes_nothing() {
    let mut driver = Driver::editing(r#"["??"]"#);
    let before = driver.saved_file();
    let wrong = [
        ("cols", "61"),
        ("rows", "0"),
        ("kinds", "65"),
        ("hints", "-1"),
        ("time-limit", "inf"),
        ("time-bonus", "NaN"),
        ("seed", "1.5"),
    ];
    for (id, text) in wrong {
        driver.answer(id, text);
        assert!(driver.message().contains(&format!("\"{text}\"")), "{}", driver.message());
    }
    assert_eq!(driver.saved_file(), before);
}

#[test]
fn a_name_or_an_author_is_kept_within_what_a_file_may_hold() {
    let mut driver = Driver::editing(r#"["??"]"#);
    for id in ["name", "author"] {
        driver.answer(id, &"名".repeat(MAX_TEXT_CHARS + 1));
        assert!(driver.message().contains(&MAX_TEXT_CHARS.to_string()));
    }
    let (level, longest) = (driver.saved_file(), "名".repeat(MAX_TEXT_CHARS));
    assert_eq!((&level.name, level.author.as_ref()), (&longest, Some(&longest)));
    driver.press_all(&["save", "menu", "save-copy"]);
    assert_eq!(driver.app.cx.store.sets().len(), 2);
}

#[test]
fn cells_pasted_from_a_spreadsheet_open_as_a_level() {
    for way_in in [&["editor"][..], &["editor", "menu", "open"]] {
        let mut driver = Driver::new();
        driver.press_all(way_in);
        driver.app.input(Input::Paste("A\t\tA\r\nB\t#\tB\r\n".into()));
        assert_eq!((driver.screen(), driver.board()), ("editor", vec!["A.A".into(), "B#B".into()]));
    }
}
