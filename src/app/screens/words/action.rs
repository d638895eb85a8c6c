//! What the editor of a word list can be asked.

use super::pair_card::Outcome;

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
    /// The card has closed. A new pair has no place yet.
    Closed(Option<usize>, Outcome),
    AskForLines,
    Lines(String),
    Undo,
    Share,
    Play,
}
