//! What a player does in a round, and when. These are a stored format.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Cell, Kind, Move};

/// Milliseconds on a round's clock, which starts at zero and stands still in a pause.
pub type Millis = u64;

pub(super) fn millis(seconds: f64) -> Millis {
    (seconds * 1000.0).round() as Millis
}

pub(super) fn seconds(millis: Millis) -> f64 {
    millis as f64 / 1000.0
}

/// Something that changes a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// Removes a pair.
    Pair(Move),
    /// Gives the tiles these kinds, a letter each in reading order. It holds the result and not a
    /// seed, so that a replay never has to deal.
    Shuffle(String),
    /// Takes back this many pairs and shuffles.
    Undo(usize),
    /// Plays again the last step that was taken back.
    Redo,
    /// Spends a hint.
    Hint,
    /// Looks at a search in the X-ray.
    XRay,
}

impl Command {
    /// The shuffle that leads to `board`.
    pub fn shuffle_to(board: &Board) -> Self {
        Self::Shuffle(board.tiles().map(|(_, kind)| kind.symbol()).collect())
    }
}

/// A command and its time. In JSON it is `[time, command]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry(pub Millis, pub Command);

/// `board` after [`Command::Shuffle`], unless `letters` are not the tiles that it holds.
pub(super) fn shuffled(board: &Board, letters: &str) -> Option<Board> {
    let kind_of = |letter| Cell::from_symbol(letter)?.kind();
    let mut kinds: Vec<Kind> = letters.chars().map(kind_of).collect::<Option<_>>()?;
    let mut shuffled = board.clone();
    for ((pos, _), kind) in board.tiles().zip(&kinds) {
        shuffled.set(pos, Cell::Tile(*kind));
    }
    let mut held: Vec<Kind> = board.tiles().map(|(_, kind)| kind).collect();
    held.sort_unstable();
    kinds.sort_unstable();
    (kinds == held).then_some(shuffled)
}
