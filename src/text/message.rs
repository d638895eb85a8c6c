//! Things to say, and the values that fill their blanks.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::language::Language;

/// Something to say, not yet in any language. It displays as the commands print it, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Value {
    Plain(String),
    Nested(Message),
    /// As files and commands write it, and as players are told it.
    Place(String, Message),
}

#[derive(Clone, Copy, PartialEq)]
enum Reader {
    Player,
    Script,
}

impl Message {
    /// The catalogue's text for `key`.
    pub fn new(key: &'static str) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }

    /// Likewise, for a key that is put together.
    pub fn from_key(key: String) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }

    /// The catalogue key.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Fills `{ $name }` with a value. The value is never read as a template, and is made
    /// [`printable`]. A whole number also chooses the plural.
    pub fn with(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        self.values.push((name, Value::Plain(printable(&value.to_string()))));
        self
    }

    /// Fills `{ $name }` with another message.
    pub fn with_message(mut self, name: &'static str, message: Self) -> Self {
        self.values.push((name, Value::Nested(message)));
        self
    }

    /// Fills `{ $pos }` with a cell. Files and commands count from 0, and players from 1.
    pub fn with_cell(mut self, row: i32, col: i32) -> Self {
        let told = Self::new("level.cell").with("row", row + 1).with("column", col + 1);
        self.values.push(("pos", Value::Place(format!("[{row}, {col}]"), told)));
        self
    }

    /// Likewise, `{ $row }` with a row.
    pub fn with_row(mut self, row: i32) -> Self {
        let told = Self::new("app.verbatim").with("text", row + 1);
        self.values.push(("row", Value::Place(format!("{row} (counting from 0)"), told)));
        self
    }

    /// The message that fills `{ $name }`, if one does.
    pub fn nested(&self, name: &str) -> Option<&Self> {
        self.values.iter().find_map(|(key, value)| match value {
            Value::Nested(message) if *key == name => Some(message),
            _ => None,
        })
    }

    /// The message for a player, in `language`.
    pub fn render(&self, language: Language) -> String {
        self.render_for(Reader::Player, language)
    }

    fn render_for(&self, reader: Reader, language: Language) -> String {
        let mut values = FluentArgs::new();
        for (name, value) in &self.values {
            match value {
                Value::Plain(text) => values.set(*name, number_or_text(text)),
                Value::Place(written, _) if reader == Reader::Script => values.set(*name, written),
                Value::Nested(message) | Value::Place(_, message) => {
                    values.set(*name, message.render_for(reader, language));
                }
            }
        }
        language.filled(&self.key, &values)
    }
}

/// Text is a number only if the number is written the same, so `007` stays as it is.
fn number_or_text(text: &str) -> FluentValue<'_> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render_for(Reader::Script, Language::English))
    }
}

impl std::error::Error for Message {}

/// A user's text made safe to show on one line: control and text-direction characters become
/// spaces, and a very long text loses its middle.
pub fn printable(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 120;
    let mut chars: Vec<char> = text.chars().map(harmless).collect();
    if chars.len() > 2 * KEPT_AT_EACH_END + 1 {
        chars.splice(KEPT_AT_EACH_END..chars.len() - KEPT_AT_EACH_END, ['…']);
    }
    chars.into_iter().collect()
}

/// A user's message made safe in the same way, but whole, and with its line breaks.
pub fn printable_lines(text: &str) -> Vec<String> {
    text.trim().lines().map(|line| line.chars().map(harmless).collect()).collect()
}

fn harmless(c: char) -> char {
    let steers = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if steers || c.is_control() { ' ' } else { c }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_chooses_the_plural() {
        let left = |count: usize| Message::new("play.tiles-left").with("count", count).to_string();
        assert_eq!([0, 1, 2].map(left), ["0 tiles left", "1 tile left", "2 tiles left"]);
    }

    #[test]
    fn a_player_is_told_places_from_1_and_a_script_from_0() {
        let lock = Message::new("level.marks.no_key").with_cell(2, 0);
        let row = Message::new("level.row.wrong").with_row(2).with("value", true);
        let both =
            Message::new("level.noted").with_message("cause", lock).with_message("note", row);
        let (told, printed) = (both.render(Language::English), both.to_string());
        assert!(told.contains("at row 3, column 1 has") && told.contains("row 3 is"), "{told}");
        assert!(
            printed.contains("at [2, 0] has") && printed.contains("row 2 (counting from 0) is")
        );
    }

    #[test]
    fn a_value_stays_as_typed() {
        for text in ["007", "+1", "-0", "1.50", "1e3", "NaN", "18446744073709551615", "{ $text }"] {
            assert_eq!(Message::new("app.verbatim").with("text", text).to_string(), text);
        }
    }
}
