//! The lines above a grid or a word list that set keys, such as `time limit: 1:30`.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::error::Fault;
use super::json::Document;
use super::keys::{KEYS, folded};
use super::separators::{Separator, is_padding, is_separator};

/// What may stand between a key and its value, besides a separator.
pub(super) const SIGNS: [char; 4] = [':', '：', '=', '＝'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct KeyLine {
    /// From 1.
    pub line: usize,
    pub key: String,
    pub value: String,
    sign: char,
}

impl KeyLine {
    /// A list's title, which may be a Markdown heading, as its `name`.
    pub fn name(line: usize, title: &str) -> Self {
        let heading = title.trim_start_matches('#').strip_prefix(' ');
        Self { line, key: "name".to_owned(), value: heading.unwrap_or(title).to_owned(), sign: ':' }
    }

    /// The key that `text` sets, if it stands above a grid.
    pub fn above_grid(line: usize, text: &str) -> Option<Self> {
        Self::read(line, text).filter(|Self { key, value, sign, .. }| match key.as_str() {
            // These belong to word lists, and in a grid they are cells.
            "pairs" | "per_board" | "columns" => false,
            // `board = [` starts a piece of a program.
            "board" if value.starts_with(['[', '{']) => {
                is_json(value) && !(*sign == '=' && value.starts_with("[["))
            }
            key => KEYS.contains(&key),
        })
    }

    /// The key that `text` sets, if it stands above a word list. It needs its colon, since
    /// `name,名字` is a pair.
    pub fn above_list(line: usize, text: &str) -> Option<Self> {
        Self::read(line, text).filter(|Self { key, sign, .. }| match key.as_str() {
            _ if !matches!(sign, ':' | '：') => false,
            "pairs" | "levels" | "index" => false,
            key => key == "columns" || KEYS.contains(&key),
        })
    }

    /// A spreadsheet may have put the key and its value in one cell or in two, quoted them, and
    /// padded the line with separators.
    fn read(line: usize, text: &str) -> Option<Self> {
        let mut text = text.trim_matches(is_padding).to_owned();
        if text.starts_with('"') && !has_quoted_key(&text) {
            text = unquoted(&text)?;
        }
        let (at, sign) =
            text.char_indices().find(|&(_, c)| SIGNS.contains(&c) || is_separator(c))?;
        let value = text[at + sign.len_utf8()..].trim_matches(is_padding);
        let value = match value {
            _ if !value.starts_with('"') || !value.ends_with('"') => None,
            _ if has_quoted_key(&text) => serde_json::from_str(value).ok(),
            _ => unquoted(value),
        }
        .unwrap_or_else(|| value.to_owned());
        Some(Self { line, key: key_name(&text[..at]), value, sign })
    }

    pub fn is_legend(&self) -> bool {
        self.key == "legend" && self.value.starts_with('{')
    }

    /// The keys as a JSON object, each on the line that it has in the file.
    pub fn document(keys: &[Self]) -> Result<Document, Fault> {
        Document::parse(&(Self::open_object(keys).0 + "}"))
    }

    /// That object's text with no closing brace, and the line that it ends on.
    pub fn open_object(keys: &[Self]) -> (String, usize) {
        let (mut object, mut line) = ("{".to_owned(), 1);
        for key in keys {
            object += &"\n".repeat(key.line - line);
            object.extend([&json!(key.key).to_string(), ":", &key.json_value(), ","]);
            line = key.line;
        }
        (object, line)
    }

    /// Keys that take a list or an object take it as JSON writes it.
    fn json_value(&self) -> String {
        let value = self.value.as_str();
        match self.key.as_str() {
            _ if value.is_empty() => "null".to_owned(),
            "legend" | "solution" | "board" | "marks" | "pictures" if is_json(value) => {
                value.to_owned()
            }
            "marks" => {
                let rows: Vec<_> = value.split(is_padding).filter(|row| !row.is_empty()).collect();
                json!(rows).to_string()
            }
            _ => json!(value).to_string(),
        }
    }
}

/// People write `Time limit` or `"time_limit"` above a grid.
pub(super) fn key_name(word: &str) -> String {
    let word = word.trim();
    let unquoted = word.strip_prefix(QUOTES).and_then(|word| word.strip_suffix(QUOTES));
    folded(unquoted.unwrap_or(word)).replace(' ', "_")
}

fn is_json(value: &str) -> bool {
    value.starts_with(['[', '{']) && serde_json::from_str::<IgnoredAny>(value).is_ok()
}

/// Whether `text` starts as `"legend":` does, and not as a quoted cell.
fn has_quoted_key(text: &str) -> bool {
    let after_key = text.strip_prefix('"').and_then(|text| text.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start_matches(' ').starts_with(SIGNS))
}

/// The cells of `text`, with their quotes taken off and commas between them.
fn unquoted(text: &str) -> Option<String> {
    Some(Separator::of(&[text]).unwrap_or(Separator::COMMA).split(text)?.join(","))
}
