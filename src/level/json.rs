//! JSON as people write it: with comments, trailing commas and numbers in any spelling. Every
//! value knows its line.

use std::fmt;
use std::ops::Range;

use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, ParseStringErrorKind, ast, parse_to_ast};

use super::error::Fault;
use crate::text::Message;

const OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// Whether `text` starts as JSON does.
pub(super) fn is_json(text: &str) -> bool {
    ["{", "[", "//", "/*"].iter().any(|start| text.trim_start().starts_with(start))
}

/// JSON that has been parsed, with its text.
pub(super) struct Document {
    text: String,
    line_starts: Vec<usize>,
    root: Value,
}

/// The parser's own tree borrows the text, so it could not be kept beside it.
struct Value {
    span: Range<usize>,
    content: Content,
}

enum Content {
    Null,
    /// A number or a truth value. It is read from the text, which keeps every digit of a seed.
    Unquoted,
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl From<ast::Value<'_>> for Value {
    fn from(value: ast::Value) -> Self {
        let span = value.start()..value.end();
        let entry = |entry: ast::ObjectProp| (entry.name.into_string(), entry.value.into());
        let content = match value {
            ast::Value::NullKeyword(_) => Content::Null,
            ast::Value::NumberLit(_) | ast::Value::BooleanLit(_) => Content::Unquoted,
            ast::Value::StringLit(text) => Content::Text(text.value.into_owned()),
            ast::Value::Array(list) => {
                Content::List(list.elements.into_iter().map(Self::from).collect())
            }
            ast::Value::Object(object) => {
                Content::Object(object.properties.into_iter().map(entry).collect())
            }
        };
        Self { span, content }
    }
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let parsed = parse_to_ast(text, &CollectOptions::default(), &OPTIONS);
        let root = parsed.map_err(|error| explain(&error, text))?.value;
        let root = root.ok_or_else(|| Message::new("level.file.empty"))?.into();
        let after_breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(after_breaks).collect();
        Ok(Self { text: text.to_owned(), line_starts, root })
    }

    pub fn root(&self) -> Node<'_> {
        Node { document: self, value: &self.root }
    }
}

/// Names the usual slips of typing JSON.
fn explain(error: &ParseError, text: &str) -> Fault {
    use ParseErrorKind as Kind;
    use ParseStringErrorKind::{UnexpectedControlCharacter, UnterminatedStringLiteral};
    let range = error.range();
    let is_cut_off = match error.kind() {
        Kind::String(kind) => *kind == UnterminatedStringLiteral,
        Kind::UnterminatedArray | Kind::UnterminatedObject | Kind::UnterminatedCommentBlock => true,
        _ => text[text.floor_char_boundary(range.start)..].trim().is_empty(),
    };
    let at = match error.kind() {
        _ if is_cut_off => text.trim_end().len(),
        // The parser points to the end of the value before.
        Kind::ExpectedComma => text.len() - text[range.end..].trim_start().len(),
        _ => text.floor_char_boundary(range.start),
    };
    let (before, rest) = text.split_at(at);
    let word = rest.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).next();
    // The parser points to the start of a word, and the slip may follow it: `true，`.
    let mark = rest[word.map_or(0, str::len)..].chars().next();
    let slip = match (error.kind(), mark, word.filter(|word| !word.is_empty())) {
        _ if is_cut_off => Message::new("level.json.cut_off"),
        (Kind::String(UnexpectedControlCharacter), ..) => Message::new("level.json.open_quote"),
        (Kind::String(_), ..) => Message::new("level.json.escape"),
        (_, Some('/' | '#'), None) => Message::new("level.json.comment"),
        (_, Some(mark @ ('\'' | '‘' | '’' | '“' | '”' | '＂')), None) => {
            Message::new("level.json.quote").with("mark", mark)
        }
        (_, Some(mark @ ('，' | '：' | '［' | '］' | '【' | '】' | '｛' | '｝')), _) => {
            Message::new("level.json.wide").with("mark", mark)
        }
        (Kind::ExpectedComma, ..) => Message::new("level.json.no_comma"),
        (Kind::ExpectedColonAfterObjectKey, ..) => Message::new("level.json.no_colon"),
        (Kind::MultipleRootJsonValues, ..) => Message::new("level.json.more"),
        (.., Some(word)) => Message::new("level.json.bare").with("word", word),
        _ => Message::new("level.json.other"),
    };
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    let cause = Message::new("level.json.broken").with("column", column).with_message("slip", slip);
    Fault { line: Some(before.matches('\n').count() + 1), cause }
}

/// A name for a character that cannot be seen.
pub(super) fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// One value of a document.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    document: &'a Document,
    value: &'a Value,
}

impl<'a> Node<'a> {
    /// The line that this value starts on, from 1.
    pub fn line(self) -> usize {
        self.document.line_starts.partition_point(|&start| start <= self.value.span.start)
    }

    /// A fault at this value's line.
    pub fn fault(self, cause: Message) -> Fault {
        Fault { line: Some(self.line()), cause }
    }

    /// Whether this value is the whole document.
    pub fn is_root(self) -> bool {
        self.value.span == self.document.root.span
    }

    pub fn is_null(self) -> bool {
        matches!(self.value.content, Content::Null)
    }

    pub fn is_object(self) -> bool {
        matches!(self.value.content, Content::Object(_))
    }

    pub fn string(self) -> Option<String> {
        let Content::Text(text) = &self.value.content else { return None };
        Some(text.clone())
    }

    /// A string's text, or a number or truth value as written.
    pub fn scalar(self) -> Option<String> {
        match self.value.content {
            Content::Unquoted => Some(self.source().to_owned()),
            _ => self.string(),
        }
    }

    pub fn number(self) -> Option<f64> {
        finite_number(&self.scalar()?)
    }

    pub fn whole<T: TryFrom<i128>>(self) -> Option<T> {
        whole_number(&self.scalar()?)?.try_into().ok()
    }

    pub fn list(self) -> Option<Vec<Self>> {
        let Content::List(items) = &self.value.content else { return None };
        Some(items.iter().map(|value| Self { value, ..self }).collect())
    }

    /// An object's entries in order, repeats included.
    pub fn entries(self) -> Option<Vec<(String, Self)>> {
        let Content::Object(entries) = &self.value.content else { return None };
        Some(entries.iter().map(|(key, value)| (key.clone(), Self { value, ..self })).collect())
    }

    /// The value of an object's key, spelt exactly so.
    pub fn get(self, wanted: &str) -> Option<Self> {
        let Content::Object(entries) = &self.value.content else { return None };
        entries.iter().find(|(key, _)| key == wanted).map(|(_, value)| Self { value, ..self })
    }

    fn source(self) -> &'a str {
        &self.document.text[self.value.span.clone()]
    }
}

/// Shows the start of the value as written, on one line.
impl fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 40;
        let words = self.source().split_whitespace().take(SHOWN).collect::<Vec<_>>().join(" ");
        let more = if words.chars().nth(SHOWN).is_some() { "…" } else { "" };
        write!(f, "{words:.SHOWN$}{more}")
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
