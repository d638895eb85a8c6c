//! What is written in one cell, and what it means where no legend speaks.

use super::json::{code_point, whole_number};
use crate::board::Slot;
use crate::text::Message;

/// Keyboards differ on whether an emoji gets a variation selector, and nobody can see one.
pub(super) fn without_selectors(text: &str) -> String {
    text.replace(['\u{fe0e}', '\u{fe0f}'], "")
}

/// What people draw the background of a picture with, the likeliest first.
const BACKGROUNDS: &str = "·・･∙⋅\u{2800}░⬜□◻◽▫▢☐○◯⚪⬛";

/// The ways to write a row. They differ in what stands for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    /// A JSON string, in which a digit is only a character.
    Text,
    /// A JSON array.
    Array,
    /// A line of a grid file.
    Grid,
}

/// A cell's value with spelling set aside: equal tokens mean the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Token {
    Number(i128),
    Text(String),
}

impl Token {
    pub fn of(text: &str) -> Self {
        let bare = without_selectors(text);
        let word = if bare.trim().is_empty() { &bare } else { bare.trim() };
        whole_number(word).map_or_else(|| Self::Text(word.to_owned()), Self::Number)
    }

    /// What this stands for, or `None` for a fixed tile.
    pub fn usual_role(&self, notation: Notation) -> Option<Slot> {
        match self {
            Self::Number(0) if notation != Notation::Text => Some(Slot::Empty),
            Self::Number(-1) => Some(Slot::Wall),
            Self::Number(_) => None,
            Self::Text(text) => match text.as_str() {
                "." | "。" | "．" => Some(Slot::Empty),
                "-" | "－" | "_" | "＿" | "０" if notation == Notation::Grid => {
                    Some(Slot::Empty)
                }
                "#" | "＃" => Some(Slot::Wall),
                "?" | "？" => Some(Slot::Dealt),
                _ => None,
            },
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Text(text) if text.trim().is_empty())
    }

    /// How unlikely this is as the background of a picture drawn in symbols, if it may be one.
    pub fn background_rank(&self) -> Option<usize> {
        let Self::Text(text) = self else { return None };
        BACKGROUNDS.find(text.parse::<char>().ok()?)
    }

    /// Whether this is `-` or `_`: a tile in JSON, where other games mean a gap.
    pub fn is_dash(&self) -> bool {
        matches!(self, Self::Text(text) if text == "-" || text == "_")
    }
}

/// Why `grapheme` cannot be taken for a cell of a text row.
pub(super) fn objection(grapheme: &str) -> Option<Message> {
    let first = grapheme.chars().next()?;
    let has_no_ink = matches!(first, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(first, '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}');
    if grapheme.contains(char::is_whitespace) {
        Some(Message::new("level.cell.space"))
    } else if matches!(first, ',' | '，' | '、') {
        Some(Message::new("level.cell.comma"))
    } else {
        let unseen = || Message::new("level.cell.invisible").with("code", code_point(first));
        (first.is_control() || has_no_ink).then(unseen)
    }
}
