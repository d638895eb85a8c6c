//! Two faces that belong together.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::level::picture::Picture;
use crate::level::token::{objection, without_selectors};
use crate::photo::{Flaw, Photo};
use crate::text::{Message, printable_lines};

/// The longest text of a face.
const MAX_FACE_CHARS: usize = 60;
/// Accents can be piled on one character without end.
const MAX_FACE_BYTES: usize = 25 * MAX_FACE_CHARS;

/// Two faces of one kind. With serde it is a list of two texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordPair {
    /// The face from the list's first column, and the one from its second.
    pub faces: [Picture; 2],
}

impl WordPair {
    /// Reads two faces, as [`Picture::read_face`] does.
    pub fn read(first: &str, second: &str) -> Result<Self, Message> {
        Ok(Self { faces: [Picture::read_face(first)?, Picture::read_face(second)?] })
    }

    /// Tells it from other pairs. Missed words are stored under it.
    pub fn digest(&self) -> u64 {
        digest(std::slice::from_ref(self))
    }
}

/// Tells these pairs from others. Deals and stored keys depend on it, so it must never change.
pub(super) fn digest(pairs: &[WordPair]) -> u64 {
    let mut hasher = FnvHasher::default();
    for face in pairs.iter().flat_map(|pair| &pair.faces) {
        hasher.write(&face.appearance());
        hasher.write_u8(0);
    }
    hasher.finish()
}

impl Picture {
    /// Reads a face of a word pair: text, which is put on one line, or a photo's `data:` address.
    pub fn read_face(written: &str) -> Result<Self, Message> {
        if written.trim_start().starts_with("data:image/") {
            return Photo::of_address(written).map(Self::Photo).map_err(Flaw::message);
        }
        let line = printable_lines(written).join(" ").replace(['\u{200b}', '\u{feff}'], "");
        let text = line.split_whitespace().collect::<Vec<_>>().join(" ");
        let count = text.graphemes(true).count();
        if count > MAX_FACE_CHARS || text.len() > MAX_FACE_BYTES {
            let count = if count > MAX_FACE_CHARS { count } else { text.chars().count() };
            Err(Message::new("words.long").with("count", count).with("limit", MAX_FACE_CHARS))
        } else if text.graphemes(true).all(|it| objection(it).is_some() && !is_comma(it)) {
            Err(Message::new("words.blank"))
        } else {
            Ok(Self::Text(text))
        }
    }

    /// What the commands and `state()` print for this face.
    pub fn as_face_text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Photo(_) => "photo",
        }
    }

    /// The same for two faces exactly when they look the same.
    pub(in crate::level) fn appearance(&self) -> Vec<u8> {
        match self {
            Self::Text(text) => without_selectors(text).nfc().collect::<String>().into_bytes(),
            Self::Photo(photo) => photo.bytes().to_vec(),
        }
    }
}

fn is_comma(grapheme: &str) -> bool {
    grapheme.starts_with([',', '，', '、'])
}

impl Serialize for WordPair {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.faces.iter().map(Picture::to_string))
    }
}

impl<'de> Deserialize<'de> for WordPair {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [first, second] = <[String; 2]>::deserialize(deserializer)?;
        Self::read(&first, &second).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::WordPair;

    #[test]
    fn an_accent_is_the_same_composed_or_not() {
        let [composed, apart] =
            ["caf\u{e9}", "cafe\u{301}"].map(|it| WordPair::read(it, "咖啡").unwrap());
        assert_eq!(composed.digest(), apart.digest());
    }
}
