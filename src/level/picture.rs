//! One thing that an author has a tile show, and how it is written.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

use super::limits::MAX_LABEL_CHARS;
use super::separators::is_separator;
use super::token::{objection, without_selectors};
use crate::photo::{Flaw, Photo};
use crate::text::Message;

/// The most characters that fit a tile.
const MOST_GRAPHEMES: usize = 12;
/// Accents can be piled on one character without end.
const MOST_BYTES: usize = 200;
const IMAGE_ENDINGS: [&str; 8] =
    [".jpg", ".jpeg", ".png", ".gif", ".webp", ".svg", ".heic", ".bmp"];

/// What a tile shows. It displays as a level file has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// An emoji, a character or a short word, with no variation selectors.
    Text(String),
    /// An image that is kept in the level.
    Photo(Photo),
}

impl Picture {
    /// Reads text, or a photo's `data:` address. Any other address is refused.
    pub fn read(written: &str) -> Result<Self, Message> {
        Self::read_within(written, MOST_GRAPHEMES)
    }

    /// Likewise for the picture of one fixed kind, which can be as long as a word in a cell.
    pub(super) fn read_named(written: &str) -> Result<Self, Message> {
        Self::read_within(written, MAX_LABEL_CHARS)
    }

    fn read_within(written: &str, limit: usize) -> Result<Self, Message> {
        let bare = without_selectors(written);
        if is_data(&bare) {
            return Photo::of_address(&bare).map(Self::Photo).map_err(Flaw::message);
        }
        refuse_address(&bare)?;
        let words: Vec<_> = bare.split_whitespace().collect();
        let mut graphemes = words.iter().flat_map(|word| word.graphemes(true));
        let is_unseen = |g: &str| objection(g).is_some() && !g.starts_with([',', '，', '、']);
        let text = words.join(" ");
        if text.len() > MOST_BYTES.max(4 * limit) || text.graphemes(true).count() > limit {
            Err(Message::new("picture.long").with("limit", limit))
        } else if text.is_empty() || graphemes.any(is_unseen) {
            Err(Message::new("picture.unseen"))
        } else {
            Ok(Self::Text(text))
        }
    }

    /// Splits a line into what [`Picture::read`] takes: its characters, or, if it has spaces or
    /// commas, its [`words`](Self::words).
    pub(super) fn split(line: &str) -> Vec<&str> {
        if line.trim().contains(is_gap) || is_data(line) || refuse_address(line).is_err() {
            Self::words(line)
        } else {
            line.trim().graphemes(true).collect()
        }
    }

    /// Each word and each emoji of a line.
    pub fn words(line: &str) -> Vec<&str> {
        if is_data(line) {
            return vec![line];
        }
        let mut pieces = Vec::new();
        for word in line.split(is_gap) {
            let mut start = 0;
            for (at, emoji) in word.grapheme_indices(true).filter(|(_, it)| is_symbol(it)) {
                pieces.extend([&word[start..at], emoji]);
                start = at + emoji.len();
            }
            pieces.push(&word[start..]);
        }
        pieces.retain(|piece| !piece.is_empty());
        pieces
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || is_separator(character) || character == '、'
}

/// An emoji or a sign like one, as against the letters and punctuation of a word.
fn is_symbol(grapheme: &str) -> bool {
    grapheme.contains(['\u{20e3}', '\u{fe0f}'])
        || grapheme
            .starts_with(|c| matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}'))
}

fn is_data(text: &str) -> bool {
    text.trim_start().starts_with("data:")
}

fn refuse_address(text: &str) -> Result<(), Message> {
    let text = text.trim().to_ascii_lowercase();
    let is_file = IMAGE_ENDINGS.iter().any(|ending| text.ends_with(ending));
    if is_file || text.contains("//") || text.starts_with("www.") {
        return Err(Message::new("picture.address"));
    }
    Ok(())
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Photo(photo) => photo.fmt(f),
        }
    }
}
