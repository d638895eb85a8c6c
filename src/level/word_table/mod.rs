//! Word lists as people keep them: typed lines, a spreadsheet's columns, or an export of flash cards.
//!
//! Lines are parted into `columns`, two are chosen, and the pairs go to the reader of JSON lists.

mod anki;
mod columns;
mod head;
mod headings;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::head::Head;
use self::headings::is_usual_heading;
use super::error::{Fault, LevelError, file_source};
use super::file::{LevelFile, default_name, read_json, read_text};
use super::file_text::level_text;
use super::json::Document;
use super::key_line::KeyLine;
use super::row::Row;
use crate::board::MAX_SIDE;
use crate::text::Message;

/// A table that holds a word list, with the choices that a player may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordTable {
    file: String,
    keys: Vec<KeyLine>,
    /// The `columns` key, kept apart since a JSON list has none.
    columns_key: Option<KeyLine>,
    /// At least one, and none is blank.
    rows: Vec<Row>,
    /// The columns that may be sides of the pairs, from 0. There are at least two.
    columns: Vec<usize>,
    /// The two that are, if that is known.
    pub chosen: Option<[usize; 2]>,
    /// The rows that are left out of the list.
    skipped: BTreeSet<usize>,
}

impl WordTable {
    /// The table in a file that is no level by any other reading.
    pub fn of_file(file: &str, bytes: &[u8]) -> Option<Self> {
        let text = level_text(bytes).ok()?;
        read_text(file, &text).err().and_then(|_| Self::read(file, &text))
    }

    /// The table in `text`, if it has columns and most of its cells stand only once.
    pub(super) fn read(file: &str, text: &str) -> Option<Self> {
        let lines: Vec<_> = text.lines().collect();
        let mut head = Head::read(&lines);
        let mut rows = head.rows_below(&lines)?;
        if let Some(title) = title(&rows).filter(|_| !head.has("name")) {
            head.keys.push(title);
            rows.remove(0);
        }
        let parted = rows.iter().filter(|row| row.cells.len() > 1).count();
        let width = rows.iter().filter_map(|row| last_filled(&row.cells)).max()? + 1;
        if 2 * parted <= rows.len() || width > MAX_SIDE {
            return None;
        }
        let is_filled = |&column: &usize| rows.iter().any(|row| !cell(row, column).is_empty());
        let mut columns: Vec<_> = (0..width).filter(is_filled).collect();
        columns.retain(|column| !head.anki.own_columns.contains(column));
        let numbers = columns.iter().position(|&column| has_running_numbers(&rows, column));
        let numbers = numbers.filter(|_| columns.len() > 2).map(|place| columns.remove(place));
        // Above running numbers, only a heading such as "No." is not one.
        let is_heading = |text: &str| !text.is_empty() && running_number(text).is_none();
        let has_headings = numbers.is_some_and(|column| is_heading(cell(&rows[0], column)))
            || rows[0].cells.iter().filter(|cell| is_usual_heading(cell)).count() >= 2;

        let place = head.keys.iter().position(|key| key.key == "columns");
        let columns_key = place.map(|place| head.keys.remove(place));
        let asked = columns_key.as_ref().map(|key| two_columns(&key.value));
        let is_list = asked.flatten().is_some() || is_mostly_unique(&rows, &columns);
        let chosen = match asked {
            Some(asked) => asked.filter(|asked| asked.iter().all(is_filled)),
            None => columns[..].try_into().ok(),
        };
        let (file, keys) = (file.to_owned(), head.keys);
        let skipped = has_headings.then_some(0).into_iter().collect();
        (is_list && columns.len() >= 2).then_some(Self {
            file,
            keys,
            columns_key,
            rows,
            columns,
            chosen,
            skipped,
        })
    }

    /// The columns to choose among, from 0, each with its first cell.
    pub fn columns(&self) -> Vec<(usize, &str)> {
        let first =
            |column| self.rows.iter().map(move |row| cell(row, column)).find(|c| !c.is_empty());
        let mut all = self.columns.clone();
        all.extend(self.chosen.iter().flatten().filter(|column| !self.columns.contains(column)));
        all.sort_unstable();
        all.into_iter().map(|column| (column, first(column).unwrap_or_default())).collect()
    }

    /// The columns that were probably meant: the first and last of those that have the most cells.
    pub fn likeliest_columns(&self) -> [usize; 2] {
        let gaps =
            |&column: &usize| self.rows.iter().filter(|row| cell(row, column).is_empty()).count();
        let mut columns = self.columns.clone();
        columns.sort_by_cached_key(gaps);
        let fullest = columns.iter().rfind(|column| gaps(column) == gaps(&columns[1]));
        let mut both = [columns[0], *fullest.expect("the second column is one")];
        both.sort_unstable();
        both
    }

    /// The list's own name, or else its file's.
    pub fn name(&self) -> String {
        let own = self.keys.iter().find(|key| key.key == "name" && !key.value.is_empty());
        own.map_or_else(|| default_name(&self.file), |key| key.value.clone())
    }

    /// Gives the list this name, or its file's if it is blank.
    pub fn rename(&mut self, name: &str) {
        self.keys.retain(|key| key.key != "name");
        self.keys.insert(0, KeyLine::name(1, name.trim()));
    }

    /// Gives the list a name such as `cat, dog, ox…`.
    pub fn name_after_first_words(&mut self) {
        let [column, _] = self.chosen.unwrap_or_else(|| self.likeliest_columns());
        let kept = (0..self.rows.len()).filter(|row| !self.is_skipped(*row));
        let words = kept.map(|row| cell(&self.rows[row], column)).filter(|word| !word.is_empty());
        let words: Vec<_> = words.take(3).map(|word| format!("{word:.20}")).collect();
        self.rename(&format!("{}…", words.join(", ")));
    }

    /// How many rows there are, counting those that are skipped.
    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// What a row has in the chosen columns. With both sides empty it is left out of the list.
    pub fn sides(&self, row: usize) -> [&str; 2] {
        self.chosen.map_or([""; 2], |chosen| chosen.map(|column| cell(&self.rows[row], column)))
    }

    /// Takes one side of the pairs from `column`. If the other side has that one, the two swap.
    pub fn choose(&mut self, side: usize, column: usize) {
        let mut chosen = self.chosen.unwrap_or_else(|| self.likeliest_columns());
        if chosen[1 - side] == column {
            chosen[1 - side] = chosen[side];
        }
        chosen[side] = column;
        self.chosen = Some(chosen);
    }

    /// Whether a row is left out of the list.
    pub fn is_skipped(&self, row: usize) -> bool {
        self.skipped.contains(&row)
    }

    /// Leaves a row out, or takes it back.
    pub fn toggle_row(&mut self, row: usize) {
        if !self.skipped.remove(&row) {
            self.skipped.insert(row);
        }
    }

    /// Changes one side of a row.
    pub fn set_side(&mut self, row: usize, side: usize, text: &str) {
        let Some(column) = self.chosen.map(|chosen| chosen[side]) else { return };
        let cells = &mut self.rows[row].cells;
        cells.resize(cells.len().max(column + 1), String::new());
        text.trim().clone_into(&mut cells[column]);
    }

    /// The list, with the choices as they now are.
    pub fn load(&self) -> Result<LevelFile, LevelError> {
        self.read_pairs().map_err(|fault| fault.within(&file_source(&self.file)).into())
    }

    /// The list for one who has not seen the table, and so is told of a row that is skipped.
    pub(super) fn read_list(&self) -> Result<LevelFile, Fault> {
        let mut list = self.read_pairs()?;
        if self.is_skipped(0)
            && let Some(Ok(first)) = list.levels.first_mut()
        {
            let [front, back] = self.sides(0);
            let cause = Message::new("table.headings").with("front", front).with("back", back);
            let skipped = Fault { line: Some(self.rows[0].line), cause };
            first.warnings.insert(0, skipped.within(&file_source(&self.file)));
        }
        Ok(list)
    }

    fn read_pairs(&self) -> Result<LevelFile, Fault> {
        if self.chosen.is_none() {
            return Err(self.ask_for_columns());
        }
        let (mut object, mut line) = KeyLine::open_object(&self.keys);
        object += "\"pairs\":[";
        for (index, row) in self.rows.iter().enumerate() {
            match self.sides(index) {
                _ if self.is_skipped(index) => continue,
                ["", ""] => continue,
                ["", side] | [side, ""] => {
                    let cause = Message::new("table.one-side").with("side", side);
                    return Err(Fault { line: Some(row.line), cause });
                }
                sides => {
                    object.extend(["\n".repeat(row.line - line), format!("{},", json!(sides))]);
                }
            }
            line = row.line;
        }
        let document = Document::parse(&(object + "]}"))?;
        read_json(document.root(), &self.file)
    }

    fn ask_for_columns(&self) -> Fault {
        let named = |(column, first): (usize, &str)| format!("{} ({first:.16})", column + 1);
        let columns: Vec<_> = self.columns().into_iter().map(named).collect();
        let example = format!("columns: {} {}", self.columns[0] + 1, self.columns[1] + 1);
        let cause = Message::new("table.columns").with("columns", columns.join(", "));
        let line = self.columns_key.as_ref().map(|key| key.line);
        Fault { line, cause: cause.with("example", example) }
    }
}

fn cell(row: &Row, column: usize) -> &str {
    row.cells.get(column).map_or("", String::as_str)
}

fn last_filled(cells: &[String]) -> Option<usize> {
    cells.iter().rposition(|cell| !cell.is_empty())
}

/// The first row as the name, if it has one cell, which is not a pair's second side.
fn title(rows: &[Row]) -> Option<KeyLine> {
    let first_filled = |row: &Row| row.cells.iter().position(|cell| !cell.is_empty());
    let (first, rest) = rows.split_first()?;
    let column = first_filled(first).filter(|&column| last_filled(&first.cells) == Some(column))?;
    let is_title = column <= rest.iter().filter_map(first_filled).min()?;
    is_title.then(|| KeyLine::name(first.line, &first.cells[column]))
}

fn running_number(cell: &str) -> Option<u64> {
    cell.trim_end_matches(['.', ')', '、', '．']).parse::<u32>().ok().map(u64::from)
}

/// Whether a column counts up by one, below any heading. Each unit of a book may start again at 1.
fn has_running_numbers(rows: &[Row], column: usize) -> bool {
    let mut numbers = rows.iter().map(|row| running_number(cell(row, column))).peekable();
    numbers.next_if(Option::is_none);
    let Some(numbers) = numbers.collect::<Option<Vec<_>>>() else { return false };
    let steps = || numbers.windows(2).map(|pair| (pair[1] == pair[0] + 1, pair[1] == 1));
    steps().all(|(counts, restarts)| counts || restarts)
        && 2 * steps().filter(|&(counts, _)| counts).count() >= numbers.len().max(1)
}

/// The columns that `2 4` names, from 0.
fn two_columns(value: &str) -> Option<[usize; 2]> {
    let numbers = value.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let columns = numbers.map(|digits| digits.parse::<usize>().ok()?.checked_sub(1));
    let [front, back] = columns.collect::<Option<Vec<_>>>()?[..] else { return None };
    (front != back).then_some([front, back])
}

/// Whether most cells stand only once, or all of one column's do, as nouns beside their articles.
fn is_mostly_unique(rows: &[Row], columns: &[usize]) -> bool {
    const FEWEST_ROWS_BY_ONE_COLUMN: usize = 4;
    let filled =
        |column: usize| rows.iter().map(move |row| cell(row, column)).filter(|c| !c.is_empty());
    let mut counts = BTreeMap::<&str, usize>::new();
    for text in columns.iter().flat_map(|&column| filled(column)) {
        *counts.entry(text).or_default() += 1;
    }
    let once = counts.values().filter(|&&count| count == 1).count();
    let is_unique =
        |&column: &usize| filled(column).filter(|text| counts[text] == 1).count() == rows.len();
    2 * once > counts.values().sum()
        || rows.len() >= FEWEST_ROWS_BY_ONE_COLUMN && columns.iter().any(is_unique)
}
