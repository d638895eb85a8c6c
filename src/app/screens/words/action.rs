//! What the editor of a word list can be asked.

use super::pair_card::Outcome;
use crate::level::WordPair;

pub enum Action {
    AskName,
    Name(String),
    PerBoard(usize),
    /// A pair's place in the list, and one of its sides.
    AskFace(usize, usize),
    Face(usize, usize, String),
    Add,
    /// Opens the card of the pair at this place.
    Open(usize),
    /// Opens the card that a reload closed, with its sides as they were.
    Reopen(Option<WordPair>, [String; 2]),
    /// The card has closed. A new pair has no place yet.
    Closed(Option<usize>, Outcome),
    AskForLines,
    Lines(String),
    Undo,
    Share,
    Play,
}
