//! Grid files: a board drawn in a text editor or a spreadsheet, with keys on the lines above it.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::cells::Cells;
use super::error::Fault;
use super::json::Document;
use super::keys::{self, KEYS, folded};
use super::legend::Legend;
use super::separators::{Separator, is_padding, is_separator};
use super::token::{Token, objection};
use crate::board::{MAX_SIDE, Pos};
use crate::text::Message;

/// What may stand between a key and its value, besides a separator.
const SIGNS: [char; 4] = [':', '：', '=', '＝'];

/// A grid file, split into its keys and its rows.
pub(super) struct Grid<'a> {
    /// The keys as a JSON object, each on the line that it has in the file.
    pub keys: Document,
    /// The number of the first row's line, from 1.
    first_line: usize,
    lines: Vec<&'a str>,
}

impl<'a> Grid<'a> {
    pub fn read(text: &'a str) -> Result<Self, Fault> {
        let lines: Vec<&str> = text.lines().collect();
        let (mut object, mut key_count, mut start) = ("{".to_owned(), 0, 0);
        // Past that many keys one is repeated, and the file is refused.
        while let Some(line) = lines.get(start).filter(|_| key_count <= KEYS.len()) {
            if let Some((key, value)) = setting(line) {
                let comma = if key_count == 0 { "" } else { "," };
                object.extend([comma, &json!(key).to_string(), ":", &as_json(&key, &value)]);
                key_count += 1;
            } else if !is_blank(line) && !is_separator_hint(line) {
                break;
            }
            object.push('\n');
            start += 1;
        }
        let end = lines.iter().rposition(|line| !is_blank(line)).map_or(0, |last| last + 1);
        let lines = lines[start..end.max(start)].to_vec();
        Ok(Self { keys: Document::parse(&(object + "}"))?, first_line: start + 1, lines })
    }

    /// Whether the file is keys alone, such as `rows` and `cols`.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The board, with short rows filled.
    pub fn cells(&self, legend: &Legend) -> Result<Cells, Fault> {
        Ok(Cells::of_grid(&self.rows()?, legend))
    }

    /// A fault of the whole board.
    pub fn fault(&self, cause: Message) -> Fault {
        self.fault_in_row(0, cause)
    }

    fn fault_in_row(&self, row: usize, cause: Message) -> Fault {
        Fault { line: Some(self.first_line + row), cause }
    }

    fn rows(&self) -> Result<Vec<Vec<String>>, Fault> {
        if self.lines.len() > MAX_SIDE {
            return Err(
                self.fault(Message::new("level.limit.rows").with("count", self.lines.len()))
            );
        }
        let (separator, is_spaced) = (Separator::of(&self.lines), self.is_spaced());
        let read = |(row, line): (usize, &&str)| {
            let cells = match separator {
                Some(separator) => separator.split(line).ok_or(Message::new("level.grid.quote")),
                None => graphemes(line, row, is_spaced),
            };
            match cells.map_err(|cause| self.fault_in_row(row, cause))? {
                cells if cells.len() <= MAX_SIDE => Ok(cells),
                cells => {
                    let wide = Message::new("level.limit.cols").with("count", cells.len());
                    Err(self.fault_in_row(row, wide))
                }
            }
        };
        self.lines.iter().enumerate().map(read).collect()
    }

    /// Whether every second character of every row is a space.
    fn is_spaced(&self) -> bool {
        let mut seconds =
            self.lines.iter().flat_map(|line| line.graphemes(true).skip(1).step_by(2));
        seconds.all(|grapheme| grapheme.trim().is_empty())
    }

    /// Advice for lines that will be read as cells, and were probably meant as something else.
    pub fn doubts(&self) -> Vec<Fault> {
        let misplaced = self.lines.iter().take(MAX_SIDE).enumerate().find_map(|(row, line)| {
            let (word, _) = line.split_once(SIGNS)?;
            let name = key_name(word);
            let cause = match keys::closest(&name, &KEYS)? {
                key if key == name => Message::new("level.grid.late_key"),
                key => Message::new("level.grid.misspelt_key").with("real", key),
            };
            Some(self.fault_in_row(row, cause.with("key", word.trim())))
        });
        let numbers = self.has_spaced_numbers().then(|| Message::new("level.grid.numbers"));
        misplaced.into_iter().chain(numbers.map(|cause| self.fault(cause))).collect()
    }

    /// Whether the rows are a table of numbers with spaces between, some of several digits.
    fn has_spaced_numbers(&self) -> bool {
        let words = || self.lines.iter().flat_map(|line| line.split_whitespace());
        let widths: BTreeSet<_> =
            self.lines.iter().map(|line| line.split_whitespace().count()).collect();
        let is_table = widths.len() == 1 && !widths.contains(&1);
        is_table
            && Separator::of(&self.lines).is_none()
            && words().all(|word| word.parse::<i32>().is_ok())
            && words().any(|word| word.len() > 1)
    }

    /// `fault`, with advice if it is in the board and the first row may be a title.
    pub fn explain(&self, fault: Fault) -> Fault {
        let is_in_board = fault.line.is_none_or(|line| line >= self.first_line);
        if is_in_board && self.may_have_title() {
            return fault.noting(Message::new("level.grid.title").with("line", self.first_line));
        }
        fault
    }

    /// Whether the first row stands apart, or has a letter or digit that no other row has.
    fn may_have_title(&self) -> bool {
        let [first, rest @ ..] = &self.lines[..] else { return false };
        let elsewhere: BTreeSet<char> = rest.iter().flat_map(|line| line.chars()).collect();
        let is_alone = |c: char| c.is_alphanumeric() && !elsewhere.contains(&c);
        rest.first().is_some_and(|second| is_blank(second) || first.contains(is_alone))
    }
}

/// Whether `line` has no cell with anything in it. Some programs quote even the empty ones.
fn is_blank(line: &str) -> bool {
    line.split(is_separator).all(|cell| matches!(cell.trim(), "" | "\"\""))
}

/// Whether this is the `sep=;` that tells Excel a file's separator.
fn is_separator_hint(line: &str) -> bool {
    line.trim_matches(is_padding).trim_matches('"').trim_end_matches(is_padding) == "sep="
}

/// A cell for each grapheme, or each second one. Spaces at the end cannot be seen, and are dropped.
fn graphemes(line: &str, row: usize, is_spaced: bool) -> Result<Vec<String>, Message> {
    let cells = line.trim_end().graphemes(true).step_by(if is_spaced { 2 } else { 1 });
    let read = |(col, cell): (i32, &str)| match objection(cell) {
        Some(cause) if !Token::of(cell).is_blank() => {
            Err(cause.with("pos", Pos::new(row as i32, col)))
        }
        _ => Ok(cell.to_owned()),
    };
    (0..).zip(cells).map(read).collect()
}

/// People write `Time limit` above a grid, where JSON would have `time_limit`.
fn key_name(word: &str) -> String {
    folded(word).replace(' ', "_")
}

/// The key that `line` sets, and its value. A spreadsheet may have put them in one cell or in
/// two, quoted them, and padded the line with separators.
fn setting(line: &str) -> Option<(String, String)> {
    let line = line.trim_matches(is_padding);
    let line = if line.starts_with('"') { unquoted(line)? } else { line.to_owned() };
    let (word, value) = line.split_once(|c| SIGNS.contains(&c) || is_separator(c))?;
    let key = Some(key_name(word)).filter(|key| KEYS.contains(&key.as_str()))?;
    let value = value.trim_matches(is_padding);
    let is_quoted = value.starts_with('"') && value.ends_with('"');
    Some((key, is_quoted.then(|| unquoted(value)).flatten().unwrap_or_else(|| value.to_owned())))
}

/// The cells of `text`, with their quotes taken off and commas between them.
fn unquoted(text: &str) -> Option<String> {
    Some(Separator::of(&[text]).unwrap_or(Separator::COMMA).split(text)?.join(","))
}

/// The value of `key` as JSON. Keys that take a list or an object take it as JSON writes it.
fn as_json(key: &str, value: &str) -> String {
    let is_json = || value.starts_with(['[', '{']) && serde_json::from_str::<Value>(value).is_ok();
    match key {
        _ if value.is_empty() => Value::Null.to_string(),
        "legend" | "solution" | "board" | "marks" | "pictures" if is_json() => value.to_owned(),
        "marks" => json!(value.split(is_padding).filter(|row| !row.is_empty()).collect::<Vec<_>>())
            .to_string(),
        _ => json!(value).to_string(),
    }
}
