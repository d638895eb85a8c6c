//! A round as it is stored or sent. Nothing in it is trusted until it has been replayed.

use serde::{Deserialize, Serialize};

use super::history::History;
use super::limits::{Limits, Tally};
use super::log::{Command, Entry, Millis};
use crate::board::{Board, Shift};

/// A round's deal and everything done since, from which all else about it follows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub(super) deal: WrittenBoard,
    pub(super) limits: Limits,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) prologue: Option<Prologue>,
    pub(super) log: Vec<Entry>,
    /// How long the round has run, which may be past its last command.
    pub(super) clock: Millis,
}

/// A board as it is stored or sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrittenBoard {
    pub(super) rows: Vec<String>,
    pub(super) border: bool,
    pub(super) shift: Shift,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) marks: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) fuse: Option<u32>,
}

impl WrittenBoard {
    pub(crate) fn of(board: &Board) -> Self {
        Self {
            rows: board.to_rows(),
            border: board.border(),
            shift: board.shift(),
            marks: board.has_marks().then(|| board.mark_rows()),
            fuse: board.fuse(),
        }
    }

    pub(crate) fn read(&self) -> Result<Board, &'static str> {
        let board = Board::from_rows(&self.rows, self.border, self.shift)
            .ok_or("the board is not a rectangle of known cells")?;
        if board.tiles().fold(0, |odd, (_, kind)| odd ^ 1_u64 << kind.index()) != 0 {
            return Err("a kind has an odd count");
        }
        match &self.marks {
            Some(marks) => board.with_marks(marks, self.fuse).ok_or("the marks do not fit"),
            None => Ok(board),
        }
    }
}

/// The part of a round that comes from a format 1 save, which kept results but no times. The log
/// goes on from where it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Prologue {
    /// Each pair and shuffle, with its points.
    pub steps: Vec<(Command, u32)>,
    /// How many of the steps are in effect. The rest can be redone.
    pub done: usize,
    pub tally: Tally,
    pub clock: Millis,
}

impl Prologue {
    /// Plays the steps on a history that holds only the deal, unless one of them is not legal.
    pub fn play_on(&self, history: &mut History) -> Option<()> {
        for (command, points) in &self.steps {
            match command {
                Command::Pair(pair) => history.play(*pair, *points)?,
                Command::Shuffle(letters) => history.shuffle(letters)?,
                _ => return None,
            }
        }
        history.go_to(self.done)
    }
}
