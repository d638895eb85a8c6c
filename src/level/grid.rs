//! Grid files: a board drawn in a text editor or a spreadsheet, with keys on the lines above it.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::cells::Cells;
use super::error::Fault;
use super::json::Document;
use super::key_line::{KeyLine, SIGNS, key_name};
use super::keys::{self, KEYS};
use super::legend::Legend;
use super::row::Row;
use super::separators::{Separator, is_blank, is_separator_hint};
use super::token::{Token, objection};
use super::{markdown, program};
use crate::board::MAX_SIDE;
use crate::text::Message;

/// A grid file, split into its keys and its rows.
pub(super) struct Grid<'a> {
    /// The keys as a JSON object, each on the line that it has in the file.
    pub keys: Document,
    /// The number of the first row's line, from 1.
    pub first_line: usize,
    lines: Vec<&'a str>,
    /// The rows, if the lines are a piece of a program or of Markdown.
    pub quoted_rows: Option<Vec<Row>>,
}

impl<'a> Grid<'a> {
    pub fn read(text: &'a str) -> Result<Self, Fault> {
        let lines: Vec<&str> = text.lines().collect();
        let key_at = |index: usize| KeyLine::above_grid(index + 1, lines[index]);
        let (mut keys, mut start) = (Vec::new(), 0);
        // Past that many keys one is repeated, and the file is refused.
        while let Some(line) = lines.get(start).filter(|_| keys.len() <= KEYS.len()) {
            if let Some(key) = key_at(start) {
                keys.push(key);
            } else if !is_blank(line) && !is_separator_hint(line) {
                break;
            }
            start += 1;
        }
        let end_before = |end: usize| {
            (start..end).rfind(|&index| !is_blank(lines[index])).map_or(start, |last| last + 1)
        };
        let mut end = end_before(lines.len());
        // Told to add a legend, people add it at the end as often as at the top.
        if let Some(legend) = (start..end).last().and_then(key_at).filter(KeyLine::is_legend) {
            keys.push(legend);
            end = end_before(end - 1);
        }
        let (first_line, lines) = (start + 1, lines[start..end].to_vec());
        let quoted_rows = program::rows(&lines, first_line, !keys.is_empty())
            .or_else(|| markdown::rows(&lines, first_line));
        Ok(Self { keys: KeyLine::document(&keys)?, first_line, lines, quoted_rows })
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
        let count = self.quoted_rows.as_ref().map_or(self.lines.len(), Vec::len);
        if count > MAX_SIDE {
            return Err(self.fault(Message::new("level.limit.rows").with("count", count)));
        }
        let within_limit = |Row { line, cells }| match cells.len() {
            ..=MAX_SIDE => Ok(cells),
            count => {
                let cause = Message::new("level.limit.cols").with("count", count);
                Err(Fault { line: Some(line), cause })
            }
        };
        let rows = self.quoted_rows.clone().map_or_else(|| self.split_lines(), Ok)?;
        rows.into_iter().map(within_limit).collect()
    }

    fn split_lines(&self) -> Result<Vec<Row>, Fault> {
        let mut splitter = Separator::of(&self.lines).map(Separator::splitter);
        let is_spaced = self.is_spaced();
        let read = |(row, line): (usize, &&str)| {
            let cells = match &mut splitter {
                Some(split) => split(line).ok_or(Message::new("level.grid.quote")),
                None => graphemes(line, row, is_spaced),
            };
            let cells = cells.map_err(|cause| self.fault_in_row(row, cause))?;
            Ok(Row { line: self.first_line + row, cells })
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
        if self.quoted_rows.is_some() {
            return Vec::new();
        }
        let misplaced = self.lines.iter().take(MAX_SIDE).enumerate().find_map(|(row, line)| {
            let (word, _) = line.split_once(SIGNS)?;
            let name = key_name(word);
            let cause = match keys::closest(&name, &KEYS)? {
                key if key == name => Message::new("level.grid.late_key"),
                key => Message::new("level.grid.misspelt_key").with("real", key),
            };
            Some(self.fault_in_row(row, cause.with("key", word.trim().trim_matches('"'))))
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
        if let Some(rows) = &self.quoted_rows {
            return rows[0].cells.len() == 1;
        }
        let elsewhere: BTreeSet<char> = rest.iter().flat_map(|line| line.chars()).collect();
        let is_alone = |c: char| c.is_alphanumeric() && !elsewhere.contains(&c);
        rest.first().is_some_and(|second| is_blank(second) || first.contains(is_alone))
    }
}

/// A cell for each grapheme, or each second one. Spaces at the end cannot be seen, and are dropped.
fn graphemes(line: &str, row: usize, is_spaced: bool) -> Result<Vec<String>, Message> {
    let cells = line.trim_end().graphemes(true).step_by(if is_spaced { 2 } else { 1 });
    let read = |(col, cell): (i32, &str)| match objection(cell) {
        Some(cause) if !Token::of(cell).is_blank() => Err(cause.with_cell(row as i32, col)),
        _ => Ok(cell.to_owned()),
    };
    (0..).zip(cells).map(read).collect()
}
