//! One thing that an author has a tile show, and how it is written.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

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
        let bare = without_selectors(written);
        if is_data(&bare) {
            return Photo::of_address(&bare).map(Self::Photo).map_err(Flaw::message);
        }
        refuse_address(&bare)?;
        let words: Vec<_> = bare.split_whitespace().collect();
        let mut graphemes = words.iter().flat_map(|word| word.graphemes(true));
        let is_unseen = |g: &str| objection(g).is_some() && !g.starts_with([',', '，', '、']);
        let text = words.join(" ");
        if text.len() > MOST_BYTES || text.graphemes(true).count() > MOST_GRAPHEMES {
            Err(Message::new("picture.long").with("limit", MOST_GRAPHEMES))
        } else if text.is_empty() || graphemes.any(is_unseen) {
            Err(Message::new("picture.unseen"))
        } else {
            Ok(Self::Text(text))
        }
    }

    /// Splits a line into what [`Picture::read`] takes: its characters, or, if it has spaces or
    /// commas, its words and each emoji among them.
    pub fn split(line: &str) -> Vec<&str> {
        if is_data(line) {
            return vec![line];
        }
        let is_gap = |c: char| c.is_whitespace() || is_separator(c) || c == '、';
        let has_words = line.trim().contains(is_gap);
        let is_letter = |grapheme: &str| {
            grapheme.starts_with(char::is_alphanumeric) && !grapheme.ends_with('\u{20e3}')
        };
        let mut pieces = Vec::new();
        for word in line.split(is_gap).filter(|word| !word.is_empty()) {
            if refuse_address(word).is_err() || has_words && word.graphemes(true).any(is_letter) {
                pieces.push(word);
            } else {
                pieces.extend(word.graphemes(true));
            }
        }
        pieces
    }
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
