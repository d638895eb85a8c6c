//! Who sits in a seat.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::printable;

/// The longest name.
pub const MAX_NAME_LETTERS: usize = 16;
/// One letter can be any number of bytes.
const MAX_NAME_BYTES: usize = 64;

/// How well a computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// A newcomer's pace.
    Easy,
    /// A regular player's.
    #[default]
    Normal,
    /// An expert's.
    Hard,
}

impl Strength {
    /// Every strength, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

/// A person or a computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Where it is empty, a screen makes one up in its own language.
    pub name: String,
    /// `None` for a person.
    pub computer: Option<Strength>,
}

impl Entrant {
    /// A person, whose name is tidied.
    pub fn person(name: &str) -> Self {
        Self { name: tidy_name(name), computer: None }
    }

    /// A computer.
    pub fn computer(strength: Strength) -> Self {
        Self { name: String::new(), computer: Some(strength) }
    }
}

/// The start of `text` that fits in a name, as one printable line.
pub fn tidy_name(text: &str) -> String {
    let mut name = String::new();
    for letter in printable(text).trim().graphemes(true).take(MAX_NAME_LETTERS) {
        if name.len() + letter.len() > MAX_NAME_BYTES {
            break;
        }
        name += letter;
    }
    name.trim_end().to_owned()
}
