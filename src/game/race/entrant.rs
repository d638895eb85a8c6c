//! Who sits in a seat.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::game::log::Millis;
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
    /// From 0. It gives them their animal and their colour.
    pub number: usize,
    /// Later than zero for a latecomer, and for someone who gives a head start.
    pub starts_at: Millis,
}

impl Entrant {
    /// A person, whose name is tidied.
    pub fn person(name: &str, number: usize) -> Self {
        Self { name: tidy_name(name), computer: None, number, starts_at: 0 }
    }

    /// A computer.
    pub fn computer(strength: Strength, number: usize) -> Self {
        Self { name: String::new(), computer: Some(strength), number, starts_at: 0 }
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
