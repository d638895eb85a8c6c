//! JSON as people write it: with comments, trailing commas and numbers in any spelling. Every
//! value knows its line.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::error::Fault;
use crate::text::Message;

/// What the parser says of a word where a key or a value should start.
const NO_VALUE_HERE: [&str; 3] = ["expected value", "expected ident", "key must be a string"];

/// The start of the parser's other complaints, and our words for them.
const COMPLAINTS: [(&str, &str); 5] = [
    ("expected `,`", "level.json.no_comma"),
    ("expected `:`", "level.json.no_colon"),
    ("control character", "level.json.open_quote"),
    ("invalid escape", "level.json.escape"),
    ("trailing characters", "level.json.more"),
];

/// Whether `text` is meant as JSON, and not as a grid.
pub(super) fn is_json(text: &str) -> bool {
    ["{", "[", "//", "/*"].iter().any(|start| text.trim_start().starts_with(start))
}

/// Text that is known to be JSON.
pub(super) struct Document {
    text: String,
    line_starts: Vec<usize>,
}

impl Document {
    pub fn parse(written: &str) -> Result<Self, Fault> {
        let after_breaks = written.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(after_breaks).collect();
        let document = Self { text: without_comments(written), line_starts };
        match serde_json::from_str::<serde_json::Value>(&document.text) {
            Ok(_) => Ok(document),
            Err(error) => Err(document.explain(&error, written)),
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node { document: self, source: self.text.trim() }
    }

    /// Names the usual slips of typing JSON.
    fn explain(&self, error: &serde_json::Error, written: &str) -> Fault {
        let line = error.line().clamp(1, self.line_starts.len());
        let line_start = self.line_starts[line - 1];
        let at = written.floor_char_boundary(line_start + error.column().saturating_sub(1));
        let (before, rest) = written.split_at(at);
        let words = error.to_string();
        let words = words.split(" at line ").next().unwrap_or_default();
        let slip = match rest.chars().next() {
            _ if error.is_eof() => Message::new("level.json.cut_off"),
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
                _ => {
                    let known = COMPLAINTS.iter().find(|(start, _)| words.starts_with(start));
                    Message::new(known.map_or("level.json.other", |(_, key)| key))
                }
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

/// `text` with spaces for its comments and trailing commas, and all else where it was.
fn without_comments(text: &str) -> String {
    // The stripper would take `#` for a comment, and a row of walls with no quotes would vanish.
    let mut bytes = text.replace('#', "_").into_bytes();
    let has_stray_slash = json_strip_comments::strip_slice(&mut bytes).is_err();
    let mut last_slash = None;
    for (at, (byte, written)) in bytes.iter_mut().zip(text.bytes()).enumerate() {
        match (written, *byte) {
            (b'#', b'_') | (b'\n', _) => *byte = written,
            (b'/', b' ') => last_slash = Some(at),
            _ => {}
        }
    }
    // The stripper blanks a stray slash and stops. Put back, it is the parser's to report.
    if has_stray_slash && let Some(at) = last_slash {
        bytes[at] = b'/';
    }
    String::from_utf8_lossy(&bytes).into_owned()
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
