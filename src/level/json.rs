//! JSON as people write it: values that know their line, and numbers in any spelling.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::MAX_FILE_BYTES;
use super::error::Fault;
use crate::encoding;
use crate::text::Message;

/// What the parser says of a word where a key or a value should start.
const NO_VALUE_HERE: [&str; 3] = ["expected value", "expected ident", "key must be a string"];

/// Text that is known to be JSON.
pub(super) struct Document {
    text: String,
    line_starts: Vec<usize>,
}

impl Document {
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        let text = decode(bytes)?;
        let after_breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let document = Self { line_starts: [0].into_iter().chain(after_breaks).collect(), text };
        match serde_json::from_str::<serde_json::Value>(&document.text) {
            Ok(_) => Ok(document),
            Err(error) => Err(document.explain(&error)),
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node { document: self, source: self.text.trim() }
    }

    /// Names the usual slips of typing JSON; the parser's own words cover the rest.
    fn explain(&self, error: &serde_json::Error) -> Fault {
        let line = error.line().clamp(1, self.line_starts.len());
        let line_start = self.line_starts[line - 1];
        let at = self.text.floor_char_boundary(line_start + error.column().saturating_sub(1));
        let (before, rest) = self.text.split_at(at);
        let words = error.to_string();
        let words = words.split(" at line ").next().unwrap_or_default();
        let slip = match rest.chars().next() {
            _ if error.is_eof() => Message::new("level.json.cut_off"),
            Some(']' | '}') if before.trim_end().ends_with(',') => Message::new("level.json.comma"),
            Some('`') => Message::new("level.json.fence"),
            Some('/' | '#') => Message::new("level.json.comment"),
            Some(mark @ ('\'' | '‘' | '’' | '“' | '”' | '＂')) => {
                Message::new("level.json.quote").with("mark", mark)
            }
            Some(mark @ ('，' | '：' | '［' | '］' | '【' | '】' | '｛' | '｝')) => {
                Message::new("level.json.wide").with("mark", mark)
            }
            Some(blank) if blank.is_whitespace() && !blank.is_ascii() => {
                Message::new("level.json.blank").with("code", code_point(blank))
            }
            _ => match word_at(before, rest) {
                Some(word) if NO_VALUE_HERE.contains(&words) => {
                    Message::new("level.json.bare").with("word", word)
                }
                _ => Message::new("level.json.other").with("words", words),
            },
        };
        let column = before[line_start..].chars().count() + 1;
        let cause = Message::new("level.json.broken").with("column", column);
        Fault { line: Some(line), cause: cause.with_message("slip", slip) }
    }
}

/// The word that ends `before`, starts `rest`, or spans the two.
fn word_at(before: &str, rest: &str) -> Option<String> {
    let is_letter = |c: char| c.is_alphanumeric() || "_-".contains(c);
    let start = &before[before.trim_end_matches(is_letter).len()..];
    let end = &rest[..rest.len() - rest.trim_start_matches(is_letter).len()];
    Some([start, end].concat()).filter(|word| !word.is_empty())
}

fn decode(bytes: &[u8]) -> Result<String, Message> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Message::new("level.file.huge"));
    }
    // UTF-16 with no mark, and UTF-32, decode without error, but into text full of zeros.
    let text = encoding::decode(bytes).filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| Message::new("level.file.encoding"))?;
    match text.trim_start().chars().next() {
        None => Err(Message::new("level.file.empty")),
        Some('<') => Err(Message::new("level.file.html")),
        _ => Ok(text.into_owned()),
    }
}

/// A name for a character that cannot be seen.
pub(super) fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// One value, kept as its slice of the document. That gives its line, keeps every digit of a
/// seed, and lets repeated keys be seen.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    document: &'a Document,
    source: &'a str,
}

impl<'a> Node<'a> {
    /// A fault at this value's line.
    pub fn fault(self, cause: Message) -> Fault {
        let offset = self.source.as_ptr().addr() - self.document.text.as_ptr().addr();
        let line = self.document.line_starts.partition_point(|&start| start <= offset);
        Fault { line: Some(line), cause }
    }

    pub fn is_null(self) -> bool {
        self.source == "null"
    }

    pub fn is_object(self) -> bool {
        self.source.starts_with('{')
    }

    pub fn string(self) -> Option<String> {
        self.source.starts_with('"').then(|| serde_json::from_str(self.source).ok())?
    }

    /// A string's text, or a number or truth value as written.
    pub fn scalar(self) -> Option<String> {
        let is_scalar = !self.source.starts_with(['[', '{']) && !self.is_null();
        is_scalar.then(|| self.string().unwrap_or_else(|| self.source.to_owned()))
    }

    pub fn number(self) -> Option<f64> {
        finite_number(&self.scalar()?)
    }

    pub fn whole<T: TryFrom<i128>>(self) -> Option<T> {
        whole_number(&self.scalar()?)?.try_into().ok()
    }

    pub fn list(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.source).ok()?;
        Some(items.into_iter().map(|item| self.child(item)).collect())
    }

    /// An object's entries in order, repeats included.
    pub fn entries(self) -> Option<Vec<(String, Self)>> {
        let entries = serde_json::Deserializer::from_str(self.source).deserialize_map(Entries);
        Some(entries.ok()?.into_iter().map(|(key, value)| (key, self.child(value))).collect())
    }

    fn child(self, value: &'a RawValue) -> Self {
        Self { source: value.get(), ..self }
    }
}

/// Shows the start of the value as written, on one line.
impl fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 40;
        let words = self.source.split_whitespace().take(SHOWN).collect::<Vec<_>>().join(" ");
        let more = if words.chars().nth(SHOWN).is_some() { "…" } else { "" };
        write!(f, "{words:.SHOWN$}{more}")
    }
}

struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

fn finite_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// The whole number in `120`, `120.0` or `1.2e2`. Digits are exact however many there are.
pub(super) fn whole_number(text: &str) -> Option<i128> {
    let text = text.trim();
    let digits = text.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|b| b == b'0'));
    digits.map_or(text, |(digits, _)| digits).parse().ok().or_else(|| {
        let number = finite_number(text)?;
        (number.fract() == 0.0 && number.abs() < i128::MAX as f64).then_some(number as i128)
    })
}
