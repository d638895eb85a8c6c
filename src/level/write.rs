//! Writes level files.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::labels::needs_no_legend;
use super::legend::ROLES;
use super::model::{DEFAULT_HINTS, DEFAULT_SHUFFLES, Level};
use super::token::{Token, objection};
use super::word_list::DEFAULT_PER_BOARD;
use super::words::Words;
use crate::board::{Shift, Slot};

impl Level {
    /// The level file, tidy: a key or a row per line, and no key that is at its default.
    pub fn to_json(&self) -> String {
        const MOVES_PER_LINE: usize = 5;
        let lines = |items: &[Value], per_line: usize| {
            let line = |chunk: &[Value]| chunk.iter().map(Value::to_string).collect::<Vec<_>>();
            let lines: Vec<_> =
                items.chunks(per_line).map(|chunk| line(chunk).join(", ")).collect();
            format!("[\n    {}\n  ]", lines.join(",\n    "))
        };
        let entries = self.entries(false).map(|(key, value)| match (key, &value) {
            ("board" | "marks" | "pairs", Value::Array(rows)) => {
                format!("  \"{key}\": {}", lines(rows, 1))
            }
            ("pictures", Value::Array(all)) if all.iter().any(is_photo) => {
                format!("  \"{key}\": {}", lines(all, 1))
            }
            ("pictures", _) => format!("  \"{key}\": {value}"),
            (_, Value::Array(moves)) => format!("  \"{key}\": {}", lines(moves, MOVES_PER_LINE)),
            _ => format!("  \"{key}\": {value}"),
        });
        format!("{{\n{}\n}}\n", entries.collect::<Vec<_>>().join(",\n"))
    }

    /// The level file on one line.
    #[doc(hidden)]
    pub fn to_json_line(&self) -> String {
        serde_json::to_string(self).expect("JSON values can be written")
    }

    /// The keys that are not at their default. `by_size` puts `rows` and `cols` for `board`.
    fn entries(&self, by_size: bool) -> impl Iterator<Item = (&'static str, Value)> {
        // A word list gives its boards their shape and their kinds, and allows no shuffles.
        let words = self.words.as_ref();
        let is_list = words.is_some() && self.shape.dealt_count() > 0;
        let per_board = words.map(Words::per_board).filter(|count| *count != DEFAULT_PER_BOARD);
        let by_size = by_size && !is_list;
        let (board, legend) =
            if by_size || is_list { Default::default() } else { self.board_and_legend() };
        let shift = self.shape.shift;
        let entries = [
            ("version", json!(self.version())),
            ("name", json!(self.name)),
            ("author", json!(self.author)),
            ("intro", json!(self.intro)),
            ("outro", json!(self.outro)),
            ("theme", json!(self.theme)),
            ("rows", unless(!by_size, self.shape.rows)),
            ("cols", unless(!by_size, self.shape.cols)),
            ("board", board),
            ("legend", legend),
            (
                "marks",
                if self.shape.marks.is_empty() {
                    Value::Null
                } else {
                    json!(self.shape.mark_rows())
                },
            ),
            ("fuse", json!(self.fuse())),
            ("kinds", unless(is_list, self.kinds)),
            ("shift", unless(shift == Shift::None, shift.name())),
            ("border", unless(self.shape.border, false)),
            ("time_limit", json!(self.time_limit.map(json_number))),
            ("time_bonus", unless(self.time_bonus == 0.0, json_number(self.time_bonus))),
            ("hints", unless(self.hints == DEFAULT_HINTS, self.hints)),
            (
                "shuffles",
                unless(self.shuffles == DEFAULT_SHUFFLES || words.is_some(), self.shuffles),
            ),
            ("seed", json!(self.seed)),
            ("letters", unless(!self.letters, true)),
            ("pictures", self.pictures.to_value()),
            ("per_board", json!(per_board)),
            ("pairs", json!(words.map(Words::pairs))),
            ("solution", json!(self.solution)),
        ];
        entries.into_iter().filter(|(_, value)| !value.is_null())
    }

    /// Text rows where the labels allow it, else array rows; and a legend if they need one.
    fn board_and_legend(&self) -> (Value, Value) {
        let labels = self.distinct_labels();
        let symbols = role_symbols(&labels);
        let text = |slot: &Slot| match slot {
            Slot::Empty => &symbols[0],
            Slot::Wall => &symbols[1],
            Slot::Dealt => &symbols[2],
            Slot::Fixed(kind) => &labels[kind.index()],
        };
        let cells: Vec<&str> = self.shape.slots.iter().map(|slot| text(slot).as_str()).collect();
        let rows: Vec<&[&str]> = cells.chunks(self.shape.cols.max(1)).collect();
        let board = if rows.iter().all(|row| reads_back_as_text(row)) {
            rows.iter().map(|row| row.concat()).collect()
        } else {
            json!(rows)
        };
        let legend: Value = ROLES.iter().map(|(name, ..)| *name).zip(symbols.clone()).collect();
        (board, unless(labels.iter().all(|label| needs_no_legend(label)), legend))
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A full rectangle can be read from 20 bytes, so it must not be stored in thousands.
        let is_full = self.shape.dealt_count() == self.shape.slots.len();
        serializer.collect_map(self.entries(is_full))
    }
}

/// A number for JSON, with no `.0` on a whole one.
pub fn json_number(number: f64) -> Value {
    let is_small_whole = number.fract() == 0.0 && number.abs() < f64::from(u32::MAX);
    if is_small_whole { json!(number as i64) } else { json!(number) }
}

fn is_photo(picture: &Value) -> bool {
    picture.as_str().is_some_and(|text| text.starts_with("data:"))
}

fn unless(is_default: bool, value: impl Into<Value>) -> Value {
    if is_default { Value::Null } else { value.into() }
}

/// The character for each of the legend's roles: its usual one, unless a kind has taken that.
fn role_symbols(labels: &[String]) -> [String; 3] {
    let is_free =
        |symbol: &String| labels.iter().all(|label| Token::of(label) != Token::of(symbol));
    let mut spare = ('■'..='◿').map(String::from).filter(is_free);
    ROLES.map(|(.., usual)| {
        let symbol = Some(usual.to_string()).filter(is_free).or_else(|| spare.next());
        symbol.expect("there are more geometric shapes than kinds")
    })
}

fn reads_back_as_text(cells: &[&str]) -> bool {
    cells.iter().all(|cell| objection(cell).is_none())
        && cells.concat().graphemes(true).eq(cells.iter().copied())
}
