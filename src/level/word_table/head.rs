//! Splits a word list into what stands above its pairs, and their rows.

use super::anki;
use super::columns::{self, Line, without_numbering};
use crate::level::json::is_json;
use crate::level::key_line::KeyLine;
use crate::level::keys::KEYS;
use crate::level::row::Row;
use crate::level::separators::{is_blank, is_separator, is_separator_hint};
use crate::level::{markdown, program};

/// What stands above the pairs.
#[derive(Default)]
pub(super) struct Head {
    pub keys: Vec<KeyLine>,
    pub anki: anki::Header,
    /// How many lines it takes.
    length: usize,
}

impl Head {
    pub fn read(lines: &[&str]) -> Self {
        let mut head = Self::default();
        // Past that many keys one is repeated, and the file is refused.
        while let Some(line) = lines.get(head.length).filter(|_| head.keys.len() <= KEYS.len()) {
            if let Some(key) = KeyLine::above_list(head.length + 1, line) {
                head.keys.push(key);
            } else if let Some(title) = head.title_above_keys(lines) {
                head.keys.push(title);
            } else if !is_blank(line) && !is_separator_hint(line) && !head.anki.take(line) {
                break;
            }
            head.length += 1;
        }
        head
    }

    pub fn has(&self, key: &str) -> bool {
        self.keys.iter().any(|line| line.key == key)
    }

    /// The next line as the name, if it is one cell and a key follows it.
    fn title_above_keys(&self, lines: &[&str]) -> Option<KeyLine> {
        let title = lines[self.length].trim_matches(|c| c == ' ' || is_separator(c));
        if is_blank(title) || title.contains([':', '：']) || self.has("name") {
            return None;
        }
        let next = lines[self.length + 1..].iter().find(|line| !is_blank(line))?;
        KeyLine::above_list(0, next).filter(|key| key.key != "name")?;
        (!title.contains(is_separator)).then(|| KeyLine::name(self.length + 1, title))
    }

    pub fn rows_below(&self, lines: &[&str]) -> Option<Vec<Row>> {
        let (lines, first_line) = (&lines[self.length..], self.length + 1);
        let first = lines.first()?.trim_start();
        let has_quotes = lines.iter().any(|line| line.contains(['"', '\'']));
        // `[æ] - cat` is a pair, and other text that starts so is broken JSON.
        let is_transcription = first.strip_prefix('[').is_some_and(|rest| {
            rest.starts_with(char::is_alphabetic) && !lines.iter().any(|line| line.contains('"'))
        });
        let mut rows = if let Some(rows) = program::rows(lines, first_line, true) {
            // `["AB", "CD"]` is a board's rows, and `[[1, 2], [3, 4]]` its numbers.
            let ends = lines.iter().flat_map(|line| line.matches([']', '}'])).count();
            let is_pairs = has_quotes && ends > 1 && rows.iter().all(|row| row.cells.len() == 2);
            is_pairs.then_some(rows)?
        } else if is_json(first) && !is_transcription {
            return None;
        } else if let Some(rows) = markdown::rows(lines, first_line) {
            rows
        } else {
            columns::rows(&numbered_lines(lines, first_line))
        };
        for Row { cells, .. } in &mut rows {
            cells.iter_mut().for_each(|cell| *cell = self.anki.text_of(cell));
            if let Some(first) = cells.iter_mut().find(|cell| !cell.is_empty()) {
                *first = without_numbering(first).to_owned();
            }
        }
        rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
        Some(rows)
    }
}

/// The lines that are not blank. Quizlet can export all on one line, with `;` between the rows.
fn numbered_lines<'a>(lines: &[&'a str], first_line: usize) -> Vec<Line<'a>> {
    let numbered = (first_line..).zip(lines.iter().copied());
    let filled: Vec<_> = numbered.filter(|(_, text)| !is_blank(text)).collect();
    let [(line, text)] = filled[..] else { return filled };
    let rows = text.split(';').filter(|row| !is_blank(row));
    if rows.clone().all(|row| row.contains([',', '\t'])) {
        return rows.map(|row| (line, row)).collect();
    }
    filled
}
